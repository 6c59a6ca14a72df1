/** The answer before the number: what to roll, and what the dice then did. */

import { useState } from "preact/hooks";
import { RollDialog } from "../../editors/attack/RollDialog.tsx";
import { inOneOrder } from "../../editors/attack/rolling.ts";
import { DefenceChoice, giveDefenceRoll } from "../../editors/attack/TacticsFields.tsx";
import { dialog, openDialog } from "../../state/dialogs.ts";
import { attacker } from "../../state/fight/turn.ts";
import { fightControls } from "../../state/fightControls.ts";
import type { Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { plain, unbroken } from "../../ui/format.ts";
import { menuFor } from "../../worker/menus.ts";
import type { Answer, ToRollReply } from "../../worker/messages.gen.ts";
import { Choice } from "./Choice.tsx";
import { Footwork } from "./Choices.tsx";
import { placeText } from "./Dice.tsx";

const DEFENDED = { dodge: "Dodged", parry: "Parried", block: "Blocked" };

type HeadProps = { request: Request; toRoll: ToRollReply; place?: Answer; defending: boolean };

/** "Roll 11. Orc 2 parries on 9, dodges on 8". */
export function RollHead({ request, toRoll, place, defending }: HeadProps) {
  const { skill, defense_text, thrown, damage, warning } = toRoll;
  // How many wounds there will be is not known yet.
  const where = place && place.wounds.length < 2 && placeText(place, request);
  const facts = [where, damage?.text].filter(Boolean).join(", ");
  return (
    <div class="answer-head">
      {skill !== null && (
        <p class="answer-injury answer-roll">
          <span class="eyebrow">Roll</span> <b data-result="skill">{plain(skill)}</b>
          <span class="visually-hidden">.</span>
        </p>
      )}
      <div>
        <p class={defense_text || thrown ? "answer-verdict is-sentence" : "answer-verdict"}>
          {unbroken(
            defending ? `${thrown?.text} ${defense_text}` : thrown?.text || defense_text || facts,
          )}
        </p>
        <p class="answer-place">{defense_text || thrown ? facts : place?.outlook}</p>
        {warning && <p class="answer-warning">{warning}</p>}
      </div>
    </div>
  );
}

/** Whatever ails the attacker, which the number to roll may not show. */
export function AttackerState() {
  const { character, tags = [] } = attacker.value ?? {};
  const made = menuFor(store.rules).maneuvers.find(({ id }) => id === character?.maneuver);
  const instead = made && !made.melee && !made.ranged ? [`${made.name}, not an attack`] : [];
  const state = [...instead, ...tags.filter((tag) => tag !== made?.name)];
  const text = state.length > 0 && `${character?.name}: ${state.join(" · ")}`;
  return text ? <p class="answer-warning">{text}</p> : null;
}

/** What happened at the table. None of it need be entered: a typed number says that it hit. */
export function Outcomes({ request, toRoll }: { request: Request; toRoll: ToRollReply | null }) {
  const [asking, ask] = useState<"" | "attack" | "defense">("");
  const { rules, attack, rolls } = request;
  const { combatant, weapon } = store.state;
  const defended = combatant && attacker.value && fightControls.value?.defended;
  const defences = inOneOrder(toRoll?.defenses ?? []);
  const rolled = rolls.attack !== undefined;
  const canDefend = !toRoll?.thrown?.critical || !rolled;
  const dice = weapon?.attack.damage;
  const close = () => ask("");
  // How many of several hits a defence stops depends on its roll.
  const isBurst = rolled && (toRoll?.thrown?.hits ?? 0) > 1;
  return (
    <fieldset class="answer-row is-even answer-outcomes" aria-label="How it went">
      {toRoll && toRoll.skill !== null && (
        <Choice
          name="Attack"
          note={rolled ? `rolled ${rolls.attack}` : "roll"}
          changed={rolled}
          opens
          onTap={() => ask("attack")}
        />
      )}
      {rolled && defences.length > 0 && canDefend && (
        <Choice
          name="Defence"
          note={rolls.defense === undefined ? "roll" : `rolled ${rolls.defense}`}
          changed={rolls.defense !== undefined}
          opens
          onTap={() => ask("defense")}
        />
      )}
      {defended &&
        canDefend &&
        rolls.defense === undefined &&
        defences
          .filter(({ leaves }) => leaves || !isBurst)
          .map(({ id, leaves }) => (
            <Choice
              key={id}
              name={DEFENDED[id]}
              onTap={() => (leaves ? store.setAttack(leaves) : defended(request, id))}
            />
          ))}
      {menuFor(rules).critical_table && !rolled && (
        <Choice
          name="Critical"
          note="table"
          changed={attack.critical}
          opens
          onTap={() => openDialog("critical")}
        />
      )}
      {dice !== undefined && (
        <Choice name="Damage" note="roll for me" onTap={() => store.setAttack({ damage: dice })} />
      )}
      {asking === "attack" && (
        <RollDialog
          title={toRoll?.roll_text ?? "Attack roll"}
          label="Attack"
          value={rolls.attack}
          onPick={(total) => {
            store.giveRoll("attack", total);
            store.giveRoll("critical", undefined);
            if (total === undefined) store.giveRoll("defense", undefined);
          }}
          onClose={close}
        >
          <p class="field-note">Tap what the attacker’s dice show.</p>
        </RollDialog>
      )}
      {asking === "defense" && toRoll && (
        <RollDialog
          title={toRoll.defense_text || "Defence roll"}
          label="Defence"
          value={rolls.defense}
          onPick={(total) => giveDefenceRoll(toRoll, total)}
          onClose={close}
        >
          <DefenceChoice toRoll={toRoll} />
          {isBurst && (
            <div class="field">
              <div class="answer-row is-even">
                <Footwork request={request} toRoll={toRoll} />
              </div>
            </div>
          )}
        </RollDialog>
      )}
    </fieldset>
  );
}

/** A real roll that is a critical asks at once for the roll on its table. */
export function TableRoll({ toRoll }: { toRoll: ToRollReply }) {
  const [declined, decline] = useState<ToRollReply["wanted"]>(null);
  const { wanted, thrown, dice } = toRoll;
  if (!wanted || wanted === declined || dialog.value?.name === "critical") return null;
  return (
    <RollDialog
      title={wanted.question}
      label="Table roll"
      onPick={(total) => total && store.setRoll(wanted, total, dice)}
      onClose={() => decline(wanted)}
    >
      <p class="field-note">{thrown?.text} Roll 3d again, for the table.</p>
    </RollDialog>
  );
}
