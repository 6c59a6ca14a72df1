/** Changing a target's armour, so that worn-away DR stays with the layer that lost it. */

import { differences, patched, unlessEmpty } from "../ui/records.ts";
import type { LayerJson } from "../worker/messages.gen.ts";
import type { Target } from "./inputs.ts";

/** `layers` are any of its own, in any order, and any new ones. Plain DR comes after them all. */
export function withLayers(target: Target, layers: LayerJson[]) {
  const before = target.armour ?? [];
  const placeOf = (index: number) =>
    index < before.length ? layers.indexOf(before[index]) : target.dr ? layers.length : -1;
  const worn = (target.dr_lost ?? [])
    .map((each) => ({ ...each, layer: placeOf(each.layer) }))
    .filter(({ layer }) => layer >= 0);
  return patched(target, { armour: unlessEmpty(layers), dr_lost: unlessEmpty(worn) });
}

export const withoutPlainDr = (target: Target) =>
  withLayers(patched(target, { dr: undefined, flexible: undefined }), target.armour ?? []);

/** One suit of armour. Half of an old one with half of a new one is neither. */
const ARMOUR: (keyof Target)[] = ["dr", "flexible", "armour", "dr_lost"];

/** The fields that a change replaced, and that undoing it puts back. */
function replacedBy(before: Target, after: Target) {
  const fields = differences(before, after);
  return fields.some((field) => ARMOUR.includes(field)) ? [...fields, ...ARMOUR] : fields;
}

/** `target` with the change from `before` to `after` taken back, and any other change kept. */
export const reverted = (target: Target, before: Target, after: Target) =>
  patched(
    target,
    Object.fromEntries(replacedBy(before, after).map((field) => [field, before[field]])),
  );
