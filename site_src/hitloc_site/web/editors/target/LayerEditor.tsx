import { Chips, ManyChips } from "../../ui/Chips.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { worded, wordsOf } from "../../ui/format.ts";
import { patched, unlessEmpty } from "../../ui/records.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { MENUS, nameOf } from "../../worker/menus.ts";
import type { LayerJson, Menu, NamedPart } from "../../worker/messages.gen.ts";
import { listed } from "./describe.ts";
import { RatingKind } from "./RatingFields.tsx";
import { figuresOf } from "./rating.ts";

const COVERAGES = Array.from({ length: MENUS.limits.coverage - 1 }, (_, index) => ({
  id: index + 1,
  name: `${index + 1} in ${MENUS.limits.coverage}`,
}));

/** Words separated by commas, or undefined for none. */
export const readWords = (text: string) => unlessEmpty(wordsOf(text));

/** What a layer covers, and whatever else its figures do not say. */
export function describeLayer(layer: LayerJson, locations: NamedPart[]) {
  const names = (ids?: string[]) =>
    listed(ids)
      .map((id) => nameOf(locations, id))
      .join(", ");
  const split = Object.entries(layer.split ?? {});
  const typesAt = (figure: number) =>
    split.flatMap(([type, dr]) => (dr === figure ? type : [])).join(", ");
  const bare = names(layer.except).toLowerCase();
  const where = layer.covers?.length
    ? [names(layer.covers), bare && `except ${bare}`]
    : ["All but the eyes", bare];
  return [
    where.filter(Boolean).join(", "),
    (layer.flexible || figuresOf(layer.dr).flexible) && "flexible",
    layer.facing && `${layer.facing} only`,
    layer.side && `${layer.side} only`,
    layer.coverage && nameOf(COVERAGES, layer.coverage),
    layer.only && `against ${listed(layer.only).join(", ")}`,
    layer.unless && `not against ${listed(layer.unless).join(", ")}`,
    ...[...new Set(split.map(([, dr]) => dr))].map((dr) => `${dr} against ${typesAt(dr)}`),
    layer.hardened && `hardened ${layer.hardened}`,
    layer.ablative,
    layer.tough_skin && "Tough Skin",
    layer.force_field && "Force Field",
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  layer: LayerJson;
  edit: (changes: Partial<LayerJson>) => void;
  menu: Menu;
  coverable: NamedPart[];
}

/** All about one layer of armour but its figures. */
export function LayerEditor({ layer, edit, menu, coverable }: Props) {
  const split = layer.split ?? {};
  function places(field: "covers" | "except") {
    const chosen = listed(layer[field]);
    const ids = [...new Set([...coverable.map(({ id }) => id), ...chosen])];
    return {
      options: ids.map((id) => ({ id, name: nameOf(coverable, id) })),
      value: chosen,
      onChange: (list: string[]) => edit({ [field]: unlessEmpty(list) }),
    };
  }
  const words = (field: "only" | "unless") => ({
    value: listed(layer[field]).join(", "),
    onChange: (text: string) => edit({ [field]: readWords(text) }),
  });

  return (
    <>
      <TextField
        short
        label="Called"
        value={String(layer.name ?? "")}
        onChange={(name) => edit({ name: name || undefined })}
      />
      <ManyChips
        label="Covers"
        note="With none chosen it covers everything but the eyes."
        {...places("covers")}
      />
      <RatingKind rated={layer} menu={menu} edit={edit} />
      <Switch
        label="Natural"
        note="Hide or scales, not something worn."
        checked={layer.natural}
        onChange={(on) => edit({ natural: on || undefined })}
      />
      <Fold title="Gaps and sides">
        <ManyChips label="Leaves bare" {...places("except")} />
        <Chips
          label="Only from the"
          options={worded("front", "back")}
          value={layer.facing}
          optional
          onChange={(facing) => edit({ facing })}
        />
        <Chips
          label="Only on the"
          options={worded("left", "right")}
          value={layer.side}
          optional
          onChange={(side) => edit({ side })}
        />
        <Chips
          label="Partial cover"
          options={COVERAGES}
          value={layer.coverage}
          optional
          onChange={(coverage) => edit({ coverage })}
        />
      </Fold>
      <Fold
        title="DR by damage type"
        note={Object.entries(split)
          .map((pair) => pair.join(" "))
          .join(", ")}
      >
        {menu.types.map(({ id, name }) => (
          <Stepper
            key={id}
            label={name}
            value={split[id]}
            min={0}
            optional
            onChange={(dr) => edit({ split: unlessEmpty(patched(split, { [id]: dr })) })}
          />
        ))}
        <TextField
          label="Works only against"
          placeholder="burn, cold"
          note="Damage types or sources, with commas."
          {...words("only")}
        />
        <TextField label="Does not work against" placeholder="silver" {...words("unless")} />
      </Fold>
      <Fold title="Hardened, ablative and the like">
        <Stepper
          label="Hardened"
          value={layer.hardened}
          placeholder={0}
          min={0}
          max={MENUS.limits.hardened}
          optional
          onChange={(level) => edit({ hardened: level || undefined })}
        />
        <Chips
          label="Wears away"
          options={worded("ablative", "semi-ablative")}
          value={layer.ablative}
          optional
          onChange={(ablative) => edit({ ablative })}
        />
        <Switch
          label="Tough Skin"
          checked={layer.tough_skin}
          onChange={(on) => edit({ tough_skin: on || undefined })}
        />
        <Switch
          label="Force Field"
          checked={layer.force_field}
          onChange={(on) => edit({ force_field: on || undefined })}
        />
      </Fold>
    </>
  );
}
