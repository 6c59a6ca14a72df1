"""Every location's figures, written out a second time and checked through `resolve`."""

import pytest

from hitloc_core import HitlocError, resolve

BOOKS = ["martial-arts", "loadouts"]
# No follow-up die leads anywhere on a 2, except on the face and abdomen under Loadouts.
QUIET = {"sublocation": 2}


def hit(location, kind="pi", damage=60, target=None, books=None, options=(), **attack):
    return resolve(
        {
            "rules": {"books": books or BOOKS, "options": list(options)},
            "target": {"hp": 120, **(target or {})},
            "attack": {"damage": damage, "type": kind, "location": location, **attack},
            "rolls": QUIET,
            "seed": 1,
        }
    )


def rows(text):
    return [line.split() for line in text.strip().splitlines()]


WOUNDING = """
    type  torso arm neck face vitals skull
    burn  1     1   1    1    -      4
    tbb   1     1   1    1    2      4
    cor   1     1   3/2  3/2  -      4
    cr    1     1   3/2  1    1      4
    cut   3/2   3/2 2    3/2  -      4
    imp   2     1   2    2    3      4
    pi-   1/2   1/2 1/2  1/2  3      4
    pi    1     1   1    1    3      4
    pi+   3/2   1   3/2  3/2  3      4
    pi++  2     1   2    2    3      4
    tox   1     1   1    1    -      1
"""


@pytest.mark.parametrize("row", rows(WOUNDING)[1:], ids=lambda row: row[0])
def test_wounding_modifiers(row):
    for location, multiplier in zip(rows(WOUNDING)[0][1:], row[1:], strict=True):
        if multiplier != "-":
            assert hit(location, row[0], books=["martial-arts"])["multiplier"] == multiplier


@pytest.mark.parametrize(
    ("kind", "trauma"),
    {"cr": 12, "cut": 6, "imp": 6, "pi-": 6, "pi": 6, "pi+": 6, "pi++": 6, "burn": 0}.items(),
)
def test_blunt_trauma(kind, trauma):
    assert hit("torso", kind, target={"dr": "60*"})["blunt_trauma"] == trauma


# Penalty; where a miss by 1 lands; least injury that cripples at HP 120; whose armour it has.
PLACES = """
    arm-artery       -5  arm     -   arm
    leg-artery       -5  leg     -   leg
    neck-artery      -8  neck    -   neck
    arm-joint        -5  arm     41  arm
    leg-joint        -5  leg     41  leg
    hand-joint       -7  hand    31  hand
    foot-joint       -7  foot    31  foot
    foot             -4  -       41  foot
    spine            -8  chest   121 torso
    ear              -7  chest   -   face
    nose             -7  chest   31  face
    jaw              -6  chest   -   face
    cheek            -6  chest   -   face
    digestive-tract  -2  abdomen -   torso
    pelvis           -3  abdomen -   torso
    forearm          -4  -       61  arm
    elbow            -5  -       61  arm
    upper-arm        -5  -       61  arm
    shoulder         -5  -       61  arm
    shin             -4  -       61  leg
    knee             -5  -       61  leg
    thigh            -5  -       61  leg
"""


@pytest.mark.parametrize("row", rows(PLACES), ids=lambda row: row[0])
def test_a_location(row):
    location, to_hit, miss_to, cripples, armour = row
    facing, bone = ("back", 3) if location == "spine" else ("front", 0)

    def beam(damage, **more):
        return hit(location, "tbb", damage, facing=facing, **more)

    assert beam(1)["to_hit"] == int(to_hit)
    assert beam(1, target={"dr": {armour: 7}})["dr"] == 7 + bone
    missed = beam(1, missed_by=1)["steps"]
    landed = [step["location"] for step in missed if step["rule"] in ("near-miss", "becomes")]
    assert (landed or ["-"])[-1] == miss_to
    if cripples == "-":
        assert not beam(500)["crippled"]
    else:
        assert not beam(int(cripples) + bone - 1)["crippled"]
        assert beam(int(cripples) + bone)["crippled"]


@pytest.mark.parametrize("location", ["ear", "nose"])
def test_a_slicing_cut_is_capped(location):
    assert hit(location, "cut")["injury"] == 31


def test_a_joint_is_part_of_its_limb():
    assert hit("arm-joint", side="left")["part"] == "arm:left"


@pytest.mark.parametrize(("damage", "injury", "knockdown"), [(11, 12, 0), (45, 63, -5)])
def test_the_spine_in_the_neck(damage, injury, knockdown):
    attack = {"damage": damage + 2, "type": "cr", "location": "neck", "facing": "back"}
    target = {"hp": 120, "dr": {"neck": 2}}
    request = {"rules": {"books": BOOKS}, "target": target, "attack": attack}
    result = resolve({**request, "rolls": {"sublocation": 1}})
    assert (result["injury"], result["knockdown"]) == (injury, knockdown)


@pytest.mark.parametrize("location", ["vitals", "eye", "arm-artery", "digestive-tract"])
def test_inner_parts_cannot_be_grappled(location):
    with pytest.raises(HitlocError, match="cannot be grappled"):
        hit(location, technique="grapple")


@pytest.mark.parametrize(
    ("body", "location", "to_hit"),
    [("humanoid", "foot", -4), ("avian", "wing", -2), ("avian", "tail", -3)],
)
def test_a_shield_covers_only_arm_and_hand(body, location, to_hit):
    assert hit(location, target={"body": body, "shield": "left"}, side="left")["to_hit"] == to_hit


LIMBS = """
    quadruped foreleg 31
    hexapod midleg 21
    winged-hexapod midleg 21
    centaur hindleg 31
    centaur arm 61
    octopod arm 16
    cancroid leg 16
    scorpion leg 16
    scorpion tail 61
    arachnoid leg 16
"""


@pytest.mark.parametrize(("body", "location", "cap"), rows(LIMBS))
def test_many_limbs_are_thinner(body, location, cap):
    assert hit(location, damage=99, target={"body": body})["injury"] == int(cap)


VEHICLE = """
    small-window -7
    large-superstructure -2
    main-turret -2
    vehicle-arm -2
    rider 0
    open-cabin -3
    draft-animal -2
"""


@pytest.mark.parametrize(("location", "to_hit"), rows(VEHICLE))
def test_a_vehicle_part_must_be_fitted(location, to_hit):
    assert hit(location, target={"body": "vehicle"})["to_hit"] == int(to_hit)
    with pytest.raises(HitlocError, match="has no"):
        hit(location, target={"body": "vehicle", "parts": {"wheel": 4}})


@pytest.mark.parametrize(("kind", "multiplier"), [("imp", "3"), ("tbb", "2"), ("cr", "1")])
def test_a_vital_area(kind, multiplier):
    result = hit("vital-area", kind, 200, {"body": "vehicle"}, options=["bleeding"])
    assert (result["multiplier"], result["bleeding"]) == (multiplier, None)
    assert "knockback" not in [check["id"] for check in result["checks"]]


@pytest.mark.parametrize(("divisor", "dr"), [(100, 30), (10, 60), (5, 100), (3, 150), (2, 300)])
def test_each_step_of_hardening(divisor, dr):
    assert (
        hit("torso", target={"armour": [{"dr": 300, "hardened": 1}]}, divisor=divisor)["dr"] == dr
    )


@pytest.mark.parametrize(
    ("posture", "attack", "defense"),
    [
        ("crouching", -2, 0),
        ("kneeling", -2, -2),
        ("sitting", -2, -2),
        ("crawling", -4, -3),
        ("lying", -4, -3),
    ],
)
def test_posture(posture, attack, defense):
    target = {"posture": posture, "defenses": {"dodge": 10}}
    blow = {"damage": 1, "type": "cr", "skill": 14, "posture": posture}
    result = resolve({"target": target, "attack": blow, "rolls": {"attack": 9}})
    steps = {step["rule"]: step for step in result["steps"]}
    assert (steps["attack"]["skill"], steps["defense"]["target"]) == (14 + attack, 10 + defense)


@pytest.mark.parametrize(
    ("location", "kind", "damage", "interval_s", "modifier", "needs_surgery"),
    [
        ("skull", "pi", 3, 30, 0, True),
        ("hand", "pi", 82, 60, -2 - 8, False),
        ("hand", "cut", 82, 60, -3 - 8, False),
        ("nose", "cr", 31, 60, -1 - 6, False),
    ],
)
def test_severe_bleeding(location, kind, damage, interval_s, modifier, needs_surgery):
    assert hit(location, kind, damage, options=["bleeding"])["bleeding"] == {
        "interval_s": interval_s,
        "modifier": modifier,
        "needs_surgery": needs_surgery,
    }


@pytest.mark.parametrize("location", ["arm", "leg"])
def test_the_bands_of_a_partial_injury(location):
    hits = [
        hit(location, damage=each, options=["partial-injuries"]) for each in (1, 24, 25, 40, 41)
    ]
    assert [each["partial"]["dx"] for each in hits] == [-1, -1, -3, -3, -5]


def test_fatigue_and_diffuse_never_cripple():
    assert not hit("hand", target={"hp": 1, "traits": ["diffuse"]})["crippled"]
    assert not hit("hand", "fat")["crippled"]
