import { useRef } from "preact/hooks";
import { closeDialog, type KeyField } from "../../state/dialogs.ts";
import { store, type Target, targetOf } from "../../state/store.ts";
import { swapTarget } from "../../state/undo.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { ageUndo } from "../../ui/Undo.tsx";
import { ImportedTargets } from "../Pickers.tsx";
import { TargetEditor } from "./TargetEditor.tsx";

async function keepWounds(target: Target) {
  const { playTarget } = await import("../../state/fight/joining.ts");
  await playTarget(target);
  closeDialog();
}

export function TargetDialog({ focus }: { focus?: KeyField }) {
  const cleared = useRef(false);
  function clear() {
    const { name = "The earlier target" } = store.target;
    swapTarget(`${name} was cleared.`, () => store.setTarget({}));
    cleared.current = true;
  }
  // Whoever went on to describe another target meant it, so the Undo ends with his next number.
  function close() {
    if (cleared.current && Object.keys(store.target).length) ageUndo();
    closeDialog();
  }
  const state = store.state;
  const name = state.combatant?.target.name;
  const aside = state.combatant ? (
    <button type="button" class="button quiet" onClick={() => store.setCombatant(null)}>
      Describe someone else
    </button>
  ) : (
    Object.keys(state.target).length > 0 && (
      <button type="button" class="button quiet" onClick={clear}>
        Back to a plain human
      </button>
    )
  );
  return (
    <Dialog title={name ? `Edit ${name}` : "Target"} onClose={close} aside={aside}>
      <TargetEditor
        key={state.combatant?.id}
        target={targetOf(state)}
        rules={state.rules}
        focus={focus}
        onChange={store.setTarget}
        inStore
      />
      <ImportedTargets />
      {!state.combatant && (
        <button type="button" class="row" onClick={() => keepWounds(state.target)}>
          <span>
            <b>Play this character</b>{" "}
            <small>Each hit that you apply is kept, with its rolls.</small>
          </span>
          <Icon name="right" />
        </button>
      )}
    </Dialog>
  );
}
