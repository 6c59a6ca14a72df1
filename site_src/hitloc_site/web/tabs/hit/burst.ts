/** Several hits from one attack, each of which takes its own total from the pad. */

import { hitKey, hitNumber, untypedHits } from "../../state/blow/hits.ts";
import type { Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { noteKey, paused } from "./pause.ts";

/** The request as far as its hits have been typed. */
export function typedSoFar(request: Request): Request {
  const { attack } = request;
  const [first] = untypedHits(attack);
  if (!first || !attack.hits) return request;
  return { ...request, attack: { ...attack, hits: Math.max(first - 1, 1) } };
}

/** Give the pad to a wound. The first hit's typed total is the damage itself. */
export function chooseWound(key: string) {
  const { damage, totals = {} } = store.state.attack;
  const isDamage = key === hitKey(1) && typeof damage !== "string" && !(key in totals);
  store.chooseWound(isDamage ? undefined : key);
}

/** The total that the pad is typing. */
export function totalOnPad() {
  const { attack, wound } = store.state;
  return wound ? attack.totals?.[wound] : attack.damage;
}

/** Type a digit. Once the dice could not give a longer total, the pad moves on to the next hit. */
export function typeDigit(digit: number, hits = 1, most = Infinity) {
  const { spent, wound } = store.state;
  const isNewBlow = spent.length > 0 && !wound;
  if (paused.peek()) store.chooseWound(wound);
  noteKey();
  store.typeDigit(digit);
  const [next] = untypedHits({ ...store.state.attack, hits: isNewBlow ? 1 : hits });
  if (next && Number(totalOnPad()) * 10 > most) chooseWound(hitKey(next));
}

/** Erase a digit, from the hit before if this one has none. */
export function eraseDigit() {
  const number = hitNumber(store.state.wound);
  if (number > 1 && totalOnPad() === undefined) chooseWound(hitKey(number - 1));
  noteKey();
  store.eraseDigit();
}
