"""The rolls that a combatant owes, and the timers that bring more."""

from __future__ import annotations

from ..stages.checks import add_check
from ..stages.hit_points import cross_thresholds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .combatant import Combatant

    Json = dict[str, Any]

MOST_DUE = 100
# Each timer, and the check that it calls for when it runs out.
_TIMED = {
    "bleeding": "bleeding",
    "mortal-wound": "mortal-wound",
    "waking": "waking",
    "waking-deep": "waking",
    "lingering": "lingering",
}


def owe(combatant: Combatant, check: Json, **details: object) -> None:
    """Add a roll to those due. One that comes each turn is never owed twice."""
    state = combatant.state
    if len(state.due) >= MOST_DUE or (check["when"] == "turn" and owes(combatant, check["id"])):
        return
    state.last_key += 1
    state.due.append({**check, **details, "key": state.last_key})


def owes(combatant: Combatant, check_id: str) -> bool:
    return any(check["id"] == check_id for check in combatant.state.due)


def forget(combatant: Combatant, *check_ids: str) -> None:
    combatant.state.due = [each for each in combatant.state.due if each["id"] not in check_ids]


def own_check(combatant: Combatant, key: str, modifier: int = 0) -> Json:
    """The check that the data defines under `key`, for this combatant."""
    check = add_check(combatant.blank_hit(), key, modifier)
    detail = combatant.edition.checks[key].get("detail")
    return check | {"detail": detail} if detail else check


def turn_check(combatant: Combatant) -> Json | None:
    """The roll to keep going that low HP call for each turn, if they do."""
    if combatant.state.steady or combatant.out:
        return None
    hit = combatant.blank_hit()
    cross_thresholds(hit)
    return next((check for check in hit.checks if check["when"] == "turn"), None)


def bleeding_check(combatant: Combatant, bleeding: Json) -> Json:
    worst = min(wound["modifier"] for wound in bleeding["wounds"])
    lost = combatant.state.hp_lost + bleeding["excess"]
    return own_check(combatant, "bleeding", worst - lost // bleeding["per"])


def is_deep(combatant: Combatant) -> bool:
    """Whether HP are so low that there is only one roll to wake."""
    return bool(combatant.hp <= -combatant.tables["waking"]["deep_at"] * combatant.target.hp)


def tidy(combatant: Combatant) -> None:
    """Run the time that has passed, up to the next roll, and put what is due in order."""
    state = combatant.state
    while True:
        _drop_needless(combatant)
        _set_timers(combatant)
        waits = {*_TIMED.values(), "death"}
        if state.down or any(check["id"] in waits for check in state.due):
            break
        step = min(state.timers.values(), default=state.behind_s + 1)
        passed = min(step, state.behind_s)
        state.timers = {name: left - passed for name, left in state.timers.items()}
        state.behind_s -= passed
        if passed < step:
            break
        for name in [name for name, left in state.timers.items() if not left]:
            _ring(combatant, name)
    _refresh(combatant)
    order = combatant.tables["turns"]["order"]
    state.due.sort(key=lambda c: (c["when"] == "later", _rank(order, c), c["key"]))


def _rank(order: list[str], check: Json) -> int:
    # A roll that the game master has just asked for, such as First Aid, comes before the rest.
    return (
        -1 if check["when"] == "asked" else order.index(check["id"]) if check["id"] in order else 0
    )


def _drop_needless(combatant: Combatant) -> None:
    state = combatant.state
    if combatant.dead:
        state.due, state.bleeding = [], None
    if state.bleeding and not state.bleeding["wounds"]:
        state.bleeding = None
    if combatant.has("coma") and not (is_deep(combatant) and combatant.has("unconscious")):
        combatant.relieve("coma")
    if combatant.has("unconscious"):
        combatant.relieve("stunned")
    if combatant.out and not state.down:
        forget(combatant, *combatant.tables["turns"]["needless_when_out"])
    reasons = {
        "stun-recovery": combatant.has("stunned"),
        "bleeding": state.bleeding,
        "mortal-wound": combatant.has("mortal-wound"),
        "waking": combatant.has("unconscious"),
        "lingering": combatant.has("coma"),
        "natural-recovery": state.hp_lost,
        "knockback": not combatant.has("prone"),
        combatant.profile.consciousness_check: combatant.hp <= 0,
    }
    state.due = [check for check in state.due if reasons.get(check["id"], True)]


def _set_timers(combatant: Combatant) -> None:
    state, tables = combatant.state, combatant.tables
    wanted = {}
    if state.bleeding:
        wanted["bleeding"] = min(wound["interval_s"] for wound in state.bleeding["wounds"])
    if combatant.has("numb-limb"):
        wanted["numb"] = state.timers.get("numb", 0)
    if combatant.has("mortal-wound"):
        wanted["mortal-wound"] = tables["mortal-wound"]["every_s"]
    elif combatant.has("unconscious") and (rule := tables.get("waking")):
        if combatant.has("coma"):
            wanted["lingering"] = rule["deep_s"]
        elif is_deep(combatant):
            wanted["waking-deep"] = rule["deep_s"]
        elif combatant.hp <= 0:
            wanted["waking"] = rule["roll_s"]
        else:
            wanted["waking-unaided"] = rule["unaided_s"]
    state.timers = {
        name: min(interval, state.timers.get(name, interval))
        for name, interval in wanted.items()
        if not (combatant.dead or owes(combatant, _TIMED.get(name, "")))
    }


def _ring(combatant: Combatant, timer: str) -> None:
    del combatant.state.timers[timer]
    if timer == "numb":
        combatant.relieve("numb-limb")
        combatant.say("the numb limb works again.")
    elif timer == "waking-unaided":
        wake(combatant)
        combatant.say("comes round.")
    else:
        owe(combatant, own_check(combatant, _TIMED[timer]))


def wake(combatant: Combatant) -> None:
    combatant.relieve("unconscious")
    combatant.suffer(("prone",))
    combatant.state.steady = True


def _refresh(combatant: Combatant) -> None:
    """A roll that is still to be made follows the combatant's HP and HT as they are now."""
    for check in combatant.state.due:
        fresh = None
        if check["id"] == "bleeding" and combatant.state.bleeding:
            fresh = bleeding_check(combatant, combatant.state.bleeding)
        elif check["id"] == combatant.profile.consciousness_check:
            fresh = turn_check(combatant)
        if fresh:
            check["modifier"] = fresh["modifier"]
        if check.get("attribute") in ("ht", "dx", "will"):
            check["target"] = getattr(combatant.target, check["attribute"]) + check["modifier"]
