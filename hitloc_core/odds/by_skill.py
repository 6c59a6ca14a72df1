"""How the best aim changes with skill."""

from ..model.odds import OddsFigure
from .goals import Option, is_reckless, merit
from .table import AimRow, Table

_USUAL_SKILLS = range(6, 25)


def skills_around(skill: int) -> range:
    """The usual span of skills, moved if need be to take this one in."""
    first, last = _USUAL_SKILLS[0], _USUAL_SKILLS[-1]
    shift = skill - first - 2 if skill < first else skill - last + 2 if skill > last else 0
    return range(first + shift, last + shift + 1)


def best_by_skill(
    table: Table, figure: OddsFigure, skills: range
) -> list[tuple[float, Option | None]]:
    """At each skill, the highest figure and the aim that gives it. None if every aim gives 0."""
    rows = [row for row in table.rows() if not is_reckless(table.request, row, figure)]
    options = [each for row in rows for each in _options(row, figure, skills)]
    columns = zip(*(row.curve(figure, skills) for row, _ in options), strict=True)
    best: list[tuple[float, Option | None]] = []
    for skill, column in zip(skills, columns, strict=True):
        top = max(column)
        tied = [each for each, value in zip(options, column, strict=True) if top and value == top]
        if len(tied) > 1:
            tied = [max(tied, key=lambda each: merit(table.request, each.row, figure, skill))]
        best.append((top, tied[0] if tied else None))
    return best


def _options(row: AimRow, figure: OddsFigure, skills: range) -> list[Option]:
    sides = list(row.sides.values())
    if len(sides) == 1 or len({tuple(side.curve(figure, skills)) for side in sides}) > 1:
        return [Option(side, True) for side in sides]
    return [Option(sides[0] if sides and row.aim.side is None else row, False)]
