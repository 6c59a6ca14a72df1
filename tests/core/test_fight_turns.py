"""Whose turn it is, and what falls on a fighter's own turn."""

import json
from pathlib import Path

import pytest

from fight_table import Table
from hitloc_core import HitlocError

EXPORTED = Path(__file__).parent.parent / "fixtures" / "release-1" / "fight.json"
SWORD = {"name": "Sword", "damage": "sw+1", "type": "cut", "skill": 14, "parry": 0}


def three(**rules):
    """Ana (1), Bo (2) and Cy (3), who act in that order."""
    table = Table(**rules)
    for name, speed in (("Ana", 7), ("Bo", 6), ("Cy", 5)):
        table.add({"name": name, "basic_speed": speed, "st": 20, "weapons": [SWORD]})
    return table


def scores(table, who):
    return {each["name"]: each["now"] for each in table.shown(who)["scores"]}


def test_the_order_is_by_basic_speed_then_dx_then_joining():
    table = Table()
    table.add({"name": "Slow", "basic_speed": 5.25, "dx": 18})
    table.add({"name": "Clumsy", "basic_speed": 5.5, "dx": 9})
    table.add({"name": "Deft", "basic_speed": 5.5, "dx": 12}, count=2)
    table.add({"name": "Derived", "dx": 12, "ht": 12})
    assert table.order() == ["Derived", "Deft 1", "Deft 2", "Clumsy", "Slow"]
    assert [table.next() for _ in range(6)] == [*table.order(), "Derived"]
    assert (table.clock["turn"], table.clock["seconds"]) == (2, 1)


def test_the_third_edition_s_order_is_by_move_then_basic_speed():
    table = Table(edition="3e").add({"name": "Laden", "basic_speed": 7, "move": 4})
    table.add({"name": "Plain", "basic_speed": 5}).add({"name": "Brisk", "basic_speed": 5.75})
    assert table.order() == ["Brisk", "Plain", "Laden"]


def test_the_order_can_be_changed_and_a_newcomer_still_finds_his_place():
    table = three()
    table.do("edit", [3], changes={"basic_speed": 8})
    assert table.order() == ["Cy", "Ana", "Bo"]
    table.do("reorder", order=[2, 1, 3])
    table.add({"name": "Flash", "basic_speed": 9}).add({"name": "Slug", "basic_speed": 1})
    table.do("edit", [3], changes={"ht": 11})
    assert [table.next() for _ in range(5)] == ["Flash", "Bo", "Ana", "Cy", "Slug"]
    table.do("reorder")
    assert table.order() == ["Flash", "Cy", "Ana", "Bo", "Slug"]


def test_a_release_1_fight_keeps_its_saved_order():
    table = Table()
    saved = json.loads(EXPORTED.read_text(encoding="utf-8"))["combatants"]
    table.combatants = {each["id"]: each for each in saved}
    table.do("edit", [saved[-1]["id"]], changes={"basic_speed": 20})
    table.do("show")
    able = [each["name"] for each in table.combatants.values() if each["shown"]["can_act"]]
    assert table.order() == [each["name"] for each in saved]
    assert len(able) > 1 and [table.next() for _ in able] == able


def test_the_order_goes_on_from_one_who_has_left():
    table = three()
    table.next()
    assert table.next() == "Bo"
    del table.combatants[2]
    assert (table.next(), table.clock["turn"]) == ("Cy", 1)


def test_next_needs_only_those_that_it_passes():
    table = three()
    table.next()
    table.do("next", [1, 2])
    table.do("next", [2, 3])
    table.do("next", [3, 1])
    assert (table.clock["up"], table.clock["turn"]) == (1, 2)


def test_consciousness_is_rolled_once_on_his_own_turn_however_often_he_is_hit():
    table = three()
    table.next()
    table.do("adjust", [3], hp=-9)
    for _ in range(2):
        table.hit(2, who=3)
    assert (table.next(), table.due(3)) == ("Bo", [])
    assert (table.next(), table.due(3)) == ("Cy", [("Consciousness", 10)])
    table.roll(10, who=3)
    table.hit(1, who=3)
    table.do("up", id=1)
    table.do("up", id=3)
    assert table.due(3) == []


def test_by_an_option_it_is_also_rolled_on_reaching_zero():
    table = three(options=["roll-at-zero"])
    table.do("adjust", [1], hp=-9)
    table.hit(1)
    table.hit(1)
    assert table.due() == [("Consciousness", 10)]
    table.next()
    assert table.due() == [("Consciousness", 10)] * 2


def test_shock_lasts_to_the_end_of_his_own_next_turn():
    table = three()
    table.next()
    table.next()
    table.hit(3, who=1)
    table.hit(2, who=3)
    table.hit(1, who=2)

    def shocks():
        return [table.shown(who)["character"].get("shock", 0) for who in (1, 2, 3)]

    # Bo was hit on his own turn, so his shock waits for the next.
    assert shocks() == [-3, 0, -2]
    seen = [(table.next(), shocks()) for _ in range(4)]
    assert seen == [("Cy", [-3, -1, -2]), ("Ana", [-3, -1, 0]), ("Bo", [0, -1, 0]), ("Cy", [0] * 3)]


def test_a_stunned_fighter_is_passed_over_and_defends_badly_until_he_acts_again():
    table = three()
    table.next()
    table.do("mark", [2], what="stunned", on=True)
    assert table.due(2) == []
    assert (table.next(), table.due(2)) == ("Cy", [("Stun", 10)])
    table.roll(10, who=2)
    table.next()
    assert (table.tags(2), scores(table, 2)["Dodge"]) == (["Recovering"], 9 - 4)
    assert (table.next(), table.tags(2), scores(table, 2)["Dodge"]) == ("Bo", [], 9)


def test_a_knockdown_that_is_rolled_late_does_not_cost_the_turn_s_roll_to_recover():
    table = Table().add({"hp": 20})
    table.hit(11)
    table.next()
    table.roll(12)
    assert table.due() == [("Stun", 10)]


def test_one_who_is_stunned_in_his_own_turn_rolls_to_recover_on_his_next():
    table = Table().add({"hp": 20})
    table.next()
    table.hit(11)
    table.roll(12)
    assert ("Stunned" in table.tags(), table.due()) == (True, [])


def test_in_the_third_edition_a_stunned_fighter_rolls_first_and_may_act():
    table = three(edition="3e")
    table.do("mark", [1], what="stunned", on=True)
    assert (table.next(), table.due()) == ("Ana", [("Stun", 10)])
    table.roll(10)
    assert table.tags() == []


def test_those_who_are_out_are_passed_over_and_still_bleed():
    table = three(options=["bleeding"])
    table.hit(2, "cut", who=2)
    table.do("mark", [2], what="unconscious", on=True)
    table.do("mark", [3], what="down", on=True)
    assert {table.next() for _ in range(60)} == {"Ana"}
    assert table.due(2) == []
    table.next()
    assert table.due(2) == [("Bleeding", 10)]


def test_with_nobody_able_to_act_a_round_still_passes():
    table = Table().add()
    table.do("mark", what="unconscious", on=True)
    table.do("next")
    assert table.clock == {"turn": 2, "seconds": 1}


def test_a_whole_round_gives_everybody_one_turn():
    table = three()
    table.next()
    table.next()
    for who in (1, 2, 3):
        table.do("adjust", [who], hp=-9)
        table.hit(1, who=who)
    table.do("turn")
    assert (table.clock["up"], table.clock["turn"]) == (2, 2)
    assert [table.due(who) for who in (1, 2, 3)] == [[("Consciousness", 10)]] * 3
    assert ["Shock −1" in table.tags(who) for who in (1, 2, 3)] == [False, True, False]


def test_taking_up_the_order_after_a_whole_round_asks_for_no_second_roll():
    table = three()
    table.do("adjust", [1], hp=-10)
    table.do("turn")
    table.roll(10)
    assert (table.next(), table.due()) == ("Ana", [])


def test_a_lone_player_s_turns_serve_without_a_fight():
    table = Table().add({"hp": 14, "st": 30}, party=True)
    table.hit(9)
    table.hit(9)
    table.roll(10, 10)
    assert table.shown()["hp"] == -4
    table.next()
    assert (table.due(), table.shown()["character"]["shock"]) == ([("Consciousness", 10)], -4)
    table.roll(10)
    table.next()
    assert (table.due(), table.tags()) == ([("Consciousness", 10)], ["Reeling"])


def attack(table, by, who, **more):
    blow = {"id": who, "by": by, "attack": {"type": "cut"}, **more}
    return table.do("hits", hits=[blow])["lines"]


def test_the_log_names_the_attacker_of_a_hit_a_miss_and_a_parry():
    table = three()
    wild = {"damage": 2, "type": "cut", "maneuver": "move-and-attack", "hits": 1}
    assert attack(table, 1, 2, weapon="Sword", attack=wild) == [
        "Ana attacks Bo (Sword, Move and Attack): 2 cut, torso: 2 × 1.5 = 3. HP 7 of 10."
    ]
    assert attack(table, 2, 1, outcome="miss") == ["Bo attacks Ana: miss."]
    assert attack(table, 3, 2, outcome="defended", defense="parry") == ["Cy attacks Bo: parried."]
    assert [table.shown(who)["hp"] for who in (1, 2)] == [10, 7]


def test_a_turn_s_fields_last_until_his_next_turn_and_his_weapon_beyond():
    table = three()
    table.next()
    all_out = {"type": "cut", "maneuver": "all-out-determined"}
    attack(table, 1, 3, weapon="Sword", attack=all_out, outcome="defended", defense="parry")
    attack(table, 1, 3, outcome="defended", attack=all_out, defense="parry", retreat=True)

    def turn(who):
        keys = ("maneuver", "parries", "retreat", "retreated")
        return {k: v for k, v in table.shown(who)["character"].items() if k in keys}

    assert turn(3) == {"parries": 2, "retreat": True}
    table.next()
    assert turn(1) == {"maneuver": "all-out-determined"}
    assert turn(3) == {"parries": 2, "retreated": True}
    table.next()
    assert turn(3) == {}
    table.next()
    assert (turn(1), table.shown()["weapon"]) == ({}, "Sword")


def aiming(seconds):
    table = three()
    table.next()
    for _ in range(seconds):
        table.do("declare", [1], turn={"maneuver": "aim"})
        table.do("turn")
    return table


@pytest.mark.parametrize(("seconds", "counted"), [(1, 1), (2, 2), (4, 3)])
def test_aim_builds_up_and_is_spent_by_the_shot(seconds, counted):
    table = aiming(seconds)
    assert table.shown()["prepared"] == {"aim_seconds": counted}
    attack(table, 1, 2, outcome="miss")
    assert table.shown()["prepared"] == {}


def test_aim_is_lost_by_defending_or_doing_something_else():
    table = aiming(2)
    assert attack(table, 2, 1, outcome="defended", defense="dodge")[1] == "Ana: loses the aim."
    assert table.shown()["prepared"] == {}
    table = aiming(2)
    table.do("turn")
    assert table.shown()["prepared"] == {}


def test_dodging_and_dropping_leaves_him_prone():
    table = three()
    shot = {"type": "pi", "range": 10}
    attack(table, 1, 2, attack=shot, outcome="defended", defense="dodge", defender={"drop": True})
    assert table.tags(2) == ["Prone"]


@pytest.mark.parametrize(
    ("said", "dived"),
    [({"outcome": "defended", "defense": "dodge", "defender": {"drop": True}}, False), ({}, True)],
)
def test_one_who_dives_from_a_blast_takes_it_a_yard_further_off(said, dived):
    table = three()
    blast = {"damage": 18, "type": "cr", "explosion": True, "distance": 2, "dived": dived}
    table.do("hits", hits=[{"id": 2, "attack": blast, **said}])
    assert table.shown(2)["full_hp"] - table.shown(2)["hp"] == 18 // (3 * 3)
    assert "Prone" in table.tags(2)


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"name": "up", "id": 9}, "action.id"),
        ({"name": "reorder", "order": [1, 1]}, "action.ids"),
        ({"name": "declare", "turn": {"hp": 3}}, "action.turn"),
        ({"name": "declare", "turn": {"maneuver": "dance"}}, "target.maneuver"),
        ({"name": "declare", "prepared": {"aim_seconds": -1}}, "attack.aim_seconds"),
        ({"name": "hits", "hits": [{"id": 1, "by": 2, "outcome": "miss"}]}, "action.hits.0.by"),
    ],
)
def test_a_bad_action_names_its_field(action, field):
    with pytest.raises(HitlocError) as raised:
        Table().add().do(**action)
    assert raised.value.field == field


def test_a_new_fight_keeps_wounds_and_clears_the_last_turn():
    table = three()
    table.next()
    table.do("declare", [1], turn={"maneuver": "aim"})
    table.hit(6)
    table.roll(11)
    table.hit(6)
    table.do("turn")
    attack(table, 2, 1, outcome="defended", defense="dodge")
    assert {"Stunned", "Prone", "Shock −4"} < {*table.tags()} and len(table.due()) > 2
    table.do("new-fight")
    assert (table.shown()["hp"], table.tags(), table.due()) == (-2, ["Reeling"], [])
    assert (table.clock, table.shown()["prepared"]) == ({"turn": 1, "seconds": 0}, {})
    assert (table.next(), table.due()) == ("Ana", [("Consciousness", 10)])


@pytest.mark.parametrize(
    ("edition", "lost", "threshold"),
    [
        ("4e", 0, "reeling at 3 HP"),
        ("4e", 9, "may pass out at 0 HP"),
        ("4e", 12, "death roll at −12 HP"),
        ("4e", 24, "death roll at −24 HP"),
        ("4e", 60, "dead at −60 HP"),
        ("4e", 72, None),
        ("3e", 24, "death roll at −17 HP"),
    ],
)
def test_the_next_threshold(edition, lost, threshold):
    table = Table(edition=edition).add({"hp": 12, "ht": 12})
    table.do("adjust", hp=-lost)
    assert table.shown()["threshold"] == threshold


@pytest.mark.parametrize(
    ("target", "brief"),
    [
        ({}, "DR 0"),
        ({"dr": {"default": 3, "torso": 5}}, "DR 5"),
        ({"armour": [{"dr": "4/2*"}, {"dr": 1}, {"dr": 9, "covers": ["skull"]}]}, "DR 5/3"),
    ],
)
def test_dr_in_brief_is_the_torso_s(target, brief):
    assert Table().add(target).shown()["dr"] == brief
