"""The facts that open a location's page."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from hitloc_core.words import listed, signed
from hitloc_site.reference.aspects import MISS, REACH, TO_HIT
from hitloc_site.reference.atlas import Place
from hitloc_site.reference.cases import Survey
from hitloc_site.reference.chances import dice_name, landings, rolls_for
from hitloc_site.reference.statements import Line, Statement
from hitloc_site.reference.wording import (
    HOUSE_MARK,
    NONE,
    calculator_address,
    joined,
    link,
    modified,
    percent,
    share,
    spans,
    times,
    type_label,
)


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    notes: tuple[str, ...] = ()
    is_figure: bool = True  # A number to set large, rather than words.


@dataclass(frozen=True)
class Multiplier:
    type: str
    name: str
    value: str
    address: str | None  # The calculator, set to this attack; None if it cannot be aimed here.
    is_special: bool  # It differs from the same attack on the torso.
    is_house: bool


def facts(place: Place, said: list[Statement]) -> Iterator[Fact]:
    profile, edition = place.profile, place.edition
    lines = {each.aspect: each.lines for each in said}
    if not profile.barred:
        yield _to_hit(place, lines[TO_HIT])
    yield _random_roll(place)
    if place.is_wounded:
        if profile.cripple_over_hits:
            yield Fact("Crippled by", f"over {profile.cripple_over_hits}")
        elif profile.cripple_over:
            marks = _house(profile.cites["cripple_over"].get("house"))
            yield Fact("Crippled by", f"over {share(profile.cripple_over, edition)}", marks)
        if profile.bone:
            yield Fact("Natural DR", str(profile.bone), _house(profile.cites["bone"].get("house")))
        if profile.knockdown_major and profile.knockdown_check:
            marks = _house(profile.cites["knockdown_major"].get("house"))
            male = place.atlas.setting(place.usual, "", (("target", "male", False),))
            only = male.profile(place.id).knockdown_major != profile.knockdown_major
            note = "on a male’s major wound" if only else "on a major wound"
            roll = modified("HT", profile.knockdown_major + profile.knockdown_always)
            varies = profile.knockdown_always
            plain = modified("HT", profile.knockdown_major)
            yield Fact("Knockdown", plain, (note, *[f"crushing: {roll}"] * bool(varies), *marks))
    if not profile.barred:
        yield _in_words("Miss by 1", lines.get(MISS, []), "Misses")
    yield _in_words("Who may aim", lines[REACH][:1], "", conditions=False)


def multipliers(survey: Survey) -> list[Multiplier]:
    place = survey.place
    atlas = place.atlas
    found = []
    for damage_type, entry in place.edition.types.items():
        fields = (("attack", "facing", place.profile.facings[0]),) if place.profile.facings else ()
        setting = atlas.setting(place.usual, damage_type, fields)
        profile = setting.profile(place.id)
        reaches = not profile.types or damage_type in profile.types
        request = aimed_request(place, damage_type)
        if damage_type_becomes := _always_becomes(survey, damage_type):
            profile = setting.profile(damage_type_becomes)
        trunk = setting.profile(setting.trunk)
        found.append(
            Multiplier(
                type_label(damage_type),
                entry["name"],
                times(profile.multiplier) if reaches else NONE,
                calculator_address(request) if reaches and not profile.barred else None,
                reaches and profile.multiplier != trunk.multiplier,
                reaches and bool(profile.cites["multiplier"].get("house")),
            )
        )
    return found


def aimed_request(place: Place, damage_type: str = "") -> dict[str, dict[str, object]]:
    """An attack that may be aimed here, with no damage yet."""
    profile = place.profile
    request = place.atlas.request(place.usual)
    attack = request["attack"]
    attack["location"] = profile.parent if profile.barred else place.id
    if damage_type or profile.types:
        attack["type"] = damage_type or profile.types[0]
    if profile.facings and "front" not in profile.facings:
        attack["facing"] = profile.facings[0]
    if profile.deliveries:
        usual = place.edition.types[attack.get("type", place.atlas.types[0])].get("delivery")
        attack["delivery"] = usual if usual in profile.deliveries else profile.deliveries[0]
    if profile.technique:
        attack["technique"] = profile.technique
    return request


def found_by(place: Place) -> list[Markup]:
    """The other locations' dice that can name this one."""
    found: dict[str, Markup] = {}
    for other in place.atlas.places.values():
        for layer in other.definition.layers:
            for name, die in (("follow_up", "follow-up die"), ("segments", "segment die")):
                faces = [face for face, to in layer.sets.get(name, {}).items() if to == place.id]
                if faces:
                    whose = link(f"{other.address}#dice", f"{other.name.lower()}’s {die}")
                    text = Markup("{} on the {}").format(spans(faces), whose)
                    found.setdefault(other.id, text)
    return list(found.values())


def _always_becomes(survey: Survey, damage_type: str) -> str:
    """Where the usual attack of this type ends up, if that is not here."""
    usual = survey.place.edition.types[damage_type].get("delivery", "swing")
    for case, (_, profile) in survey.seen.items():
        if case[0] == damage_type and not {"swing", "thrust", "missile"} & set(case) - {usual}:
            return profile.becomes
    return ""


def _house(is_house: object) -> tuple[str, ...]:
    return (HOUSE_MARK,) if is_house else ()


def _to_hit(place: Place, lines: list[Line]) -> Fact:
    profile = place.profile
    usual = signed(profile.to_hit)
    notes = [f"{line.when}: {line.text}" for line in lines if line.text != usual]
    if profile.shield_penalty:
        shielded = signed(profile.to_hit + profile.shield_penalty)
        if profile.hand == "shield":
            return Fact("To hit", shielded, (f"{usual} with no shield",))
        notes.append(f"{shielded} behind a shield")
    return Fact("To hit", usual, (*notes, *_house(profile.cites["to_hit"].get("house"))))


def _random_roll(place: Place) -> Fact:
    body = place.body
    every = landings(place.setting)
    found = rolls_for(place.id, every)
    if not found and place.id in body.on_table:
        found = rolls_for(place.id, landings(place.atlas.setting(place.least)))
    if found:
        rolls, chance = found
        notes = [f"{percent(chance)} on {dice_name(body.table)}"]
        shared = {p.id for e in every for p in e.profiles if place.id in (q.id for q in e.profiles)}
        if len(shared) > 1:
            notes.append("shared with other parts")
        if body.id != place.atlas.plain.body and not body.vehicle:
            notes.append(Markup("for the {}").format(link(f"bodies/{body.id}/", body.name.lower())))
        return Fact("Random roll", rolls, (*notes, *_house(body.cite.get("house"))))
    if dice := found_by(place):
        return Fact("At random", joined(dice, "or"), is_figure=False)
    return Fact("At random", "Never: it must be aimed at", is_figure=False)


def _in_words(label: str, lines: list[Line], otherwise: str, conditions: bool = True) -> Fact:
    if not lines:
        return Fact(label, otherwise, is_figure=False)
    whens = [line.when.lower() for line in lines if line.when and conditions]
    notes = (f"only {listed(whens, 'or')}",) if whens else ()
    marks = _house(any(line.cite and line.cite.get("house") for line in lines))
    return Fact(label, lines[0].text, (*notes, *marks), is_figure=False)
