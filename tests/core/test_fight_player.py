"""What one who keeps his own character meets: treatment, worn armour, and crippled limbs."""

import pytest

from fight_table import Table
from hitloc_core import resolve
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
SWORD = {"name": "Sword", "damage": "2d", "type": "cut", "skill": 14, "parry": 0}
# Dodge 6 + 3 + 2, Parry 7 + 3 + 2, Block 6 + 3 + 2.
KNIGHT = {
    "name": "Aldric",
    "hp": 13,
    "ht": 12,
    "basic_speed": 6,
    "weapons": [SWORD],
    "armour": [{"name": "Mail", "dr": 4}],
    "db": 2,
    "shield_skill": 12,
}
BOOKS = {"books": ["martial-arts", "loadouts"]}


def bleeding():
    """He has lost 3 HP."""
    table = Table(options=["bleeding"]).add(KNIGHT)
    table.hit(6, "cut")
    return table


def scores(table):
    return {each["name"]: each["now"] for each in table.shown()["scores"]}


def effects(table):
    return {each["name"]: each["text"] for each in table.shown()["effects"]}


def to_roll(table, **attack):
    attack = {"weapon": "Sword", **attack}
    return SERVICE.handle("to-roll", {"attacker": table.shown()["character"], "attack": attack})


def rested(table):
    table.do("roll-all", skip=True)
    table.do("wait", seconds=60)
    return table


def test_a_bandage_that_fails_has_cost_a_minute_of_bleeding():
    table = bleeding()
    table.treat("stop-bleeding", 13, skill=12)
    assert table.due() == [("Bleeding", 12)]
    assert table.log[-1] == "Aldric: treated for 1 minute."
    table.roll(13)
    assert (table.shown()["hp"], table.due()) == (9, [])


@pytest.mark.parametrize("total", [12, None])
def test_a_bandage_that_works_or_is_never_tried_costs_no_blood(total):
    table = bleeding()
    table.treat("stop-bleeding", total, skill=12)
    assert table.due() == []


def test_he_bleeds_through_every_minute_of_a_failed_treatment_for_shock():
    table = bleeding()
    table.treat("treat-shock", 13, skill=12, tl=8)
    table.roll(*[8, 8, 14] * 3, 8)
    assert (table.shown()["hp"], table.due(), bool(table.shown()["bleeding"])) == (7, [], True)


def test_the_time_of_a_treatment_passes_once_and_for_the_patient_alone():
    table = Table().add({"current_hp": 5}).add({"current_hp": 5})
    for who in (1, 2):
        table.do("mark", [who], what="unconscious", on=True)
    table.treat("bandage")
    table.treat("treat-shock", 10, 3, skill=12, tl=8)
    assert effects(table)["Time"] == f"Comes round in {15 - 1 - 10} minutes."
    assert table.shown(2)["effects"][-1]["text"] == "Comes round in 15 minutes."


def test_an_hour_of_failed_surgery_is_two_rolls_to_cling_to_life():
    table = Table().add({"current_hp": -10})
    table.do("mark", what="mortal-wound", on=True)
    table.treat("stabilise", 15, 10, skill=14)
    assert table.due() == [("Mortal wound", 10)]
    table.roll(10)
    assert table.due() == []


def test_time_matters_only_to_one_whom_it_would_change():
    table = Table().add(KNIGHT)
    table.next()
    assert not table.shown()["time_matters"]
    table.hit(5)
    assert rested(table).shown()["time_matters"]
    third = Table(edition="3e").add({"ht": 12})
    third.hit(2)
    assert not rested(third).shown()["time_matters"]


@pytest.mark.parametrize(
    ("first", "then", "dr"),
    [
        ("torso", "vitals", 2),
        ("chest", "spine", 2 + 3),
        ("abdomen", "pelvis", 2),
        ("pelvis", "vitals", 2),
        ("face", "jaw", 2),
        ("nose", "face", 2),
        ("ear", "cheek", 2),
        ("neck", "neck-artery", 2),
        ("arm", "arm-artery", 2),
        ("face", "skull", 4 + 2),
        ("torso", "arm", 4),
    ],
)
def test_lost_dr_counts_for_all_that_lies_under_the_same_armour(first, then, dr):
    def hit(target, **attack):
        attack |= {"side": "left"} if attack["location"] in ("arm", "arm-artery", "ear") else {}
        request = {"rules": BOOKS, "target": {"dr": 4, **target}, "attack": attack}
        return resolve({**request, "rolls": {"sublocation": 4 if first == "abdomen" else 6}})

    lost = hit({}, location=first, type="cor", damage=10)["dr_lost"]
    facing = "back" if then == "spine" else "front"
    kind = "cut" if then == "face" else "imp"  # which the face's die cannot send to an eye
    assert hit({"dr_lost": lost}, location=then, type=kind, damage=5, facing=facing)["dr"] == dr


def test_wear_that_was_stored_under_an_inner_part_adds_to_the_outer():
    lost = [{"layer": 0, "part": part, "amount": 1} for part in ("vitals", "torso")]
    attack = {"damage": 5, "type": "cr"}
    assert resolve({"target": {"dr": 4, "dr_lost": lost}, "attack": attack})["dr"] == 2


def test_the_wounds_sheet_names_lost_dr_until_it_is_made_good():
    table = Table().add(KNIGHT)
    table.hit(10, "cor")
    assert effects(table)["Torso"] == "Mail has lost 2 DR."
    table.do("restore")
    assert effects(table) == {}


@pytest.mark.parametrize("location", ["leg", "foot"])
def test_one_who_cannot_stand_sits_up(location):
    table = Table().add(KNIGHT)
    table.hit(4 + 7, location=location, side="left")
    assert (scores(rested(table))["Parry"], to_roll(table)["skill"]) == (12 - 3, 14 - 4)
    assert "Sitting" not in table.tags()
    table.do("mark", what="prone", on=False)
    assert scores(table) == {"Dodge": 11 - 2, "Parry": 12 - 2, "Block": 11 - 2}
    assert [to_roll(table, **way)["skill"] for way in ({}, {"posture": "standing"})] == [12, 12]
    assert table.tags()[0] == "Sitting"


@pytest.mark.parametrize(("location", "sits"), [("torso", False), ("arm", False), ("leg", True)])
def test_rest_gets_him_up_as_far_as_he_can(location, sits):
    table = Table().add(KNIGHT)
    table.hit(4 + 7, location=location)
    table.roll(13)
    table.do("wait", seconds=600, resting=True)
    assert ("Prone" in table.tags(), "Sitting" in table.tags()) == (False, sits)


def test_a_new_name_on_his_sheet_reaches_him_and_his_copies_but_not_one_named_by_hand():
    table = Table().add({"name": "orc"}, count=3)
    table.do("edit", [3], changes={"name": "Chief"})
    table.do("reimport", [1, 2, 3], was={"name": "orc"}, target={"name": "Grukk"})
    assert table.names() == ["Grukk 1", "Grukk 2", "Chief"]


def test_several_rolls_of_one_combatant_end_with_his_hp():
    table = Table().add(KNIGHT | {"ht": 30, "current_hp": 12}).add(KNIGHT | {"current_hp": 3})
    table.do("wait", [1], seconds=2 * 86_400, resting=True)
    table.do("wait", [2], seconds=2 * 86_400, resting=True)
    told = table.do("roll-all", [2], later=True)["lines"][0]
    assert told == f"2 rolls made. HP {table.shown(2)['hp']} of 13."
    table.do("wait", [2], seconds=86_400, resting=True)
    assert table.do("roll-all", [1, 2], later=True)["lines"][0].endswith("rolls made.")


def test_his_manoeuvre_is_named_while_it_bars_a_defence():
    table = Table().add(KNIGHT)
    table.do("declare", turn={"maneuver": "all-out-strong"})
    assert (
        effects(table)["All-Out Attack (Strong)"]
        == "No Dodge, Parry or Block until their next turn."
    )


def wound_texts(table):
    return [wound["text"] for wound in table.shown()["wounds"] if wound["text"]]


def test_a_lasting_injury_heals_when_its_months_have_passed():
    table = Table().add(KNIGHT)
    table.hit(4 + 7, location="arm", side="right")
    table.roll(3)
    table.treat("judge", 14, 2)
    table.do("adjust", hp=7)
    assert (wound_texts(table), table.shown()["time_matters"]) == (["Crippled for 2 months"], True)
    table.do("wait", seconds=30 * 86_400)
    table.do("wait", seconds=28 * 86_400)
    assert wound_texts(table) == ["Crippled for another 2 days"]
    table.do("wait", seconds=2 * 86_400)
    assert (wound_texts(table), "Arm useless" in table.tags()) == ([], False)


def test_switching_off_what_follows_from_a_crippled_part_mends_it():
    table = Table().add(KNIGHT)
    table.hit(4 + 7, location="arm", side="left")
    table.roll(3)
    (useless,) = (each["id"] for each in table.shown()["toggles"] if each["name"] == "Arm useless")
    table.do("mark", what=useless, on=False)
    assert (wound_texts(table), table.shown()["hp"]) == ([], 13 - 7)
    assert scores(table)["Block"] == 11


def test_a_parry_is_that_of_the_weapon_which_has_it_and_a_bare_hand_is_named():
    fist = {"name": "Fist", "type": "cr", "skill": 12, "parry": 0, "weapon_kind": "unarmed"}
    table = Table().add({"weapons": [fist, SWORD], "defenses": {"parry": 7 + 3}})

    def parry():
        asked = {"target": table.shown()["character"], "attack": {"type": "cut", "skill": 12}}
        offers = SERVICE.handle("to-roll", asked)["defenses"]
        return next(each["text"] for each in offers if each["id"] == "parry")

    assert parry() == "parries on 10"
    table.do("declare", weapon="Fist")
    assert parry() == f"parries on {6 + 3 - 3} (bare hand)"


def test_the_off_hand_is_named_with_what_is_assumed_of_the_shield():
    table = Table().add(KNIGHT)
    table.hit(4 + 7, location="arm", side="right")
    rested(table).do("mark", what="weapon-dropped", on=False)
    reply = to_roll(table)
    assert (reply["skill"], "off hand (−4)" in reply["warning"]) == (14 - 4, True)
    assert (scores(table)["Parry"], scores(table)["Block"]) == (None, 11)
    assert "Our reading: the shield stays strapped" in effects(table)["Off hand"]
    table.do("edit", unset=["db", "shield_skill"])
    assert scores(table) == {"Dodge": 9, "Parry": 10 - 2}
    assert "shield" not in effects(table)["Off hand"]


def test_shock_that_is_still_to_come_is_named_beside_this_turns():
    table = Table().add(KNIGHT)
    table.hit(4 + 1)
    table.next()
    table.hit(4 + 3)
    assert table.tags() == ["Shock −1, then −3"]


def hit_between_turns(table, damage):
    attack = {"damage": damage, "type": "cr", "location": "torso"}
    table.do("hits", hits=[{"id": 1, "attack": attack}], between_turns=True)


def test_a_hit_between_turns_ends_the_old_shock_and_counts_through_the_next_turn():
    table = Table().add(KNIGHT)
    table.hit(4 + 3)
    table.next()
    hit_between_turns(table, 4 + 1)
    assert (to_roll(table)["skill"], table.tags()) == (14 - 1, ["Shock −1"])
    hit_between_turns(table, 4 + 1)
    assert to_roll(table)["skill"] == 14 - 2
    table.next()
    assert (to_roll(table)["skill"], table.clock["turn"]) == (14 - 2, 2)
    table.next()
    assert to_roll(table)["skill"] == 14


def test_a_turn_that_a_hit_has_ended_does_not_end_again():
    table = Table().add(KNIGHT)
    table.next()
    state = table.combatants[1]["state"]
    state |= {"conditions": ["numb-limb"], "timers": {"numb": 2}}
    hit_between_turns(table, 1)
    hit_between_turns(table, 1)
    table.next()
    assert "numb-limb" in table.combatants[1]["state"]["conditions"]
    table.next()
    assert "numb-limb" not in table.combatants[1]["state"]["conditions"]


def test_each_arm_that_a_fall_cripples_has_its_own_duration_roll():
    table = Table(options=["crippling-duration"]).add({"hp": 13, "ht": 11})
    table.hit(11, location="random", fall={"yards": 5}, rolls={"location": 8, "limbs": 6})
    due = table.combatants[1]["state"]["due"]
    assert {each["part"] for each in due if "part" in each} == {"arm:left", "arm:right"}
    table.roll(*[8] * len(due))
    table.do("adjust", hp=11)
    assert not any(each["crippled"] for each in table.combatants[1]["state"]["wounds"].values())


def test_a_crippled_weapon_arm_cannot_parry_in_the_third_edition():
    table = Table(edition="3e").add({"ht": 12, "shield": None, "weapons": [SWORD]})
    table.hit(8, location="weapon-arm")
    assert {each["name"]: each["now"] for each in table.shown()["scores"]}["Parry"] is None
