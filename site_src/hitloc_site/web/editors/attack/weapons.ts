/** Weapons, whether a character's or saved by themselves, and taking one up. */

import { type Attacker, attacker, preparedHere } from "../../state/fight/turn.ts";
import type { Attack, SavedAttack, Target } from "../../state/inputs.ts";
import { fieldsIn, onlyScopes } from "../../state/scopes.ts";
import { store } from "../../state/store.ts";
import { countedType, menuFor } from "../../worker/menus.ts";
import type { Menu, WeaponJson } from "../../worker/messages.gen.ts";
import { lineOf } from "./line.ts";

/** Where the first step of an empty skill lands. */
export const FIRST_SKILL = 12;

/** The figures that only a ranged weapon has, each unset. */
export const NOT_RANGED = {
  acc: undefined,
  scope: undefined,
  rof: undefined,
  pellets: undefined,
  rcl: undefined,
  half_damage_range: undefined,
  max_range: undefined,
  bulk: undefined,
} satisfies Attack;

const NO_SHOT: Attack = {
  range: undefined,
  speed: undefined,
  aim_seconds: undefined,
  braced: undefined,
  shots: undefined,
};

const NO_TRICKS: Attack = { deceptive: undefined, telegraphic: undefined, rapid_strike: undefined };

export function isRanged(weapon: Attack, menu: Menu) {
  const kind = menu.weapon_kinds.find(({ id }) => id === weapon.weapon_kind);
  return kind ? kind.ranged : fieldsIn(weapon).some((name) => name in NOT_RANGED);
}

export const rateOf = ({ rof = 1, pellets = 1 }: Attack) =>
  rof * pellets > 1 && `RoF ${rof}${pellets > 1 ? `×${pellets}` : ""}`;

/** A line of damage that could not be read is kept as typed, with no type. */
export const faultOf = ({ damage, type }: Attack) =>
  damage !== undefined && !type && "its damage needs correcting";

export function describeWeapon(weapon: Attack) {
  const { skill, acc } = weapon;
  return [
    lineOf(weapon),
    skill && `skill ${skill}`,
    acc && `Acc ${acc}`,
    rateOf(weapon),
    faultOf(weapon),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "Spear (imp)" in two parts, so that a narrow chip cuts the name and never the way it is used. */
export function nameAndUse(whole: string) {
  const [, name = whole, use] = whole.match(/^(.+) (\([^()]+\))$/) ?? [];
  return { name, use };
}

/** `name`, numbered if one of the `others` has it. */
export function unusedName(name: string, others: { name: string }[]) {
  let unused = name;
  for (let count = 2; others.some((other) => other.name === unused); count++) {
    unused = `${name} ${count}`;
  }
  return unused;
}

export const asSaved = ({ name, ...attack }: WeaponJson): SavedAttack => ({ name, attack });

/** Attack with this weapon. A gun starts at its full rate of fire, and a sword has no range. */
export function chooseWeapon(weapon: SavedAttack) {
  const ranged = isRanged(weapon.attack, menuFor(store.rules));
  const { rof = 1 } = weapon.attack;
  const held = store.state.weapon;
  // Seconds that were typed were for the last weapon. A fight has its own, for the one in hand.
  if (held && held.name !== weapon.name) store.setAttack({ aim_seconds: undefined });
  store.takeWeapon(weapon);
  store.setAttack(ranged ? { shots: rof > 1 ? rof : undefined, ...NO_TRICKS } : NO_SHOT);
}

/** Attack with a weapon of a character who need not be in the fight. His ST gives its damage. */
export function takeWeapon(weapon: WeaponJson, owner: Target) {
  chooseWeapon(asSaved(weapon));
  store.setAttacker(owner);
}

/** Attack with a bare damage type. The weapon ends, and so does an attacker who came with it. */
export function dropWeapon(type: string) {
  const { weapon } = store.state.displaced ?? store.state;
  store.chooseType(type);
  store.setAttacker(attacker.peek()?.character);
  if (weapon) store.setAttack({ ...NO_SHOT, deceptive: undefined });
}

/** A bare type ends the weapon, unless the attacker's can do that damage: a sword may thrust. */
export function chooseType(type: string) {
  const { attacker, weapon, rules } = store.state;
  const menu = menuFor(rules);
  if (!attacker || !weapon) return dropWeapon(type);
  if (countedType(weapon.attack, menu) === type) return;
  const { name, use } = nameAndUse(weapon.name);
  const other = attacker.weapons
    ?.map(asSaved)
    .find(
      (each) =>
        use &&
        nameAndUse(each.name).name === name &&
        countedType(each.attack, menu) === type &&
        isRanged(each.attack, menu) === isRanged(weapon.attack, menu),
    );
  if (other) chooseWeapon(other);
  else dropWeapon(type);
}

/** Take up the weapon of whoever is up. The `same` fighter keeps what he has chosen this turn. */
function arm(up: Attacker | null, same: boolean) {
  const { attack, weapon } = store.state;
  const weapons = up?.character.weapons?.map(asSaved) ?? [];
  store.setAttacker(up?.character);
  if (same) {
    const edited = weapons.find(({ name }) => name === weapon?.name);
    if (edited && JSON.stringify(edited) !== JSON.stringify(weapon)) chooseWeapon(edited);
    return;
  }
  const ended = fieldsIn(onlyScopes(attack, "turn")).map((name) => [name, undefined]);
  store.setAttack({ ...Object.fromEntries(ended), ...NO_SHOT });
  const inHand = weapons.find(({ name }) => name === up?.weapon) ?? weapons.at(0);
  if (inHand) chooseWeapon(inHand);
  else if (weapon) store.chooseType(attack.type ?? menuFor(store.rules).types[0].id);
  if (!up) return;
  // A manoeuvre that he has already declared this turn still stands.
  const made = menuFor(store.rules).maneuvers.find(({ id }) => id === up.character.maneuver);
  const maneuver = (made?.melee || made?.ranged) && { maneuver: made.id };
  store.setAttack({ ...preparedHere(up), ...maneuver });
}

/** Keep the attacker and his weapon in step with whoever is up in the fight. */
export function followAttacker() {
  let last: number | undefined;
  attacker.subscribe((up) => {
    if (!up && last === undefined) return;
    const same = up?.id === (last ?? store.takeAwaitedAttacker());
    last = up?.id;
    store.rearm(() => arm(up, same));
  });
}
