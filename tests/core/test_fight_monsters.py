"""Fire, and those who break, rage, heal and die by their own rules."""

import pytest

from fight_table import Table

HOUR = 3600


def monster(*traits, **target):
    return Table().add({"traits": list(traits), "st": 200, **target})


def test_fire_burns_on_each_of_his_own_turns_until_it_is_put_out():
    table = Table().add({"name": "Ana", "basic_speed": 7}).add({"hp": 20, "dx": 12})
    table.next()
    table.hit(3, "burn", who=2)
    assert ("On fire" in table.tags(2), table.due(2)) == (True, [])
    for die, hp in ((6, 15), (5, 14)):
        assert (table.next(), table.due(2)) == ("Foe", [("Fire", None)])
        table.roll(die, who=2)
        assert (table.shown(2)["hp"], table.next(), table.due(2)) == (hp, "Ana", [])
    table.do("treat", [2], treatment="put-out")
    assert table.due(2) == [("Putting it out", 12 - 2)]
    table.roll(10, who=2)
    table.next()
    assert ("On fire" in table.tags(2), table.due(2)) == (False, [])


def test_a_blaze_burns_worse_meets_armour_and_goes_on_while_he_is_unconscious():
    table = Table().add({"hp": 30, "dr": 2})
    table.hit(3, "burn")
    table.hit(10, "burn")
    table.do("mark", what="unconscious", on=True)
    table.do("wait", seconds=2)
    table.roll(6, 4)
    assert table.shown()["hp"] == 30 - 1 - 8 - (5 - 2) - (3 - 2)
    assert (table.tags(), table.due()) == (["Unconscious", "Ablaze"], [])


def test_left_to_burn_he_dies_and_the_rolls_end():
    table = Table().add()
    table.do("mark", what="ablaze", on=True)
    table.do("wait", seconds=HOUR)
    table.do("roll-all")
    assert (table.shown()["dead"], table.due()) == (True, [])


def test_a_combustible_body_burns_inside_its_armour():
    table = monster("fragile-combustible", hp=30, dr=20)
    table.hit(30, "cr", explosion=True)
    assert "Body alight" in table.tags()
    table.do("turn")
    table.roll(4)
    assert table.shown()["hp"] == 30 - 10 - 3


def test_a_flammable_one_may_ignite_and_then_explode():
    table = monster("fragile-flammable")
    table.hit(20)
    due = {each["name"]: each["key"] for each in table.shown()["due"]}
    table.do("roll", key=due["Catching fire"], total=11)
    table.do("roll", key=due["Death"], total=18)
    assert (table.shown()["hp"], table.tags()) == (-100, ["Exploded"])


@pytest.mark.parametrize(
    ("damage", "totals", "exploded"),
    [(11, [18], True), (11, [16], False), (40, [13], True), (40, [12], False)],
)
def test_an_explosive_one_explodes_by_its_hp(damage, totals, exploded):
    table = monster("fragile-explosive", hp=20)
    table.hit(damage)
    table.roll(*totals)
    assert ("12d cr ex" in table.log[-1], table.shown()["hp"] == -200) == (exploded, exploded)


def test_its_blast_is_6d_for_each_10_hp():
    table = monster("fragile-explosive", hp=50)
    table.hit(26)
    table.roll(18)
    assert "for 30d cr ex" in table.log[-1]


def test_a_brittle_one_is_destroyed_by_a_death_roll_failed_by_1():
    table = monster("fragile-brittle")
    table.hit(20)
    table.roll(11)
    assert (table.shown()["hp"], table.tags()) == (-100, ["Body destroyed"])


def test_an_unnatural_one_dies_with_no_roll_whatever_took_its_hp():
    table = monster("fragile-unnatural")
    table.do("adjust", hp=-19)
    assert table.shown()["threshold"] == "dead at −10 HP"
    table.do("adjust", hp=-1)
    assert (table.tags(), table.due()) == (["Dead"], [])
    assert table.log[-1].endswith("dead.")


def test_an_unkillable_one_makes_no_roll_to_live():
    table = monster("unkillable")
    table.hit(75)
    assert [name for name, _ in table.due()] == ["Knockdown"]
    table.roll(18)
    table.do("wait", seconds=24 * HOUR)
    table.roll(17)
    assert table.due() == [("Waking", 10)]
    table.hit(35)
    assert table.shown()["dead"]


@pytest.mark.parametrize(("level", "tag", "seconds"), [(2, "Dormant", 101), (3, "Re-forming", 110)])
def test_a_higher_unkillable_comes_back(level, tag, seconds):
    table = monster({"id": "unkillable", "level": level}, {"id": "regeneration", "level": 4})
    table.do("mark", what="unconscious", on=True)
    table.hit(110, "burn")
    table.do("wait", seconds=seconds - 1)
    assert table.tags() == [tag]
    table.do("wait", seconds=1)
    assert (table.shown()["out"], table.shown()["hp"]) == (False, seconds - 100)


def test_supernatural_durability_owes_no_roll_but_to_its_bane():
    table = monster({"id": "supernatural-durability", "to": "silver"}, move=6)
    table.hit(9)
    assert (table.tags(), table.shown()["scores"][0]["now"]) == ([], 6)
    table.hit(15)
    table.do("turn")
    assert (table.due(), table.shown()["scores"][0]["now"]) == ([], 3)
    table.hit(6, sources=["silver"])
    assert table.due() == [("Death", 10)]


def test_berserk_starts_with_a_failed_roll_and_its_end_brings_the_rolls_again():
    table = monster("berserk", move=6)
    table.hit(20)
    assert table.due() == [("Self-control", 12), ("Death", 10), ("Knockdown", 10)]
    table.roll(13)
    assert (table.tags(), table.due()) == (["Berserk", "Reeling"], [("Death", 14)])
    assert table.shown()["scores"][0]["now"] == 6
    table.roll(14)
    table.hit(6)
    table.do("turn")
    assert (table.tags(), table.due()) == (["Berserk", "Reeling"], [("Consciousness", 13)])
    table.roll(13)
    table.do("mark", what="berserk", on=False)
    assert table.due() == [("Death", 10), ("Consciousness", 9)]


def test_only_one_with_the_trait_is_offered_berserk():
    tables = monster("berserk"), monster()
    offered = ["berserk" in [each["id"] for each in t.shown()["toggles"]] for t in tables]
    assert offered == [True, False]


@pytest.mark.parametrize(
    ("level", "hp", "seconds", "gain"),
    [
        (1, 19, 24 * HOUR - 1, 1),
        (2, 19, 2 * HOUR, 2),
        (3, 19, 150, 2),
        (4, 19, 5, 5),
        (4, 20, 5, 10),
        (5, 19, 1, 10),
        (4, 19, 30 * 24 * HOUR, 18),
    ],
)
def test_regeneration_is_one_line_however_long_the_wait(level, hp, seconds, gain):
    table = monster({"id": "regeneration", "level": level}, hp=hp)
    table.do("adjust", hp=-18)
    [_, line] = table.do("wait", seconds=seconds)["lines"]
    assert line == f"Foe: regains {gain} HP, HP {hp - 18 + gain} of {hp}."


def test_regeneration_counts_turns_and_odd_seconds():
    table = monster({"id": "regeneration", "level": 3})
    table.hit(2)
    table.do("wait", seconds=58)
    table.next()
    assert table.shown()["hp"] == 8
    table.next()
    assert table.shown()["hp"] == 9


def test_one_who_regenerates_above_zero_wakes_as_one_with_hp_left():
    table = monster({"id": "regeneration", "level": 4})
    table.do("adjust", hp=-15)
    table.do("mark", what="unconscious", on=True)
    table.do("wait", seconds=HOUR // 4 + 6)
    assert (table.tags(), table.due()) == (["Prone"], [])
