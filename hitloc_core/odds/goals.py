"""What an attacker may want of a blow, and which aim serves each goal best."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from ..frozen import replace
from ..model.odds import Goal, OddsFigure, WhatIf
from ..model.values import Advice, RatedAim
from ..request import Request
from ..request.attack import RANDOM, Attack
from ..wording.odds import shown
from .plans import PLAIN, Plans
from .table import AimRow, Table

GOALS: dict[Goal, OddsFigure] = {
    "drop": "p_knockdown",
    "disarm": "p_disarm",
    "injury": "mean_injury",
    "alive": "p_knockout",
}
ALL_OUT = "all-out-determined"  # The others change the damage, and so the wounds.
# A risk of killing that is worth a mention when the goal is to take the target alive.
_NOTABLE_RISK = 0.005


class Option(NamedTuple):
    row: AimRow  # where the two sides rank alike, it may be either: see `in_full`
    sided: bool  # whether its side matters for the figure


def harm_figure(request: Request) -> OddsFigure:
    """Fatigue damage costs FP, so that is its measure."""
    setting = request.setting
    return "mean_fp_lost" if setting.profile(setting.trunk).wound.costs_fp else "mean_injury"


def goal_figure(request: Request, goal: Goal) -> OddsFigure:
    """A grapple or a disarm wounds nobody, so for any goal its figure is the chance to land."""
    attack = request.attack
    if attack.technique and request.setting.profile(attack.location).landing.harmless:
        return "p_hit"
    return harm_figure(request) if goal == "injury" else GOALS[goal]


def is_reckless(request: Request, row: AimRow, figure: OddsFigure) -> bool:
    """The odds leave out bleeding, so they flatter an organ or artery as a way to spare a life."""
    aimed = row.aim.profile
    if figure != GOALS["alive"] or aimed is None or request.setting.body.vehicle:
        return False
    top, bottom = aimed.wound.multiplier
    return aimed.aim.inner and (top > bottom or aimed.aftermath.bleeds == "always")


def merit(
    request: Request, row: AimRow, figure: OddsFigure, skill: int
) -> tuple[bool, float, bool, float]:
    """Of equal aims, a place beats leaving it to the dice, and then the surer hit is better."""
    tally, sound = row.tally(skill), not is_reckless(request, row, figure)
    return (sound, tally.value(figure), row.id != RANDOM, tally.value("p_hit"))


def ranked(
    table: Table, figure: OddsFigure, skill: int, plans: Plans | None = None
) -> list[Option]:
    """Every aim on its better side, best first. With `plans`, each is struck in its best way."""
    request = table.request

    def struck(row: AimRow) -> AimRow:
        return plans.advised(row, figure, skill) if plans else row

    options = [_best_side(request, row, figure, skill, struck) for row in table.rows()]
    options.sort(key=lambda each: merit(request, each.row, figure, skill), reverse=True)
    if plans and options[0].row.plan != PLAIN:
        first = _plain_equal(request, options, figure, skill)
        options.sort(key=lambda each: each is not first)
    return options


def _plain_equal(request: Request, options: list[Option], figure: OddsFigure, skill: int) -> Option:
    """The first plain blow whose figure reads the same as the best's, or else the best."""

    def read(option: Option) -> str:
        return shown(figure, option.row.tally(skill).value(figure))

    top = read(options[0])
    for each in takewhile(lambda option: read(option) == top, options):
        if each.row.plan == PLAIN and not is_reckless(request, each.row, figure):
            return each
    return options[0]


def _best_side(
    request: Request,
    row: AimRow,
    figure: OddsFigure,
    skill: int,
    struck: Callable[[AimRow], AimRow],
) -> Option:
    sides = list(map(struck, row.sides.values()))
    if len(sides) == 1:
        return Option(sides[0], True)
    if len({(side.tally(skill).value(figure), side.aim.to_hit) for side in sides}) > 1:
        return Option(max(sides, key=lambda side: merit(request, side, figure, skill)), True)
    alike = len({(side.tally(skill).value("p_hit"), side.plan) for side in sides}) == 1
    return Option(sides[0] if alike and row.aim.side is None else struck(row), False)


def in_full(table: Table, option: Option, plans: Plans | None) -> AimRow:
    """Its row for the figures that it was not ranked by, in which the sides may differ."""
    if option.sided:
        return option.row
    whole = next(row for row in table.rows() if row.id == option.row.id)
    return plans.struck(whole, option.row.plan) if plans else whole


def recommend(table: Table, goal: Goal, skill: int, plans: Plans | None = None) -> Advice:
    request = table.request
    figure = goal_figure(request, goal)
    options = ranked(table, figure, skill, plans)
    rated = [
        RatedAim(row.aim, sided, row.tally(skill).value(figure), row.plan) for row, sided in options
    ]
    worse = [each for each in rated if each.value < rated[0].value]
    # The best is set against the torso, if it does better: a plan, against a plain blow there.
    trunk = request.setting.trunk
    if plans and rated[0].plan != PLAIN:
        rows = (row for row in table.rows() if row.aim.choice.location == trunk)
        plain = (plans.struck(row, PLAIN) for row in rows)
        usual = [RatedAim(row.aim, False, row.tally(skill).value(figure)) for row in plain]
    else:
        usual = [each for each in rated if each.aim.choice.location == trunk]
    usual = [each for each in usual if each.value < rated[0].value]
    tally = in_full(table, options[0], plans).tally(skill)
    risk = tally.value("p_kill") + tally.value("p_mortal_wound")
    reckless = [row for row, _ in options if is_reckless(request, row, figure)]
    return Advice(
        goal,
        figure,
        best=rated[0],
        rival=next(iter(usual + worse), None),
        risk=risk if goal == "alive" and risk >= _NOTABLE_RISK else 0,
        can_hit=any(row.tally(skill).value("p_hit") for row, _ in options),
        if_reckless=any(row.tally(skill).value(figure) for row in reckless),
    )


def what_if(table: Table, plans: Plans, found: Advice, skill: int) -> dict[WhatIf, RatedAim]:
    """The best blow after each further choice that is open to him. Of equals, the one advised."""
    request, attack, figure = table.request, table.request.attack, found.figure
    changed: dict[WhatIf, Attack] = {}
    if attack.maneuver == Attack.maneuver and ALL_OUT in request.edition.maneuvers:
        changed["all-out"] = replace(attack, maneuver=ALL_OUT)
    if attack.ranged and "aiming" in request.edition.tables:
        changed["aim"] = replace(attack, aim_seconds=attack.aim_seconds + 1)
    aims = [each for row in table.rows() for each in row.sides.values() or [row]]
    aims = [row for row in aims if not is_reckless(request, row, figure)]
    aims.sort(key=lambda row: row.aim.choice.location != found.best.aim.choice.location)
    blows = {}
    for choice, each in changed.items() if aims else ():
        eased = skill + plans.gain(each)
        advised = (plans.advised(row, figure, eased) for row in aims)
        rated = (RatedAim(row.aim, False, row.value(figure, eased), row.plan) for row in advised)
        blows[choice] = max(rated, key=lambda blow: blow.value)
    return blows
