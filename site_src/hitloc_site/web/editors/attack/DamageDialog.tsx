import { useLayoutEffect, useState } from "preact/hooks";
import { closeDialog } from "../../state/dialogs.ts";
import type { Attack } from "../../state/inputs.ts";
import { weaponOf } from "../../state/scopes.ts";
import { store } from "../../state/store.ts";
import { unfinished } from "../../state/unfinished.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { patched } from "../../ui/records.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { core } from "../../worker/client.ts";
import { menuFor } from "../../worker/menus.ts";
import { ImportedAttacks } from "../Pickers.tsx";
import { changesOf, exampleLines } from "./line.ts";
import { describeAttack, SavedAttacks } from "./SavedAttacks.tsx";
import { MOST_ST, useReading } from "./useReading.ts";
import { dropWeapon, FIRST_SKILL } from "./weapons.ts";

type Press = "" | "use" | "save" | "done";

/** What is being typed outlasts the dialog, until it is used or saved. */
const draft = unfinished("damage", { text: "", name: "" });

function draftOf(field: keyof typeof draft.value) {
  function set(text: string) {
    draft.value = { ...draft.peek(), [field]: text };
  }
  return [draft.value[field], set] as const;
}

/** Damage written as on a character sheet, and attacks saved for one tap. */
export function DamageDialog() {
  const { rules, attack, weapon, savedAttacks } = store.state;
  const menu = menuFor(rules);
  const status = core.status.value;
  const [text, setText] = draftOf("text");
  const [name, setName] = draftOf("name");
  const [skill, setSkill] = useState(attack.skill);
  const [pressed, press] = useState<Press>("");
  const [stuck, setStuck] = useState(false);
  const { reading, refusal, pending, st, setSt } = useReading(text);
  // A stray word where no type was read is most likely the type, mistyped.
  const mistyped = reading && !reading.attack.type && reading.unread;
  const changes = reading && !mistyped ? changesOf(reading) : null;

  // A number was one roll of the weapon's dice, so only dice are worth keeping.
  const own = { ...weaponOf(attack), damage: weapon?.attack.damage ?? attack.damage };
  const whole = patched<Attack>(changes?.type && weapon ? {} : own, { ...changes, skill });
  const toSave = typeof whole.damage === "string" ? whole : patched(whole, { damage: undefined });
  const description = describeAttack(toSave, menu);

  function use(read: Attack) {
    if (read.type && weapon) dropWeapon(read.type);
    store.setAttack({ ...read, totals: undefined });
    store.chooseWound();
    setText("");
  }

  // A button waits for the reading of what was typed before it.
  useLayoutEffect(() => {
    if (!pressed || pending) return;
    press("");
    if (!changes && (text.trim() || pressed === "use")) return setStuck(true);
    if (pressed === "save" || name) {
      store.saveAttacks([{ name: name || description, attack: toSave }]);
      setName("");
    }
    if (pressed === "save") return;
    if (changes) use(changes);
    closeDialog();
  }, [pressed, pending]);

  let note = `As a book writes it: ${exampleLines(menu)}. The dice are rolled for you.`;
  if (changes && reading) {
    note = `Read as ${describeAttack({ ...changes, type: changes.type ?? attack.type }, menu)}.`;
    if (reading.unread) note += ` Left out: “${reading.unread}”.`;
  } else if (reading || refusal) {
    note = refusal?.message ?? "That is not yet a number or dice such as “2d+1”.";
    if (mistyped && reading.attack.damage !== undefined)
      note = `“${mistyped}” is not a damage type.`;
    if (stuck) note += " Change it, or empty the box.";
  }

  const submit = (as: Press) => (event: Event) => {
    event.preventDefault();
    press(as);
  };
  const done = (
    <button type="button" class="button primary" onClick={submit("done")}>
      Done
    </button>
  );
  return (
    <Dialog title="Dice and saved attacks" onClose={closeDialog} footer={done}>
      <form class="field" onSubmit={submit("use")}>
        <label class="eyebrow" for="damage-text">
          Damage
        </label>
        <div class="with-button">
          <input
            id="damage-text"
            ref={(input) => void (stuck && input?.scrollIntoView({ block: "nearest" }))}
            type="text"
            value={text}
            maxLength={200}
            placeholder={typeof own.damage === "string" ? own.damage : "2d+1 cut"}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="done"
            aria-describedby="damage-note"
            aria-invalid={stuck || undefined}
            data-first={savedAttacks.length ? undefined : ""}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setStuck(false);
            }}
          />
          <button type="submit" class="button">
            Use
          </button>
        </div>
        <p id="damage-note" class={stuck ? "field-note notice" : "field-note"} role="status">
          {note}
        </p>
        {st !== undefined && (
          <Stepper label="Attacker’s ST" value={st} min={1} max={MOST_ST} onChange={setSt} />
        )}
        {text && status.state !== "ready" && <Loading status={status} />}
      </form>
      <form onSubmit={submit("save")}>
        <div class="with-button">
          <TextField
            label="Save this attack as"
            value={name}
            placeholder={description}
            onChange={setName}
          />
          <button type="submit" class="button">
            Save
          </button>
        </div>
        {name && (
          <Stepper
            label="Skill"
            note="Optional. It gives the number to roll."
            value={skill}
            start={FIRST_SKILL}
            min={1}
            optional
            onChange={setSkill}
          />
        )}
      </form>
      <SavedAttacks />
      <ImportedAttacks />
    </Dialog>
  );
}
