/** The hits of a burst, each of which has its own total. */

import { signal } from "@preact/signals";
import type { Attack } from "../inputs.ts";

/** How many hits the blow on show has, which only the core can tell from an attack roll. */
export const hitsLanded = signal(1);

export const hitKey = (number: number) => `hit-${number}`;

/** The number of the hit that a wound's key names, or 0. */
export const hitNumber = (key?: string) => Number(key?.match(/^hit-(\d+)$/)?.[1] ?? 0);

/** The hits, by number, that have no total yet. Where there are dice, the core rolls those. */
export function untypedHits({ hits = 1, damage, totals = {} }: Attack) {
  if (typeof damage === "string") return [];
  const numbers = Array.from({ length: Math.max(hits, 1) }, (_, index) => index + 1);
  return numbers.filter((number) =>
    number === 1 ? damage === undefined : totals[hitKey(number)] === undefined,
  );
}

/** Whether some hits have their totals and others wait for theirs. */
export const isHalfTyped = (attack: Attack) =>
  attack.damage !== undefined && untypedHits({ ...attack, hits: hitsLanded.peek() }).length > 0;
