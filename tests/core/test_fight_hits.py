"""Combatants, and the hits that they remember."""

import pytest

from fight_table import ORC, Table
from hitloc_core import HitlocError


def test_four_more_are_numbered_and_unhurt():
    table = Table().add(ORC)
    table.hit(9, "cut")
    table.do("copy", [1], count=4, **table.joining())
    assert table.names() == [f"Orc {n}" for n in range(1, 6)]
    assert [table.shown(n)["hp"] for n in range(1, 6)] == [11, 18, 18, 18, 18]
    table.do("copy", [2], count=1, **table.joining())
    assert table.add(ORC).names()[-2:] == ["Orc 6", "Orc 7"]


def test_names_are_never_repeated():
    assert Table().add().add().add(count=2).names() == ["Foe", "Foe 2", "Foe 3", "Foe 4"]


def test_an_orc_in_mail_is_worn_down():
    table = Table().add(ORC)
    table.hit(9, "cut")
    assert (table.shown()["hp"], table.tags(), table.due()) == (11, [], [])
    assert table.log[-1] == "Orc: 9 cut, torso: (9 − 4) × 1.5 = 7. HP 11 of 18."
    table.hit(10, "cr")
    assert (table.shown()["hp"], table.tags()) == (3, ["Reeling"])
    table.hit(12, "cut", "arm", side="right")
    assert table.shown()["hp"] == -7
    assert table.due() == [("Knockdown", 15)]
    assert [(w["name"], w["injury"], w["harm"]) for w in table.shown()["wounds"]] == [
        ("Torso", 15, "wound"),
        ("Right arm", 10, "crippled"),
    ]
    table.roll(15)
    table.hit(5, "imp", "face")
    assert (table.shown()["hp"], table.due()) == (-17, [("Knockdown", 10)])
    table.do("turn")
    assert table.due() == [("Knockdown", 10), ("Consciousness", 12)]
    table.hit(3, "cr")
    assert table.due() == [("Death", 12), ("Knockdown", 10), ("Consciousness", 11)]


def test_a_burst_has_one_summary_and_judges_major_wounds_hit_by_hit():
    vest = [{"dr": "12/5* ballistic", "covers": ["torso", "groin"]}]
    table = Table(books=["martial-arts"]).add({"hp": 11, "armour": vest})
    shots = [(11, "torso", 4), (9, "leg", 4), (14, "torso", 1)]
    hits = [
        {
            "id": 1,
            "attack": {"damage": n, "type": "pi", "location": at},
            "rolls": {"sublocation": d},
        }
        for n, at, d in shots
    ]
    answer = table.do("hits", hits=hits)
    assert [row["injury"] for row in answer["rows"]] == ["1", "6", "6"]
    assert answer["summary"] == "3 hits, 13 injury, shock −4. HP −2 of 11."
    assert table.due() == [("Knockdown", 10), ("Knockdown", 5)]


def test_an_area_attack_meets_each_target_s_own_armour():
    table = Table().add({"dr": {"default": 6, "face": 0}}).add({"dr": 4}).add()
    attack = {"damage": 9, "type": "burn", "area": True}
    table.do("hits", hits=[{"id": who, "attack": attack} for who in (1, 2, 3)])
    assert [table.shown(who)["hp"] for who in (1, 2, 3)] == [4, 5, 1]


def test_shock_adds_up_within_a_turn_only():
    table = Table().add({"hp": 20})
    table.hit(3)
    table.hit(3)
    assert table.tags() == ["Shock −3"]
    table.do("turn")
    assert table.tags() == ["Shock −3 last turn"]
    table.hit(2)
    assert table.tags() == ["Shock −1"]
    table.do("turn")
    table.do("turn")
    assert (table.tags(), table.shown()["timed"]) == ([], False)


def test_small_wounds_cripple_a_limb_only_where_they_accumulate():
    for options, harm, hp in ((["accumulated-wounds"], "crippled", 4), ([], "wound", 2)):
        table = Table(options=options).add()
        table.hit(4, "cr", "arm", side="left")
        table.hit(4, "cr", "arm", side="left")
        assert (table.shown()["wounds"][0]["harm"], table.shown()["hp"]) == (harm, hp)


def test_a_lost_arm_and_its_hand_cannot_be_hit_again():
    table = Table().add()
    table.hit(8, "cut", "arm", side="left")
    for location in ("arm", "hand"):
        with pytest.raises(HitlocError, match="already gone"):
            table.hit(1, "cut", location, side="left")


def test_worn_armour_stays_worn():
    table = Table().add({"armour": [{"dr": 6, "ablative": "ablative"}]})
    assert [table.hit(4)["injury"] for _ in range(3)] == ["0", "2", "4"]


def test_reeling_and_stun_lower_move_and_defences():
    table = Table().add({"move": 5, "defenses": {"dodge": 9, "parry": 11}})
    table.hit(7)
    table.roll(11)
    scores = {each["name"]: each["now"] for each in table.shown()["scores"]}
    # Stunned is −4, and lying down is −3. The fall cost him his weapon.
    assert scores == {"Move": 3, "Dodge": 5 - 7, "Parry": None}
    table.do("mark", what="weapon-dropped", on=False)
    assert table.shown()["scores"][-1]["now"] == 11 - 7


def test_fatigue_past_zero_is_injury_too():
    table = Table().add()
    table.hit(7, "fat")
    assert (table.shown()["fp"], table.tags()) == (3, ["Very tired"])
    table.hit(5, "fat")
    assert (table.shown()["fp"], table.shown()["hp"]) == (-2, 8)
    table.do("adjust", fp=-9)
    assert (table.shown()["fp"], table.shown()["hp"], table.tags()) == (-10, -1, ["Collapsed"])
    table.do("wait", seconds=110 * 60, resting=True)
    assert (table.shown()["fp"], table.shown()["out"]) == (1, False)


def test_editing_and_importing_again_keep_the_wounds():
    table = Table().add(ORC, sheet="abc")
    table.hit(12, "cut", "arm", side="left")
    table.do("edit", changes={"hp": 20, "ht": 13, "name": "Chief"})
    assert (table.shown()["hp"], table.due()) == (10, [("Knockdown", 16)])
    table.do("reimport", target=ORC | {"hp": 22, "current_hp": 22})
    assert (table.names(), table.shown()["hp"], table.tags()) == (["Chief"], 12, ["Arm useless"])
    assert table.do("reimport", target=ORC | {"hp": 22})["combatants"] == []
    table.do("edit", changes={"current_hp": 20}, unset=["crippled"])
    assert (table.shown()["hp"], table.tags()) == (20, [])


def test_one_eye_healing_ends_blindness():
    table = Table().add({"hp": 30})
    for side in ("left", "right"):
        table.hit(1, "imp", "eye", side=side)
    assert "Blind" in table.tags()
    table.do("edit", changes={"crippled": ["eye:right"]})
    assert "One Eye" in table.tags()


def test_third_edition_stuns_at_once_and_has_no_limit_on_shock():
    table = Table(edition="3e").add({"ht": 12})
    table.hit(7)
    assert (table.tags(), table.due()) == (["Stunned", "Shock −7"], [("Knockdown", 12)])
    assert table.log[-1].lower().count("stunned") == 1
    table.roll(12)
    table.do("turn")
    table.roll(12)
    table.hit(22)
    assert table.due() == [*[("Death", 12)] * 2, ("Knockdown", 12)]
    table.roll(13)
    assert (table.tags(), table.due(), table.shown()["treatments"]) == (["Dead"], [], [])


def test_a_combatant_keeps_its_edition_when_the_rules_change():
    table = Table(edition="3e").add({"ht": 12})
    table.rules = {"edition": "4e", "books": ["low-tech"]}
    table.hit(7)
    assert "Shock −7" in table.tags()


@pytest.mark.parametrize(("traits", "target"), [([], 10), (["rapid-healing"], 15)])
def test_rapid_healing_on_a_day_of_rest_is_marked_as_our_reading(traits, target):
    table = Table().add({"traits": traits})
    table.hit(2)
    table.do("wait", seconds=86_400, resting=True)
    (roll,) = table.shown()["due"]
    assert (roll["target"], "Our reading" in roll["detail"]) == (target, bool(traits))


def test_the_log_gives_the_damage_done_to_a_weapon():
    table = Table().add()
    table.hit(8, "cut", "weapon")
    assert table.log[-1] == "Foe: 8 cut, weapon: weapon struck."


@pytest.mark.parametrize(
    ("damage", "location"), [(6, "torso"), (6, "arm"), (25, "torso"), (70, "torso")]
)
def test_the_log_names_every_major_wound(damage, location):
    table = Table().add()
    table.hit(damage, "cr", location)
    assert table.log[-1].count("Major wound") == 1
