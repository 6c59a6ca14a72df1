"""Turns and minutes going by."""

from __future__ import annotations

from .due import owe, own_check, tidy, turn_check
from .harm import fp_text, regain_fp
from .scene import switch, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .combatant import Combatant
    from .scene import Scene

    Json = dict[str, Any]

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
MAX_WAIT_S = 30 * 86400


def span_text(seconds: int) -> str:
    """ "1 minute 30 seconds"."""
    parts = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}{'s' * (count > 1)}")
    return " ".join(parts) or "0 seconds"


def next_turn(scene: Scene, _: Json) -> None:
    """One second, for everybody."""
    scene.clock["turn"] += 1
    scene.clock["seconds"] += 1
    scene.lines.append(f"Turn {scene.clock['turn']} begins.")
    for combatant in scene.combatants:
        combatant.state.last_shock = combatant.state.shock
        _pass(combatant, 1)
        if check := turn_check(combatant):
            owe(combatant, check)
        if combatant.has("stunned") and not combatant.out:
            owe(combatant, own_check(combatant, "stun-recovery"))


def wait(scene: Scene, action: Json) -> None:
    """Let `seconds` pass with nobody fighting, and perhaps everybody `resting`."""
    seconds, resting = whole(action, "seconds", 1, MAX_WAIT_S), switch(action, "resting")
    scene.clock["seconds"] += seconds
    scene.lines.append(f"Time passes: {span_text(seconds)}{' of rest' * resting}.")
    for combatant in scene.combatants:
        state = combatant.state
        state.last_shock = 0
        state.due = [check for check in state.due if check["when"] != "turn"]
        if combatant.has("stunned") and not combatant.out:
            combatant.relieve("stunned")
            combatant.say("no longer stunned.")
        _pass(combatant, seconds)
        if not resting:
            state.rested_s = 0
        elif combatant.alive and not (combatant.dead or state.down):
            _rest(combatant, seconds)


def _pass(combatant: Combatant, seconds: int) -> None:
    state, conditions = combatant.state, combatant.edition.conditions
    state.shock = state.recent_injury = 0
    passing = [name for name in state.conditions if conditions[name].get("passing")]
    combatant.relieve(*(name for name in passing if name != "numb-limb"))
    if not state.down:
        state.behind_s += seconds
        tidy(combatant)


def _rest(combatant: Combatant, seconds: int) -> None:
    state, tables = combatant.state, combatant.tables
    before = state.rested_s
    state.rested_s += seconds

    def spans(rule: Json | None) -> int:
        return state.rested_s // rule["rest_s"] - before // rule["rest_s"] if rule else 0

    if regained := regain_fp(combatant, spans(tables.get("fatigue"))):
        combatant.say(f"regains {regained} FP, {fp_text(combatant)}.")
    for _ in range(spans(tables.get("healing")) if state.hp_lost else 0):
        bonus = combatant.profile.duration_bonus
        check = own_check(combatant, "natural-recovery", bonus)
        reading = combatant.edition.checks["natural-recovery"].get("reading")
        owe(
            combatant, check | {"detail": f"Our reading: {reading}"} if bonus and reading else check
        )
    if not (state.hp_lost or state.fp_lost):
        state.rested_s = 0
