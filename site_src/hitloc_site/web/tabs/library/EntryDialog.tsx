import { useEffect, useState } from "preact/hooks";
import { backUp } from "../../state/library/backup.ts";
import { cards } from "../../state/library/database.ts";
import { answerDoubts, removeEntry } from "../../state/library/edits.ts";
import { loadEntry } from "../../state/library/entries.ts";
import { characterOf, type Entry, originOf } from "../../state/library/format.ts";
import { isStarter } from "../../state/library/starters.ts";
import { listWithParty, presentFoes } from "../../state/library/use.ts";
import { notices } from "../../state/notices.ts";
import { store } from "../../state/store.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { ActionButton, actionsOf } from "./Actions.tsx";
import { AsRead } from "./AsRead.tsx";
import { Doubts } from "./Doubts.tsx";
import { PastedText } from "./PastedText.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { FoeList, Gear, Scores } from "./Summary.tsx";
import { clearMessages, editing, opened, refused } from "./view.ts";

const close = () => {
  opened.value = null;
};

async function withPresentFoes(entry: Entry | undefined) {
  return entry?.kind === "encounter" ? { ...entry, foes: await presentFoes(entry.foes) } : entry;
}

function remove(id: string) {
  close();
  clearMessages();
  removeEntry(id).catch(refused("It was not removed."));
}

/** One entry, as the library now has it. */
export function EntryDialog({ id, news }: { id: string; news?: string }) {
  const all = cards.value;
  const card = all?.find((each) => each.id === id);
  const [loaded, setLoaded] = useState<{ entry?: Entry } | null>(null);
  useEffect(() => {
    if (!card && !isStarter(id)) return close();
    let wanted = true;
    loadEntry(id)
      .then(withPresentFoes)
      .then((entry) => wanted && setLoaded({ entry }));
    return () => {
      wanted = false;
    };
  }, [all]);

  if (loaded?.entry) return <Readable entry={loaded.entry} news={news} />;
  if (!loaded || !card) return null;
  return (
    <Dialog title={card.name} onClose={close}>
      <p class="library-refusal">
        This entry is damaged, or comes from a newer version of this site. A backup holds it as it
        is, even once it is removed.
      </p>
      <div class="library-actions">
        <button type="button" class="button" onClick={backUp}>
          Back up everything
        </button>
        <button type="button" class="button" onClick={() => remove(id)}>
          Remove from the library
        </button>
      </div>
    </Dialog>
  );
}

function Readable({ entry, news }: { entry: Entry; news?: string }) {
  const [sharing, setSharing] = useState(false);
  const [fault, setFault] = useState("");
  const isOwn = !isStarter(entry.id);
  // A sheet may as well be a player's own as a foe, until it is listed with the party.
  const hasLikeliest = !isOwn || entry.kind !== "character" || entry.party;
  const origin = originOf(entry);
  const source = entry.kind === "character" ? entry.origin?.reading.source : undefined;
  const editable = entry.kind === "character" || entry.kind === "encounter" ? entry : null;

  async function attempt(work: () => unknown) {
    setFault("");
    try {
      const done = await work();
      // The fight gives its reason in a notice, which this dialog covers.
      if (done === false) setFault(notices.peek().at(-1)?.text ?? "");
      return done;
    } catch (error) {
      setFault(error instanceof Error ? error.message : "That was not done.");
    }
  }

  function edit() {
    if (isOwn || entry.kind !== "character") editing.value = editable;
    else editing.value = characterOf(entry.target, entry.edition);
  }

  const aside = editable && (
    <div class="library-aside">
      <button type="button" class="button" onClick={edit}>
        {isOwn ? "Edit" : "Edit a copy"}
      </button>
      <button type="button" class="button" onClick={() => setSharing(true)}>
        Share
      </button>
    </div>
  );
  return (
    <>
      <Dialog title={entry.name} onClose={close} aside={aside} wide={Boolean(source)}>
        <p class="notice refusal" role="alert">
          {fault}
        </p>
        <div class="library-entry">
          <div>
            {news && <p class="library-news">{news}</p>}
            {entry.kind === "character" && <Scores character={entry} />}
            <div class="library-actions">
              {actionsOf(entry, isOwn).map((action, index) => (
                <ActionButton
                  key={`${action.label} ${"party" in entry && entry.party}`}
                  action={action}
                  primary={!index && hasLikeliest}
                  onRun={() => attempt(() => action.run(entry))}
                />
              ))}
            </div>
            {isOwn && entry.kind === "character" && (
              <Switch
                label="One of the party"
                note="Joins a fight once, on the players’ side."
                checked={entry.party}
                onChange={(party) => attempt(() => listWithParty(entry.id, party))}
              />
            )}
            {origin && (
              <Doubts
                doubts={origin.reading.doubts}
                onCorrect={(answers) => attempt(() => answerDoubts(entry.id, answers))}
              />
            )}
            {entry.kind === "character" && (
              <Gear character={entry} onTaken={() => store.show("hit")} />
            )}
            {"foes" in entry && <FoeList foes={entry.foes} edition={entry.edition} />}
          </div>
          {source && <PastedText source={source} />}
          <div>
            {origin && <AsRead origin={origin} />}
            {isOwn && (
              <button
                type="button"
                class="button quiet library-more"
                onClick={() => remove(entry.id)}
              >
                Remove from the library
              </button>
            )}
          </div>
        </div>
      </Dialog>
      {sharing && editable && <ShareDialog entry={editable} onClose={() => setSharing(false)} />}
    </>
  );
}
