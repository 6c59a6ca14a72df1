"""Whose turn it is, and what the start and the end of a turn bring."""

from ..model.fight import Clock
from ..model.fight_actions import UpAction
from ..model.fight_events import Event, Happened, IsUp, NewFight, RollSkipped, TurnBegan
from .clock import end_turn_effects, get_up, is_timed, pass_time, stop_fighting
from .combatant import Combatant
from .declared import end_retreat, forget_turn
from .due import due_roll, excuse_for, low_hp_check, owe, owe_recoveries
from .loading import Fight
from .order import still_to_act


def next_fighter(fight: Fight, _: object) -> list[Event]:
    """End this turn, and go on to the next fighter who can act, through the turns of any between.

    If nobody can act, it stops at the next who is still in the fight.
    """
    later, earlier = still_to_act(fight)
    coming = [*later, *earlier]
    able = (each for each in coming if not each.fault and each.combatant.can_act)
    awake = (each for each in coming if not (each.fault or each.combatant.out))
    chosen = next(able, None) or next(awake, None)
    events = _end_present_turn(fight)
    for entry in coming:
        if earlier and entry is earlier[0]:
            events.append(_next_round(fight.clock))
        if entry is chosen:
            return events + _give_turn(fight, entry.combatant)
        if not entry.fault:
            events += _pass_turn(entry.combatant, fight.clock)
    return events if earlier else [*events, _next_round(fight.clock)]


def make_up(fight: Fight, action: UpAction) -> list[Event]:
    """Give the turn to this fighter, passing over any between. He never has two in a round."""
    chosen = fight.entry(action["id"], "action.id").combatant
    if fight.clock.get("up") == chosen.id:
        return []
    return _end_present_turn(fight) + _give_turn(fight, chosen)


def whole_round(fight: Fight, _: object) -> list[Event]:
    """One second, for everybody. Whoever was up is up again."""
    if "up" not in fight.clock:
        events: list[Event] = [_next_round(fight.clock)]
        for combatant in filter(is_timed, fight.combatants):
            events += _end_turn(combatant) + _begin_turn(combatant, fight.clock)
        return events
    later, earlier = still_to_act(fight)
    up, events = fight.clock["up"], _end_present_turn(fight)
    for entry in (each for each in later if not each.fault):
        events += _pass_turn(entry.combatant, fight.clock)
    events.append(_next_round(fight.clock))
    for combatant in (each.combatant for each in earlier if not each.fault):
        if combatant.id == up:
            events += _give_turn(fight, combatant)
        else:
            events += _pass_turn(combatant, fight.clock)
    return events


def new_fight(fight: Fight, _: object) -> list[Event]:
    """Start the clock again. Wounds stay, and whatever lasts only from turn to turn goes."""
    fight.clock = Clock(turn=1, seconds=0)
    events: list[Event] = [NewFight()]
    for combatant in fight.combatants:
        events += stop_fighting(combatant)
        state = combatant.state
        waived = [roll for roll in state["due"] if roll["when"] == "now"]
        state["due"] = [roll for roll in state["due"] if roll["when"] != "now"]
        state["behind_s"] = 0
        state.pop("engagement", None)
        events += [Happened(combatant.name, [RollSkipped(roll["name"])]) for roll in waived]
        get_up(combatant)
    return events


def finish_acting(fight: Fight) -> list[Event]:
    """End the turn of whoever is up, once. The order stays where it is."""
    up = fight.clock.get("up")
    found = (e.combatant for e in fight.entries if e.listed["id"] == up and not e.fault)
    return [event for each in found if each.state.get("acting") for event in _end_turn(each)]


def _next_round(clock: Clock) -> TurnBegan:
    clock["turn"] += 1
    clock["seconds"] += 1
    return TurnBegan(clock["turn"])


def _end_present_turn(fight: Fight) -> list[Event]:
    events = finish_acting(fight)
    fight.clock.pop("up", None)
    fight.clock.pop("place", None)
    for entry in fight.entries:
        if entry.is_retreating and not entry.fault:
            end_retreat(entry.combatant)
    return events


def _give_turn(fight: Fight, combatant: Combatant) -> list[Event]:
    fight.clock["up"] = combatant.id
    if combatant.initiative is not None:
        fight.clock["place"] = combatant.initiative
    combatant.state["acting"] = True
    return [IsUp(combatant.name), *_begin_turn(combatant, fight.clock)]


def _pass_turn(combatant: Combatant, clock: Clock) -> list[Event]:
    if not is_timed(combatant) or combatant.state.get("began") == clock["seconds"]:
        return []
    return _begin_turn(combatant, clock) + _end_turn(combatant)


def _begin_turn(combatant: Combatant, clock: Clock) -> list[Event]:
    """Shock takes hold, his second passes, and the rolls of each turn fall due."""
    state, known = combatant.state, combatant.known
    if state.get("began") == clock["seconds"]:
        return []
    state["began"] = clock["seconds"]
    state["last_shock"], state["shock"], state["recent_injury"] = state["shock"], 0, 0
    forget_turn(combatant)
    combatant.relieve(name for name in state["conditions"] if known[name].get("until_turn"))
    events = pass_time(combatant, 1, own_turn=True)
    _owe_each_turn(combatant)
    return events


def _end_turn(combatant: Combatant) -> list[Event]:
    """Shock taken during the turn is kept for the next."""
    combatant.state.pop("acting", None)
    combatant.state["last_shock"] = 0
    return end_turn_effects(combatant)


def _owe_each_turn(combatant: Combatant) -> None:
    if check := low_hp_check(combatant):
        if excuse_for(combatant, check):
            combatant.state["excused"] = True
        else:
            owe(combatant, due_roll(check))
    owe_recoveries(combatant, combatant.conditions())
