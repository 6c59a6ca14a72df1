/** Half-done work, which this browser tab keeps through a reload. */

import { type Signal, signal } from "@preact/signals";
import { SITE } from "../worker/menus.ts";
import { storageKey } from "./storage.ts";

/** A signal that starts where the last page left it. Storage may be denied or full: nothing throws. */
export function unfinished<T>(name: string, blank: T): Signal<T> {
  // The fingerprint shows that it was written for this very core, so it has today's shape.
  const key = storageKey(`unfinished:${SITE.rules}:${name}`);
  const work = signal(blank);
  try {
    const left = sessionStorage.getItem(key);
    if (left) work.value = JSON.parse(left);
  } catch {}
  work.subscribe((value) => {
    try {
      if (value === blank) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  });
  return work;
}
