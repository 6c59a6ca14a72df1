import { useState } from "preact/hooks";
import { store } from "../../state/store.ts";
import { fieldOf } from "../../worker/menus.ts";
import { useAnswer } from "../../worker/useAnswer.ts";

export const MOST_ST = fieldOf("target", "st").high ?? undefined;
const FIRST_ST = 10;

/**
 * What a typed line of damage says. With no attacker to give a swing or a thrust its dice, it has a
 * `st` of its own, and is read as the dice of that.
 */
export function useReading(text: string) {
  const { rules, attacker } = store.state;
  const [st, setSt] = useState(FIRST_ST);
  const line = useAnswer("damage", text.trim() ? { text, edition: rules.edition } : null);
  const { damage } = line.answer?.attack ?? {};
  const needsSt = !attacker && line.answer?.needs_st;
  const attack = { damage, type: line.answer?.attack.type ?? store.state.attack.type };
  const worked = useAnswer("to-roll", needsSt ? { rules, attacker: { st }, attack } : null);
  const dice = needsSt ? worked.answer?.damage?.dice : damage;
  const pending = line.pending || worked.pending;
  const refusal = line.refusal ?? worked.refusal;
  const reading = line.answer && {
    ...line.answer,
    attack: { ...line.answer.attack, damage: dice },
  };
  return { reading, refusal, pending, st: needsSt ? st : undefined, setSt };
}
