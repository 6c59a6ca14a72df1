"""What a melee leaves a fighter able to defend with, and how that is told."""

import pytest

from attacks import THIRD, ask, defenses, to_roll
from fight_table import Table

SWORD = {"name": "Sword", "damage": "2d", "type": "cut", "skill": 14, "parry": 0}
FIST = {"name": "Fist", "damage": "1d", "type": "cr", "skill": 12, "weapon_kind": "unarmed"}
SCORES = {"dodge": 9, "parry": 13, "block": 11}
KNIGHT = {"hp": 20, "weapons": [SWORD, FIST], "defenses": SCORES}
CUT = {"damage": 1, "type": "cut"}


def scores(table):
    return {each["name"]: each["now"] for each in table.shown()["scores"]}


@pytest.mark.parametrize(("kind", "left"), [("parry", {"Parry": 9}), ("block", {"Block": None})])
def test_a_defence_that_failed_is_used(kind, left):
    table = Table().add(KNIGHT)
    table.do("hits", hits=[{"id": 1, "attack": CUT, "defense": kind}])
    assert scores(table) == {"Dodge": 9, "Parry": 13, "Block": 11} | left


def test_both_defences_of_an_all_out_defence_are_used():
    table = Table().add(KNIGHT)
    table.do("declare", turn={"maneuver": "all-out-defense-double"})
    blow = {"id": 1, "attack": CUT | {"skill": 12}, "defense": "parry"}
    table.do("hits", hits=[blow | {"rolls": {"attack": 10, "defense": [15, 15]}}])
    assert scores(table) == {"Dodge": 9, "Parry": 9, "Block": None}


def test_a_weapon_dropped_in_a_fall_cannot_parry_until_it_is_picked_up():
    table = Table().add(KNIGHT).add()
    table.hit(11)
    table.roll(12)
    table.do("hits", hits=[{"id": 2, "by": 1, "weapon": "Fist", "outcome": "miss"}])
    assert scores(table)["Parry"] is None
    table.do("mark", [1], what="weapon-dropped", on=False)
    assert scores(table)["Parry"] == 13 - 4 - 3  # Stunned, and lying down


def test_he_is_offered_his_feet_and_his_weapon_once_he_is_not_stunned():
    def offered():
        return [t["readied"] for t in table.shown()["toggles"] if t["on"] and "readied" in t]

    table = Table().add(KNIGHT)
    table.hit(11)
    table.roll(12)
    assert offered() == []
    table.do("mark", what="stunned", on=False)
    assert offered() == ["Get up (2 turns)", "Pick it up"]


@pytest.mark.parametrize(("outcome", "moved"), [("miss", False), ("defended", True)])
def test_nobody_drops_or_retreats_from_an_attack_that_misses(outcome, moved):
    table = Table().add(KNIGHT).add(KNIGHT)
    blow = {"outcome": outcome} | ({"defense": "dodge"} if moved else {})
    shot = blow | {"id": 1, "attack": {"type": "pi"}, "defender": {"drop": True}}
    table.do("hits", hits=[shot, blow | {"id": 2, "attack": CUT, "defender": {"retreat": True}}])
    assert ("Prone" in table.tags(1), "retreated" in table.shown(2)["earlier"]) == (moved, moved)


BRAWLER = {"hp": 20, "weapons": [SWORD, FIST | {"parry": 0}], "defenses": {"parry": 7 + 3}}


def test_a_punch_leaves_the_sword_in_his_hand_until_he_puts_it_away():
    table = Table().add(BRAWLER).add()
    for weapon in ("Sword", "Fist"):
        table.do("hits", hits=[{"id": 2, "by": 1, "weapon": weapon, "outcome": "miss"}])
    assert scores(table)["Parry"] == 7 + 3
    table.do("declare", [1], weapon="Fist", stows=True)
    assert scores(table)["Parry"] == 6 + 3


def test_one_who_drops_his_sword_parries_with_a_listed_hand():
    table = Table().add(BRAWLER)
    table.do("declare", weapon="Sword")
    table.do("mark", what="weapon-dropped", on=True)
    assert scores(table)["Parry"] == 6 + 3


def test_the_off_hand_costs_a_weapon_s_parry_and_not_a_bare_hand_s():
    table = Table().add(BRAWLER | {"crippled": ["arm:right"]})
    assert scores(table)["Parry"] == 7 + 3 - 2
    table.do("declare", weapon="Fist", stows=True)
    assert scores(table)["Parry"] == 6 + 3


def test_a_third_edition_eye_that_is_blinded_stuns_however_light_the_wound():
    table = Table(**THIRD).add({"ht": 12})
    table.hit(1, "imp", "eye")
    assert {"Stunned", "One Eye"} <= set(table.tags())


def test_a_third_edition_fighter_who_is_down_owes_no_roll_to_stay_up():
    table = Table(**THIRD).add({"ht": 12, "conditions": ["prone"]})
    table.hit(7)
    assert table.due() == []


def test_bare_hands_drop_nothing():
    table = Table().add({"hp": 20, "weapons": [FIST | {"parry": 0}]})
    table.hit(11)
    table.roll(12)
    assert scores(table) == {"Dodge": 8 - 4 - 3, "Parry": 9 - 4 - 3}
    assert "Weapon dropped" not in table.tags()


@pytest.mark.parametrize(("side", "parry"), [("right", None), ("left", 13)])
def test_a_crippled_arm_drops_the_weapon_that_it_held(side, parry):
    table = Table().add(KNIGHT)
    table.hit(11, location="arm", side=side)
    assert ("Weapon dropped" in table.tags(), scores(table)["Parry"]) == (parry is None, parry)


def test_a_critical_hit_disarms_and_is_logged():
    table = Table().add(KNIGHT)
    table.hit(1, critical=True, critical_table=True, rolls={"critical": 12})
    assert scores(table)["Parry"] is None
    table.hit(2, "cut", critical=True, critical_table=True, rolls={"critical": 3})
    assert "critical hit (triple damage), 6 cut, torso: 6 × 1.5 = 9" in table.log[-1]


def test_dx_and_ht_give_a_combatant_a_dodge_but_not_a_plain_request():
    typed = {"dx": 12, "ht": 13}
    table = Table().add(typed)
    assert scores(table) == defenses_shown(table) == {"Dodge": 6 + 3}
    assert (defenses(typed), scores(Table().add())) == ({}, {"Dodge": 5 + 3})
    assert scores(Table().add({"body": "vehicle"})) == {}
    table.do("edit", changes={"dx": 15})
    assert scores(table) == {"Dodge": 7 + 3}


def defenses_shown(table):
    return {kind.title(): n for kind, n in defenses(table.shown()["character"]).items()}


def test_from_the_side_each_defence_names_the_side_that_it_is_for():
    reply = to_roll(target={"defenses": SCORES, "db": 2}, skill=12, facing="side")
    assert reply["defense_text"] == (
        "The target parries on 9 (weapon side), blocks on 9 (shield side), "
        "dodges on 7 (shield side)"
    )


def test_a_reading_is_only_on_the_step_that_it_bears_on():
    def read(**given):
        return [each["text"] for each in to_roll(skill=20, **given)["steps"] if each["reading"]]

    tricks = {"deceptive": 1, "feint": 1, "rapid_strike": True, "darkness": 1, "facing": "side"}
    assert read(target={"defenses": SCORES, "parries": 1, "blocks": 1}, **tricks) == []
    assert len(read(target={"defense": 9})) == 1
    [step] = read(attacker={"crippled": ["arm:right"]}, deceptive=1)
    assert "crippled" in step.lower()


def test_one_who_is_marked_out_is_not_called_unconscious():
    table = Table().add(KNIGHT)
    table.do("mark", what="down", on=True)
    said = ask("to-roll", target=table.shown()["character"], skill=12)["defense_text"]
    assert said == "Foe has no defence: out of the fight"


def test_a_third_edition_roster_gives_the_pd_that_adds_to_its_defences():
    table = Table(**THIRD).add({"defenses": {"block": 7}, "pd": 2, "shield_pd": 3})
    assert scores(table) == {"Dodge": 5, "Block": 7, "Torso PD": 5}


@pytest.mark.parametrize(
    ("rules", "target", "rolls"),
    [
        (
            THIRD,
            {"defenses": {"block": 7}, "pd": 2, "shield_pd": 3},
            {"Dodge": "10 with PD", "Block": "12 with PD"},
        ),
        (THIRD, {"defense": 9, "pd": 2}, {"Dodge": 9}),
        (
            {},
            {"defenses": {"dodge": 2, "parry": 18}},
            {"Dodge": "only on 3–4", "Parry": "fails over 16"},
        ),
    ],
)
def test_a_roster_gives_the_roll_that_each_defence_needs(rules, target, rolls):
    shown = Table(**rules).add(target).shown()["scores"]
    needed = {each["name"]: each.get("note", each["now"]) for each in shown}
    assert {name: roll for name, roll in needed.items() if name != "Torso PD"} == rolls


@pytest.mark.parametrize(("kind", "skill"), [("melee", 14 - 4), ("shield", 14)])
def test_a_crippled_weapon_arm_costs_a_shield_bash_nothing(kind, skill):
    attacker = {"crippled": ["arm:right"], "shield": "left"}
    assert to_roll(attacker=attacker, skill=14, weapon_kind=kind)["skill"] == skill


def test_a_retreat_is_no_part_of_a_roster_s_pd():
    table = Table(**THIRD).add({"defenses": {"dodge": 4}, "pd": 2}).add()
    blow = {"id": 1, "by": 2, "attack": {"damage": 1, "type": "cr"}, "defender": {"retreat": True}}
    table.do("hits", hits=[blow])
    assert table.shown()["scores"][0]["note"] == "6 with PD"


def test_the_turn_that_ends_a_stun_is_not_one_to_attack_in():
    warning = to_roll(attacker={"name": "Bo", "conditions": ["recovering"]}, skill=12)["warning"]
    assert warning == "Bo is shaking off the stun, and acts next turn."


def test_a_third_edition_roster_never_asks_for_less_than_pd_alone():
    table = Table(**THIRD).add({"ht": 12, "defenses": {"dodge": 4}, "pd": 3, "shield_pd": 3})
    table.do("mark", what="stunned", on=True)
    table.hit(9, type="cr")  # Reeling: half of 4, and −4 for the stun.
    dodge = next(each for each in table.shown()["scores"] if each["name"] == "Dodge")
    assert (dodge["now"], dodge["note"]) == (2 - 4, f"{3 + 3} on PD alone")
    assert (
        "PD alone, which works on 6"
        in to_roll(target=table.shown()["character"], rules=THIRD)["defense_text"]
    )


@pytest.mark.parametrize(
    ("kind", "tag"), [("dodge", "Prone"), ("block", "Shield unready"), ("parry", "Weapon dropped")]
)
def test_a_critically_failed_defence_keeps_its_mishap_when_the_damage_follows(kind, tag):
    table, aimed = Table().add(KNIGHT), {"skill": 12}
    rolls = {"attack": 10, "defense": 18, "critical": 10}
    thrown = to_roll(target=KNIGHT | {"defense_type": kind}, rolls=rolls, **aimed)["thrown"]
    blow = {"id": 1, "attack": CUT | aimed | thrown["attack"], "rolls": {"critical": 10}}
    table.do("hits", hits=[blow])
    assert (tag in table.tags(), table.shown()["hp"]) == (True, 19)


def strike(table, **attack):
    """What the first fighter has left after a blow: a Rapid Strike's second, and any at all."""
    table.do("hits", hits=[{"id": 2, "by": 1, "outcome": "miss", "attack": attack}])
    return table.shown()["prepared"].get("rapid_strike", False), "One more blow" in table.tags()


def duel():
    table = Table().add(KNIGHT).add(KNIGHT)
    table.next()
    return table


def test_a_rapid_strike_ends_after_two_blows():
    table = duel()
    assert [strike(table, rapid_strike=True) for _ in range(2)] == [(True, True), (False, False)]


def test_a_rapid_strike_left_half_made_ends_with_the_turn():
    table = duel()
    strike(table, rapid_strike=True)
    table.next()
    assert "One more blow" not in table.tags()
    table.next()
    assert table.shown()["prepared"] == {}


def test_a_double_attack_is_two_blows_or_three_with_a_rapid_strike():
    double, table = {"maneuver": "all-out-double"}, duel()
    assert [strike(table, **double) for _ in range(2)] == [(False, True), (False, False)]
    table = duel()
    left = [strike(table, rapid_strike=rapid, **double) for rapid in (True, True, False)]
    assert left == [(True, True), (False, True), (False, False)]


def test_a_further_blow_does_not_bring_back_the_defences():
    table = duel()
    strike(table, maneuver="all-out-double")
    strike(table)
    assert scores(table) == {"Dodge": None, "Parry": None, "Block": None}


def test_picking_a_weapon_up_is_logged_as_that():
    table = Table().add(KNIGHT)
    table.hit(11, location="arm", side="right")
    table.do("mark", what="weapon-dropped", on=False)
    assert table.log[-1].endswith("picks up the weapon.")


@pytest.mark.parametrize(("side", "advised"), [("right", False), ("left", True)])
def test_only_the_shield_arm_brings_advice_on_a_shield(side, advised):
    table = Table().add(KNIGHT)
    said = table.hit(11, location="arm", side=side)["effects"]
    kept = [each["text"] for each in table.shown()["effects"] if each["name"] != "Off hand"]
    assert ["shield" in " ".join(each) for each in (said, kept)] == [advised, advised]


def test_a_declared_all_out_attack_costs_a_lone_fighter_his_defences():
    table = Table().add(KNIGHT, party=True)
    table.do("declare", turn={"maneuver": "all-out-determined"})
    assert scores(table) == {"Dodge": None, "Parry": None, "Block": None}
    table.do("turn")
    assert scores(table) == {"Dodge": 9, "Parry": 13, "Block": 11}


CRITICAL = {"critical": True, "critical_table": True}


@pytest.mark.parametrize(("roll", "skill"), [(6, 14 - 10 - 1), (7, 14 - 2 - 1)])  # with shock
def test_a_third_edition_head_blow_that_blinds_lowers_his_skill(roll, skill):
    table = Table(**THIRD).add({"ht": 20})
    table.hit(1, location="head", rolls={"critical": roll}, **CRITICAL)
    assert to_roll(rules=THIRD, attacker=table.shown()["character"], skill=14)["skill"] == skill


@pytest.mark.parametrize(("rules", "arm"), [({}, "arm"), (THIRD, "weapon-arm")])
def test_a_numb_weapon_arm_neither_parries_nor_attacks_until_it_recovers(rules, arm):
    table = Table(**rules).add(KNIGHT)
    table.hit(1, location=arm, side="right", rolls={"critical": 8}, **CRITICAL)
    said = to_roll(rules=rules, attacker=table.shown()["character"], skill=14)["warning"]
    assert (scores(table)["Parry"], said) == (None, "Foe cannot use the weapon arm.")
    table.do("wait", seconds=60)
    assert scores(table)["Parry"] == 13


def test_pd_alone_stands_in_for_a_worse_defence():
    target = {"defenses": {"dodge": 3}, "pd": 7, "conditions": ["stunned"]}
    assert ask("resolve", rules=THIRD, target=target, skill=12)["effective_defense"] == 7


def test_shock_taken_on_his_own_turn_says_when_it_counts_and_bandaging_outlasts_it():
    table = duel()
    table.hit(3)
    assert table.tags() == ["Shock −1 next turn"]  # 3 injury, on 20 HP
    table.treat("bandage")
    assert table.tags() == []


def stunned_at_0_hp(**rules):
    table = Table(**rules).add()
    table.do("adjust", hp=-10)
    table.do("mark", what="stunned", on=True)
    table.do("turn")
    return table


def test_one_who_is_stunned_rolls_to_stay_conscious_only_on_defending_and_once_a_turn():
    table = stunned_at_0_hp()
    assert table.due() == [("Stun", 10)]
    assert "only if he defends" in table.shown()["effects"][-1]["text"]
    table.roll(11)
    table.do("hits", hits=[{"id": 1, "outcome": "miss"}])
    assert table.due() == []
    dodged = [{"id": 1, "outcome": "defended", "defense": "dodge"}]
    table.do("hits", hits=dodged)
    assert table.due() == [("Consciousness", 10)]
    table.roll(10)
    table.do("hits", hits=dodged)
    assert table.due() == []


def test_one_who_shakes_off_stun_rolls_to_stay_conscious_on_his_next_turn():
    table = stunned_at_0_hp()
    table.roll(10)
    assert table.due() == []
    table.do("turn")
    assert table.due() == [("Consciousness", 10)]


def test_the_third_edition_excuses_nobody_from_staying_conscious():
    assert stunned_at_0_hp(edition="3e").due() == [("Consciousness", 10), ("Stun", 10)]


def test_a_death_roll_outranks_a_crippled_limb_in_the_headline():
    said = ask("hit", target={"current_hp": -8}, damage=4, location="arm")["answer"]
    assert said["verdict"] == "May die"
