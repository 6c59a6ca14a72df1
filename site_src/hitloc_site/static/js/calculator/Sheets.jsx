import { AttackSheet } from "./panels/AttackSheet.jsx";
import { DamageSheet } from "./panels/DamageSheet.jsx";
import { RulePage } from "./panels/RulePage.jsx";
import { RulesSheet } from "./panels/RulesSheet.jsx";
import { TargetSheet } from "./panels/TargetSheet.jsx";
import { rulePage, sheet } from "./sheets.js";
import { useSignal } from "./signal.js";

/** @type {Record<string, import("preact").ComponentType<{subject?: string}>>} */
const SHEETS = { attack: AttackSheet, damage: DamageSheet, rules: RulesSheet, target: TargetSheet };

/** The sheet and the rule page that are open, if any. */
export function Sheets() {
  const open = useSignal(sheet);
  const page = useSignal(rulePage);
  const Open = open && SHEETS[open.name];
  return (
    <>
      {Open && <Open subject={open.subject} />}
      {page && <RulePage address={page} />}
    </>
  );
}
