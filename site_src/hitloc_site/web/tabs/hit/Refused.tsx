import { chooseType } from "../../editors/attack/weapons.ts";
import type { Offer } from "../../state/notices.ts";
import { store } from "../../state/store.ts";
import { waysOut } from "../../state/waysOut.ts";
import { refusalText } from "../../ui/refusal.ts";
import { fieldOf, menuFor } from "../../worker/menus.ts";
import type { AimEntry, Refusal } from "../../worker/messages.gen.ts";

/** The ways to reach a place that this attack cannot: a setting less, or another damage type. */
function waysThere({ reached_by = [], without }: AimEntry): Offer[] {
  const field = without && fieldOf("attack", without);
  const types = menuFor(store.rules).types.filter(({ id }) => reached_by.includes(id));
  const leaveOut = field && {
    label: without === "facing" ? "From the front" : `Leave out ${field.label.toLowerCase()}`,
    run: () => store.setAttack({ [field.name]: undefined }),
  };
  return [
    ...(leaveOut ? [leaveOut] : []),
    ...types.map(({ id, short }) => ({ label: short, run: () => chooseType(id) })),
  ];
}

/** Why the core gave no answer, and a way on. `aim` is the place that is aimed at. */
export function Refused({ refusal, aim }: { refusal: Refusal; aim?: AimEntry }) {
  // If the present type is said to reach it, `aim` is out of date and something else is wrong.
  const isBarred = aim && !aim.allowed && !aim.reached_by?.includes(store.state.attack.type ?? "");
  const there = isBarred ? waysThere(aim) : [];
  return (
    <div class="trouble" data-result="error">
      <p>{refusalText(refusal)}</p>
      {(there.length ? there : waysOut(refusal)).map(({ label, run }) => (
        <button key={label} type="button" class="button" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}
