import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mark } from "../../state/fight/actions.ts";
import { fight } from "../../state/fight/current.ts";
import { openFightDialog } from "../../state/fight/dialogs.ts";
import type { Combatant } from "../../state/fight/format.ts";
import { move, whoIsUp } from "../../state/fight/order.ts";
import { defencesOf, tagsOf } from "../../state/fight/roster.ts";
import { chosenId } from "../../state/fight/selection.ts";
import { choose, startHitOn } from "../../state/fight/sides.ts";
import { plain, unbroken } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "./Name.tsx";

/** What a row's buttons do. Beside the hit screen, a tap on the row itself chooses the target. */
type Mode = "fight" | "reorder" | "choose";

/** Everyone, in the order of their turns. */
export function RosterList({ mode }: { mode: Mode }) {
  const { combatants } = fight.value;
  const up = whoIsUp.value?.id;
  const chosen = mode === "choose" ? chosenId.value : undefined;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [up]);
  return (
    <ol ref={list} class="roster" aria-label="Order of turns">
      {combatants.map((each, index) => (
        <Row
          key={each.id}
          combatant={each}
          mode={mode}
          up={each.id === up}
          chosen={each.id === chosen}
          first={index === 0}
          last={index === combatants.length - 1}
        />
      ))}
    </ol>
  );
}

interface RowProps {
  combatant: Combatant;
  mode: Mode;
  up: boolean;
  chosen: boolean;
  first: boolean;
  last: boolean;
}

/** An action redraws only the rows that it changes. */
function Row(props: RowProps) {
  const { combatant, mode, up, chosen, first, last } = props;
  const { id, name, party, shown } = combatant;
  const choosing = mode === "choose";
  return useMemo(
    () => (
      <li data-combatant={name} data-out={shown.out || undefined} aria-current={up || undefined}>
        <button
          type="button"
          class="roster-who"
          aria-haspopup={choosing ? undefined : "dialog"}
          aria-pressed={choosing ? chosen : undefined}
          onClick={() => (choosing ? choose(id) : openFightDialog("card", id))}
        >
          <span class="roster-name">
            <Name name={name} /> {up && <span class="tag accent">up</span>}{" "}
            {party && <span class="tag">party</span>}
          </span>{" "}
          <Hp combatant={combatant} />{" "}
          <small class="roster-tags">{tagsOf(combatant).join(" · ")}</small>{" "}
          {!shown.out && (
            <small class="roster-guard">
              {[...defencesOf(combatant), shown.dr].filter(Boolean).map(unbroken).join(" · ")}
            </small>
          )}
        </button>
        <RowButtons {...props} />
      </li>
    ),
    [combatant, mode, up, chosen, first, last],
  );
}

function RowButtons({ combatant: { id, name, shown }, mode, first, last }: RowProps) {
  const chip = (label: string, run: () => unknown, text: string) => (
    <button type="button" class="chip roster-main" aria-label={label} onClick={run}>
      {text}
    </button>
  );
  if (shown.unreadable) return chip(`Repair ${name}`, () => openFightDialog("card", id), "Repair");
  if (mode === "choose") {
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={`Wounds of ${name}`}
        aria-haspopup="dialog"
        onClick={() => openFightDialog("card", id)}
      >
        <Icon name="right" />
      </button>
    );
  }
  if (mode === "reorder") {
    return ([-1, 1] as const).map((by) => (
      <button
        key={by}
        type="button"
        class="chip"
        aria-label={`Move ${name} ${by < 0 ? "earlier" : "later"}`}
        disabled={by < 0 ? first : last}
        onClick={() => move(id, by)}
      >
        <Icon name={by < 0 ? "up" : "down"} />
      </button>
    ));
  }
  return (
    <>
      <button
        type="button"
        class="chip"
        aria-label={`Out: ${name}`}
        aria-pressed={shown.down}
        onClick={() => mark(id, "down", !shown.down)}
      >
        Out
      </button>
      {chip(`Hit ${name}`, () => startHitOn(id), "Hit")}
    </>
  );
}

function Hp({ combatant: { shown } }: { combatant: Combatant }) {
  if (!shown.full_hp) return null;
  return (
    <span class="roster-hp">
      <span class="visually-hidden">HP </span>
      <b data-result="hp">{plain(shown.hp)}</b>
      <small>/{shown.full_hp}</small>
      <Gauge now={shown.hp} full={shown.full_hp} />
    </span>
  );
}

export function Gauge({ now, full }: { now: number; full: number }) {
  return (
    <svg class="gauge" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <rect width={Math.max(0, now) / (full || 1)} height="1" />
    </svg>
  );
}
