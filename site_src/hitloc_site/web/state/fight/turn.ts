/** What the other tabs know of the fight. This comes with the page, and opens no save. */

import { signal } from "@preact/signals";
import type { HitReply, PreparedLimit, WordedCheck } from "../../worker/messages.gen.ts";
import type { Attack, Request, Target } from "../inputs.ts";
import { store } from "../store.ts";

export interface Attacker {
  id: number;
  /** As he now is, with his name and weapons: a request's `attacker`. */
  character: Target;
  /** The name of the weapon that he used last. */
  weapon: string | null;
  /** What his earlier turns add to this attack, such as seconds of aim. */
  prepared: Attack;
  /** The foe and the weapon that those are for. */
  limits: PreparedLimit[];
  /** The few words that say how he is. */
  tags: string[];
  /** What he must spend a turn to end: "Weapon dropped", "Pick it up", and doing so. */
  unready: { name: string; readied: string; ready: () => void }[];
}

/** Whoever is up. Null if there is no fight, or its first turn has not been taken. */
export const attacker = signal<Attacker | null>(null);

export const heldBy = ({ character, weapon }: Attacker) => weapon || character.weapons?.at(0)?.name;

/** What he has prepared, as far as it counts against the target and with the weapon on the screen. */
export function preparedHere({ prepared, limits }: Attacker): Attack {
  const { combatant, weapon } = store.state;
  const unmet = limits.filter(
    (limit) =>
      (limit.opponent !== null && limit.opponent !== combatant?.id) ||
      (limit.weapon !== null && weapon && limit.weapon !== weapon.name),
  );
  return { ...prepared, ...Object.fromEntries(unmet.map(({ field }) => [field, undefined])) };
}

/** The name, if it is of one of his weapons other than the one that the fight has him holding. */
export function newlyTakenUp(up: Attacker, name?: string) {
  return up.character.weapons?.find((each) => each.name === name && name !== heldBy(up))?.name;
}

export interface Applied {
  request: Request;
  hit: HitReply;
  victim: number;
  /** Whether the victim has taken it yet. */
  saved: boolean;
  /** What is left of the answer's rolls, once the fight has gone on. */
  todo?: WordedCheck[];
}

/** The blow that was applied last, until the next one starts. */
export const applied = signal<Applied | null>(null);
