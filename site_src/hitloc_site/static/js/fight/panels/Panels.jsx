import { useLayoutEffect } from "preact/hooks";
import { useSignal } from "../../calculator/signal.js";
import { closePanel, panel } from "../panel.js";
import { ledger } from "../save/ledger.js";
import { combatantOf } from "../selection.js";
import { AddPanel } from "./AddPanel.jsx";
import { AreaPanel } from "./AreaPanel.jsx";
import { BurstPanel } from "./BurstPanel.jsx";
import { CardPanel } from "./CardPanel.jsx";
import { CarePanel } from "./CarePanel.jsx";
import { DuePanel } from "./DuePanel.jsx";
import { LogPanel, MorePanel } from "./MorePanel.jsx";
import { TimePanel } from "./TimePanel.jsx";

/** @type {Record<string, import("preact").ComponentType<any>>} */
const OF_THE_FIGHT = {
  add: AddPanel,
  area: AreaPanel,
  due: DuePanel,
  log: LogPanel,
  more: MorePanel,
  time: TimePanel,
};
/** @type {Record<string, import("preact").ComponentType<any>>} */
const OF_A_COMBATANT = { burst: BurstPanel, card: CardPanel, care: CarePanel };

/** Whichever of the fight's sheets is open. */
export function Panels() {
  const open = useSignal(panel);
  useSignal(ledger);
  const combatant = combatantOf(open?.id);
  const Panel = open && (OF_THE_FIGHT[open.name] ?? (combatant && OF_A_COMBATANT[open.name]));
  useLayoutEffect(() => {
    if (open && !Panel) closePanel();
  });
  useLayoutEffect(() => () => panel.set(null), []);
  return Panel ? <Panel key={open.name} combatant={combatant} /> : null;
}
