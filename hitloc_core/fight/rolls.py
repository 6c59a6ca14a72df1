"""A roll that was due is made, and its outcome applied."""

from collections.abc import Callable

from ..checks import whole
from ..errors import HitlocError
from ..model.fight import DueRoll
from ..model.fight_actions import RollAction, RollAllAction
from ..model.fight_events import (
    ConditionsChanged,
    Event,
    Happened,
    Happening,
    HealingTime,
    Injured,
    PartJudged,
    Roll,
    RollMade,
    RollSkipped,
    RollsSettled,
    RuleApplied,
)
from ..resolver import run
from ..stages.success import check_outcome, is_critical_failure, is_critical_success, succeeds
from ..wording.fight_care import MONTHS_DETAIL, MONTHS_GOAL
from . import treatment
from .clock import spend_time
from .combatant import Combatant
from .declared import disarm
from .due import as_check, owe, owe_recoveries
from .injury import lose_hp, mend_temporary
from .loading import Fight
from .timers import catch_up, make_change
from .wounding import apply_hit

SUCCESS_DICE = 3
MOST_ROLLS = 1000  # for one combatant in one action


def roll(fight: Fight, action: RollAction) -> list[Event]:
    """Settle the roll with this `key`: by the real dice's `total`, by rolling, or by a `skip`."""
    combatant = fight.only()
    due = next((each for each in combatant.state["due"] if each["key"] == action["key"]), None)
    if due is None:
        raise HitlocError("conflict", "action.key", "That roll is no longer due.")
    if action.get("skip"):
        return _skip(combatant, due)
    return _make(fight, combatant, due, action.get("total"))


def roll_all(fight: Fight, action: RollAllAction) -> list[Event]:
    """Roll, or `skip`, all that is due and all that follows from it; with `later`, those too."""
    later, skip = action.get("later", False), action.get("skip", False)
    events: list[Event] = []
    rolled: list[Combatant] = []
    for combatant in fight.combatants:
        state = combatant.state
        for _ in range(0 if state["down"] else MOST_ROLLS):
            due = next((each for each in state["due"] if later or each["when"] != "later"), None)
            if due is None:
                break
            rolled.append(combatant)
            if skip:
                state["behind_s"] = 0
            events += _skip(combatant, due) if skip else _make(fight, combatant, due, None)
    if len(rolled) < 2:
        return events
    hp = rolled[0].hp if rolled[0] is rolled[-1] and not skip else None
    return [RollsSettled(len(rolled), skip, hp), *events]


def _skip(combatant: Combatant, due: DueRoll) -> list[Event]:
    combatant.state["due"].remove(due)
    return [Happened(combatant.name, [RollSkipped(due["name"])]), *catch_up(combatant)]


def _make(fight: Fight, combatant: Combatant, due: DueRoll, given: int | None) -> list[Event]:
    dice, edition, target = due.get("dice", SUCCESS_DICE), combatant.edition, due["target"]
    if given is None:
        total = fight.cup.roll("due", dice)
    else:
        total = whole(given, "action.total", dice, dice * treatment.SIDES)
    success = succeeds(edition, total, target)
    is_critical = is_critical_success if success else is_critical_failure
    made = Roll(total, success, is_critical(edition, total, target))
    combatant.state["due"].remove(due)
    if "blow" in due:
        told = RollMade(due["name"], made, None, given is not None, [])
        hit = run(combatant.facing(due["blow"], {"damage": total}, fight.cup.seed))
        return [Happened(combatant.name, [told]), *apply_hit(combatant, hit)]
    results = _OUTCOMES.get(due["id"], _as_the_data_says)(combatant, due, made)
    told = RollMade(
        due["name"], made, None if "dice" in due else target, given is not None, results
    )
    spent = spend_time(combatant, due.get("takes_s", 0))
    return [Happened(combatant.name, [told]), *spent, *catch_up(combatant)]


def _as_the_data_says(combatant: Combatant, due: DueRoll, made: Roll) -> list[Happening]:
    """The first of the check's `outcomes` that fits, or else the conditions that it names."""
    fits = {
        "success": made.success,
        "failure": not made.success,
        "critical-success": made.success and made.critical,
    }
    rule = combatant.edition.checks.get(due["id"])
    for outcome in rule.get("outcomes", ()) if rule else ():
        spared = outcome.get("mortal") and not combatant.profile.checks.death_check
        if fits[outcome["on"]] and combatant.hp_at_most(outcome.get("hp_at_most")) and not spared:
            return make_change(combatant, outcome)
    brought = check_outcome(combatant.edition, as_check(due), made.total)
    for name in filter(combatant.has, brought):
        brought = combatant.known[name].get("twice", brought)
    fresh = [name for name in brought if not combatant.has(name)]
    combatant.suffer(brought)
    # Unhurt since his turn began, he is making a roll that was due before it.
    if combatant.state.get("acting") and not combatant.state["recent_injury"]:
        owe_recoveries(combatant, fresh)
    if rule and rule.get("disarms") and not made.success:
        brought = [*brought, *disarm(combatant)]
    names = [combatant.known[name]["name"] for name in brought]
    blasts = [RuleApplied(text) for name in brought if (text := combatant.blast(name))]
    why = rule.get("narrow_why") if rule and made.success else None
    told = [RuleApplied(why)] if why else []
    return [*told, ConditionsChanged(names), *blasts] if names else []


def _bleeding(combatant: Combatant, _: DueRoll, made: Roll) -> list[Happening]:
    bleeding = combatant.state["bleeding"]
    if not bleeding:
        return []
    rule = combatant.tables["blood-loss"]
    bleeding["successes"] = bleeding["successes"] + 1 if made.success else 0
    if not made.success:
        injury = rule["critical_failure"] if made.critical else rule["failure"]
        lose_hp(combatant, injury)
        return [Injured(injury, combatant.hp, combatant.dead)]
    if made.critical or bleeding["successes"] >= rule["successes_to_stop"]:
        combatant.state["bleeding"] = None
        return ["bleeding-stopped"]
    return ["no-blood-lost"]


def _crippling_duration(combatant: Combatant, due: DueRoll, made: Roll) -> list[Happening]:
    wound = combatant.state["wounds"].get(due.get("part", ""))
    if wound is None:
        return []
    brought = check_outcome(combatant.edition, as_check(due), made.total)
    rolled = [combatant.known[name].get("duration") for name in brought]
    if "permanent" in (*rolled, wound.get("duration")):
        wound["duration"] = "permanent"
        if worst := wound.pop("at_worst", None):
            wound["lasting"] = worst
        return [PartJudged(wound["name"], "permanent")]
    if "lasting" in rolled:
        months: DueRoll = {**due, "id": "months", "when": "asked"}
        months["dice"] = combatant.tables["crippling-months"]["dice"]
        owe(combatant, {**months, "goal": MONTHS_GOAL, "detail": MONTHS_DETAIL})
    if "lasting" in (*rolled, wound.get("duration")):
        wound["duration"] = "lasting"
        return [PartJudged(wound["name"], "lasting")]
    wound["duration"] = "temporary"
    return [PartJudged(wound["name"], "temporary"), *mend_temporary(combatant)]


def _months(combatant: Combatant, due: DueRoll, made: Roll) -> list[Happening]:
    if wound := combatant.state["wounds"].get(due.get("part", "")):
        wound["months"] = made.total
        wound.pop("waited_s", None)
    return [HealingTime(made.total)]


# The rolls that change wounds and bleeding, which the data cannot describe.
_OUTCOMES: dict[str, Callable[[Combatant, DueRoll, Roll], list[Happening]]] = {
    "bleeding": _bleeding,
    "crippling-duration": _crippling_duration,
    "months": _months,
    "stop-bleeding": treatment.stop_bleeding,
    "treat-shock": treatment.treat_shock,
    "hp-restored": treatment.hp_restored,
    "operate": treatment.operate,
    "stabilise": treatment.stabilise,
}
