import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { RANDOM } from "../../editors/attack/aims.ts";
import { asThrown, useToRoll } from "../../editors/attack/rolling.ts";
import { noteDice } from "../../state/address.ts";
import { hitsLanded, untypedHits } from "../../state/blow/hits.ts";
import type { Attack, Request } from "../../state/inputs.ts";
import { recall, remember } from "../../state/saved.ts";
import { NO_PLACE } from "../../state/scopes.ts";
import { store } from "../../state/store.ts";
import { patched } from "../../ui/records.ts";
import type { AnswerTo, Payload } from "../../worker/client.ts";
import { FIRST_AIMS, SITE } from "../../worker/menus.ts";
import type { AimsReply, HitReply, Refusal, ToRollReply } from "../../worker/messages.gen.ts";
import { useAnswer } from "../../worker/useAnswer.ts";
import { typedSoFar } from "./burst.ts";

/** Storage is slow enough to delay a tap, so it waits for a pause. */
const SETTLED_MS = 1000;

/** How a blow went has no bearing on where one may be aimed. */
const NO_OUTCOME: Attack = {
  damage: undefined,
  missed_by: undefined,
  hits: undefined,
  totals: undefined,
};

/** What the core last said to this question, kept so that the next visit can draw it at once. */
function lastAnswer<O extends "hit" | "aims">(op: O, question: string) {
  const last = recall(`last-${op}`);
  // The fingerprint shows that this very build of the core gave it, so it has today's shape.
  const same = last.rules === SITE.rules && last.question === question;
  return same ? (last.answer as AnswerTo<O>) : null;
}

/** `useAnswer`, starting from the answer of the last visit until the core gives its own. */
function useRemembered<O extends "hit" | "aims">(op: O, question: Payload<O>) {
  const said = useAnswer(op, question);
  const { answer, asked } = said;
  const [first] = useState(() => {
    const key = JSON.stringify(question);
    return { key, answer: lastAnswer(op, key) };
  });
  useEffect(() => {
    if (!answer) return;
    const record = { rules: SITE.rules, question: JSON.stringify(asked), answer };
    const timer = setTimeout(() => remember(`last-${op}`, record), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  return !asked && first.answer && first.key === JSON.stringify(question)
    ? { ...said, answer: first.answer, asked: question, remembered: true }
    : { ...said, remembered: false };
}

export interface Outcome {
  /** The request for the wound: the screen's, with what the real attack roll settled. */
  blow: Request;
  toRoll: ToRollReply | null;
  hit: HitReply | null;
  /** Whether `hit` answers all of `blow`, and so can be applied. */
  complete: boolean;
  refusal: Refusal | null;
  /** Whether `hit` is for a typed damage, not just for the place. */
  hasDamage: boolean;
  /** Whether a newer answer is on its way. */
  pending: boolean;
  /** Whether `hit` is from the last visit. */
  remembered: boolean;
}

/** A blow of no damage, to learn where it lands. Its skill is not rolled. */
function probe(attack: Attack): Attack {
  const mayBeRolled = attack.skill !== undefined && !attack.critical_miss;
  return { ...(mayBeRolled && { hits: 1 }), ...attack, damage: 0 };
}

/** The answer to a request. Until damage is typed, that still says where the blow lands. */
export function useHit(request: Request): Outcome {
  const rolling = useToRoll(request);
  const blow = asThrown(request, rolling.answer);
  const typed = blow.attack.damage !== undefined;
  const asked = typedSoFar(blow);
  const said = useRemembered("hit", typed ? asked : { ...asked, attack: probe(asked.attack) });
  const { answer: hit, remembered } = said;
  const pending = said.pending || rolling.pending;
  const hadDamage = useRef(typed);
  if (!said.pending) hadDamage.current = typed;
  useLayoutEffect(() => {
    hitsLanded.value = blow.attack.hits ?? 1;
    if (hit && !pending) noteDice(request, { ...request.rolls, ...hit.result.rolls });
  });
  const mustBeRandom = !rolling.pending && rolling.answer?.unaimed;
  useLayoutEffect(() => {
    if (mustBeRandom && request.attack.location !== RANDOM) store.aim(RANDOM);
  });
  const hasDamage = typed && hadDamage.current;
  return {
    blow,
    toRoll: rolling.answer,
    hit,
    complete: hasDamage && !pending && !untypedHits(blow.attack).length,
    // A typed number says that it hit, whatever is wrong with the numbers to roll.
    refusal: said.refusal ?? (typed ? null : rolling.refusal),
    hasDamage,
    pending,
    remembered,
  };
}

/** `known` is false for the list that the page came with, which is for a plain target. */
export type KnownAims = AimsReply & { known: boolean };

/** Where this attack may be aimed. The last good list stays while a newer one is awaited or refused. */
export function useAims({ rules, target, attack }: Request): KnownAims {
  const unaimed = patched(attack, { ...NO_PLACE, ...NO_OUTCOME });
  const { answer, asked } = useRemembered("aims", { rules, target, attack: unaimed });
  const good = useRef({ answer, asked });
  if (answer) good.current = { answer, asked };
  const known = good.current.asked?.rules?.edition === rules.edition && good.current.answer;
  return { ...(known || FIRST_AIMS[rules.edition]), known: Boolean(known) };
}
