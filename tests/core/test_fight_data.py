"""The fight takes its conditions from the rule data, and `shown` is only a cache."""

import ast
import json
import re
from pathlib import Path

import pytest

import fight_table
import hitloc_core
from fight_table import ORC, Table
from hitloc_core.fight import handle
from hitloc_core.rulebook import Rulebook, standard_documents, standard_rulebook

CORE = Path(hitloc_core.__file__).parent
RULEBOOK = standard_rulebook()
EXPORTED = Path(__file__).parent.parent / "fixtures" / "release-1" / "fight.json"


def test_the_code_names_no_condition():
    ids = {name for each in RULEBOOK.edition_ids for name in RULEBOOK.edition(each).conditions}
    files = [*CORE.glob("fight/*.py"), *CORE.glob("wording/fight*.py")]
    assert "stunned" in ids and len(files) > 10
    named = [
        (path.name, node.value)
        for path in files
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    # `shown` has a field "dead", which is true under any `final` condition.
    assert named == [("shown.py", "dead")]


@pytest.fixture
def poisoned(monkeypatch):
    """A man under an invented condition: 2 HP every 10 seconds, and a roll each turn to end it."""
    timer = {"page": "1", "after_s": 10, "change": {"injury": 2}, "text": "It bites in {}."}
    condition = {
        "name": "Poisoned",
        "text": "Ill.",
        "each_turn": "purge",
        "timers": {"bite": timer},
    }
    outcome = {"on": "success", "ends": ["poisoned"], "heals": 1, "text": "cured"}
    check = {"name": "Purge", "goal": "to recover", "when": "turn", "outcomes": [outcome]}
    document = {
        "edition": "4e",
        "book": "basic-set",
        "conditions": {"poisoned": condition},
        "checks": {"purge": check | {"only_with": ["poisoned"]}},
    }
    rulebook = Rulebook([*standard_documents(), document])
    monkeypatch.setattr(fight_table, "standard_rulebook", lambda: rulebook)
    table = Table().add({"ht": 11})
    table.do("mark", what="poisoned", on=True)
    return table


def test_a_new_condition_s_timer_needs_only_data(poisoned):
    assert poisoned.do("wait", seconds=25)["lines"][1:] == [
        "Foe: loses 2 HP, HP 8 of 10.",
        "Foe: loses 2 HP, HP 6 of 10.",
    ]
    assert poisoned.shown()["effects"][-1]["text"] == "It bites in 5 seconds."


def test_a_new_condition_s_roll_and_ending_need_only_data(poisoned):
    poisoned.do("wait", seconds=10)
    poisoned.do("turn")
    assert poisoned.due() == [("Purge", 11)]
    poisoned.roll(12)
    assert poisoned.tags() == ["Poisoned"]
    poisoned.do("turn")
    poisoned.roll(11)
    assert (
        poisoned.log[-1] == "Foe: Purge, 11 against 11, success: cured; regains 1 HP, HP 9 of 10."
    )
    assert poisoned.shown()["effects"] == []
    assert not poisoned.shown()["timed"]


def test_every_row_of_a_critical_miss_table_has_its_effect():
    edition = RULEBOOK.edition("4e")
    rows = [row for table in edition.miss_tables.values() for row in table["rows"]]
    named = {row[key] for row in rows for key in ("effect", "effect_instead") if key in row}
    assert named == edition.tables["mishaps"]["effects"].keys()


def show(combatants, **payload):
    return handle(RULEBOOK, {"combatants": combatants, "action": {"do": "show"}, **payload})


@pytest.mark.parametrize("cache", [{}, {"shown": None}, {"shown": {"hp": 99, "dead": True}}])
def test_shown_is_rebuilt_whatever_was_saved(cache):
    table = Table(options=["bleeding"]).add(ORC, count=2)
    table.hit(14, "cut")
    saved = list(table.combatants.values())
    stale = [{k: v for k, v in each.items() if k != "shown"} | cache for each in saved]
    reply = show(stale, rules=table.rules)
    assert (reply["combatants"], reply["lines"]) == (saved, [])
    assert handle(RULEBOOK, {"combatants": stale, "action": {"do": "turn"}}) == handle(
        RULEBOOK, {"combatants": saved, "action": {"do": "turn"}}
    )


def test_release_1_s_exported_combatants_open_whole():
    saved = json.loads(EXPORTED.read_text(encoding="utf-8"))["combatants"]
    assert any(each["state"]["wounds"] for each in saved)
    for before, now in zip(saved, show(saved)["combatants"], strict=True):
        assert now | {"shown": None} == before | {"shown": None}
        # One whose weapon arm is crippled is also told of his off hand.
        now["shown"]["effects"] = [e for e in now["shown"]["effects"] if e["name"] != "Off hand"]
        renamed = json.loads(json.dumps(before["shown"]).replace("One Arm", "Arm useless"))
        for key, value in renamed.items():
            if key == "toggles":  # Catching fire is offered too.
                offered = {each["id"]: each.items() for each in now["shown"][key]}
                assert all(each.items() <= offered[each["id"]] for each in value)
            elif key == "scores" and not value:  # DX and HT give a Dodge.
                speed = (before["target"].get("dx", 10) + before["target"].get("ht", 10)) // 4
                assert [(s["name"], s["usual"]) for s in now["shown"][key]] == [
                    ("Dodge", speed + 3)
                ]
            else:  # Corrected: a failed knockdown roll also makes him drop what he holds.
                told = json.dumps(now["shown"][key]).replace(", and drops whatever is held", "")
                # And one whose weapon arm is crippled is told nothing of a shield.
                was = re.sub(r" A shield strapped[^.]*\.", "", json.dumps(value))
                assert json.loads(told) == json.loads(was)


@pytest.mark.parametrize(("keep_shock", "tags"), [([], []), (["treat-shock"], ["Shock −2"])])
def test_the_data_says_which_treatments_leave_shock(monkeypatch, keep_shock, tags):
    turns = {"edition": "4e", "book": "basic-set", "tables": {"turns": {"keep_shock": keep_shock}}}
    rulebook = Rulebook([*standard_documents(), turns])
    monkeypatch.setattr(fight_table, "standard_rulebook", lambda: rulebook)
    table = Table().add()
    table.hit(2)
    table.treat("treat-shock", skill=12, tl=8)
    assert table.tags() == tags
