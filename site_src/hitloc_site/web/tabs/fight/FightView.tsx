import "./controls.ts";
import { useState } from "preact/hooks";
import { fight } from "../../state/fight/current.ts";
import type { Combatant } from "../../state/fight/format.ts";
import { orderBySpeed } from "../../state/fight/order.ts";
import { prefer, preferences } from "../../state/fight/preferences.ts";
import { SAFARI_WARNING } from "../../state/fight/safety.ts";
import { store } from "../../state/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { MENUS, menuFor } from "../../worker/menus.ts";
import { Opens, RollsDue, TurnButtons } from "./buttons.tsx";
import { OpenDialog } from "./dialogs/OpenDialog.tsx";
import { Log } from "./Log.tsx";
import { RosterList } from "./RosterList.tsx";
import { UndoButton } from "./UndoButton.tsx";

/** The whole fight: who is in it, what is owed, and what has happened. */
export default function FightView() {
  const { ready, combatants, head, trouble } = fight.value;
  const { warned } = preferences.value;
  if (!ready) return null;
  const some = combatants.length > 0;
  const other = combatants.find(({ edition }) => edition !== store.rules.edition);
  const unsaved = trouble && trouble !== "damaged";
  return (
    <div class="fight">
      <div class="fight-main">
        <div class="fight-head">
          <h2>
            {some ? `Round ${head.scene.clock.turn}` : "Fight"}{" "}
            {other && <span class="tag">{MENUS.editions[other.edition]?.name}</span>}
            {unsaved && <span class="tag accent">not saved</span>}
          </h2>
          {some && <Opens name="add" label="Add" />}
          <Opens name="more" label="More" />
        </div>
        {some && SAFARI_WARNING && !warned && (
          <div class="notice fight-warning">
            <p>{SAFARI_WARNING}</p>
            <button
              type="button"
              class="icon-button"
              aria-label="Dismiss"
              onClick={() => prefer({ warned: true })}
            >
              <Icon name="close" />
            </button>
          </div>
        )}
        <RollsDue />
        {some ? <Roster combatants={combatants} /> : <Empty />}
      </div>
      <Log />
      <div class="fight-foot">
        <UndoButton direction="undo" />
        <UndoButton direction="redo" />
        {some && <TurnButtons />}
      </div>
      <OpenDialog />
    </div>
  );
}

function Roster({ combatants }: { combatants: Combatant[] }) {
  const [reordering, setReordering] = useState(false);
  const standing = ["Foes", "Party"].flatMap((side) => {
    const members = combatants.filter(({ party }) => party === (side === "Party"));
    const able = members.filter(({ shown }) => !shown.out).length;
    return members.length ? [`${side} ${able} of ${members.length}`] : [];
  });
  return (
    <>
      <div class="roster-head">
        <h3 class="eyebrow">{standing.join(" · ")}</h3>
        {reordering && (
          <button type="button" class="button quiet" onClick={orderBySpeed}>
            By {menuFor(store.rules).turn_order}
          </button>
        )}
        {combatants.length > 1 && (
          <button type="button" class="button quiet" onClick={() => setReordering(!reordering)}>
            {reordering ? "Done" : "Reorder"}
          </button>
        )}
      </div>
      <RosterList mode={reordering ? "reorder" : "fight"} />
    </>
  );
}

function Empty() {
  return (
    <div class="fight-empty">
      <p>Add the foes and the party. A hit is then four taps: who, where, how hard, Apply.</p>
      <p class="muted">
        Wounds, shock, bleeding and the rolls due are kept for you, on this device. A player can
        keep one character alone: Play, in the Library.
      </p>
      <Opens name="add" label="Add a combatant" primary />
    </div>
  );
}
