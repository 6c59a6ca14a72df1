/**
 * @typedef {object} OfflineStatus
 * @property {"unavailable" | "saving" | "ready" | "update" | "failed"} state
 * @property {string} message A sentence to show.
 * @property {() => void} [act] With "update", switches to the new version and reloads the page.
 *   With "failed", tries again.
 */

/**
 * Keep the whole site for use without a signal.
 * @param {(status: OfflineStatus) => void} onStatus
 */
export function keepOffline(onStatus) {
  onStatus({ state: "unavailable", message: "This copy of the site needs a connection." });
}
