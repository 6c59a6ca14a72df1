/** The calculator's inputs, shared by every tab, and the one place where they change. */

import { signal } from "@preact/signals";
import type { Mark } from "../ui/Figure.tsx";
import { patched } from "../ui/records.ts";
import { withdrawUndo } from "../ui/Undo.tsx";
import { bodyOf, menuFor } from "../worker/menus.ts";
import { broughtBack, type Displaced, isImpact } from "./displaced.ts";
import type { Attack, Inputs, SavedAttack, Target } from "./inputs.ts";
import { NO_PLACE } from "./scopes.ts";
import { type Section, savedAttacks, savedInputs, saveSection } from "./settings.ts";

export const TAB_IDS = ["hit", "fight", "odds", "import"] as const;
export type TabId = (typeof TAB_IDS)[number];

/** The combatant that the blow is aimed at. The fight keeps him, and takes any edits. */
export interface ChosenCombatant {
  id: number;
  target: Target;
  edit: (target: Target) => void;
  marks?: Mark[];
}

export interface State extends Inputs {
  view: TabId;
  /** What the odds are ranked by. */
  goal?: string;
  /** What a link offers to the library, until it is taken or declined. */
  share?: string;
  /** Holds the unrolled dice still while other inputs change. */
  seed: number;
  /** Whether the next digit adds to the damage, in place of starting a new number. */
  typing: boolean;
  /** The last blow's fields and real rolls, kept while its number is on show. A new one ends them. */
  spent: string[];
  /** Fields that were set by hand since the last number, and so are meant for the next. */
  unused: (keyof Attack)[];
  /**
   * The weapon's fields that were set under a number of this type, and so may be for that blow or
   * the next. If the next has another type, its answer waits until that is settled.
   */
  unsure?: { fields: (keyof Attack)[]; type?: string; asking?: boolean };
  /** What a damage type took from an attack with no name, or the fall that a location ended. */
  dropped?: Attack;
  /** Whether the divisor is only for the number on show, whose damage type has been changed. */
  divisorEnds?: boolean;
  /** Whether the inputs are a scratch copy from a link. Nothing is saved while they are. */
  fromLink: boolean;
  /** While there is one, he stands in for `target`. */
  combatant: ChosenCombatant | null;
  /** Who is up in the fight, and whom a link names. `attacker` is the one that counts. */
  ownAttacker?: Target;
  linkAttacker?: Target;
  /** The weapon that `attack` was taken from, with its dice. */
  weapon?: SavedAttack;
  /** What the fall, collision or slam on the screen has set aside. */
  displaced?: Displaced;
  /** After a reload, the ids of the blow's attacker and victim, until the fight has given each. */
  awaited?: { by?: number; victim?: number };
  /** How the target meets this one blow, such as by retreating. It is laid over him. */
  defence: Target;
  /** The wound whose total the pad is typing, by its key in `attack.totals`. Else it types `damage`. */
  wound?: string;
  savedAttacks: SavedAttack[];
}

export function newDice() {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
  return { rolls: {}, seed, typing: false, wound: undefined };
}

/** With a damage type always chosen, which may have been written by its name. */
export function withType({ rules, target, attack, rolls }: Inputs): Inputs {
  const { types } = menuFor(rules);
  const type = attack.type ?? types[0].id;
  const named = types.find((each) => each.name.toLowerCase() === type);
  return { rules, target, rolls, attack: { ...attack, type: named?.id ?? type } };
}

/** What replacing every input changes. */
export const loaded = (inputs: Inputs) => ({
  ...newDice(),
  ...withType(inputs),
  spent: [],
  unused: [],
  unsure: undefined,
  dropped: undefined,
  divisorEnds: false,
  weapon: undefined,
  displaced: undefined,
  defence: {},
});

export const current = signal<State>({
  ...loaded(savedInputs()),
  view: "hit",
  fromLink: false,
  combatant: null,
  savedAttacks: savedAttacks(),
});

/** With whatever a fall, collision or slam set aside back in its place. */
export function withoutImpact(state: State): State {
  const { displaced, attack } = state;
  if (!displaced) return state;
  return { ...state, ...broughtBack(displaced, attack, targetOf(state)), displaced: undefined };
}

/** Every change passes through here, and names the sections of the settings that it saves. */
export function update(changes: Partial<State>, ...sections: Section[]) {
  const before = current.peek();
  const changed = { ...before, ...changes };
  const state = isImpact(changed.attack) ? changed : withoutImpact(changed);
  if (state !== changed) sections.push("attack");
  // What could be undone belongs to inputs that have left the screen.
  const gone = before.combatant && before.combatant.id !== state.combatant?.id;
  if (gone || before.fromLink !== state.fromLink || before.rules.edition !== state.rules.edition) {
    withdrawUndo(current);
  }
  state.attacker = state.fromLink && !state.combatant ? state.linkAttacker : state.ownAttacker;
  if (!state.fromLink) for (const section of sections) saveSection(state, section);
  current.value = state;
}

export const targetOf = (state: State) => state.combatant?.target ?? state.target;

/** Whether the next target has the present one's body. */
export function hasBody(next: Target) {
  const state = current.peek();
  const written = (target: Target) => JSON.stringify(bodyOf(target, menuFor(state.rules)));
  return written(next) === written(targetOf(state));
}

/** The attack, without its location if the next target has another body, which may lack it. */
export function aimedAt(next: Target) {
  const { attack } = current.peek();
  return hasBody(next) || attack.location === "random" ? attack : patched(attack, NO_PLACE);
}
