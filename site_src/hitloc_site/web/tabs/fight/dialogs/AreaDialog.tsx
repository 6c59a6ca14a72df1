import { useLayoutEffect, useState } from "preact/hooks";
import { DamageKind } from "../../../editors/attack/DamageKind.tsx";
import { activeSwitches } from "../../../editors/attack/switches.ts";
import { dropWeapon } from "../../../editors/attack/weapons.ts";
import { newSeed } from "../../../state/fight/actions.ts";
import { land } from "../../../state/fight/blows.ts";
import { fight } from "../../../state/fight/current.ts";
import type { Combatant } from "../../../state/fight/format.ts";
import { rulesFor } from "../../../state/fight/rules.ts";
import { applied } from "../../../state/fight/turn.ts";
import type { Attack } from "../../../state/inputs.ts";
import { store } from "../../../state/store.ts";
import { unfinished } from "../../../state/unfinished.ts";
import { counted } from "../../../ui/format.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { NumberPad } from "../../../ui/NumberPad.tsx";
import { patched } from "../../../ui/records.ts";
import { Stepper } from "../../../ui/Stepper.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { MENUS, menuFor } from "../../../worker/menus.ts";
import type { Answer, FightHit } from "../../../worker/messages.gen.ts";
import { useAnswer } from "../../../worker/useAnswer.ts";
import { Confirm, FightDialog, Latest } from "./FightDialog.tsx";

interface Draft {
  /** Each who is caught, with his yards from the centre. */
  yards: { [id: number]: number | undefined };
  damage?: number;
  blast: Pick<Attack, "explosion" | "fragments">;
  seed: number;
}

const blank = (): Draft => ({ yards: {}, blast: {}, seed: newSeed() });

/** Kept until it is applied, so that closing the dialog loses nothing. */
const draft = unfinished("area attack", blank());

/** It has landed, so only what it does to a body counts, and nothing about aiming it. */
function carried(attack: Attack, explosion: boolean) {
  const { type, divisor, sources, follow_up, linked, knockback, no_wounding, incendiary } = attack;
  const { critical, damage_multiplier, half_dr, half_damage, facing } = attack;
  const { fragment_type, fragment_divisor, medium, airburst, internal, underneath } = attack;
  return patched<Attack>(
    { type, divisor, sources, follow_up, linked, knockback, no_wounding, incendiary },
    {
      ...{ critical, damage_multiplier, half_dr, half_damage, facing },
      ...(explosion && { fragment_type, fragment_divisor, medium, airburst, internal, underneath }),
    },
  );
}

function change(changes: Partial<Draft>) {
  draft.value = { ...draft.value, ...changes };
}

/** The gun in hand is not what explodes, so its damage type and divisor end. */
function setExplosion(explosion: boolean) {
  const { rules, attack, weapon } = store.state;
  if (explosion && weapon && !attack.explosion) dropWeapon(menuFor(rules).types[0].id);
  change({ blast: { ...draft.value.blast, explosion } });
}

/** One total against several combatants, each behind his own armour and at his own distance. */
export function AreaDialog() {
  const { rules, attack } = store.state;
  const { yards, damage, blast, seed } = draft.value;
  const { revision } = fight.value.head;
  const [appliedAt, setAppliedAt] = useState("");
  // A grenade that is taken up, here or on the hit screen, brings its own blast.
  useLayoutEffect(() => {
    const { explosion, fragments } = attack;
    if (explosion || fragments) change({ blast: { explosion, fragments } });
  }, [attack.explosion, attack.fragments]);

  const everyone = fight.value.combatants.filter(
    ({ edition, shown }) => edition === rules.edition && !shown.unreadable,
  );
  const offers = (field: string) => menuFor(rules).fields.attack.some((each) => each === field);
  const explosion = offers("explosion") && blast.explosion;
  const weapon = carried(attack, Boolean(explosion));
  const switches = activeSwitches(weapon, menuFor(rules)).map(({ text }) => text);
  const caught = everyone.filter(({ id }) => yards[id] !== undefined);
  const hits = (damage === undefined ? [] : caught).map(
    ({ id }): FightHit => ({
      id,
      attack: patched(weapon, {
        damage,
        ...(yards[id] && { internal: undefined, underneath: undefined }),
        area: offers("area") || undefined,
        explosion: explosion || undefined,
        distance: explosion ? yards[id] : undefined,
        fragments: explosion ? blast.fragments : undefined,
      }),
      seed: seed + id,
    }),
  );
  const { answer, refusal, pending } = useAnswer(
    "fight",
    hits.length && appliedAt !== revision
      ? { rules: rulesFor(rules.edition), combatants: caught, action: { do: "hits", hits } }
      : null,
  );

  async function apply() {
    if (!(await land(hits))) return;
    applied.value = null;
    setAppliedAt(fight.value.head.revision);
  }
  // The rows stay for as long as the summary is on show, so that its Undo hands them back.
  useLayoutEffect(
    () => () => {
      if (appliedAt === fight.peek().head.revision) draft.value = blank();
    },
    [appliedAt],
  );

  const footer = (
    <Confirm
      label={`Apply to ${counted(caught.length, "target")}`}
      disabled={!answer?.rows || pending}
      onConfirm={apply}
    />
  );
  const done = appliedAt === revision;
  return (
    <FightDialog title="Area attack" footer={done ? undefined : footer}>
      <Latest unfolded />
      {!done && (
        <div class="area">
          <div class="area-results">
            <ul class="area-list" aria-label="Who is caught">
              {everyone.map((each) => (
                <Caught
                  key={each.id}
                  combatant={each}
                  answer={answer?.rows?.[caught.indexOf(each)]}
                  explosion={Boolean(explosion)}
                />
              ))}
            </ul>
            <p class="area-summary" role="status">
              <b>{refusal?.message ?? answer?.summary}</b>
            </p>
          </div>
          <div class="area-inputs">
            {offers("explosion") && <Blast blast={blast} />}
            <DamageKind rules={rules} attack={attack} />
            {switches.length > 0 && <p class="area-weapon">{switches.join(" · ")}</p>}
            <Total damage={damage} />
          </div>
        </div>
      )}
    </FightDialog>
  );
}

interface CaughtProps {
  combatant: Combatant;
  answer?: Answer;
  explosion: boolean;
}

function Caught({ combatant: { id, name }, answer, explosion }: CaughtProps) {
  const { yards } = draft.value;
  const place = (far?: number) => change({ yards: { ...yards, [id]: far } });
  const far = yards[id];
  const told = answer?.sum && (answer.severity === "wound" || answer.severity === "none");
  return (
    <li>
      <button
        type="button"
        class="area-row"
        data-combatant={name}
        aria-pressed={far !== undefined}
        onClick={() => place(far === undefined ? 0 : undefined)}
      >
        <span class="area-tick">
          <Icon name="check" />
        </span>
        <span>
          <b>{name}</b>{" "}
          <small>{[answer?.sum, !told && answer?.verdict].filter(Boolean).join(" · ")}</small>
        </span>{" "}
        <b class="area-injury">{answer?.injury}</b>
      </button>
      {explosion && far !== undefined && (
        <Stepper label={`Yards to ${name}`} value={far} min={0} onChange={place} />
      )}
    </li>
  );
}

function Blast({ blast }: Pick<Draft, "blast">) {
  return (
    <div class="area-blast">
      <button
        type="button"
        class="chip"
        aria-pressed={Boolean(blast.explosion)}
        onClick={() => setExplosion(!blast.explosion)}
      >
        Explosion
      </button>
      {blast.explosion ? (
        <TextField
          short
          label="Fragments"
          placeholder="none"
          value={String(blast.fragments ?? "")}
          onChange={(dice) => change({ blast: { ...blast, fragments: dice || undefined } })}
        />
      ) : (
        <small>Weaker with each one’s distance.</small>
      )}
    </div>
  );
}

function Total({ damage }: Pick<Draft, "damage">) {
  function type(digit: number) {
    const longer = (draft.value.damage ?? 0) * 10 + digit;
    if (longer <= MENUS.limits.damage) change({ damage: longer });
  }
  return (
    <NumberPad
      label="Basic damage"
      onDigit={type}
      onErase={() => change({ damage: Math.trunc((damage ?? 0) / 10) || undefined })}
      onClear={() => change({ damage: undefined })}
    >
      <p class="area-total">
        <span class="eyebrow">Damage</span> <b>{damage ?? "–"}</b>
      </p>
    </NumberPad>
  );
}
