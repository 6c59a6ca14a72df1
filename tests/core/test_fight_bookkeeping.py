"""What a fight starts with, carries over and reports. Model-labelled, from the manual."""

import pytest

from fight_table import Table
from hitloc_core.fight import handle, repair
from hitloc_core.rulebook import standard_rulebook

MINUTE, DAY = 60, 86400


def marked(condition, **target):
    table = Table().add(target)
    table.do("mark", what=condition, on=True)
    return table


def texts(table):
    return {each["name"]: each["text"] for each in table.shown()["effects"]}


def test_a_fight_with_no_clock_is_at_its_start():
    reply = handle(standard_rulebook(), {"action": {"do": "show"}})
    assert reply["clock"] == {"turn": 1, "seconds": 0}


def test_one_who_joins_on_fire_does_not_burn_before_time_passes():
    assert Table().add({"conditions": ["on-fire"]}).due() == []


def test_the_unhurt_do_not_reel_however_few_their_hit_points():
    assert Table(edition="3e").add({"ht": 3}).tags() == []


def test_rest_before_a_wound_does_not_help_to_heal_it():
    table = Table().add()
    table.do("wait", seconds=MINUTE, resting=True)
    table.do("adjust", hp=-1)
    table.do("wait", seconds=DAY - 1, resting=True)
    assert table.due() == []


@pytest.mark.parametrize(
    ("traits", "regained"),
    [([], 2), (["fit"], 4), (["very-fit"], 4), (["unfit"], 2), (["very-unfit"], 1)],
)
def test_fitness_sets_how_much_twenty_minutes_of_rest_bring_back(traits, regained):
    table = Table().add({"traits": traits})
    table.do("adjust", fp=-6)
    table.do("wait", seconds=20 * MINUTE - 1, resting=True)
    assert table.shown()["fp"] == 4 + regained - 1
    table.do("wait", seconds=1, resting=True)
    assert table.shown()["fp"] == 4 + regained


def test_nobody_owes_more_than_100_rolls():
    table = Table().add({"current_hp": 9})
    for _ in range(4):
        table.do("wait", seconds=30 * DAY, resting=True)
    assert len(table.due()) == 100


def test_the_end_of_a_rage_does_not_double_the_turn_s_roll_to_stay_conscious():
    table = marked("berserk", current_hp=0)
    table.do("turn")
    table.do("mark", what="berserk", on=False)
    assert table.due() == [("Consciousness", 10)]


def test_a_roll_with_no_place_in_the_order_queues_with_knockdown():
    table = Table().add({"st": 99})
    table.do("declare", turn={"maneuver": "aim"})
    table.hit(1)
    table.hit(6)
    assert [name for name, _ in table.due()[:2]] == ["Aim", "Knockdown"]


def test_regenerating_to_1_hp_starts_the_quarter_hour_to_waking():
    table = marked("unconscious", hp=19, current_hp=0, traits=[{"id": "regeneration", "level": 3}])
    *_, healing, waking = table.do("wait", seconds=(1 + 15) * MINUTE)["lines"]
    assert (table.shown()["out"], "16" in healing, "16" in waking) == (False, True, False)


def test_a_second_mortal_wound_is_no_harder_to_stabilise():
    table = marked("mortal-wound", current_hp=-10)
    table.treat("stabilise", 10, skill=14)
    table.do("mark", what="mortal-wound", on=True)
    table.treat("stabilise", skill=14)
    assert table.due()[0] == ("Surgery", 14)


def test_an_edit_can_take_a_wound_away():
    table = Table().add()
    table.hit(2, location="arm")
    table.do("edit", changes={"wounds": {}})
    assert table.shown()["wounds"] == []


def test_a_restored_fighter_is_still_in_his_turn():
    """Shock taken in his own turn does not count until his next."""
    table = Table().add().add()
    table.next()
    table.do("restore")
    for who in (1, 2):
        table.hit(3, who=who)
    assert [table.shown(who)["character"]["shock"] for who in (1, 2)] == [0, -3]


def test_one_who_is_out_has_only_death_ahead():
    assert marked("unconscious").shown()["threshold"] == "death roll at −10 HP"


def test_supernatural_durability_below_0_hp_halves_move_alone():
    table = marked("prone", current_hp=-1, traits=["supernatural-durability"])
    assert texts(table)["Reeling"] == "Half Move."
    assert texts(table)["Prone"] == texts(marked("prone"))["Prone"]


@pytest.mark.parametrize(("hp", "dice"), [(1, "1d"), (10, "6d")])
def test_an_exploding_creature_does_6d_for_10_hp_and_at_least_a_die(hp, dice):
    assert any(f"{dice} cr" in each for each in texts(marked("exploded", hp=hp)).values())


@pytest.mark.parametrize(("condition", "shock"), [("prone", True), ("unconscious", False)])
def test_a_burst_s_summary_gives_shock_only_for_one_who_is_awake(condition, shock):
    burst = {"id": 1, "attack": {"damage": 1, "type": "pi", "shots": 2, "hits": 2}}
    assert ("shock" in marked(condition).do("hits", hits=[burst])["summary"]) == shock


@pytest.mark.parametrize(
    ("edition", "target", "hurts"),
    [("4e", {"body": "vehicle"}, False), ("3e", {"fp": 2}, False), ("4e", {"fp": 2}, True)],
)
def test_lost_fp_are_logged_with_hp_only_when_they_cost_some(edition, target, hurts):
    [line] = Table(edition=edition).add(target).do("adjust", fp=-3)["lines"]
    assert ("HP" in line) == hurts


@pytest.mark.parametrize(
    ("names", "name"),
    [
        ([f"Orc {n}" for n in range(1, 500)], "Orc 500"),
        (["Orc 123456789"], "Orc 123456790"),
        (["Orc 1234567890"], "Orc"),
    ],
    ids=["the last place in a fight", "nine digits", "ten digits are not counted"],
)
def test_a_newcomer_is_numbered_after_his_namesakes(names, name):
    table = Table()
    table.do("add", target={"name": "Orc"}, next_id=500, names=names)
    assert table.names() == [name]


@pytest.mark.parametrize(("most", "hp", "named"), [(3, 12, 2), (2, 10, 1)])
def test_a_repair_that_meets_its_limit_starts_afresh(monkeypatch, most, hp, named):
    monkeypatch.setattr(repair, "MOST_FAULTS", most)
    table = Table().add({"hp": 12})
    table.combatants[1]["target"]["traits"] = ["hexed-once", "hexed-twice"]
    [line] = table.do("repair")["lines"]
    assert (table.shown()["hp"], line.count("hexed")) == (hp, named)
