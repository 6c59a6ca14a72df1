"""The defence of a target that is stunned, prone, reeling or out, in a fight and outside one."""

from fractions import Fraction

import pytest

from fight_table import Table
from hitloc_core import HitlocError, resolve
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
ATTACK = {"damage": 1, "type": "cr", "skill": 12}


def defends_at(target, edition="4e", **attack):
    request = {"rules": {"edition": edition}, "target": target, "attack": ATTACK | attack}
    steps = resolve(request | {"rolls": {"attack": 9}})["steps"]
    return next((step["target"] for step in steps if step["rule"] == "defense"), None)


@pytest.mark.parametrize(
    ("target", "score"),
    [
        ({"defense": 11, "conditions": ["stunned"]}, 7),
        ({"defense": 11, "conditions": ["stunned", "prone"]}, 4),
        ({"defense": 9, "posture": "kneeling", "conditions": ["prone"]}, 8),
        ({"defense": 11, "current_hp": 1, "posture": "lying"}, 11),
        ({"defense": 11, "conditions": ["unconscious"]}, None),
        ({"defenses": {"dodge": 11}, "current_hp": 1, "conditions": ["reeling", "stunned"]}, 2),
        ({"defenses": {"dodge": 11}, "current_hp": 1, "conditions": ["very-tired"]}, 3),
        ({"defenses": {"parry": 11}, "defense_type": "parry", "conditions": ["reeling"]}, 11),
    ],
)
def test_conditions_lower_a_defence(target, score):
    assert defends_at(target) == score


@pytest.mark.parametrize(
    ("sheet", "in_hand", "score"),
    [
        (9, "Sword", 10),  # The sheet's is the knife's: 14 / 2 + 3 - 1.
        (10, "Knife", 9),
        (9, "", 9),
        (10, "Punch", 5),  # 10 / 2 + 3, and -3 with bare hands against a swing.
        (10, "Bow", 10),
        (12, "Knife", 12),  # No weapon explains the sheet's, so something else is in it.
    ],
)
def test_a_sheet_s_parry_follows_the_weapon_in_hand(sheet, in_hand, score):
    blow = {"damage": "1d", "type": "cr", "skill": 14}
    weapons = [
        blow | {"name": "Knife", "parry": -1},
        blow | {"name": "Sword", "parry": 0},
        blow | {"name": "Punch", "parry": 0, "skill": 10, "weapon_kind": "unarmed"},
        blow | {"name": "Bow", "weapon_kind": "bow"},
    ]
    target = {"defenses": {"parry": sheet}, "defense_type": "parry", "weapons": weapons}
    assert defends_at(target | ({"weapon": in_hand} if in_hand else {})) == score


def test_stun_lowers_a_defence_in_the_third_edition():
    assert defends_at({"defense": 11, "conditions": ["stunned"]}, "3e") == 7


def test_an_unknown_condition_is_refused():
    with pytest.raises(HitlocError, match="stunned") as refusal:
        defends_at({"conditions": ["stuned"]})
    assert refusal.value.field == "target.conditions"


def as_target(table):
    return table.combatants[1]["target"] | table.shown()["earlier"]


def test_a_combatant_defends_and_is_shot_at_as_the_fight_has_left_it():
    table = Table().add({"defense": 12})
    table.hit(6)
    table.roll(11)
    assert defends_at(as_target(table)) == 12 - 4 - 3
    shot = {"damage": 1, "type": "pi", "delivery": "missile"}
    assert resolve({"target": as_target(table), "attack": shot})["to_hit"] == -2
    table.do("edit", [1], changes={"conditions": ["prone"]})
    assert (defends_at(as_target(table)), table.tags()) == (9, ["Prone", "Shock −4"])
    table.do("mark", [1], what="down", on=True)
    assert defends_at(as_target(table)) is None


def test_the_odds_count_that_defence_and_say_so():
    def odds(**target):
        request = {"target": {"defense": 12, **target}, "attack": ATTACK}
        while (view := SERVICE.handle("odds-view", {"request": request})).get("pending"):
            pass
        aims = {each["aim"]: each for each in SERVICE.handle("odds", request)["aims"]}
        said = " ".join(note for note in view["notes"] if note.startswith(("Dodge", "No defence")))
        return Fraction(aims["torso"]["p_hit"]), said

    assert odds()[1] == ""
    assert odds(conditions=["unconscious"]) == (Fraction(160, 216), "No defence: unconscious.")
    # Of 160 hits in 216, 4 are critical. A Dodge of 5 fails 206 times in 216.
    assert odds(conditions=["stunned", "prone"]) == (
        Fraction(4, 216) + Fraction(156, 216) * Fraction(206, 216),
        "Dodge counts as 5: stunned and prone.",
    )
