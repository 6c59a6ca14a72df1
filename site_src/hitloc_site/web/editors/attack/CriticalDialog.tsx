import { useState } from "preact/hooks";
import { closeDialog } from "../../state/dialogs.ts";
import { store } from "../../state/store.ts";
import { Chips, ManyChips, type Option } from "../../ui/Chips.tsx";
import { fieldOf, menuFor } from "../../worker/menus.ts";
import { type Form, has } from "../fields.tsx";
import { RollDialog } from "./RollDialog.tsx";

const KINDS = ["critical", "critical_miss"] as const;
const MULTIPLES = [
  { id: 2, name: "Double" },
  { id: 3, name: "Triple" },
];

/** Asks for the roll on the critical hit or miss table, and applies it. */
export function CriticalDialog() {
  const { rules, attack, rolls } = store.state;
  const [kind, setKind] = useState(KINDS[attack.critical_miss ? 1 : 0]);
  const menu = menuFor(rules);
  const form: Form<"attack"> = { section: "attack", menu, values: attack, change: store.setAttack };
  const kinds = KINDS.filter((id) => has(form, id));

  function apply(total: number | undefined) {
    const on = total === undefined ? undefined : true;
    store.setAttack({
      critical: undefined,
      critical_miss: undefined,
      missed_by: undefined,
      hits: kind === "critical" ? attack.hits : undefined,
      critical_table: on,
      damage_multiplier: undefined,
      half_dr: undefined,
      [kind]: on,
    });
    store.giveRoll("critical", total);
  }
  return (
    <RollDialog
      title="Critical"
      label="Table roll"
      value={attack[kind] ? rolls.critical : undefined}
      onPick={apply}
      onClose={closeDialog}
      below={kind === "critical" && <CriticalResult form={form} />}
    >
      <Chips
        label="Roll 3d on the table for a"
        options={kinds.map((id) => ({ id, name: fieldOf("attack", id).label }))}
        value={kind}
        onChange={setKind}
      />
    </RollDialog>
  );
}

/** For those who read the critical table in the book. */
function CriticalResult({ form }: { form: Form<"attack"> }) {
  const { damage_multiplier, half_dr } = form.values;
  const options: Option<number | "half_dr">[] = has(form, "damage_multiplier")
    ? [...MULTIPLES]
    : [];
  if (has(form, "half_dr"))
    options.push({ id: "half_dr", name: fieldOf("attack", "half_dr").label });
  if (!options.length) return null;
  return (
    <ManyChips
      label="Or give the result from your own book"
      options={options}
      value={options
        .map(({ id }) => id)
        .filter((id) => (id === "half_dr" ? half_dr : id === damage_multiplier))}
      onChange={(on) => {
        form.change({
          damage_multiplier: on.findLast((id) => typeof id === "number"),
          half_dr: on.includes("half_dr") || undefined,
          critical_table: undefined,
        });
        store.giveRoll("critical", undefined);
      }}
    />
  );
}
