"""The best way to strike, against every plan tried through `resolve`."""

import re
from fractions import Fraction
from itertools import count, product
from random import Random

import pytest

from brute_odds import aimed, figures, grouped_results
from hitloc_core import HitlocError, resolve
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())
GOALS = {
    "drop": "p_knockdown",
    "disarm": "p_disarm",
    "injury": "mean_injury",
    "alive": "p_knockout",
}
ARTS = {"books": ["martial-arts"]}


def with_attack(request, **fields):
    return {**request, "attack": {**request["attack"], **fields}}


def legal_plans(request):
    """The plainest first."""
    yield 0, False
    if "martial-arts" in request.get("rules", {}).get("books", ()):
        yield 0, True
    for levels in count(1):
        try:
            resolve(with_attack(request, deceptive=levels))
        except HitlocError:
            return
        yield levels, False


def with_best_defense(request):
    def using(kind):
        return {**request, "target": {**request["target"], "defense_type": kind}}

    kinds = request["target"].get("defenses", ["dodge"])
    return max(map(using, kinds), key=lambda each: resolve(each)["effective_defense"] or -99)


def brute_best(request):
    tried = {}
    for deceptive, telegraphic in legal_plans(request):
        planned = with_attack(
            with_best_defense(request), deceptive=deceptive, telegraphic=telegraphic
        )
        tried[deceptive, telegraphic] = figures(planned, grouped_results(planned))
    best = {}
    for goal, figure in GOALS.items():
        plan = max(tried, key=lambda plan: Fraction(tried[plan][figure]))
        best[goal] = {"deceptive": plan[0], "telegraphic": plan[1], "value": tried[plan][figure]}
    return best


def drawn(seed):
    rng = Random(seed)
    defence = rng.choice(
        [{"defense": rng.randint(6, 14)}, {"defenses": {"dodge": 8, "parry": rng.randint(7, 13)}}]
    )
    options = rng.choice([[], ["critical-tables"], ["duck"]])
    request = {
        "rules": {"books": ["martial-arts"], "options": options},
        "target": {"dr": rng.randint(0, 2), **defence},
        "attack": {
            "damage": rng.randint(4, 9),
            "type": rng.choice(["cr", "cut"]),
            "skill": rng.randint(10, 20),
        },
    }
    return request, rng.choice(["skull", "hand", "groin", "face", "jaw"])


def best_at(request, location):
    return next(aim for aim in SERVICE.handle("odds", request)["aims"] if aim["aim"] == location)[
        "best"
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_best_plan_is_that_of_brute_force(seed):
    request, location = drawn(seed)
    assert best_at(request, location) == brute_best(aimed(request, location))


def test_a_telegraphic_attack_gains_no_criticals():
    # Skill 11 and 4 more hits on 15, and only 3-4 are critical: 4 throws of 216.
    request = {
        "rules": ARTS,
        "target": {"defense": 3},
        "attack": {"damage": 4, "type": "cr", "skill": 11},
    }
    best = best_at(request, "groin")
    assert best["injury"]["telegraphic"]
    assert best == brute_best(aimed(request, "groin"))
    hand = best_at(with_attack(request, skill=15), "hand")["injury"]
    injury = Fraction(5 * 4 + 3, 6)  # A hand takes 4, and its joint, on a 1, takes 3.
    lands = Fraction(4, 216) + Fraction(202, 216) * Fraction(206, 216)  # against a defence of 5
    assert hand == {"deceptive": 0, "telegraphic": True, "value": str(injury * lands)}


def test_a_plan_in_the_request_changes_its_figures_and_not_the_best():
    request = {"target": {"defense": 12}, "attack": {"damage": 6, "type": "cr", "skill": 18}}
    plain, deceptive = (
        SERVICE.handle("odds", r)["aims"] for r in (request, with_attack(request, deceptive=2))
    )
    assert [aim["best"] for aim in plain] == [aim["best"] for aim in deceptive]
    assert plain[0]["p_hit"] != deceptive[0]["p_hit"]


@pytest.mark.parametrize(
    "request_",
    [
        {"rules": ARTS, "attack": {"damage": 6, "type": "pi", "skill": 20, "range": 2}},
        {"rules": {"edition": "3e"}, "attack": {"damage": 6, "type": "cr", "skill": 20}},
        {"attack": {"damage": 6, "type": "cr", "skill": 20, "maneuver": "move-and-attack"}},
    ],
)
def test_some_attacks_can_only_be_plain(request_):
    aims = SERVICE.handle("odds", {**request_, "target": {"defense": 14}})["aims"]
    plans = {
        (each["deceptive"], each["telegraphic"]) for aim in aims for each in aim["best"].values()
    }
    assert plans == {(0, False)}


def view(request, goal="injury"):
    while "pending" in (answer := SERVICE.handle("odds-view", {"request": request, "goal": goal})):
        pass
    return answer


def test_the_tab_names_the_whole_plan_against_the_best_defence():
    # Every hit does 2 HP. A plain blow lands 20/216 + 192/216 x 20/216 of the time, and two
    # levels, which roll 12 against a Parry of 12, land 4/216 + 156/216 x 56/216.
    target = {"defenses": {"dodge": 6, "parry": 14}, "traits": ["diffuse"]}
    answer = view({"target": target, "attack": {"damage": 2, "type": "cr", "skill": 16}})
    assert answer["advice"] == (
        "Torso, Deceptive −2: 0.4 HP per attack on average, "
        "against 0.3 for a plain blow to the torso."
    )
    assert answer["aims"][0]["plan"] == {"deceptive": 2, "telegraphic": False}
    assert answer["notes"][0] == "Parry counts as 14 here."
    assert answer["notes"][1].startswith("All-Out (Determined) makes it 0.")
    assert answer["notes"][1].endswith("costs every defence.")


def test_the_advice_gives_the_torso_s_own_figure_beside_a_plain_best():
    target = {"hp": 15, "ht": 12, "dr": 2, "defenses": {"parry": 9}}
    attack = {"damage": "2d", "type": "cut", "skill": 15}
    answer = view({"target": target, "attack": attack}, "drop")
    best, torso = answer["aims"][0], next(a for a in answer["aims"] if a["id"] == "torso")
    assert (best["plan"]["deceptive"], torso["plan"]["deceptive"] > 0) == (0, True)
    assert f"against {torso['text']} for the torso" in answer["advice"]


def test_an_all_out_figure_names_its_place_if_that_is_not_the_one_advised():
    # A leg needs 6 or more on 2d, and a foot 5. At 14 the foot lands 196 times in 216.
    request = {"target": {"dr": 2}, "attack": {"damage": "2d", "type": "cut", "skill": 14}}
    answer = view(request, "drop")
    assert answer["advice"].startswith("Aim at the leg")
    assert f"makes it {196 / 216 * 30 / 36:.0%} at the foot, and" in answer["notes"][-1]


def test_the_tab_says_what_more_aiming_is_worth():
    # Skill 12 at 10 yards is 8, and 11 with Acc 3: 135 throws in 216 do 2 HP each.
    attack = {"damage": 2, "type": "cr", "skill": 12, "range": 10, "acc": 3}
    request = {"target": {"traits": ["diffuse"]}, "attack": attack}
    assert view(request)["notes"][-1] == "A second of aiming makes it 1.2 HP."
    assert (
        view(with_attack(request, aim_seconds=3))["notes"][-1]
        == "One more second of aiming adds nothing."
    )


def test_whatever_is_not_counted_is_named():
    attack = {"damage": "2d", "type": "pi", "skill": 12}
    more = {"shots": 3, "follow_up": "1d tox"}
    assert SERVICE.handle("odds", {"attack": attack})["left_out"] == ""
    said = "Only the first wound is counted, and not "
    said += "the other hits of the burst or the follow-up damage."
    assert SERVICE.handle("odds", {"attack": attack | more})["left_out"] == said
    assert view({"attack": attack | more})["left_out"] == said


@pytest.mark.parametrize(
    ("target", "attack"),
    [
        ({"traits": ["fragile-unnatural"]}, {}),
        ({"traits": ["fragile-brittle", "fragile-explosive"]}, {}),
        ({"traits": [{"id": "unkillable", "level": 2}], "current_hp": -85}, {}),
        ({"traits": ["supernatural-durability", "berserk"]}, {}),
        ({"traits": ["skinny"]}, {"knockback": "double", "no_wounding": True}),
        ({"defense": 9}, {"range": 10, "shots": 3, "rcl": 2, "type": "pi"}),
        ({"defense": 9, "retreat": True}, {"maneuver": "all-out-strong", "rapid_strike": True}),
    ],
)
def test_traits_and_tactics_are_counted_exactly(target, attack):
    request = {
        "target": target,
        "attack": {"damage": "1d2x11", "type": "cr", "skill": 15, **attack},
    }
    if "maneuver" in attack:
        request["attack"]["damage"] = "1d"
    found = {aim["aim"]: aim for aim in SERVICE.handle("odds", request)["aims"]}
    for location in ("torso", "leg"):
        one = aimed(request, location, "left" if location == "leg" else None)
        expected = figures(one, grouped_results(one))
        assert {name: found[location][name] for name in expected} == expected


def test_the_tab_says_what_lowers_the_skill_at_every_aim():
    attack = {"damage": "1d", "type": "cr", "skill": 15}
    asked = {"request": {"attacker": {"conditions": ["prone"], "shock": -1}, "attack": attack}}
    while "pending" in (tab := SERVICE.handle("odds-view", asked)):
        pass
    assert tab["notes"][0] == "Skill counts as 10 before the location: Lying down −4, Shock −1."


def test_a_trick_is_advised_only_for_a_gain_that_shows():
    unseen = 0
    for skill, parry in product(range(12, 19), range(8, 14)):
        request = {
            "target": {"dr": 4, "defense": parry},
            "attack": {"damage": 5, "type": "cr", "skill": skill},
        }
        odds = SERVICE.handle("odds", request)
        advice = odds["plans"]["injury"]
        figures_read = re.findall(r"\d+\.\d", advice)
        assert "Deceptive" not in advice or len(set(figures_read)) == 2, advice
        torso = next(each for each in odds["aims"] if each["aim"] == "torso")
        unseen += torso["best"]["injury"]["deceptive"] and advice.startswith("Aim at the torso")
    assert unseen
