"""Rolls that fall due, time, and care."""

import pytest

from fight_table import Table

HOUR = 3600


def hurt(injury, target=None, **rules):
    table = Table(**rules).add(target)
    table.do("adjust", hp=-injury)
    return table


def cut(damage=4, location="torso", **rules):
    table = Table(options=["bleeding"], **rules).add()
    table.hit(damage, "cut", location, rolls={"sublocation": 4})
    table.do("roll-all", skip=True)
    return table


@pytest.mark.parametrize(
    ("total", "tags"),
    [
        (10, []),
        (11, ["Stunned", "Prone"]),
        (14, ["Stunned", "Prone"]),
        (15, ["Unconscious", "Prone"]),
    ],
)
def test_knockdown(total, tags):
    table = Table().add({"st": 20})
    table.hit(6)
    table.roll(total)
    assert [tag for tag in table.tags() if tag != "Shock −4"] == tags


@pytest.mark.parametrize(
    ("total", "tag"),
    [(10, "Reeling"), (11, "Mortally wounded"), (12, "Mortally wounded"), (13, "Dead")],
)
def test_death(total, tag):
    table = hurt(20)
    table.roll(total)
    assert table.tags() == [tag]


def test_each_turn_brings_consciousness_and_stun_once():
    table = hurt(10)
    table.do("mark", what="stunned", on=True)

    def turn_with_a_dodge():
        table.do("turn")
        table.do("hits", hits=[{"id": 1, "outcome": "defended", "defense": "dodge"}])

    turn_with_a_dodge()
    turn_with_a_dodge()
    assert table.due() == [("Consciousness", 10), ("Stun", 10)]
    table.roll(10, 11)
    turn_with_a_dodge()
    table.roll(11)
    assert (table.tags(), table.due()) == (["Unconscious"], [])


def test_nobody_rolls_for_one_who_is_down():
    table = cut()
    table.hit(9)
    due = table.due()
    table.do("mark", what="down", on=True)
    table.do("turn")
    assert table.due() == []
    assert table.do("roll-all")["lines"] == []
    table.do("mark", what="down", on=False)
    assert table.due() == due != []


def test_bleeding_runs_a_minute_at_a_time_and_worsens():
    table = cut()
    assert table.shown()["bleeding"] == "Roll 9 or less (HT−1) every minute. First Aid stops it."
    table.do("wait", seconds=59)
    assert table.due() == []
    table.do("wait", seconds=121)
    table.roll(10)
    assert (table.shown()["hp"], table.due()) == (3, [("Bleeding", 9)])
    table.roll(18)
    assert (table.shown()["hp"], table.due()) == (0, [("Bleeding", 8)])
    table.roll(8)
    assert table.due() == []


@pytest.mark.parametrize(
    ("totals", "stops"), [([4], True), ([9, 9, 9], True), ([9, 9], False), ([9, 9, 10, 9], False)]
)
def test_bleeding_stops_by_itself(totals, stops):
    table = cut()
    table.do("wait", seconds=600)
    table.roll(*totals)
    assert (table.shown()["bleeding"] is None) == stops


def test_bleeding_past_minus_hp_calls_for_a_death_roll_first():
    table = cut()
    table.do("adjust", hp=-13)
    table.do("wait", seconds=120)
    table.roll(10)
    assert table.due() == [("Death", 10)]
    table.roll(10)
    assert table.due() == [("Bleeding", 6)]


def test_first_aid_stops_bleeding_and_counts_the_bandage_once():
    table = cut()
    table.treat("stop-bleeding", 13, skill=12)
    assert table.shown()["bleeding"]
    table.treat("stop-bleeding", 12, skill=12)
    assert (table.shown()["bleeding"], table.shown()["hp"]) == (None, 5)
    table.treat("treat-shock", 12, 4, skill=12, tl=7)
    assert (table.shown()["hp"], table.shown()["treatments"]) == (7, [])


@pytest.mark.parametrize(
    ("hp", "tl", "totals", "gain"),
    [
        (10, 0, [10, 1], 1),
        (10, 3, [10, 6], 3),
        (10, 8, [4], 6),
        (10, 9, [10, 2], 3),
        (10, 8, [13], 0),
        (10, 8, [18], -2),
        (19, 8, [10, 3], 3),
        (20, 8, [10, 3], 6),
    ],
)
def test_treating_shock(hp, tl, totals, gain):
    table = hurt(8, {"hp": hp})
    table.treat("treat-shock", *totals, skill=12, tl=tl)
    assert table.shown()["hp"] == hp - 8 + gain


def test_severe_bleeding_takes_the_worst_wound_and_needs_surgery():
    table = cut(2, books=["martial-arts"])
    table.hit(1, "imp", "vitals")
    assert table.shown()["bleeding"] == "Roll 5 or less (HT−5) every 30 seconds. Needs Surgery."
    table.treat("stop-bleeding", 10, skill=12)
    assert "Needs Surgery" in table.shown()["bleeding"]
    table.treat("operate", 10, skill=12)
    assert table.shown()["bleeding"] is None


def mortally_wounded(injury=20):
    table = hurt(injury)
    table.roll(*[10] * (len(table.due()) - 1), 11)
    return table


@pytest.mark.parametrize(
    ("total", "tag"), [(4, "Unconscious"), (10, "Mortally wounded"), (11, "Dead")]
)
def test_a_mortal_wound_is_rolled_for_each_half_hour(total, tag):
    table = mortally_wounded()
    table.do("wait", seconds=HOUR // 2)
    table.roll(total)
    assert (table.tags(), table.due()) == ([tag], [])


@pytest.mark.parametrize(("injury", "target"), [(39, 14), (40, 12), (50, 10)])
def test_stabilising_is_harder_with_depth_and_each_failure(injury, target):
    table = mortally_wounded(injury)
    table.treat("stabilise", skill=14)
    assert table.due() == [("Surgery", target)]
    table.roll(15, 10, 10)  # He clings to life twice in the hour that it took.
    table.treat("stabilise", skill=14)
    assert table.due() == [("Surgery", target - 2)]
    table.roll(8)
    assert table.tags() == ["Unconscious"]


def knocked_out(injury):
    table = hurt(injury)
    table.do("roll-all", skip=True)
    table.do("mark", what="unconscious", on=True)
    return table


def test_with_hp_left_waking_takes_a_quarter_of_an_hour():
    table = knocked_out(1)
    table.do("wait", seconds=HOUR // 4 - 1)
    assert table.shown()["out"]
    table.do("turn")
    assert table.tags() == ["Prone"]


def test_at_zero_hp_waking_is_rolled_hourly_and_ends_the_rolls_each_turn():
    table = knocked_out(10)
    table.do("wait", seconds=2 * HOUR)
    table.roll(11, 10)
    table.do("turn")
    assert (table.shown()["out"], table.due()) == (False, [])
    table.hit(1)
    table.do("turn")
    assert table.due() == [("Consciousness", 10)]


def test_at_minus_hp_there_is_one_roll_to_wake():
    table = knocked_out(20)
    table.do("wait", seconds=24 * HOUR)
    table.roll(11)
    assert table.due() == [("Untreated", 10)]
    table.roll(11)
    assert table.tags() == ["Dead"]


def test_each_day_of_rest_is_a_roll_to_heal():
    table = hurt(9, {"hp": 30})
    table.do("wait", seconds=48 * HOUR)
    assert table.due() == []
    table.do("wait", seconds=48 * HOUR, resting=True)
    table.roll(10, 11)
    assert (table.shown()["hp"], table.due()) == (24, [])


@pytest.mark.parametrize(
    ("totals", "healed"),
    [([10], []), ([11, 4], ["Crippled for 4 months"]), ([18], ["Crippled for good"])],
)
@pytest.mark.parametrize("options", [["crippling-duration"], []])
def test_crippling_duration_decides_what_healing_mends(options, totals, healed):
    table = Table(options=options).add({"st": 20})
    table.hit(6, "cr", "arm")
    table.do("roll-all", skip=True)
    if not options:
        table.treat("judge")
    table.roll(*totals)
    table.do("adjust", hp=99)
    assert table.shown()["hp"] == 10
    assert [wound["text"] for wound in table.shown()["wounds"]] == healed
    assert ("Arm useless" in table.tags()) == bool(healed)


@pytest.mark.parametrize("what", ["mortal-wound", "down", "collapsed"])
def test_stun_wears_off_even_for_one_who_is_out(what):
    table = Table().add()
    table.do("mark", what="stunned", on=True)
    table.do("mark", what=what, on=True)
    table.do("wait", seconds=31 * 60)
    assert "stunned" not in table.combatants[1]["state"]["conditions"]


@pytest.mark.parametrize(
    ("tl", "totals", "gain"), [(1, [10, 6], 2), (7, [10, 1], 1), (9, [4], 6), (8, [18], -2)]
)
def test_first_aid_in_the_third_edition(tl, totals, gain):
    table = hurt(7, {"ht": 12}, edition="3e")
    assert table.shown()["treatments"][0]["note"] == "Restores 1 HP. Takes 30 minutes."
    table.treat("treat-shock", *totals, skill=12, tl=tl)
    assert table.shown()["hp"] == 5 + gain


@pytest.mark.parametrize(
    ("rules", "traits", "location", "order"),
    [
        ({}, [], "torso", ["death", "knockdown", "knockback"]),
        ({}, ["berserk"], "torso", ["berserk", "death", "knockdown", "knockback"]),
        ({}, ["fragile-flammable"], "torso", ["death", "knockdown", "ignite", "knockback"]),
        ({"edition": "3e"}, [], "vitals", ["death", "knockout", "knockdown"]),
    ],
)
def test_the_answer_and_the_rolls_due_have_one_order(rules, traits, location, order):
    table = Table(**rules).add({"traits": traits})
    todo = table.hit(21, "cr", location)["todo"]
    assert [each["id"] for each in todo if each["when"] == "now"] == order
    assert [each["id"] for each in table.combatants[1]["state"]["due"]] == order


@pytest.mark.parametrize(
    ("total", "end"), [(10, "success."), (11, "success: saved only by Hard to Kill; unconscious.")]
)
def test_the_log_says_when_hard_to_kill_was_needed(total, end):
    table = Table().add({"traits": ["hard-to-kill"]})
    table.hit(20)
    table.roll(total)
    assert table.log[-1] == f"Foe: Death, {total} against 11, {end}"
