/** No tap destroys work: whatever replaces or deletes something goes through `undoable`. */

import { differences } from "../ui/records.ts";
import { offerUndo } from "../ui/Undo.tsx";
import { current, type State, targetOf, update } from "./current.ts";
import { replacedBy, reverted } from "./layers.ts";
import { rememberSettings } from "./settings.ts";

/** Put back those inputs that a change replaced, and no others. */
function restore(before: State, after: State) {
  if (before.rules !== after.rules) update({ rules: before.rules }, "rules");
  if (before.target !== after.target) {
    update({ target: reverted(current.peek().target, before.target, after.target) }, "target");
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
    combatant.edit(reverted(combatant.target, targetOf(before), targetOf(after)));
  }
}

/** Whether the target has been edited since, in something that taking the change back would replace. */
function editedSince(before: State, after: State) {
  const [old, made, now] = [before, after, current.peek()].map(targetOf);
  const since = differences(made, now);
  return replacedBy(old, made).some((field) => since.includes(field));
}

function takeBack(before: State, after: State) {
  if (!editedSince(before, after)) return restore(before, after);
  undoable("That Undo replaced your later changes.", () => restore(before, after));
}

/**
 * Make a change, and show `label` with an Undo. A change to the store needs nothing more; for any
 * other, `undo` says how to take it back. An `owner` can withdraw its steps when it goes.
 */
export function undoable(label: string, change: () => void, undo?: () => unknown, owner?: object) {
  const before = current.peek();
  change();
  const after = current.peek();
  offerUndo(
    undo ? { label, undo, owner } : { label, undo: () => takeBack(before, after), owner: current },
  );
}
