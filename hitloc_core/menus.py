"""Every choice that a request can make, for drawing menus."""

from itertools import islice

from .model import limits
from .model.imports import MAX_FILE_BYTES
from .model.menus import Choice, DivisorChoice, Menu, Menus, OptionChoice, SplitChoice
from .request import FIELDS, attack, target
from .request.target import Target
from .rulebook import Edition, Rulebook
from .rulebook.entries import Named
from .stages.shooting import range_steps
from .wording.steps import citation

_DIVISORS = (0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 100)
_RANGES = 18


def menus(rulebook: Rulebook) -> Menus:
    editions = [rulebook.edition(each) for each in rulebook.edition_ids]
    house = (b["name"] for each in editions for b in each.books.values() if b.get("house"))
    return {
        "defaults": {"books": rulebook.defaults["books"], "options": rulebook.defaults["options"]},
        "house": list(dict.fromkeys(house)),
        "limits": {
            "damage": limits.MAX_NUMBER,
            "hp": limits.MAX_NUMBER,
            "dr": limits.MAX_NUMBER,
            "hardened": limits.MAX_HARDENED,
            "coverage": limits.WHOLE_COVERAGE,
            "file": MAX_FILE_BYTES,
        },
        "fields": FIELDS,
        "editions": {edition.id: _menu(edition) for edition in editions},
    }


def _menu(edition: Edition) -> Menu:
    def choices(section: str) -> list[Choice]:
        return [{"id": key, "name": each["name"]} for key, each in edition.section(section).items()]

    critical = edition.critical_tables.get("critical-hit")
    divisors: list[DivisorChoice] = [{"id": each, "name": f"({each})"} for each in _DIVISORS]
    return {
        "name": edition.name,
        "address": edition.address,
        "types": [{**each, "short": each["id"]} for each in choices("types")],
        "example_lines": edition.example_lines,
        "books": [
            {
                "id": key,
                "name": b["name"],
                "summary": b["summary"],
                "requires": b.get("requires", []),
            }
            for key, b in edition.books.items()
            if "summary" in b
        ],
        "options": [_option(key, each) for key, each in edition.options.items()],
        "traits": [
            {
                "id": key,
                "name": each["name"],
                "summary": each["summary"],
                "note": each.get("example", ""),
                "common": each.get("common", False),
                "levels": each.get("levels"),
                "level_names": each.get("level_names"),
                "kinds": each.get("kinds"),
                "to": each.get("to", False),
                "excludes": each.get("excludes"),
            }
            for key, each in edition.traits.items()
        ],
        "bodies": [
            {
                "id": body.id,
                "name": body.name,
                "note": ""
                if body.vehicle
                else next(iter(edition.bodies[body.id].get("spellings", ())), ""),
                "figure": body.figure,
                "vehicle": body.vehicle,
            }
            for body in map(edition.body, edition.bodies)
        ],
        "armour": [
            {"id": key, "name": each["name"], "target": each["target"]}
            for key, each in edition.armour.items()
        ],
        "splits": _splits(edition),
        "postures": choices("postures"),
        "conditions": [
            {"id": key, "name": edition.conditions[key]["name"]}
            for key in edition.tables["turns"]["states"]
        ],
        "turn_order": edition.tables["turns"]["initiative"][0].replace("-", " ").title(),
        "techniques": [
            {**_option(key, each), "location": each.get("location")}
            for key, each in edition.techniques.items()
        ],
        "maneuvers": [
            {
                **_option(key, each),
                "short": each.get("short", each["name"]),
                "melee": "melee" in each,
                "ranged": "ranged" in each,
            }
            for key, each in edition.maneuvers.items()
        ],
        "weapon_kinds": [
            {
                "id": key,
                "name": each["name"],
                "ranged": each.get("ranged", False),
                "deals": dict(each.get("deals", {})),
            }
            for key, each in edition.weapon_kinds.items()
        ],
        "ranges": [
            {"yards": yards, "penalty": penalty}
            for yards, penalty in islice(range_steps(edition), _RANGES)
        ],
        "telegraphic_book": telegraphic["book"]
        if (telegraphic := edition.tables.get("telegraphic"))
        else None,
        "cover": [
            {"name": each["name"], "least": each["dr"][0], "most": each["dr"][1]}
            for each in (edition.tables["cover"]["materials"] if "cover" in edition.tables else ())
        ],
        "critical_table": critical and f"{critical['name']} table: {citation(critical['cite'])}",
        "ammunition": [
            {"id": key, "name": each["name"], "types": _types_changed(edition, each)}
            for key, each in edition.ammunition.items()
        ],
        "weapon_sizes": choices("weapon_sizes"),
        "divisors": [*divisors, {"id": "ignores", "name": "Ignores DR"}],
        "fields": {
            "target": [name for name in target.FIELDS if name not in edition.lacks],
            "attack": [name for name in attack.FIELDS if name not in edition.lacks],
        },
        "target_defaults": {
            "hp": "ht" if edition.hp_from_ht else Target.hp,
            "st": "hp",
            "current_hp": "hp",
            "ht": Target.ht,
            "dx": Target.dx,
            "will": Target.will,
            "sm": Target.sm,
            "male": Target.male,
            "occupants": Target.occupants,
            "defense_type": Target.defense_type,
            "shield": edition.shield,
        },
    }


def _types_changed(edition: Edition, entry: Named) -> list[str]:
    named: set[str] = set()
    for rule in entry.get("rules", ()):
        types = rule.get("when", {}).get("type", list(edition.types))
        named.update([types] if isinstance(types, str) else types)
    return [
        key
        for key, each in edition.types.items()
        if not named.isdisjoint((key, *each.get("counts_as", ())))
    ]


def _splits(edition: Edition) -> list[SplitChoice]:
    def named(types: list[str]) -> str | None:
        names = (edition.types[t]["name"].lower() if t in edition.types else t for t in types)
        return " and ".join(names) or None

    return [
        {"id": key, "first": named(each.get("first", [])), "second": named(each.get("second", []))}
        for key, each in edition.tables.get("splits", {}).items()
        if isinstance(each, dict) and key != "cite"
    ]


def _option(key: str, entry: Named) -> OptionChoice:
    book = entry["book"] if entry.get("needs_book") else None
    return {"id": key, "name": entry["name"], "summary": entry.get("summary", ""), "book": book}
