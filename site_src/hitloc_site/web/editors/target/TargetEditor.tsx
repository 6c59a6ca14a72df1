import type { KeyField } from "../../state/dialogs.ts";
import type { Rules, Target } from "../../state/inputs.ts";
import { Fold } from "../../ui/Fold.tsx";
import { refusalText } from "../../ui/refusal.ts";
import { TextField } from "../../ui/TextField.tsx";
import { fieldOf, menuFor } from "../../worker/menus.ts";
import { useAnswer } from "../../worker/useAnswer.ts";
import { WeaponsEditor } from "../attack/WeaponsEditor.tsx";
import { ArmourEditor } from "./ArmourEditor.tsx";
import { BodyEditor } from "./BodyEditor.tsx";
import { Attributes, attributesText, Defences, defencesText, Stance } from "./Details.tsx";
import { bodyName, traitNames } from "./describe.ts";
import { KeyFigures } from "./KeyFigures.tsx";
import { KindQuestions, TraitEditor } from "./TraitEditor.tsx";
import { useCharacterForm } from "./useCharacterForm.ts";
import { Wounds } from "./Wounds.tsx";

interface Props {
  target: Target;
  rules: Rules;
  onChange: (target: Target) => void;
  /** The figure that the pad starts on. */
  focus?: KeyField;
  /** Whether `onChange` changes the store's target. */
  inStore?: boolean;
}

/** The one editor of a character. Name, HP, HT and armour come first; the rest is folded away. */
export function TargetEditor({ target, rules, onChange, focus, inStore }: Props) {
  const menu = menuFor(rules);
  const { body, parts } = target;
  const attack = { type: menu.types[0].id };
  // The body is asked about by itself, so that its parts stay on show while another field is wrong.
  const anatomy = useAnswer("aims", { rules, target: { body, parts }, attack }).answer;
  const { refusal } = useAnswer("aims", { rules, target, attack });
  const form = useCharacterForm(target, menu, onChange, inStore);
  return (
    <div class="target-editor">
      <p class="notice refusal" role="alert">
        {refusal && refusalText(refusal)}
      </p>
      <TextField
        short
        label={fieldOf("target", "name").label}
        value={target.name ?? ""}
        placeholder="Optional"
        onChange={(name) => form.change({ name: name || undefined })}
      />
      <KindQuestions form={form} />
      <KeyFigures form={form} focus={focus} />
      <ArmourEditor
        form={form}
        locations={anatomy?.aims ?? []}
        coverable={anatomy?.coverable ?? []}
      />
      {menu.traits.length > 0 && (
        <Fold title="Traits" note={traitNames(target, menu).join(", ")}>
          <TraitEditor form={form} />
        </Fold>
      )}
      <Fold
        title={menu.bodies.length > 1 ? "Body or vehicle" : "Body"}
        note={bodyName(target, menu)}
      >
        <BodyEditor form={form} countable={anatomy?.countable ?? []} />
      </Fold>
      <Fold title="Weapons" note={target.weapons?.map(({ name }) => name).join(", ")}>
        <WeaponsEditor form={form} rules={rules} />
      </Fold>
      <Fold title="Attributes and speed" note={attributesText(target)}>
        <Attributes form={form} />
      </Fold>
      <Fold title="Defences and shield" note={defencesText(target)}>
        <Defences form={form} />
      </Fold>
      <Fold title="Posture and earlier wounds">
        <Stance form={form} />
        <Wounds form={form} parts={anatomy?.parts ?? []} />
      </Fold>
    </div>
  );
}
