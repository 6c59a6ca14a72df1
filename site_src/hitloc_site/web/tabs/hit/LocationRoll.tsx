import { hitNumber, untypedHits } from "../../state/blow/hits.ts";
import type { Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { DiePicker } from "../../ui/DiePicker.tsx";
import type { WordedDie } from "../../worker/messages.gen.ts";

/** The totals of the random table. In a burst they are for the hit that has the pad. */
export function LocationRoll({ dice, blow }: { dice: WordedDie[]; blow: Request }) {
  const [{ name, count }] = dice;
  const isBurst = (blow.attack.hits ?? 1) > 1;
  // The dice are used in order, so no hit can have its own before those ahead of it are known.
  const number = Math.min(hitNumber(store.state.wound) || 1, ...untypedHits(blow.attack));
  const index = number - 1;
  const given = [blow.rolls[name] ?? []].flat().at(index);

  function place(total: number) {
    store.setRoll({ name, index }, total, dice);
    store.carryOn();
  }
  return (
    <DiePicker
      label="Location roll"
      caption={`${isBurst ? `Hit ${number} lands` : "Hit location"}: roll ${count}d`}
      count={count}
      value={given ?? dice.at(index)?.value}
      rolled={given === undefined}
      onPick={isBurst ? place : store.rollLocation}
    />
  );
}
