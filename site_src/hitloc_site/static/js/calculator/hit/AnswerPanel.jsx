import { useState } from "preact/hooks";
import { DiePicker } from "../../ui/DiePicker.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { useStatus } from "../core.js";
import { Loading } from "../Loading.jsx";
import { menuFor, nameOf } from "../menus.js";
import { justKept, offline } from "../offline.js";
import { openSheet } from "../sheets.js";
import { useSignal } from "../signal.js";
import { slots } from "../slots.js";
import { store } from "../store.js";
import { DiceSheet, source } from "./DiceSheet.jsx";
import { Refused } from "./Refused.jsx";
import { Steps } from "./Steps.jsx";
import { activeSwitches } from "./switches.js";

/** @import {Answer, Die, Request} from "../types.js" */

/**
 * The injury, then what to do now, then the arithmetic.
 * @param {{request: Request, outcome: import("./useHit.js").Outcome}} props
 */
export function AnswerPanel({ request, outcome }) {
  const { hit, refusal, numbered, pending, early } = outcome;
  const status = useStatus();
  const { apply: Apply } = useSignal(slots);
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const answer = hit?.answer;
  // A miss or a grapple has no arithmetic, so it needs no number.
  const wound = numbered || answer?.sum === "" ? answer : undefined;
  const dice = answer?.dice ?? [];

  return (
    <section
      class="answer"
      aria-label="Answer"
      aria-busy={pending}
      data-severity={wound?.severity}
      data-waiting={(pending && !early && status.state !== "ready") || undefined}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls */}
      <div class="answer-body" tabIndex={0} role="status" aria-label="Result">
        {refusal && <Refused refusal={refusal} />}
        {wound && <Wound answer={wound} request={request} confirmed={!early} />}
        {!refusal && !wound && status.state !== "failed" && (
          <Prompt request={request} answer={answer} />
        )}
        <Kept idle={!wound && !refusal} />
      </div>
      {status.state !== "ready" && <Loading status={status} />}
      <NextDie dice={dice} />
      <div class="answer-foot">
        {wound && (
          <button
            type="button"
            class="answer-sum"
            aria-haspopup="dialog"
            onClick={() => setOpen("steps")}
          >
            <span class="visually-hidden">Show the working: </span>
            <span>{wound.sum || "The working"}</span> <Icon name="right" />
          </button>
        )}
        {dice.length > 0 && (
          <button
            type="button"
            class="answer-dice"
            data-single={dice.length === 1 || undefined}
            aria-haspopup="dialog"
            onClick={() => setOpen("dice")}
          >
            <Icon name="die" /> {diceSummary(dice)}
          </button>
        )}
        {Apply && <Apply request={request} hit={numbered && !pending ? hit : null} />}
      </div>
      {wound && (
        <div class="answer-working">
          <h2 class="eyebrow">The working</h2>
          <Steps steps={wound.steps} />
        </div>
      )}
      {open === "steps" && wound && (
        <Sheet title="The working" onClose={close}>
          <p class="working-sum">{wound.sum}</p>
          <Steps steps={wound.steps} />
          <Consequences answer={wound} />
        </Sheet>
      )}
      {open === "dice" && <DiceSheet dice={dice} onClose={close} />}
    </section>
  );
}

/**
 * Says that the site works offline: while there is no answer, and beside one until the next input.
 * @param {{idle: boolean}} props
 */
function Kept({ idle }) {
  const status = useSignal(offline);
  const isNews = useSignal(justKept);
  if (status?.state !== "ready" || !(idle || isNews)) return null;
  return (
    <p class="answer-offline">
      <Icon name="check" /> {status.message}
    </p>
  );
}

/** @param {Die[]} dice */
function diceSummary(dice) {
  if (dice.length === 1) return `${dice[0].label} ${source(dice[0])}`;
  const rolled = dice.filter((die) => !die.given).length;
  return rolled ? `${rolled} rolled` : "Your dice";
}

/**
 * The single die that most shapes this hit, ready for the real one in a tap.
 * @param {{dice: Die[]}} props
 */
function NextDie({ dice }) {
  const die = dice.find(
    ({ name, count }) => count === 1 && !["side", "pair", "damage"].includes(name),
  );
  if (!die) return null;
  return (
    <div class="answer-die">
      <p>
        <b>{die.label}</b> <small>{source(die)}</small>
      </p>
      <DiePicker
        label={die.label}
        count={1}
        value={die.value}
        rolled={!die.given}
        onPick={(face) => store.setRoll(die, face, dice)}
      />
    </div>
  );
}

/** @param {{request: Request}} props */
function Switches({ request }) {
  const switches = activeSwitches(request.attack, menuFor(request.rules));
  if (!switches.length) return null;
  return <p class="answer-switches">{switches.map(({ text }) => text).join(" · ")}</p>;
}

/** @param {{answer: Answer, request: Request, confirmed: boolean}} props */
function Wound({ answer, request, confirmed }) {
  const type = nameOf(menuFor(request.rules).types, request.attack.type).toLowerCase();
  return (
    <>
      <div class="answer-head">
        <p class="answer-injury">
          <b data-result={confirmed ? "injury" : undefined}>{answer.injury}</b>{" "}
          <span class="eyebrow">{answer.unit}</span>
        </p>
        <div>
          <p class="answer-verdict">
            {answer.verdict}{" "}
            {answer.steps.some((step) => step.house) && <span class="tag accent">house rule</span>}
          </p>
          <p class="answer-place">
            {[`${answer.place}${answer.place && ", "}${type}`, answer.hp_line]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <Switches request={request} />
        </div>
      </div>
      <Consequences answer={answer} />
    </>
  );
}

/** @param {{answer: Answer}} props */
function Consequences({ answer }) {
  return (
    <>
      {answer.todo.length > 0 && (
        <ol class="answer-todo">
          {answer.todo.map(({ id, text, detail }, index) => (
            <li key={`${index}${id}`}>
              <b>{text}</b> <small>{detail}</small>
            </li>
          ))}
        </ol>
      )}
      {answer.effects.length > 0 && (
        <ul class="answer-effects">
          {answer.effects.map((effect) => {
            const [, name = "", rest = effect] = effect.match(/^([^:.]+:)(.*)$/) ?? [];
            return (
              <li key={effect}>
                <b>{name}</b>
                {rest}
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

/** @param {{request: Request, answer?: Answer}} props */
function Prompt({ request, answer }) {
  const { attacks } = store.state;
  const { damage } = request.attack;
  const waiting = damage !== undefined;
  return (
    <>
      <div class="answer-head">
        <p class="answer-injury is-empty" aria-hidden="true">
          <b>–</b> <span class="eyebrow">HP</span>
        </p>
        <div>
          <p class="answer-verdict">
            {waiting ? "Working it out…" : answer?.place || "Where, and how hard?"}
          </p>
          <p class="answer-place">
            {waiting
              ? `${damage} ${request.attack.type}`
              : "Tap a location, a damage type and the damage rolled."}
          </p>
          <Switches request={request} />
        </div>
      </div>
      {!waiting && attacks.length > 0 && (
        <div class="answer-attacks">
          {attacks.slice(0, 8).map(({ name, attack }) => (
            <button key={name} type="button" class="chip" onClick={() => store.takeAttack(attack)}>
              {name}
            </button>
          ))}
          {attacks.length > 8 && (
            <button type="button" class="chip" onClick={() => openSheet("damage")}>
              All attacks
            </button>
          )}
        </div>
      )}
    </>
  );
}
