import type { ComponentChildren } from "preact";
import { Dialog } from "../../ui/Dialog.tsx";
import { DiePicker } from "../../ui/DiePicker.tsx";

/** Success rolls and the critical tables all take this many dice. */
export const THREE_DICE = 3;

const throwDie = () => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 6);

interface Props {
  title: string;
  /** Names each total for a screen reader. */
  label: string;
  value?: number | number[];
  /** Given undefined when the roll is taken back. The dialog then closes. */
  onPick: (total: number | undefined) => void;
  onClose: () => void;
  children?: ComponentChildren;
  below?: ComponentChildren;
}

/** Asks for the total of three real dice. */
export function RollDialog({ title, label, value, onPick, onClose, children, below }: Props) {
  const [given] = [value].flat();
  function pick(total: number | undefined) {
    onPick(total);
    onClose();
  }
  const aside =
    given === undefined ? (
      <button
        type="button"
        class="button"
        onClick={() => pick(throwDie() + throwDie() + throwDie())}
      >
        Roll for me
      </button>
    ) : (
      <button type="button" class="button" onClick={() => pick(undefined)}>
        Take it back
      </button>
    );
  return (
    <Dialog title={title} onClose={onClose} aside={aside}>
      {children}
      <div class="pick-grid">
        <DiePicker label={label} count={THREE_DICE} value={given} onPick={pick} />
      </div>
      {below}
    </Dialog>
  );
}
