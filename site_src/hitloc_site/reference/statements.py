"""What holds at a location, and what each book, option and trait changes there.

A change is found by asking the core twice, with the switch off and on, so it cannot disagree
with the calculator.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter

from markupsafe import Markup

from hitloc_core.rulebook.profile import Profile
from hitloc_core.screen.steps import citation
from hitloc_site.reference.aspects import ASPECTS, DIVERSIONS, REACH, Aspect
from hitloc_site.reference.atlas import Atlas, Place, Switches
from hitloc_site.reference.cases import Case, Seen, Survey, grouped
from hitloc_site.reference.wording import Cite, capital, source


@dataclass(frozen=True)
class Line:
    when: str
    text: str
    cite: Cite | None
    source: Markup


@dataclass(frozen=True)
class Statement:
    """One aspect of a location: a line for each kind of attack that it treats differently."""

    aspect: Aspect
    lines: list[Line]


@dataclass(frozen=True)
class Change:
    """All that one book, option or trait changes at a location."""

    id: str
    name: str
    is_on: bool  # At this site's table.
    statements: list[Statement]

    @property
    def citation(self) -> str:
        cites = [line.cite for each in self.statements for line in each.lines if line.cite]
        return "; ".join(dict.fromkeys(citation(cite) for cite in cites))


def statements(survey: Survey) -> list[Statement]:
    """Everything that holds under the survey's switches."""
    return list(_statements(survey, None))


def differences(place: Place, other: Atlas) -> list[Statement]:
    """What holds at a location that does not hold under another atlas's rules."""
    survey = Survey(place, place.least)
    return list(_statements(survey, survey.under(place.least, other)))


def book_changes(place: Place) -> list[Change]:
    changes = []
    waiting = place.waiting_for("book")
    for book, entry in place.edition.books.items():
        if book in waiting:
            without = place.least.adding(books=tuple(entry.get("requires", ())))
            is_on = f"book:{book}" in place.atlas.setting(place.atlas.usual).tags
            found = _changed(place, without, without.adding(books=(book,)))
            changes.append(Change(book, entry["name"], is_on, found))
    return [change for change in changes if change.statements]


def option_changes(place: Place) -> list[Change]:
    changes = []
    waiting = place.waiting_for("option")
    for option, entry in place.edition.lists["options"].items():
        if option in waiting:
            without = place.least.adding(books=(entry["book"],) * entry.get("needs_book", False))
            found = _changed(place, without, without.adding(options=(option,)))
            changes.append(Change(option, entry["name"], option in place.usual.options, found))
    return [change for change in changes if change.statements]


def trait_changes(place: Place) -> list[Change]:
    waiting = place.waiting_for("trait")
    changes = [
        Change(
            trait,
            entry["name"] + f" {entry['levels'][0]}" if "levels" in entry else entry["name"],
            False,
            _changed(place, place.usual, place.usual.adding(traits=(trait,))),
        )
        for trait, entry in place.edition.lists["traits"].items()
        if trait in waiting
    ]
    return [change for change in changes if change.statements]


def _changed(place: Place, without: Switches, with_it: Switches) -> list[Statement]:
    survey = Survey(place, with_it)
    return list(_statements(survey, survey.under(without)))


def _statements(survey: Survey, before: Mapping[Case, Seen] | None) -> Iterator[Statement]:
    everywhere = survey.seen
    here = {case: seen for case, seen in everywhere.items() if not _is_diverted(seen[1])}
    if before is None and not here:
        here = everywhere  # The page still describes it, for tables that play without the book.
    for aspects, seen in ((DIVERSIONS, everywhere), (ASPECTS, here)):
        for aspect in aspects:
            # A hit that is diverted was still aimed, and can still miss.
            among = everywhere if aspect.section == "aim" and before is None else seen
            if lines := _lines(survey, aspect, among, before):
                yield Statement(aspect, lines)


def _is_diverted(profile: Profile) -> bool:
    return bool(profile.missing or profile.becomes)


def _lines(
    survey: Survey, aspect: Aspect, among: Mapping[Case, Seen], before: Mapping[Case, Seen] | None
) -> list[Line]:
    values = attrgetter(*aspect.properties)
    if before is None:
        changed = among
    else:
        changed = {c: s for c, s in among.items() if values(s[1]) != values(before[c][1])}

    def key(seen: Seen) -> object:
        # A die's faces also depend on which parts this attack can reach.
        return seen[0].follow_up(seen[1]).keys() if aspect.section == "dice" else None

    found: dict[str, tuple[list[Case], Cite | None]] = {}
    for cases in grouped(changed, lambda seen: (values(seen[1]), key(seen))):
        profile = among[cases[0]][1]
        text, was = _words(aspect, among[cases[0]]), None
        if before is not None:
            was = before[cases[0]][1]
            if text == _words(aspect, before[cases[0]]):
                continue
            text = text or aspect.lifted
        if text:
            found.setdefault(text, ([], _cite(aspect, profile, was)))[0].extend(cases)
    edition = survey.place.edition
    return [
        Line(capital(_when(survey, aspect, cases, among)), text, cite, source(cite, edition))
        for text, (cases, cite) in sorted(found.items(), key=lambda item: -len(item[1][0]))
    ]


def _when(survey: Survey, aspect: Aspect, cases: list[Case], among: Mapping[Case, Seen]) -> str:
    if aspect is REACH:
        # Its sentence names the damage types itself.
        kinds = {case[1:] for case in cases}
        cases = [case for case in among if case[1:] in kinds]
    return survey.describe(cases, among)


def _words(aspect: Aspect, seen: Seen) -> str:
    setting, profile = seen
    if aspect.always or getattr(profile, aspect.properties[0]):
        return aspect.words(profile, setting)
    return ""


def _cite(aspect: Aspect, profile: Profile, was: Profile | None) -> Cite | None:
    """The source of what changed, or else of the first property that is set."""
    names: Iterable[str] = aspect.properties
    if was:
        names = [name for name in names if getattr(profile, name) != getattr(was, name)]
    cites = [profile.cites[name] for name in names if name in profile.cites]
    house = [cite for cite in cites if cite.get("house")]
    return next(iter(house + cites), None)
