"""Runs a stage once for every way that its dice can fall."""

from __future__ import annotations

from itertools import accumulate
from math import lcm

from ..cup import Cup
from ..errors import HitlocError
from ..stages.hit import Hit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable

    from ..cup import Meaning
    from ..rulebook.profile import Cite

# More dice than this in one stage means that house rules have tables which lead to each other.
_MOST_DICE = 12
_NO_CITE: Cite = {}
_WAYS: dict[tuple[int, int], list[tuple[int, int]]] = {}


def ways(count: int, sides: int) -> list[tuple[int, int]]:
    """Each total of `count` dice, and how many of the `sides ** count` throws give it."""
    if (count, sides) not in _WAYS:
        row = [1]
        for _ in range(count):
            sums = [*[0] * sides, *accumulate(row + [0] * (sides - 1))]
            row = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
        _WAYS[count, sides] = list(enumerate(row, count))
    return _WAYS[count, sides]


class Trial(Hit):
    """A hit that keeps no working, and can be copied between stages."""

    def note(self, rule: str, cite: Cite, **values: object) -> None:
        pass

    def cite(self, name: str) -> Cite:
        return _NO_CITE

    def fork(self) -> Trial:
        """A copy that has suffered nothing yet."""
        copy = object.__new__(Trial)
        copy.__dict__ = self.__dict__.copy()
        copy.conditions, copy.checks, copy.extras = [], [], {}
        return copy


class _BranchingCup(Cup):
    """Counts through every sequence of totals, as an odometer does. One run reads one sequence."""

    def __init__(self) -> None:
        self.given = {}
        self.wheels: list[list[tuple[int, int]]] = []  # for each die, the totals still to try
        self.restart()

    def restart(self) -> None:
        self.depth = 0
        self.ways = self.throws = 1

    def roll(
        self, name: str, count: int = 1, sides: int = 6, meaning: Meaning | None = None
    ) -> int:
        if self.depth == len(self.wheels):
            if self.depth == _MOST_DICE:
                message = f"The {name} tables lead to each other, so their odds cannot be counted."
                raise HitlocError("too-large", "rules", message)
            totals = ways(count, sides)
            self.wheels.append((_distinct(totals, meaning) if meaning else totals)[::-1])
        total, weight = self.wheels[self.depth][-1]
        self.depth += 1
        self.ways *= weight
        self.throws *= sides**count
        return total

    def advance(self) -> bool:
        """Turn to the next sequence, if there is one."""
        wheels = self.wheels
        while wheels and len(wheels[-1]) == 1:
            wheels.pop()
        if not wheels:
            return False
        wheels[-1].pop()
        self.restart()
        return True


def _distinct(totals: list[tuple[int, int]], meaning: Meaning) -> list[tuple[int, int]]:
    """The first total with each meaning, carrying the weight of them all."""
    found: dict[Hashable, tuple[int, int]] = {}
    for total, weight in totals:
        key = meaning(total)
        first, so_far = found.get(key, (total, 0))
        found[key] = (first, so_far + weight)
    return list(found.values())


def branches(hit: Trial, stage: Callable[[Hit], None]) -> list[tuple[Trial, int]]:
    """What `stage` can make of `hit`, with whole-number weights in proportion to the chances."""
    cup = _BranchingCup()
    runs = []
    while True:
        branch = hit.fork()
        branch.cup = cup
        stage(branch)
        runs.append((branch, cup.ways, cup.throws))
        if not cup.advance():
            break
    if len(runs) == 1:
        return [(branch, 1)]
    common = lcm(*{throws for _, _, throws in runs})
    return [(branch, weight * (common // throws)) for branch, weight, throws in runs]
