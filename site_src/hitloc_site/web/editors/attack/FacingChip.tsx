import { store } from "../../state/store.ts";
import type { Facing } from "../../worker/messages.gen.ts";

const FACINGS: Facing[] = ["front", "back", "side"];
const FROM = { front: "the front", back: "behind", side: "the side" };

/** Where the attack comes from. Each tap goes on to the next. */
export function FacingChip({ facing = FACINGS[0] }: { facing?: Facing }) {
  return (
    <button
      type="button"
      class={facing === FACINGS[0] ? "chip facing" : "chip facing is-changed"}
      aria-label={`From ${FROM[facing]}: change`}
      onClick={() =>
        store.setAttack({ facing: FACINGS[FACINGS.indexOf(facing) + 1], flank: undefined })
      }
    >
      <span>From</span> <span>{FROM[facing]}</span>
    </button>
  );
}
