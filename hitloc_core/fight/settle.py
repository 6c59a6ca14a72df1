"""A roll that was due is made, and its outcome applied."""

from __future__ import annotations

from ..errors import HitlocError
from ..stages.success import check_outcome, is_critical_failure, is_critical_success, succeeds
from ..words import listed, number
from . import care
from .due import is_deep, owe, tidy, wake
from .harm import heal, hp_text, lose_hp, mend_temporary, scaled
from .scene import switch, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..rulebook import Edition
    from .combatant import Combatant
    from .scene import Scene

    Json = dict[str, Any]

SUCCESS_DICE = 3
MOST_ROLLS = 1000  # for one combatant in one action


class Roll:
    def __init__(self, edition: Edition, total: int, target: int) -> None:
        self.total = total
        self.success = succeeds(edition, total, target)
        self.critical_success = is_critical_success(edition, total, target)
        self.critical_failure = is_critical_failure(edition, total, target)

    def __str__(self) -> str:
        critical = "critical " * (self.critical_success or self.critical_failure)
        return critical + ("success" if self.success else "failure")


def roll(scene: Scene, action: Json) -> None:
    """Settle the roll with this `key`: by the real dice's `total`, by rolling, or by a `skip`."""
    combatant, key = scene.only(), whole(action, "key", 0, 2**53)
    check = next((each for each in combatant.state.due if each["key"] == key), None)
    if check is None:
        raise HitlocError("conflict", "action.key", "That roll is no longer due.")
    dice = check.get("dice") or SUCCESS_DICE
    if switch(action, "skip"):
        _skip(combatant, check)
    elif action.get("total") is None:
        _settle(combatant, check, scene.cup.roll("due", dice), "rolled")
    else:
        _settle(combatant, check, whole(action, "total", dice, dice * 6), "given")


def roll_all(scene: Scene, action: Json) -> None:
    """Roll, or `skip`, all that is due and all that follows from it; with `later`, those too."""
    later, skip = switch(action, "later"), switch(action, "skip")
    count = 0
    for combatant in scene.combatants:
        for _ in range(0 if combatant.state.down else MOST_ROLLS):
            due = (each for each in combatant.state.due if later or each["when"] != "later")
            if not (check := next(due, None)):
                break
            count += 1
            if skip:
                combatant.state.behind_s = 0
                _skip(combatant, check)
            else:
                total = scene.cup.roll("due", check.get("dice") or SUCCESS_DICE)
                _settle(combatant, check, total, "rolled")
    if count > 1:
        scene.lines.insert(0, f"{count} rolls {'skipped' if skip else 'made'}.")


def _skip(combatant: Combatant, check: Json) -> None:
    combatant.state.due.remove(check)
    combatant.say(f"{check['name']} roll skipped.")
    tidy(combatant)


def _settle(combatant: Combatant, check: Json, total: int, source: str) -> None:
    combatant.state.due.remove(check)
    made = Roll(combatant.edition, total, check["target"])
    outcome = _OUTCOMES.get(check["id"], _conditions)(combatant, check, made)
    shown = f"{total}{' (rolled)' * (source == 'rolled')}"
    if not check.get("dice"):
        shown += f" against {number(check['target'])}, {made}"
    combatant.say(f"{check['name']}, {shown}{f': {outcome}' if outcome else ''}.")
    tidy(combatant)


def _conditions(combatant: Combatant, check: Json, made: Roll) -> str:
    lists = {"on_success": check.get("on_success") or ()}
    brought = check_outcome(combatant.edition, check | lists, made.total)
    if "mortal-wound" in brought and combatant.has("mortal-wound"):
        brought = ["dead"]
    combatant.suffer(brought)
    names = [combatant.edition.conditions[each]["name"].lower() for each in brought]
    return listed(names) if names else ""


def _stun(combatant: Combatant, _: Json, made: Roll) -> str:
    if not made.success:
        return "still stunned"
    combatant.relieve("stunned")
    return "no longer stunned"


def _bleeding(combatant: Combatant, _: Json, made: Roll) -> str:
    state, rule = combatant.state, combatant.tables["blood-loss"]
    if not state.bleeding:
        return ""
    successes = state.bleeding["successes"] = state.bleeding["successes"] + 1 if made.success else 0
    if made.critical_success or successes >= rule["successes_to_stop"]:
        state.bleeding = None
        return "the bleeding stops"
    if made.success:
        return "no HP lost"
    injury = rule["critical_failure" if made.critical_failure else "failure"]
    lose_hp(combatant, injury)
    return f"loses {injury} HP, {hp_text(combatant)}{', dead' * combatant.dead}"


def _mortal_wound(combatant: Combatant, check: Json, made: Roll) -> str:
    if made.critical_success:
        return care.out_of_danger(combatant)
    return _conditions(combatant, check, made) or "lingers"


def _waking(combatant: Combatant, _: Json, made: Roll) -> str:
    if made.success:
        wake(combatant)
        return "comes round"
    if not is_deep(combatant):
        return "still unconscious"
    combatant.suffer(("coma",))
    return "will not wake without Surgery"


def _rest(combatant: Combatant, _: Json, made: Roll) -> str:
    amount = scaled(combatant, combatant.tables["healing"]["rest_hp"])
    return heal(combatant, amount) if made.success else "no HP regained"


def _duration(combatant: Combatant, check: Json, made: Roll) -> str:
    wound = combatant.state.wounds.get(check.get("part") or "")
    if wound is None:
        return ""
    name, brought = wound["name"].lower(), check_outcome(combatant.edition, check, made.total)
    if "permanent-injury" in brought or wound.get("duration") == "permanent":
        wound["duration"] = "permanent"
        if worst := wound.pop("at_worst", None):
            wound["lasting"] = worst
        return f"the harm to the {name} is permanent"
    if brought or wound.get("duration") == "lasting":
        wound["duration"] = "lasting"
        if brought:
            dice = combatant.tables["crippling-months"]["dice"]
            details = {"goal": "for the months it takes to heal", "dice": dice, "when": "asked"}
            owe(combatant, check, id="months", detail="Before any physician’s help.", **details)
        return f"the harm to the {name} is lasting"
    wound["duration"] = "temporary"
    return f"the harm to the {name} ends at full HP{mend_temporary(combatant)}"


def _months(combatant: Combatant, check: Json, made: Roll) -> str:
    if wound := combatant.state.wounds.get(check.get("part") or ""):
        wound["months"] = made.total
    return f"it heals in {made.total} month{'s' * (made.total > 1)}"


# Any other check brings the conditions that it names.
_OUTCOMES: dict[str, Callable[[Combatant, Json, Roll], str]] = {
    "stun-recovery": _stun,
    "bleeding": _bleeding,
    "mortal-wound": _mortal_wound,
    "waking": _waking,
    "natural-recovery": _rest,
    "crippling-duration": _duration,
    "months": _months,
    "stop-bleeding": care.stop_bleeding,
    "treat-shock": care.treat_shock,
    "hp-restored": care.hp_restored,
    "operate": care.operate,
    "stabilise": care.stabilise,
}
