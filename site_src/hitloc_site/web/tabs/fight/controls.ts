/** Importing this opens the saved fight, and puts its controls on the hit screen. */

import "../../state/fight/open.ts";
import { computed } from "@preact/signals";
import { fail } from "../../state/fight/blows.ts";
import { fight } from "../../state/fight/current.ts";
import { declareManeuver } from "../../state/fight/opponents.ts";
import { fightControls } from "../../state/fightControls.ts";
import { After } from "./After.tsx";
import { Apply } from "./Apply.tsx";
import { NoAttack } from "./dialogs/OtherManeuvers.tsx";
import { watchReturnFire } from "./returnFire.ts";
import { Strip } from "./Strip.tsx";

computed(() => fight.value.combatants.length > 0).subscribe((hasRoster) => {
  fightControls.value = hasRoster
    ? { Strip, Apply, After, NoAttack, defended: fail, declare: declareManeuver }
    : null;
});

watchReturnFire();
