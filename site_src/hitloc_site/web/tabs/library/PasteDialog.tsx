import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { importSource } from "../../state/library/importing.ts";
import { store } from "../../state/store.ts";
import { unfinished } from "../../state/unfinished.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { clearMessages, pasting, showOutcome } from "./view.ts";

/** Kept until it has been read, so that closing the dialog loses nothing. */
const draft = unfinished("stat block", "");
const fault = signal("");
const busy = signal(false);

/** Read a stat block into the library, or show it with the reason that it was not. */
export async function readPasted(text: string) {
  draft.value = text;
  if (busy.peek()) return;
  const share = text.trim().match(/^\S*[#&]share=([\w.-]+)$/)?.[1];
  clearMessages();
  fault.value = "";
  pasting.value = true;
  busy.value = true;
  try {
    if (share) store.setShare(share);
    else showOutcome(await importSource({ name: "", text }));
    pasting.value = false;
    draft.value = "";
  } catch (error) {
    fault.value = error instanceof Error ? error.message : "It could not be read.";
  }
  busy.value = false;
}

export function PasteDialog() {
  const box = useRef<HTMLTextAreaElement>(null);
  // The next paste takes the place of text that was refused.
  useEffect(() => void (fault.value && box.current?.select()), [fault.value]);

  /** A paste that fills the whole box is read at once. */
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain");
    const { selectionStart, selectionEnd, textLength } = box.current ?? {};
    if (!text || selectionStart || selectionEnd !== textLength) return;
    event.preventDefault();
    readPasted(text);
  }

  const close = () => {
    pasting.value = false;
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={close}>
        Close
      </button>
      <button
        type="button"
        class="button primary"
        disabled={busy.value || !draft.value.trim()}
        onClick={() => readPasted(draft.peek())}
      >
        {busy.value ? "Reading…" : "Read it"}
      </button>
    </>
  );
  return (
    <Dialog title="Paste a stat block" onClose={close} footer={footer}>
      <p class="notice refusal" role="alert">
        {fault.value}
      </p>
      <label class="field">
        <span class="field-note">
          One creature, from a book, a PDF or a web page. A shared link works here too.
        </span>
        <textarea
          ref={box}
          class="library-paste"
          aria-label="Stat block"
          rows={9}
          spellcheck={false}
          data-first
          value={draft.value}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          onPaste={onPaste}
        />
      </label>
    </Dialog>
  );
}
