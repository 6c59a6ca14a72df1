import { BASE } from "../runtime/base.js";
import { core } from "./core.js";

/**
 * How far Python has got, or why it could not start and what to do instead.
 * @param {{status: import("../runtime/core.js").Status}} props
 */
export function Loading({ status }) {
  if (status.state === "failed") {
    return (
      <div class="trouble" role="alert">
        <p>{status.message}</p>
        <button type="button" class="button primary" onClick={() => core.retry()}>
          Try again
        </button>
        <a class="button" href={BASE.href}>
          Read the reference pages
        </a>
      </div>
    );
  }
  return (
    <label class="loading">
      <span>{status.message}</span>
      <progress value={status.progress} />
    </label>
  );
}
