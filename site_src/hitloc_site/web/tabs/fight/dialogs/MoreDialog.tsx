import { useEffect, useRef, useState } from "preact/hooks";
import { awakeRefused, CAN_STAY_AWAKE } from "../../../state/fight/awake.ts";
import { fight } from "../../../state/fight/current.ts";
import { read } from "../../../state/fight/database.ts";
import {
  closeFightDialog,
  type FightDialogName,
  openFightDialog,
} from "../../../state/fight/dialogs.ts";
import {
  downloadRecords,
  exportFight,
  importFight,
  logText,
  MAX_FILE_MB,
} from "../../../state/fight/files.ts";
import { newFight } from "../../../state/fight/joining.ts";
import { alone, nextRound, whoIsUp } from "../../../state/fight/order.ts";
import { prefer, preferences } from "../../../state/fight/preferences.ts";
import { persistent, SAFARI_WARNING, TROUBLES } from "../../../state/fight/safety.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { FightDialog } from "./FightDialog.tsx";

/** The rarer actions, beginning again, files, and how safe the save is. */
export function MoreDialog() {
  const { combatants, trouble } = fight.value;
  const { awake } = preferences.value;
  const refused = awakeRefused.value;
  const promised = persistent.value;
  const picker = useRef<HTMLInputElement>(null);
  const [kept, setKept] = useState(trouble === "newer" || trouble === "unreadable");
  useEffect(() => {
    read("kept", Array.isArray).then((copies) => copies.size && setKept(true));
  }, []);

  const closeIf = (done: boolean) => done && closeFightDialog();

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) closeIf(await importFight(file, "all"));
    input.value = "";
  }

  function goTo(name: FightDialogName) {
    closeFightDialog();
    openFightDialog(name);
  }

  function skipRound() {
    closeFightDialog();
    nextRound();
  }

  const safety = promised ? "" : " The browser may clear it if space runs short.";
  return (
    <FightDialog title="This fight">
      {combatants.length > 0 && (
        <>
          <Choice
            name="Area attack"
            note="A blast, a cone or a cloud that catches several."
            run={() => goTo("area")}
          />
          {whoIsUp.value && !alone.value && (
            <Choice
              name="Skip a round"
              note={`Everyone’s turn goes by, shock wears off, and ${whoIsUp.value.name} is up again.`}
              run={skipRound}
            />
          )}
          <Choice
            name="Let time pass"
            note="Minutes or hours, with any bleeding and recovery."
            run={() => goTo("time")}
          />
          <Choice
            name="New fight"
            note="Foes and the log go. The party stays, with its wounds. Foes built by hand are kept in the library."
            run={() => newFight(false).then(closeIf)}
          />
        </>
      )}
      {combatants.some(({ party }) => party) && (
        <Choice
          name="New fight, fully healed"
          note="The same, with the party at full health."
          run={() => newFight(true).then(closeIf)}
        />
      )}
      <Choice
        name="Export"
        note="The combatants, the log and the table’s rules, as a file."
        run={exportFight}
      />
      <Choice
        name="Import a whole fight"
        note={`A file of up to ${MAX_FILE_MB} MB takes this one’s place. Undo brings it back.`}
        run={() => picker.current?.click()}
      />
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
      {kept && (
        <Choice
          name="Download the kept save"
          note="One that this version could not read."
          run={downloadRecords}
        />
      )}
      {CAN_STAY_AWAKE && (
        <Switch
          label="Keep the screen awake"
          note={awake && refused && "The browser refused, perhaps to save its battery."}
          checked={awake}
          onChange={(on) => prefer({ awake: on })}
        />
      )}
      <p class="field-note more-safety">
        {trouble
          ? TROUBLES[trouble].text
          : `Each action is saved at once, on this device only.${safety}`}{" "}
        {SAFARI_WARNING}
      </p>
    </FightDialog>
  );
}

function Choice({ name, note, run }: { name: string; note: string; run: () => unknown }) {
  return (
    <button type="button" class="row more-choice" onClick={run}>
      <span>
        <b>{name}</b> <small>{note}</small>
      </span>
      <Icon name="right" />
    </button>
  );
}

/** For a browser that will not let the page use its clipboard. */
export function LogDialog() {
  const [text, setText] = useState("");
  useEffect(() => {
    logText().then(setText);
  }, []);
  return (
    <FightDialog title="The log as text">
      <textarea
        class="log-text"
        aria-label="The log, to select and copy"
        readOnly
        rows={16}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </FightDialog>
  );
}
