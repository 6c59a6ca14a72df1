/** The sections of the attack's dialog. */

import type { Attack, Request, Target } from "../../state/inputs.ts";
import { NO_PLACE } from "../../state/scopes.ts";
import { store } from "../../state/store.ts";
import { Chips, ManyChips } from "../../ui/Chips.tsx";
import { worded } from "../../ui/format.ts";
import { unlessEmpty } from "../../ui/records.ts";
import { Switch } from "../../ui/Switch.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { fieldOf } from "../../worker/menus.ts";
import type { Menu } from "../../worker/messages.gen.ts";
import { useAnswer } from "../../worker/useAnswer.ts";
import { ChoiceField, FlagField, type Form, has, NumberField } from "../fields.tsx";
import { listed, traitOf } from "../target/describe.ts";
import { readWords } from "../target/LayerEditor.tsx";

export type Section = { request: Request; form: Form<"attack"> };

/** Several things halve damage or DR, so each says when it applies. */
const OF_THE_HIT = { half_damage: "past its range", chink: "aimed at a gap" };

/** The sources, such as "silver", that this target's armour or traits single out. */
function sourcesThatMatter({ armour = [], traits = [] }: Target, menu: Menu) {
  const words = [
    ...armour.flatMap((layer) => [...listed(layer.only), ...listed(layer.unless)]),
    ...traits.flatMap((trait) => listed(traitOf(trait).to)),
  ];
  return [...new Set(words.map(String))].filter(
    (word) => !menu.types.some(({ id }) => id === word),
  );
}

export function Quick({ request: { attack, target }, form }: Section) {
  const { menu, change } = form;
  const flags = (["half_damage", "chink"] as const).filter((name) => has(form, name));
  const { divisor = 1, sources = [] } = attack;
  const known = sourcesThatMatter(target, menu);
  const divisors =
    menu.divisors.some(({ id }) => id === divisor) || divisor === 1
      ? menu.divisors
      : [...menu.divisors, { id: divisor, name: `(${divisor})` }];
  return (
    <>
      {known.length > 0 && (
        <ManyChips
          label="This target cares whether it is"
          options={worded(...known)}
          value={sources}
          onChange={(list) => change({ sources: unlessEmpty(list) })}
        />
      )}
      {flags.length > 0 && (
        <div class="stacked-chips">
          <ManyChips
            label="This hit"
            options={flags.map((id) => ({
              id,
              name: fieldOf("attack", id).label,
              note: OF_THE_HIT[id],
            }))}
            value={flags.filter((name) => attack[name])}
            onChange={(on) =>
              change(
                Object.fromEntries(flags.map((name) => [name, on.includes(name) || undefined])),
              )
            }
          />
        </div>
      )}
      {has(form, "divisor") && (
        <Chips
          label="The weapon’s armour divisor"
          options={divisors}
          value={divisor}
          optional
          onChange={(id) => change({ divisor: id === 1 ? undefined : id })}
        />
      )}
      <ChoiceField form={form} name="ammunition" options={menu.ammunition} />
    </>
  );
}

/** Choosing a technique turns its book on, and aims where it must. */
export function Techniques({ request: { rules, attack }, form: { menu, change } }: Section) {
  return menu.techniques.map(({ id, name, summary, book, location }) => (
    <Switch
      key={id}
      label={name}
      note={summary}
      tag={menu.books.find((each) => each.id === book)?.name}
      checked={attack.technique === id}
      onChange={(on) => {
        if (on && book && !rules.books.includes(book))
          store.setRules({ books: [...rules.books, book] });
        change({ ...(location && NO_PLACE), technique: on ? id : undefined });
      }}
    />
  ));
}

/** A field that lists locations. */
function Places(props: Section & { name: "exposed" | "prefer"; label?: string; note?: string }) {
  const { request, form, name, label = fieldOf("attack", name).label, note } = props;
  const { rules, target, attack } = request;
  const { answer } = useAnswer("aims", { rules, target, attack: { type: attack.type } });
  return (
    <ManyChips
      label={label}
      note={note}
      options={answer?.aims ?? []}
      value={attack[name] ?? []}
      onChange={(ids) => form.change({ [name]: unlessEmpty(ids) })}
    />
  );
}

/** A blast is in one place: some yards away, underneath the target or inside him. */
const NO_SPOT: Attack = { distance: undefined, internal: undefined, underneath: undefined };

export function Area(props: Section) {
  const { form } = props;
  const { area, explosion } = form.values;
  const blast: typeof form = {
    ...form,
    change: (changes) => form.change({ ...NO_SPOT, ...changes }),
  };
  const fuse: typeof form = {
    ...form,
    change: (changes) => blast.change({ medium: undefined, airburst: undefined, ...changes }),
  };
  return (
    <>
      <FlagField form={fuse} name="explosion" />
      {explosion && (
        <>
          <NumberField form={blast} name="distance" />
          <FlagField form={blast} name="underneath" />
          <FlagField form={blast} name="internal" />
          <ChoiceField form={form} name="medium" />
          {form.values.fragments && <FlagField form={form} name="airburst" />}
        </>
      )}
      <FlagField
        form={form}
        name="area"
        note="A cone, a cloud or a fire that covers much of the body."
      />
      {(area || explosion) && (
        <Places {...props} name="exposed" note="With none chosen, all are exposed." />
      )}
    </>
  );
}

export function Circumstances(props: Section) {
  const { form } = props;
  const { sources = [], location } = form.values;
  return (
    <>
      {has(form, "sources") && (
        <TextField
          label={fieldOf("attack", "sources").label}
          placeholder="fire, silver"
          value={sources.join(", ")}
          onChange={(text) => form.change({ sources: readWords(text) })}
        />
      )}
      <ChoiceField form={form} name="delivery" label="How it strikes" />
      <ChoiceField form={form} name="side" />
      <FlagField form={form} name="around_armour" />
      <FlagField form={form} name="low_angle" />
      <FlagField form={form} name="wide" />
      <ChoiceField
        form={form}
        name="weapon_size"
        label="When striking at a weapon, its size"
        options={form.menu.weapon_sizes}
      />
      <FlagField form={form} name="fencing" />
      {has(form, "prefer") && location === "random" && (
        <Places {...props} name="prefer" label="Where the table offers a choice, prefer" />
      )}
    </>
  );
}
