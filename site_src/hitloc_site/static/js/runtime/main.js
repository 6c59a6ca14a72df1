// Small, and loaded first, so that Python starts while the screen's own script is on its way.
import { startCore } from "./core.js";

export const core = startCore();
