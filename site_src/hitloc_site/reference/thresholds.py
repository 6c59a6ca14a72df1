"""A location's thresholds, worked out for the hit points that turn up at a table."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from hitloc_core.ratio import Ratio, floor_of
from hitloc_core.rulebook.profile import Profile
from hitloc_core.stages.wound import cap, cripples_at, destroyed_at
from hitloc_site.reference.cases import Case, Survey, grouped
from hitloc_site.reference.grid import grid, noted
from hitloc_site.reference.wording import hit_points, with_house_mark

COMMON_HP = (8, 10, 11, 12, 13, 14, 16, 20)
VEHICLE_HP = (20, 30, 40, 50, 60, 80, 100, 200)

Threshold = Callable[[Profile, int], int | None]


def crippled(profile: Profile, hp: int) -> int | None:
    return None if profile.crippled_only_when_destroyed else cripples_at(profile, hp)


def major_wound(profile: Profile, hp: int) -> int | None:
    """The least injury, before any cap, that is a major wound."""
    if not (profile.major_over and (profile.knockdown_check or profile.major_check)):
        return None
    by_size = floor_of(profile.major_over, hp) + 1
    if profile.crippled_only_when_destroyed:
        return destroyed_at(profile, hp) or by_size
    return min(by_size, cripples_at(profile, hp) or by_size)


def is_capped_under(profile: Profile, part: Ratio) -> bool:
    """Whether no injury here can be over that share of HP."""
    limit = profile.cripple_over if profile.capped and not profile.cap_add else None
    return bool(limit and limit[0] * part[1] <= part[0] * limit[1])


def _knockdown(profile: Profile, hp: int) -> int | None:
    part = profile.knockdown_over
    return floor_of(part, hp) + 1 if part and not is_capped_under(profile, part) else None


def _most(profile: Profile, hp: int) -> int | None:
    if profile.capped and profile.cripple_over:
        return cap(profile, profile.cripple_over, hp)
    return floor_of(profile.injury_limit, hp) if profile.injury_limit else None


def _over(index: int) -> Threshold:
    return lambda profile, hp: (
        floor_of(profile.on_over[index][0], hp) + 1 if index < len(profile.on_over) else None
    )


def threshold_table(survey: Survey) -> Markup:
    """The least injury for each outcome; empty if the location has none."""
    place = survey.place
    columns = VEHICLE_HP if place.body.vehicle else COMMON_HP
    merged: dict[tuple[str, tuple[int | None, ...]], list[str]] = {}
    house: set[str] = set()
    seen = {case: each for case, each in survey.seen.items() if not each[1].becomes} or survey.seen
    for label, threshold, source in _thresholds(survey):
        found: dict[tuple[int | None, ...], list[Case]] = {}
        for cases in grouped(seen, lambda each: _depends_on(each[1])):
            profile = seen[cases[0]][1]
            found.setdefault(tuple(threshold(profile, hp) for hp in columns), []).extend(cases)
            if profile.is_house(source):
                house.add(label)
        shown = {values: cases for values, cases in found.items() if values[0] is not None}
        for when, values in survey.describe_each(shown, seen):
            merged.setdefault((when, values), []).append(label)
    rows = [
        [
            noted(with_house_mark(_label(labels), {"house": house.intersection(labels)}), when),
            *values,
        ]
        for (when, values), labels in merged.items()
    ]
    if not rows:
        return Markup()
    head = [f"Target’s {hit_points(place.edition)}", *columns]
    return grid("Injury needed", head, rows, range(1, len(head)), "numbers")


def _label(labels: list[str]) -> str:
    return ", ".join([labels[0], *(each.lower() for each in labels[1:])])


def _depends_on(p: Profile) -> object:
    return (p.cripple_over, p.capped, p.destroyed_at, p.injury_limit, p.on_over)


def _thresholds(survey: Survey) -> Iterator[tuple[str, Threshold, str]]:
    yield "Crippled", crippled, "cripple_over"
    yield "Major wound", major_wound, "major_over"
    yield "Knockdown roll", _knockdown, "knockdown_over"
    overs = max((profile.on_over for _, profile in survey.seen.values()), key=len, default=())
    for index, (_, conditions) in enumerate(overs):
        yield survey.place.edition.conditions[conditions[0]]["name"], _over(index), "on_over"
    yield "Cap", _most, "cripple_over"
    yield "Destroyed", destroyed_at, "cripple_over"
