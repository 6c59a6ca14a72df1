/** What the number pad's keys do. */

import { patched, unlessEmpty } from "../../ui/records.ts";
import { ageUndo } from "../../ui/Undo.tsx";
import { MENUS } from "../../worker/menus.ts";
import { current, type State, update } from "../current.ts";
import { withoutFields } from "../scopes.ts";
import { undoable } from "../undo.ts";
import { course, landed, withoutBlow, withoutOldDivisor } from "./course.ts";
import { PLACE_DICE } from "./dice.ts";
import { hitsLanded } from "./hits.ts";

function withDigit(total: number | undefined, digit: number) {
  const longer = (total ?? 0) * 10 + digit;
  return longer > MENUS.limits.damage ? total : longer;
}

const withoutDigit = (total: number | undefined) => Math.trunc((total ?? 0) / 10) || undefined;

function setTotal(wound: string, total: number | undefined) {
  const { attack } = current.peek();
  const totals = unlessEmpty(patched(attack.totals ?? {}, { [wound]: total }));
  // Follow-up damage that was given as a number is that total, so it is corrected with it.
  const { follow_up } = attack;
  const corrected = wound === "follow-up-1" && total && typeof follow_up?.damage === "number";
  const changes = { totals, ...(corrected && { follow_up: { ...follow_up, damage: total } }) };
  update({ attack: patched(attack, changes), typing: true });
}

/**
 * What was set up for the roll outlasts a mistyped number, and a second Clear ends it. A blow at a
 * combatant ends with Apply, so there all of it is kept.
 */
function clearBlow() {
  const { attack, rolls, wound, typing, combatant, weapon, defence, unsure } = current.peek();
  const isRolled = rolls.attack !== undefined || attack.modifier || weapon;
  const setUp = combatant || isRolled || Object.keys(defence).length > 0;
  if ((typing || wound) && setUp && attack.damage !== undefined) {
    const untyped = patched(attack, { damage: undefined, totals: undefined, hits: undefined });
    return update({ attack: untyped, typing: false, wound: undefined });
  }
  const place = Object.entries(rolls).filter(([name]) => PLACE_DICE.includes(name));
  if (attack.damage === undefined || !place.length) {
    course.nextBlow();
    return update({ unsure });
  }
  const begun = { typing: false, wound: undefined, defence: {} };
  update({ attack: withoutBlow(attack), rolls: Object.fromEntries(place), ...begun });
}

/** Under the same damage type the weapon is the same, so there is nothing to ask. */
const toAsk = ({ unsure, attack }: State) =>
  unsure && unsure.type !== attack.type ? { ...unsure, asking: true } : undefined;

export const pad = {
  /** Give the pad to one wound of several, or with none named, back to the damage. */
  chooseWound: (wound?: string) => update({ wound, typing: false }),

  typeDigit(digit: number) {
    const before = current.peek();
    const { rolls, typing, spent, wound, defence } = before;
    if (wound) {
      return setTotal(wound, withDigit(typing ? before.attack.totals?.[wound] : 0, digit));
    }
    const { weapon } = before;
    const attack = typing ? before.attack : withoutOldDivisor(before.attack);
    const ended = attack.critical_miss ? [...spent, "critical_miss", "critical_table"] : spent;
    // A skill that came with bare dice, as from a link, ends with them.
    const overDice = typeof attack.damage === "string" && !weapon && rolls.attack === undefined;
    const begun = typing && typeof attack.damage === "number" ? attack.damage : 0;
    if (!begun) ageUndo();
    update({
      attack: landed({
        ...withoutFields(attack, overDice ? [...ended, "skill"] : ended),
        damage: withDigit(begun, digit),
      }),
      rolls: Object.fromEntries(
        Object.entries(rolls).filter(([die]) => die !== "damage" && !spent.includes(die)),
      ),
      typing: true,
      spent: [],
      unused: [],
      unsure: begun ? before.unsure : toAsk(before),
      defence: spent.length ? {} : defence,
    });
  },

  eraseDigit() {
    const { attack, wound } = current.peek();
    if (wound) return setTotal(wound, withoutDigit(attack.totals?.[wound]));
    const damage = typeof attack.damage === "number" ? withoutDigit(attack.damage) : undefined;
    update({ attack: patched(attack, { damage }), typing: true });
  },

  /** The pad's Clear. Of several totals, it first takes only the one that has the pad. */
  clear() {
    const { attack, rolls, wound, spent, seed, defence } = current.peek();
    if (wound && attack.totals?.[wound]) return setTotal(wound, undefined);
    const isBurst = hitsLanded.peek() > 1 && attack.totals && !spent.length;
    if (isBurst && !wound && typeof attack.damage === "number") {
      return update({ attack: patched(attack, { damage: undefined }), typing: true });
    }
    if (!isBurst) return clearBlow();
    const back = () => course.resume({ attack, rolls, seed, defence });
    undoable("Cleared every hit.", clearBlow, back, current);
  },
};
