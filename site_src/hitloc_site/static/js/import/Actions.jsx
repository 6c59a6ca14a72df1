import { useState } from "preact/hooks";
import { store } from "../calculator/store.js";
import { addToFight, giveBody, makeTarget } from "./handover.js";

const LABELS = {
  sheet: { brief: "Target", full: "Use as target" },
  body: { brief: "Use", full: "Give the target this body" },
};

/**
 * The buttons that put an imported file to use.
 * @param {{entry: import("./types.js").Entry, brief?: boolean}} props
 */
export function Actions({ entry, brief }) {
  const [added, setAdded] = useState(0);
  const whose = brief && <span class="visually-hidden">: {entry.name}</span>;

  function aimAt() {
    if (entry.kind === "body") giveBody(entry);
    else makeTarget(entry);
    store.show("hit");
  }

  /** @param {import("./types.js").SheetEntry} sheet */
  async function join(sheet) {
    const joined = await addToFight(sheet);
    setAdded((count) => count + joined);
  }

  return (
    <div class="import-actions">
      <button type="button" class={brief ? "button" : "button primary"} onClick={aimAt}>
        {LABELS[entry.kind][brief ? "brief" : "full"]}
        {whose}
      </button>
      {entry.kind === "sheet" && (
        <button type="button" class="button" onClick={() => join(entry)}>
          {brief ? "Fight" : "Add to fight"}
          {whose}
          <span aria-live="polite">{added > 0 && <span class="tag accent">+{added}</span>}</span>
        </button>
      )}
    </div>
  );
}
