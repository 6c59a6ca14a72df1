import { useEffect, useState } from "preact/hooks";
import { RuleLink } from "../../editors/RuleLink.tsx";
import { TargetLine } from "../../editors/TargetLine.tsx";
import { noteOdds } from "../../state/address.ts";
import { store } from "../../state/store.ts";
import { waysOut } from "../../state/waysOut.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { signed } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { roomForDetail } from "../../ui/room.ts";
import type { OddsPlace, OddsView } from "../../worker/messages.gen.ts";
import { AttackLine } from "./AttackLine.tsx";
import { InjuryChart, SkillChart } from "./charts.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { type ChosenAim, oddsInputs } from "./inputs.ts";
import { Ranking } from "./Ranking.tsx";
import { useOdds } from "./useOdds.ts";

function takeAim({ id, side, pair, plan }: OddsPlace) {
  const { attack, rolls, weapon } = store.state;
  // The odds are for a blow yet to be struck, so the last one's dice do not move there.
  if (rolls.attack !== undefined || (weapon && typeof attack.damage === "number")) store.nextBlow();
  store.aim(id, side, pair);
  store.setAttack({
    deceptive: plan.deceptive || undefined,
    telegraphic: plan.telegraphic || undefined,
  });
  store.show("hit");
}

const titleOf = ({ name, to_hit, plan_name }: OddsPlace) =>
  [to_hit ? `${name} (${signed(to_hit)})` : name, plan_name].filter(Boolean).join(", ");

/** "Where should I aim?", for the hit screen's target and attack. */
export default function OddsTab() {
  const { request, goal, isExample, isPlanned } = oddsInputs();
  const [pick, setPick] = useState<ChosenAim | null>(null);
  const wide = roomForDetail.value;
  const question = { request, goal, aim: pick?.id, side: pick?.side };
  const { odds, error, pending, retry } = useOdds(question);

  useEffect(() => {
    noteOdds(request.attack);
    return () => noteOdds(null);
  }, [JSON.stringify(request.attack)]);

  // On a phone a pick opens a dialog, so none may linger from a wide screen or a failed question.
  useEffect(() => setPick(null), [wide, error]);

  useEffect(() => {
    if (error?.field === "goal") store.setGoal(undefined);
  }, [error]);

  return (
    <div class="odds">
      <h2 class="visually-hidden">Where to aim</h2>
      <div class="odds-inputs">
        <TargetLine />
        <AttackLine request={request} isExample={isExample} defends={odds?.defends} />
      </div>
      {error && (
        <div class="trouble" role="alert">
          <p>{error.message}</p>
          {error.code !== "unavailable" &&
            waysOut(error).map(({ label, run }) => (
              <button key={label} type="button" class="button" onClick={run}>
                {label}
              </button>
            ))}
          {error.code === "unavailable" && (
            <button type="button" class="button primary" onClick={retry}>
              Try again
            </button>
          )}
        </div>
      )}
      {!odds && !error && <p class="odds-waiting">Counting every roll…</p>}
      {odds && (
        <div class={pending ? "odds-answer is-stale" : "odds-answer"} aria-busy={pending}>
          <div class="odds-goal">
            <Chips
              label="Goal"
              options={odds.goals}
              value={pending ? (goal ?? odds.goal) : odds.goal}
              onChange={store.setGoal}
            />
          </div>
          <div class="odds-advice">
            <p role="status" data-result="advice">
              {odds.warning && <small class="odds-warning">{odds.warning} </small>}
              {odds.advice} {odds.left_out && <small class="odds-left-out">{odds.left_out}</small>}{" "}
              {odds.notes.length > 0 && <small>{odds.notes.join(" ")} </small>}
              {isPlanned && (
                <small>Deceptive and Telegraphic Attack count only where they help.</small>
              )}
            </p>
            {odds.aims[0].heat > 0 && (
              <button
                type="button"
                class="button primary"
                onClick={() => pending || takeAim(odds.aims[0])}
              >
                Aim there
              </button>
            )}
          </div>
          <h3 class="eyebrow odds-measure">{odds.measure}</h3>
          <HeatMap odds={odds} facing={request.attack.facing} onPick={setPick} />
          <Ranking odds={odds} chosen={wide ? odds.detail.id : null} onPick={setPick} />
          {wide && (
            <section class="odds-aside" aria-labelledby="odds-chosen">
              <header>
                <h3 id="odds-chosen">{titleOf(odds.detail)}</h3>
                <Actions place={odds.detail} />
              </header>
              <Detail odds={odds} />
            </section>
          )}
        </div>
      )}
      {!wide && pick?.id === odds?.detail.id && odds && !pending && (
        <Dialog
          title={titleOf(odds.detail)}
          aside={<Actions place={odds.detail} />}
          onClose={() => setPick(null)}
        >
          <Detail odds={odds} />
        </Dialog>
      )}
    </div>
  );
}

function Actions({ place }: { place: OddsPlace }) {
  return (
    <div class="odds-actions">
      <button type="button" class="button" onClick={() => takeAim(place)}>
        {place.region ? "Aim here" : "Hit at random"}
      </button>
      {place.page && (
        <RuleLink page={place.page} class="icon-button" label={`Rules: ${place.name}`}>
          <Icon name="book" />
        </RuleLink>
      )}
    </div>
  );
}

function Detail({ odds: { detail, measure, left_out } }: { odds: OddsView }) {
  return (
    <>
      {detail.note && <p class="notice small">{detail.note}</p>}
      {left_out && <p class="notice small">{left_out}</p>}
      <dl class="odds-figures">
        {detail.figures.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <InjuryChart key={detail.name} injury={detail.injury} />
      <SkillChart bySkill={detail.by_skill} measure={measure} />
    </>
  );
}
