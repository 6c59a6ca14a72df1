/** What the answer says, with a wound and without one. */

import { faultOf } from "../../editors/attack/weapons.ts";
import { traitOf } from "../../editors/target/describe.ts";
import { hitNumber } from "../../state/blow/hits.ts";
import type { Attack, Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { onOneLine } from "../../ui/format.ts";
import type { Answer, DamageToRoll, HitReply } from "../../worker/messages.gen.ts";

type WoundProps = { answer: Answer; confirmed: boolean };

export function WoundHead({ answer, confirmed }: WoundProps) {
  const place = [answer.place, answer.type].filter(Boolean).join(", ");
  return (
    <div class="answer-head">
      <p class="answer-injury">
        <b data-result={confirmed ? "injury" : undefined}>{answer.injury}</b>{" "}
        <span class="eyebrow">{answer.unit} lost</span>
      </p>
      <div>
        <p class="answer-verdict">
          {answer.verdict}{" "}
          {answer.steps.some((step) => step.house) && <span class="tag accent">house rule</span>}
        </p>
        <p class="answer-place">{[place, onOneLine(answer.hp_line)].filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}

/** A total that the weapon's dice cannot give is most likely a slip, or several rolls added up. */
export function BeyondDice({ attack, roll }: { attack: Attack; roll: DamageToRoll }) {
  const later = Object.entries(attack.totals ?? {}).filter(([key]) => hitNumber(key));
  const totals = [attack.damage, ...later.map(([, total]) => total)];
  const total = totals.find((each) => typeof each === "number" && each > roll.most);
  if (total === undefined) return null;
  return (
    <p class="answer-warning">
      {total} is more than {roll.dice} can roll.
    </p>
  );
}

/** A weapon whose line could not be read has no type, so the blow has whichever is lit. */
export function FaultyWeapon({ type }: { type: string }) {
  const { weapon } = store.state;
  const fault = weapon && faultOf(weapon.attack);
  if (!fault) return null;
  return (
    <p class="answer-warning">
      {weapon.name}: {fault}. Counted as {type}.
    </p>
  );
}

export function Todo({ answer }: { answer: Answer }) {
  if (!answer.todo.length) return null;
  return (
    <ol class="answer-todo">
      {answer.todo.map(({ id, text, margin, detail }, index) => (
        <li key={`${index}${id}`}>
          <b>{text}</b> {margin && <span class="muted">{margin}</span>} <small>{detail}</small>
        </li>
      ))}
    </ol>
  );
}

export function Effects({ answer }: { answer: Answer }) {
  if (!answer.effects.length) return null;
  return (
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
  );
}

/** The place and its armour, until there is a number. */
export function Prompt({ request, hit }: { request: Request; hit: HitReply | null }) {
  const answer = hit?.answer;
  const dice = hit?.result.damage_dice;
  const { damage, type } = request.attack;
  const waiting = damage !== undefined;
  const where = answer?.place ? `${answer.place}, ${answer.type}` : "Where, and how hard?";
  return (
    <div class="answer-head">
      <p class="answer-injury is-empty" aria-hidden="true">
        <b>–</b> <span class="eyebrow">HP lost</span>
      </p>
      <div>
        <p class="answer-verdict">{waiting ? "Working it out…" : dice ? `Roll ${dice}` : where}</p>
        <p class="answer-place">
          {waiting
            ? `${damage} ${type}`
            : [dice && where, answer?.outlook].filter(Boolean).join(" · ")}
        </p>
      </div>
    </div>
  );
}

/** A trait that the answer cannot count until it knows which kind is meant. */
export function TraitQuestion({ asks }: { asks: NonNullable<Answer["asks"]> }) {
  function answer(kind: string) {
    const { target } = store;
    const traits = target.traits?.map((each) => (traitOf(each).id === asks.trait ? kind : each));
    store.setTarget({ ...target, traits });
  }
  return (
    <fieldset class="answer-row" aria-label={asks.text}>
      <p class="answer-place">{asks.text}</p>
      {asks.kinds.map(({ id, name }) => (
        <button key={id} type="button" class="chip" onClick={() => answer(id)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
