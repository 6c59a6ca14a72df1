import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { startCore } from "../runtime/core.js";
import { signal, useSignal } from "./signal.js";

/** The page's one Python. */
export const core = startCore();

const status = signal(core.status);
core.subscribe((now) => status.set({ ...now }));

export function useStatus() {
  return useSignal(status);
}

/**
 * The core's answer to `payload`; null asks nothing. One call is in flight at a time and only the
 * newest payload waits behind it, so answers arrive in order and fast typing builds no queue.
 * While `pending`, `value` still answers the earlier payload, `asked`.
 * @param {string} op
 * @param {unknown} payload
 * @returns {{value: any, asked: any, pending: boolean}}
 */
export function useAnswer(op, payload) {
  const key = payload === null ? "" : JSON.stringify(payload);
  const [answered, setAnswered] = useState({ key: "", value: null, asked: null });
  const line = useRef({ wanted: "", busy: false }).current;

  async function ask() {
    line.busy = true;
    for (let sent = ""; line.wanted && line.wanted !== sent; ) {
      sent = line.wanted;
      const asked = JSON.parse(sent);
      const value = await core.call(op, asked);
      if (sent === line.wanted) setAnswered({ key: sent, value, asked });
    }
    line.busy = false;
  }

  useLayoutEffect(() => {
    line.wanted = key;
    if (!line.busy) ask();
    return () => {
      line.wanted = "";
    };
  }, [op, key]);

  if (!key) return { value: null, asked: null, pending: false };
  return { value: answered.value, asked: answered.asked, pending: answered.key !== key };
}
