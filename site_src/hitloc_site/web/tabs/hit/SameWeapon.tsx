/** Asks whether something that was set under the last number goes with this one. */

import { activeSwitches } from "../../editors/attack/switches.ts";
import { store } from "../../state/store.ts";
import { menuFor } from "../../worker/menus.ts";
import { turnOff } from "./OnChips.tsx";

/** The switches that the answer waits on. */
export function inDoubt() {
  const { rules, attack, unsure } = store.state;
  if (!unsure?.asking || attack.damage === undefined) return [];
  const on = activeSwitches(attack, menuFor(rules));
  return on.filter(({ field }) => field !== "skill" && unsure.fields.includes(field));
}

export function SameWeapon() {
  const switches = inDoubt();
  function decline() {
    for (const { field } of switches) turnOff(field);
    store.settle();
  }
  return (
    <section class="answer" aria-label="Answer">
      <div class="answer-body" role="status" aria-label="Result">
        <div class="trouble">
          <p>
            Does this hit have <b>{switches.map(({ text }) => text.toLowerCase()).join(", ")}?</b>
          </p>
          <button type="button" class="button" onClick={store.settle}>
            Yes, keep it
          </button>
          <button type="button" class="button" onClick={decline}>
            No, turn it off
          </button>
        </div>
      </div>
    </section>
  );
}
