"""Small GCS files, written for these tests in the shapes that GCS saves."""

import json
from pathlib import Path

import pytest

LIBRARY = Path(__file__).resolve().parents[2] / "shared" / "gcs"
needs_library = pytest.mark.skipif(not LIBRARY.is_dir(), reason="no GCS samples")

# Id, label, slots, penalty to hit and, for the skull, built-in DR.
HUMANOID = [
    ("eye", "Eyes", 0, -9),
    ("skull", "Skull", 2, -7, 2),
    ("face", "Face", 1, -5),
    ("leg", "Right Leg", 2, -2),
    ("arm", "Right Arm", 1, -2),
    ("torso", "Torso", 2, 0),
    ("groin", "Groin", 1, -3),
    ("arm", "Left Arm", 1, -2),
    ("leg", "Left Leg", 2, -2),
    ("hand", "Hand", 1, -4),
    ("foot", "Foot", 1, -4),
    ("neck", "Neck", 2, -5),
    ("vitals", "Vitals", 0, -3),
]
WINGED = [
    ("eye", "Eyes", 0, -9),
    ("skull", "Skull", 2, -7, 2),
    ("face", "Face", 1, -5),
    ("neck", "Neck", 1, -5),
    ("leg", "Foreleg", 2, -2),
    ("torso", "Torso", 3, 0),
    ("wing", "Wing", 1, -2),
    ("leg", "Hindleg", 2, -2),
    ("foot", "Foot", 2, -4),
    ("tail", "Tail", 2, -3),
    ("vitals", "Vitals", 0, -3),
]


def location(id, label, slots, penalty, bone=0, **more):
    numbers = {"slots": slots, "hit_penalty": penalty, "dr_bonus": bone}
    return {"id": id, "table_name": label, **{k: v for k, v in numbers.items() if v}, **more}


def plan(locations=HUMANOID, name="Humanoid", roll="3d"):
    rows = [each if isinstance(each, dict) else location(*each) for each in locations]
    return {"name": name, "roll": roll, "locations": rows}


def dr(amount, *locations, against=None, **more):
    feature = {"type": "dr_bonus", "locations": list(locations), "amount": amount, **more}
    return {**feature, "specialization": against} if against else feature


def modifier(name, notes="", **more):
    return {"name": name, "local_notes": notes, **more}


def trait(name, *modifiers, **more):
    rows = [modifier(each) if isinstance(each, str) else each for each in modifiers]
    return {"name": name, "modifiers": rows, **more}


def hide(levels, *modifiers, **more):
    """Damage Resistance everywhere but the eyes."""
    features = [dr(1, "all", per_level=True), dr(-1, "eye", per_level=True)]
    return trait("Damage Resistance", *modifiers, levels=levels, features=features, **more)


def item(name, *features, notes="", **more):
    worn = {"quantity": 1, "equipped": True}
    return {"description": name, "local_notes": notes, "features": list(features), **worn, **more}


def weapon(text, usage="", *, ranged=False, calc=None, **more):
    totals = {"damage": text, "level": 13, **(calc or {})}
    return {"id": "W1" if ranged else "w1", "usage": usage, "calc": totals, **more}


def sheet(name="Test Subject", *, body=None, profile=None, current=None, scores=None, **lists):
    values = {"st": 11, "dx": 12, "ht": 13, "hp": 14, **(scores or {})}
    attributes = [{"attr_id": key, "adj": 1, "calc": {"value": v}} for key, v in values.items()]
    if current is not None:
        attributes[3]["calc"]["current"] = current
    return {
        "version": 5,
        "id": "A1",
        "profile": {"name": name, **(profile or {})},
        "settings": {"body_type": plan() if body is None else body},
        "attributes": attributes,
        **lists,
    }


def saved(document):
    """The bytes of the file."""
    return json.dumps(document, indent="\t", ensure_ascii=False).encode()


def wyvern(hp=50):
    """Half of its DR is limited to fire, which the stated totals do not show."""
    body = plan(WINGED, "Quadruped, Winged")
    for each in body["locations"]:
        each["calc"] = {"dr": {"all": 0 if each["id"] == "eye" else 18 + each.get("dr_bonus", 0)}}
    traits = [
        hide(9),
        hide(9, modifier("Limited", "Fire")),
        trait("Nictitating Membrane", levels=9),
        trait("High Pain Threshold"),
        trait("Striker (Tail)", weapons=[weapon("5d+2 cr", "Lash")]),
    ]
    scores = {"st": 50, "ht": 15, "hp": hp}
    return sheet("Wyvern", body=body, profile={"SM": 5}, scores=scores, traits=traits)


def raider(hp=18):
    """Flexible mail, DR 4 or 2 against crushing, and a bare face."""
    covered = ("torso", "vitals", "arm", "leg")
    mail = item("Hauberk", dr(4, *covered), dr(-2, *covered, against="crushing"), notes="Flexible")
    axe = item("Axe", weapons=[weapon("2d+4 cut", "Swung", damage={"st": "sw"})])
    traits = [trait("High Pain Threshold")]
    return sheet("Raider", scores={"ht": 12, "hp": hp}, equipment=[mail, axe], traits=traits)
