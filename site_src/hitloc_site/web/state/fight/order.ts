/** Whose turn it is. */

import { computed, effect } from "@preact/signals";
import { current } from "../current.ts";
import type { Attack } from "../inputs.ts";
import { dismiss, warn } from "../notices.ts";
import { NO_PLACE } from "../scopes.ts";
import { store, typedBlow } from "../store.ts";
import { act, mark } from "./actions.ts";
import { combatantOf, type Fight, fight } from "./current.ts";
import { openFightDialog } from "./dialogs.ts";
import type { Combatant } from "./format.ts";
import { byLikelihood, countDue, tagsOf } from "./roster.ts";
import { asTarget, chosenId, select } from "./selection.ts";
import { applied, attacker, heldBy, preparedHere } from "./turn.ts";
import { noteTurnEnded, undoOrRedo } from "./undo.ts";

/** Undefined while the order is not being kept. */
export const whoIsUp = computed(() => combatantOf(fight.value.head.scene.clock.up));

/** A player who keeps only his own character, with any others set aside. Every turn is his. */
export const alone = computed(() => {
  const { combatants } = fight.value;
  if (!combatants.every(({ party }) => party)) return undefined;
  const inPlay = combatants.length > 1 ? combatants.filter(({ shown }) => !shown.down) : combatants;
  return inPlay.length === 1 ? inPlay[0] : undefined;
});

/** Whoever is up, or the lone player even before his first turn. */
export const whoActs = computed(() => alone.value ?? whoIsUp.value);

const isUp = ({ id }: Combatant) => id === fight.value.head.scene.clock.up;

/** Where one fighter struck, and from where, says nothing of the next. */
export const NO_AIM = {
  ...NO_PLACE,
  facing: undefined,
  flank: undefined,
  chink: undefined,
  technique: undefined,
};

/** Turn the hit screen to whoever is up: his likely target, and first any rolls that he owes. */
function beginTurn(before?: Combatant) {
  const up = whoIsUp.value;
  if (!up) return;
  applied.value = null;
  store.nextBlow();
  if (up.id !== (before ?? alone.value)?.id) store.setAttack(NO_AIM);
  const standing = (each?: Combatant) => each?.edition === up.edition && !each.shown.out;
  const { opponent, range, shots } = up.shown.engagement ?? {};
  const last = combatantOf(opponent);
  const enemies = [combatantOf(chosenId.value), ...byLikelihood(fight.value.combatants)].filter(
    (each) => each?.edition === up.edition && each.party !== up.party,
  );
  // A fallen enemy is a likelier target than himself or a friend.
  const target = standing(last) ? last : (enemies.find(standing) ?? enemies.at(0));
  if (target) select(target.id);
  // The same fighter may be up again, with nothing left of his last turn but what it prepared.
  const ended = {
    maneuver: undefined,
    aim_seconds: undefined,
    evaluate: undefined,
    feint: undefined,
    rapid_strike: undefined,
    second_step: undefined,
  };
  if (attacker.value) store.setAttack({ ...ended, ...preparedHere(attacker.value) });
  const { weapon } = store.state;
  const held = attacker.value && weapon && weapon.name === heldBy(attacker.value);
  if (held && shots && target === last) {
    store.setAttack({ range, shots: shots > 1 ? shots : undefined });
  }
  if (countDue([up])) openFightDialog("due", up.id);
}

/** Whoever is up, and those after him as far as the first who can act, and any that time changes. */
function passedOver({ combatants }: Fight) {
  const readable = combatants.filter(({ shown }) => !shown.unreadable);
  const at = readable.findIndex(isUp);
  if (at < 0) return readable;
  const waiting = [...readable.slice(at + 1), ...readable.slice(0, at)];
  const next = waiting.findIndex(({ shown }) => shown.can_act);
  const passed = waiting.filter(({ shown }, index) => next < 0 || index <= next || shown.timed);
  return [readable[at], ...passed];
}

/** The number on the screen, if it was typed while no combatant was chosen. */
let looseDamage: Attack["damage"];

/** A new turn clears the hit screen. Undo has it back, with any blow that was waiting there. */
async function passTurn(pass: () => Promise<unknown>, before?: Combatant) {
  const typed = typedBlow();
  const { weapon } = store.state;
  const victim = combatantOf(chosenId.value);
  // One that is left over from before the fight was never a blow at anyone in it.
  const leftOver = !whoIsUp.value && typed.attack.damage === looseDamage;
  const waiting =
    (typed.attack.damage !== undefined && !leftOver) ||
    typed.rolls.attack !== undefined ||
    typed.rolls.defense !== undefined;
  if (!(await pass())) return;
  beginTurn(before);
  if (!victim || !whoIsUp.value) return;
  noteTurnEnded(typed, victim.id, weapon);
  if (!waiting) return;
  warn("last-step", `The blow at ${victim.name} was not applied.`, {
    label: "Go back",
    run: () => undoOrRedo("undo"),
  });
}

export async function nextFighter() {
  await passTurn(() => act({ do: "next" }, { among: passedOver }), whoIsUp.value);
}

export async function giveTurn(id: number) {
  await passTurn(() => act({ do: "up", id }, (each) => each.id === id || isUp(each)));
}

export async function nextRound() {
  const round = () => act({ do: "turn" }, (each) => each.shown.timed || isUp(each));
  await passTurn(round, whoIsUp.value);
}

/** Move a combatant one place earlier or later in the order. */
export function move(id: number, by: -1 | 1) {
  return act(
    ({ combatants }) => {
      const ids = combatants.filter(({ shown }) => !shown.unreadable).map((each) => each.id);
      const at = ids.indexOf(id);
      return { do: "reorder", ids: ids.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, id) };
    },
    () => true,
  );
}

export const orderBySpeed = () => act({ do: "reorder" }, () => true);

/** Nobody attacks himself, and a player who is alone is always the one to attack anyone else. */
const attacking = computed(() => {
  const up = whoActs.value;
  const able = up && up.id !== chosenId.value && !up.shown.out && !up.shown.unreadable;
  return able && up.edition === store.rules.edition && !store.state.fromLink ? up : null;
});

export function watchOrder() {
  current.subscribe(({ combatant, attack: { damage } }) => {
    looseDamage = !combatant || damage === looseDamage ? damage : undefined;
  });
  computed(() => `${fight.value.head.step} ${fight.value.undo?.label}`).subscribe(() =>
    dismiss("last-step"),
  );
  effect(() => {
    const up = attacking.value;
    attacker.value = up && {
      id: up.id,
      character: asTarget(up),
      weapon: up.shown.weapon,
      prepared: up.shown.prepared,
      limits: up.shown.prepared_limits,
      tags: tagsOf(up),
      unready: up.shown.toggles.flatMap(({ id, name, on, readied }) =>
        on && readied ? [{ name, readied, ready: () => mark(up.id, id, false) }] : [],
      ),
    };
  });
}
