"""Model-labelled cases, worked from the rules."""

import pytest

from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service
from shared_cases import OUTSIDE, departures, own_cases, read_cases

SERVICE = Service(standard_documents())


@pytest.mark.parametrize("case", own_cases(), ids=lambda case: case["name"])
def test_case(case):
    assert departures(case["expect"], SERVICE.handle("resolve", case["request"])) == {}


def test_agrees_with_the_foundry_game_aid():
    grid = OUTSIDE / "game-aid-grid.jsonl"
    if not grid.exists():
        pytest.skip("the Game Aid's answers are not beside this checkout")
    wrong = {
        case["name"]: found
        for case in read_cases(grid)
        if (found := departures(case["expect"], SERVICE.handle("resolve", case["request"])))
    }
    assert wrong == {}
