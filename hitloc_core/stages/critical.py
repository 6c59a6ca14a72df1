"""The critical hit and critical head blow tables."""

from __future__ import annotations

from .locate import finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from .hit import Hit


def table_row(table: Mapping[str, Any], roll: int) -> dict[str, Any]:
    """The row of a table whose rows each run up to a roll."""
    rows: list[dict[str, Any]] = table["rows"]
    return next(row for row in rows if roll <= row["to"])


def roll_critical(hit: Hit) -> None:
    if not hit.critical or not hit.profile.rolls_criticals or hit.profile.harmless:
        return
    table = hit.edition.tables[hit.profile.critical_table]
    roll = hit.cup.roll("critical", 3)
    row = table_row(table, roll)
    moves = "moves_to" in row and _can_move(hit, row["moves_to"])
    if "moves_to" in row and not moves:
        row = table_row(table, row["otherwise"])
    hit.effect = row
    found = {"table": table["name"], "text": row["text"]}
    hit.note("critical", table["cite"], die="critical", roll=roll, **found)
    if moves:
        hit.profile = hit.setting.profile(row["moves_to"], "die")
        finish(hit)


def _can_move(hit: Hit, location: str) -> bool:
    """Any damage type can get there, but not from every side."""
    profile = hit.setting.profile(location, "die")
    faces_it = not profile.facings or hit.attack.facing in profile.facings
    return faces_it and not hit.setting.absence(profile)
