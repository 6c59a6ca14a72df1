import { signal } from "@preact/signals";
import { Icon } from "./Icon.tsx";

interface Step {
  label: string;
  undo: () => unknown;
  /** What the step depends on. It is withdrawn when that has gone. */
  owner?: object;
  /** Whether a blow has begun since. */
  old?: boolean;
}

const MAX_STEPS = 20;

/** What can be undone, the latest last. */
const steps = signal<Step[]>([]);

/** For state/undo.ts, whose `undoable` is the way to use it. */
export function offerUndo(step: Step) {
  steps.value = [...steps.peek(), step].slice(-MAX_STEPS);
}

let beforeTap: Step["undo"][] = [];
addEventListener(
  "click",
  () => {
    beforeTap = steps.peek().map(({ undo }) => undo);
  },
  true,
);

/** One tap may both replace something and open a dialog on the result, so its own are not these. */
export const stepsBeforeTap = () => beforeTap;

export function withdrawUndo(owner?: object) {
  const kept = steps.peek().filter((step) => owner && step.owner !== owner);
  if (kept.length < steps.peek().length) steps.value = kept;
}

/** A step outlasts one new blow, whose answer may be what shows the slip, and no more. */
export function ageUndo() {
  if (!steps.peek().length) return;
  steps.value = steps.peek().flatMap((step) => (step.old ? [] : [{ ...step, old: true }]));
}

/**
 * Names the last thing that was replaced or deleted. Each tap on Undo goes one further back. A
 * dialog's leaves out the steps from `before` it, which would seem to be about the dialog.
 */
export function UndoBar({ before = [] }: { before?: Step["undo"][] }) {
  const last = steps.value.at(-1);
  if (!last || before.includes(last.undo)) return null;
  function undo() {
    steps.value = steps.peek().slice(0, -1);
    last?.undo();
  }
  return (
    <div class="notice line undo-bar" role="status">
      <p>{last.label}</p>
      <button type="button" class="button quiet" onClick={undo}>
        Undo
      </button>
      <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => withdrawUndo()}>
        <Icon name="close" />
      </button>
    </div>
  );
}
