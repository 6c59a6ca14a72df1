"""Exact odds for every aim, counted through the same stages that resolve a hit."""

from __future__ import annotations

from ..request import read_request
from .advice import GOALS, advice, aim_name
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rulebook import Rulebook
    from .table import Aim


def handle(rulebook: Rulebook, payload: Any) -> dict[str, Any]:
    """The odds of a request: exact fractions as text, for each attack made."""
    table = Table(read_request(payload, rulebook))
    skill = table.request.attack.skill or 0
    return {
        "aims": [_entry(aim, skill) for aim in table.aims()],
        "advice": {goal: advice(table, goal, skill) for goal in GOALS},
    }


def _entry(aim: Aim, skill: int) -> dict[str, Any]:
    entry = {"aim": aim.id, "name": aim_name(aim), **_figures(aim, skill)}
    tally = aim.tally(skill)
    if any(not side.tally(skill).same_as(tally) for side in aim.sides.values()):
        entry["sides"] = {name: _figures(side, skill) for name, side in aim.sides.items()}
    return entry


def _figures(aim: Aim, skill: int) -> dict[str, Any]:
    return {"to_hit": aim.hit.to_hit, **aim.tally(skill).fractions()}
