import { combatantOf } from "../../state/fight/current.ts";
import { openFightDialog } from "../../state/fight/dialogs.ts";
import { alone } from "../../state/fight/order.ts";
import { defencesOf, tagsOf } from "../../state/fight/roster.ts";
import { chosenId } from "../../state/fight/selection.ts";
import { applied } from "../../state/fight/turn.ts";
import { requestOf, store } from "../../state/store.ts";
import { capitalised, plain, unbroken } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useAnswer } from "../../worker/useAnswer.ts";

/** How the target is, to be read aloud, and whatever follows from the blow just applied. */
export function After() {
  const blow = applied.value;
  const victim = combatantOf(blow?.victim ?? chosenId.value);
  const { rules, target, attack } = requestOf(store.state);
  // His own figures are for a plain blow from the front.
  const { type, facing, flank } = attack;
  const turned = !blow && facing && facing !== "front";
  const met = useAnswer(
    "to-roll",
    turned ? { rules, target, attack: { type, facing, flank } } : null,
  ).answer;
  if (blow?.saved === false || !victim) return <div class="after" />;
  const { id, shown } = victim;
  const defences = turned ? [met?.defense_text ?? "…"] : defencesOf(victim);
  const state = shown.out ? tagsOf(victim).slice(0, 1) : defences;
  // The line may be cut short, and bleeding is what gets worse while nobody looks.
  const bleeding = shown.effects.flatMap(({ name, text }) => (text === shown.bleeding ? name : []));
  const tags = blow || shown.out ? [] : tagsOf(victim);
  const more = tags.length ? tags : [capitalised(shown.threshold ?? "")];
  const note = [...new Set([...bleeding, ...more])].filter(Boolean).join(" · ");
  return (
    <div class="after">
      <button
        type="button"
        class="after-victim"
        aria-haspopup="dialog"
        onClick={() => openFightDialog("card", id)}
      >
        <span class="visually-hidden">Wounds of {victim.name}: </span>
        <b>{[`HP ${plain(shown.hp)}`, ...state.map(unbroken)].join(" · ")}</b> <Icon name="right" />{" "}
        {note && <small>{note}</small>}
      </button>
      {alone.value === victim && shown.time_matters && (
        <button type="button" aria-haspopup="dialog" onClick={() => openFightDialog("heal", id)}>
          Heal
        </button>
      )}
      {!alone.value && Boolean(blow?.hit.result.overpenetration) && (
        <button type="button" aria-haspopup="dialog" onClick={() => openFightDialog("behind", id)}>
          Anyone behind?
        </button>
      )}
    </div>
  );
}
