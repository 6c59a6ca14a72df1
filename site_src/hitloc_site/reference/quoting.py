"""How prose quotes the rules: every number in a page is asked of the core."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from hitloc_core.ratio import Ratio, as_text
from hitloc_core.request import attack, read_request, target
from hitloc_core.resolver import resolve
from hitloc_core.rulebook import Edition, Rulebook
from hitloc_core.rulebook.body import Table
from hitloc_core.rulebook.profile import PROPERTIES, RATIOS, Profile
from hitloc_core.rulebook.setting import Setting
from hitloc_core.screen.steps import citation, interval_text, multiplier_text
from hitloc_core.stages import wound
from hitloc_core.stages.success import succeeds
from hitloc_core.words import listed, signed

Json = dict[str, Any]

_MODIFIERS = ("to_hit", "_penalty", "_bonus", "_depth", "knockdown_major", "knockdown_always")
_FACTORS = ("multiplier", "divisor", "_times")
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def amended(request: Mapping[str, Any], changes: Mapping[str, Any]) -> Json:
    """A request with each change put in the part that it belongs to.

    `book`, `option` and `trait` take one name or a list. `posture` is the target's.
    """
    parts = {name: dict(request.get(name, {})) for name in ("rules", "target", "attack", "rolls")}
    for key, value in changes.items():
        if key in ("book", "option", "trait"):
            names = value if isinstance(value, list) else [value]
            parts["target" if key == "trait" else "rules"][f"{key}s"] = names
        elif key == "edition":
            parts["rules"][key] = value
        elif key in target.FIELDS:
            parts["target"][key] = value
        else:
            parts["attack" if key in attack.FIELDS else "rolls"][key] = value
    return {**request, **parts}


class Outcome:
    """A resolved hit. Its attributes are the fields of the result."""

    def __init__(self, rulebook: Rulebook, request: Json) -> None:
        self._rulebook = rulebook
        self._request = request
        self.result = resolve(request, rulebook)

    def __getitem__(self, field: str) -> object:
        return self.result[field]

    def but(self, **changes: object) -> "Outcome":
        """The same hit with something changed. Follow-up dice not given come up high."""
        request = amended(self._request, changes)
        request["rolls"].setdefault("sublocation", 6)
        return Outcome(self._rulebook, request)

    def roll(self, check: str) -> int:
        """The number to roll against for one of its checks."""
        return int({each["id"]: each["target"] for each in self.result["checks"]}[check])

    def chance(self, check: str) -> str:
        """The chance of making that check."""
        return odds(self._rulebook.edition(self._rulebook.edition_ids[0]), self.roll(check))


class Place:
    """A location under some conditions. Its attributes are its profile's, in words."""

    def __init__(self, rulebook: Rulebook, location: str, request: Json) -> None:
        self._rulebook = rulebook
        self._location = location
        self._request = request

    @classmethod
    def usual(cls, rulebook: Rulebook, edition: Edition, location: str) -> "Place":
        """With the book that brings it, on the first body that has it."""
        bodies = list(edition.lists["bodies"])
        body = next((each for each in bodies if location in edition.body(each).listed), bodies[0])
        request = {
            "rules": {"edition": edition.id, "books": edition.locations[location].books[:1]},
            "target": {"body": body},
            "attack": {"type": next(iter(edition.types))},
            "seed": 0,
        }
        return cls(rulebook, location, request)

    def __call__(self, **changes: object) -> "Place":
        return Place(self._rulebook, self._location, amended(self._request, changes))

    def __getitem__(self, name: str) -> object:
        if name not in PROPERTIES:
            raise KeyError(name)
        value = getattr(self._profile, name)
        if name.endswith(_MODIFIERS):
            return signed(value)
        if name not in RATIOS:
            return value
        return factor(value) if name.endswith(_FACTORS) else self._share(value)

    def times(self, damage_type: str) -> str:
        """The wounding multiplier for a damage type."""
        return factor(self._setting.with_type(damage_type).profile(self._location).multiplier)

    def hit(self, damage: int, damage_type: str, **changes: object) -> Outcome:
        """A hit aimed here. Follow-up dice not given come up high."""
        blow = {"damage": damage, "type": damage_type, "location": self._location, "sublocation": 6}
        return Outcome(self._rulebook, amended(self._request, blow | changes))

    def cripples(self, hp: int = target.DEFAULT_SCORE) -> int | None:
        """The least injury that cripples it."""
        return wound.cripples_at(self._profile, hp)

    def destroys(self, hp: int = target.DEFAULT_SCORE) -> int | None:
        """The least injury that destroys it."""
        return wound.destroyed_at(self._profile, hp)

    def odds(self, skill: int) -> str:
        """The chance that an attack aimed here at this skill is on target."""
        return odds(self._setting.edition, skill + self._profile.to_hit)

    def faces(self, location: str) -> str:
        """The faces of its follow-up or segment die that lead to a location: "4 or 5"."""
        dice = (*self._profile.follow_up.items(), *self._profile.segments.items())
        return listed([str(face) for face, to in dice if to == location] or ["no face"], "or")

    def threshold(self, condition: str) -> str:
        """The share of HP past which injury here brings on a condition."""
        shares = (share for share, caused in self._profile.on_over if condition in caused)
        return self._share(next(shares, None))

    def cite(self, name: str = "to_hit") -> str:
        """The book and page of one of its properties."""
        return citation(self._profile.cites[name])

    @property
    def chance(self) -> str:
        """How often the body's random table gives it."""
        return percent(self._weight(self._setting.body.table))

    @cached_property
    def _setting(self) -> Setting:
        return read_request(self._request, self._rulebook, False).setting

    @property
    def _profile(self) -> Profile:
        return self._setting.profile(self._location)

    def _weight(self, table: Table) -> Fraction:
        total = Fraction()
        for roll, ways in _totals(table.dice, table.sides).items():
            row = table.row(roll)
            share = self._weight(row.table) if row.table else self._location in row.locations
            total += share * Fraction(ways, table.sides**table.dice)
        return total

    def _share(self, share: Ratio | None) -> str:
        """ "HP/2", "HP" or "3×HT"."""
        if share is None:
            return "any amount"
        top, bottom = share
        score = "HT" if self._setting.edition.hp_from_ht else "HP"
        return f"{top}×" * (top != 1) + score + f"/{bottom}" * (bottom != 1)


def factor(value: Ratio) -> str:
    """ "×1.5"."""
    return "×" + multiplier_text(as_text(value))


def span(seconds: int) -> str:
    """ "hour" or "30 minutes", to follow "every"."""
    unit, size = next((unit, size) for unit, size in _UNITS if not seconds % size)
    return unit if seconds == size else f"{seconds // size} {unit}s"


def percent(chance: Fraction) -> str:
    return f"{round(chance * 100)}%"


def odds(edition: Edition, number: int) -> str:
    """The chance of a success roll against a number."""
    totals = _totals(3, 6)
    ways = sum(count for roll, count in totals.items() if succeeds(edition, roll, number))
    return percent(Fraction(ways, totals.total()))


@cache
def _totals(dice: int, sides: int) -> Counter[int]:
    """In how many ways the dice make each total."""
    if not dice:
        return Counter({0: 1})
    totals: Counter[int] = Counter()
    for total, ways in _totals(dice - 1, sides).items():
        totals.update(dict.fromkeys(range(total + 1, total + sides + 1), ways))
    return totals


FILTERS: dict[str, Callable[[Any], str]] = {
    "signed": signed,
    "span": span,
    "multiple": lambda times: "twice" if times == 2 else f"{times} times",
    "cite": lambda entry: citation(entry["cite"]),
    "often": lambda bleeding: interval_text(bleeding["interval_s"]),
    "penalty": lambda entry: signed(entry["modifier"]),
}
