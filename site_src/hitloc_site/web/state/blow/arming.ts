/** Each way of changing the weapon and its settings. */

import { patched } from "../../ui/records.ts";
import { menuFor } from "../../worker/menus.ts";
import { current, newDice, type State, update, withoutImpact, withType } from "../current.ts";
import { isImpact, placeOf } from "../displaced.ts";
import type { Attack, SavedAttack } from "../inputs.ts";
import { fieldsIn, NO_IMPACT, onlyScopes, weaponOf, withoutFields } from "../scopes.ts";
import { course, inHand, landed } from "./course.ts";

/** What is in doubt once these have been set by hand. */
function unsureOf({ attack, unsure }: State, changes: Attack) {
  const earlier = unsure?.fields.filter((name) => !(name in changes)) ?? [];
  const isLate = typeof attack.damage === "number" && !("damage" in changes || "type" in changes);
  const late =
    isLate && !unsure?.asking ? fieldsIn(patched({}, onlyScopes(changes, "weapon"))) : [];
  if (late.length) return { fields: [...earlier, ...late], type: attack.type };
  return earlier.length ? { ...unsure, fields: earlier } : undefined;
}

/** A number that was typed outlasts the weapon, since it is often typed first. Dice do not. */
function withWeapon(fields: Attack, changes: Partial<State>) {
  const before = withoutImpact(current.peek());
  const { damage } = before.attack;
  const attack = landed(
    patched(
      { ...fields, ...onlyScopes(before.attack, "aim", "turn", "blow") },
      { ...NO_IMPACT, damage: typeof damage === "number" ? damage : undefined },
    ),
  );
  const rolls = patched(before.rolls, { damage: undefined });
  const inputs = withType({ ...before, attack, rolls });
  const begun = {
    weapon: undefined,
    unused: [],
    unsure: undefined,
    dropped: undefined,
    typing: false,
  };
  update({ ...before, ...inputs, ...begun, divisorEnds: false, ...changes }, "attack");
}

export const arming = {
  /** An undefined value removes its field. */
  setAttack(changes: Attack) {
    const { attack, rolls, spent, unused } = current.peek();
    const next = patched(attack, changes);
    const isAhead = !("damage" in changes || "type" in changes);
    update(
      {
        attack:
          "damage" in changes || "skill" in changes || "hits" in changes ? landed(next) : next,
        rolls: "damage" in changes ? patched(rolls, { damage: undefined }) : rolls,
        spent: spent.filter((name) => !(name in changes)),
        unused: isAhead ? [...new Set([...unused, ...fieldsIn(changes)])] : [],
        unsure: unsureOf(current.peek(), changes),
        typing: false,
        ...("divisor" in changes && { divisorEnds: false }),
      },
      "attack",
    );
  },

  /**
   * A bare damage type: the last weapon ends, with all that it brought. A divisor that was set by
   * hand outlasts the same type, and stays with a number whose type is being corrected.
   */
  chooseType(type: string) {
    const { attack, weapon, dropped, ...state } = withoutImpact(current.peek());
    const { unused } = state;
    const unsure = state.unsure?.asking ? undefined : state.unsure;
    const own = weaponOf(attack);
    const ended = withoutFields(own, [...unused, ...(unsure?.fields ?? [])]);
    const earlier = dropped && !isImpact(dropped) && dropped;
    const offer = weapon ? undefined : { ...earlier, ...ended };
    const isSame = type === attack.type && !state.divisorEnds;
    const stays = !weapon && (isSame || typeof attack.damage === "number");
    const gone = fieldsIn(ended).filter((name) => !(stays && name === "divisor"));
    const round = menuFor(state.rules).ammunition.find(({ id }) => id === own.ammunition);
    if (round && !round.types.includes(type)) gone.push("ammunition");
    const divisorEnds = stays && !isSame && "divisor" in ended;
    withWeapon(
      { ...withoutFields(own, gone), type },
      { unused, unsure, dropped: offer, divisorEnds },
    );
  },

  /** Its dice stay in `state.weapon`, so that none is rolled until that is asked for. */
  takeWeapon: (weapon: SavedAttack) => withWeapon(weapon.attack, { weapon }),

  /** Change the weapon, roll its dice, and keep the aim. */
  takeAttack(saved: Attack) {
    const before = withoutImpact(current.peek());
    const attack = { ...saved, ...onlyScopes(before.attack, "aim") };
    const inputs = withType({ ...before, attack });
    update(
      {
        ...before,
        ...inputs,
        ...newDice(),
        weapon: undefined,
        unsure: undefined,
        divisorEnds: false,
      },
      "attack",
    );
  },

  /** Begin a fall, collision or slam. What `disarm` takes away comes back when it ends. */
  beginImpact(impact: Attack, disarm: () => void) {
    course.nextBlow();
    const displaced = inHand();
    disarm();
    update({ attack: patched(current.peek().attack, impact), displaced, dropped: undefined });
  },

  /** Change the weapon or the attacker, and leave any fall, collision or slam on the screen. */
  rearm(change: () => void) {
    const { displaced, attack, rolls, typing, spent } = current.peek();
    if (!displaced) return change();
    update(withoutImpact(current.peek()));
    change();
    update({ displaced: inHand(), weapon: undefined, attack, rolls, typing, spent });
  },

  /** What was in doubt is for the number on show. */
  settle: () => update({ unsure: undefined }),

  /** Have back what `dropped` offers, for the number and the place on show. */
  keepDropped(fields: Attack) {
    const { attack, dropped = {}, rolls, seed, defence } = current.peek();
    if (!isImpact(fields)) {
      arming.setAttack(fields);
      const unused = attack.damage === undefined ? fieldsIn(fields) : [];
      return update({ unused, unsure: undefined });
    }
    const impact = patched(dropped, { ...placeOf(attack), damage: attack.damage });
    course.resume({ attack: impact, rolls, seed, defence });
  },
};
