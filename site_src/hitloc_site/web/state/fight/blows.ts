/** Blows from the hit screen, landed on combatants or turned aside. */

import { batch, signal } from "@preact/signals";
import type { DefenseType, FightHit, HitReply } from "../../worker/messages.gen.ts";
import type { TypedBlow } from "../inputs.ts";
import { type Request, store, typedBlow } from "../store.ts";
import { act, newSeed } from "./actions.ts";
import { takeStep } from "./changes.ts";
import { combatantOf, fight } from "./current.ts";
import { refuse } from "./dialogs.ts";
import { alone } from "./order.ts";
import { applied, attacker } from "./turn.ts";
import { noteApplied } from "./undo.ts";

/** How the last attack failed, until the next blow starts. */
export const failed = signal<"miss" | "defended" | null>(null);

/** The screen as the last blow left it. Any change to it starts the next. */
let left = "";

let latest: { landed: FightHit; typed: TypedBlow; revision: string } | null = null;

/** The victim as the blow on show left him. Its answer is true only while he is still so. */
let afterwards: { id: number; state: string; owed: string[] } | null = null;

function stateOf(id: number) {
  const shown = combatantOf(id)?.shown;
  const { seconds } = fight.value.head.scene.clock;
  return [shown?.hp, shown?.earlier.shock, shown?.out, shown?.dead, seconds].join();
}

const rollsOwed = (id: number) => combatantOf(id)?.shown.due.map(({ text }) => text) ?? [];

const noteVictim = (id: number) => {
  afterwards = { id, state: stateOf(id), owed: rollsOwed(id) };
};

/** The blow's rolls, less those settled since. One line may stand for several: "…, twice". */
function stillToRoll({ answer }: HitReply, before: string[], now: string[]) {
  return answer.todo.flatMap((line) => {
    const text = before.find((each) => line.text.startsWith(each));
    if (!text || line.when === "turn") return line;
    const left = now.filter((each) => each === text).length;
    if (!left) return [];
    return left === 1 ? { ...line, text } : line;
  });
}

function blowOnScreen() {
  const { seed, attack, rolls, combatant } = store.state;
  return JSON.stringify([seed, attack.damage, rolls.attack, combatant?.id]);
}

function clearScreen() {
  store.nextBlow();
  // The fight has it prepared only while the second of its blows is owed, and that was this one.
  if (attacker.value?.prepared.rapid_strike) store.setAttack({ rapid_strike: undefined });
  // An aim is spent on its shot.
  if (attacker.value) store.setAttack({ aim_seconds: undefined });
  left = blowOnScreen();
}

/** Land these hits as one step. A lone player never ends his turn, so a hit finds it over. */
export function land(hits: FightHit[]) {
  return act(
    { do: "hits", hits, between_turns: Boolean(alone.value) },
    hits.flatMap(({ id, by }) => (by ? [id, by] : [id])),
  );
}

/** Who strikes whom, with what. Null if no combatant is chosen. */
function blowOf({ attack }: Request): FightHit | null {
  const { combatant, weapon, defence, rolls } = store.state;
  if (!combatant) return null;
  // A defence that was rolled and failed leaves no die in the request for the wound.
  const tried = rolls.defense !== undefined && attack.hits && !attack.critical;
  const defense = tried ? defence.defense_type : undefined;
  const blow = { id: combatant.id, attack, defender: defence, defense };
  const by = attacker.value?.id;
  if (!by || attack.fall || attack.collision) return blow;
  return { ...blow, by, weapon: weapon?.name };
}

/**
 * Land the blow on the chosen combatant. The screen is cleared at once, so that whatever is typed
 * meanwhile belongs to the next blow.
 */
export async function apply(request: Request, hit: HitReply) {
  const blow = blowOf(request);
  if (!blow) return;
  const typed = typedBlow();
  const shown = { request, hit, victim: blow.id, saved: false };
  batch(() => {
    clearScreen();
    applied.value = shown;
  });
  const landed = { ...blow, rolls: hit.result.rolls, seed: request.seed };
  if (await land([landed])) {
    noteApplied(typed, blow.id);
    latest = { landed, typed, revision: fight.value.head.revision };
    noteVictim(blow.id);
    if (applied.value === shown) applied.value = { ...shown, saved: true };
  } else if (left === blowOnScreen()) {
    store.resume(typed);
  }
}

/** The blow just applied goes on into this combatant. Both wounds become one step. */
export async function passThrough(id: number) {
  if (latest?.revision !== fight.value.head.revision) {
    refuse("Something else has happened since that shot. Land what is left as a hit of its own.");
    return false;
  }
  const { landed, typed } = latest;
  afterwards = null;
  await takeStep("undo");
  const done = await land([landed, { id, behind: true, seed: newSeed() }]);
  if (done) noteApplied(typed, landed.id);
  else await takeStep("redo");
  noteVictim(landed.id);
  return Boolean(done);
}

/** The attack missed, or this defence stopped it. */
export async function fail(request: Request, defense?: DefenseType) {
  const blow = blowOf(request);
  if (!blow) return;
  const outcome = defense ? "defended" : "miss";
  const typed = typedBlow();
  clearScreen();
  applied.value = null;
  if (!(await land([{ ...blow, outcome, defense, rolls: request.rolls, seed: request.seed }])))
    return;
  noteApplied(typed, blow.id);
  if (left === blowOnScreen()) failed.value = outcome;
}

export function watchBlows() {
  fight.subscribe(() => {
    const blow = applied.peek();
    if (!afterwards || !blow?.saved) return;
    const { id, state, owed } = afterwards;
    const todo = stillToRoll(blow.hit, owed, rollsOwed(id));
    applied.value = stateOf(id) === state ? { ...blow, todo } : null;
  });
  store.subscribe(() => {
    if (left === blowOnScreen()) return;
    applied.value = null;
    failed.value = null;
  });
}
