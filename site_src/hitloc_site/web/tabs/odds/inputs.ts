/** What the odds need beyond the hit screen's inputs: dice and a skill. */

import { signal } from "@preact/signals";
import { withoutImpact } from "../../state/current.ts";
import { OUTCOMES } from "../../state/outcomes.ts";
import { isRecord, recall, remember } from "../../state/saved.ts";
import { NO_PLACE, withoutFields } from "../../state/scopes.ts";
import { requestOf, store } from "../../state/store.ts";
import { patched } from "../../ui/records.ts";
import type { OddsPlace, PlanJson } from "../../worker/messages.gen.ts";

/** The aim whose detail is on show. */
export type ChosenAim = Pick<OddsPlace, "id" | "side">;

const EXAMPLE = { dice: "2d", skill: 12 };

/** The odds find the best of these for themselves. */
const PLAN = ["deceptive", "telegraphic"] satisfies (keyof PlanJson)[];

const saved = recall("odds");

/** `dice` holds the last dice of each damage type, since a typed roll replaces them in a hit. */
const own = signal({
  skill: Number.isInteger(saved.skill) ? Number(saved.skill) : EXAMPLE.skill,
  dice: isRecord(saved.dice) ? saved.dice : {},
});

function change(changes: Partial<typeof own.value>) {
  own.value = { ...own.value, ...changes };
  if (!store.state.fromLink) remember("odds", own.value);
}

let damageSeen = store.state.attack.damage;
store.subscribe(({ attack, view }) => {
  const { damage, type = "", skill = own.value.skill } = attack;
  // A number chosen on this tab is meant as flat damage. One typed for a hit is just a roll.
  const flat = typeof damage === "number" && damage !== damageSeen && view === "odds";
  const dice = typeof damage === "string" ? damage : flat ? undefined : own.value.dice[type];
  damageSeen = damage;
  if (Number.isInteger(skill) && skill !== own.value.skill) change({ skill });
  if (dice !== own.value.dice[type]) change({ dice: { ...own.value.dice, [type]: dice } });
});

/**
 * An attack with a skill has its hits rolled for it. So that asking the odds does not start that,
 * the skill is kept here unless the attack already has one.
 */
export function setSkill(skill: number) {
  if (store.state.attack.skill !== undefined) store.setAttack({ skill });
  change({ skill });
}

/** The request to find the odds of, the goal, and where its damage came from. */
export function oddsInputs() {
  // A fall is not aimed, so the odds are for the weapon that it set aside.
  const state = withoutImpact(store.state);
  const given = state.attack;
  const earlier = state.weapon?.attack.damage ?? own.value.dice[given.type ?? ""];
  const usesEarlier =
    typeof given.damage !== "string" &&
    typeof earlier === "string" &&
    !(state.fromLink && given.damage !== undefined);
  const damage = usesEarlier ? earlier : given.damage;
  // The odds cover every place and every way that a blow can turn out, but not how it is struck.
  const attack = {
    ...patched(withoutFields(given, [...OUTCOMES, ...PLAN]), NO_PLACE),
    damage: damage ?? EXAMPLE.dice,
    skill: given.skill ?? own.value.skill,
  };
  const { rules, target, attacker } = requestOf(state);
  const request = { rules, target, attack, ...(attacker && { attacker }) };
  const isPlanned = PLAN.some((field) => given[field]);
  return { request, goal: state.goal, isExample: damage === undefined, isPlanned };
}

export type OddsRequest = ReturnType<typeof oddsInputs>["request"];
