/** Choosing whom to hit. A lone player's screen has two sides, and each waits as he left it. */

import { isImpact } from "../displaced.ts";
import type { TypedBlow } from "../inputs.ts";
import { onlyScopes } from "../scopes.ts";
import { type Attack, type SavedAttack, store, typedBlow } from "../store.ts";
import { unfinished } from "../unfinished.ts";
import { act } from "./actions.ts";
import { closeFightDialogs } from "./dialogs.ts";
import { isHandedBack } from "./handedBack.ts";
import { alone, NO_AIM } from "./order.ts";
import { chosenId, select } from "./selection.ts";
import { attacker } from "./turn.ts";

interface Aim {
  attack: Attack;
  foe: string;
  weapon?: SavedAttack;
  /** The name of the one that the fight has in his hand. */
  held?: string | null;
}

/** His aim, while the screen shows the blows that he takes. */
const lastAim = unfinished<Aim | null>("aim", null);

/** The last blow that he took, or has yet to apply, while his own weapon has the screen. */
const lastTaken = unfinished<{ id: number; blow: TypedBlow } | null>("blow taken", null);

function turnTo(id: number | null) {
  store.nextBlow();
  store.setAttack(NO_AIM);
  select(id);
}

function turnToHimself(id: number) {
  const { attack, rolls, target, weapon } = store.state;
  const up = attacker.peek();
  const struck = rolls.attack !== undefined || attack.damage !== undefined;
  if (up && struck) act({ do: "declare", attacked: true }, [up.id]);
  const aim = { ...onlyScopes(attack, "aim"), shots: attack.shots };
  lastAim.value = { attack: aim, foe: JSON.stringify(target), weapon, held: up?.weapon };
  turnTo(id);
  const taken = lastTaken.peek();
  lastTaken.value = null;
  if (taken?.id !== id) return;
  const { blow } = taken;
  if (blow.attack.damage !== undefined || isImpact(blow.attack)) store.resume(blow);
  else store.setAttack({ type: blow.attack.type });
}

function turnToFoe(id: number) {
  lastTaken.value = { id, blow: typedBlow() };
  turnTo(null);
  const aim = lastAim.peek();
  lastAim.value = null;
  // A kick leaves his sword in his hand, which is what the screen has just taken up.
  const kick = aim?.weapon && aim.held === attacker.peek()?.weapon && aim.weapon;
  if (kick && kick.name !== store.state.weapon?.name) store.takeWeapon(kick);
  const { target, weapon } = store.state;
  if (aim?.foe === JSON.stringify(target) && aim.weapon?.name === weapon?.name) {
    store.setAttack(aim.attack);
  }
}

/** Aim at this combatant, or with no id at someone outside the fight. */
export function choose(id: number | null) {
  const [player, chosen] = [alone.peek()?.id, chosenId.peek()];
  if (id === player && chosen === undefined) turnToHimself(id);
  else if (id === null && player !== undefined && chosen === player) turnToFoe(player);
  else if (id !== (chosen ?? null)) select(id);
}

/** Go to the hit screen aimed at this combatant, for a new blow or one that Undo handed back. */
export function startHitOn(id: number) {
  closeFightDialogs();
  const turns = id === alone.peek()?.id && chosenId.peek() === undefined;
  if (!(turns || isHandedBack())) store.nextBlow();
  choose(id);
  store.show("hit");
}
