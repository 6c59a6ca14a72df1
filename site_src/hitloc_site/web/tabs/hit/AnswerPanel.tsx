import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DiceDialog } from "../../editors/attack/DiceDialog.tsx";
import { awaitsDefence } from "../../editors/attack/rolling.ts";
import { applied, attacker } from "../../state/fight/turn.ts";
import { fightControls } from "../../state/fightControls.ts";
import type { Request } from "../../state/inputs.ts";
import { justKept, offline } from "../../state/offline.ts";
import { store } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { roomForWorking } from "../../ui/room.ts";
import { core } from "../../worker/client.ts";
import { menuFor } from "../../worker/menus.ts";
import type { AimEntry } from "../../worker/messages.gen.ts";
import { Choices, Footwork, fieldsChosen } from "./Choices.tsx";
import { DiceButton, NextDie, OtherSide, offGrid } from "./Dice.tsx";
import { OnChips } from "./OnChips.tsx";
import { Refused } from "./Refused.tsx";
import { Steps } from "./Steps.tsx";
import { AttackerState, Outcomes, RollHead, TableRoll } from "./ToRoll.tsx";
import type { Outcome } from "./useHit.ts";
import {
  BeyondDice,
  Effects,
  FaultyWeapon,
  Prompt,
  Todo,
  TraitQuestion,
  WoundHead,
} from "./Verdict.tsx";
import { WeaponRow } from "./Weapons.tsx";
import { WorkingDialog } from "./Working.tsx";
import { sumOf, WoundList, WoundRow } from "./Wounds.tsx";

/** Less than this is margin, not a line of the answer. */
const SLACK_PX = 6;

/** Whether a box hides some of its lines. It is measured afresh for each `content`. */
function useCutOff(content: unknown) {
  const box = useRef<HTMLDivElement>(null);
  const [cutOff, setCutOff] = useState(false);
  useLayoutEffect(() => {
    const lines = box.current;
    if (!lines) return;
    // The observer first runs once this answer is laid out, so measuring costs no second layout.
    const sizes = new ResizeObserver(() => {
      lines.scrollTop = 0;
      setCutOff(lines.scrollHeight > lines.clientHeight + SLACK_PX);
    });
    sizes.observe(lines);
    return () => sizes.disconnect();
  }, [content]);
  return { box, cutOff };
}

interface Props {
  request: Request;
  outcome: Outcome;
  /** The place that is aimed at. */
  aim?: AimEntry;
}

/** What to roll; then the injury and what to do now; then, once it is applied, how the victim is. */
export function AnswerPanel({ request, outcome, aim }: Props) {
  const { blow, hit, hasDamage, pending, remembered } = outcome;
  const status = core.status.value;
  const fight = fightControls.value;
  const [open, setOpen] = useState<"" | "steps" | "dice">("");
  const close = () => setOpen("");

  const done = applied.value;
  const refusal = done ? null : outcome.refusal;
  const answer = hit?.answer;
  const { toRoll } = outcome;
  const untyped = request.attack.damage === undefined;
  // A miss or a grapple has no arithmetic, so it needs no number. A grapple is still rolled for.
  const harmless = answer?.sum === "";
  const unrolled =
    typeof toRoll?.skill === "number" &&
    request.rolls.attack === undefined &&
    hit?.result.outcome === "hit";
  const wound = done?.hit.answer ?? (hasDamage || (harmless && !unrolled) ? answer : undefined);
  const before = !done && !refusal && untyped && (!wound || request.rolls.attack !== undefined);
  const numbers =
    before && toRoll && (toRoll.skill !== null || toRoll.defense_text) ? toRoll : null;
  const choosing = numbers !== null && numbers.skill !== null && request.rolls.attack === undefined;
  const defending = numbers !== null && !wound && awaitsDefence(request, numbers);
  // The hits of a burst take the row that his footwork would have.
  const footwork =
    defending && numbers.thrown?.hits === 1 && (numbers.can_retreat || numbers.can_drop);
  const outcomes = before && (numbers || store.state.combatant || store.state.weapon);
  const dice = done || refusal || (numbers && !wound) ? [] : offGrid(answer?.dice ?? [], request);
  const onlySide = !done && !refusal && aim?.sided && dice.every(({ name }) => name === "side");
  const side = onlySide && !answer?.wounds[1] && answer?.side;
  const wounds = ((done || hasDamage) && wound?.wounds) || [];
  const { box, cutOff } = useCutOff(wound);
  const shown = [
    ...(choosing ? fieldsChosen(request.attack, numbers) : []),
    ...(choosing && store.state.weapon ? ["weapon"] : []),
    ...(footwork ? ["retreat", "drop", "weapon"] : []),
    ...(outcomes ? ["rolls"] : []),
  ];

  return (
    <section
      class="answer"
      aria-label="Answer"
      aria-busy={pending}
      data-severity={wound?.severity}
      data-applied={done ? "" : undefined}
      data-waiting={(pending && !remembered && status.state !== "ready") || undefined}
    >
      <div class="answer-body" role="status" aria-label="Result">
        {refusal && <Refused refusal={refusal} aim={aim} />}
        {wound && <WoundHead answer={wound} confirmed={!remembered} />}
        {wound && <Todo answer={{ ...wound, todo: done?.todo ?? wound.todo }} />}
        {numbers && !wound && (
          <RollHead request={request} toRoll={numbers} place={answer} defending={defending} />
        )}
        {!refusal && !wound && !numbers && status.state !== "failed" && (
          <Prompt request={request} hit={hit} />
        )}
        {!refusal && (
          <div ref={box} class="answer-lines" tabIndex={cutOff ? 0 : undefined}>
            {numbers && !wound && !numbers.warning && <AttackerState />}
            {!done && toRoll?.damage && <BeyondDice attack={request.attack} roll={toRoll.damage} />}
            {wound && !done && <FaultyWeapon type={wound.type} />}
            {wound ? <Effects answer={wound} /> : harmless && <Effects answer={answer} />}
            {wounds.length > 1 && <WoundList wounds={wounds} />}
            {wound?.sum && wounds.length < 2 && (
              <p class="answer-sum">
                {sumOf(wound)} <small>{wound.dr_note}</small>
              </p>
            )}
            {before && !outcomes && !store.state.savedAttacks.length && !store.state.displaced && (
              <p class="answer-hint">
                Tap a location, a damage type and the damage rolled, before armour.
                {menuFor(request.rules).fields.attack.includes("fall") &&
                  " More has divisors, poison and falls."}{" "}
                Wounds add up only in a Fight.
              </p>
            )}
            <Kept idle={!wound && !outcomes} />
          </div>
        )}
      </div>
      {(wound || numbers) && (
        <button
          type="button"
          class="answer-open"
          aria-haspopup="dialog"
          onClick={() => setOpen("steps")}
        >
          <span class="visually-hidden">Show the working </span>
          {wound && cutOff ? <span class="tag accent">more</span> : <small>why</small>}
        </button>
      )}
      <div class="answer-action">
        {fight && !refusal && <fight.Apply request={blow} hit={outcome.complete ? hit : null} />}
      </div>
      {status.state !== "ready" && <Loading status={status} />}
      {!done && wound?.asks && <TraitQuestion asks={wound.asks} />}
      <div class="answer-on">
        {before &&
          attacker.value?.unready.map(({ name, readied, ready }) => (
            <button key={name} type="button" onClick={ready}>
              <span>
                {name}: <b>{readied}</b>
              </span>
            </button>
          ))}
        {!done && <OnChips request={request} shown={shown} />}
        {(wound || !outcomes) &&
          (side ? (
            <OtherSide side={side} rolled={dice.length > 0} />
          ) : (
            dice.length > 0 && <DiceButton dice={dice} onClick={() => setOpen("dice")} />
          ))}
      </div>
      {(before || (refusal && store.state.weapon)) && request.rolls.attack === undefined && (
        <WeaponRow />
      )}
      {choosing && <Choices request={request} toRoll={numbers} />}
      {footwork && (
        <fieldset class="answer-row is-even" aria-label="How it is met">
          <Footwork request={request} toRoll={numbers} />
        </fieldset>
      )}
      {!done && !refusal && (
        <WoundRow attack={blow.attack} wounds={wounds} slam={wound && hit?.result.slam} />
      )}
      {before && !numbers && store.state.combatant && fight && <fight.After />}
      {outcomes && <Outcomes request={request} toRoll={numbers} />}
      {!outcomes && <NextDie dice={dice} />}
      {done && fight && <fight.After />}
      {(wound || numbers) && roomForWorking.value && (
        <div class="answer-working">
          <h2 class="eyebrow">The working</h2>
          <Steps steps={(wound ?? numbers)?.steps ?? []} />
        </div>
      )}
      {open === "steps" && (wound || numbers) && (
        <WorkingDialog
          wound={wound}
          toRoll={numbers}
          onClose={close}
          onDice={dice.length ? () => setOpen("dice") : undefined}
        />
      )}
      {open === "dice" && <DiceDialog dice={dice} onClose={close} />}
      {toRoll && !pending && !done && <TableRoll toRoll={toRoll} />}
    </section>
  );
}

/** Says that the site works offline: while there is no answer, and beside one until the next input. */
function Kept({ idle }: { idle: boolean }) {
  const status = offline.value;
  const isNews = justKept.value;
  if (status?.state !== "ready" || !(idle || isNews)) return null;
  return (
    <p class="answer-offline">
      <Icon name="check" /> {status.message}
    </p>
  );
}
