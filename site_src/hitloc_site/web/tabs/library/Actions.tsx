/** The buttons that put an entry to use. */

import { useState } from "preact/hooks";
import { importFight } from "../../state/fight/files.ts";
import { fileOf } from "../../state/library/backup.ts";
import type { Card, Entry, SavedFight } from "../../state/library/format.ts";
import * as use from "../../state/library/use.ts";
import { store } from "../../state/store.ts";

export interface Action {
  label: string;
  /** Its label in a list. */
  brief?: string;
  /** Answers false if it was not done. */
  run: (entry: Entry) => unknown;
  /** What the button says of the times that it was done. */
  tally?: (times: number) => string;
}

function aimAt(entry: Entry) {
  if (entry.kind === "body") use.giveBody(entry);
  if (entry.kind === "character") use.makeTarget(entry);
  store.show("hit");
}

async function takeUp(saved: SavedFight, what: "all" | "foes") {
  const taken = await importFight(fileOf(saved), what);
  if (taken) store.show("fight");
  return taken;
}

const TARGET: Action = { label: "Use as target", brief: "Target", run: aimAt };
const BODY: Action = { label: "Give the target this body", brief: "Use", run: aimAt };
const FOE: Action = {
  label: "Add to fight",
  brief: "Fight",
  run: (entry) => entry.kind === "character" && use.addFoe(entry),
  tally: (times) => `+${times}`,
};
const PARTY: Action = {
  label: "Add to fight",
  brief: "Fight",
  run: (entry) => entry.kind === "character" && use.addToParty(entry),
  tally: () => "in",
};
const PLAY: Action = {
  label: "Play as my character",
  brief: "Play",
  run: (entry) => entry.kind === "character" && use.play(entry),
};
const START: Action = {
  label: "Start the encounter",
  brief: "Start",
  run: (entry) => entry.kind === "encounter" && use.startEncounter(entry),
};
const ITS_FOES: Action = {
  label: "Add its foes to the fight",
  run: (entry) => entry.kind === "fight" && takeUp(entry, "foes"),
};
const WHOLE_FIGHT: Action = {
  label: "Replace the present fight",
  run: (entry) => entry.kind === "fight" && takeUp(entry, "all"),
};

/** Beside an entry in a list. */
export const QUICK_ACTIONS: Record<Card["group"], Action[]> = {
  party: [PLAY, PARTY],
  foe: [TARGET, FOE],
  body: [BODY],
  encounter: [START],
  fight: [],
};

/** The likeliest first. */
export function actionsOf(entry: Entry, isOwn: boolean) {
  if (entry.kind === "fight") return [ITS_FOES, WHOLE_FIGHT];
  if (entry.kind !== "character") return QUICK_ACTIONS[entry.kind];
  if (!isOwn) return [TARGET, FOE];
  return entry.party ? [PLAY, PARTY, TARGET] : [TARGET, FOE, PLAY];
}

interface Props {
  action: Action;
  /** Answers true if it was done. */
  onRun: () => Promise<unknown>;
  primary?: boolean;
  /** The name of the entry that it stands beside in a list. */
  whose?: string;
}

export function ActionButton({ action: { label, brief, tally }, onRun, primary, whose }: Props) {
  const [times, setTimes] = useState(0);
  async function run() {
    if ((await onRun()) === true) setTimes((before) => before + 1);
  }
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-label={whose && `${brief}: ${whose}`}
      onClick={run}
    >
      {whose ? brief : label}
      <span aria-live="polite">
        {tally && times > 0 && <span class="tag accent">{tally(times)}</span>}
      </span>
    </button>
  );
}
