/** A target in a few words. */

import type { Target } from "../../state/inputs.ts";
import { withLayers, withoutPlainDr } from "../../state/layers.ts";
import { patched } from "../../ui/records.ts";
import { bodyOf, fieldOf, nameOf } from "../../worker/menus.ts";
import type { LayerJson, Menu, TraitJson } from "../../worker/messages.gen.ts";
import { figuresOfLayer, figuresText } from "./rating.ts";

export const traitOf = (trait: string | TraitJson): TraitJson =>
  typeof trait === "string" ? { id: trait } : trait;

/** A field that may hold one word or several, as a list. */
export const listed = (words?: string | string[]) => [words ?? []].flat();

const naturalLayers = (target: Target) => (target.armour ?? []).filter((layer) => layer.natural);

/** The target wearing this armour instead of its own. Natural layers, such as a hide, stay. */
export function withArmour(target: Target, worn: Target = {}) {
  const layers = [...(worn.armour ?? []), ...naturalLayers(target)];
  const { dr, flexible } = worn;
  return patched(withLayers(withoutPlainDr(target), layers), { dr: dr || undefined, flexible });
}

/** The preset that the target wears, unchanged. */
export function presetOf(target: Target, menu: Menu) {
  const worn = (each: Target) =>
    JSON.stringify([each.dr ?? 0, each.flexible ?? false, each.armour ?? []]);
  return menu.armour.find((preset) => worn(withArmour(target, preset.target)) === worn(target));
}

/** Worn armour goes by its name. A hide is better known by its DR. */
export function layerName({ name, natural, dr = 0, only }: LayerJson) {
  if (name && name !== "DR" && !natural) return String(name);
  return only?.length ? `DR ${dr} against ${listed(only).join(" or ")}` : `DR ${dr}`;
}

export function armourName(target: Target, menu: Menu) {
  if (!target.dr && !target.armour?.length) return "";
  const layers = target.armour ?? [];
  const named = layers.map(layerName).join(", ");
  const preset = naturalLayers(target).length ? undefined : presetOf(target, menu);
  return preset?.name ?? (named || (typeof target.dr === "object" ? "DR by location" : ""));
}

export function bodyName(target: Target, menu: Menu) {
  const body = bodyOf(target, menu);
  if (body === undefined) return "Humanoid";
  return typeof body === "object" ? String(body.name ?? "Own body") : nameOf(menu.bodies, body);
}

function levelName({ id, level }: TraitJson, menu: Menu) {
  const kind = menu.traits.find((each) => each.id === id);
  const name = level && kind?.level_names?.[kind.levels?.indexOf(level) ?? 0];
  return name ? `(${name})` : level;
}

export function traitNames(target: Target, menu: Menu) {
  return (target.traits ?? [])
    .map(traitOf)
    .map((trait) =>
      [
        nameOf(menu.traits, trait.id),
        levelName(trait, menu),
        trait.to && `(${listed(trait.to).join(", ")})`,
      ]
        .filter(Boolean)
        .join(" "),
    );
}

export function describeTarget(target: Target, menu: Menu) {
  const details = [
    ...menu.conditions.filter(({ id }) => target.conditions?.includes(id)).map(({ name }) => name),
    armourName(target, menu),
    ...traitNames(target, menu),
    target.posture && nameOf(menu.postures, target.posture),
    target.shield && "Shield",
    target.sm && `SM ${target.sm}`,
  ].filter(Boolean);
  return {
    title: target.name || bodyName(target, menu),
    details: details.join(" · ") || "Armour, traits, body",
  };
}

/** What a field is when left out. The core gives a value, or names the field that it follows. */
export function defaultOf(
  target: Target,
  menu: Menu,
  field: "hp" | "ht" | "st" | "dx" | "will" | "current_hp",
): number {
  const value = menu.target_defaults[field];
  return typeof value === "number" ? value : (target[value] ?? defaultOf(target, menu, value));
}

/** The DR of a target that has at most one piece of armour. */
export function soleRating({ dr, flexible, armour = [] }: Target) {
  if (typeof dr === "object" || armour.length + (dr ? 1 : 0) > 1) return undefined;
  return armour[0] ?? { dr, flexible };
}

export function drText(target: Target) {
  const sole = soleRating(target);
  if (!sole) return "varies";
  return figuresText(figuresOfLayer(sole));
}

export function keyFigures(target: Target, menu: Menu) {
  return (["hp", "ht", "dr"] as const).map((field) => ({
    field,
    label: fieldOf("target", field).label,
    text: field === "dr" ? drText(target) : String(target[field] ?? defaultOf(target, menu, field)),
  }));
}
