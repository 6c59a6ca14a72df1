import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon.jsx";
import { menuFor } from "../menus.js";
import { openSheet } from "../sheets.js";
import { store } from "../store.js";
import { activeSwitches } from "./switches.js";

/**
 * The damage types, and the way to the rest of the attack's settings.
 * @param {{rules: import("../types.js").Rules, attack: import("../types.js").Attack}} props
 */
export function DamageKind({ rules, attack }) {
  const menu = menuFor(rules);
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
  );
}
