import { BASE } from "./base.js";

/**
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} state
 * @property {number} progress From 0 to 1.
 * @property {string} message A sentence to show.
 *
 * @typedef {object} Core
 * @property {(op: string, payload?: unknown) => Promise<any>} call Bad input resolves to `{error}`.
 * @property {Status} status
 * @property {(listener: (status: Status) => void) => () => void} subscribe Returns its undoing.
 * @property {() => void} retry
 */

/**
 * Start Python in a worker.
 * @returns {Core}
 */
export function startCore() {
  const manifest = JSON.parse(document.getElementById("runtime")?.textContent ?? "");
  const worker = new Worker(new URL(manifest.worker, BASE), { type: "module" });
  const pending = new Map();
  const listeners = new Set();
  let next = 0;
  /** @type {Core} */
  const core = {
    status: { state: "loading", progress: 0, message: "Starting the rules…" },
    call: (op, payload = {}) =>
      new Promise((resolve) => {
        pending.set(++next, resolve);
        worker.postMessage({ id: next, op, payload: JSON.stringify(payload) });
      }),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    retry: () => location.reload(),
  };
  worker.onmessage = ({ data }) => {
    if (data.status) {
      core.status = data.status;
      for (const listener of listeners) listener(core.status);
    } else {
      pending.get(data.id)(JSON.parse(data.answer));
      pending.delete(data.id);
    }
  };
  return core;
}
