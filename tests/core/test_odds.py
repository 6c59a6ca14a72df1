from fractions import Fraction
from random import Random

import icepool
import pytest

from brute_odds import aimed, every_result, figures, grouped_results
from hitloc_core import HitlocError, resolve
from hitloc_core.odds import handle
from hitloc_core.odds.branches import ways
from hitloc_core.rulebook import standard_documents, standard_rulebook
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
MENUS = SERVICE.handle("menus", {})["editions"]
BOOKS = [book["id"] for book in MENUS["4e"]["books"]]


def odds(request):
    return {aim["aim"]: aim for aim in handle(standard_rulebook(), request)["aims"]}


def request(damage, kind, skill=14, rules=None, attack=None, **target):
    attack = {"damage": damage, "type": kind, "skill": skill, **(attack or {})}
    return {"rules": rules or {}, "target": target, "attack": attack}


def with_options(*options, books=BOOKS):
    return {"books": books, "options": list(options)}


PARTIAL = [
    {"dr": 5, "covers": ["forearm", "skull"], "side": "left"},
    {"dr": 3, "covers": ["torso"], "coverage": 3},
    {"dr": "4/2*", "covers": ["arm", "neck"]},
]
# Name: (request, the aims to check, or None for all). Small dice with a multiplier reach every
# threshold in few totals.
CASES = {
    "basic set": (request("1d4x4", "imp", dr=2, defense=9), None),
    "all books": (request("1d2x6", "cut", 17, with_options(), dr=1), None),
    "crushing from behind": (
        request("1d3x5", "cr", 16, with_options("body-hits"), {"facing": "back"}, dr="4/2*"),
        ["random", "spine", "neck", "skull", "arm"],
    ),
    "critical tables": (
        request("1d2x4", "pi", 19, with_options("critical-tables", books=[]), dr=3, defense=12),
        ["skull", "face", "arm", "vitals"],
    ),
    "lasting injuries": (
        request(7, "cut", 16, with_options("lasting-injuries", "bleeding", "crippling-duration")),
        ["arm-artery", "leg"],
    ),
    "partial armour": (
        request("1d2x4", "cut", 13, with_options("edge-protection"), armour=PARTIAL),
        ["arm", "torso", "neck", "armpit", "skull"],
    ),
    "chinks": (request("1d3x3", "imp", 20, attack={"chink": True}, dr=6), None),
    "around armour": (
        request(6, "imp", 15, with_options(), {"around_armour": True}, armour=PARTIAL),
        ["vitals", "torso"],
    ),
    "shield and duck": (
        request(6, "cr", 12, with_options("duck"), shield="right", defense=8),
        ["arm", "hand", "skull", "jaw", "leg"],
    ),
    "earlier wounds": (
        request(
            "1d2x2",
            "imp",
            18,
            with_options("accumulated-wounds", "last-wounds", books=["martial-arts"]),
            current_hp=2,
            wounds={"arm:left": 4},
            crippled=["eye:left"],
            lost=["leg:right"],
        ),
        ["arm", "eye", "leg", "foot", "torso", "random"],
    ),
    "traits": (
        request("1d4x7", "pi+", traits=["unliving", {"id": "hard-to-kill", "level": 2}], ht=11),
        ["torso", "skull", "vitals"],
    ),
    "fatigue": (request("1d", "fat"), ["torso", "skull"]),
    "explosion": (request("2d", "cr", attack={"explosion": True, "distance": 1}), None),
    "grapple": (request(0, "cr", attack={"technique": "grapple"}, defense=10), None),
    "spider": (request("1d2x3", "cut", body="arachnoid"), None),
    "vehicle": (request("1d2x40", "pi", body="vehicle", hp=50, dr=5, sm=3), None),
    "3e bullet": (request("1d3x7", "bullet", rules={"edition": "3e"}, defense=7, dr=1), None),
    "3e crushing": (request("1d3x2", "cr", rules={"edition": "3e"}, dr=2, shield="left"), None),
}


@pytest.mark.parametrize("name", CASES)
def test_equal_to_enumeration_through_resolve(name):
    given, places = CASES[name]
    table = odds(given)
    for place in places or table:
        entry = table[place]
        for side, found in {None: entry, **entry.get("sides", {})}.items():
            one = aimed(given, place, side)
            expected = figures(one, grouped_results(one))
            assert {key: found[key] for key in expected} == expected, (place, side)


def drawn_request(dice):
    """A small fight under rules, traits, armour and earlier wounds chosen at random."""
    edition = dice.choice(["4e", "4e", "4e", "3e"])
    menu = MENUS[edition]

    def some(entries, chance):
        return [entry["id"] for entry in entries if dice.random() < chance]

    books = some(menu["books"], 0.6)
    allowed = [each for each in menu["options"] if each["book"] in (None, *books)]
    rules = {"edition": edition, "books": books, "options": some(allowed, 0.4)}
    target = {
        "hp": dice.randint(6, 24),
        "current_hp": dice.choice([None, None, 2, -4]),
        "body": dice.choice([menu["bodies"][0], dice.choice(menu["bodies"])])["id"],
        "traits": some(menu["traits"], 0.04),
        "shield": dice.choice([None, "left", "right"]),
        "defense": dice.choice([None, 8]),
        "dr": dice.choice([0, 2, "4/2*"]),
        "armour": dice.choice([None, [{"dr": 3, "coverage": 2, "side": "left"}]]),
    }
    attack = {"facing": dice.choice(["front", "back"]), "divisor": dice.choice([1, 1, 2, 0.5])}
    damage, kind = f"1d2x{dice.randint(2, 12)}", dice.choice(menu["types"])["id"]
    target = {key: value for key, value in target.items() if value is not None}
    return request(damage, kind, dice.randint(9, 22), rules, attack, **target)


@pytest.mark.parametrize("seed", range(30))
def test_a_drawn_fight_equals_enumeration_through_resolve(seed):
    dice = Random(seed)
    while True:
        given = drawn_request(dice)
        if "error" not in SERVICE.handle("resolve", given):
            break
    table = odds(given)
    place = dice.choice([each for each in table if each != "random"])
    expected = figures(given, grouped_results(aimed(given, place)))
    assert {key: table[place][key] for key in expected} == expected, (place, given)


def test_a_vehicle_is_stopped_by_a_crippled_track():
    advice = handle(standard_rulebook(), request(30, "cr", 18, body="vehicle", hp=50, ht=16))
    track = next(aim for aim in advice["aims"] if aim["aim"] == "track")
    assert track["p_knockdown"] == track["p_crippled"] == "53/54"
    assert "98% to stop it" in advice["advice"]["drop"]


def test_equal_to_enumeration_of_every_attack_and_defence_roll():
    given = aimed(request("1d", "imp", 13, defense=9, dr=1), "vitals")
    expected = figures(given, every_result(given))
    assert expected.items() <= odds(given)["vitals"].items()


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (3, 6), (20, 6), (50, 6), (4, 3), (3, 100)])
def test_dice_sums_equal_icepools(count, sides):
    assert ways(count, sides) == list((count @ icepool.d(sides)).items())


def test_mean_injury_of_many_dice_equals_icepools():
    given = request("20d+3", "cut", 16, dr=60)
    injury = (20 @ icepool.d6).map(
        lambda roll: resolve({**given, "rolls": {"attack": 10, "damage": roll}})["injury"]
    )
    assert Fraction(odds(given)["torso"]["mean_injury"]) == injury.mean() * Fraction(212, 216)


def test_figures_worked_from_the_rules():
    table = odds(request("1d", "cr", 12, defense=10))
    # 160 of 216 rolls hit at 12. Four are critical; half of the rest are defended.
    assert table["torso"]["p_hit"] == str(Fraction(4 + 156 // 2, 216))
    assert table["torso"]["mean_injury"] == str(Fraction(82, 216) * Fraction(7, 2))
    # Only a 6 is over HP/2, and then HT 10 fails half the time.
    assert table["torso"]["p_major_wound"] == str(Fraction(82, 216) / 6)
    assert table["torso"]["p_knockdown"] == str(Fraction(82, 216) / 12)
    # The skull is at 5, and a 6 hits the torso instead: 20 rolls land.
    assert table["skull"]["p_hit"] == str(Fraction(4 + 16 // 2, 216))
    # A hand is at 8, which 56 rolls make, and 4 to 6 points cripple it.
    assert table["hand"]["p_crippled"] == str(Fraction(4 + 52 // 2, 216) / 2)
    assert table["random"]["p_hit"] == table["torso"]["p_hit"]


def test_below_skill_3_there_is_no_attack():
    assert odds(request("1d", "cr", 9))["skull"]["p_hit"] == "0"


def test_only_the_weapon_arm_is_disarmed_by_crippling():
    arm = odds(request(6, "cr", 12))["arm"]["sides"]
    assert (arm["right"]["p_disarm"], arm["left"]["p_disarm"]) == ("1/2", "1/4")


def test_death_rolls_past_those_listed_still_count():
    # In 3e, HT 40 rolls at -40 and at each 5 more: 25 times by -160.
    given = request(200, "cr", 16, {"edition": "3e"}, ht=40)
    assert resolve({**given, "rolls": {"attack": 10}})["death_checks"] == 25
    lands = survives = Fraction(212, 216)
    assert Fraction(next(iter(odds(given).values()))["p_kill"]) == lands * (1 - survives**25)


def test_it_lists_just_the_aims_that_resolve_allows():
    assert "vitals" in odds(request("1d", "imp"))
    assert not {"vitals", "eye", "jaw"} & set(odds(request("1d", "cut")))
    assert "random" not in odds(request("1d", "imp", attack={"chink": True}))


def test_a_lost_leg_leaves_the_next_pair():
    given = request("1d", "cut", body="octopod", lost=["arm:left", "arm:right"])
    assert odds(given)["arm"]["name"] == "Arm 2"


@pytest.mark.parametrize("edition", MENUS)
def test_every_body_and_type_under_every_rule(edition):
    menu = MENUS[edition]
    rules = {"edition": edition, **{k: [e["id"] for e in menu[k]] for k in ("books", "options")}}
    bodies, types = menu["bodies"], menu["types"]
    for at in range(max(len(bodies), len(types))):
        body, kind = bodies[at % len(bodies)]["id"], types[at % len(types)]["id"]
        for aim in odds(request(7, kind, rules=rules, body=body, dr=1)).values():
            value = {name: Fraction(aim[name]) for name in aim if name.startswith("p_")}
            out = value["p_knockout"] + value["p_mortal_wound"] + value["p_kill"]
            assert 0 <= out <= value["p_knockdown"] <= value["p_hit"] < 1, (body, kind, aim)


@pytest.mark.parametrize(
    ("attack", "code", "field"),
    [
        ({"damage": "51d", "skill": 12}, "too-large", "attack.damage"),
        ({"damage": "4d100", "skill": 12}, "too-large", "attack.damage"),
        ({"damage": "2d"}, "missing", "attack.skill"),
    ],
)
def test_refusals_name_the_field(attack, code, field):
    with pytest.raises(HitlocError) as refusal:
        odds({"attack": {"type": "cr", **attack}})
    assert (refusal.value.code, refusal.value.field) == (code, field)


def test_advice_names_the_best_aim_and_the_usual_one():
    # 6 points cripple a leg, which fells him; on the torso HT 10 keeps him up half the time.
    advice = handle(standard_rulebook(), request(6, "cr", 16))["advice"]
    assert advice["drop"] == "Aim at the leg (−2): 91% to drop him, against 49% for the torso."
    assert advice["disarm"].startswith("Aim at the right arm (−2): 91% to disarm him")
    stopped = handle(standard_rulebook(), request(1, "imp", dr=9, male=False))["advice"]
    assert stopped["injury"] == "No aim can hurt her with one such attack."


def test_one_attack_roll_has_no_odds():
    attack = {"damage": "2d", "type": "imp", "skill": 14, "missed_by": 1}
    with pytest.raises(HitlocError, match=r"attack\.missed_by"):
        handle(standard_rulebook(), {"attack": attack})
