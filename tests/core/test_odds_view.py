import re
from fractions import Fraction

import pytest

from brute_odds import aimed, grouped_results
from hitloc_core.odds import view as view_module
from hitloc_core.odds.goals import GOALS
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service
from hitloc_core.wording.odds import shown

SERVICE = Service(standard_documents())
ORGANS = {"vitals", "eye", "neck-artery", "arm-artery", "leg-artery"}


def request(damage="2d", skill=14, **attack):
    return {
        "rules": {"books": ["martial-arts"]},
        "target": {"dr": 1, "defense": 9},
        "attack": {"damage": damage, "type": "imp", "skill": skill, **attack},
    }


def slices(given, service=SERVICE, **more):
    answers = [service.handle("odds-view", {"request": given, **more})]
    while answers[-1].get("pending"):
        answers.append(service.handle("odds-view", {"request": given, **more}))
    return answers


def view(given, **more):
    return slices(given, **more)[-1]


def test_the_answer_is_the_same_however_the_work_is_cut(monkeypatch):
    given = request()
    given["rules"]["options"] = ["critical-tables", "lasting-injuries"]
    monkeypatch.setattr(view_module, "SLICE", 10**9)
    (whole,) = slices(given, Service(standard_documents()))
    monkeypatch.setattr(view_module, "SLICE", 7)
    cut = slices(given, Service(standard_documents()))
    assert len(cut) > 100
    assert cut[-1] == whole


def test_a_question_dropped_half_way_leaves_nothing_in_the_next():
    expected = view(request("3d"))
    assert SERVICE.handle("odds-view", {"request": request("4d")}) == {"pending": True}
    assert view(request("3d")) == expected


def test_a_new_skill_reuses_the_wounds():
    first, second = slices(request("5d")), slices(request("5d", 15))
    assert len(second) <= 2 < len(first)
    assert second[-1] == slices(request("5d", 15), Service(standard_documents()))[-1]


@pytest.mark.parametrize("goal", GOALS)
def test_the_ranking_and_the_best_aim_by_skill_follow_the_exact_figures(goal):
    figure = GOALS[goal]

    def exact(skill, value=lambda each: each[figure]):
        aims = SERVICE.handle("odds", request("1d", skill))["aims"]
        return {
            aim["aim"]: max(Fraction(value(each)) for each in [aim, *aim.get("sides", {}).values()])
            for aim in aims
            if goal != "alive" or aim["aim"] not in ORGANS
        }

    answer, at_14 = (
        view(request("1d"), goal=goal),
        exact(14, lambda aim: aim["best"][goal]["value"]),
    )
    ranking = [at_14[aim["id"]] for aim in answer["aims"][: len(at_14)]]
    assert ranking == sorted(at_14.values(), reverse=True)
    chart = answer["detail"]["by_skill"]
    for skill in (6, 11, 17, 24):
        best = chart["lines"][-1]["values"][skill - chart["first"]]
        assert best == float(max(exact(skill).values()))
        (span,) = (each for each in chart["spans"] if each["from"] <= skill <= each["to"])
        advice = SERVICE.handle("odds", request("1d", skill))["advice"][goal]
        assert advice.startswith(
            f"Aim at the {span['name'].lower()}".replace("Aim at the random", "Leave")
        )


def test_the_injury_chart_is_the_distribution_that_resolve_gives():
    chances, detail = {}, view(request("1d"), aim="neck")["detail"]
    for result, chance in grouped_results(aimed(request("1d", **detail["plan"]), "neck")):
        chances[result["injury"]] = chances.get(result["injury"], 0) + chance
    bars = detail["injury"]["bars"]
    drawn = {bar["to"]: bar["chance"] for bar in bars if bar["chance"]}
    assert drawn == {injury: float(chance) for injury, chance in chances.items() if injury}


def test_wide_injury_is_drawn_in_bands_that_lose_nothing():
    detail = view(request("6dx10"), aim="skull")["detail"]
    bars, planned = detail["injury"]["bars"], request("6dx10", **detail["plan"])
    aims = {aim["aim"]: aim for aim in SERVICE.handle("odds", planned)["aims"]}
    assert len(bars) <= 30
    assert sum(bar["chance"] for bar in bars) == pytest.approx(Fraction(aims["skull"]["p_injury"]))


def test_the_side_tapped_is_the_side_shown():
    assert view(request(), goal="disarm", aim="arm", side="left")["detail"]["name"] == "Left arm"
    assert view(request(), goal="injury", aim="arm", side="left")["detail"]["name"] == "Arm"


def test_an_arm_with_no_side_named_is_either_arm_equally():
    def disarms(**asked):
        detail = view(request("3d", 10), aim="arm", **asked)["detail"]
        (text,) = (each["text"] for each in detail["figures"] if "isarm" in each["label"])
        return float(text.rstrip("%"))

    right, left = (disarms(goal="disarm", side=side) for side in ("right", "left"))
    assert right > left + 4
    assert disarms(goal="injury") == pytest.approx((right + left) / 2, abs=1)


@pytest.mark.parametrize("skill", [-5, 3, 40])
def test_the_skill_chart_takes_in_any_skill(skill):
    chart = view(request("1d", skill))["detail"]["by_skill"]
    assert chart["first"] < skill < chart["first"] + len(chart["lines"][0]["values"])


def test_a_blow_at_the_weapon_is_not_said_to_be_useless():
    weapon = next(aim for aim in view(request(), goal="disarm")["aims"] if aim["id"] == "weapon")
    assert weapon["text"] == "–"
    advice = view(request(technique="disarm"), goal="disarm")["advice"]
    assert advice.startswith("Weapon, Telegraphic") and advice.endswith("to land.")


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0%"), (1e-9, "<0.1%"), (0.034, "3.4%"), (0.0999, "10%"), (0.999, ">99%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_never_or_always(value, text):
    assert shown("p_kill", value) == text


@pytest.mark.parametrize("rules", [{"books": ["martial-arts"]}, {"edition": "3e"}])
def test_nobody_is_taken_alive_by_a_stab_to_an_organ_or_artery(rules):
    answer = view(request("1d", 20) | {"rules": rules}, goal="alive", aim="vitals")
    risky = {aim["id"] for aim in answer["aims"] if aim["text"] == "risky"}
    assert risky == (ORGANS if "books" in rules else {"vitals", "eye", "eye-slit"})
    assert "bleeding" in answer["detail"]["note"]
    advised = [answer["advice"], *(span["name"] for span in answer["detail"]["by_skill"]["spans"])]
    assert not [each for each in advised if each and re.search("(?i)vitals|eye|artery", each)]


def test_a_punch_to_the_vitals_is_still_a_way_to_take_him_alive():
    aims = view(request("1d", 20, type="cr"), goal="alive")["aims"]
    assert next(aim["text"] for aim in aims if aim["id"] == "vitals").endswith("%")


def test_a_helm_s_slit_is_listed_once():
    given = request() | {"rules": {"edition": "3e"}, "target": {"dr": {"head": 4}}}
    names = [aim["name"] for aim in view(given)["aims"]]
    assert len([name for name in names if "Eye" in name]) == 1
