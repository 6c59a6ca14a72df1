/** What a burst and an area attack share: the weapon, the number pad and the preview. */

import { useAnswer } from "../../calculator/core.js";
import { activeSwitches } from "../../calculator/hit/switches.js";
import { MENUS, menuFor } from "../../calculator/menus.js";
import { openSheet } from "../../calculator/sheets.js";
import { store } from "../../calculator/store.js";
import { Icon } from "../../ui/Icon.jsx";
import { patched } from "../../ui/records.js";

/** @import {Answer, Attack, Rules} from "../../calculator/types.js" */
/** @import {Combatant} from "../types.js" */

const OF_ONE_BLOW = ["damage", "location", "side", "pair", "missed_by", "skill", "technique"];

/**
 * The hit screen's attack, without what each hit has of its own.
 * @param {Attack} attack
 * @param {string[]} [also]
 */
export function weaponOf(attack, also = []) {
  return patched(
    attack,
    Object.fromEntries([...OF_ONE_BLOW, ...also].map((key) => [key, undefined])),
  );
}

/**
 * A typed number with one more digit, or one fewer.
 * @param {number | undefined} number
 * @param {number} [digit]
 */
export function retyped(number, digit) {
  if (digit === undefined) return Math.trunc((number ?? 0) / 10) || undefined;
  const longer = (number ?? 0) * 10 + digit;
  return longer > MENUS.limits.damage ? number : longer;
}

/**
 * What these hits would do, without landing them.
 * @param {Rules} rules
 * @param {Combatant[]} combatants
 * @param {unknown[]} hits
 * @returns {{rows: Answer[], after: Combatant[], summary: string, error?: string, ready: boolean}}
 */
export function usePreview(rules, combatants, hits) {
  const payload = hits.length ? { rules, combatants, action: { do: "hits", hits } } : null;
  const { value, pending } = useAnswer("fight", payload);
  const faulty = /^action\.hits\.(\d+)/.exec(value?.error?.field ?? "")?.[1];
  return {
    rows: value?.rows ?? [],
    after: value?.combatants ?? [],
    summary: value?.summary ?? "",
    error: value?.error && `${faulty ? `Hit ${Number(faulty) + 1}: ` : ""}${value.error.message}`,
    ready: Boolean(value?.rows) && !pending,
  };
}

/** @param {{rules: Rules, weapon: Attack}} props */
export function Weapon({ rules, weapon }) {
  const menu = menuFor(rules);
  const switches = activeSwitches(weapon, menu).map(({ text }) => text);
  return (
    <>
      <div class="volley-weapon">
        <fieldset class="volley-chips" aria-label="Damage type" ref={showChosen}>
          {menu.types.map(({ id, name, short = id }) => (
            <button
              key={id}
              type="button"
              class="chip"
              title={name}
              aria-pressed={id === weapon.type}
              onClick={() => store.setAttack({ type: id })}
            >
              {short}
            </button>
          ))}
        </fieldset>
        <button
          type="button"
          class={switches.length ? "chip is-changed" : "chip"}
          aria-haspopup="dialog"
          onClick={() => openSheet("attack")}
        >
          <Icon name="sliders" /> More
        </button>
      </div>
      {switches.length > 0 && <p class="field-note">{switches.join(" · ")}</p>}
    </>
  );
}

/**
 * Scroll a row of chips to the one that is chosen, once its sheet has opened.
 * @param {HTMLElement | null} row
 */
function showChosen(row) {
  requestAnimationFrame(() => {
    row
      ?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  });
}
