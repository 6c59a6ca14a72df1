"""Random tables: which rolls land where, and how often."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from hitloc_core.rulebook.body import Row, Table
from hitloc_core.rulebook.profile import Profile
from hitloc_core.rulebook.setting import Setting
from hitloc_site.reference.wording import span, spans


@dataclass(frozen=True)
class Landing:
    """One way for a random hit to end: a row of the table, or of a table within it."""

    rows: tuple[Row, ...]
    chance: Fraction
    profiles: list[Profile]  # More than one if the attacker chooses.
    side: str | None

    @property
    def roll(self) -> str:
        return ", then ".join(span(row.low, row.high) for row in self.rows)


def dice_name(table: Table) -> str:
    return f"{table.dice}d" + ("" if table.sides == 6 else str(table.sides))


def landings(setting: Setting) -> list[Landing]:
    return list(_landings(setting, setting.body.table, (), Fraction(1)))


def rolls_for(location: str, every: list[Landing]) -> tuple[str, Fraction] | None:
    """The rolls that land on a location, and their chance together."""
    found = [each for each in every if any(p.id == location for p in each.profiles)]
    if not found:
        return None
    rows = [each.rows[0] for each in found if len(each.rows) == 1]
    direct = spans(roll for row in rows for roll in range(row.low, row.high + 1))
    nested = [each.roll for each in found if len(each.rows) > 1]
    return "; ".join(filter(None, [direct, *nested])), sum((e.chance for e in found), Fraction())


def _landings(
    setting: Setting, table: Table, above: tuple[Row, ...], odds: Fraction
) -> Iterator[Landing]:
    ways = _ways(table.dice, table.sides)
    for row in table.rows:
        count = sum(ways[roll] for roll in range(row.low, row.high + 1))
        chance, rows = odds * Fraction(count, table.sides**table.dice), (*above, row)
        if row.table:
            yield from _landings(setting, row.table, rows, chance)
        else:
            profiles = [_settled(setting, each) for each in row.locations]
            side = next((each.side for each in reversed(rows) if each.side), None)
            yield Landing(rows, chance, profiles, side)


def _settled(setting: Setting, location: str) -> Profile:
    profile = setting.profile(location, "random")
    if profile.missing:
        return setting.profile(setting.trunk, "random")
    return setting.profile(profile.becomes, "random") if profile.becomes else profile


@cache
def _ways(dice: int, sides: int) -> Counter[int]:
    """How many ways the dice can show each total."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return ways
