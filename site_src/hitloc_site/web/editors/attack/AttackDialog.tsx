import { useState } from "preact/hooks";
import { hitsLanded } from "../../state/blow/hits.ts";
import { closeDialog, type DialogName, openDialog } from "../../state/dialogs.ts";
import { fightControls } from "../../state/fightControls.ts";
import type { Attack } from "../../state/inputs.ts";
import { requestOf, store } from "../../state/store.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { capitalised } from "../../ui/format.ts";
import { countedType, menuFor, nameOf } from "../../worker/menus.ts";
import { type Form, has, NumberField } from "../fields.tsx";
import { Area, Circumstances, Quick, Techniques } from "./AttackFields.tsx";
import { FollowUpField } from "./FollowUpField.tsx";
import { inPlaceOfAttack } from "./maneuvers.ts";
import { activeSwitches } from "./switches.ts";
import { AttackRoll, hasManoeuvre, Manoeuvre, RangeAndCover } from "./TacticsFields.tsx";
import { chooseType } from "./weapons.ts";

/** As many as a short phone shows without sliding their row. */
const TYPES_IN_SIGHT = 6;

type Names = (keyof Attack)[];

/** The fields that each fold names under its title while they are on. */
const HOLDS = {
  manoeuvre: [
    "maneuver",
    "deceptive",
    "telegraphic",
    "rapid_strike",
    "evaluate",
    "feint",
    "off_hand",
    "posture",
  ],
  roll: ["skill", "modifier", "missed_by", "unseen", "flank"],
  range: [
    "range",
    "speed",
    "aim_seconds",
    "braced",
    "shots",
    "close_combat",
    "within_reach",
    "cover",
    "extra_dr",
    "in_the_way",
    "darkness",
    "sight",
  ],
  area: ["explosion", "area", "distance", "exposed", "internal", "underneath", "medium"],
  technique: ["technique"],
  angle: [
    "delivery",
    "weapon_size",
    "fencing",
    "wide",
    "low_angle",
    "around_armour",
    "sources",
    "prefer",
  ],
} satisfies Record<string, Names>;

/** Everything about an attack that the first screen leaves out, the commonest first. */
export function AttackDialog() {
  const request = requestOf(store.state);
  const menu = menuFor(request.rules);
  const form: Form<"attack"> = {
    section: "attack",
    menu,
    values: request.attack,
    change: store.setAttack,
  };
  const section = { request, form };
  const active = activeSwitches(request.attack, menu);
  const { view, weapon } = store.state;
  const NoAttack = fightControls.value?.NoAttack;
  const counted = countedType(request.attack, menu);
  const oneBlow = view === "hit";
  // Settled on opening, so that nothing moves under the thumb.
  const [beforeTheRoll] = useState(
    oneBlow && request.attack.skill !== undefined && request.attack.damage === undefined,
  );
  const criticalInSight = beforeTheRoll && request.rolls.attack === undefined;

  function fold(fields: Names) {
    const own = active.filter(({ field }) => fields.includes(field));
    const open = own.some(({ field }) => !weapon || !(field in weapon.attack));
    return { note: own.map(({ text }) => text).join(" · "), open };
  }

  const extra = active.filter(({ field }) => !weapon || !(field in weapon.attack));
  const allOff = extra.length > 0 && (
    <button
      type="button"
      class="button quiet"
      onClick={() =>
        store.setAttack(Object.fromEntries(extra.map(({ field }) => [field, undefined])))
      }
    >
      Turn all off
    </button>
  );
  const tactics = (
    <>
      {hasManoeuvre(section) && !(oneBlow && inPlaceOfAttack(menu)) && (
        <Fold title="Manoeuvre" {...fold(HOLDS.manoeuvre)} {...(beforeTheRoll && { open: true })}>
          <Manoeuvre {...section} />
        </Fold>
      )}
      {has(form, "range") && (
        <Fold title="Range, cover and darkness" {...fold(HOLDS.range)}>
          <RangeAndCover {...section} />
        </Fold>
      )}
      <Fold title="Attack roll and defence" {...fold(HOLDS.roll)}>
        <AttackRoll {...section} />
      </Fold>
    </>
  );
  return (
    <Dialog title="Attack" onClose={closeDialog} aside={allOff}>
      {oneBlow && NoAttack && <NoAttack />}
      {beforeTheRoll && tactics}
      {oneBlow && (
        <div class="field attack-openers">
          {menu.critical_table && !criticalInSight && <Opener name="critical" text="Critical" />}
          {has(form, "fall") && <Opener name="fall" text="Fall, collision or slam" />}
        </div>
      )}
      {oneBlow && menu.types.length > TYPES_IN_SIGHT && (
        <Fold title="All damage types" note={capitalised(nameOf(menu.types, counted))}>
          <Chips
            label="Damage type"
            options={menu.types.map(({ id, name }) => ({ id, name: capitalised(name) }))}
            value={counted}
            onChange={chooseType}
          />
        </Fold>
      )}
      <Quick {...section} />
      {oneBlow && (
        <NumberField
          form={form}
          name="hits"
          note="Of a burst"
          placeholder={hitsLanded.value}
          min={1}
        />
      )}
      {!beforeTheRoll && tactics}
      {has(form, "follow_up") && (
        <Fold title="Poison or other follow-up" {...fold(["follow_up"])}>
          <FollowUpField {...section} />
        </Fold>
      )}
      {has(form, "explosion") && (
        <Fold title="Explosion or large area" {...fold(HOLDS.area)}>
          <Area {...section} />
        </Fold>
      )}
      {menu.techniques.length > 0 && (
        <Fold title="Grapples and techniques" {...fold(HOLDS.technique)}>
          <Techniques {...section} />
        </Fold>
      )}
      <Fold title="Weapon and angle" {...fold(HOLDS.angle)}>
        <Circumstances {...section} />
      </Fold>
    </Dialog>
  );
}

function Opener({ name, text }: { name: DialogName; text: string }) {
  return (
    <button type="button" class="button" aria-haspopup="dialog" onClick={() => openDialog(name)}>
      {text}
    </button>
  );
}
