import { keepOffline } from "../runtime/offline.js";
import { dismiss, warn } from "./notices.js";
import { signal } from "./signal.js";
import { store } from "./store.js";

/** Whether the site is kept for use without a signal; null until that is known. */
export const offline = signal(
  /** @type {import("../runtime/offline.js").OfflineStatus | null} */ (null),
);

/** True from the moment that the site is kept until the user's next input. */
export const justKept = signal(false);

export function watchOffline() {
  store.subscribe(() => justKept.value && justKept.set(false));
  keepOffline((status) => {
    offline.set(status);
    justKept.set(status.state === "ready");
    const { state, message, act } = status;
    if (state === "update" && act) warn("offline", message, { label: "Update", run: act });
    else if (state === "failed" && act) warn("offline", message, { label: "Try again", run: act });
    else dismiss("offline");
  });
}
