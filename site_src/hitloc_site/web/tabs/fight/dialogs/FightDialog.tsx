import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { fight } from "../../../state/fight/current.ts";
import { closeFightDialog, refusal } from "../../../state/fight/dialogs.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Lines } from "../Log.tsx";
import { UndoButton } from "../UndoButton.tsx";

/** A dialog that shows why an action in it was refused. */
export function FightDialog({
  children,
  ...props
}: Omit<ComponentProps<typeof Dialog>, "onClose">) {
  return (
    <Dialog onClose={closeFightDialog} {...props}>
      <p class="notice refusal" role="alert">
        {refusal.value}
      </p>
      {children}
    </Dialog>
  );
}

interface ConfirmProps {
  label: string;
  /** The dialog closes if this gives anything true. */
  onConfirm: () => Promise<unknown>;
  onCancel?: () => void;
  disabled?: boolean;
}

/** A dialog's two last buttons. */
export function Confirm({ label, onConfirm, onCancel, disabled }: ConfirmProps) {
  const [busy, setBusy] = useState(false);
  async function confirm() {
    setBusy(true);
    if (await onConfirm()) closeFightDialog();
    else setBusy(false);
  }
  function cancel() {
    onCancel?.();
    closeFightDialog();
  }
  return (
    <>
      <button type="button" class="button quiet" onClick={cancel}>
        Cancel
      </button>
      <button type="button" class="button primary" disabled={disabled || busy} onClick={confirm}>
        {label}
      </button>
    </>
  );
}

/** What was last done since the dialog opened, with its undo. */
export function Latest({ unfolded }: { unfolded?: boolean }) {
  const { head, log } = fight.value;
  const last = log.get(head.scene.last);
  const [opened] = useState({ at: head.scene.last, lines: String(last?.lines) });
  const redone = head.scene.last === opened.at && String(last?.lines) !== opened.lines;
  const entry = (head.scene.last > opened.at || redone) && last;
  return (
    <div class="latest" role="status">
      {entry && <Lines lines={entry.lines} unfolded={unfolded} />}
      {entry && <UndoButton direction="undo" />}
    </div>
  );
}
