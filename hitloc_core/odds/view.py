"""What the calculator's Odds tab draws, worked out a slice at a time.

A call answers {"pending": true} until its work is done, and the caller sends it again. The table of
the latest attack and target is kept, so that other calls can be answered between slices, and a new
skill, goal or part costs little.
"""

from math import ceil

from .. import checks
from ..model.odds import (
    Goal,
    InjurySpread,
    OddsBySkill,
    OddsFigure,
    OddsPending,
    OddsPlace,
    OddsScore,
    OddsView,
    SkillCurve,
    SkillSpan,
)
from ..model.values import Aim
from ..request import Request, read_request
from ..rulebook import Rulebook
from ..stages.aim import ANYWHERE
from ..stages.defending import defense_against
from ..stages.skill import skill_terms
from ..wording import odds as words
from ..wording.odds import aim_name, shown, unit
from ..wording.places import REGIONS_WITHIN, page, region
from ..wording.to_roll import attacker_warning
from .budget import Paused
from .by_skill import best_by_skill, skills_around
from .goals import (
    GOALS,
    Option,
    goal_figure,
    harm_figure,
    in_full,
    is_reckless,
    ranked,
    recommend,
    what_if,
)
from .plans import Plans, best_defense, defending_by, plainly
from .table import AimRow, Table, check_odds_request
from .tally import Tally, spread

SLICE = 240  # runs of a stage: about 12 ms in a desktop browser
HEATS = 5
_MOST_BARS = 30

_latest: list[tuple[Rulebook, object, Table, Plans]] = []


def view(rulebook: Rulebook, payload: object) -> OddsView | OddsPending:
    """`payload` has a `request`, a `goal`, and perhaps the `aim` and `side` to show in detail."""
    given = checks.mapping(payload, "request")
    wanted = checks.word(given.get("goal", next(iter(GOALS))), "goal", GOALS)
    request = read_request(given.get("request"), rulebook)
    check_odds_request(request)
    table, plans = _table(rulebook, given["request"], request)
    table.budget.left = SLICE
    goals = list(words.goal_names(request))
    goal = next((each for each in goals if each == wanted), goals[0])
    try:
        return _view(
            table, plans, goal, request.attack.skill or 0, given.get("aim"), given.get("side")
        )
    except Paused:
        return {"pending": True}


def _table(rulebook: Rulebook, written: object, request: Request) -> tuple[Table, Plans]:
    """The table of plain blows against the best defence, and its plans."""
    sections = checks.mapping(written, "request")
    key = {**sections, "attack": {**checks.mapping(sections["attack"], "attack"), "skill": None}}
    if not _latest or _latest[0][:2] != (rulebook, key):
        table = Table(defending_by(plainly(request), best_defense(request, ANYWHERE)))
        _latest[:] = [(rulebook, key, table, Plans(table))]
    return _latest[0][2:]


def _view(
    table: Table, plans: Plans, goal: Goal, skill: int, location: object, side: object
) -> OddsView:
    request, body = table.request, table.request.setting.body
    figure, harm = goal_figure(request, goal), harm_figure(request)
    options = _distinct(ranked(table, figure, skill, plans))
    sides = {
        row.id: {name: plans.advised(each, figure, skill) for name, each in row.sides.items()}
        for row in table.rows()
    }
    chosen = next((each for each in options if each.row.id == location), options[0])
    if chosen.sided and chosen.row.id == location:
        named = (row for name, row in sides[chosen.row.id].items() if name == side)
        chosen = Option(next(named, chosen.row), True)
    chosen = chosen._replace(row=in_full(table, chosen, plans))
    by_skill = _by_skill(table, chosen._replace(row=chosen.row.as_given), figure, skill)
    found = recommend(table, goal, skill, plans)
    others = what_if(table, plans, found, skill)
    table.budget.check()
    top, tally = options[0].row.tally(skill).value(figure), chosen.row.tally(skill)
    reckless = is_reckless(request, chosen.row, figure)
    return {
        "figure": body.figure,
        "regions_within": REGIONS_WITHIN,
        "goal": goal,
        "goals": [{"id": key, "name": name} for key, name in words.goal_names(request).items()],
        "measure": words.measure(figure, body.vehicle),
        "advice": words.advice(request, found),
        "warning": attacker_warning(request),
        "notes": [
            *_skill(request, skill),
            *_defense(request, found.best.aim),
            *words.plan_notes(request, found, others),
        ],
        "defends": defense_against(request, ANYWHERE, False)[0] is not None,
        "left_out": words.left_out(request),
        "legend": [shown(figure, top * heat / HEATS) for heat in range(HEATS + 1 if top else 1)],
        "aims": [
            {
                **_place(request, row, sided),
                **_score(request, row, figure, skill, top),
                "lands": shown("p_hit", row.tally(skill).value("p_hit")),
                "sides": {
                    name: _score(request, each, figure, skill, top)
                    for name, each in sides[row.id].items()
                    if sided
                },
            }
            for row, sided in options
        ],
        "detail": {
            **_place(request, *chosen),
            "note": words.RECKLESS_NOTE if reckless else words.uncounted(request, chosen.row.aim),
            "figures": [
                {"label": label, "text": shown(name, tally.value(name))}
                for name, label in words.figure_labels(harm, body.vehicle).items()
            ],
            "injury": _injury(tally, harm),
            "by_skill": by_skill,
        },
    }


def _distinct(options: list[Option]) -> list[Option]:
    """Under a helm the eye is its slit, which has a row of its own."""
    listed = {row.id for row, _ in options}
    return [
        each
        for each in options
        if not (aimed := each.row.aim.profile) or aimed.id == each.row.id or aimed.id not in listed
    ]


def _skill(request: Request, skill: int) -> list[str]:
    """What changes it at every aim, if anything does."""
    terms = skill_terms(request, ANYWHERE)
    return [words.counted_skill(skill, terms)] if terms else []


def _defense(request: Request, aim: Aim) -> list[str]:
    """The defence that a plain blow meets, unless that is just the number given."""
    counted, target = defense_against(request, aim, False)[0], request.target
    if counted is None and target.defense is None and not target.defenses:
        return []
    if counted and counted.score == target.defense:
        return []
    return [words.counted_defense(request, (counted.kind, counted.score) if counted else None)]


def _place(request: Request, row: AimRow, sided: bool) -> OddsPlace:
    aim, profile, setting = row.aim, row.aim.profile, request.setting
    within = profile is not None and profile.landing.parent and row.id not in setting.body.listed
    return {
        "id": row.id,
        "name": aim_name(aim, sided),
        "side": aim.side if sided else None,
        "pair": aim.choice.pair,
        "to_hit": aim.to_hit,
        "region": region(setting, profile) if profile else None,
        "region_side": aim.side if profile and profile.landing.hand else None,
        "finer": bool(within and setting.body.locations[row.id].books),
        "page": page(setting, profile) if profile else None,
        "plan": {"deceptive": row.plan.deceptive, "telegraphic": row.plan.telegraphic},
        "plan_name": words.plan_name(request, row.plan),
    }


def _score(request: Request, row: AimRow, figure: OddsFigure, skill: int, top: float) -> OddsScore:
    if is_reckless(request, row, figure):
        return {"text": words.RECKLESS_SCORE, "share": 0, "heat": 0}
    value = row.tally(skill).value(figure)
    share = value / top if top else 0
    text = "–" if not value and words.uncounted(request, row.aim) else shown(figure, value)
    return {"text": text, "share": round(share, 3), "heat": ceil(share * HEATS)}


def _injury(tally: Tally, harm: OddsFigure) -> InjurySpread:
    """The chance of each amount of injury, in equal bands if there are too many to draw."""
    weights = spread(tally, harm)
    whole = sum(weights.values())
    amounts = {amount: weight for amount, weight in weights.items() if amount}
    width = ceil(max(amounts, default=1) / _MOST_BARS)
    bands = [0] * ceil(max(amounts, default=0) / width)
    for amount, weight in amounts.items():
        bands[(amount - 1) // width] += weight

    def chance(weight: int) -> str:
        return shown("p_hit", weight / whole)

    return {
        "unit": unit(harm),
        "misses": chance(weights.get(None, 0)),
        "harmless": chance(weights.get(0, 0)),
        "hurts": chance(sum(bands)),
        "bars": [
            {"from": i * width + 1, "to": i * width + width, "chance": n / whole, "text": chance(n)}
            for i, n in enumerate(bands)
        ],
    }


def _by_skill(table: Table, chosen: Option, figure: OddsFigure, skill: int) -> OddsBySkill:
    skills = skills_around(skill)
    best = best_by_skill(table, figure, skills)
    spans: list[SkillSpan] = []
    for level, (_, option) in zip(skills, best, strict=True):
        name = aim_name(option.row.aim, option.sided) if option else None
        if spans and spans[-1]["name"] == name:
            spans[-1]["to"] = level
        else:
            spans.append({"from": level, "to": level, "name": name})
    name, values = aim_name(chosen.row.aim, chosen.sided), chosen.row.curve(figure, skills)
    lines: list[SkillCurve] = [{"kind": "chosen", "name": name, "values": values}]
    for row in table.rows():
        if row.id == table.request.setting.trunk != chosen.row.id:
            values = row.curve(figure, skills)
            lines.append({"kind": "usual", "name": aim_name(row.aim), "values": values})
    lines.append({"kind": "best", "name": words.BEST_AIM, "values": [top for top, _ in best]})
    return {
        "first": skills[0],
        "skill": skill,
        "unit": unit(figure),
        "lines": lines,
        "spans": spans,
    }
