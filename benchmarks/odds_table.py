"""The measures of the odds table. Each gives (value, detail)."""

import json
import time
from functools import cache
from statistics import median

import icepool
from in_browser import first_visit

from brute_odds import aimed, shape
from hitloc_core import resolve
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service
from hosting import on_core

FIGURES = {
    "p_hit": "hit",
    "mean_injury": "injury",
    "p_major_wound": "major_wound",
    "p_crippled": "crippled",
}
# One table for each, so that every table starts with no rules folded and no wound remembered.
TYPES = ("cut", "cr", "imp", "pi", "pi+", "pi-", "tbb")

# All the slices of the Odds tab's answer, timed from the page.
TIME_TABLE = """async (core, text) => {
  const slices = [];
  for (let answer = { pending: true }; answer.pending; ) {
    const sent = performance.now();
    answer = await core.call("odds-view", { request: JSON.parse(text) });
    slices.push(performance.now() - sent);
    if (answer.error) throw new Error(answer.error.message);
  }
  return slices;
}"""


@cache
def _books():
    menus = Service(standard_documents()).handle("menus", {})
    return [book["id"] for book in menus["editions"]["4e"]["books"]]


def _request(damage, kind):
    return {
        "rules": {"books": _books()},
        "target": {"hp": 12, "dr": 2, "defense": 9},
        "attack": {"damage": damage, "type": kind, "skill": 14},
    }


@cache
def _in_chromium():
    """For each damage, the slices of each table, after a fresh start of Python."""
    tables = {}
    with first_visit() as (_, _, page):
        for damage in ("3d+2", "6dx10", "20d"):
            page.reload()
            page.wait_for_timeout(2000)
            requests = (json.dumps(_request(damage, kind)) for kind in TYPES)
            tables[damage] = [on_core(page, TIME_TABLE, request) for request in requests]
    return tables


def odds():
    first, *_ = tables = _in_chromium()["3d+2"]
    slices = [each for table in tables for each in table]
    detail = (
        f"{sum(first):.0f} ms for the first, which loads the code; median slice "
        f"{median(slices):.0f} ms, longest {max(slices):.0f} ms"
    )
    return median(map(sum, tables)), detail


def big_odds():
    times = {damage: median(map(sum, _in_chromium()[damage])) for damage in ("6dx10", "20d")}
    return max(times.values()), ", ".join(f"{damage}: {ms:.0f} ms" for damage, ms in times.items())


def against_icepool():
    """CPU time on the host. icepool is spared the victim's rolls and the sides' own figures."""
    request = _request("3d+2", "cut")
    ours = []
    for _ in range(7):
        service = Service(standard_documents())
        service.rulebook.edition("4e")
        started = time.process_time()
        aims = service.handle("odds", request)["aims"]
        ours.append(time.process_time() - started)
    started = time.process_time()
    dice = [_mapped(aimed(request, aim["aim"])) for aim in aims]
    theirs = time.process_time() - started
    for aim, die in zip(aims, dice, strict=True):
        for at, name in enumerate(FIGURES):
            assert str(die.marginals[at].mean()) == aim[name], (aim["aim"], name)
    detail = f"{median(ours) * 1000:.0f} ms against {theirs * 1000:,.0f} ms; the figures are equal"
    return theirs / median(ours), detail


def _mapped(request):
    """icepool maps `resolve` over each die in turn. Attacks that end alike are followed once."""
    examples = {}

    def attacked(attack, defense):
        rolls = {"attack": attack, "defense": defense}
        result = resolve({**request, "rolls": rolls, "seed": 1})
        end = (result["outcome"], result["critical"])
        examples.setdefault(end, rolls)
        return end

    def followed(rolls):
        result = resolve({**request, "rolls": rolls, "seed": 1})
        for name in result["rolls"]:
            if name not in rolls:
                count, sides = shape(request, result, name, 0)
                die = count @ icepool.d(sides)
                return die.map(lambda total, name=name: followed({**rolls, name: total}))
        return tuple(int(result[field]) for field in FIGURES.values())

    ends = icepool.map(attacked, 3 @ icepool.d6, 3 @ icepool.d6)
    return ends.map(lambda end: followed(examples[end]), star=False)
