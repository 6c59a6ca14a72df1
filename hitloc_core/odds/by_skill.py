"""How the best aim changes with skill."""

from __future__ import annotations

from .advice import is_reckless, merit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Aim, Table

    Choice = tuple[Aim, bool]  # an aim, and whether its side matters

_USUAL_SKILLS = range(6, 25)


def skills_around(skill: int) -> range:
    """The usual span of skills, moved if need be to take this one in."""
    first, last = _USUAL_SKILLS[0], _USUAL_SKILLS[-1]
    shift = skill - first - 2 if skill < first else skill - last + 2 if skill > last else 0
    return range(first + shift, last + shift + 1)


def best_by_skill(table: Table, figure: str, skills: range) -> list[tuple[float, Choice | None]]:
    """At each skill, the highest figure and the aim that gives it. None if every aim gives 0."""
    aims = [aim for aim in table.aims() if not is_reckless(aim, figure)]
    choices = [each for aim in aims for each in _choices(aim, figure, skills)]
    columns = zip(*(aim.curve(figure, skills) for aim, _ in choices), strict=True)
    best: list[tuple[float, Choice | None]] = []
    for skill, column in zip(skills, columns, strict=True):
        top = max(column)
        tied = [each for each, value in zip(choices, column, strict=True) if top and value == top]
        if len(tied) > 1:
            tied = [max(tied, key=lambda each: merit(each[0], figure, skill))]
        best.append((top, tied[0] if tied else None))
    return best


def _choices(aim: Aim, figure: str, skills: range) -> list[Choice]:
    sides = list(aim.sides.values())
    if len(sides) == 1 or len({tuple(side.curve(figure, skills)) for side in sides}) > 1:
        return [(side, True) for side in sides]
    return [(aim, False)]
