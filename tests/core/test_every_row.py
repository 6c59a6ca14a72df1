"""Each row of the rule tables, at both of its ends. Model-labelled, and worked from the rules."""

import pytest

from attacks import SERVICE, THIRD, result, skill
from fight_table import Table


def by_roll(rows):
    """From {"3 18": "breaks"} to a case for each roll."""
    return sorted((int(roll), value) for rolls, value in rows.items() for roll in rolls.split())


def dice(steps):
    """The dice that lie so many steps above 1d-1."""
    count, add = (steps // 4 + 1, steps % 4 - 1) if steps >= 0 else (1, steps - 1)
    return f"{count}d{add:+}".removesuffix("+0")


def from_st(st):
    return [result(damage=each, attacker={"st": st})["damage_dice"] for each in ("thr", "sw")]


def test_damage_to_st_40_follows_its_formula():
    for st in range(1, 41):
        swing = (st - 9) // 2 if st <= 8 else st - 9 if st <= 26 else (st + 9) // 2
        assert from_st(st) == [dice((st - 11) // 2), dice(swing)], st


def test_damage_from_st_45_follows_its_table():
    thrusts = "5d 5d+2 6d 7d-1 7d+1 8d 8d+2 9d 9d+2 10d 10d+2 11d"
    swings = "7d+1 8d-1 8d+1 9d 9d+2 10d 10d+2 11d 11d+2 12d 12d+2 13d"
    for st, *both in zip(range(45, 101, 5), thrusts.split(), swings.split(), strict=True):
        assert from_st(st) == from_st(st + 4) == both, st
    assert from_st(110) == ["12d", "14d"]


def test_each_step_of_range():
    for step, yards in enumerate((2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100)):
        at, past = (skill(type="pi", skill=20, range=each) for each in (yards, yards + 0.5))
        assert (at, past) == (20 - step, 19 - step), yards


def test_each_step_of_rapid_fire():
    for bonus, shots in enumerate((5, 9, 13, 17, 25, 50, 100, 200), 1):
        under, at = (skill(type="pi", skill=10, shots=each) for each in (shots - 1, shots))
        assert (under, at) == (9 + bonus, 10 + bonus), shots


def test_the_dr_of_an_inch_of_cover():
    cover = SERVICE.handle("menus", {})["editions"]["4e"]["cover"]
    assert {each["name"]: (each["least"], each["most"]) for each in cover} == {
        "Wood": (0.5, 1),
        "Sandbags": (3, 3),
        "Brick": (5, 8),
        "Concrete": (6, 9),
        "Stone": (8, 13),
        "Mild steel": (50, 60),
    }


ARMED = {
    "3 4 17 18": "The weapon breaks",
    "5": "Hits own arm or leg.",
    "6": "Hits own arm or leg for half",
    "7 13": "Off balance",
    "8 12": "The weapon is unready",
    "9 10 11": "Drops the weapon",
    "14": "A swung weapon flies",
    "15": "The weapon arm is useless",
    "16": "Falls",
}
UNARMED = {
    "3 18": "Knocked out",
    "4 17": "Loses 1 HP",
    "5 16": "Takes own thrust",
    "6": "Takes half own thrust",
    "7 14": "Stumbles past",
    "8": "Falls",
    "9 10 11": "Off balance",
    "12": "Must roll DX",
    "13": "Defences at −2",
    "15": "Takes 1d−3",
}


@pytest.mark.parametrize(("kind", "rows"), [("melee", ARMED), ("unarmed", UNARMED)])
def test_each_critical_miss(kind, rows):
    for roll, words in by_roll(rows):
        miss = result(critical_miss=True, weapon_kind=kind, rolls={"critical": roll})
        assert miss["critical_miss"]["text"].startswith(words), roll


def third_edition_critical(roll, location, kind="cr"):
    blow = {"critical": True, "critical_table": True, "damage": 3, "type": kind}
    target = {"ht": 40, "dr": 1}
    return result(**blow, location=location, target=target, rules=THIRD, rolls={"critical": roll})


def test_each_critical_hit_of_the_third_edition():
    """3 crushing on a leg with DR 1: the injury, seconds of numbness, and conditions."""
    rows = {
        "3 5 17 18": (8, None, []),
        "4 13": (3, None, []),
        "6 16": (5, None, []),
        "7": (2, None, ["stunned"]),
        "8 12": (2, 6, ["numb-limb"]),
        "9 10 11": (2, None, []),
        "14": (2, None, ["lame-missing-legs", "stunned"]),
        "15": (2, None, ["drops-weapon"]),
    }
    for roll, expected in by_roll(rows):
        hit = third_edition_critical(roll, "near-leg")
        assert (hit["injury"], hit.get("numb_s"), hit["conditions"]) == expected, roll
    torso = {roll: third_edition_critical(roll, "torso")["conditions"] for roll in range(3, 19)}
    assert [roll for roll in torso if "unconscious" in torso[roll]] == [3, 18]


@pytest.mark.parametrize(
    ("kind", "twelve", "thirteen"),
    [("cr", "deaf-for-a-day", "deafened"), ("cut", "scarred", "badly-scarred")],
)
def test_each_critical_head_blow_of_the_third_edition(kind, twelve, thirteen):
    rows = {
        "3": ["dead"],
        "4 5": ["unconscious"],
        "6": ["blind", "groping", "stunned"],
        "7": ["one-eye", "squinting", "stunned"],
        "8": ["off-balance"],
        "9 10 11": [],
        "12": [twelve],
        "13": [thirteen],
        "14": ["drops-weapon"],
        "15 16 17 18": ["stunned"],
    }
    for roll, conditions in by_roll(rows):
        assert third_edition_critical(roll, "head", kind)["conditions"] == conditions, roll


def test_first_aid_at_each_tl_of_the_third_edition():
    rows = {"0 1": (-4, 30), "2 3": (-3, 30), "4": (-2, 30), "5": (-2, 20), "6 7": (-1, 20)}
    for tl, (add, minutes) in by_roll(rows | {"8 12": (0, 10)}):
        table = Table(**THIRD).add({"ht": 12})
        table.do("adjust", hp=-7)
        table.treat("treat-shock", skill=12, tl=tl)
        assert f"{minutes} minutes" in table.shown()["due"][0]["detail"], tl
        table.roll(10, 6)
        assert table.shown()["hp"] == 5 + 6 + add, tl


@pytest.mark.parametrize(("roll", "penalty"), [(6, -10), (7, -2)])
def test_a_blinding_head_blow_of_the_third_edition_costs_dx(roll, penalty):
    blinded = {"conditions": third_edition_critical(roll, "head")["conditions"]}
    assert skill(skill=15, attacker=blinded, rules=THIRD) == 15 + penalty
