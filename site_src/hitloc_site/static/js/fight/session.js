/** Importing this opens the saved fight and joins it to the hit screen. */

import { fillSlot } from "../calculator/slots.js";
import { Apply } from "./Apply.jsx";
import { watchAwake } from "./awake.js";
import { prefer, preferences } from "./preferences.js";
import { Strip } from "./Strip.jsx";
import { ledger } from "./save/ledger.js";
import { watchSafety } from "./save/safety.js";
import { watchSelection } from "./selection.js";

let filled = false;

ledger.subscribe(({ ready, combatants, trouble }) => {
  const roster = combatants.length > 0;
  if (ready && !trouble && roster !== Boolean(preferences.value.roster)) prefer({ roster });
  if (roster === filled) return;
  filled = roster;
  fillSlot("strip", roster ? Strip : null);
  fillSlot("apply", roster ? Apply : null);
});
watchSafety();
watchSelection();
watchAwake();
