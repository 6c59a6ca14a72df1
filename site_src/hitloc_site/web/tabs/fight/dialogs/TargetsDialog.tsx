import { combatantOf, fight } from "../../../state/fight/current.ts";
import { closeFightDialogs } from "../../../state/fight/dialogs.ts";
import { nextFighter, whoIsUp } from "../../../state/fight/order.ts";
import { chosenId } from "../../../state/fight/selection.ts";
import { choose } from "../../../state/fight/sides.ts";
import { Opens } from "../buttons.tsx";
import { TargetChip } from "../TargetChip.tsx";
import { FightDialog } from "./FightDialog.tsx";
import { NoAttack } from "./OtherManeuvers.tsx";

const closing =
  <T,>(run: (value: T) => unknown) =>
  (value: T) => {
    closeFightDialogs();
    run(value);
  };

/** Everyone at once, so that any target is two taps from the hit screen. */
export function TargetsDialog() {
  const chosen = combatantOf(chosenId.value);
  const aside = (
    <div class="card-main">
      {chosen && <Opens name="card" id={chosen.id} label="Wounds" />}
      <Opens name="area" label="Area" />
      {!whoIsUp.value && (
        <button type="button" class="button" onClick={closing(nextFighter)}>
          Start turns
        </button>
      )}
    </div>
  );
  return (
    <FightDialog title="Who is hit?" aside={aside}>
      <NoAttack />
      <Sides chosen={chosen?.id} onChoose={closing(choose)} />
      <button
        type="button"
        class="button quiet"
        aria-pressed={!chosen}
        onClick={() => closing(choose)(null)}
      >
        Someone outside the fight
      </button>
    </FightDialog>
  );
}

interface SidesProps {
  chosen?: number;
  except?: number[];
  onChoose: (id: number) => void;
}

/** The foes and the party by their whole names. Everyone keeps his place from turn to turn. */
export function Sides({ chosen, except = [], onChoose }: SidesProps) {
  const everyone = fight.value.combatants.filter(({ id }) => !except.includes(id));
  return ["Foes", "Party"].map((side) => {
    const members = everyone.filter(({ party }) => party === (side === "Party"));
    return (
      members.length > 0 && (
        <fieldset key={side} class="field">
          <legend class="eyebrow">{side}</legend>
          <div class="target-grid">
            {members.map((each) => (
              <TargetChip
                key={each.id}
                combatant={each}
                chosen={each.id === chosen}
                onChoose={onChoose}
              />
            ))}
          </div>
        </fieldset>
      )
    );
  });
}
