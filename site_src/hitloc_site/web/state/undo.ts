/** No tap destroys work: whatever replaces or deletes something goes through `undoable`. */

import { differences } from "../ui/records.ts";
import { offerUndo } from "../ui/Undo.tsx";
import { current, type State, targetOf, update } from "./current.ts";
import type { Target } from "./inputs.ts";
import { reverted } from "./layers.ts";
import { rememberSettings } from "./settings.ts";

/** What a target goes back to, given what it now is and what it was before and after the change. */
type Revert = (now: Target, before: Target, after: Target) => Target;

/** One character was swapped for another, so later edits were the other's. */
const whole: Revert = (_, before) => before;

/** Put back those inputs that a change replaced, and no others. */
function restore(before: State, after: State, revert: Revert) {
  if (before.rules !== after.rules) update({ rules: before.rules }, "rules");
  if (before.target !== after.target) {
    update({ target: revert(current.peek().target, before.target, after.target) }, "target");
  }
  if (before.attack !== after.attack) {
    update({ attack: before.attack, weapon: before.weapon, rolls: before.rolls }, "attack");
  }
  if (before.savedAttacks !== after.savedAttacks) {
    update({ savedAttacks: before.savedAttacks });
    rememberSettings({ attacks: before.savedAttacks });
  }
  const { combatant } = current.peek();
  if (combatant && [before, after].every((each) => each.combatant?.id === combatant.id)) {
    combatant.edit(revert(combatant.target, targetOf(before), targetOf(after)));
  }
}

/** Whether the target has been edited since, in something that taking the change back would replace. */
function editedSince(before: State, after: State, revert: Revert) {
  const [old, made, now] = [before, after, current.peek()].map(targetOf);
  if (old === made) return false;
  const replaced = differences(now, revert(now, old, made));
  return differences(made, now).some((field) => replaced.includes(field));
}

function offerBack(label: string, change: () => void, revert: Revert) {
  const before = current.peek();
  change();
  const after = current.peek();
  const back = () => restore(before, after, revert);
  function undo() {
    if (editedSince(before, after, revert))
      swapTarget("That Undo replaced your later changes.", back);
    else back();
  }
  offerUndo({ label, undo, owner: current });
}

/** As `undoable`, for a change that puts another character in the target's place. */
export const swapTarget = (label: string, change: () => void) => offerBack(label, change, whole);

/**
 * Make a change, and show `label` with an Undo. A change to the store needs nothing more; for any
 * other, `undo` says how to take it back. An `owner` can withdraw its steps when it goes.
 */
export function undoable(label: string, change: () => void, undo?: () => unknown, owner?: object) {
  if (!undo) return offerBack(label, change, reverted);
  change();
  offerUndo({ label, undo, owner });
}
