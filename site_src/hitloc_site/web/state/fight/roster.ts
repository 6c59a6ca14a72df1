/** Ways of listing the combatants. */

import { onOneLine, plain } from "../../ui/format.ts";
import type { ShownRoll } from "../../worker/messages.gen.ts";
import type { Combatant } from "./format.ts";

export interface Owed {
  who: Combatant;
  roll: ShownRoll;
}

/** Whom `attacker` is likely to hit: the other side, then his own, and last those who are out. */
export function byLikelihood(combatants: Combatant[], attacker?: Combatant) {
  const rank = (each: Combatant) =>
    Number(each === attacker) * 4 +
    Number(each.shown.out) * 2 +
    Number(each.party === (attacker?.party ?? true));
  return combatants.toSorted((a, b) => rank(a) - rank(b));
}

/** "Orc 2" as its stem and its number, which has the space. */
export function splitName(name: string) {
  const [, stem, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return { stem, number };
}

/** What follows a score that is not itself the number to roll. */
export const rollNote = (note?: string) => (note ? ` (${onOneLine(note)})` : "");

/** His defences now: "Dodge 0 (only on 3–4) · Parry 9". PD is named when it is all that he has. */
export function defencesOf({ shown }: Combatant) {
  const scores = shown.scores.filter(({ name }) => name !== "Move");
  const active = scores.filter(({ name }) => name !== "Torso PD");
  return (active.some(({ now }) => now !== null) ? active : scores).map(({ name, now, note }) =>
    now === null ? `No ${name}` : `${name} ${plain(now)}${rollNote(note)}`,
  );
}

/** The few words that say how a combatant is. */
export function tagsOf({ shown }: Combatant) {
  const tags = shown.effects.filter(({ tag }) => tag).map(({ name }) => name);
  if (shown.unreadable) return ["Needs repair"];
  return shown.down && !shown.dead ? ["Out of the fight", ...tags] : tags;
}

/** Every roll that is owed: those of `first`, then the others', then those for after the fight. */
export function rollsDue(combatants: Combatant[], first?: number): Owed[] {
  const owed = combatants
    .filter(({ shown }) => !shown.unreadable)
    .flatMap((who) => who.shown.due.map((roll) => ({ who, roll })));
  const rank = ({ who, roll }: Owed) => Number(roll.later) * 2 + Number(who.id !== first);
  return owed.sort((a, b) => rank(a) - rank(b));
}

export const countDue = (combatants: Combatant[]) =>
  rollsDue(combatants).filter(({ roll }) => !roll.later).length;
