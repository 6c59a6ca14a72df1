import { useSignal } from "../calculator/signal.js";
import { Icon } from "../ui/Icon.jsx";
import { retrace } from "./retake.js";
import { ledger } from "./save/ledger.js";

/**
 * The undo or redo button. It names the action that it would take back or repeat.
 * @param {{way: "undo" | "redo"}} props
 */
export function Travel({ way }) {
  const step = useSignal(ledger)[way];
  const verb = way === "undo" ? "Undo" : "Redo";
  const label = step ? `${verb}: ${step.label}` : verb;
  return (
    <button
      type="button"
      class="fight-travel"
      aria-label={label}
      title={label}
      disabled={!step}
      onClick={() => retrace(way)}
    >
      <Icon name={way} />
      <small>{verb}</small>
    </button>
  );
}
