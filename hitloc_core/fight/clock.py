"""Seconds and minutes going by."""

from ..model.fight_actions import WaitAction
from ..model.fight_events import Event, Happened, Rested, TimePassed, TimeSpent
from ..model.fight_rules import FatigueTable
from ..wording import fight_status
from .combatant import Combatant
from .declared import forget_turn
from .due import low_hp_check, owe, roll_for
from .injury import days_to_mend, mend_lasting, regain_fp
from .loading import Fight
from .timers import catch_up, endings, running_timers


def is_timed(combatant: Combatant) -> bool:
    """Whether time could change it. The browser leaves the others out of a turn."""
    state = combatant.state
    rules = [combatant.known[name] for name in combatant.conditions()]
    fading = state["shock"] or state["last_shock"] or state["recent_injury"]
    declared = any(map(state.get, ("acting", "turn", "prepared", "preparing")))
    passing = any(rule.get("passing") or rule.get("until_turn") for rule in rules)
    rolling = any("each_turn" in rule for rule in rules) or low_hp_check(combatant)
    running = state["timers"] or state["due"] or rolling
    return bool(
        fading or declared or passing or (running and not state["down"] and not combatant.dead)
    )


def would_change_with_time(combatant: Combatant) -> bool:
    """Whether anything would run its course, wear off, or come back with rest."""
    state, tables = combatant.state, combatant.tables
    if combatant.dead or state["down"]:
        return False
    fading = any(combatant.known[name].get("wears_off") for name in state["conditions"])
    mending = (state["hp_lost"] and "healing" in tables) or (
        state["fp_lost"] and "fatigue" in tables
    )
    shocked = state["shock"] or state["last_shock"]
    lasting = any(days_to_mend(combatant, wound) for wound in state["wounds"].values())
    running = state["timers"] or shocked or fading or lasting
    return bool(running or (mending and combatant.is_creature))


def spend_time(combatant: Combatant, seconds: int) -> list[Event]:
    """Time out of the fight for him alone, as under treatment. Whoever is up stays up."""
    state = combatant.state
    if not seconds or combatant.dead:
        return []
    acting, began = state.get("acting"), state.get("began")
    events = [Happened(combatant.name, [TimeSpent(seconds)]), *stop_fighting(combatant)]
    if acting and began is not None:
        state.update({"acting": acting, "began": began})
    return events + pass_time(combatant, seconds)


def wait(fight: Fight, action: WaitAction) -> list[Event]:
    """Let `seconds` pass with nobody fighting, and perhaps everybody `resting`."""
    seconds, resting = action["seconds"], action.get("resting", False)
    fight.clock = {"turn": fight.clock["turn"], "seconds": fight.clock["seconds"] + seconds}
    events: list[Event] = [TimePassed(seconds, resting)]
    for combatant in fight.combatants:
        events += stop_fighting(combatant) + pass_time(combatant, seconds)
        is_in_play = not (combatant.dead or combatant.state["down"])
        if is_in_play and (mended := mend_lasting(combatant, seconds)):
            events.append(Happened(combatant.name, mended))
        if not resting:
            combatant.state["rested_s"] = 0
        elif is_in_play and combatant.is_creature:
            events += get_up(combatant) + _rest(combatant, seconds)
    return events


def get_up(combatant: Combatant) -> list[Event]:
    """With time to spare, nobody who is awake stays on the ground. One who cannot stand sits."""
    if combatant.out:
        return []
    held = [name for name in combatant.tables["turns"]["states"] if combatant.has(name)]
    combatant.relieve(held)
    return [Happened(combatant.name, endings(combatant, held))] if held else []


def stop_fighting(combatant: Combatant) -> list[Event]:
    """End whatever lasts only while the fight is counted in turns."""
    state, known = combatant.state, combatant.known
    state["shock"] = state["last_shock"] = state["recent_injury"] = 0
    state.pop("acting", None)
    state.pop("began", None)
    state.pop("preparing", None)
    forget_turn(combatant)
    state["due"] = [roll for roll in state["due"] if roll["when"] != "turn"]
    worn_off = [name for name in state["conditions"] if known[name].get("wears_off")]
    combatant.relieve(worn_off)
    combatant.relieve(name for name in state["conditions"] if known[name].get("until_turn"))
    _end_passing(combatant)
    is_told = worn_off and not combatant.out
    return [Happened(combatant.name, endings(combatant, worn_off))] if is_told else []


def pass_time(combatant: Combatant, seconds: int, own_turn: bool = False) -> list[Event]:
    if combatant.state["down"]:
        return []
    if own_turn:
        _shift_brief_timers(combatant, seconds)
    combatant.state["behind_s"] += seconds
    return catch_up(combatant)


def end_turn_effects(combatant: Combatant) -> list[Event]:
    _end_passing(combatant)
    if not combatant.state["down"]:
        _shift_brief_timers(combatant, -1)
    return catch_up(combatant)


def _end_passing(combatant: Combatant) -> None:
    held = {name: combatant.known[name] for name in combatant.state["conditions"]}
    combatant.relieve(n for n, rule in held.items() if rule.get("passing") and "timers" not in rule)


def _shift_brief_timers(combatant: Combatant, seconds: int) -> None:
    """One that a hit set counts turns as they end, so that two seconds cost him two turns."""
    left = combatant.state["timers"]
    for name, timer in running_timers(combatant).items():
        if "after_s" not in timer and name in left:
            left[name] = max(0, left[name] + seconds)


def _rest_per_fp(combatant: Combatant, rule: FatigueTable) -> int:
    own = (
        seconds
        for trait, seconds in rule["rest_s_with"].items()
        if trait in combatant.setting.levels
    )
    return next(own, rule["rest_s"])


def _rest(combatant: Combatant, seconds: int) -> list[Event]:
    state, tables = combatant.state, combatant.tables
    before = state["rested_s"]
    state["rested_s"] += seconds

    def spans(length: int) -> int:
        return state["rested_s"] // length - before // length

    fatigue, healing = tables.get("fatigue"), tables.get("healing")
    regained = regain_fp(combatant, spans(_rest_per_fp(combatant, fatigue)) if fatigue else 0)
    for _ in range(spans(healing["rest_s"]) if healing and state["hp_lost"] else 0):
        bonus = combatant.profile.checks.duration_bonus
        roll = roll_for(combatant, "natural-recovery", bonus)
        if bonus and (reading := combatant.edition.checks["natural-recovery"].get("reading")):
            roll["detail"] = fight_status.our_reading(reading)
        owe(combatant, roll)
    if not (state["hp_lost"] or state["fp_lost"]):
        state["rested_s"] = 0
    return [Happened(combatant.name, [Rested(regained, combatant.fp)])] if regained else []
