/** Arranging the core's list of aims for the figure and its chips. */

import type { Attack } from "../../state/inputs.ts";
import type { Mark, Place } from "../../ui/Figure.tsx";
import { signed } from "../../ui/format.ts";
import type { AimEntry, AimsReply, HitReply } from "../../worker/messages.gen.ts";

export const RANDOM = "random";

const SIDES = ["right", "left"] as const;

export const headToFoot = (aims: AimEntry[]) =>
  aims.toSorted((one, other) => one.order - other.order);

/** Whether an aim has a chip on the first screen. */
export const isMain = (aim: AimEntry) => aim.main === aim.id;

/** Whether an aim is a book's finer part of another location, shown only when that one is chosen. */
export const isFiner = (aim: AimEntry) => !isMain(aim) && aim.book !== null;

/** The location whose chip stands for this aim on the first screen. */
export const mainAim = (aim: AimEntry, aims: AimEntry[]) =>
  aims.find(({ id }) => id === aim.main) ?? aim;

export function penalty(aim: AimEntry, side = "") {
  return signed(aim.to_hit_by_side?.[side] ?? aim.to_hit);
}

/** Where a shield makes one side harder, the penalty on the chip is the other side's. */
export function usualSide({ to_hit, to_hit_by_side = {} }: AimEntry) {
  const sides = SIDES.filter((side) => to_hit_by_side[side] === to_hit);
  return sides.length === 1 ? sides[0] : undefined;
}

/** The aim that a tap on the figure means. */
export function aimAt(place: Place, reply: AimsReply): AimEntry | undefined {
  const { region, side } = place;
  const drawn = reply.aims.filter((aim) => aim.region === region);
  const within = reply.regions_within[region];
  if (!drawn.length && within) return aimAt({ ...place, region: within }, reply);
  const onThatSide = drawn.find((aim) => side && aim.region_side === side);
  return onThatSide ?? drawn.find((aim) => aim.id === region) ?? drawn[0];
}

/** Of the aims `showing`, the parts that can be reached and those that cannot; and the one struck. */
export function marksFor(
  aims: AimEntry[],
  showing: AimEntry[],
  chosen: AimEntry | undefined,
  attack: Attack,
  hit: HitReply | null,
): Mark[] {
  const marks = showing.map(({ region }): Mark => {
    const reachable = aims.some((aim) => aim.region === region && aim.allowed);
    return { region, on: reachable, dim: !reachable };
  });
  if (hit?.answer.region) {
    const side = hit.answer.side ?? aims.find(({ id }) => id === hit.result.location)?.region_side;
    marks.push({ region: hit.answer.region, side, pair: hit.answer.pair, lit: true, dim: false });
  } else if (chosen?.allowed && !hit) {
    const side = attack.side ?? chosen.region_side;
    marks.push({ region: chosen.region, side, pair: attack.pair, lit: true });
  }
  return marks;
}
