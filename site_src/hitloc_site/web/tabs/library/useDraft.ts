import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Character, Encounter } from "../../state/library/format.ts";
import { clearMessages, edited, editing, opened, refused } from "./view.ts";

/**
 * An entry being edited. It is saved however its editor is left, and when the page is hidden.
 * A reload may cut that short, so it opens the editor again.
 */
export function useDraft<T extends Character | Encounter>(
  first: T,
  save: (draft: T, lastSaved: T) => Promise<unknown>,
) {
  const isOwn = (entry: Character | Encounter | null): entry is T => entry?.id === first.id;
  const [draft, setDraft] = useState(() => [edited.peek()].find(isOwn) ?? first);
  const held = useRef({ draft, saved: first }).current;
  held.draft = draft;

  async function flush() {
    const { draft, saved } = held;
    if (JSON.stringify(draft) === JSON.stringify(saved)) return;
    held.saved = draft;
    clearMessages();
    await save(draft, saved).catch(refused("The changes were not saved."));
  }

  useLayoutEffect(() => {
    edited.value = draft;
  }, [draft]);

  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", flush);
    return () => {
      document.removeEventListener("visibilitychange", flush);
      flush();
      edited.value = null;
      if (editing.peek() === first) editing.value = null;
    };
  }, []);

  async function close() {
    editing.value = null;
    await flush();
    // A copy takes the place of the entry that it was made from.
    if (held.saved !== first && opened.peek()) opened.value = { id: first.id };
  }
  return [draft, setDraft, close] as const;
}
