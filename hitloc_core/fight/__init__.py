"""The bookkeeping of a fight.

Nothing is kept here. Each call is given one action and the combatants that it concerns, and answers
with those that changed and the words for the log, so its cost does not grow with the fight.
"""

from __future__ import annotations

from ..request import fields
from . import blows, care, clock, roster, settle
from .due import tidy
from .scene import Scene
from .shown import shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..rulebook import Rulebook

    Json = dict[str, Any]

_ACTIONS: dict[str, Callable[[Scene, Json], None]] = {
    "add": roster.add,
    "copy": roster.copy,
    "edit": roster.edit,
    "reimport": roster.reimport,
    "mark": roster.mark,
    "restore": roster.restore,
    "check": roster.check,
    "hits": blows.hits,
    "count-hits": blows.count_hits,
    "roll": settle.roll,
    "roll-all": settle.roll_all,
    "turn": clock.next_turn,
    "wait": clock.wait,
    "adjust": care.adjust,
    "treat": care.treat,
}


def handle(rulebook: Rulebook, payload: Any) -> Json:
    """Do `payload["action"]`. The payload is left as it was."""
    given = fields.mapping(payload, "request")
    action = fields.mapping(given.get("action"), "action")
    act = _ACTIONS[fields.word(action.get("do"), "action.do", _ACTIONS)]
    scene = Scene(rulebook, given)
    act(scene, action)
    changed = []
    for combatant in scene.combatants:
        tidy(combatant)
        record = combatant.record() | {"shown": shown(combatant)}
        if record != combatant.given:
            changed.append(record)
    return {"combatants": changed, "clock": scene.clock, "lines": scene.lines, **scene.extras}
