/** The library's characters and their weapons, for dialogs all over the calculator. */

import { useState } from "preact/hooks";
import { closeDialog } from "../state/dialogs.ts";
import type { Target } from "../state/inputs.ts";
import { search } from "../state/library/cards.ts";
import { loadEntry } from "../state/library/entries.ts";
import type { Character } from "../state/library/format.ts";
import { keepInLibrary } from "../state/library/keep.ts";
import { characterCards } from "../state/library/lists.ts";
import { isStarter } from "../state/library/starters.ts";
import { makeTarget, switchEdition } from "../state/library/use.ts";
import { store } from "../state/store.ts";
import { Fold } from "../ui/Fold.tsx";
import { lineOf } from "./attack/line.ts";
import { faultOf, rateOf, takeWeapon } from "./attack/weapons.ts";

const AT_FIRST = 5;
const MORE = 20;

export function SearchBox(props: { value: string; onChange: (query: string) => void }) {
  return (
    <input
      class="library-search"
      type="search"
      aria-label="Search the library"
      placeholder="Search the library"
      autocomplete="off"
      maxLength={80}
      value={props.value}
      onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
    />
  );
}

/** The start of a long list, and the button that lengthens it. */
export function useFirstFew<T>(items: T[], atFirst: number) {
  const [length, setLength] = useState(atFirst);
  const more = items.length > length && (
    <button
      type="button"
      class="button quiet library-more"
      onClick={() => setLength(length + MORE)}
    >
      Show more ({items.length - length})
    </button>
  );
  return [items.slice(0, length), more] as const;
}

interface Props {
  edition: string;
  onPick: (character: Character) => void;
  /** Lists only those with weapons. */
  armed?: boolean;
  /** Leaves out the party. */
  foes?: boolean;
}

export function CharacterPicker({ edition, onPick, armed, foes }: Props) {
  const [query, setQuery] = useState("");
  const [lost, setLost] = useState("");
  const all = characterCards(edition).filter(
    ({ weapons, group }) => (weapons || !armed) && (group === "foe" || !foes),
  );
  const [shown, more] = useFirstFew(search(all, query), AT_FIRST);
  if (!all.length) return <p class="muted">The library has nobody for these rules yet.</p>;

  async function pick(id: string, name: string) {
    const entry = await loadEntry(id);
    if (entry?.kind === "character") onPick(entry);
    else setLost(`${name} could not be read.`);
  }

  return (
    <div class="library-picker">
      <SearchBox value={query} onChange={setQuery} />
      <p role="status">{shown.length ? lost : "Nobody matches."}</p>
      {shown.map(({ id, name, outline }) => (
        <button key={id} type="button" class="library-line" onClick={() => pick(id, name)}>
          <span>
            <b>{name}</b> <small>{outline}</small>
          </span>{" "}
          {isStarter(id) && <span class="tag">starter</span>}
        </button>
      ))}
      {more}
    </div>
  );
}

/** Says so once this very target has been saved. */
export function SaveToLibrary(character: { target: Target; edition: string; party?: boolean }) {
  const [said, say] = useState({ about: "", text: "" });
  const about = JSON.stringify(character);
  const save = () =>
    keepInLibrary([character]).then(
      () => say({ about, text: "Saved in the library." }),
      ({ message }: Error) => say({ about, text: message }),
    );
  return (
    <div class="library-save">
      <button type="button" class="button" onClick={save}>
        Save to library
      </button>
      <span role="status">{said.about === about && said.text}</span>
    </div>
  );
}

export function ImportedTargets() {
  const { target, combatant, rules } = store.state;
  if (combatant) return null;
  return (
    <Fold title="Library" note="Choose a character, or save this one">
      {Object.keys(target).length > 0 && <SaveToLibrary target={target} edition={rules.edition} />}
      <CharacterPicker
        edition={rules.edition}
        onPick={(character) => {
          makeTarget(character);
          closeDialog();
        }}
      />
    </Fold>
  );
}

/** A character's weapons. With `onTaken`, a tap takes one up on the hit screen. */
export function Weapons({ owner, onTaken }: { owner: Character; onTaken?: () => void }) {
  return (
    <>
      {owner.target.weapons?.map((weapon, index) => {
        const { name, skill, rcl } = weapon;
        const notes = [
          skill && `Skill ${skill}`,
          rateOf(weapon),
          rcl && `Rcl ${rcl}`,
          faultOf(weapon),
        ];
        const line = (
          <>
            <span>
              <b>{name}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
            </span>{" "}
            <span class="library-value">{lineOf(weapon)}</span>
          </>
        );
        function take() {
          switchEdition(owner.edition);
          // One who is being played attacks as he now is, and is not his own target.
          const { combatant } = store.state;
          const himself = combatant?.target.name === owner.name ? combatant?.target : undefined;
          if (himself) store.setCombatant(null);
          takeWeapon(weapon, himself ?? owner.target);
          onTaken?.();
        }
        return onTaken ? (
          <button key={index} type="button" class="library-line" onClick={take}>
            {line}
          </button>
        ) : (
          <div key={index} class="library-line">
            {line}
          </div>
        );
      })}
    </>
  );
}

export function ImportedAttacks() {
  const [owner, setOwner] = useState<Character | null>(null);
  return (
    <Fold title="From the library" note={owner?.name ?? "Any character’s weapons"}>
      {owner ? (
        <>
          <Weapons owner={owner} onTaken={closeDialog} />
          <button type="button" class="button quiet library-more" onClick={() => setOwner(null)}>
            Someone else
          </button>
        </>
      ) : (
        <CharacterPicker edition={store.rules.edition} onPick={setOwner} armed />
      )}
    </Fold>
  );
}
