/** Putting an entry to use, on the hit screen and in the fight. */

import { isEdition } from "../../worker/menus.ts";
import { warn } from "../notices.ts";
import { withoutParts } from "../scopes.ts";
import { store } from "../store.ts";
import { swapTarget, undoable } from "../undo.ts";
import { cards } from "./database.ts";
import { change, loadEntry, merged, Refusal } from "./entries.ts";
import type { Body, Character, Encounter, Entry, Foes } from "./format.ts";

const joining = () => import("../fight/joining.ts");

export function switchEdition(edition: string) {
  if (isEdition(edition) && store.rules.edition !== edition) store.setRules({ edition });
}

export function makeTarget({ name, edition, target }: Character) {
  // Otherwise the selected combatant would be overwritten.
  store.setCombatant(null);
  switchEdition(edition);
  const take = () => store.setTarget(target);
  const own = store.state.target;
  if (Object.keys(own).length && JSON.stringify(own) !== JSON.stringify(target)) {
    swapTarget(`The target is now ${name}.`, take);
  } else take();
  store.aim();
}

export function giveBody({ name, edition, origin }: Body) {
  switchEdition(edition);
  undoable(`The target’s body is now ${name}.`, () =>
    store.setTarget({ ...withoutParts(store.target), body: origin.reading.body }),
  );
  store.aim();
}

/** Whether he joined. */
export async function addFoe({ id, edition, target }: Character) {
  const { addCharacters } = await joining();
  return (await addCharacters([{ target, edition, sheet: id }])).length > 0;
}

/** List him under Party, or with `party` false among the foes. */
export const listWithParty = (id: string, party = true) =>
  change(id, (now) => (now?.kind === "character" && now.party !== party ? { ...now, party } : now));

/** He joins once. Answers whether he is in the fight. */
export async function addToParty({ id, edition, target }: Character) {
  const [{ addCharacters }, { enqueue, fight }] = await Promise.all([
    joining(),
    import("../fight/current.ts"),
  ]);
  const present = await enqueue(async () =>
    fight.peek().combatants.some(({ sheet, party }) => party && sheet === id),
  );
  return present || (await addCharacters([{ target, edition, sheet: id, party: true }])).length > 0;
}

/** Open a player's own character on the hit screen, where his wounds are kept. */
export async function play(character: Character) {
  await listWithParty(character.id);
  return (await joining()).playAs(character);
}

/** Each as the library now has him. */
export const presentFoes = (foes: Foes[]) =>
  Promise.all(
    foes.map(async (each) => {
      const entry = each.id ? await loadEntry(each.id) : undefined;
      return entry?.kind === "character" ? { ...each, target: entry.target } : each;
    }),
  );

/** Those listed under Party who are not in the fight yet. */
async function absentParty(edition: string) {
  const { enqueue, fight } = await import("../fight/current.ts");
  const present = await enqueue(async () => fight.peek().combatants);
  const absent = (cards.peek() ?? []).filter(
    (card) =>
      card.group === "party" &&
      card.edition === edition &&
      !present.some(({ sheet, name }) => sheet === card.id || name === card.name),
  );
  const entries = await Promise.all(absent.map(({ id }) => loadEntry(id)));
  return entries.flatMap((entry) =>
    entry?.kind === "character"
      ? [{ target: entry.target, edition, sheet: entry.id, party: true }]
      : [],
  );
}

/** Its foes join whoever is in the fight, as does the rest of the party. Answers whether they did. */
export async function startEncounter(encounter: Encounter) {
  const { name, edition, foes } = encounter;
  if (!foes.length) throw new Refusal(`${name} has no foes yet. Open it and add some.`);
  const newcomers = (await presentFoes(foes)).map(({ id, ...each }) => ({
    ...each,
    edition,
    sheet: id,
  }));
  const { addCharacters } = await joining();
  const party = await absentParty(edition);
  const joined = await addCharacters([...party, ...newcomers], `${name} begins.`);
  if (!joined.length) return false;
  store.show("fight");
  const { fight } = await import("../fight/current.ts");
  if (fight.peek().combatants.some(({ id, party }) => !party && !joined.includes(id))) {
    const action = { label: "New fight instead", run: () => startAfresh(encounter) };
    warn("last-step", `${name} has joined the foes already here.`, action);
  }
  return true;
}

async function startAfresh(encounter: Encounter) {
  const [{ newFight }, { takeStep }] = await Promise.all([
    joining(),
    import("../fight/changes.ts"),
  ]);
  await takeStep("undo");
  if (await newFight(false)) await startEncounter(encounter);
}

/** Pass a change on to all that came from an entry. Answers how many combatants changed. */
export async function passOn(before: Entry | undefined, after: Entry | undefined) {
  if (before?.kind !== "character" || after?.kind !== "character") return 0;
  const [was, { id, target }] = [before.target, after];
  if (JSON.stringify(was) === JSON.stringify(target)) return 0;

  const own = store.state.target;
  const inUse = () => !store.state.combatant && store.state.target === own;
  if (inUse() && own.name === before.name && store.rules.edition === after.edition) {
    const revised = await merged(own, was, target);
    const { hp = 0, current_hp } = own;
    // His wounds stay as deep, whatever his HP have become.
    const hurt = current_hp !== undefined && current_hp !== was.current_hp;
    const wounds = hurt && (was.current_hp ?? was.hp) === was.hp && hp > 0;
    const left = wounds ? { current_hp: (revised.hp ?? hp) - (hp - current_hp) } : {};
    if (inUse()) store.setTarget({ ...revised, ...left });
  }
  return (await joining()).updateFromEntry({ id, target, was });
}
