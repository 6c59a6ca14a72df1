/** What lies over the Library tab, and what it has to say. */

import { signal } from "@preact/signals";
import type { Character, Encounter } from "../../state/library/format.ts";
import type { Outcome } from "../../state/library/importing.ts";
import { takeFile } from "../../state/library/intake.ts";
import { queue } from "../../state/records.ts";
import { unfinished } from "../../state/unfinished.ts";

/** The entry on show, and any news of it. */
export const opened = signal<{ id: string; news?: string } | null>(null);
/** The entry as its editor opened on it, and as it has been edited since. */
export const editing = unfinished<Character | Encounter | null>("entry", null);
export const edited = unfinished<Character | Encounter | null>("edited", null);
export const pasting = signal(false);

export const outcomes = signal<Outcome[]>([]);
export const refusals = signal<{ what: string; why: string }[]>([]);
/** How many files are still to be read. */
export const waiting = signal(0);

export function clearMessages() {
  outcomes.value = [];
  refusals.value = [];
}

/** A handler for a failure, which says that `what` and why. */
export const refused =
  (what: string) =>
  ({ message }: Error) => {
    refusals.value = [...refusals.peek(), { what, why: message }];
  };

export function showOutcome({ id, text, notable }: Outcome) {
  if (id) opened.value = { id, news: notable ? text : undefined };
}

const inTurn = queue();

export function takeFiles(files: File[]) {
  if (!files.length) return;
  clearMessages();
  opened.value = null;
  pasting.value = false;
  waiting.value += files.length;
  for (const file of files) {
    inTurn(async () => {
      const outcome = await takeFile(file).catch(refused(`${file.name} was not imported.`));
      waiting.value -= 1;
      if (!outcome) return;
      outcomes.value = [...outcomes.peek(), outcome];
      if (files.length === 1) showOutcome(outcome);
    });
  }
}
