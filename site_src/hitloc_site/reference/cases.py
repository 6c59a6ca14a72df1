"""The kinds of attack that a location's rules tell apart, and words for any set of them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeVar

from hitloc_core.rulebook import Edition
from hitloc_core.rulebook.profile import Profile
from hitloc_core.rulebook.setting import Setting
from hitloc_core.words import listed
from hitloc_site.reference.atlas import Atlas, Place, Switches

Case = tuple[Any, ...]  # One value for each dimension of its survey.
Seen = tuple[Setting, Profile]
Box = list[set[Any] | None]  # The values allowed in each dimension; None is any.
Key = TypeVar("Key")


@dataclass(frozen=True, eq=False)
class Dimension:
    """One thing about an attack that a rule can test."""

    tag: str  # How a rule's tests of it start.
    field: tuple[str, str] | None  # Where a request gives it.
    words: Mapping[Any, str]
    lead: str = ""

    def phrase(self, values: Collection[Any]) -> str:
        return self.lead + listed([w for value, w in self.words.items() if value in values], "or")


FACING = Dimension(
    "facing:",
    ("attack", "facing"),
    {"front": "the front", "side": "the side", "back": "behind"},
    "from ",
)
DELIVERY = Dimension(
    "delivery:",
    ("attack", "delivery"),
    {"swing": "a swing", "thrust": "a thrust", "missile": "a missile"},
    "with ",
)
HOW = Dimension(
    "how:", None, {"aimed": "aimed here", "random": "rolled at random", "die": "found by a die"}
)
BLEEDING = Dimension(
    "option:bleeding",
    None,
    {False: "without the Bleeding option", True: "with the Bleeding option"},
)
_DIMENSIONS = (
    HOW,
    FACING,
    DELIVERY,
    Dimension("flag:male", ("target", "male"), {True: "on a male", False: "on others"}),
    Dimension(
        "flag:wide", ("attack", "wide"), {False: "if the weapon is narrow", True: "if it is wide"}
    ),
)
# Rules that wait for one of these are about a way of attacking, and belong to the topic pages.
_ELSEWHERE = ("technique:", "posture:", "flag:chink", "flag:low-angle")


class Survey:
    """A location's profile in every case that its rules tell apart.

    A `quick` one looks at one of each set of damage types that those rules treat alike. It is
    right about everything but multipliers.
    """

    def __init__(self, place: Place, switches: Switches, quick: bool = False) -> None:
        self.place = place
        self._stand_ins = place.stand_ins if quick else {}
        self.switches = switches
        self.dimensions = list(_dimensions(place, switches))
        self._cases = [case for case in product(*self._values()) if self._is_possible(case)]
        everything = self.under(switches)
        self.seen = {
            case: (setting, profile)
            for case, (setting, profile) in everything.items()
            if not profile.costs_fp and _reaches(setting, profile)
        } or everything  # House rules can leave no way in, and the page must still be made.

    @property
    def types(self) -> list[str]:
        """The damage types that can wound here."""
        return list(dict.fromkeys(case[0] for case in self.seen))

    def value(self, case: Case, dimension: Dimension) -> Any:
        """A case's value in one dimension, or None if the rules here do not test it."""
        return dict(zip(self.dimensions, case[1:], strict=True)).get(dimension)

    def under(self, switches: Switches, atlas: Atlas | None = None) -> dict[Case, Seen]:
        """The same cases with other switches, or with another atlas's rules."""
        looked: dict[Case, Seen] = {}
        for case in self._cases:
            like = (self._stand_ins.get(case[0], case[0]), *case[1:])
            looked[case] = looked.get(like) or self._look(case, switches, atlas or self.place.atlas)
        return looked

    def describe(self, cases: Collection[Case], among: Collection[Case]) -> str:
        """The words that pick `cases` out from `among`; none if they are all of them."""
        if len(cases) == len(among):
            return ""
        chosen = set(cases)
        others = [case for case in among if case not in chosen]
        boxes, left = [], list(cases)
        while left:
            boxes.append(_widest_box(left, others))
            left = [case for case in left if not _inside(case, boxes[-1])]
        if len(boxes) == 1:
            return self._phrase(boxes[0], among)
        # What the alternatives share is said once, after them.
        shared = [
            each[0] if all(v == each[0] for v in each) else None
            for each in zip(*boxes, strict=True)
        ]
        own = ([None if s else v for s, v in zip(shared, box, strict=True)] for box in boxes)
        phrases = ", or ".join(sorted(self._phrase(box, among) for box in own))
        return ", ".join(filter(None, [phrases, self._phrase(shared, among)]))

    def describe_each(
        self, groups: Mapping[Key, list[Case]], among: Collection[Case]
    ) -> list[tuple[str, Key]]:
        """Words for each group, commonest first; or last, as "otherwise", if that is plainer."""
        ranked = sorted(groups, key=lambda key: -len(groups[key]))
        described = [(self.describe(groups[key], among), key) for key in ranked]
        is_whole = sum(map(len, groups.values())) == len(among)
        if is_whole and len(ranked) > 1 and described[0][0].startswith("all but"):
            return [*described[1:], ("otherwise", ranked[0])]
        return described

    def _values(self) -> Iterator[Sequence[Any]]:
        place = self.place
        yield place.atlas.types
        for dimension in self.dimensions:
            if dimension is HOW:
                yield ["aimed", "random" if place.id in place.body.on_table else "die"]
            else:
                yield list(dimension.words)

    def _is_possible(self, case: Case) -> bool:
        """Nobody swings a bullet."""
        if DELIVERY not in self.dimensions:
            return True
        shot = self.place.edition.types[case[0]].get("delivery") == "missile"
        return not shot or case[1 + self.dimensions.index(DELIVERY)] == "missile"

    def _look(self, case: Case, switches: Switches, atlas: Atlas) -> Seen:
        how, fields = "aimed", []
        for dimension, value in zip(self.dimensions, case[1:], strict=True):
            if dimension.field:
                fields.append((*dimension.field, value))
            elif dimension is HOW:
                how = value
            elif value:
                switches = switches.adding(options=("bleeding",))
        setting = atlas.setting(switches, case[0], tuple(fields))
        return setting, setting.profile(self.place.id, how)

    def _phrase(self, box: Box, among: Collection[Case]) -> str:
        types = box[0]
        parts = [
            dimension.phrase(values)
            for dimension, values in zip(self.dimensions, box[1:], strict=True)
            if values
        ]
        if types:
            rest = {case[0] for case in among} - types
            edition = self.place.edition
            named, unnamed = type_names(edition, types), type_names(edition, rest)
            but = 0 < len(unnamed) <= 2 < len(named) - 1
            parts.insert(0, f"all but {listed(unnamed)}" if but else listed(named, "or"))
        return " ".join(parts)


def type_names(edition: Edition, types: Collection[str]) -> list[str]:
    """Damage types by name, with every size of piercing as one."""
    piercing = edition.groups.get("piercing", [])
    whole = piercing if all(each in types for each in piercing) else []
    names = (
        "any piercing" if each in whole else entry["name"]
        for each, entry in edition.types.items()
        if each in types
    )
    return list(dict.fromkeys(names))


def grouped(seen: Mapping[Case, Seen], key: Callable[[Seen], Any]) -> list[list[Case]]:
    """Cases with equal keys together. Keys need not be hashable."""
    keys: list[Any] = []
    groups: list[list[Case]] = []
    for case, each in seen.items():
        value = key(each)
        if value in keys:
            groups[keys.index(value)].append(case)
        else:
            keys.append(value)
            groups.append([case])
    return groups


def _reaches(setting: Setting, profile: Profile) -> bool:
    if profile.barred and profile.parent:
        found = setting.follow_up(setting.profile(profile.parent)).values()
        return bool(profile.missing) or any(each.id == profile.id for each in found)
    return not setting.out_of_reach(profile)


def _dimensions(place: Place, switches: Switches) -> Iterator[Dimension]:
    on = place.atlas.setting(switches).tags
    tested = {f"facing:{each}" for each in place.profile.facings}
    tested.update(f"delivery:{each}" for each in place.profile.deliveries)
    through = place.parent.layers if place.profile.barred and place.parent else []
    for layer in place.layers + through:
        tests = [(next(iter(test)), test) for test in layer.when]
        if not any(
            first.startswith(_ELSEWHERE)
            or (first.startswith(("book:", "option:", "trait:")) and test.isdisjoint(on))
            for first, test in tests
        ):
            tested.update(layer.unless, *layer.when)
    for dimension in _DIMENSIONS:
        if any(tag.startswith(dimension.tag) for tag in tested):
            yield dimension
    if any(tag.startswith("weapon_size:") for tag in tested):
        sizes = place.edition.lists["weapon_sizes"]
        names = {size: entry["name"] for size, entry in sizes.items()}
        yield Dimension("weapon_size:", ("attack", "weapon_size"), names)
    if BLEEDING.tag not in on and _varies_with_bleeding(place, on):
        yield BLEEDING


def _varies_with_bleeding(place: Place, on: Collection[str]) -> bool:
    """Whether another option that is on has a rule that waits for Bleeding too."""
    return any(
        {BLEEDING.tag} in layer.when[1:] and not layer.when[0].isdisjoint(on)
        for layer in place.edition.rules
    )


def _widest_box(cases: Sequence[Case], others: Sequence[Case]) -> Box:
    """Grow the first case along each dimension for as long as none of the others gets in."""
    box: Box = [{value} for value in cases[0]]
    for index in reversed(range(len(box))):
        box[index] = None
        barred = {case[index] for case in others if _inside(case, box)}
        if barred:
            box[index] = {case[index] for case in cases if _inside(case, box)} - barred
    return box


def _inside(case: Case, box: Box) -> bool:
    return all(values is None or value in values for value, values in zip(case, box, strict=True))
