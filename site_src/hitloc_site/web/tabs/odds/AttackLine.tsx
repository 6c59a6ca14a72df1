import { useState } from "preact/hooks";
import { FacingChip } from "../../editors/attack/FacingChip.tsx";
import { activeSwitches } from "../../editors/attack/switches.ts";
import { type DialogName, openDialog } from "../../state/dialogs.ts";
import { type Attack, store } from "../../state/store.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { signed } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { patched } from "../../ui/records.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { countedType, menuFor, nameOf } from "../../worker/menus.ts";
import { type OddsRequest, setSkill } from "./inputs.ts";

const COUNTS = [1, 2, 3, 4, 5, 6];
/** The skill has its stepper, and the others bear on no attack. */
const UNSAID: (keyof Attack)[] = ["skill", "parry", "unbalanced", "weapon_kind"];
const MOST_SCORE = 99;
const FIRST_DEFENCE = 8;

const written = (damage: string | number) => String(damage).replace("-", "−").replace("x", "×");

/** A combatant's lasts for one blow, and leaves him as he is. */
function setDefence(defense: number | undefined) {
  const { combatant, target, defence } = store.state;
  if (combatant || "defense" in defence) store.setDefence({ defense });
  else store.setTarget(patched(target, { defense }));
}

interface Props {
  request: OddsRequest;
  isExample: boolean;
  /** Whether the target has a defence of his own, once that is known. */
  defends?: boolean;
}

/** The weapon, the attacker's skill and the defence. */
export function AttackLine({ request, isExample, defends }: Props) {
  const [editing, setEditing] = useState(false);
  const { rules, target, attack, attacker } = request;
  const menu = menuFor(rules);
  const { weapon } = store.state;
  const switches = activeSwitches(attack, menu).filter(({ field }) => !UNSAID.includes(field));
  const said = (ofWeapon: boolean) =>
    switches
      .filter(({ field }) => field in (weapon?.attack ?? {}) === ofWeapon)
      .map(({ text }) => text);
  const notes = [
    attacker?.shock && `shock ${signed(attacker.shock)}`,
    isExample && "An example: tap to set yours",
    typeof attack.damage === "number" && "One roll: tap to set the dice",
    // The line may be cut short, so what was chosen for this attack comes first.
    ...said(false),
    [attacker?.name, weapon?.name].filter(Boolean).join(": "),
    ...said(true),
  ].filter(Boolean);

  return (
    <section class="odds-attack" aria-label="Attack">
      <button
        type="button"
        class="target-name"
        aria-haspopup="dialog"
        onClick={() => setEditing(true)}
      >
        <span>
          <span class="visually-hidden">Damage: </span>
          <b>
            {written(attack.damage)} {nameOf(menu.types, countedType(attack, menu)).toLowerCase()}
          </b>{" "}
          <small>{notes.join(" · ")}</small>
        </span>
        <Icon name="edit" />
      </button>
      {menu.fields.attack.includes("facing") && <FacingChip facing={attack.facing} />}
      <Stepper label="Skill" value={attack.skill} min={0} max={MOST_SCORE} onChange={setSkill} />
      <Stepper
        label="Defence"
        value={target.defense}
        min={1}
        max={MOST_SCORE}
        optional
        placeholder={defends === false ? "none" : "best"}
        start={target.defenses?.dodge ?? FIRST_DEFENCE}
        onChange={setDefence}
      />
      {editing && <WeaponDialog request={request} onClose={() => setEditing(false)} />}
    </section>
  );
}

function WeaponDialog({
  request: { rules, attack },
  onClose,
}: {
  request: OddsRequest;
  onClose: () => void;
}) {
  const [, count, add] = /^(\d+)d([-+]\d+)?$/.exec(String(attack.damage)) ?? [];
  const dice = { count: count ? Number(count) : undefined, add: Number(add ?? 0) };

  function setDice(changes: Partial<typeof dice>) {
    const { count = COUNTS[0], add } = { ...dice, ...changes };
    store.setAttack({ damage: `${count}d${add > 0 ? "+" : ""}${add || ""}` });
  }

  const link = (name: DialogName, title: string, note: string) => (
    <button
      type="button"
      class="row"
      onClick={() => {
        onClose();
        openDialog(name);
      }}
    >
      <span>
        <b>{title}</b> <small>{note}</small>
      </span>
      <Icon name="right" />
    </button>
  );

  return (
    <Dialog title={`Damage: ${written(attack.damage)} ${attack.type}`} onClose={onClose}>
      <Chips
        label="Dice"
        options={COUNTS.map((id) => ({ id, name: `${id}d` }))}
        value={dice.count}
        onChange={(count) => setDice({ count })}
      />
      <Stepper
        label="Add"
        value={dice.add}
        min={-MOST_SCORE}
        max={MOST_SCORE}
        onChange={(add) => setDice({ add })}
      />
      <Chips
        label="Type"
        options={menuFor(rules).types}
        value={attack.type}
        onChange={(type) => store.setAttack({ type, damage: attack.damage })}
      />
      {link("damage", "Other dice and saved attacks", "Such as 6d×2(2) pi+")}
      {link("attack", "More about the attack", "Armour divisor, chinks, modifiers")}
    </Dialog>
  );
}
