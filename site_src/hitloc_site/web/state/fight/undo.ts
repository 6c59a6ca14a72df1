/** Undoing a hit, or the end of a turn, hands back the hit screen as it then was. */

import type { TypedBlow } from "../inputs.ts";
import { warn } from "../notices.ts";
import { type SavedAttack, store } from "../store.ts";
import { remove } from "./actions.ts";
import { type Direction, takeStep } from "./changes.ts";
import { fight } from "./current.ts";
import type { Combatant } from "./format.ts";
import { handBack } from "./handedBack.ts";
import { select } from "./selection.ts";
import { applied } from "./turn.ts";

interface Screen {
  step: number;
  label?: string;
  request: TypedBlow;
  victim: number;
  weapon?: SavedAttack;
}

const TURNS_KEPT = 50;

let landed: Screen | null = null;
/** The newest first. */
let turns: Screen[] = [];

const newestStep = () => ({ step: fight.value.head.step, label: fight.value.undo?.label });

/** Note the hit that the newest step landed. Choosing another victim after Undo moves it to him. */
export function noteApplied(request: TypedBlow, victim: number) {
  landed = { ...newestStep(), request, victim };
}

/** Note what was set up in the turn that the newest step ended. */
export function noteTurnEnded(request: TypedBlow, victim: number, weapon?: SavedAttack) {
  const ended = { ...newestStep(), request, victim, weapon };
  turns = [ended, ...turns.filter(({ step }) => step < ended.step)].slice(0, TURNS_KEPT);
}

const screenAt = (step: number, label?: string) =>
  [landed, ...turns].find((each) => each?.step === step && each.label === label);

export async function undoOrRedo(direction: Direction) {
  const { step: from, scene } = fight.value.head;
  await takeStep(direction);
  const { head, undo, redo } = fight.value;
  // One fighter's dice are never another's.
  if (head.scene.clock.up !== scene.clock.up) store.nextBlow();
  if (head.step === from) return;
  if (direction === "redo") {
    if (screenAt(head.step, undo?.label)) store.nextBlow();
    return;
  }
  const screen = screenAt(from, redo?.label);
  if (!screen) {
    // The Fight tab has the log and its own Redo. Elsewhere nothing might show what went.
    const action = { label: "Redo", run: () => undoOrRedo("redo") };
    if (store.view !== "fight" && redo) warn("last-step", `Undone: ${redo.label}`, action);
    return;
  }
  applied.value = null;
  if (screen.request.rules.edition !== store.rules.edition) return;
  select(screen.victim);
  if (screen.weapon) store.takeWeapon(screen.weapon);
  handBack(screen.request);
}

/** The hit screen's own Undo goes with the last combatant, so a notice takes its place. */
export async function removeOnNotice({ id, name }: Combatant) {
  await remove(id);
  if (fight.value.combatants.length) return;
  const action = { label: "Undo", run: () => undoOrRedo("undo") };
  warn("last-step", `${name} was removed, wounds and all.`, action);
}
