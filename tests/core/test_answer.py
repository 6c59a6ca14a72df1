"""What the screen is given to show."""

import pytest

from attacks import THIRD, ask
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
ORC = {"hp": 18, "ht": 12, "dr": "4/2*", "traits": ["high-pain-threshold"]}


def answer(target, **attack):
    return SERVICE.handle("hit", {"target": target, "attack": attack, "seed": 1})["answer"]


@pytest.mark.parametrize(
    ("attack", "line", "verdict"),
    [
        ((9, "cut", "torso"), "(9 − 4) × 1.5 = 7", "Wound"),
        ((12, "cr", "torso"), "12 − 2 = 10", "Major wound"),
        ((12, "cut", "arm"), "(12 − 4) × 1.5 = 12, capped at 10", "Crippled"),
        ((20, "cut", "arm"), "(20 − 4) × 1.5 = 24, capped at 10", "Severed"),
        ((4, "cut", "torso"), "4 − DR 4: stopped", "Stopped"),
        ((13, "pi", "skull"), "(13 − 6) × 4 = 28", "Major wound"),
        ((15, "pi", "skull"), "(15 − 6) × 4 = 36", "May die"),
    ],
)
def test_the_line_of_arithmetic(attack, line, verdict):
    shown = answer(ORC, **dict(zip(("damage", "type", "location"), attack, strict=True)))
    assert (shown["sum"], shown["verdict"]) == (line, verdict)


def test_rolls_are_finished_numbers():
    shown = answer(ORC, damage=12, type="cut", location="arm", side="right")
    assert shown["place"] == "Right arm"
    assert [todo["text"] for todo in shown["todo"]] == ["Roll 15 or less to stay up"]


def test_the_dead_roll_nothing():
    shown = answer({}, damage=40, type="cut")
    assert (shown["verdict"], shown["todo"]) == ("Dead", [])
    assert not any("Shock" in effect for effect in shown["effects"])


def test_dice_say_who_rolled_them():
    attack = {"damage": 3, "type": "cr", "location": "random"}
    shown = SERVICE.handle("hit", {"attack": attack, "rolls": {"location": 15}})["answer"]
    assert [(die["name"], die["given"]) for die in shown["dice"]] == [
        ("location", True),
        ("side", False),
    ]


def test_aims_show_penalty_dr_and_threshold_or_the_reason():
    target = {"hp": 18, "shield": "left", "armour": [{"dr": "4/2*", "except": ["face"]}]}
    listed = SERVICE.handle("aims", {"target": target, "attack": {"type": "cr"}})["aims"]
    aims = {aim["id"]: aim for aim in listed}
    assert [aims[each]["dr"] for each in ("torso", "skull", "face")] == [2, 4, 0]
    assert aims["arm"]["to_hit_by_side"] == {"left": -4, "right": -2}
    assert aims["arm"]["cripples_at"] == 10
    assert not aims["eye"]["allowed"]
    assert "impaling" in aims["eye"]["why"]
    assert "jaw" not in aims


def test_aims_say_what_can_be_counted():
    listed = SERVICE.handle("aims", {"target": {"body": "dragon"}, "attack": {"type": "cr"}})
    counts = {each["id"]: each["count"] for each in listed["countable"]}
    assert counts == {"leg": 4, "wing": 2, "tail": 1}


@pytest.mark.parametrize(
    ("ht", "location", "text", "detail"),
    [
        (
            10,
            "skull",
            "Roll 4 or less to stay up",
            "Against HT−10, which is 0, but 4 always succeeds.",
        ),
        (18, "neck", "Roll 16 or less to stay up", "Against HT, which is 18, but 17 always fails."),
    ],
)
def test_the_number_to_roll_allows_for_sure_successes_and_failures(ht, location, text, detail):
    (todo,) = answer({"ht": ht}, damage=4, type="cut", location=location)["todo"]
    assert todo["text"] == text
    assert todo["detail"].startswith(detail)


def test_a_third_edition_knockout_is_no_plain_wound():
    request = {
        "rules": {"edition": "3e"},
        "attack": {"damage": 4, "type": "cr", "location": "brain"},
    }
    assert SERVICE.handle("hit", request)["answer"]["verdict"] == "Unconscious"


def test_a_roll_says_what_it_is_against_and_what_failure_means():
    knockdown, knockback = answer({}, damage=9, type="cr")["todo"]
    failure = "stunned and prone, and drops whatever is held; by 5+, unconscious."
    assert knockdown["detail"] == f"Against HT. Failure: {failure}"
    assert knockback["text"] == "Roll 10 or less (DX) not to fall from knockback"


def test_the_place_is_described_before_any_damage():
    shown = answer(ORC, damage=0, type="cut", location="arm")
    assert shown["outlook"] == "DR 4 · injury ×1.5 · 10 injury cripples"


def test_a_follow_up_die_says_what_hangs_on_it():
    request = {"rules": {"books": ["martial-arts"]}, "attack": {"damage": 3, "type": "pi"}}
    (die,) = SERVICE.handle("hit", request)["answer"]["dice"]
    assert die["question"] == "Vitals on a 1"


def test_fourfold_shock_is_not_called_doubled():
    shown = answer({"traits": ["low-pain-threshold"]}, damage=1, type="cr", location="groin")
    assert "Shock −4, multiplied by 4." in [step["text"] for step in shown["steps"]]


def test_one_who_falls_anyway_does_not_roll_to_stay_up():
    for shown in (
        answer({}, damage=9, type="cr", location="leg"),
        answer({"posture": "lying"}, damage=9, type="cr"),
    ):
        assert [each["text"] for each in shown["todo"]] == ["Roll 10 or less not to be stunned"]


def test_the_location_die_names_the_place_that_the_book_gives_it():
    request = {
        "rules": {"books": ["low-tech"]},
        "attack": {"damage": 1, "type": "cut", "location": "random"},
        "rolls": {"location": 11},
    }
    assert SERVICE.handle("hit", request)["answer"]["dice"][0]["meaning"] == "abdomen"


def test_a_book_that_promises_bleeding_says_what_it_needs():
    books = SERVICE.rulebook.edition("4e").books.values()
    promises = [each["summary"] for each in books if "bleeding" in each.get("summary", "")]
    assert promises
    assert all("Bleeding option" in each for each in promises)


def test_the_working_calls_for_no_roll_that_is_not_due():
    attack = {"damage": 4, "type": "cr", "location": "brain"}
    shown = SERVICE.handle("hit", {"rules": {"edition": "3e"}, "attack": attack})["answer"]
    assert (shown["verdict"], shown["todo"]) == ("Unconscious", [])
    assert not [step for step in shown["steps"] if "calls for" in step["text"]]


@pytest.mark.parametrize(
    ("damage", "ahead"),
    [
        (8, "reeling at 3 HP"),
        (9, "may pass out at 0 HP"),
        (12, "death roll at −12 HP"),
        (24, "death roll at −24 HP"),
        (60, "dead at −60 HP"),
        (72, ""),
    ],
)
def test_the_next_threshold(damage, ahead):
    assert answer({"hp": 12}, damage=damage, type="tox")["threshold"] == ahead


def test_a_point_through_a_third_edition_eye_is_named_for_both_places():
    assert (
        ask("hit", rules=THIRD, type="imp", location="eye")["answer"]["place"]
        == "Eye, to the brain"
    )


def test_a_useless_limb_is_named_with_its_time():
    critical = {"critical": True, "critical_table": True, "rolls": {"critical": 8}}
    said = ask("hit", rules=THIRD, location="near-leg", **critical)["answer"]["effects"]
    assert "Limb useless: the near leg is useless for 6 seconds." in said


def test_the_sums_of_several_wounds_leave_their_verdicts_unsaid():
    wounds = ask("hit", target={"dr": 2}, follow_up="3 tox")["answer"]["wounds"]
    assert [(each["sum"], each["verdict"]) for each in wounds] == [
        ("1 against DR 2", "Stopped"),
        ("3 against DR 2", "No injury"),
    ]


def test_each_blunt_trauma_of_a_burst_has_its_figure_and_the_headline_their_sum():
    said = answer({"dr": 12, "flexible": True}, damage=11, type="pi", hits=2, totals={"hit-2": 10})
    assert [each["verdict"] for each in said["wounds"]] == ["1 blunt trauma"] * 2
    assert (said["injury"], said["verdict"]) == ("2", "Blunt trauma")


def test_the_headline_of_wounds_in_several_places_names_the_part_that_is_lost():
    attack = {"damage": 2, "type": "pi", "location": "random", "hits": 2, "totals": {"hit-2": 12}}
    shown = SERVICE.handle("hit", {"attack": attack, "rolls": {"location": [10, 13]}})["answer"]
    assert (shown["verdict"], shown["place"]) == ("Left leg destroyed", "2 wounds")


@pytest.mark.parametrize(
    ("attack", "note"),
    [
        ({}, ""),
        ({"divisor": 2}, "DR 6 counts as 3"),
        ({"location": "skull"}, "DR 6 + 2 natural"),
        ({"location": "skull", "divisor": 2}, "DR 6 + 2 natural counts as 4"),
        ({"location": "leg", "side": "left", "divisor": 2}, "no armour here"),
    ],
)
def test_the_sum_says_where_a_surprising_dr_came_from(attack, note):
    target = {"armour": [{"name": "Plate", "dr": 6, "covers": ["torso", "skull"]}]}
    asked = {"target": target, "attack": {"damage": 9, "type": "pi", **attack}}
    assert SERVICE.handle("hit", asked)["answer"]["dr_note"] == note


def test_a_hopeless_roll_says_where_its_margin_is_counted_from():
    knockdown = answer({"ht": 11, "hp": 20}, damage=5, type="cr", location="skull")["todo"][0]
    assert (knockdown["text"], knockdown["margin"]) == (
        "Roll 4 or less to stay up",
        "(though HT−10 is 1)",
    )
    assert answer({}, damage=6, type="cr")["todo"][0]["margin"] == ""
