import { store } from "../calculator/store.js";
import { giveBody, makeTarget } from "./handover.js";

/**
 * The buttons that put an imported file to use.
 * @param {{entry: import("./types.js").Entry, brief?: boolean}} props
 */
export function Actions({ entry, brief }) {
  const whose = brief && <span class="visually-hidden">: {entry.name}</span>;
  const main = brief ? "button" : "button primary";
  if (entry.kind === "body") {
    return (
      <div class="import-actions">
        <button
          type="button"
          class={main}
          onClick={() => {
            giveBody(entry);
            store.show("hit");
          }}
        >
          {brief ? "Use" : "Give the target this body"}
          {whose}
        </button>
      </div>
    );
  }
  return (
    <div class="import-actions">
      <button
        type="button"
        class={main}
        onClick={() => {
          makeTarget(entry);
          store.show("hit");
        }}
      >
        {brief ? "Target" : "Use as target"}
        {whose}
      </button>
    </div>
  );
}
