"""Traits that change how a victim breaks, burns and dies."""

import pytest

from hitloc_core import resolve
from hitloc_core.rulebook import standard_documents, standard_rulebook
from hitloc_core.service import Service
from hitloc_core.stages.success import check_outcome

SERVICE = Service(standard_documents())
FOURTH = standard_rulebook().edition("4e")
DURABLE = "supernatural-durability"


def reply(traits, damage, kind="pi", location="torso", attack=(), rules=None, **target):
    attack = {"damage": damage, "type": kind, "location": location, **dict(attack)}
    target = {"traits": traits if isinstance(traits, list) else [traits], **target}
    request = {"rules": rules, "target": target, "attack": attack, "rolls": {"sublocation": 6}}
    return SERVICE.handle("hit", request | {"seed": 1})


def hit(*args, **more):
    return reply(*args, **more)["result"]


def due(result):
    return {check["id"]: check["target"] for check in result["checks"]}


def outcome(result, name, roll):
    return check_outcome(FOURTH, next(c for c in result["checks"] if c["id"] == name), roll)


@pytest.mark.parametrize(("level", "end"), [(1, "Dead"), (2, "Dormant"), (3, "Re-forming")])
def test_the_unkillable_last_until_ten_times_hp(level, end):
    trait = {"id": "unkillable", "level": level}
    alive, gone = reply(trait, 109), reply(trait, 110)
    assert alive["answer"]["verdict"] == "Major wound"
    assert due(alive["result"]) == {"knockdown": 10, "consciousness": 1}
    assert alive["answer"]["threshold"] == f"{end.lower()} at −100 HP"
    assert (gone["answer"]["verdict"], gone["answer"]["todo"]) == (end, [])
    assert ("dead" in gone["result"]["conditions"]) == (level == 1)


def test_no_option_or_frailty_brings_back_an_unkillable_s_death():
    rules = {"books": ["martial-arts"], "options": ["no-mortal-wounds"]}
    result = hit(["unkillable", "fragile-unnatural"], 15, "cut", "neck-artery", rules=rules)
    assert (result["hp_after"], result["death_checks"]) == (-27, 0)
    assert "dead" not in result["conditions"]


def test_supernatural_durability_ignores_all_but_a_huge_wound():
    result = hit(DURABLE, 99)
    assert (result["checks"], result["conditions"], result["shock"]) == ([], ["reeling"], 0)
    assert "dead" in hit(DURABLE, 100)["conditions"]
    assert hit(DURABLE, 10)["conditions"] == []
    assert "Reeling: half Move." in reply(DURABLE, 11)["answer"]["effects"]


def test_supernatural_durability_is_crippled_only_below_0():
    assert not hit(DURABLE, 20, location="arm", current_hp=0)["crippled"]
    assert hit(DURABLE, 6, location="arm", current_hp=-1)["crippled"]


@pytest.mark.parametrize(
    "traits",
    [[{"id": DURABLE, "to": "silver"}], [DURABLE, {"id": "vulnerability", "to": "silver"}]],
)
def test_its_bane_or_a_vulnerability_can_kill(traits):
    silver = {"sources": ["silver"]}
    assert due(hit(traits, 2, current_hp=-9)) == {}
    assert due(hit(traits, 2, attack=silver, current_hp=-9)) == {"death": 10}
    assert "dead" in hit(traits, 2, attack=silver, current_hp=-49)["conditions"]
    assert hit(traits, 8)["shock"] == 0


def test_the_unnatural_die_at_minus_hp():
    shown = reply("fragile-unnatural", 19)
    assert "dead" not in shown["result"]["conditions"]
    assert shown["answer"]["threshold"] == "dead at −10 HP"
    assert reply("fragile-unnatural", 20)["answer"]["verdict"] == "Dead"


def test_the_brittle_lose_limbs_and_are_destroyed_by_any_failed_death_roll():
    arm = reply("fragile-brittle", 6, location="arm")
    assert (arm["result"]["destroyed"], arm["answer"]["verdict"]) == (True, "Broken off")
    assert due(arm["result"])["shatter"] == 10
    assert not hit("fragile-brittle", 5, location="arm")["destroyed"]
    for roll in (11, 14):
        assert outcome(hit("fragile-brittle", 20), "death", roll) == ["obliterated", "dead"]


@pytest.mark.parametrize(
    ("traits", "blow", "ignites"),
    [
        ("fragile-combustible", (5, "burn"), None),
        ("fragile-combustible", (6, "burn"), 10),
        ("fragile-combustible", (6, "cr", "torso", {"explosion": True}), 10),
        ("fragile-combustible", (10, "burn"), "at once"),
        ("fragile-combustible", (10, "pi"), None),
        ("fragile-flammable", (5, "pi"), None),
        ("fragile-flammable", (6, "pi"), 10),
        ("fragile-flammable", (10, "burn"), 7),
        ("fragile-flammable", (2, "pi", "vitals"), 7),
        ("fragile-flammable", (3, "tbb", "vitals"), 4),
        (["fragile-flammable", "fragile-combustible"], (6, "burn"), "at once"),
        (["fragile-flammable", "fragile-combustible"], (6, "pi"), 10),
    ],
)
def test_catching_fire(traits, blow, ignites):
    result = hit(traits, *blow)
    assert (
        "at once" if "blazing" in result["conditions"] else due(result).get("ignite")
    ) == ignites


def test_the_flammable_explode_only_while_alight():
    assert outcome(hit("fragile-flammable", 20), "death", 18) == ["dead"]
    alight = hit("fragile-flammable", 20, conditions=["blazing"])
    assert [outcome(alight, "death", roll)[0] for roll in (16, 17)] == ["dead", "exploded"]


def test_the_explosive_explode():
    result = hit("fragile-explosive", 20)
    assert [outcome(result, "death", r)[0] for r in (12, 13)] == ["mortal-wound", "exploded"]
    assert [outcome(result, "knockdown", r)[0] for r in (16, 17)] == ["unconscious", "exploded"]


def test_an_explosive_vehicle_keeps_its_own_roll():
    plain, tanker = (
        next(
            c
            for c in hit(traits, 20, "cr", "vehicle-body", body="vehicle")["checks"]
            if c["id"] == "hold-together"
        )
        for traits in ([], ["fragile-explosive"])
    )
    assert tanker["on_failure"] == plain["on_failure"] != ["mortal-wound"]
    assert tanker["worse"]["result"][0] == "exploded"


def test_a_fragile_of_no_kind_opens_and_asks():
    asks = reply("fragile", 1)["answer"]["asks"]
    assert (asks["trait"], len(asks["kinds"])) == ("fragile", 5)
    assert reply(["fragile", "fragile-brittle"], 1)["answer"]["asks"] is None


def test_a_quarter_of_hp_in_a_second_tests_a_berserker_once():
    assert "berserk" not in due(hit("berserk", 3, hp=12))
    assert due(hit("berserk", 4, hp=12))["berserk"] == 12
    assert due(hit({"id": "berserk", "level": 9}, 2, hp=12, recent_injury=2))["berserk"] == 9
    assert "berserk" not in due(hit("berserk", 2, hp=12, recent_injury=4))
    assert "berserk" not in due(hit("berserk", 4, hp=12, conditions=["unconscious"]))
    assert hit("berserk", 4, hp=12)["shock"] == -4


def test_in_a_rage_there_is_no_shock_or_knockdown():
    result = hit("berserk", 20, conditions=["berserk"])
    assert (result["shock"], due(result)) == (0, {"consciousness": 13, "death": 14})


def test_a_broken_back_fells_a_berserker_and_does_not_stun_him():
    rules, behind = {"books": ["martial-arts"]}, {"facing": "back"}
    shown = reply([], 14, "cr", "spine", behind, rules, conditions=["berserk"])
    assert "prone" in shown["result"]["conditions"]
    assert "stunned" not in str(shown).lower()


def test_immunity_to_metabolic_hazards_stops_only_toxic_damage():
    shown = reply("immunity-to-metabolic-hazards", 9, "tox")
    assert (shown["result"]["injury"], shown["answer"]["verdict"]) == (0, "No injury")
    assert hit("immunity-to-metabolic-hazards", 9, "cor")["injury"] == 9


def test_regeneration_does_not_soften_a_hit():
    assert hit({"id": "regeneration", "level": 5}, 8) == hit([], 8)


def test_one_eye_is_blinded_by_one_wound():
    assert "blind" in hit("one-eye", 1, location="eye")["conditions"]
    assert "blind" not in hit([], 1, location="eye")["conditions"]


@pytest.mark.parametrize("attacker", [{"traits": ["one-eye"]}, {"conditions": ["one-eye"]}])
@pytest.mark.parametrize(
    ("how", "skill"),
    [({"delivery": "thrust"}, 11), ({"range": 2}, 9), ({"range": 2, "aim_seconds": 1}, 11)],
)
def test_one_eye_makes_attacks_harder(attacker, how, skill):
    attack = {"damage": 1, "type": "imp", "skill": 12, **how}
    result = SERVICE.handle("resolve", {"attacker": attacker, "attack": attack, "seed": 1})
    assert result["effective_skill"] == skill


def test_one_arm_has_one_arm_to_hit():
    def random(roll, **target):
        attack = {"damage": 1, "type": "cr", "location": "random"}
        request = {"target": {"traits": ["one-arm"], **target}, "attack": attack}
        return SERVICE.handle("resolve", request | {"rolls": {"location": roll}})["part"]

    assert (random(8), random(12)) == ("arm:right", "torso")
    assert (random(8, lost=["arm:right"]), random(12, lost=["arm:right"])) == ("torso", "arm:left")


@pytest.mark.parametrize(
    ("build", "per"), [("skinny", 6), ([], 8), ("overweight", 9), ("fat", 10), ("very-fat", 11)]
)
def test_build_resists_knockback(build, per):
    assert [hit(build, each, "cr")["knockback_yards"] for each in (per - 1, per)] == [0, 1]


def test_a_nictitating_membrane_helps_a_blinded_eye_to_mend():
    target = {"traits": [{"id": "nictitating-membrane", "level": 2}]}
    attack = {"damage": 3, "type": "pi", "location": "eye"}
    hit = resolve(
        {"rules": {"options": ["crippling-duration"]}, "target": target, "attack": attack}
    )
    assert {each["id"]: each["target"] for each in hit["checks"]}["crippling-duration"] == 10 + 2
