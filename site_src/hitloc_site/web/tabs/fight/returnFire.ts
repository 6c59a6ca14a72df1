/** Whoever shoots back starts at the range from which he was shot at. */

import { computed } from "@preact/signals";
import { isRanged } from "../../editors/attack/weapons.ts";
import { combatantOf } from "../../state/fight/current.ts";
import { attacker } from "../../state/fight/turn.ts";
import { store } from "../../state/store.ts";
import { menuFor } from "../../worker/menus.ts";

function takeRange() {
  const { rules, attack, weapon, combatant } = store.state;
  const { opponent, range } = combatantOf(combatant?.id)?.shown.engagement ?? {};
  const shoots = weapon && isRanged(weapon.attack, menuFor(rules));
  const isUnset = attack.range === undefined && attack.damage === undefined;
  if (shoots && isUnset && range && opponent === attacker.value?.id) store.setAttack({ range });
}

export function watchReturnFire() {
  const duel = computed(() => {
    const { combatant, weapon } = store.state;
    return `${attacker.value?.id} ${combatant?.id} ${weapon?.name}`;
  });
  // A new turn first clears the last one's range, and brings back his own if he has one.
  duel.subscribe(() => queueMicrotask(takeRange));
}
