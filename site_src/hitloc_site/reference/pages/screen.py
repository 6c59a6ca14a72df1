"""The game master's screens: what a fight needs, on one sheet of paper for each edition."""

from hitloc_core.words import signed
from hitloc_site.reference.analysis.atlas import Atlas, Place
from hitloc_site.reference.analysis.survey import Survey
from hitloc_site.reference.pages.page import Page
from hitloc_site.reference.pages.topic import RULES
from hitloc_site.reference.text.plates import body_plate
from hitloc_site.reference.text.sentences import knockdown, reach, shock
from hitloc_site.reference.text.statements import Statement, statements
from hitloc_site.reference.text.tables import attacks, catalogue, locations, wounds
from hitloc_site.reference.text.wording import joined, link, share

# What an older edition's screen says of each location that has a rule of its own for it.
_SPECIAL = ("becomes", "miss_to", "bone", "injury_limit", "knockout_check", "on_over")


def screen_page(atlas: Atlas) -> Page:
    edition, usual = atlas.edition, atlas.usual
    setting = atlas.setting(usual)
    trunk = setting.profile(setting.trunk)
    listed = [atlas.places[each.id] for each in atlas.listed(usual)]
    values = {
        "edition_name": edition.name,
        "books": joined(
            edition.books[b]["name"] for b in (next(iter(edition.books)), *usual.books)
        ),
        "plate": body_plate(setting, linked=False),
        "hit_table": locations.hit_table(atlas, usual, crippling=True),
        "multipliers": wounds.multipliers(atlas, usual),
        "crippling": wounds.crippling(atlas, listed),
        "hit_points": wounds.hp_thresholds(atlas),
        "shock": shock(trunk, setting),
        "knockdown_roll": knockdown(trunk, setting),
        "knockback": {cause: _knocking_back(atlas, cause) for cause in ("always", "stopped")},
        "trunk": trunk,
        "rules": edition,
        "signed": signed,
        "defences": attacks.defences(atlas),
        **(_fourth(atlas, listed) if atlas.is_default else _third(atlas, listed)),
    }
    which = "" if atlas.is_default else f" of the {edition.name.lower()}"
    return Page(
        f"{edition.address}screen/",
        f"screen-{edition.id}.html",
        "Game master’s screen" + ("" if atlas.is_default else f" ({edition.id})"),
        "Rules",
        f"Hit locations, modifiers and wounds{which} on one sheet, for A4 or Letter.",
        crumbs=[RULES],
        menu="",
        words=["gm screen", "cheat sheet", "print", "pdf", "summary", "quick reference"],
        values=values,
    )


def _fourth(atlas: Atlas, listed: list[Place]) -> dict[str, object]:
    setting = atlas.setting(atlas.usual)
    by_book: dict[str, list[str]] = {}
    for place in atlas.places.values():
        if place.body is setting.body and place not in listed and not place.profile.aim.barred:
            entry = link(place.address, place.name) + "\u00a0" + locations.to_hit(place.profile)
            by_book.setdefault(place.definition.cite["book"], []).append(entry)
    limited = [each for each in listed if each.profile.aim.types or each.profile.aim.facings]
    near_misses: dict[str, list[str]] = {}
    for place in listed:
        if place.profile.aim.miss_to:
            to = setting.profile(place.profile.aim.miss_to).name.lower()
            near_misses.setdefault(to, []).append(place.name.lower())
    return {
        "knockdown": locations.knockdown(atlas, listed),
        "by_book": by_book,
        "on": atlas.usual.books,
        "maneuvers": attacks.maneuvers_in_brief(atlas),
        "ranges": attacks.range_strip(atlas),
        "shots": attacks.shot_bands(atlas),
        "limits": [(each.name, reach(each.profile, setting)) for each in limited],
        "near_misses": {to: joined(names, "or") for to, names in near_misses.items()},
        "bone": [
            (each.name.lower(), each.profile.armour.bone)
            for each in listed
            if each.profile.armour.bone
        ],
        "destroyed_at": max(each.profile.wound.destroyed_at for each in listed),
        "major": share(setting.profile(setting.trunk).wound.major_over or (1, 1), atlas.edition),
        "knockout_margin": atlas.edition.checks["knockdown"]["worse"]["margin"],
    }


def _third(atlas: Atlas, listed: list[Place]) -> dict[str, object]:
    special: list[tuple[str, list[Statement]]] = []
    for place in listed:
        said = statements(Survey(place, place.usual))
        if own := [each for each in said if each.aspect.names[0] in _SPECIAL]:
            special.append((link(place.address, place.name), own))
    criticals = [
        (table["name"], catalogue.critical_table(atlas, name))
        for name, table in atlas.edition.critical_tables.items()
    ]
    return {"special": special, "criticals": criticals}


def _knocking_back(atlas: Atlas, cause: str) -> str:
    """The damage types that knock back "always", or only when "stopped"."""
    settings = (atlas.setting(atlas.usual, each) for each in atlas.edition.types)
    found = (
        each.type for each in settings if each.profile(each.trunk).consequences.knockback == cause
    )
    names = [atlas.edition.types[each]["name"] for each in found]
    return joined(names) if names else ""
