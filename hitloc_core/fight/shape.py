"""The shape of a saved combatant, so that a damaged one is refused by name."""

from __future__ import annotations

from ..errors import HitlocError
from ..request import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HUGE = 10**15
_MOST_ITEMS = 2000
_WORDS = {int: "a whole number", str: "text", bool: "true or false", dict: "an object"}

# A type stands for itself, [shape] for a list, {str: shape} for a table by any key, and a range
# for the numbers in it. A key that ends in "?" may be absent or null.
_COUNT = range(_HUGE)
_POSITIVE = range(1, _HUGE)
_PARTIAL = {
    **dict.fromkeys(("dx", "dodge", "move_percent", "after_s", "will_roll?"), int),
    "whole_body": bool,
}
_WOUND = {
    **dict.fromkeys(("name", "region", "side?", "duration?", "lasting?", "at_worst?"), str),
    "pair?": int,
    "injury": _COUNT,
    "crippled": bool,
    "lost": bool,
    "conditions": [str],
    "months?": int,
    "partial?": _PARTIAL,
}
_CHECK = {
    **dict.fromkeys(("id", "name", "goal", "when", "attribute?", "about?", "part?"), str),
    **dict.fromkeys(("key", "target", "modifier", "add?"), int),
    "dice?": range(1, 4),
    "detail?": str,
    "on_failure": [str],
    "on_success?": [str],
    "worse?": {"margin?": int, "on_critical": bool, "result": [str]},
    "narrow?": {"margin": int, "result": [str]},
}
_BLEEDING = {
    "wounds": [{"interval_s": _POSITIVE, "modifier": int, "needs_surgery": bool}],
    "per": _POSITIVE,
    "excess": _COUNT,
    "successes": _COUNT,
}
COMBATANT = {
    "id": _POSITIVE,
    "name": str,
    "edition": str,
    "party": bool,
    "sheet?": str,
    "target": dict,
    "state": {
        **dict.fromkeys(("hp_lost", "fp_lost", "recent_injury", "behind_s", "rested_s"), _COUNT),
        **dict.fromkeys(("last_key", "bandaged", "operations"), _COUNT),
        **dict.fromkeys(("shock", "last_shock"), int),
        **dict.fromkeys(("down", "steady", "treated"), bool),
        "wounds": {str: _WOUND},
        "dr_lost": [dict],
        "conditions": [str],
        "due": [_CHECK],
        "timers": {str: _COUNT},
        "bleeding?": _BLEEDING,
    },
}
CLOCK = {"turn": _POSITIVE, "seconds": _COUNT}


def copied(value: Any, shape: Any, field: str) -> Any:
    """A copy of `value`, which must have this shape. Keys that the shape lacks are left out."""
    if isinstance(shape, range):
        return fields.whole(value, field, shape.start, shape.stop)
    if isinstance(shape, list):
        items = fields.items(value, field, _MOST_ITEMS)
        return [copied(each, shape[0], f"{field}.{index}") for index, each in enumerate(items)]
    if isinstance(shape, dict):
        return _table(fields.mapping(value, field), shape, field)
    if type(value) is not shape:
        raise HitlocError("wrong-type", field, f"Use {_WORDS[shape]}.")
    return dict(value) if shape is dict else value


def _table(value: dict[str, Any], shape: dict[Any, Any], field: str) -> dict[str, Any]:
    if str in shape:
        return {key: copied(each, shape[str], f"{field}.{key}") for key, each in value.items()}
    table = {}
    for spelt, inner in shape.items():
        key = spelt.rstrip("?")
        if key == spelt or value.get(key) is not None:
            table[key] = copied(fields.required(value, key, field), inner, f"{field}.{key}")
        elif key in value:
            table[key] = None
    return table
