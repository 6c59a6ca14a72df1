import { render } from "preact";
import { followAddress } from "./address.js";
import { watchOffline } from "./offline.js";
import { Shell } from "./Shell.jsx";
import { VIEWS } from "./views.js";

followAddress();
for (const view of VIEWS) view.start?.();

const root = /** @type {HTMLElement} */ (document.getElementById("calculator"));
root.replaceChildren();
render(<Shell />, root);
watchOffline();
