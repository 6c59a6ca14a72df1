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
    """The slices of each table: for 3d+2 just after a start, and then for each damage in turn."""
    with first_visit() as (_, _, page):
        page.reload()
        page.wait_for_timeout(2000)

        def tables(damage, delivery, shield):
            requests = [_request(damage, kind) for kind in TYPES]
            for request in requests:  # Each pairing has its rules folded afresh.
                request["attack"]["delivery"], request["target"]["shield"] = delivery, shield
            return [on_core(page, TIME_TABLE, json.dumps(request)) for request in requests]

        found = {"cold": tables("3d+2", "swing", None)}
        page.wait_for_timeout(2000)
        found["3d+2"] = tables("3d+2", "thrust", None)
        found["6dx10"] = tables("6dx10", "missile", None)
        found["20d"] = tables("20d", "swing", "left")
    return found


def odds():
    cold, tables = (_in_chromium()[name] for name in ("cold", "3d+2"))
    slices = [each for table in tables for each in table]
    detail = (
        f"longest slice {max(slices):.0f} ms. Just after a start: {sum(cold[0]):.0f} ms for the "
        f"first, which loads the code, and {median(map(sum, cold[1:])):.0f} ms for the next six"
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
