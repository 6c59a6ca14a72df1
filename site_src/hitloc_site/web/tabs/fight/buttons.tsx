/** Controls that the Fight tab shares with the roster beside the hit screen. */

import { fight } from "../../state/fight/current.ts";
import { type FightDialogName, openFightDialog } from "../../state/fight/dialogs.ts";
import { alone, nextFighter, nextRound } from "../../state/fight/order.ts";
import { rollsDue } from "../../state/fight/roster.ts";
import { counted } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";

interface OpensProps {
  name: FightDialogName;
  label: string;
  /** The combatant that the dialog is about. */
  id?: number;
  primary?: boolean;
}

export function Opens({ name, label, id, primary }: OpensProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-haspopup="dialog"
      onClick={() => openFightDialog(name, id)}
    >
      {label}
    </button>
  );
}

export function TurnButtons() {
  const begun = fight.value.head.scene.clock.up !== undefined;
  const next = begun ? "Next fighter" : "Start turns";
  return (
    <>
      {!alone.value && !begun && (
        <button type="button" class="button" onClick={nextRound}>
          Next round
        </button>
      )}
      <button type="button" class="button primary" onClick={nextFighter}>
        {alone.value ? "My turn begins" : next}
      </button>
    </>
  );
}

export function RollsDue() {
  const owed = rollsDue(fight.value.combatants);
  if (!owed.length) return null;
  const now = owed.filter(({ roll }) => !roll.later).length;
  return (
    <button
      type="button"
      class={now ? "row fight-owed is-due" : "row fight-owed"}
      aria-haspopup="dialog"
      onClick={() => openFightDialog("due")}
    >
      <span>
        <b>
          {now ? `${counted(now, "roll")} due` : `${counted(owed.length, "roll")} after the fight`}
        </b>{" "}
        <small>
          {owed[0].who.name}: {owed[0].roll.text}
        </small>
      </span>
      <Icon name="right" />
    </button>
  );
}
