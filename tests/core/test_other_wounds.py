"""One attack with several wounds, and wounds with no weapon."""

import random

import pytest

from hitloc_core import resolve
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
POISON = {"damage": 3, "type": "tox"}
FLAME = {"damage": 4, "type": "burn"}


def reply(target=(), rolls=None, rules=None, **attack):
    request = {"rules": rules, "target": dict(target), "attack": attack, "rolls": rolls, "seed": 1}
    return SERVICE.handle("hit", request)


def hit(*args, **attack):
    answered = reply(*args, **attack)
    return answered.get("result") or answered["error"]


def each(result, key):
    return [wound[key] for wound in result["wounds"]]


def step(result, rule):
    return next(each for each in result["steps"] if each["rule"] == rule)


def test_a_plain_hit_is_one_wound_and_a_miss_is_none():
    plain, miss = hit(damage=4, type="cut"), hit(damage=4, type="cut", missed_by=3)
    assert (each(plain, "injury"), plain["total_injury"], plain["hits_landed"]) == ([6], 6, 1)
    assert (miss["wounds"], miss["total_injury"], miss["hits_landed"]) == ([], 0, 0)


def test_each_hit_of_a_burst_meets_those_before_it():
    shown = reply(damage=2, type="pi", hits=3, totals={"hit-2": 9, "hit-3": 10})
    result, answer = shown["result"], shown["answer"]
    assert (result["injury"], result["hp_after"], result["total_injury"]) == (2, 8, 21)
    assert each(result, "hp_after") == [8, -1, -11]
    assert (each(result, "shock"), each(result, "death_checks")) == ([-2, -4, -4], [0, 0, 1])
    assert (answer["injury"], answer["verdict"], answer["sum"]) == (
        "21",
        "May die",
        "2 + 9 + 10 = 21",
    )
    assert [todo["text"] for todo in answer["todo"]] == [
        "Roll 10 or less to stay alive",
        "Roll 10 or less to stay up, twice",
        "Roll 9 or less each turn to stay conscious",
    ]
    assert (answer["hp_line"], answer["threshold"]) == ("HP −11 of 10", "death roll at −20 HP")


def test_a_burst_stays_on_the_aimed_part_and_a_random_one_rolls_for_each():
    aimed = hit({}, {"side": [6, 1]}, damage=1, type="pi", hits=2, location="arm")
    assert each(aimed, "part") == ["arm:left"] * 2
    wild = hit({}, {"location": [9, 5]}, damage=1, type="pi", hits=2, location="random")
    assert each(wild, "location") == ["torso", "face"]


def test_a_burst_wears_armour_down_and_adds_up_on_a_limb():
    worn = {"armour": [{"dr": 6, "ablative": "ablative"}]}
    assert each(hit(worn, damage=4, type="pi", hits=3), "injury") == [0, 2, 4]
    rules = {"options": ["accumulated-wounds"]}
    result = hit({}, None, rules, damage=4, type="pi", hits=2, location="leg")
    assert (each(result, "injury"), each(result, "crippled")) == ([4, 2], [False, True])


@pytest.mark.parametrize(
    ("carrier", "second", "injuries"),
    [
        (3, {"follow_up": POISON}, [1, 3]),
        (2, {"follow_up": POISON}, [0, 0]),
        (3, {"follow_up": FLAME}, [1, 4]),
        (2, {"follow_up": FLAME}, [0, 2]),
        (3, {"linked": FLAME}, [1, 2]),
        (3, {"linked": FLAME | {"divisor": 2}}, [1, 3]),
        (3, {"follow_up": "3 tox"}, [1, 3]),
        (6, {"follow_up": FLAME, "linked": FLAME, "half_damage": True}, [1, 0, 4]),
        (3, {"follow_up": {"damage": 2, "type": "cr", "explosion": True}}, [1, 6]),
        (3, {"incendiary": True}, [1, 0]),
    ],
)
def test_follow_up_and_linked_damage_against_dr_2(carrier, second, injuries):
    assert each(hit({"dr": 2}, damage=carrier, type="pi", **second), "injury") == injuries


def test_a_second_wound_lands_with_its_carrier_and_is_judged_alone():
    result = hit(damage=1, type="imp", location="vitals", follow_up=POISON)
    assert (each(result, "location"), each(result, "injury")) == (["vitals"] * 2, [3, 3])
    assert each(result, "major_wound") == [False, False]


def test_a_follow_up_inside_neither_knocks_back_nor_sets_fire():
    inside = hit(damage=1, type="pi", follow_up={"damage": 9, "type": "cr"})
    assert each(inside, "knockback_yards") == [0, 0]
    assert each(hit(damage=1, type="pi", follow_up=FLAME), "conditions") == [[], []]


def test_traits_are_judged_for_each_kind_of_damage():
    immune = {"traits": ["immunity-to-metabolic-hazards", {"id": "vulnerability", "to": "burn"}]}
    result = hit(immune, damage=1, type="pi", linked=FLAME, follow_up=POISON)
    assert each(result, "injury") == [1, 8, 0]


def test_linked_damage_meets_the_same_partial_armour():
    target = {"armour": [{"dr": 9, "coverage": 3}]}
    result = hit(target, {"coverage": [1, 6]}, damage=1, type="pi", linked=FLAME)
    assert (each(result, "dr"), result["rolls"]["coverage"]) == ([9, 9], 1)


GRENADE = {"damage": "6dx2", "type": "cr", "explosion": True, "fragments": "2d"}


@pytest.mark.parametrize(("posture", "skill"), [("standing", 11), ("crouching", 9), ("lying", 7)])
def test_fragments_have_their_own_skill(posture, skill):
    target = {"posture": posture}
    assert step(hit(target, **GRENADE, distance=10), "fragments")["skill"] == skill
    assert step(hit(target, **GRENADE, distance=10, airburst=True), "fragments")["skill"] == 11


@pytest.mark.parametrize(
    ("distance", "roll", "hits"),
    [(10, 12, 0), (10, 11, 1), (10, 9, 1), (10, 8, 2), (11, 3, 0), (0, 18, 1)],
)
def test_how_many_fragments_hit(distance, roll, hits):
    assert len(hit({}, {"fragments": roll}, **GRENADE, distance=distance)["wounds"]) == 1 + hits


def test_each_fragment_cuts_at_a_random_place():
    rolls = {"fragments": 8, "location": [17, 8], "fragment": [4, 3], "damage": 15}
    result = hit({"dr": 1}, rolls, **GRENADE, distance=10, divisor=5)
    assert each(result, "location") == ["torso", "neck", "arm"]
    assert each(result, "injury") == [0, 6, 3]


def test_a_blast_reaches_twice_its_dice_and_further_in_water():
    blast = {"damage": "6dx2", "type": "cr", "explosion": True, "totals": {"hit-1": 150}}
    assert [hit(**blast, distance=yards)["basic_damage"] for yards in (24, 25)] == [2, 0]
    assert hit(**blast, distance=5, medium="water")["basic_damage"] == 30
    assert hit(**blast, distance=5, medium="vacuum")["basic_damage"] == 3


def test_lying_on_a_charge():
    result = hit({"dr": 4, "hp": 12}, damage="3d", type="cr", underneath=True)
    assert (result["basic_damage"], result["injury"], result["cover_dr"]) == (18, 14, 16)


@pytest.mark.parametrize(
    ("location", "traits", "injury"),
    [
        ("torso", [], 27),
        ("vitals", [], 27),
        ("skull", [], 36),
        ("torso", ["no-vitals"], 12),
        ("skull", ["homogenous"], 12),
        ("torso", ["diffuse"], 12),
    ],
)
def test_a_blast_inside(location, traits, injury):
    blast = {"damage": 9, "type": "cr", "explosion": True, "internal": True}
    result = hit({"dr": 10, "traits": traits}, **blast, location=location)
    assert (result["injury"], result["knockback_yards"]) == (injury, 0)


@pytest.mark.parametrize(
    ("target", "attack", "left"),
    [
        ({"dr": 8}, {"divisor": 2}, 6),
        ({"armour": [{"dr": 8, "natural": True}]}, {"divisor": 2}, 10),
        ({}, {}, 8),
        ({"dr": 4}, {}, 0),
        ({"traits": ["unliving"]}, {}, 14),
        ({"traits": ["homogenous"]}, {}, 17),
        ({}, {"type": "imp"}, 0),
        ({}, {"type": "imp", "delivery": "missile"}, 8),
        ({}, {"type": "cr", "delivery": "missile"}, 0),
    ],
)
def test_overpenetration(target, attack, left):
    assert (
        hit({"hp": 12, **target}, **{"damage": 20, "type": "pi", **attack})["overpenetration"]
        == left
    )


def test_double_and_no_knockback_and_no_wounding():
    assert hit(damage=12, type="cr", knockback="double")["knockback_yards"] == 3
    assert hit(damage=12, type="cr", knockback="none")["knockback_yards"] == 0
    shove = reply({"dr": "20*"}, damage=12, type="cr", no_wounding=True)
    assert (shove["result"]["injury"], shove["result"]["knockback_yards"]) == (0, 1)
    assert reply(damage=12, type="cr", no_wounding=True)["answer"]["sum"] == "12 damage, no injury"


@pytest.mark.parametrize(
    ("damage", "kind", "fire"),
    [
        (2, "burn", []),
        (3, "burn", ["on-fire"]),
        (10, "burn", ["ablaze"]),
        (29, "tbb", []),
        (30, "tbb", ["on-fire"]),
    ],
)
def test_catching_fire(damage, kind, fire):
    assert hit({"hp": 100}, damage=damage, type=kind)["conditions"] == fire


@pytest.mark.parametrize(
    ("fall", "velocity", "dice"),
    [
        ({"yards": 17, "surface": "hard"}, 19, "4d"),
        ({"yards": 17, "surface": "soft"}, 19, "2d"),
        ({"yards": 1, "surface": "soft"}, 5, "1d-2"),
        ({"yards": "22", "controlled": "1"}, 19, "4d"),
        ({"yards": 34, "gravity": 0.5}, 19, "4d"),
        ({"yards": 5000}, 60, "12d"),
        ({"yards": 5000, "diving": True}, 100, "20d"),
        ({"yards": 4, "controlled": True}, 0, None),
    ],
)
def test_a_fall_works_out_its_dice(fall, velocity, dice):
    result = hit(fall=fall)
    assert (step(result, "impact")["velocity"], result["damage_dice"]) == (velocity, dice)


def test_a_fall_takes_a_real_total_and_wounds_like_any_hit():
    result = hit(fall={"yards": 17}, damage=14)
    assert (result["injury"], result["shock"], result["knockdown"]) == (14, -4, 0)
    assert (result["knockback_yards"], result["damage_dice"]) == (0, "4d")


def test_worn_armour_is_flexible_in_a_fall_and_hide_is_not():
    assert hit({"dr": 15}, fall={"yards": 17}, damage=14)["injury"] == 2
    assert hit({"armour": [{"dr": 15, "natural": True}]}, fall=17, damage=14)["injury"] == 0


def test_a_cat_falls_less_far_for_half():
    result = hit({"traits": ["catfall"]}, fall=22, damage=14)
    assert (result["damage_dice"], result["injury"]) == ("4d", 7)


@pytest.mark.parametrize(("die", "also"), [(4, None), (5, ["leg:right"])])
def test_a_fall_on_a_leg_is_not_capped_and_may_break_both(die, also):
    result = hit({}, {"limbs": die}, fall=5, damage=9, location="leg", side="left")
    assert (result["injury"], result["crippled"], result.get("also_crippled")) == (9, True, also)


@pytest.mark.parametrize(
    ("collision", "kind", "dice", "back"),
    [
        ({"hp": 60, "velocity": 25}, "cr", "15d", "3d"),
        ({"hp": 60, "velocity": 25, "own_velocity": 5, "angle": "rear-end"}, "cr", "12d", "2d"),
        ({"hp": 60, "velocity": 5, "own_velocity": 15, "angle": "head-on"}, "cr", "2d", "2d"),
        ({"hp": 5, "velocity": 40}, "cr", "2d", "2d"),
        ({"hp": 60, "velocity": 20}, "imp", "6d", "2d"),
        ({"hp": 60, "velocity": 20, "sm": 3}, "cr", "15d", "2d"),
        ({"velocity": 20}, "cr", "4d", None),
        ({"hp": 5, "velocity": 5}, "cr", "1d-3", "1d-3"),
        ({"hp": 19, "velocity": 5}, "cr", "1d-1", "1d-2"),
    ],
)
def test_collisions(collision, kind, dice, back):
    result = hit(collision=collision, type=kind)
    assert (result["damage_dice"], result.get("dice_back")) == (dice, back)


def test_a_slam_s_dice():
    result = hit(slam={"hp": 30, "velocity": 5})
    assert (result["damage_dice"], result["dice_back"]) == ("2d", "1d-2")
    assert hit(slam={"hp": 30, "velocity": 5}, maneuver="all-out-strong")["damage_dice"] == "2d+2"
    request = {"attacker": {"hp": 30}, "attack": {"slam": {"velocity": 5}}}
    assert SERVICE.handle("resolve", request)["damage_dice"] == "2d"


@pytest.mark.parametrize(
    ("dealt", "back", "falls", "rolls"),
    [(8, 4, "target", False), (4, 4, None, True), (3, 4, None, False), (2, 4, "attacker", False)],
)
def test_who_falls_in_a_slam(dealt, back, falls, rolls):
    result = hit({"dr": 9}, slam={"hp": 10, "velocity": 5}, damage=dealt, totals={"back": back})
    assert result["slam"] == {"damage": back, "falls": falls}
    assert (result["conditions"] == ["prone"]) == (falls == "target")
    assert [check["id"] for check in result["checks"]] == ["slam"] * rolls


@pytest.mark.parametrize(
    ("attack", "field"),
    [
        ({"fall": {"surface": "hard"}}, "attack.fall.yards"),
        ({"fall": {"yards": -1}}, "attack.fall.yards"),
        ({"fall": {"yards": 3, "surface": "wet"}}, "attack.fall.surface"),
        ({"fall": 3, "slam": 3}, "attack.slam"),
        ({"underneath": True, "chink": True}, "attack.chink"),
        ({"slam": 3}, "attack.slam.hp"),
        ({"collision": {"hp": 100_000, "velocity": 10_000}}, "attack.collision"),
        ({"follow_up": {"damage": 1}}, "attack.follow_up.type"),
        ({"linked": "lots"}, "attack.linked"),
        ({"fragments": "sharp"}, "attack.fragments"),
        ({"totals": {"banana": 1}}, "attack.totals"),
        ({"internal": True, "explosion": True, "distance": 2}, "attack.distance"),
    ],
)
def test_bad_input_names_its_field(attack, field):
    assert hit(damage=1, type="cr", **attack)["field"] == field


def test_any_mixture_adds_up_and_every_die_can_be_given_back():
    chance = random.Random(15)
    extras = {
        "hits": 3,
        "follow_up": {"damage": "1d", "type": "tox"},
        "linked": {"damage": "1d", "type": "fat"},
        "fragments": "1d",
        "incendiary": True,
        "explosion": True,
        "internal": True,
        "critical": True,
        "no_wounding": True,
    }
    traits = ["unkillable", "berserk", "fragile-brittle", "fragile-flammable", "one-arm", "diffuse"]
    rules = {"books": ["martial-arts", "loadouts"], "options": ["bleeding", "critical-tables"]}
    for seed in range(150):
        attack = {
            "damage": "2d",
            "type": chance.choice(["cut", "pi", "burn"]),
            "location": "random",
        }
        attack |= dict(chance.sample(sorted(extras.items()), 3))
        target = {"traits": chance.sample(traits, 2), "armour": [{"dr": 2, "coverage": 3}]}
        request = {"rules": rules, "target": target, "attack": attack}
        shown = SERVICE.handle("hit", request | {"seed": seed})
        result, rolls = shown["result"], {}
        assert result["wounds"][-1]["hp_after"] == 10 - result["total_injury"], request
        for die in shown["answer"]["dice"]:
            rolls.setdefault(die["name"], []).append(die["value"])
        assert SERVICE.handle("resolve", request | {"rolls": rolls}) == result, request


def test_a_fall_with_a_location_roll_lands_by_it():
    fall = {"fall": {"yards": 17}, "damage": 5}
    assert resolve({"attack": fall, "rolls": {"location": 4}})["injury"] == (5 - 2) * 4
    named = resolve({"attack": fall | {"location": "torso"}, "rolls": {"location": 4}})
    assert named["injury"] == 5
