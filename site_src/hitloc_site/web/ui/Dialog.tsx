import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Guard } from "./Guard.tsx";
import { TapShield } from "./TapShield.tsx";
import { stepsBeforeTap, UndoBar } from "./Undo.tsx";

/** The dialogs that are open, the topmost last. Back closes them in turn. */
export const openDialogs = signal<{ close: () => void }[]>([]);

/** While the component is drawn, it is what Back closes first. */
export function useBack(close: () => void) {
  const self = useRef({ close }).current;
  self.close = close;
  useLayoutEffect(() => {
    openDialogs.value = [...openDialogs.peek(), self];
    return () => {
      openDialogs.value = openDialogs.peek().filter((each) => each !== self);
    };
  }, []);
  return self;
}

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** What Done does, where that is more than backing out. */
  onDone?: () => void;
  /** Replaces the Done button. */
  footer?: ComponentChildren;
  /** Goes beside the Done button. */
  aside?: ComponentChildren;
  wide?: boolean;
}

/**
 * A modal panel: from the bottom of a phone, at the side of a wider screen. Render it to open it.
 */
export function Dialog({ title, onClose, onDone, children, footer, aside, wide }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const self = useBack(onClose);
  const [earlier] = useState(stepsBeforeTap);

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    const first =
      element?.querySelector<HTMLElement>("[data-first]") ?? element?.querySelector("h2");
    first?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape does the same
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker inside the dialog sends its own cancel event.
        if (event.target === dialog.current) onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
      </div>
      <div class="dialog-body">
        <Guard>{children}</Guard>
      </div>
      {openDialogs.value.at(-1) === self && <UndoBar before={earlier} />}
      <div class="dialog-foot">
        {footer ?? (
          <>
            <div class="dialog-aside">{aside}</div>
            <button type="button" class="button primary" onClick={onDone ?? onClose}>
              Done
            </button>
          </>
        )}
      </div>
      <TapShield />
    </dialog>
  );
}
