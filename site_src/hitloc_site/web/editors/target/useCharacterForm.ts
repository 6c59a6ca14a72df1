import { useEffect, useRef } from "preact/hooks";
import type { Target } from "../../state/inputs.ts";
import { reverted } from "../../state/layers.ts";
import { undoable } from "../../state/undo.ts";
import { patched } from "../../ui/records.ts";
import { withdrawUndo } from "../../ui/Undo.tsx";
import type { Menu } from "../../worker/messages.gen.ts";
import type { CharacterForm } from "./form.ts";

/** `inStore` says that `set` changes the store, so that an Undo still works once the editor has gone. */
export function useCharacterForm(
  target: Target,
  menu: Menu,
  set: (target: Target) => void,
  inStore?: boolean,
): CharacterForm {
  const latest = useRef({ target, set });
  latest.current = { target, set };
  useEffect(() => () => withdrawUndo(latest), []);
  return {
    section: "target",
    menu,
    values: target,
    set,
    change(changes) {
      // A sheet gives its present HP even when they are full. He stays unhurt as HP change.
      const isUnhurt = "hp" in changes && target.current_hp === target.hp;
      set(patched(target, isUnhurt ? { current_hp: undefined, ...changes } : changes));
    },
    replace(label, next) {
      const undo = () => latest.current.set(reverted(latest.current.target, target, next));
      undoable(label, () => set(next), inStore ? undefined : undo, latest);
    },
  };
}
