/** The combatant that the hit screen is aimed at. */

import { computed } from "@preact/signals";
import type { Mark } from "../../ui/Figure.tsx";
import { patched } from "../../ui/records.ts";
import { isEdition } from "../../worker/menus.ts";
import { dialog } from "../dialogs.ts";
import { leaveLink } from "../scratch.ts";
import { type Rules, store, type Target, typedBlow } from "../store.ts";
import { act } from "./actions.ts";
import { combatantOf, fight } from "./current.ts";
import { refuse } from "./dialogs.ts";
import type { Combatant } from "./format.ts";
import { prefer, preferences } from "./preferences.ts";
import { rulesFor, rulesKey } from "./rules.ts";

/** Edits that the core has not taken yet. An undefined value removes its field. */
let draft: Target | null = null;
let draftRefused = false;
let selected: Combatant | undefined;

export const chosenId = computed(() => store.state.combatant?.id);

/** The combatant as the target of a request. */
export const asTarget = ({ name, target, shown }: Combatant): Target => ({
  name,
  ...target,
  ...shown.earlier,
  ...(!shown.unreadable && shown.character),
});

export const woundMarks = ({ shown }: Combatant): Mark[] =>
  shown.wounds.map(({ region, side, pair, harm }) => ({
    region,
    side,
    pair: pair ?? (side ? 1 : null),
    wound: harm,
  }));

function giveToHitScreen(combatant: Combatant | undefined) {
  if (combatant?.id !== selected?.id) draft = null;
  selected = combatant;
  store.setCombatant(
    combatant
      ? {
          id: combatant.id,
          // On his own turn he acts under last turn's shock, but a wound adds only to the next's.
          target: patched(asTarget(combatant), { shock: combatant.shown.earlier.shock, ...draft }),
          marks: woundMarks(combatant),
          edit: (target) => edit(combatant.id, target),
        }
      : null,
  );
}

/** The editor shows each change at once; the core takes them once they make a valid target. */
async function edit(id: number, target: Target) {
  const before = new Map(Object.entries(store.state.combatant?.target ?? {}));
  const after = new Map(Object.entries(target));
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (field) => JSON.stringify(before.get(field)) !== JSON.stringify(after.get(field)),
  );
  if (!changed.length) return;
  const changes: Target = {
    ...draft,
    ...Object.fromEntries(changed.map((field) => [field, after.get(field)])),
  };
  draft = changes;
  giveToHitScreen(selected);
  const unset = Object.entries(changes).flatMap(([field, value]) =>
    value === undefined ? [field] : [],
  );
  const taken = await act({ do: "edit", changes, unset }, [id], { group: `edit ${id}` });
  if (draft !== changes) return;
  draftRefused = !taken;
  if (taken || !dialog.value) dropDraft();
}

function dropDraft() {
  if (draftRefused) refuse("That change does not make a valid target, so it was not kept.");
  draft = null;
  draftRefused = false;
  giveToHitScreen(selected);
}

/** A link's own rules end here, but not the blow that it brought. */
function playUnder(rules: Rules) {
  if (rulesKey(rules) === rulesKey(store.rules)) return;
  const blow = typedBlow();
  if (store.state.fromLink) leaveLink();
  store.setRules(rules);
  if (blow.rules.edition === rules.edition) store.resume(blow);
}

/** Aim at this combatant, changing to its edition if need be; or at nobody. */
export function select(id: number | null) {
  const combatant = combatantOf(id);
  if (combatant) {
    const { edition } = combatant;
    if (!isEdition(edition)) return refuse(`This site has no ${edition} rules.`);
    playUnder(rulesFor(edition));
  }
  prefer({ selected: id });
  giveToHitScreen(combatant);
}

export function watchSelection() {
  let restored = false;
  fight.subscribe(({ ready }) => {
    const opening = ready && !restored && !store.state.fromLink;
    restored ||= ready;
    const now = combatantOf(opening ? preferences.value.selected : selected?.id);
    if (now !== selected && (!now || now.edition === store.state.rules.edition))
      giveToHitScreen(now);
  });
  store.subscribe((state) => {
    if (!selected || (state.combatant && state.rules.edition === selected.edition)) return;
    // Another view has let go of the combatant, or the edition has changed.
    select(null);
  });
  dialog.subscribe((open) => {
    if (!open && draftRefused) dropDraft();
  });
}
