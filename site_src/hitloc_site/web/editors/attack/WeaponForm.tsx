import { useLayoutEffect, useState } from "preact/hooks";
import type { Attack, Rules } from "../../state/inputs.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { capitalised } from "../../ui/format.ts";
import { patched, unlessEmpty } from "../../ui/records.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { countedType, fieldOf, menuFor, nameOf } from "../../worker/menus.ts";
import { useAnswer } from "../../worker/useAnswer.ts";
import { ChoiceField, FlagField, type Form, has, NumberField } from "../fields.tsx";
import { exampleLines, lineOf, NO_LINE } from "./line.ts";
import { FIRST_SKILL, isRanged, NOT_RANGED } from "./weapons.ts";

interface Props {
  weapon: Attack;
  rules: Rules;
  /** An undefined value removes its field. */
  change: (changes: Attack) => void;
}

/** A weapon's figures, in the order of a weapon table. */
export function WeaponForm({ weapon, rules, change }: Props) {
  const menu = menuFor(rules);
  const form: Form<"attack"> = { section: "attack", menu, values: weapon, change };
  const ranged = isRanged(weapon, menu);

  function setKind(weapon_kind: string | undefined) {
    const shoots = isRanged({ weapon_kind }, menu);
    const parry = ranged ? 0 : weapon.parry;
    change({ weapon_kind, ...(shoots ? { parry: undefined } : { ...NOT_RANGED, parry }) });
  }
  return (
    <>
      <DamageLine weapon={weapon} rules={rules} change={change} />
      <NumberField form={form} name="skill" start={FIRST_SKILL} min={1} />
      <Chips
        label={fieldOf("attack", "weapon_kind").label}
        options={menu.weapon_kinds}
        value={weapon.weapon_kind}
        optional
        onChange={setKind}
      />
      {ranged ? <Shooting form={form} /> : <Parrying form={form} />}
      <Fold title="More about this weapon">
        <NumberField form={form} name="min_st" />
        {ranged && <NumberField form={form} name="scope" />}
        {ranged && <NumberField form={form} name="bulk" />}
        <ChoiceField form={form} name="ammunition" options={menu.ammunition} />
        {!ranged && <ChoiceField form={form} name="delivery" label="How it strikes" />}
        {has(form, "targeted") && <Targeted weapon={weapon} rules={rules} change={change} />}
      </Fold>
    </>
  );
}

/** Text that is not yet a whole line is kept as the damage, so that closing the editor loses none. */
function DamageLine({ weapon, rules, change }: Props) {
  const [typed, setTyped] = useState(weapon.type ? null : String(weapon.damage ?? ""));
  const question = typed ? { text: typed, edition: rules.edition } : null;
  const { answer, refusal, pending } = useAnswer("damage", question);
  const read = answer?.attack;
  const whole = !pending && read?.type && read.damage !== undefined && !answer?.unread;
  useLayoutEffect(() => {
    const isGun = answer?.shot && !weapon.weapon_kind;
    if (whole) change({ ...NO_LINE, ...read, ...(isGun && { parry: undefined }) });
  }, [answer, pending]);

  const menu = menuFor(rules);
  const counted = countedType({ ...weapon, type: read?.type }, menu);
  let note = `As on a sheet: ${exampleLines(menu)}.`;
  if (refusal) note = refusal.message;
  else if (read && read.damage === undefined) note = "Start with dice, “thr” or “sw”.";
  else if (answer?.unread) note = `“${answer.unread}” cannot be read.`;
  else if (read && !read.type) note = "Add a damage type, such as “cut”.";
  else if (read) note = `${capitalised(nameOf(menu.types, counted))} damage.`;
  return (
    <TextField
      label="Damage"
      placeholder="sw+2 cut"
      value={typed ?? lineOf(weapon)}
      note={note}
      faulty={Boolean(typed) && !pending && !whole}
      onChange={(text) => {
        if (text === typed) return;
        setTyped(text);
        change({ ...NO_LINE, damage: text || undefined });
      }}
    />
  );
}

function Shooting({ form }: { form: Form<"attack"> }) {
  return (
    <>
      <NumberField form={form} name="acc" />
      <NumberField form={form} name="half_damage_range" note="Yards" />
      <NumberField form={form} name="max_range" note="Yards" />
      <NumberField form={form} name="rof" placeholder={1} note="Of 3x9, the 3" />
      <NumberField form={form} name="pellets" note="Of 3x9, the 9" />
      <NumberField form={form} name="rcl" />
    </>
  );
}

function Parrying({ form }: { form: Form<"attack"> }) {
  const { parry } = form.values;
  const { label, low, high } = fieldOf("attack", "parry");
  return (
    <>
      <Switch
        label="Can parry"
        checked={parry !== undefined}
        onChange={(on) => form.change({ parry: on ? 0 : undefined })}
      />
      {parry !== undefined && (
        <>
          <Stepper
            label={label}
            value={parry}
            min={low ?? undefined}
            max={high ?? undefined}
            onChange={(value) => form.change({ parry: value })}
          />
          <FlagField form={form} name="unbalanced" />
          <FlagField form={form} name="fencing" />
        </>
      )}
    </>
  );
}

/** The levels bought against each location. */
function Targeted({ weapon: { targeted = {} }, rules, change }: Props) {
  const question = { rules, target: {}, attack: { type: menuFor(rules).types[0].id } };
  const aims = useAnswer("aims", question).answer?.aims ?? [];
  const set = (id: string, levels: number | undefined) =>
    change({ targeted: unlessEmpty(patched(targeted, { [id]: levels })) });
  const { label } = fieldOf("attack", "targeted");
  return (
    <>
      {Object.entries(targeted).map(([id, levels]) => (
        <Stepper
          key={id}
          label={`${label}: ${nameOf(aims, id)}`}
          note="Levels bought"
          value={levels}
          min={1}
          optional
          onChange={(value) => set(id, value)}
        />
      ))}
      <Chips
        label={`Add a ${label}`}
        options={aims.filter(({ id, to_hit }) => to_hit < 0 && !(id in targeted))}
        value={undefined}
        onChange={(id: string) => set(id, 1)}
      />
    </>
  );
}
