/** Blows at someone outside the fight, which are all that a lone player strikes. */

import type { DeclareAction } from "../../worker/messages.gen.ts";
import { onlyScopes } from "../scopes.ts";
import { type Attack, store } from "../store.ts";
import { unfinished } from "../unfinished.ts";
import { act } from "./actions.ts";
import { alone, NO_AIM } from "./order.ts";
import { chosenId, select } from "./selection.ts";
import { attacker, newlyTakenUp } from "./turn.ts";

/** His aim, while the screen shows the blows that he takes. */
const lastAim = unfinished<{ attack: Attack; foe: string; weapon?: string } | null>("aim", null);

/** The damage type of the last blow that he took, while his own weapon has the screen. */
const lastTaken = unfinished("type taken", "");

/** Turn a lone player's screen to the blows that he takes, or with no id to those that he strikes. */
export function changeSides(id: number | null) {
  if (id === (chosenId.value ?? null)) return;
  const { attack, rolls, target, weapon } = store.state;
  const [foe, before] = [JSON.stringify(target), lastAim.peek()];
  if (id !== null) {
    const up = attacker.peek();
    const struck = rolls.attack !== undefined || attack.damage !== undefined;
    if (up && struck) act({ do: "declare", attacked: true }, [up.id]);
    const aim = { ...onlyScopes(attack, "aim"), shots: attack.shots };
    lastAim.value = { attack: aim, foe, weapon: weapon?.name };
  } else lastTaken.value = attack.type ?? "";
  store.nextBlow();
  store.setAttack(NO_AIM);
  select(id);
  if (id !== null && lastTaken.peek()) store.setAttack({ type: lastTaken.peek() });
  if (id === null && before?.foe === foe && before.weapon === store.state.weapon?.name) {
    store.setAttack(before.attack);
  }
}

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

export function watchOutsiders() {
  declareChoices();
  store.subscribe(({ view }) => {
    // The odds are for a lone player's own attack.
    if (view === "odds" && alone.peek()) changeSides(null);
  });
}
