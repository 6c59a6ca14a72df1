import { signal } from "@preact/signals";
import { wait } from "../../../state/fight/actions.ts";
import { fight } from "../../../state/fight/current.ts";
import { openFightDialog } from "../../../state/fight/dialogs.ts";
import { alone } from "../../../state/fight/order.ts";
import { countDue } from "../../../state/fight/roster.ts";
import { store } from "../../../state/store.ts";
import { Switch } from "../../../ui/Switch.tsx";
import { menuFor } from "../../../worker/menus.ts";
import { Scores } from "./CardDialog.tsx";
import { FightDialog, Latest } from "./FightDialog.tsx";

const SPANS = {
  "30 seconds": 30,
  "1 minute": 60,
  "5 minutes": 300,
  "10 minutes": 600,
  "30 minutes": 1800,
  "1 hour": 3600,
  "12 hours": 43_200,
  "1 day": 86_400,
  "1 week": 604_800,
};

/** It outlasts the rolls that come between one day of rest and the next. */
const resting = signal(true);

/** Afterwards: who is bleeding, and letting time go by. */
export function TimeDialog() {
  const { combatants } = fight.value;
  const { rules } = store.state;
  const bleeders = combatants.filter(({ shown }) => shown.bleeding);
  const option = menuFor(rules).options.find(({ id }) => id === "bleeding");
  const off = option && !rules.options.includes(option.id);

  async function pass(seconds: number) {
    const answer = await wait(seconds, resting.value);
    if (answer && countDue(answer.combatants)) openFightDialog("due");
  }

  return (
    <FightDialog title="Pass time">
      {alone.value && <Scores shown={{ ...alone.value.shown, scores: [] }} />}
      {bleeders.length > 0 && (
        <ul class="bleeders" aria-label="Bleeding">
          {bleeders.map(({ id, name, shown }) => (
            <li key={id} class="row">
              <span>
                <b>{name}</b> is bleeding {shown.down && <span class="tag">out: no rolls</span>}{" "}
                <small>{shown.bleeding}</small>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`Heal ${name}`}
                onClick={() => openFightDialog("heal", id)}
              >
                Heal
              </button>
            </li>
          ))}
        </ul>
      )}
      {off && (
        <p class="row">
          <small>Bleeding is an optional rule, and it is off.</small>
          <button
            type="button"
            class="button quiet"
            onClick={() => store.setRules({ options: [...rules.options, option.id] })}
          >
            Use it from now on
          </button>
        </p>
      )}
      {option && !off && !bleeders.length && <p class="muted">No one is bleeding.</p>}
      <Latest />
      {option && (
        <Switch
          label="Resting"
          note="Brings back FP, and HP by the day."
          checked={resting.value}
          onChange={(on) => {
            resting.value = on;
          }}
        />
      )}
      <div class="spans">
        {Object.entries(SPANS).map(([label, seconds]) => (
          <button key={label} type="button" class="button" onClick={() => pass(seconds)}>
            {label}
          </button>
        ))}
      </div>
    </FightDialog>
  );
}
