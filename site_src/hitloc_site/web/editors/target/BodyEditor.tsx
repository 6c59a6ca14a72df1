import type { Target } from "../../state/inputs.ts";
import { otherBodies } from "../../state/library/lists.ts";
import { withoutParts } from "../../state/scopes.ts";
import { Chips, type Option } from "../../ui/Chips.tsx";
import { patched, unlessEmpty } from "../../ui/records.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { bodyOf } from "../../worker/menus.ts";
import type { CountablePart } from "../../worker/messages.gen.ts";
import { FlagField, has, NumberField } from "../fields.tsx";
import { bodyName } from "./describe.ts";
import type { CharacterForm } from "./form.ts";

type Body = NonNullable<Target["body"]>;
type Props = { form: CharacterForm; countable: CountablePart[] };

export function BodyEditor({ form, countable }: Props) {
  const { values: target, menu, change } = form;
  const { parts = {} } = target;
  const body = bodyOf(target, menu);
  const vehicles = menu.bodies.filter((each) => each.vehicle);
  const creatures: Option<Body>[] = [
    ...(typeof body === "object" ? [{ id: body, name: bodyName(target, menu) }] : []),
    ...menu.bodies.filter((each) => !each.vehicle),
    ...otherBodies(body, menu),
  ];
  const isVehicle = vehicles.some((each) => each.id === body);

  function choose(chosen: Body) {
    if (chosen === body) return;
    const named = chosen === bodyOf({}, menu) ? undefined : chosen;
    const bare = withoutParts(target);
    const next = patched(bare, { body: named });
    const loses = Object.keys(target).some((field) => field !== "body" && !(field in bare));
    if (loses || typeof body === "object") form.replace("Replaced the body and its wounds.", next);
    else form.set(next);
  }

  return (
    <>
      {creatures.length > 1 && (
        <Chips label="Creature" options={creatures} value={body} onChange={choose} />
      )}
      {vehicles.length > 0 && (
        <Chips label="Vehicle" options={vehicles} value={body} onChange={choose} />
      )}
      <NumberField form={form} name="sm" />
      {isVehicle ? (
        <NumberField form={form} name="occupants" />
      ) : (
        <FlagField form={form} name="male" note="It matters for hits to the groin." />
      )}
      {has(form, "parts") &&
        countable.map(({ id, name, count }) => (
          <Stepper
            key={id}
            label={`${name}: how many`}
            value={parts[id]}
            placeholder={count}
            min={0}
            optional
            onChange={(total) => change({ parts: unlessEmpty(patched(parts, { [id]: total })) })}
          />
        ))}
    </>
  );
}
