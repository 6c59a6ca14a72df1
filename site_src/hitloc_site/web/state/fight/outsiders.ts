/** Blows at someone outside the fight, which are all that a lone player strikes. */

import type { DeclareAction } from "../../worker/messages.gen.ts";
import { store } from "../store.ts";
import { act } from "./actions.ts";
import { alone } from "./order.ts";
import { choose } from "./sides.ts";
import { attacker, newlyTakenUp } from "./turn.ts";

/** Such a blow is never applied, so its choices are declared when made. */
function declareChoices() {
  let before = store.state;
  store.subscribe((state) => {
    const { attack, weapon, combatant } = state;
    const [up, was] = [attacker.peek(), before];
    before = state;
    if (!up || combatant) return;
    const declare = (choice: Pick<DeclareAction, "turn" | "weapon">) =>
      act({ do: "declare", ...choice }, [up.id], { group: `choices ${up.id}` });
    if (![was.attack.maneuver, up.character.maneuver].includes(attack.maneuver)) {
      declare({ turn: { maneuver: attack.maneuver ?? "" } });
    }
    const taken = newlyTakenUp(up, weapon?.name);
    if (taken && taken !== was.weapon?.name) declare({ weapon: taken });
  });
}

/** The odds are for a lone player's own attack. Unless he takes aim there, he is turned back. */
function turnForOdds() {
  let turned: { id: number; seed: number } | undefined;
  store.subscribe(({ view, combatant, seed }) => {
    const player = alone.peek();
    if (view === "odds" && player && combatant) {
      choose(null);
      turned = { id: player.id, seed: store.state.seed };
    } else if (view !== "odds" && turned) {
      const isAsLeft = turned.id === player?.id && turned.seed === seed;
      turned = undefined;
      if (isAsLeft) choose(player.id);
    }
  });
}

export function watchOutsiders() {
  declareChoices();
  turnForOdds();
}
