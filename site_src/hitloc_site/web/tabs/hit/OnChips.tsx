import { NO_LINE } from "../../editors/attack/line.ts";
import { activeSwitches, targetSwitches } from "../../editors/attack/switches.ts";
import { dropWeapon, NOT_RANGED } from "../../editors/attack/weapons.ts";
import { OUTCOME_DICE } from "../../state/blow/dice.ts";
import { hitsLanded } from "../../state/blow/hits.ts";
import { current } from "../../state/current.ts";
import type { Attack, Request } from "../../state/inputs.ts";
import { NO_IMPACT } from "../../state/scopes.ts";
import { store, typedBlow } from "../../state/store.ts";
import { undoable } from "../../state/undo.ts";
import { Icon } from "../../ui/Icon.tsx";
import { patched } from "../../ui/records.ts";
import { countedType, fieldOf, menuFor } from "../../worker/menus.ts";

/** A weapon's figures that bear on the rolls. They come and go together. */
const NO_FIGURES: Attack = {
  ...NOT_RANGED,
  weapon_kind: undefined,
  min_st: undefined,
  parry: undefined,
  unbalanced: undefined,
  targeted: undefined,
};

/** A weapon's name says these, if they are its own. */
const IN_NAME: (keyof Attack)[] = ["delivery", "explosion", "fragments"];

/** These act only through the attack roll, so once that is given its chip stands for them. */
const IN_ROLL: (keyof Attack)[] = ["shots", "aim_seconds", "braced"];

/** What must go with a field, since the core refuses it alone. */
const DEPENDENTS: { [Name in keyof Attack]: Attack } = {
  critical: { critical_table: undefined },
  critical_miss: { critical_table: undefined },
  explosion: {
    distance: undefined,
    internal: undefined,
    underneath: undefined,
    medium: undefined,
    airburst: undefined,
  },
  follow_up: { totals: undefined },
  linked: { totals: undefined },
  hits: { totals: undefined },
};

export function turnOff(field: keyof Attack) {
  store.setAttack({ [field]: undefined, ...DEPENDENTS[field] });
  store.chooseWound();
}

type ChipProps = { text: string; keys: string[]; isWeapon?: boolean; onTap: () => void };

function OnChip({ text, keys, isWeapon, onTap }: ChipProps) {
  return (
    <button
      type="button"
      class={isWeapon ? "is-weapon" : undefined}
      data-field={keys.join(" ")}
      aria-label={`${text}: turn off`}
      onClick={onTap}
    >
      <span>
        <span>{text}</span> <Icon name="close" />
      </span>
    </button>
  );
}

/** A new attack ends the last one's divisor, poison or fall. One tap has it back. */
function Dropped({ attack }: { attack: Attack }) {
  const { dropped = {}, rules } = store.state;
  const offered = activeSwitches(dropped, menuFor(rules)).filter(
    ({ field }) => (field in NO_LINE || field in NO_IMPACT) && !(field in attack),
  );
  if (!offered.length) return null;
  const fields = Object.fromEntries(offered.map(({ field }) => [field, dropped[field]]));
  return (
    <button type="button" class="answer-offer" onClick={() => store.keepDropped(fields)}>
      <span>Put back {offered.map(({ text }) => text.toLowerCase()).join(", ")}</span>
    </button>
  );
}

interface Props {
  request: Request;
  /** The fields that other controls in sight are showing. "weapon" stands for the chosen one. */
  shown: string[];
}

/** Whatever changes the answer and has no control in sight. A tap turns it off. */
export function OnChips({ request: { rules, attack, target, rolls }, shown }: Props) {
  const { weapon, combatant, defence } = store.state;
  const menu = menuFor(rules);
  const keyOf = ({ field }: { field: keyof Attack }) => fieldOf("attack", field).key;
  const all = activeSwitches(attack, menu).filter(({ field }) => !shown.includes(field));
  const rolledWith = all.filter(
    ({ field }) => rolls.attack !== undefined && IN_ROLL.includes(field),
  );
  const on = all.filter((each) => !rolledWith.includes(each));
  const ofWeapon = (field: keyof Attack) =>
    field === "skill" || (IN_NAME.includes(field) && attack[field] === weapon?.attack[field]);
  const figures = on.filter(({ field }) => field in NO_FIGURES || (weapon && ofWeapon(field)));
  // With the weapon named, its dice say the rest until there is a wound to explain.
  const others = on.filter(
    (each) =>
      !figures.includes(each) &&
      !(shown.includes("weapon") && weapon && attack[each.field] === weapon.attack[each.field]),
  );
  // A combatant's own turn is the fight's to keep, and the working names it.
  const defending = targetSwitches(combatant ? defence : target, menu).filter(
    ({ field }) =>
      (field.scope !== "character" || field.name in defence) &&
      field.name !== "defense_type" &&
      !shown.includes(field.name),
  );

  function stopDefending(name: string) {
    if (name in defence) store.setDefence({ [name]: undefined });
    else store.setTarget(patched(store.target, { [name]: undefined }));
  }
  function takeBackRolls() {
    const blow = typedBlow();
    const forget = () => {
      for (const name of OUTCOME_DICE) store.giveRoll(name, undefined);
    };
    // The other hits of a burst go with the roll that landed them.
    if (hitsLanded.peek() > 1)
      undoable("Took back the roll and its hits.", forget, () => store.resume(blow), current);
    else forget();
  }
  return (
    <>
      {weapon && !shown.includes("weapon") && (
        <OnChip
          text={weapon.name}
          isWeapon
          keys={figures.map(keyOf)}
          onTap={() => dropWeapon(countedType(attack, menu) ?? menu.types[0].id)}
        />
      )}
      {!weapon && figures.length > 0 && (
        <OnChip
          text={figures.length > 1 ? "Weapon’s figures" : figures[0].text}
          keys={figures.map(keyOf)}
          onTap={() => store.setAttack(NO_FIGURES)}
        />
      )}
      {others.map((each) => (
        <OnChip
          key={each.field}
          text={each.text}
          keys={[keyOf(each)]}
          onTap={() => turnOff(each.field)}
        />
      ))}
      {rolls.attack !== undefined && !shown.includes("rolls") && (
        <OnChip
          text={`Rolled ${rolls.attack}${rolls.defense === undefined ? "" : `, defence ${rolls.defense}`}`}
          keys={rolledWith.map(keyOf)}
          onTap={takeBackRolls}
        />
      )}
      <Dropped attack={attack} />
      {defending.map(({ field, text }) => (
        <OnChip
          key={field.key}
          text={text}
          keys={[field.key]}
          onTap={() => stopDefending(field.name)}
        />
      ))}
    </>
  );
}
