"""Bad requests get an error naming the field; untidy ones read as the clean form."""

import json
import random

import pytest

from hitloc_core import HitlocError, resolve
from hitloc_core.request import parse_json
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

SERVICE = Service(standard_documents())


def request(**changes):
    """A plain request, with `attack__damage=3` setting `attack.damage`."""
    made = {"attack": {"damage": 5, "type": "cut"}, "seed": 1}
    for path, value in changes.items():
        section, _, key = path.partition("__")
        if key:
            made.setdefault(section, {})[key] = value
        else:
            made[section] = value
    return made


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(
            ("attack__damage", v)
            for v in (True, -1, 2.5, 10**7, float("nan"), "99999d", "x", [], None)
        ),
        *(("attack__type", v) for v in ("slashing", "bullet", 3, None)),
        *(("attack__divisor", v) for v in (0, -2, True, float("inf"), float("nan"), "1/0", {})),
        *(("attack__location", v) for v in ("elbo", "shield-arm", "", 9)),
        *(("target__hp", v) for v in (0, False, 1e300, "ten")),
        *(("target__dr", v) for v in (-1, True, "4/2/1", "thick", "4/2 paper", [4])),
        *(("rolls__location", v) for v in (2, 19, True, [9, 40])),
        *(("rolls__side", v) for v in (0, 7)),
        ("attack__facing", "up"),
        ("attack__missed_by", -1),
        ("attack__distance", 3),
        ("attack__wide", True),
        ("attack__damge", 3),
        ("target__flexible", 1),
        ("target__traits", ["undead"]),
        ("target__traits", "unliving"),
        ("target__body", "blob"),
        ("target__parts", {"claw": 3}),
        ("rules__edition", "5e"),
        ("rules__books", ["magic"]),
        ("rules__options", ["bleed-out"]),
        ("rolls__luck", 3),
        ("seed", "abc"),
        ("target", []),
        ("extra", 1),
    ],
)
def test_the_error_names_the_field(path, value):
    with pytest.raises(HitlocError) as raised:
        resolve(request(**{path: value}))
    assert raised.value.field == path.replace("__", ".")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"attack__damge": 3}, 'Did you mean "damage"?'),
        ({"target__armor": []}, 'Did you mean "armour"?'),
        ({"attack__location": "skul"}, 'Did you mean "skull"?'),
        ({"attack__location": "jaw"}, 'Martial Arts ("martial-arts")'),
        ({"attack__location": "eye"}, "Only impaling, piercing and tight-beam burning"),
        ({"rules": {"edition": "3e", "books": ["low-tech"]}}, "belongs to 4e"),
        ({"rules__edition": "3e", "attack__type": "pi"}, "Use cr, cut, imp or bullet."),
        ({"attack__damage": "2d", "rolls__damage": 13}, "shows 2 to 12"),
    ],
)
def test_the_message_shows_the_way(changes, words):
    assert words in SERVICE.handle("resolve", request(**changes))["error"]["message"]


@pytest.mark.parametrize(
    ("path", "untidy", "clean"),
    [
        ("attack__type", " Cutting ", "cut"),
        ("attack__type", "PI\u2212", "pi-"),
        ("attack__type", "Small  Piercing", "pi-"),
        ("attack__type", "pi ++", "pi++"),
        ("attack__type", "tight-beam burning", "tbb"),
        ("attack__location", "Leg Artery", "leg-artery"),
        ("attack__location", " RANDOM", "random"),
        ("attack__damage", "2D6 \u2212 1", "2d-1"),
        ("attack__damage", "7", 7),
        ("attack__damage", 7.0, 7),
        ("attack__divisor", "(2)", 2),
        ("attack__divisor", "1/2", 0.5),
        ("attack__divisor", "Ignores", "ignores"),
        ("attack__facing", "Back ", "back"),
        ("target__current_hp", "\u22123", -3),
        ("target__dr", " 4 / 2 * ", "4/2*"),
        ("target__traits", ["High Pain Threshold"], ["high-pain-threshold"]),
        ("target__body", "Snakeman", "snake-man"),
        ("rules__options", ["Last Wounds"], ["last-wounds"]),
        ("rules__edition", "4E", "4e"),
    ],
)
def test_untidy_values_read_as_clean_ones(path, untidy, clean):
    books = {"rules__books": ["Martial Arts"], "target__dr": 4}
    assert resolve(request(**books | {path: untidy})) == resolve(request(**books | {path: clean}))


@pytest.mark.parametrize(
    "text", ["{", "", "[" * 200_000, '{"a":' * 100_000, " " * 1_000_001], ids=lambda t: t[:5]
)
def test_text_that_is_not_a_request(text):
    with pytest.raises(HitlocError) as raised:
        resolve(parse_json(text))
    assert raised.value.field == "request"


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", "9" * 50_000], ids=lambda t: t[:5])
def test_numbers_that_json_should_not_hold(number):
    with pytest.raises(HitlocError) as raised:
        resolve(parse_json(f'{{"attack": {{"type": "cr", "damage": {number}}}}}'))
    assert raised.value.field == "attack.damage"


FULL = {
    "rules": {"edition": "4e", "books": ["martial-arts", "loadouts"], "options": ["bleeding"]},
    "target": {
        "hp": 12,
        "dr": {"torso": "4/2*", "default": 1},
        "armour": [
            {"name": "{a}", "dr": 3, "split": {"cr": 1}, "covers": ["arm"], "only": ["cut"]}
        ],
        "traits": [{"id": "vulnerability", "level": 2, "to": ["fire"]}, "fit"],
        "body": {
            "figure": "humanoid",
            "table": [
                {"from": 3, "to": 9, "location": "arm", "side": "left", "pair": 1},
                {"from": 10, "to": 18, "dice": 1, "table": [{"from": 1, "to": 6, "location": "a"}]},
            ],
            "locations": [{"id": "a", "name": "A", "like": "leg", "dr": 1, "sided": True}],
        },
        "parts": {"arm": 4},
        "wounds": {"arm:left": 2},
        "lost": ["arm:right"],
        "dr_lost": [{"layer": 0, "part": "arm:left", "amount": 1}],
        "defenses": {"dodge": 8},
    },
    "attack": {"damage": "2d", "type": "cut", "divisor": 2, "location": "random", "skill": 16},
    "rolls": {"location": [9], "attack": 9},
    "seed": 3,
}
ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    "",
    "eye",
    "forearm",
    "leg-artery",
    "{",
    "\ud800",
    [],
    [[]],
    {},
]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from slots(value[key])


def test_no_mangled_request_raises_anything_else():
    rng = random.Random(8)
    answered = 0
    for _ in range(1500):
        mangled = json.loads(json.dumps(FULL))
        for holder, key in rng.sample(list(slots(mangled)), rng.choice([1, 1, 2])):
            holder[key] = rng.choice(ODD)
        for op in ("hit", "aims"):
            answer = SERVICE.handle(op, mangled)
            json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
            answered += "error" not in answer
    assert 100 < answered < 2000
