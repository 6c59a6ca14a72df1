import { useState } from "preact/hooks";
import { ImportedTargets } from "../../import/Pickers.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { TargetEditor } from "../../ui/TargetEditor.jsx";
import { closeSheet } from "../sheets.js";
import { store, targetOf, useStore } from "../store.js";

/** @param {{subject?: string}} props */
export function TargetSheet({ subject }) {
  const state = useStore();
  const [cleared, setCleared] = useState(/** @type {import("../types.js").Target | null} */ (null));
  const blank = Object.keys(state.target).length === 0;

  function clear() {
    setCleared(state.target);
    store.setTarget({});
  }

  const aside =
    cleared && blank ? (
      <button type="button" class="button quiet" onClick={() => store.setTarget(cleared)}>
        Undo
      </button>
    ) : (
      !blank && (
        <button type="button" class="button quiet" onClick={clear}>
          Back to a plain human
        </button>
      )
    );
  return (
    <Sheet title="Target" onClose={closeSheet} aside={!state.supplied && aside}>
      <TargetEditor
        target={targetOf(state)}
        rules={state.rules}
        focus={subject}
        onChange={store.setTarget}
      />
      <ImportedTargets />
    </Sheet>
  );
}
