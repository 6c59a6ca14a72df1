/** What the build wrote into the page, so that the screen works before Python has started. */

import type { AimsReply, AttackJson, FieldRow, Menu, Menus, TargetJson } from "./messages.gen.ts";

export function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

export const MENUS = embedded<Menus>("menus");

/** By edition, for a plain target. */
export const FIRST_AIMS = embedded<Record<string, AimsReply>>("aims");

export const SITE = embedded<{
  title: string;
  /** The address of each drawing. */
  figures: Record<string, string>;
  /** A fingerprint of the core and its data. */
  rules: string;
}>("site");

export const DEFAULT_EDITION = Object.keys(MENUS.editions)[0];

export const isEdition = (id: unknown): id is string =>
  typeof id === "string" && Object.hasOwn(MENUS.editions, id);

export const menuFor = (rules: { edition: string }) => MENUS.editions[rules.edition];

/** The usual body may or may not be named. */
export const bodyOf = ({ body }: Pick<Partial<TargetJson>, "body">, menu: Menu) =>
  body ?? menu.bodies.at(0)?.id;

/** The damage type that the core counts: a third-edition gun's "cr" is a bullet. */
export function countedType(
  { type, weapon_kind }: Pick<Partial<AttackJson>, "type" | "weapon_kind">,
  menu: Menu,
) {
  return type && (menu.weapon_kinds.find(({ id }) => id === weapon_kind)?.deals[type] ?? type);
}

const FIELDS = new Map(MENUS.fields.map((field) => [`${field.section}.${field.name}`, field]));

/** A row of the core's field table. */
export function fieldOf(section: "attack", name: keyof AttackJson): FieldRow;
export function fieldOf(section: "target", name: keyof TargetJson): FieldRow;
export function fieldOf(section: string, name: string): FieldRow | undefined;
export function fieldOf(section: string, name: string) {
  return FIELDS.get(`${section}.${name}`);
}

/** The name of a menu's entry, or the id itself if the menu lacks it. */
export function nameOf(choices: readonly { id: unknown; name: string }[], id: unknown) {
  return choices.find((choice) => choice.id === id)?.name ?? String(id);
}
