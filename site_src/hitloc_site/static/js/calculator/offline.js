import { keepOffline } from "../runtime/offline.js";
import { dismiss, warn } from "./notices.js";
import { signal } from "./signal.js";

/** Whether the site is kept for use without a signal; null until that is known. */
export const offline = signal(
  /** @type {import("../runtime/offline.js").OfflineStatus | null} */ (null),
);

export function watchOffline() {
  keepOffline((status) => {
    offline.set(status);
    const { state, message, act } = status;
    if (state === "update" && act) warn("offline", message, { label: "Update", run: act });
    else if (state === "failed" && act) warn("offline", message, { label: "Try again", run: act });
    else dismiss("offline");
  });
}
