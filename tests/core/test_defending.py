"""Which defences work against an attack, and the number of each."""

from fractions import Fraction

import pytest

from attacks import MARTIAL, SERVICE, THIRD, defenses, refused, result, to_roll

SCORES = {"defenses": {"dodge": 9, "parry": 11, "block": 10}}


def armed(skill=16, **weapon):
    return {"weapons": [{"name": "Weapon", "skill": skill, "parry": 0, **weapon}]}


def three(target, **attack):
    offers = defenses(SCORES | target, **attack)
    return tuple(offers.get(kind) for kind in ("dodge", "parry", "block"))


def test_defences_are_worked_out_from_speed_and_skills():
    knight = {"basic_speed": 5.25, "shield_skill": 11, **armed(13)}
    assert defenses(knight) == {"dodge": 8, "parry": 9, "block": 8}
    assert defenses(knight | {"encumbrance": 2, "db": 1}) == {"dodge": 7, "parry": 10, "block": 9}


def test_a_sheets_scores_already_hold_its_shield_and_traits():
    assert three({"db": 2, "traits": ["combat-reflexes"], "basic_speed": 6}) == (9, 11, 10)


@pytest.mark.parametrize(
    ("target", "attack", "numbers"),
    [
        (armed(12), {"weapon_kind": "flail"}, {"parry": 5}),
        (
            armed() | {"traits": ["combat-reflexes"], "db": 2, "parries": 2, "retreat": True},
            {},
            {"parry": 7},
        ),
        ({"basic_speed": 6, "conditions": ["stunned"], "posture": "lying"}, {}, {"dodge": 2}),
        ({"basic_speed": 5, "db": 2, "drop": True}, {"type": "pi", "range": 2}, {"dodge": 11}),
        (armed(parry=-1), {}, {"parry": 10}),
        (
            armed(fencing=True) | {"parries": 1, "retreat": True, "encumbrance": 1},
            {},
            {"parry": 11},
        ),
        (armed(fencing=True) | {"parries": 2, "traits": ["weapon-master"]}, {}, {"parry": 9}),
        (armed(weapon_kind="unarmed"), {}, {"parry": 8}),
        (armed(weapon_kind="unarmed"), {"type": "imp"}, {"parry": 11}),
        (armed(weapon_kind="karate") | {"retreat": True}, {}, {"parry": 14}),
        (armed(unbalanced=True), {}, {"parry": 11}),
        (armed(unbalanced=True) | {"maneuver": "attack"}, {}, {}),
        (armed(unbalanced=True) | {"maneuver": "defensive"}, {}, {"parry": 11}),
        ({"weapons": [{"name": "Bite", "skill": 14}]}, {}, {}),
    ],
)
def test_his_weapon_and_state(target, attack, numbers):
    assert defenses(target, **attack) == numbers


@pytest.mark.parametrize(
    ("target", "attack", "numbers"),
    [
        ({}, {"weapon_kind": "flail"}, (9, 7, 8)),
        ({}, {"weapon_kind": "thrown"}, (9, 10, 10)),
        ({}, {"weapon_kind": "small-thrown"}, (9, 9, 10)),
        ({"db": 2}, {"type": "imp", "range": 2}, (9, None, 10)),
        ({"db": 2}, {"type": "pi", "range": 2}, (7, None, None)),
        ({}, {"explosion": True, "distance": 2}, (None, None, None)),
        ({"drop": True, "db": 1}, {"explosion": True, "distance": 2}, (11, None, None)),
        ({"retreat": True}, {}, (12, 12, 11)),
        ({"retreat": True}, {"type": "imp", "range": 2}, (9, None, 10)),
        ({"retreat": True, "retreated": True}, {}, (9, 11, 10)),
        ({"retreat": True, "conditions": ["stunned"]}, {}, (5, 7, 6)),
        ({"retreat": True, "posture": "kneeling"}, {}, (7, 9, 8)),
        ({"retreat": True, "posture": "lying"}, {}, (9, 9, 8)),
        ({"retreat": True, "current_hp": 2}, {}, (8, 12, 11)),
        ({"current_hp": -3, "traits": ["supernatural-durability"]}, {}, (9, 11, 10)),
        ({"drop": True}, {}, (9, 11, 10)),
        ({"acrobatic": "made"}, {}, (11, 11, 10)),
        ({"acrobatic": "failed"}, {}, (7, 11, 10)),
        ({"parries": 1, "blocks": 1}, {}, (9, 7, None)),
        ({"blocks": 1}, {"rules": {"options": ["multiple-blocks"]}}, (9, 11, 5)),
        ({"maneuver": "all-out-strong"}, {}, (None, None, None)),
        ({"maneuver": "move-and-attack", "retreat": True}, {}, (9, None, 10)),
        ({"maneuver": "committed-strong", "retreat": True}, {}, (7, None, 8)),
        ({"maneuver": "defensive"}, {}, (9, 12, 11)),
        ({"maneuver": "all-out-defense-parry"}, {}, (9, 13, 10)),
        ({}, {"facing": "side"}, (7, 9, 8)),
        ({"db": 2}, {"facing": "side", "flank": "shield"}, (7, None, 8)),
        ({"db": 2}, {"facing": "side", "flank": "weapon"}, (5, 7, None)),
        ({"traits": ["peripheral-vision"]}, {"facing": "side"}, (9, 11, 10)),
        ({}, {"facing": "back"}, (None, None, None)),
        ({"traits": ["peripheral-vision"]}, {"facing": "back"}, (7, 7, None)),
        ({"traits": ["360-vision"]}, {"facing": "back"}, (9, 9, None)),
        ({}, {"unseen": True}, (5, 7, 6)),
        ({"unaware": True}, {}, (None, None, None)),
        ({"crippled": ["arm:left"], "db": 2}, {}, (8, 10, None)),
        ({"crippled": ["arm:right"]}, {}, (9, None, 10)),
        ({"crippled": ["arm:right"], "defenses": {"parry": 11}}, {}, (None, 9, None)),
        ({}, {"deceptive": 2, "feint": 1}, (6, 8, 7)),
        ({}, {"rules": MARTIAL, "telegraphic": True, "feint": 3}, (11, 13, 12)),
        ({}, {"predictable": True}, (10, 12, 11)),
    ],
)
def test_each_defence(target, attack, numbers):
    assert three(target, **attack) == numbers


@pytest.mark.parametrize(
    ("rolls", "penalty"), [([10, 12], 3), ([10, 15], 5), ([16, 17], 0), ([14, 5], 0)]
)
def test_a_feint_from_its_two_rolls(rolls, penalty):
    foe = armed(14) | {"defenses": {"dodge": 9}}
    assert defenses(foe, skill=15, rolls={"feint": rolls})["dodge"] == 9 - penalty


@pytest.mark.parametrize(
    ("target", "attack", "number"),
    [
        ({}, {"deceptive": 2}, 8),
        ({}, {"rules": MARTIAL, "telegraphic": True}, 12),
        ({}, {"feint": 3}, 7),
        ({"retreat": True, "parries": 1, "defense_type": "parry"}, {"facing": "back"}, 10),
        ({"maneuver": "all-out-double"}, {}, None),
        ({"conditions": ["berserk"]}, {}, None),
    ],
)
def test_a_final_number_yields_only_to_the_attackers_tricks(target, attack, number):
    hit = result(skill=16, target={"defense": 10, **target}, **attack)
    assert hit["effective_defense"] == number


def test_all_out_defense_tries_a_second_defence():
    target = SCORES | {"maneuver": "all-out-defense-double"}
    rolled = [{"attack": 9, "defense": [10, second]} for second in (11, 12)]
    assert [result(skill=12, target=target, rolls=r)["outcome"] for r in rolled] == [
        "defended",
        "hit",
    ]


def test_the_panel_says_why_there_is_no_defence():
    panel = to_roll(skill=12, target=SCORES | {"name": "Orc", "maneuver": "all-out-strong"})
    assert panel["sentence"] == "Roll 12. Orc has no defence: after All-Out Attack (Strong)"
    assert not panel["can_retreat"]


def test_third_edition_defences_add_passive_defence():
    fighter = {"shield_skill": 14, "shield_pd": 2, "pd": 1}
    assert defenses(fighter, rules=THIRD) == {"block": 10}
    assert defenses(fighter | {"retreat": True}, rules=THIRD, facing="side") == {"block": 11}
    fencer = armed(15, weapon_kind="fencing") | {"basic_speed": 6, "move": 5, "parries": 1}
    assert defenses(fencer, rules=THIRD) == {"dodge": 5, "parry": 10}
    assert defenses(armed() | {"parries": 1}, rules=THIRD) == {}


def test_passive_defence_is_the_struck_places_and_works_alone():
    mail = {"armour": [{"dr": 4, "pd": 3, "covers": ["torso"]}], "shield_pd": 2}
    out = mail | {"conditions": ["unconscious"], "defenses": {"dodge": 6}}

    def number(**attack):
        return result(skill=20, target=out, rules=THIRD, **attack)["effective_defense"]

    assert (number(), number(location="head"), number(facing="back")) == (5, 2, 3)
    assert number(location="head", facing="back") is None
    rolls = {"attack": 9, "defense": 5}
    assert result(skill=12, target=out, rules=THIRD, rolls=rolls)["outcome"] == "defended"


@pytest.mark.parametrize("near", ["within_reach", "close_combat"])
def test_a_gun_within_reach_can_be_parried_with_all_its_shots(near):
    target = {"defenses": {"dodge": 9, "parry": 11, "block": 12}, "db": 1}
    burst = {"type": "pi", "range": 1, "shots": 3}
    assert defenses(target, **burst) == {"dodge": 8}
    assert defenses(target, **burst, **{near: True}) == {"dodge": 8, "parry": 10}
    rolled = {"skill": 14, "rolls": {"attack": 9, "defense": 10}, near: True}
    assert result(target=target | {"defense_type": "parry"}, **burst, **rolled)["hits_landed"] == 0


@pytest.mark.parametrize(("kind", "parry"), [("cut", 10 - 1 - 3), ("imp", 10 - 1)])
def test_a_bare_hand_is_hindered_against_a_thrown_axe_and_not_a_spear(kind, parry):
    fist = {"name": "Fist", "weapon_kind": "unarmed", "skill": 14, "parry": 0}
    assert defenses({"weapons": [fist]}, type=kind, weapon_kind="thrown") == {"parry": parry}


def test_the_third_edition_ignores_what_a_character_keeps_for_the_fourth():
    target = {"basic_speed": 5, "db": 2, "acrobatic": "made", "drop": True}
    assert defenses(target, rules=THIRD, type="bullet") == {"dodge": 5}


def test_dropping_from_a_blast_says_how_little_it_gains():
    said = to_roll(target={"basic_speed": 5, "drop": True}, explosion=True, distance=2)
    assert said["defense_text"] == "The target dodges on 11 (to gain a yard or cover)"


def test_reeling_halves_a_sheets_dodge_whole_and_any_other_before_the_shield():
    target = {"basic_speed": 6, "db": 2, "current_hp": 3}
    assert (defenses(target), defenses(target, type="pi")) == ({"dodge": 5 + 2}, {"dodge": 5})
    assert defenses(target | {"defenses": {"dodge": 11}}) == {"dodge": 6}


@pytest.mark.parametrize(
    ("attack", "dodge"), [({"type": "pi"}, 5), ({"facing": "side", "flank": "weapon"}, 5 - 2)]
)
def test_a_shield_that_is_no_help_never_makes_a_reeling_dodge_worse(attack, dodge):
    bare = {"defenses": {"dodge": 9}, "current_hp": 3}
    shielded = bare | {"defenses": {"dodge": 9 + 2}, "db": 2}
    assert defenses(shielded, **attack) == defenses(bare, **attack) == {"dodge": dodge}


def test_a_third_edition_parry_to_the_side_has_no_help_from_the_shield():
    target = {"defenses": {"dodge": 6, "parry": 10}, "pd": 1, "shield_pd": 3}
    side = {"rules": THIRD, "facing": "side"}
    assert defenses(target, **side) == {"parry": 10 - 2 + 1, "dodge": 6 - 2 + 1 + 3}
    assert defenses(target, flank="weapon", **side) == {"parry": 9, "dodge": 6 - 2 + 1}


def test_armour_gives_no_pd_to_a_weapon():
    target = {"defenses": {"dodge": 6}, "pd": 2}
    assert defenses(target, rules=THIRD) == {"dodge": 8}
    assert defenses(target, rules=THIRD, location="weapon") == {"dodge": 6}


@pytest.mark.parametrize(
    ("dodge", "said", "why"),
    [(1, "only on 3–4", "4 or less always succeeds"), (18, "on 16", "17 or more always")],
)
def test_a_defence_past_the_limits_of_a_roll_says_why_its_number_differs(dodge, said, why):
    reply = to_roll(target={"defenses": {"dodge": dodge}})
    assert reply["defense_text"] == f"The target dodges {said}"
    assert why in reply["steps"][-1]["text"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"attacker": {"name": "Orc", "conditions": ["stunned"]}}, "Orc is stunned, and cannot"),
        ({"attacker": {"conditions": ["stunned"]}, "rules": THIRD}, "is stunned, and cannot"),
        ({"attacker": {"crippled": ["weapon-arm:right"]}, "rules": THIRD}, "the weapon arm"),
        ({"type": "pi", "aim_seconds": 1}, "no Acc"),
    ],
)
def test_an_attack_that_is_amiss_has_a_warning(given, said):
    assert said in to_roll(skill=12, **given)["warning"]
    assert to_roll(skill=12, attacker={"conditions": ["prone"]})["warning"] == ""


DIVER = {"basic_speed": 5, "drop": True, "hp": 30}  # Dodge 8, and 3 for dropping
BLAST = {"damage": 18, "type": "cr", "explosion": True, "distance": 2}


@pytest.mark.parametrize("target", [DIVER, {"defense": 11, "drop": True, "hp": 30}])
@pytest.mark.parametrize(("roll", "injury"), [(11, 18 // (3 * 3)), (12, 18 // (3 * 2))])
def test_a_dodge_and_drop_from_a_blast_gains_only_a_yard(target, roll, injury):
    given = {"target": target, "skill": 14, "rolls": {"attack": 10, "defense": roll}, **BLAST}
    hit = result(**given)
    assert (hit["outcome"], hit["injury"]) == ("hit", injury)
    told = to_roll(**given)["thrown"]["attack"]
    assert result(target=target, skill=14, **BLAST, **told)["injury"] == injury


def test_a_dive_from_a_yard_away_gains_a_yard_too():
    near = BLAST | {"distance": 1, "skill": 14}
    hit = result(target=DIVER, rolls={"attack": 10, "defense": 11}, **near)
    assert (hit["outcome"], hit["injury"]) == ("hit", 18 // (3 * 2))


def test_a_shield_bash_is_met_like_any_other_blow():
    assert three({}, weapon_kind="shield") == (9, 11, 10)


def test_a_dive_that_has_worked_is_not_rolled_again_and_can_clear_the_blast():
    assert to_roll(target=DIVER, **BLAST)["defenses"][0]["leaves"] == {"dived": True}
    assert to_roll(target=DIVER, dived=True, **BLAST)["defenses"] == []
    edge = BLAST | {"damage": "1d+20"}  # One die reaches two yards.
    assert result(**edge)["injury"] > 0
    assert result(dived=True, **edge)["injury"] == 0
    assert refused(dived=True) == refused(dived=True, rules=THIRD) == "attack.dived"


def test_the_odds_count_a_dive_as_a_lesser_wound():
    request = {"target": DIVER, "attack": BLAST | {"skill": 16}}
    (row,) = SERVICE.handle("odds", request)["aims"]
    # Of 216 rolls, 20 are criticals that allow no defence, 192 more hit, and 135 make Dodge 11.
    dives = 192 * Fraction(135, 216)
    assert Fraction(row["mean_injury"]) == (dives * 2 + (212 - dives) * 3) / 216


@pytest.mark.parametrize(
    ("edition", "line", "shot"),
    [
        ("3e", "2d+2 bullet", True),
        ("3e", "1d imp", False),
        ("4e", "2d pi", True),
        ("4e", "thr pi", False),
        ("4e", "2d", False),
    ],
)
def test_a_damage_line_says_whether_its_weapon_shoots(edition, line, shot):
    assert SERVICE.handle("damage", {"text": line, "edition": edition})["shot"] is shot


def test_a_third_edition_bullet_cannot_be_parried_whatever_fired_it():
    target = {"defenses": {"dodge": 5, "parry": 7, "block": 6}}
    pistol = {"weapons": [{"name": "Pistol", "damage": "2d", "type": "bullet", "parry": 0}]}
    offers = defenses(target, rules=THIRD, attacker=pistol, weapon="Pistol", type="bullet")
    assert offers == {"dodge": 5}
