"""Whatever the core can aim at or strike has a shape on that body's plate."""

import pytest

from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service
from hitloc_site.figures import regions

CORE = Service(standard_documents())
EDITIONS = CORE.handle("menus", {})["editions"]
SETTINGS = [
    pytest.param(
        {"rules": {"edition": edition, "books": books}, "target": {"body": body["id"]}},
        id=f"{edition}-{body['id']}-{len(books)}-books",
    )
    for edition, menu in EDITIONS.items()
    for body in menu["bodies"]
    for books in ([[], [book["id"] for book in menu["books"]]] if menu["books"] else [[]])
]


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_aim_has_a_shape(setting):
    answer = CORE.handle("aims", {**setting, "attack": {"type": "imp"}})
    drawn = regions(answer["figure"])
    assert answer["aims"]
    assert {aim["id"]: aim["region"] for aim in answer["aims"] if aim["region"] not in drawn} == {}


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_random_hit_has_a_shape(setting):
    figure = CORE.handle("aims", {**setting, "attack": {"type": "cut"}})["figure"]
    struck = set()
    for roll in range(3, 19):
        for facing, damage_type in [("front", "cut"), ("back", "cr")]:
            attack = {"damage": 4, "type": damage_type, "location": "random", "facing": facing}
            rolls = {"location": roll, "sublocation": 1}
            hit = CORE.handle("hit", {**setting, "attack": attack, "rolls": rolls, "seed": roll})
            struck.add(hit["answer"]["region"])
    assert struck - regions(figure) == set()


def test_every_aim_open_from_behind_has_a_shape_on_the_back():
    rules = {"books": [book["id"] for book in EDITIONS["4e"]["books"]]}
    reachable = {
        aim["region"]
        for damage_type in ("cut", "imp")
        for aim in CORE.handle(
            "aims", {"rules": rules, "attack": {"type": damage_type, "facing": "back"}}
        )["aims"]
        if aim["allowed"]
    }
    assert "spine" in reachable
    assert reachable - regions("humanoid-back") == set()
