/** Reading the calculator's inputs, and each way of changing them. */

import { computed } from "@preact/signals";
import { arming } from "./blow/arming.ts";
import { course } from "./blow/course.ts";
import { dice } from "./blow/dice.ts";
import { pad } from "./blow/pad.ts";
import {
  aimedAt,
  type ChosenCombatant,
  current,
  hasBody,
  loaded,
  newDice,
  type State,
  TAB_IDS,
  type TabId,
  targetOf,
  update,
} from "./current.ts";
import type { Attack, Inputs, Request, Rules, SavedAttack, Target } from "./inputs.ts";
import { weaponOf } from "./scopes.ts";
import { withoutLink } from "./scratch.ts";
import { rememberSettings, savedInputs } from "./settings.ts";
import { undoable } from "./undo.ts";

export type { Attack, ChosenCombatant, Inputs, Request, Rules, SavedAttack, State, TabId, Target };
export { TAB_IDS, targetOf };

function setSavedAttacks(attacks: SavedAttack[]) {
  update({ savedAttacks: attacks });
  rememberSettings({ attacks });
}

const view = computed(() => current.value.view);
const rules = computed(() => current.value.rules);
const target = computed(() => targetOf(current.value));

export const store = {
  /** A component that reads this is drawn again at any change; one that reads a part, at its own. */
  get state() {
    return current.value;
  },
  get view() {
    return view.value;
  },
  get rules() {
    return rules.value;
  },
  get target() {
    return target.value;
  },

  /** The listener is called at once, and after each change. */
  subscribe: (listener: (state: State) => void) => current.subscribe(listener),

  show: (view: TabId) => update({ view }),

  setGoal: (goal: string | undefined) => update({ goal }),

  setShare: (share: string | undefined) => update({ share }),

  /** Editions never mix, so each has its own target and attack, which return with it. */
  setRules(changes: Partial<Rules>) {
    const { edition } = changes;
    const other = edition && edition !== current.peek().rules.edition;
    // The other edition's inputs are the user's own, so a link ends here.
    const inputs = other ? { ...loaded(savedInputs(edition)), fromLink: false } : current.peek();
    update({ ...inputs, rules: { ...inputs.rules, ...changes } }, "rules");
  },

  setTarget(target: Target) {
    const { combatant } = current.peek();
    if (combatant) combatant.edit(target);
    else update({ target, attack: aimedAt(target) }, "target");
  },

  setCombatant(combatant: ChosenCombatant | null) {
    const before = current.peek();
    const next = combatant?.target ?? before.target;
    const { awaited } = before;
    const another = combatant?.id !== (before.combatant?.id ?? awaited?.victim);
    const isBack = combatant && !before.combatant && !another;
    // A blow that is already typed is being moved to its right target, and takes its place and its
    // dice along. If he has no such place, the answer says so.
    const moved =
      before.attack.damage !== undefined && (hasBody(next) || (combatant && before.combatant));
    const attack = isBack || (another && moved) ? before.attack : aimedAt(next);
    const rolled = another && (moved ? { typing: false } : newDice());
    update({
      combatant,
      attack,
      awaited: awaited && { by: awaited.by },
      ...rolled,
      // A defence that was rolled goes with the blow, and so does the footwork that it counted on.
      ...(another && !(moved && "defense" in before.rolls) && { defence: {} }),
      ...(combatant && withoutLink()),
    });
  },

  setAttacker: (ownAttacker: Target | undefined) => update({ ownAttacker }),

  /** The id of the attacker whose blow a reload brought back. It is given once. */
  takeAwaitedAttacker() {
    const { awaited } = current.peek();
    if (awaited) update({ awaited: { victim: awaited.victim } });
    return awaited?.by;
  },

  ...arming,
  ...course,
  ...dice,
  ...pad,

  /** Each replaces any saved attack of the same name, which can be undone. */
  saveAttacks(added: SavedAttack[]) {
    const all = current.peek().savedAttacks;
    const weapons = added.map(({ name, attack }) => ({ name, attack: weaponOf(attack) }));
    const byName = new Map([...all, ...weapons].map((each) => [each.name, each]));
    const replaced = all.find(
      (each) => JSON.stringify(each) !== JSON.stringify(byName.get(each.name)),
    );
    const save = () => setSavedAttacks([...byName.values()]);
    if (replaced) undoable(`Replaced the saved attack ${replaced.name}.`, save);
    else save();
  },

  forgetAttack(name: string) {
    const others = current.peek().savedAttacks.filter((each) => each.name !== name);
    undoable(`Deleted ${name}.`, () => setSavedAttacks(others));
  },
};

export function requestOf(state: State): Request {
  const { rules, attack, rolls, seed, attacker } = state;
  const target = { ...targetOf(state), ...state.defence };
  return { rules, target, attack, rolls, seed, ...(attacker && { attacker }) };
}

export const typedBlow = () => ({ ...requestOf(store.state), defence: store.state.defence });
