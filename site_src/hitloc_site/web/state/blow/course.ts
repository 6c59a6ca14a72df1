/** Where a blow begins and ends, and what ends with it. */

import { patched, unlessEmpty } from "../../ui/records.ts";
import { withdrawUndo } from "../../ui/Undo.tsx";
import { current, newDice, targetOf, update, withoutImpact } from "../current.ts";
import { aimedAnew, isImpact, setAside } from "../displaced.ts";
import type { Attack, Rolls, Target, TypedBlow } from "../inputs.ts";
import { fieldsIn, NO_IMPACT, onlyScopes, withoutScopes } from "../scopes.ts";
import { keptRolls, OUTCOME_DICE } from "./dice.ts";
import { hitKey, isHalfTyped } from "./hits.ts";

/** New dice, and what the next number ends: the blow's own fields and real rolls, once it is whole. */
function placedAnew(attack: Attack, rolls: Rolls) {
  const begun = { ...newDice(), rolls, spent: [] };
  if (attack.damage === undefined) return begun;
  if (isHalfTyped(attack)) return { ...begun, wound: current.peek().wound };
  const thrown = OUTCOME_DICE.filter((die) => die in rolls);
  return { ...begun, spent: [...fieldsIn(onlyScopes(attack, "blow")), ...thrown] };
}

export const withoutOldDivisor = (attack: Attack) =>
  current.peek().divisorEnds ? patched(attack, { divisor: undefined }) : attack;

export function withoutBlow(attack: Attack) {
  return patched(withoutScopes(withoutOldDivisor(attack), "blow"), { damage: undefined });
}

/** A number is the first hit's total, and takes the place of one that was kept beside dice. */
function withOneFirstTotal(attack: Attack) {
  if (typeof attack.damage !== "number" || !attack.totals) return attack;
  return patched(attack, {
    totals: unlessEmpty(patched(attack.totals, { [hitKey(1)]: undefined })),
  });
}

/** Damage that the user gives means that the blow landed, so no skill is rolled against. */
export function landed(given: Attack): Attack {
  const attack = withOneFirstTotal(given);
  const mayBeRolled =
    attack.damage !== undefined && attack.skill !== undefined && !attack.critical_miss;
  return mayBeRolled ? { hits: 1, ...attack } : attack;
}

/** The weapon and the aim, to be set aside. */
export function inHand() {
  const state = current.peek();
  return state.displaced ?? setAside(state, targetOf(state));
}

export const course = {
  /**
   * Begin another blow, with new dice. Without a location, it is aimed at the usual one. A number on
   * show moves there with its attack roll, until the next number ends both.
   */
  aim(location?: string, side?: Attack["side"] | null, pair?: number | null) {
    const place = { location, side: side ?? undefined, pair: pair ?? undefined };
    const before = current.peek();
    const aimed = patched(before.attack, { ...place, missed_by: undefined });
    const displaced = before.displaced && aimedAnew(before.displaced, place, targetOf(before));
    // A fall that has had its number ends here, in sight, and not under the next digit.
    const fell = isImpact(aimed) && aimed.damage !== undefined;
    const attack = fell ? patched(aimed, NO_IMPACT) : aimed;
    const dropped = fell ? aimed : before.typing ? undefined : before.dropped;
    const rolls = attack.damage === undefined ? keptRolls("critical") : keptRolls(...OUTCOME_DICE);
    update({ attack, displaced, dropped, ...placedAnew(attack, rolls) });
  },

  /** The same, at the place that real dice chose, or with no total at one that the page rolls. */
  rollLocation(location?: number) {
    const rolls = patched(keptRolls(...OUTCOME_DICE), { location });
    const { attack } = current.peek();
    // A fall's location is as likely to be rolled after its damage as before.
    update({ ...placedAnew(attack, rolls), ...(isImpact(attack) && { spent: [] }) });
  },

  /** The blow on show is still being worked on, so the next number is one of its own. */
  carryOn: () => update({ spent: [] }),

  /** An undefined value removes its field. */
  setDefence: (changes: Target) => update({ defence: patched(current.peek().defence, changes) }),

  /** Clear the damage, the dice and all else that belongs to one blow. */
  nextBlow() {
    withdrawUndo();
    const begun = { spent: [], unused: [], unsure: undefined, dropped: undefined, defence: {} };
    update({ attack: withoutBlow(current.peek().attack), ...newDice(), ...begun });
  },

  /** Take a blow up again, with its dice. */
  resume({
    attack,
    rolls,
    seed,
    defence,
  }: Pick<TypedBlow, "attack" | "rolls" | "seed" | "defence">) {
    const armed = isImpact(attack)
      ? { displaced: inHand(), weapon: undefined }
      : withoutImpact(current.peek());
    update({ ...armed, attack, rolls, seed, defence, typing: false, spent: [], wound: undefined });
  },
};
