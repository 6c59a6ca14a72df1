import { useState } from "preact/hooks";
import { act, mark } from "../../../state/fight/actions.ts";
import { fight } from "../../../state/fight/current.ts";
import type { Combatant } from "../../../state/fight/format.ts";
import { type Owed, rollsDue } from "../../../state/fight/roster.ts";
import { DiePicker } from "../../../ui/DiePicker.tsx";
import { plain } from "../../../ui/format.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { RollAction } from "../../../worker/messages.gen.ts";
import { FightDialog, Latest } from "./FightDialog.tsx";

/** The rolls owed, one at a time and `combatant`'s first. The dice stay under the thumb. */
export function DueDialog({ combatant }: { combatant?: Combatant }) {
  const owed = rollsDue(fight.value.combatants, combatant?.id);
  const [picked, setPicked] = useState("");
  const keyOf = ({ who, roll }: Owed) => `${who.id} ${roll.key}`;
  const current = owed.find((each) => keyOf(each) === picked) ?? owed[0];
  const waiting = owed.filter((each) => each !== current);
  const later = owed.every(({ roll }) => roll.later);

  const all = (skip: boolean) =>
    act({ do: "roll-all", skip, later }, ({ shown }) => shown.due.length > 0);
  const aside = waiting.length > 0 && (
    <div class="due-all">
      <button type="button" class="button quiet" onClick={() => all(false)}>
        Roll all
      </button>
      <button type="button" class="button quiet" onClick={() => all(true)}>
        Skip all
      </button>
    </div>
  );

  return (
    <FightDialog title="Rolls due" aside={aside}>
      <div class="due">
        {waiting.length > 0 && (
          <ol class="due-waiting" aria-label="Still to come">
            {waiting.map((each) => (
              <li key={keyOf(each)}>
                <button type="button" onClick={() => setPicked(keyOf(each))}>
                  <span>
                    {each.who.name}: {each.roll.name}{" "}
                    {each.roll.later && <span class="tag">afterwards</span>}
                  </span>{" "}
                  <b>{each.roll.target === null ? "" : plain(each.roll.target)}</b>
                </button>
              </li>
            ))}
          </ol>
        )}
        <Latest />
        {current ? <Current {...current} /> : <p class="due-none">No rolls are due.</p>}
      </div>
    </FightDialog>
  );
}

function Current({ who, roll }: Owed) {
  const settle = (how: Pick<RollAction, "total" | "skip">) =>
    act({ do: "roll", key: roll.key, ...how }, [who.id]);
  return (
    <div class="due-current">
      <div aria-live="polite">
        <p class="eyebrow">{[who.name, roll.name, roll.about].filter(Boolean).join(" · ")}</p>
        <p class="due-text">{roll.text}</p>
        <p class="field-note">{roll.detail}</p>
      </div>
      <DiePicker label="Your roll" count={roll.dice} onPick={(total) => settle({ total })} />
      <div class="due-ways">
        {!roll.later && !roll.asked && !who.party && (
          <button type="button" class="button" onClick={() => mark(who.id, "down", true)}>
            Out of the fight
          </button>
        )}
        <button type="button" class="button" onClick={() => settle({ skip: true })}>
          Skip
        </button>
        <button type="button" class="button" onClick={() => settle({})}>
          <Icon name="die" /> Roll it
        </button>
      </div>
    </div>
  );
}
