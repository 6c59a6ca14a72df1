import { Icon } from "../../ui/Icon.jsx";
import { NumberPad } from "../../ui/NumberPad.jsx";
import { menuFor } from "../menus.js";
import { openSheet } from "../sheets.js";
import { store } from "../store.js";
import { activeSwitches } from "./switches.js";

/**
 * How hard the blow is: its type and its basic damage.
 * @param {{state: import("../store.js").State}} props
 */
export function DamagePanel({ state }) {
  const { attack, fresh } = state;
  const menu = menuFor(state.rules);
  const switches = activeSwitches(attack, menu).length;
  return (
    <section class="damage" aria-label="Damage">
      <div class="damage-kind">
        <fieldset
          class="types"
          aria-label="Damage type"
          data-few={menu.types.length <= 6 || undefined}
        >
          {menu.types.map(({ id, name, short = id }) => (
            <button
              key={id}
              type="button"
              class="chip"
              data-type={id}
              title={name}
              aria-pressed={id === attack.type}
              onClick={() => store.setAttack({ type: id })}
            >
              {short}
            </button>
          ))}
        </fieldset>
        <button
          type="button"
          class={switches ? "chip more is-changed" : "chip more"}
          aria-haspopup="dialog"
          onClick={() => openSheet("attack")}
        >
          <Icon name="sliders" /> More {switches > 0 && <small>{switches} on</small>}
        </button>
      </div>
      <NumberPad
        label="Basic damage"
        onDigit={store.typeDigit}
        onErase={store.eraseDigit}
        onClear={store.nextHit}
      >
        <button
          type="button"
          class={fresh ? "readout is-fresh" : "readout"}
          aria-haspopup="dialog"
          onClick={() => openSheet("damage")}
        >
          <span class="eyebrow">Damage</span>{" "}
          {attack.damage === undefined ? (
            <small>or type dice</small>
          ) : (
            <b data-input="damage">{attack.damage}</b>
          )}
        </button>
      </NumberPad>
    </section>
  );
}
