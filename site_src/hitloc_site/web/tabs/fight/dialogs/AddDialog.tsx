import { useEffect } from "preact/hooks";
import { CharacterPicker } from "../../../editors/Pickers.tsx";
import { TargetEditor } from "../../../editors/target/TargetEditor.tsx";
import { addCharacters, type Newcomer } from "../../../state/fight/joining.ts";
import { select } from "../../../state/fight/selection.ts";
import type { Character } from "../../../state/library/format.ts";
import { store } from "../../../state/store.ts";
import { undoable } from "../../../state/undo.ts";
import { unfinished } from "../../../state/unfinished.ts";
import { Chips } from "../../../ui/Chips.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { withdrawUndo } from "../../../ui/Undo.tsx";
import { Confirm, FightDialog } from "./FightDialog.tsx";

const SIDES = [
  { id: false, name: "Foe" },
  { id: true, name: "Party" },
];

type Draft = Required<Pick<Newcomer, "target" | "count" | "party">> & Pick<Newcomer, "sheet">;

const BLANK: Draft = { target: {}, count: 1, party: false };

/** By edition. Each outlasts the dialog, which Back or a stray tap may close, until Add or Cancel. */
const drafts = unfinished<Record<string, Draft>>("newcomers", {});

/** A newcomer, from HP, HT and an armour preset, or from the library. */
export function AddDialog() {
  const { rules, combatant } = store.state;
  const draft = drafts.value[rules.edition] ?? BLANK;
  const { target, count, party, sheet } = draft;
  useEffect(() => () => withdrawUndo(drafts), []);

  function set(next: Draft) {
    drafts.value = { ...drafts.peek(), [rules.edition]: next };
  }
  const change = (changes: Partial<Draft>) =>
    set({ ...(drafts.peek()[rules.edition] ?? BLANK), ...changes });

  function take({ id, name, ...character }: Character) {
    const choose = () => change({ sheet: id, target: character.target, party: character.party });
    if (!Object.keys(target).length) return choose();
    undoable(`Changed to ${name}.`, choose, () => change({ sheet, target, party }), drafts);
  }

  async function join() {
    const [first] = await addCharacters([draft]);
    if (first) set(BLANK);
    if (first && !combatant) select(first);
    return first;
  }

  return (
    <FightDialog
      title="Add to the fight"
      footer={
        <Confirm
          label={count > 1 ? `Add ${count}` : "Add"}
          onConfirm={join}
          onCancel={() => set(BLANK)}
        />
      }
    >
      <Fold key={sheet} title="From the library" note={sheet && target.name}>
        <CharacterPicker edition={rules.edition} onPick={take} />
      </Fold>
      <div class="add-who">
        <Chips
          label="Side"
          options={SIDES}
          value={party}
          onChange={(party: boolean) => change({ party })}
        />
        <Stepper
          label="How many"
          value={count}
          min={1}
          onChange={(count: number) => change({ count })}
        />
      </div>
      <TargetEditor target={target} rules={rules} onChange={(target) => change({ target })} />
    </FightDialog>
  );
}
