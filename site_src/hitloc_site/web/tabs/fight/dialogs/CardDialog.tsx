import { SaveToLibrary } from "../../../editors/Pickers.tsx";
import { openDialog } from "../../../state/dialogs.ts";
import { act, mark, treat } from "../../../state/fight/actions.ts";
import {
  closeFightDialog,
  closeFightDialogs,
  openFightDialog,
} from "../../../state/fight/dialogs.ts";
import type { Combatant } from "../../../state/fight/format.ts";
import { copy, forLibrary } from "../../../state/fight/joining.ts";
import { alone, giveTurn, whoIsUp } from "../../../state/fight/order.ts";
import { rollNote } from "../../../state/fight/roster.ts";
import { woundMarks } from "../../../state/fight/selection.ts";
import { choose, startHitOn } from "../../../state/fight/sides.ts";
import { attacker } from "../../../state/fight/turn.ts";
import { removeOnNotice } from "../../../state/fight/undo.ts";
import { Chips } from "../../../ui/Chips.tsx";
import { Figure, hasFigure } from "../../../ui/Figure.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { plain } from "../../../ui/format.ts";
import { isEdition, menuFor } from "../../../worker/menus.ts";
import type { Shown, ShownScore } from "../../../worker/messages.gen.ts";
import { Gauge } from "../RosterList.tsx";
import { FightDialog, Latest } from "./FightDialog.tsx";
import { OtherManeuvers } from "./OtherManeuvers.tsx";

type Command = [label: string, run: () => unknown];

/**
 * One combatant: the wounds on their figure, what these mean now, and what can be done about them.
 */
export function CardDialog({ combatant }: { combatant: Combatant }) {
  const { id, name, edition, party, shown } = combatant;
  const marks = woundMarks(combatant).map((each, index) => ({
    ...each,
    text: String(shown.wounds[index].injury || ""),
  }));
  const sides = [
    { id: "down", name: "Out of the fight", on: shown.down },
    { id: "party", name: "In the party", on: party },
  ];
  const toggles = [
    ...shown.toggles,
    ...(shown.bleeding ? [{ id: "bleeding", name: "Bleeding", on: true }] : []),
    ...(alone.value === combatant && !shown.down ? [] : sides),
  ];

  const putOut = shown.treatments.find((each) => each.id === "put-out");
  const falls = isEdition(edition) && menuFor({ edition }).fields.attack.includes("fall");

  function edit() {
    closeFightDialogs();
    choose(id);
    openDialog("target");
  }

  const fall: Command = [
    "Fall",
    () => {
      startHitOn(id);
      openDialog("fall");
    },
  ];
  const more = (count: number) => copy(id, count).then((answer) => answer && closeFightDialog());
  const takeTurn: Command = [
    "Take a turn now",
    () => {
      closeFightDialogs();
      giveTurn(id);
    },
  ];
  const copies: Command[] = [
    ["One more", () => more(1)],
    ["Four more", () => more(4)],
  ];
  const others: Command[] = [
    ...(party ? [] : copies),
    ["Edit", edit],
    ...(whoIsUp.value === combatant || alone.value ? [] : [takeTurn]),
    ["Heal fully", () => act({ do: "restore" }, [id])],
    ["Remove", () => removeOnNotice(combatant)],
  ];
  const main: Command[] = [
    ["Hit", () => startHitOn(id)],
    ...(falls ? [fall] : []),
    ["Heal", () => openFightDialog("heal", id)],
  ];
  const button = ([label, run]: Command) => (
    <button key={label} type="button" class="button" onClick={run}>
      {label}
    </button>
  );

  if (shown.unreadable) return <Repair combatant={combatant} />;
  return (
    <FightDialog title={name} aside={<div class="card-main">{main.map(button)}</div>}>
      <div class="card-body">
        {hasFigure(shown.figure) && (
          <Figure name={shown.figure} label={`${name}’s wounds`} marks={marks} />
        )}
        <div>
          {shown.full_hp > 0 && <Scores shown={shown} />}
          <ul class="card-wounds" aria-label="Wounds">
            {shown.wounds.map((wound) => (
              <li key={wound.part} data-harm={wound.harm}>
                <span>{wound.name}</span> <b>{wound.injury}</b>{" "}
                {wound.text && <small>{wound.text}</small>}
              </li>
            ))}
            {!shown.wounds.length && <li class="muted">No wounds.</li>}
          </ul>
        </div>
      </div>
      {shown.due.map((roll) => (
        <button
          key={roll.key}
          type="button"
          class={roll.later ? "card-roll" : "card-roll is-due"}
          onClick={() => openFightDialog("due", id)}
        >
          {roll.text}
        </button>
      ))}
      {putOut && (
        <button type="button" class="card-roll" onClick={() => treat(combatant, putOut.id)}>
          {putOut.name}
        </button>
      )}
      <ul class="card-effects">
        {shown.effects.map((effect) => (
          <li key={effect.name + effect.text}>
            <b>{effect.name}.</b> {effect.text}
          </li>
        ))}
      </ul>
      <Latest />
      <fieldset class="chips card-toggles" aria-label="State">
        {toggles.map((toggle) => (
          <button
            key={toggle.id}
            type="button"
            class="chip"
            aria-pressed={toggle.on}
            onClick={() => mark(id, toggle.id, !toggle.on)}
          >
            {toggle.name}
          </button>
        ))}
      </fieldset>
      <InHand combatant={combatant} />
      <OtherManeuvers combatant={combatant} title="This turn" />
      <div class="card-others">
        {others.map(button)}
        <SaveToLibrary {...forLibrary(combatant)} />
      </div>
    </FightDialog>
  );
}

/** His Parry follows the weapon that he holds. While he attacks, the hit screen chooses it. */
function InHand({ combatant: { id, shown } }: { combatant: Combatant }) {
  const names = (shown.character.weapons ?? []).map(({ name }) => name);
  if (names.length < 2 || shown.out || attacker.value?.id === id) return null;
  const held = shown.weapon ?? names[0];
  return (
    <Fold title="Weapon in hand" note={held}>
      <Chips
        label="Take up"
        options={names.map((name) => ({ id: name, name }))}
        value={held}
        onChange={(weapon) => act({ do: "declare", weapon, stows: true }, [id])}
      />
    </Fold>
  );
}

/** Someone whom this site's rules cannot read. He blocks nothing, and keeps his wounds. */
function Repair({ combatant }: { combatant: Combatant }) {
  const { id, name, shown } = combatant;
  const aside = (
    <div class="card-main">
      <button type="button" class="button" onClick={() => removeOnNotice(combatant)}>
        Remove
      </button>
      <button type="button" class="button" onClick={() => act({ do: "repair" }, [id])}>
        Repair
      </button>
    </div>
  );
  return (
    <FightDialog title={name} aside={aside}>
      <p class="notice">{shown.unreadable}</p>
      <p>
        {name} sits out until repaired. Repair leaves out what this site cannot read and keeps the
        wounds; Edit can then put the rest right, and Undo takes it back.
      </p>
      {shown.full_hp > 0 && <Scores shown={shown} />}
    </FightDialog>
  );
}

export function Scores({ shown }: { shown: Shown }) {
  const pools: ShownScore[] = [
    { name: "HP", now: shown.hp, usual: shown.full_hp },
    ...(shown.full_fp ? [{ name: "FP", now: shown.fp, usual: shown.full_fp }] : []),
  ];
  return (
    <dl class="scores">
      {[...pools, ...shown.scores].map(({ name, now, usual, note }, index) => (
        <div key={name} class={index < pools.length ? "is-pool" : undefined} data-score={name}>
          <dt class="eyebrow">{name}</dt>
          <dd>
            <b>{now === null ? "–" : plain(now)}</b>
            {index < pools.length ? (
              <small>/{usual}</small>
            ) : note !== undefined ? (
              <small>{rollNote(note)}</small>
            ) : (
              now !== usual && <small> was {usual}</small>
            )}
            {index < pools.length && <Gauge now={now ?? 0} full={usual} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
