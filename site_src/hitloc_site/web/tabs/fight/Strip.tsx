import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fight } from "../../state/fight/current.ts";
import { openFightDialog } from "../../state/fight/dialogs.ts";
import type { Combatant } from "../../state/fight/format.ts";
import { alone, nextFighter, nextRound, whoIsUp } from "../../state/fight/order.ts";
import { byLikelihood, countDue } from "../../state/fight/roster.ts";
import { chosenId } from "../../state/fight/selection.ts";
import { choose } from "../../state/fight/sides.ts";
import { Icon } from "../../ui/Icon.tsx";
import { roomForRoster } from "../../ui/room.ts";
import { OpenDialog } from "./dialogs/OpenDialog.tsx";
import { StackedName } from "./Name.tsx";
import { SideRoster } from "./SideRoster.tsx";
import { shortNames } from "./shortNames.ts";
import { TargetChip } from "./TargetChip.tsx";
import { UndoButton } from "./UndoButton.tsx";

const CHIP_PX = 54;

const due = computed(() => countDue(fight.value.combatants));

/** The roster on the hit screen: who is hit, with undo and the turn at either end. */
export function Strip() {
  return (
    <>
      {roomForRoster.value ? <SideRoster /> : <NarrowStrip />}
      <p class="visually-hidden" aria-live="polite">
        {fight.value.undo?.label}
      </p>
      <OpenDialog />
    </>
  );
}

function NarrowStrip() {
  return (
    <section class="strip" aria-label="Combatants">
      <UndoButton direction="undo" />
      {alone.value ? (
        <BothSides player={alone.value} />
      ) : (
        <>
          <LikelyTargets />
          <button
            type="button"
            class="strip-end strip-all"
            aria-haspopup="dialog"
            onClick={() => openFightDialog("targets")}
          >
            <Icon name="down" /> <small>All</small>
          </button>
        </>
      )}
      {due.value > 0 && (
        <button
          type="button"
          class="strip-end is-due"
          aria-haspopup="dialog"
          onClick={() => openFightDialog("due", chosenId.value)}
        >
          <b>{due.value}</b> <small>due</small>
        </button>
      )}
      <Next />
    </section>
  );
}

/** A lone player is either hit or hitting. */
function BothSides({ player }: { player: Combatant }) {
  const chosen = chosenId.value === player.id;
  return (
    <div class="strip-list">
      <TargetChip combatant={player} chosen={chosen} onChoose={choose} />
      <button
        type="button"
        class="chip target-chip"
        aria-pressed={!chosen}
        onClick={() => choose(null)}
      >
        <b>Attack</b> <small>a foe</small>
      </button>
    </div>
  );
}

/** As many as fit, with no swiping. The chosen one is always among them. */
function LikelyTargets() {
  const { combatants } = fight.value;
  const [up, chosen] = [whoIsUp.value, chosenId.value];
  const list = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(3);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) =>
      setRoom(Math.max(1, Math.floor(contentRect.width / CHIP_PX))),
    );
    if (list.current) sizes.observe(list.current);
    return () => sizes.disconnect();
  }, []);
  const likely = useMemo(() => byLikelihood(combatants, up), [combatants, up]);
  const short = useMemo(() => shortNames(combatants.map(({ name }) => name)), [combatants]);
  const far = likely.slice(room).find(({ id }) => id === chosen);
  const near = far ? [...likely.slice(0, room - 1), far] : likely.slice(0, room);
  return (
    <div ref={list} class="strip-list">
      {near.map((each) => (
        <TargetChip
          key={each.id}
          combatant={each}
          short={short(each.name)}
          chosen={each.id === chosen}
          onChoose={choose}
        />
      ))}
    </div>
  );
}

/** The next fighter while the order is being kept, and otherwise a whole round. */
function Next() {
  const { combatants, head } = fight.value;
  const { turn, up } = head.scene.clock;
  const name = whoIsUp.value?.name;
  const short = useMemo(() => shortNames(combatants.map((each) => each.name)), [combatants]);
  if (alone.value) {
    return (
      <button type="button" class="strip-end strip-next" onClick={nextFighter}>
        <b>My turn</b> <small>begins</small>
      </button>
    );
  }
  return up === undefined ? (
    <button type="button" class="strip-end strip-next" onClick={nextRound}>
      <b>Next</b> <small>round {turn + 1}</small>
    </button>
  ) : (
    <button type="button" class="strip-end strip-next" onClick={nextFighter}>
      {name && <StackedName lines={short(name)} ending=" up" />}
      <small>
        Next <span class="visually-hidden">{name ? `fighter. ${name} is up` : "fighter"}</span>
        <Icon name="right" />
      </small>
    </button>
  );
}
