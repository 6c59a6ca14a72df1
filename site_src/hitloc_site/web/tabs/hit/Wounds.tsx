/** An answer with several wounds. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { hitKey, untypedHits } from "../../state/blow/hits.ts";
import type { Attack } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Answer, Result, WordedWound } from "../../worker/messages.gen.ts";
import { chooseWound } from "./burst.ts";

/** Along its row only, so that the injury above stays in sight. */
function reveal(chip?: Element | null) {
  const row = chip?.parentElement;
  if (!chip || !row) return;
  const [own, room] = [chip.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollLeft += Math.max(0, own.right - room.right) + Math.min(0, own.left - room.left);
}

/** Keep the totals typed so far, and let the core roll the weapon's dice for the others. */
function rollTheRest(dice: string) {
  const { damage, totals } = store.state.attack;
  const first = typeof damage === "number" && { [hitKey(1)]: damage };
  store.setAttack({ damage: dice, totals: { ...totals, ...first } });
  store.chooseWound(hitKey(1));
}

/** The key in `totals` of what the target of a slam deals back. */
const DEALT_BACK = "back";

type Props = { attack: Attack; wounds: WordedWound[]; slam?: Result["slam"] };

/** A chip for each wound, and each hit still to be typed. A tap gives it the pad. */
export function WoundRow({ attack, wounds, slam }: Props) {
  const { wound: chosen, weapon } = store.state;
  const untyped = untypedHits(attack);
  const later = Array.from({ length: attack.hits ?? 1 }, (_, index) => index + 1).filter(
    (number) => untyped.length > 0 && number >= untyped[0],
  );
  const onPad = chosen ?? (typeof attack.damage === "string" ? "" : hitKey(1));
  const dice = weapon?.attack.damage;
  const row = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    reveal(row.current?.querySelector("[aria-pressed=true]"));
  }, [onPad, wounds.length]);
  if (wounds.length + later.length < 2 && !slam) return null;

  const slot = (key: string) => ({
    "data-wound": key,
    "aria-pressed": key === onPad,
    onClick() {
      chooseWound(key);
      store.carryOn();
    },
  });
  return (
    <fieldset ref={row} class="answer-row is-even answer-wounds" aria-label="Each wound">
      {wounds.map(({ key, label, place, basic, injury, unit, given }) => (
        <button key={key} type="button" class={given ? "chip" : "chip is-rolled"} {...slot(key)}>
          <small>{key.startsWith("hit") || key.startsWith("fragment") ? place : label}</small>{" "}
          <span>
            {basic} → <b>{injury}</b> {unit}
          </span>
          {!given && <span class="visually-hidden">, rolled for you</span>}
        </button>
      ))}
      {slam && (
        <button
          type="button"
          class={attack.totals?.[DEALT_BACK] === undefined ? "chip is-rolled" : "chip"}
          {...slot(DEALT_BACK)}
        >
          <small>Dealt back</small> <span>{slam.damage}</span>
        </button>
      )}
      {later.map((number) => (
        <button key={hitKey(number)} type="button" class="chip" {...slot(hitKey(number))}>
          <small>Hit {number}</small> <span>{attack.totals?.[hitKey(number)] ?? "?"}</span>
        </button>
      ))}
      {later.length > 0 && attack.damage !== undefined && typeof dice === "string" && (
        <button type="button" class="chip" onClick={() => rollTheRest(dice)}>
          <Icon name="die" /> Roll the rest
        </button>
      )}
    </fieldset>
  );
}

/** A lone wound's own sum starts from the number that was rolled. */
export const sumOf = ({ wounds, sum }: Answer) => (wounds.length === 1 ? wounds[0].sum : sum);

/** Each wound with its own sum. */
export function WoundList({ wounds }: { wounds: WordedWound[] }) {
  return (
    <ol class="answer-effects">
      {wounds.map(({ key, label, place, verdict, sum }) => (
        <li key={key}>
          <b>
            {label}, {place.toLowerCase()}:
          </b>{" "}
          {sum}. {verdict}.
        </li>
      ))}
    </ol>
  );
}
