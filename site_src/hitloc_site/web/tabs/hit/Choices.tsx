/** The commonest choices before an attack is rolled. The attack's dialog has the rest. */

import { useState } from "preact/hooks";
import { type Form, NumberField } from "../../editors/fields.tsx";
import { openFightDialog } from "../../state/fight/dialogs.ts";
import { type Attacker, attacker } from "../../state/fight/turn.ts";
import { fightControls } from "../../state/fightControls.ts";
import type { Attack, Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { Chips, type Option } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { counted, signed } from "../../ui/format.ts";
import { fieldOf, menuFor } from "../../worker/menus.ts";
import type { ToRollReply } from "../../worker/messages.gen.ts";
import { Choice } from "./Choice.tsx";
import { WeaponChip } from "./Weapons.tsx";

const MOST_SHOT_CHIPS = 30;
const AIM = "aim";
const AIM_CHIPS = [0, 1, 2, 3];
const MODIFIER_CHIPS = Array.from({ length: 16 }, (_, index) => 4 - index);
const ALL_OUT = ["all-out-determined", "all-out-strong"];

/** The fields that `Choices` shows, and that so need no chip of their own. */
export function fieldsChosen(
  { maneuver = "" }: Attack,
  { ranged, lies_low }: ToRollReply,
): string[] {
  const range = menuFor(store.rules).fields.attack.includes("range") ? "range" : "modifier";
  if (ranged) return [range, "aim_seconds", "shots", "drop", ...(lies_low ? ["low_angle"] : [])];
  return ["deceptive", "retreat", ...(ALL_OUT.includes(maneuver) ? ["maneuver"] : [])];
}

export function Choices({ request, toRoll }: { request: Request; toRoll: ToRollReply }) {
  return (
    <fieldset class="answer-row is-even answer-choices" aria-label="How it is made">
      <WeaponChip />
      {toRoll.ranged ? (
        <Shot request={request} toRoll={toRoll} />
      ) : (
        <Melee request={request} toRoll={toRoll} />
      )}
    </fieldset>
  );
}

type Props = { request: Request; toRoll: ToRollReply };

const BUCKSHOT_NOTE = "Type a short range exactly: it decides whether the shot has spread";

/** The defender's retreat from a blow, or his drop before a shot. */
export function Footwork({ request: { target }, toRoll }: Props) {
  const { ranged, can_drop, can_retreat } = toRoll;
  const field = ranged ? "drop" : "retreat";
  if (!(ranged ? can_drop : can_retreat) && !target[field]) return null;
  return (
    <Choice
      name="Target"
      note={ranged ? "drops" : "retreats"}
      field={field}
      on={Boolean(target[field])}
      onTap={() => store.setDefence({ [field]: !target[field] })}
    />
  );
}

function Melee({ request, toRoll }: Props) {
  const { rules, attack } = request;
  const { maneuver, deceptive = 0 } = attack;
  const nextLevel = deceptive < toRoll.most_deceptive ? deceptive + 1 : undefined;
  return (
    <>
      {menuFor(rules)
        .maneuvers.filter(({ id }) => ALL_OUT.includes(id))
        .map(({ id, short }) => (
          <Choice
            key={id}
            name="All-Out"
            note={short}
            field="maneuver"
            on={id === maneuver}
            onTap={() => store.setAttack({ maneuver: id === maneuver ? undefined : id })}
          />
        ))}
      {menuFor(rules).fields.attack.includes("deceptive") && (
        <Choice
          name="Deceptive"
          note={deceptive ? counted(deceptive, "level") : undefined}
          field="deceptive"
          on={deceptive > 0}
          disabled={!deceptive && !nextLevel}
          onTap={() => store.setAttack({ deceptive: nextLevel })}
        />
      )}
      <Footwork request={request} toRoll={toRoll} />
    </>
  );
}

/** In a fight, aiming takes the turn, and the fight counts the seconds. */
function AimThisTurn({ up, seconds }: { up: Attacker; seconds: number }) {
  const aiming = up.character.maneuver === AIM;
  return (
    <Choice
      name="Aim"
      note={seconds && !aiming ? `${seconds} s so far` : "this turn"}
      field="aim_seconds"
      on={aiming}
      onTap={() => fightControls.value?.declare(up.id, aiming ? undefined : AIM)}
    />
  );
}

type ShotField = "range" | "modifier" | "aim_seconds" | "shots";

function Shot({ request, toRoll }: Props) {
  const { rules, attack } = request;
  const [asking, ask] = useState<ShotField | "">("");
  const menu = menuFor(rules);
  const { range, modifier, aim_seconds = 0, shots = 1, rof = 1, max_range } = attack;
  const options: Record<ShotField, Option<number>[]> = {
    range: menu.ranges
      .filter(({ yards }) => !max_range || yards <= max_range)
      .map(({ yards, penalty }) => ({ id: yards, name: `${yards}`, note: signed(penalty) })),
    modifier: MODIFIER_CHIPS.map((id) => ({ id, name: signed(id) })),
    aim_seconds: AIM_CHIPS.map((id) => ({ id, name: `${id}` })),
    shots: Array.from({ length: Math.min(rof, MOST_SHOT_CHIPS) }, (_, index) => ({
      id: index + 1,
      name: `${index + 1}`,
    })),
  };
  const chip = (field: ShotField, name: string, note: string, changed: boolean) =>
    menu.fields.attack.includes(field) && (
      <Choice
        name={name}
        note={note}
        field={field}
        changed={changed}
        wanted={field === "range" && !changed}
        opens
        onTap={() => ask(field)}
      />
    );
  const up = attacker.value;
  const form: Form<"attack"> = { section: "attack", menu, values: attack, change: store.setAttack };
  return (
    <>
      {chip("range", "Yards", range === undefined ? "not set" : `${range}`, range !== undefined)}
      {!menu.fields.attack.includes("range") &&
        chip("modifier", "Range", modifier ? signed(modifier) : "not counted", Boolean(modifier))}
      {up && menu.fields.attack.includes("aim_seconds") ? (
        <AimThisTurn up={up} seconds={aim_seconds} />
      ) : (
        chip("aim_seconds", "Aim", aim_seconds ? `${aim_seconds} s` : "none", aim_seconds > 0)
      )}
      {(rof > 1 || shots > 1) && chip("shots", "Shots", `${shots}`, shots > 1)}
      <Footwork request={request} toRoll={toRoll} />
      {toRoll.lies_low && (
        <Choice
          name="From level"
          note="ground"
          field="low_angle"
          on={Boolean(attack.low_angle)}
          onTap={() => store.setAttack({ low_angle: !attack.low_angle || undefined })}
        />
      )}
      {attack.explosion && fightControls.value && (
        <Choice name="Area" note="who is caught" opens onTap={() => openFightDialog("area")} />
      )}
      {asking && (
        <Dialog
          title={
            asking === "modifier" ? "Range, aim and the like" : fieldOf("attack", asking).label
          }
          onClose={() => ask("")}
        >
          <NumberField
            form={form}
            name={asking}
            note={
              asking === "range" && (attack.pellets ?? 1) > 1
                ? BUCKSHOT_NOTE
                : "Type it, or tap one below"
            }
          />
          <div class="pick-grid">
            <Chips
              label={asking === "range" ? "Yards, up to" : "Common"}
              options={options[asking]}
              value={attack[asking]}
              onChange={(value: number) => {
                store.setAttack({ [asking]: value || undefined });
                ask("");
              }}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
