import { useState } from "preact/hooks";
import { act, treat } from "../../../state/fight/actions.ts";
import { openFightDialog } from "../../../state/fight/dialogs.ts";
import type { Combatant } from "../../../state/fight/format.ts";
import { alone } from "../../../state/fight/order.ts";
import { prefer, preferences } from "../../../state/fight/preferences.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { Scores } from "./CardDialog.tsx";
import { FightDialog, Latest } from "./FightDialog.tsx";

/** First Aid and Surgery, and HP or FP changed by any other means. */
export function HealDialog({ combatant }: { combatant: Combatant }) {
  const { id, name, shown } = combatant;
  const { skill, tl } = preferences.value;
  const [amount, setAmount] = useState(1);
  const mostTl = shown.treatments.find((each) => each.most_tl)?.most_tl;

  return (
    <FightDialog title={`Heal ${name}`}>
      <Scores shown={{ ...shown, scores: [] }} />
      {shown.bleeding && (
        <p class="heal-bleeding">
          <b>Bleeding.</b> {shown.bleeding}
        </p>
      )}
      <Latest />
      {shown.treatments.some((each) => each.skill) && (
        <Stepper
          label="Healer’s skill"
          note="With equipment and any penalty"
          value={skill}
          min={1}
          onChange={(value) => prefer({ skill: value })}
        />
      )}
      {mostTl && (
        <Stepper
          label="Tech level"
          value={tl}
          min={0}
          max={mostTl}
          onChange={(value) => prefer({ tl: value })}
        />
      )}
      {shown.treatments.map((each) => (
        <button
          key={each.id}
          type="button"
          class="row heal-treatment"
          onClick={() => treat(combatant, each.id)}
        >
          <span>
            <b>{each.name}</b> {each.skill && <span class="tag">{each.skill} roll</span>}{" "}
            <small>{each.note}</small>
          </span>
          <Icon name="right" />
        </button>
      ))}
      {alone.value === combatant && shown.time_matters && (
        <button type="button" class="row" onClick={() => openFightDialog("time")}>
          <span>
            <b>Let time pass</b> <small>Rest, bleed, or come round.</small>
          </span>
          <Icon name="right" />
        </button>
      )}
      <h3 class="eyebrow">By other means</h3>
      <Stepper
        label="Amount"
        note="A spell, a potion, hunger"
        value={amount}
        min={1}
        onChange={setAmount}
      />
      <div class="heal-adjust">
        {(shown.full_fp ? ["hp", "fp"] : ["hp"]).flatMap((pool) =>
          [amount, -amount].map((by) => (
            <button
              key={pool + (by > 0)}
              type="button"
              class="button"
              onClick={() => act({ do: "adjust", [pool]: by }, [id])}
            >
              {by > 0 ? "Regain" : "Lose"} {amount} {pool.toUpperCase()}
            </button>
          )),
        )}
      </div>
    </FightDialog>
  );
}
