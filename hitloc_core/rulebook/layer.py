"""One cited rule: when it applies, and the properties it sets."""

from __future__ import annotations

from ..errors import HitlocError, shown, suggestion
from ..ratio import ratio
from .profile import PROPERTIES, RATIOS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Set
    from typing import Any

    from .profile import Cite, Profile

    Groups = Mapping[str, list[str]]

# What `when` and `unless` can test. `at` is a location or one that `is` it, `like` also one that
# wounds like it, `how` is aimed, random, miss or die, and `has` is a property already set.
TESTS = (
    *("book", "option", "trait", "body", "type", "facing", "delivery", "flag", "technique"),
    *("ammunition", "weapon_size", "posture", "pose", "at", "like", "how", "via", "many", "has"),
)
_BY_LOCATION = ("at:", "like:", "how:", "via:", "many:", "has:")
_NOT_PROPERTIES = frozenset(
    {"book", "page", "reading", "when", "unless", "add", "per_level", "multiplier_as"}
    | {"without_book"}
)


class Layer:
    """It applies if every `when` test passes and no `unless` test does."""

    def __init__(self, entry: Mapping[str, Any], cite: Cite, groups: Groups, field: str) -> None:
        self.cite = cite
        self.field = field
        self.trait = ""  # whose level `per_level` counts
        self.when = _tests(entry.get("when", {}), groups, f"{field}.when")
        self.unless = frozenset().union(*_tests(entry.get("unless", {}), groups, f"{field}.unless"))
        self.multiplier_as: str = entry.get("multiplier_as", "")
        self.add: dict[str, int] = _known(entry.get("add", {}), f"{field}.add")
        self.per_level: dict[str, int] = _known(entry.get("per_level", {}), f"{field}.per_level")
        given = {key: value for key, value in entry.items() if key not in _NOT_PROPERTIES}
        self.sets = {
            key: _property(key, value, groups, field) for key, value in _known(given, field).items()
        }
        tests = self.unless.union(*self.when)
        self.asks = [test[4:] for test in tests if test.startswith("has:")]
        self.routes = frozenset(test for test in tests if test.startswith(("how:", "via:")))

    def require(self, tag: str) -> None:
        self.when.insert(0, frozenset((tag,)))

    def may_apply(self, tags: Set[str]) -> bool:
        """Whether it could apply anywhere, given the tags that hold at every location."""
        for test in self.when:
            if test.isdisjoint(tags) and not next(iter(test), "").startswith(_BY_LOCATION):
                return False
        return self.unless.isdisjoint(tags)

    def applies(self, tags: Set[str], profile: Profile) -> bool:
        if self.asks:
            tags = tags | {f"has:{name}" for name in self.asks if getattr(profile, name)}
        for test in self.when:
            if test.isdisjoint(tags):
                return False
        return self.unless.isdisjoint(tags)

    def apply(self, profile: Profile, damage_type: str, level: int, skip: Set[str]) -> None:
        """Set this rule's properties on `profile`, except those in `skip`."""
        values = dict(self.sets)
        if isinstance(by_type := values.get("multiplier"), dict):
            del values["multiplier"]
            if damage_type in by_type:
                values["multiplier"] = by_type[damage_type]
        if values.get("follow_up"):
            values["follow_up"] = {**profile.follow_up, **values["follow_up"]}
        for name, amount in self.add.items():
            values[name] = getattr(profile, name) + amount
        for name, amount in self.per_level.items():
            values[name] = getattr(profile, name) + amount * level
        if skip:
            values = {name: value for name, value in values.items() if name not in skip}
        vars(profile).update(values)
        cites = dict.fromkeys(values, self.cite)
        for name in self.add:
            if profile.is_house(name):
                cites.pop(name, None)  # A sum that starts from a house rule is still one.
        profile.cites.update(cites)


def ungrouped(words: str | Iterable[str], groups: Groups) -> list[str]:
    """Damage types, with each group such as "piercing" spelt out."""
    listed = [words] if isinstance(words, str) else words
    return [each for word in listed for each in groups.get(word, [word])]


def _tests(tests: Mapping[str, Any], groups: Groups, field: str) -> list[frozenset[str]]:
    for name in tests:
        if name not in TESTS:
            message = f"A rule cannot test {shown(name)}. {suggestion(name, TESTS)}"
            raise HitlocError("bad-rule", f"{field}.{name}", message)
    return [
        frozenset(f"{name}:{word}" for word in ungrouped(words, groups if name == "type" else {}))
        for name, words in tests.items()
    ]


def _known(values: dict[str, Any], field: str) -> dict[str, Any]:
    for name in values:
        if name not in PROPERTIES:
            message = f"{shown(name)} is not a property. {suggestion(name, PROPERTIES)}"
            raise HitlocError("bad-rule", f"{field}.{name}", message)
    return values


def _property(name: str, value: Any, groups: Groups, field: str) -> Any:
    try:
        return _converted(name, value, groups)
    except (ValueError, TypeError, AttributeError):
        message = f"{shown(value)} is not a value that {name} can have."
        raise HitlocError("bad-rule", f"{field}.{name}", message) from None


def _converted(name: str, value: Any, groups: Groups) -> Any:
    if value is False:
        return PROPERTIES[name]
    if name == "multiplier" and isinstance(value, dict):
        return {each: ratio(by) for word, by in value.items() for each in ungrouped(word, groups)}
    if name in RATIOS:
        return ratio(value)
    if name in ("follow_up", "segments"):
        return {int(face): place for face, place in value.items()}
    if name == "on_over":
        return tuple((ratio(share), tuple(conditions)) for share, conditions in value.items())
    if name == "partial_bands":
        return tuple({**band, "over": ratio(band["over"])} for band in value)
    if name == "types":
        return tuple(ungrouped(value, groups))
    return tuple(value) if isinstance(value, list) else value
