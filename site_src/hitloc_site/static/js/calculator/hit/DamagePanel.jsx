import { useEffect, useRef } from "preact/hooks";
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
  const types = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  // Where the types are one sliding row, the chosen one must be in sight.
  useEffect(() => {
    const row = types.current;
    if (!row || row.scrollWidth <= row.clientWidth) return;
    row
      .querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [attack.type]);
  const switches = activeSwitches(attack, menu).length;
  return (
    <section class="damage" aria-label="Damage">
      <div class="damage-kind">
        <fieldset ref={types} class="types" aria-label="Damage type">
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
        label="Number pad for basic damage"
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
