import { fight } from "../../state/fight/current.ts";
import { chosenId } from "../../state/fight/selection.ts";
import { choose } from "../../state/fight/sides.ts";
import { Opens, RollsDue, TurnButtons } from "./buttons.tsx";
import { RosterList } from "./RosterList.tsx";
import { UndoButton } from "./UndoButton.tsx";

/** The whole roster beside the hit screen, where there is room for both. */
export function SideRoster() {
  return (
    <section class="side-roster" aria-label="Combatants">
      <div class="fight-head">
        <h2>Round {fight.value.head.scene.clock.turn}</h2>
        <Opens name="area" label="Area" />
        <Opens name="add" label="Add" />
      </div>
      <RollsDue />
      <div class="side-list">
        <RosterList mode="choose" />
        <button
          type="button"
          class="button quiet"
          aria-pressed={chosenId.value === undefined}
          onClick={() => choose(null)}
        >
          Someone outside the fight
        </button>
      </div>
      <div class="fight-foot">
        <UndoButton direction="undo" />
        <TurnButtons />
      </div>
    </section>
  );
}
