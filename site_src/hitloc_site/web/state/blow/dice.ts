/** The real dice that are given for a blow. */

import { patched } from "../../ui/records.ts";
import type { WordedDie } from "../../worker/messages.gen.ts";
import { current, newDice, update } from "../current.ts";

/** The dice that say where a blow lands. */
export const PLACE_DICE = ["location", "side", "pair", "segment", "subtable", "sublocation"];

/** The real rolls that say how a blow went. */
export const OUTCOME_DICE = ["attack", "defense", "critical"];

/** Those of the real rolls that stand. A critical table's goes with its critical. */
export function keptRolls(...names: string[]) {
  const { attack, rolls } = current.peek();
  const critical = attack.critical_table || names.includes("attack");
  const stands = (name: string) => names.includes(name) && (name !== "critical" || critical);
  return Object.fromEntries(Object.entries(rolls).filter(([name]) => stands(name)));
}

export const dice = {
  /** Use a real die. Earlier dice of the same name keep the values on show. */
  setRoll(die: Pick<WordedDie, "name" | "index">, value: number, shown: WordedDie[]) {
    const { rolls } = current.peek();
    const values = [rolls[die.name] ?? []].flat();
    for (const other of shown) {
      if (other.name === die.name && other.index < die.index) values[other.index] = other.value;
    }
    values[die.index] = value;
    update({ rolls: { ...rolls, [die.name]: values.length > 1 ? values : value } });
  },

  /** Use a real roll of which a blow has one, such as the attack's. Undefined takes it back. */
  giveRoll(name: string, total: number | undefined) {
    const { rolls, spent } = current.peek();
    update({
      rolls: patched(rolls, { [name]: total }),
      spent: spent.filter((each) => each !== name || total === undefined),
      wound: undefined,
    });
  },

  /** Roll afresh all that follows from the attack and defence rolls. */
  rollAgain: () => update({ ...newDice(), rolls: keptRolls(...OUTCOME_DICE) }),

  forgetDice: () => update(newDice()),
};
