/** The dice of a hit, as the answer offers them. */

import { RANDOM } from "../../editors/attack/aims.ts";
import { source } from "../../editors/attack/DiceDialog.tsx";
import type { Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { DiePicker } from "../../ui/DiePicker.tsx";
import { capitalised } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Answer, WordedDie } from "../../worker/messages.gen.ts";

/** A side is a choice, and damage is typed as a total. */
const NOT_ASKED_FOR = ["side", "pair", "damage", "follow_up", "linked", "fragment", "back"];

/** In a burst, the die of the newest hit. */
function nextDie(dice: WordedDie[]) {
  const first = dice.find(({ name, count }) => count === 1 && !NOT_ASKED_FOR.includes(name));
  return dice.findLast(({ name }) => name === first?.name);
}

/** The place struck, which says so if its side was left to the page. */
export function placeText({ place, dice }: Answer, { attack }: Request) {
  const rolled =
    attack.location !== RANDOM && dice.some((die) => die.name === "side" && !die.given);
  return rolled ? `${place} (side rolled)` : place;
}

/** Without the roll for one random location, which has its own grid on the screen. */
export function offGrid(dice: WordedDie[], { attack }: Request) {
  const others = dice.filter(({ name }) => name !== "location");
  return attack.location === RANDOM && others.length === dice.length - 1 ? others : dice;
}

/** Says whether the page rolled the dice or was given them, and opens them all. */
export function DiceButton({ dice, onClick }: { dice: WordedDie[]; onClick: () => void }) {
  const rolled = dice.some((die) => !die.given);
  const which = dice.length === 1 ? dice[0].label : "Dice";
  const given = dice.length === 1 ? `${which} roll ${dice[0].value}` : `Your ${dice.length} rolls`;
  return (
    <button
      type="button"
      class="answer-dice"
      data-single={dice.length === 1 || undefined}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <span class="answer-dice-face">
        <Icon name="die" /> {rolled ? `${which} rolled` : given}
      </span>
    </button>
  );
}

/** Where a limb was aimed at, its side is a choice and needs no die. */
export function OtherSide({ side, rolled }: { side: string; rolled: boolean }) {
  const other = side === "left" ? "right" : "left";
  return (
    <button type="button" class="answer-side" onClick={() => store.setAttack({ side: other })}>
      <span>
        {rolled && <Icon name="die" />} {capitalised(other)} instead
      </span>
    </button>
  );
}

/** The single die that most shapes this hit, ready for the real one in a tap. */
export function NextDie({ dice }: { dice: WordedDie[] }) {
  const die = nextDie(dice);
  if (!die) return null;
  return (
    <div class="answer-die">
      <p>
        <b>{die.question}</b> <small>{source(die)}</small>
      </p>
      <DiePicker
        label={die.label}
        count={1}
        value={die.value}
        rolled={!die.given}
        onPick={(face) => store.setRoll(die, face, dice)}
      />
    </div>
  );
}
