/** The user's changes to entries. Whatever one replaces or removes can be undone. */

import { computed } from "@preact/signals";
import { withdrawUndo } from "../../ui/Undo.tsx";
import type { Corrections } from "../../worker/messages.gen.ts";
import { warn } from "../notices.ts";
import { store } from "../store.ts";
import { undoable } from "../undo.ts";
import { change, merged, readAgain, withReading, withTarget } from "./entries.ts";
import { type Character, type Encounter, type Entry, originOf } from "./format.ts";
import { passOn } from "./use.ts";

/** An edit's Undo stays in the library, where it cannot be taken for the fight's. A removal's follows. */
const EDITS = {};
computed(() => store.view).subscribe(() => withdrawUndo(EDITS));

/** Offer to put `before` back. If the entry has changed again by then, that can be undone too. */
export function offerToRestore(label: string, before: Entry, after: Entry | undefined) {
  async function restore() {
    const { before: replaced } = await change(before.id, () => before);
    if (replaced && JSON.stringify(replaced) !== JSON.stringify(after)) {
      offerToRestore(`${before.name} is as it was, without later changes.`, replaced, before);
    }
    await passOn(replaced, before);
  }
  const failed = ({ message }: Error) => warn("library", `That was not undone. ${message}`);
  undoable(
    label,
    () => {},
    () => restore().catch(failed),
    after && EDITS,
  );
}

export async function removeEntry(id: string) {
  const { before } = await change(id, () => undefined);
  if (before) offerToRestore(`${before.name} was removed.`, before, undefined);
}

/** Save what was changed since the editor opened on `opened`, and no more. */
export async function saveCharacter(opened: Character, edited: Character) {
  const { before, after } = await change(edited.id, async (now) => {
    if (now?.kind !== "character") return withTarget(edited, edited.target);
    const party = edited.party === opened.party ? now.party : edited.party;
    return withTarget({ ...now, party }, await merged(now.target, opened.target, edited.target));
  });
  if (before) offerToRestore(`${after.name} was changed.`, before, after);
  await passOn(before, after);
}

export async function saveEncounter(edited: Encounter) {
  const { before, after } = await change(edited.id, () => edited);
  if (before) offerToRestore(`${after.name} was changed.`, before, after);
}

export async function answerDoubts(id: string, answers: Corrections) {
  const { before, after } = await change(id, async (now) => {
    if (!now) return now;
    return withReading(now, await readAgain(now, { ...originOf(now)?.corrections, ...answers }));
  });
  if (before?.kind === "character" && after?.kind === "character") {
    // Choosing the earlier answer takes a change back, unless it has overwritten an edit.
    const edited = JSON.stringify(before.target) !== JSON.stringify(before.origin?.reading.target);
    const changed = JSON.stringify(before.target) !== JSON.stringify(after.target);
    if (edited && changed) offerToRestore(`${after.name} was changed.`, before, after);
  }
  await passOn(before, after);
}
