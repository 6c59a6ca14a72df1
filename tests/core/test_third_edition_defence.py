"""The third edition's order of turns, and its defence with the PD of the place that is struck."""

import pytest

from attacks import SERVICE, THIRD, defenses, result, to_roll
from brute_odds import aimed, every_result, figures
from fight_table import Table
from hitloc_core import resolve

ARMOUR = [{"dr": 6, "pd": 4, "covers": ["torso"]}, {"dr": 4, "pd": 3, "covers": ["head"]}]
KNIGHT = {"name": "Aldric", "defenses": {"dodge": 4}, "shield_pd": 3, "armour": ARMOUR}
SHOT = {"rules": THIRD, "type": "bullet", "location": "random"}


@pytest.mark.parametrize(
    ("edition", "knight", "first"),
    [
        ("3e", {}, "Knight"),
        ("3e", {"encumbrance": 1}, "Knight"),  # Move 5 each, so Basic Speed decides.
        ("3e", {"encumbrance": 2}, "Kid"),
        ("3e", {"encumbrance": 2, "move": 6}, "Knight"),
        ("4e", {"encumbrance": 2}, "Knight"),
    ],
)
def test_encumbrance_slows_a_turn_only_where_move_orders_them(edition, knight, first):
    table = Table(edition=edition).add({"name": "Knight", "basic_speed": 6, **knight})
    assert table.add({"name": "Kid", "basic_speed": 5.5}).order()[0] == first


def test_taking_on_a_load_moves_him_down_the_order():
    table = Table(edition="3e").add({"name": "Knight", "basic_speed": 6})
    table.add({"name": "Kid", "basic_speed": 5.5}).do("edit", [1], changes={"encumbrance": 2})
    assert table.order() == ["Kid", "Knight"]


def test_the_menu_names_what_orders_turns():
    menus = SERVICE.handle("menus", {})["editions"]
    assert (menus["3e"]["turn_order"], menus["4e"]["turn_order"]) == ("Move", "Basic Speed")


@pytest.mark.parametrize(("roll", "armour"), [(5, 3), (10, 4), (8, 0)])
def test_a_random_hit_meets_the_pd_of_the_place_rolled(roll, armour):
    assert defenses(KNIGHT, rolls={"location": roll}, **SHOT) == {"dodge": 4 + 3 + armour}


@pytest.mark.parametrize(("roll", "outcome"), [(5, "hit"), (10, "defended")])
def test_the_place_rolled_decides_whether_the_defence_works(roll, outcome):
    given = {"target": KNIGHT, "skill": 14, "rolls": {"attack": 9, "defense": 11, "location": roll}}
    assert result(**given, **SHOT)["outcome"] == outcome
    assert to_roll(**given, **SHOT)["thrown"]["outcome"] == outcome


def test_a_seed_gives_the_defence_and_the_wound_one_place_and_replays():
    places = set()
    for seed in range(40):
        attack = {"damage": 3, "type": "bullet", "location": "random", "skill": 14}
        request = {"rules": THIRD, "target": KNIGHT, "attack": attack, "seed": seed}
        place = resolve(request | {"attack": attack | {"hits": 1}})["location"]
        offer = SERVICE.handle("to-roll", request)["defenses"][0]["target"]
        places.add(place)
        assert offer == defenses(KNIGHT, **SHOT | {"location": place})["dodge"]
        first = resolve(request)
        again = resolve(request | {"seed": 99, "rolls": first["rolls"]})
        assert (again["outcome"], again["effective_defense"]) == (first["outcome"], offer)
    assert {"torso", "head", "near-leg"} <= places


def test_the_odds_of_a_random_hit_count_each_place_s_pd():
    attack = {"damage": 5, "type": "bullet", "skill": 7}
    given = {"rules": THIRD, "target": KNIGHT, "attack": attack}
    found = next(aim for aim in SERVICE.handle("odds", given)["aims"] if aim["aim"] == "random")
    one = aimed(given, "random", None)
    expected = figures(one, every_result(one))
    assert {key: found[key] for key in expected} == expected


def test_the_fourth_edition_defends_before_the_location_is_rolled():
    duck = {"target": {"defenses": {"dodge": 8}}, "rules": {"options": ["duck"]}}
    assert defenses(location="face", **duck) == {"dodge": 9}
    assert defenses(location="random", rolls={"location": 5}, **duck) == {"dodge": 8}


def test_a_defence_that_stun_leaves_below_pd_is_explained():
    dazed = KNIGHT | {"defenses": {"dodge": 3, "parry": 7}, "conditions": ["stunned"]}
    reply = to_roll(target=dazed, rules=THIRD)
    said = "Aldric parries on 10, has PD alone, which works on 7 (stunned: no dodge)"
    assert reply["defense_text"] == said
    assert "No dodge: PD alone is better." in [step["text"] for step in reply["steps"]]


@pytest.mark.parametrize("who", ["target", "attacker"])
def test_lying_down_is_said_to_be_left_to_the_game_master(who):
    fallen = {who: {"name": "Cal", "conditions": ["prone"]}}
    warning = to_roll(rules=THIRD, **fallen)["warning"]
    assert warning == "Cal is prone: any modifier is up to you."
    assert to_roll(**fallen)["warning"] == ""
