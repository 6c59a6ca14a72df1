import { useMemo } from "preact/hooks";
import { DamageKind } from "../../editors/attack/DamageKind.tsx";
import { chooseType } from "../../editors/attack/weapons.ts";
import { openDialog } from "../../state/dialogs.ts";
import { store } from "../../state/store.ts";
import { capitalised } from "../../ui/format.ts";
import { NumberPad } from "../../ui/NumberPad.tsx";
import { eraseDigit, totalOnPad, typeDigit } from "./burst.ts";
import { paused } from "./pause.ts";
import type { Outcome } from "./useHit.ts";

/** How hard the blow is: its type and its basic damage. */
export function DamagePanel({ outcome: { blow, toRoll, hit } }: { outcome: Outcome }) {
  const { rules, attack, typing, wound } = store.state;
  const total = totalOnPad();
  const { hits = 1 } = blow.attack;
  const dice = wound
    ? (hit?.answer.wounds.find(({ key }) => key === wound)?.dice ?? hit?.result.dice_back)
    : hit?.result.damage_dice;
  const name = wound
    ? capitalised(wound.replace(/-(\d+)$/, " $1").replace(/(?<!^hit) 1$/, ""))
    : "Damage";
  const types = useMemo(
    () => <DamageKind rules={rules} attack={attack} onType={chooseType} />,
    [rules, attack.type, attack.weapon_kind],
  );
  return (
    <section class="damage" aria-label="Damage">
      {types}
      <NumberPad
        label="Number pad for basic damage"
        onDigit={(digit) => typeDigit(digit, hits, toRoll?.damage?.most)}
        onErase={eraseDigit}
        onClear={store.clear}
      >
        <button
          type="button"
          class={typing && !paused.value ? "readout" : "readout is-fresh"}
          aria-haspopup="dialog"
          onClick={() => openDialog("damage")}
        >
          <span class="eyebrow">
            {!wound && hits > 1 && typeof total !== "string" ? "Hit 1" : name}
          </span>{" "}
          {total === undefined ? (
            <small>{dice ?? toRoll?.damage?.dice ?? "tap for dice"}</small>
          ) : (
            <b data-input="damage">{total}</b>
          )}
        </button>
      </NumberPad>
    </section>
  );
}
