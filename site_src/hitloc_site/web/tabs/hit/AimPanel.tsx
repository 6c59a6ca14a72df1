import { useMemo, useState } from "preact/hooks";
import {
  aimAt,
  headToFoot,
  isFiner,
  isMain,
  mainAim,
  marksFor,
  penalty,
  RANDOM,
  usualSide,
} from "../../editors/attack/aims.ts";
import { FacingChip } from "../../editors/attack/FacingChip.tsx";
import type { Attack, Request } from "../../state/inputs.ts";
import { store } from "../../state/store.ts";
import { Figure, hasFigure, type Place } from "../../ui/Figure.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { menuFor } from "../../worker/menus.ts";
import type { AimEntry, HitReply } from "../../worker/messages.gen.ts";
import { AimTable } from "./AimTable.tsx";
import { FinerRow, Sides } from "./FinerRow.tsx";
import { LocationRoll } from "./LocationRoll.tsx";
import type { KnownAims } from "./useHit.ts";

const MOST_IN_THREE_COLUMNS = 12;
const LONG_NAME = 8;
const VERY_LONG_NAME = /\S{10}|.{16}/;

type Props = { aims: KnownAims; blow: Request; hit: HitReply | null };

/** Where the blow is aimed: the figure, a chip for each location, and the finer choices. */
export function AimPanel({ aims: reply, blow, hit }: Props) {
  const { figure, trunk, aims, known } = reply;
  const [tableOpen, setTableOpen] = useState(false);
  const { rules, attack, combatant } = store.state;
  const menu = menuFor(rules);
  const random = attack.location === RANDOM;
  const technique = menu.techniques.find(({ id }) => id === attack.technique);
  const chosen = aims.find(({ id }) => id === (attack.location ?? technique?.location ?? trunk));
  const main = chosen && mainAim(chosen, aims);
  const mains = headToFoot(aims.filter(isMain));
  const finer = aims.filter((aim) => isFiner(aim) && aim.main === main?.id);
  const locationDice = hit?.answer.dice.filter((die) => die.name === "location") ?? [];
  const onTable = random && locationDice.length > 0;

  const plate = {
    marks: [
      ...(combatant?.marks ?? []),
      ...marksFor(aims, known ? [...mains, ...finer] : [], chosen, attack, hit),
    ],
    onPick(place: Place) {
      const { side, pair } = place;
      const aim = aimAt(place, reply);
      if (aim) store.aim(aim.id, aim.sided ? side : null, aim.pairs > 1 ? pair : null);
    },
  };
  const drawing =
    attack.facing === "back" && hasFigure(`${figure}-back`) ? `${figure}-back` : figure;

  const chip = (aim: AimEntry) => (
    <AimChip
      key={aim.id}
      aim={aim}
      chosen={chosen}
      within={aim === main}
      finer={finer.includes(aim) && aim.parent === main?.id}
      attack={attack}
      known={known}
    />
  );
  const mainChips = useMemo(() => mains.map(chip), [aims, known, chosen, attack.side, attack.pair]);
  return (
    <section
      class="aim"
      aria-label="Hit location"
      data-finer={aims.some(isFiner) || undefined}
      data-crowded={(mains.length > MOST_IN_THREE_COLUMNS && !onTable) || undefined}
    >
      <div class="aim-figure" data-figure={figure}>
        <Figure name={drawing} label={`The target. ${hit?.answer.place ?? ""}`} {...plate} />
        {figure === "humanoid" && attack.facing !== "back" && hasFigure("head") && (
          <div class="aim-head">
            <Figure name="head" label="The head, enlarged" {...plate} />
          </div>
        )}
      </div>
      {onTable ? (
        <LocationRoll dice={locationDice} blow={blow} />
      ) : (
        <div class="aim-chips">{mainChips}</div>
      )}
      <div class="aim-tools">
        <button
          type="button"
          class={random ? "chip is-changed" : "chip"}
          onClick={() => store.aim(random ? trunk : RANDOM)}
        >
          <Icon name={random ? "undo" : "die"} /> {random ? "Choose" : "Random"}
        </button>
        {menu.fields.attack.includes("facing") && <FacingChip facing={attack.facing} />}
        <button
          type="button"
          class="chip"
          aria-haspopup="dialog"
          onClick={() => setTableOpen(true)}
        >
          <Icon name="list" /> All DR
        </button>
      </div>
      <div class="aim-finer">
        {random ? (
          <>
            <p>
              <b>Hit location.</b> Tap the total of your own dice, or keep this roll.
            </p>
            <button type="button" class="chip" onClick={() => store.rollLocation()}>
              Roll again
            </button>
          </>
        ) : (
          <>
            <FinerRow title={main?.name ?? ""} holds={`${chosen?.id} ${finer.length} ${known}`}>
              {chosen?.sided && <Sides aim={chosen} attack={attack} hit={hit} />}
              {finer.map(chip)}
            </FinerRow>
            <button
              type="button"
              class="chip"
              data-field="missed_by"
              aria-pressed={attack.missed_by === 1}
              onClick={() => store.setAttack({ missed_by: attack.missed_by === 1 ? undefined : 1 })}
            >
              Missed by 1
            </button>
          </>
        )}
      </div>
      {tableOpen && <AimTable aims={known ? aims : []} onClose={() => setTableOpen(false)} />}
    </section>
  );
}

interface ChipProps {
  aim: AimEntry;
  chosen?: AimEntry;
  /** Whether the chosen aim is this one or a part of it. */
  within: boolean;
  finer: boolean;
  attack: Attack;
  known: boolean;
}

/** A part that cannot be reached still takes the tap, so that the answer can offer a way there. */
function AimChip({ aim, chosen, within, finer, attack, known }: ChipProps) {
  const barred = known && !aim.allowed;
  const hopeless = barred && !aim.reached_by?.length && !aim.without;
  const name = finer ? aim.short : aim.name;
  const side = within || aim === chosen || aim.parent === chosen?.id ? attack.side : undefined;
  const keepsSide = aim !== chosen && aim.sided && side;
  return (
    <button
      type="button"
      class="chip aim-chip"
      data-barred={barred || undefined}
      data-within={within || undefined}
      data-long={name.length > LONG_NAME || undefined}
      data-wide={VERY_LONG_NAME.test(name) || undefined}
      data-aim={aim.id}
      aria-pressed={aim === chosen}
      title={(barred && aim.why) || undefined}
      onClick={() =>
        keepsSide ? store.aim(aim.id, side, attack.pair) : store.aim(aim.id, usualSide(aim))
      }
    >
      <span>{name}</span>{" "}
      <small>
        {hopeless ? "can’t" : known && penalty(aim, side)}
        {aim.house && " house"}
      </small>
    </button>
  );
}
