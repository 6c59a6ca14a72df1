/** Characters joining the fight. Other tabs load this with `import()`, since it opens the save. */

import "./open.ts";
import { patched } from "../../ui/records.ts";
import { DEFAULT_EDITION } from "../../worker/menus.ts";
import { update } from "../current.ts";
import { loadEntry } from "../library/entries.ts";
import { canonical, keepInLibrary } from "../library/keep.ts";
import { dismiss, warn } from "../notices.ts";
import { store, type Target } from "../store.ts";
import { act, ask, firstRules, mark } from "./actions.ts";
import { change } from "./changes.ts";
import { enqueue, type Fight, fight } from "./current.ts";
import type { Combatant } from "./format.ts";
import { alone } from "./order.ts";
import { splitName } from "./roster.ts";
import { rulesFor } from "./rules.ts";
import { startHitOn } from "./sides.ts";

export { importFight } from "./files.ts";

export interface Newcomer {
  target: Target;
  count?: number;
  party?: boolean;
  /** The id of the library entry that he comes from. */
  sheet?: string;
  edition?: string;
}

/**
 * Gives the first id for some newcomers. It is past any that another tab could take meanwhile, and
 * stays the same if the action has to be done again, so that later actions still find them.
 */
function reserveIds() {
  let first = 0;
  return ({ head }: Fight) => (first ||= Math.max(head.next_id, Date.now()));
}

const namesOf = (combatants: Combatant[]) => combatants.map(({ name }) => name);

/** The core's answer to one newcomer, who takes the next ids from `next_id`. */
function join(newcomer: Newcomer, present: Combatant[], next_id: number) {
  const { edition = store.rules.edition, target, count, party, sheet } = newcomer;
  return ask({ do: "add", target, count, party, sheet, names: namesOf(present), next_id }, [], {
    rules: rulesFor(edition),
  });
}

/** Add all of them or none, as one step, and answer with their ids. `label` heads it in the log. */
export async function addCharacters(newcomers: Newcomer[], label?: string) {
  const firstId = reserveIds();
  let put: Combatant[] = [];
  const done = await change(async (now) => {
    const lines = label ? [label] : [];
    put = [];
    for (const each of newcomers) {
      const reply = await join(each, [...now.combatants, ...put], firstId(now) + put.length);
      if (!reply) return null;
      put.push(...reply.combatants);
      lines.push(...reply.lines);
    }
    return put.length ? { lines, put, rules: firstRules(rulesFor(put[0].edition)) } : null;
  });
  return done ? put.map(({ id }) => id) : [];
}

export function copy(id: number, count: number) {
  const firstId = reserveIds();
  return act(
    (now) => ({ do: "copy", count, next_id: firstId(now), names: namesOf(now.combatants) }),
    [id],
  );
}

/** A combatant unhurt, under the name that his copies share. */
export function forLibrary({ name, edition, party, target }: Combatant) {
  return { target: { ...target, name: splitName(name).stem }, edition, party };
}

/** Whether he is anything more than a copy of a library entry. */
async function isHandBuilt({ sheet, target }: Combatant) {
  const entry = sheet ? await loadEntry(sheet) : null;
  if (entry?.kind !== "character") return !entry;
  const figures = (of: Target) =>
    canonical(patched(of, { name: undefined, current_hp: undefined }));
  return figures(entry.target) !== figures(target);
}

async function keepFoes() {
  const foes = fight.value.combatants.filter(({ party }) => !party);
  const handBuilt = await Promise.all(foes.map(isHandBuilt));
  await keepInLibrary(foes.filter((_, index) => handBuilt[index]).map(forLibrary));
}

/** The party stays, at full health if `restored`. Foes go, and those built by hand go to the library. */
export async function newFight(restored: boolean) {
  await keepFoes().catch(({ message }: Error) =>
    warn(
      "foes",
      `The foes could not be kept in the library, but Undo brings them back. ${message}`,
    ),
  );
  return change(async ({ combatants }) => {
    const party = combatants.filter((each) => each.party);
    const begun = await ask({ do: "new-fight" }, party);
    if (!begun) return null;
    const rested = party.map((each) => begun.combatants.find(({ id }) => id === each.id) ?? each);
    const readable = rested.filter(({ shown }) => !shown.unreadable);
    const healed = restored ? await ask({ do: "restore" }, readable) : null;
    return {
      lines: healed ? [begun.lines[0], ...healed.lines] : begun.lines,
      put: rested.map((each) => healed?.combatants.find(({ id }) => id === each.id) ?? each),
      remove: combatants.filter((each) => !each.party).map(({ id }) => id),
      clock: begun.clock,
      history: [],
    };
  });
}

/** Each who came from this entry takes what has changed since it `was`. Answers how many did. */
export async function updateFromEntry(entry: { id: string; target: Target; was?: Target }) {
  const { id, target, was } = entry;
  const answer = await act({ do: "reimport", target, was }, (each) => each.sheet === id);
  return answer?.lines.length ? answer.combatants.length : 0;
}

/** Set the lone player aside as he is, and bring in another, as one step. Answers with his id. */
async function changeCharacter(from: number, to: Newcomer, known?: number) {
  const firstId = reserveIds();
  let put: Combatant[] = [];
  const done = await change(async (now) => {
    const setAside = (id: number, on: boolean) =>
      ask(
        { do: "mark", what: "down", on },
        now.combatants.filter((each) => each.id === id),
      );
    const left = await setAside(from, true);
    const came =
      left && (await (known ? setAside(known, false) : join(to, now.combatants, firstId(now))));
    if (!left || !came) return null;
    put = [...came.combatants, ...left.combatants];
    return { lines: [...came.lines, ...left.lines], put };
  });
  if (!done) return undefined;
  const [now, before] = put;
  warn("set-aside", `${before.name} is set aside, wounds and all, until played again.`, {
    label: "Keep both in",
    run: () => mark(from, "down", false),
  });
  const { step } = fight.value.head;
  const stop = fight.subscribe(({ head }) => {
    if (head.step === step) return;
    dismiss("set-aside");
    stop();
  });
  return now.id;
}

/**
 * Open a player's own character on the hit screen. He joins once, and keeps his wounds. He takes the
 * place of one who was being played alone.
 */
export async function playAs(entry: { id?: string; target: Target; edition?: string }) {
  const { id: sheet, target, edition = DEFAULT_EDITION } = entry;
  const [his, played] = await enqueue(async () => [
    fight.value.combatants.find((c) => sheet && c.sheet === sheet),
    alone.value,
  ]);
  const newcomer = { target, party: true, sheet, edition };
  const id =
    played && played !== his
      ? await changeCharacter(played.id, newcomer, his?.id)
      : (his?.id ?? (await addCharacters([newcomer]))[0]);
  if (id) startHitOn(id);
  return Boolean(id);
}

/** The same for the hit screen's target, who is kept in the library and leaves its place to a foe. */
export async function playTarget(target: Target) {
  const { edition } = store.rules;
  const [id] = await keepInLibrary([{ target, edition, party: true }]).catch(() => []);
  const played = await playAs({ id, target, edition });
  if (played && id && store.state.target === target) update({ target: {} }, "target");
}
