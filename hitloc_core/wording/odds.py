"""The odds in words: goals, figures and advice."""

from collections.abc import Sequence

from ..model.odds import Goal, OddsFigure, Plan, WhatIf
from ..model.values import Advice, Aim, RatedAim
from ..request import Request
from ..stages.defense import bears_on_defense
from ..stages.skill import Term
from ..words import listed, number, signed
from .attack import skill_reason
from .places import place_name

_GOALS: dict[Goal, str] = {
    "drop": "Drop {}",
    "disarm": "Disarm {}",
    "injury": "Most injury",
    "alive": "Take {} alive",
}
_VEHICLE_GOALS: dict[Goal, str] = {
    "drop": "Stop it",
    "injury": "Most injury",
    "alive": "Take it whole",
}
_LABELS: dict[OddsFigure, str] = {
    "p_major_wound": "Major wound",
    "p_crippled": "Cripples",
    "p_knockdown": "Down or stunned",
    "p_disarm": "Disarmed",
    "p_knockout": "Knocked out",
    "p_mortal_wound": "Mortal wound",
    "p_kill": "Killed",
}
_VEHICLE_LABELS: dict[OddsFigure, str] = {
    "p_major_wound": "Major wound",
    "p_crippled": "Cripples",
    "p_knockdown": "Stopped",
    "p_knockout": "Broken down",
    "p_kill": "Wrecked",
}
_MEASURES: dict[OddsFigure, str] = {
    "p_hit": "Chance to land",
    "p_knockdown": "Chance to fell, stun or knock out",
    "p_disarm": "Chance to disarm",
    "p_knockout": "Chance to knock out, not kill",
}
_VEHICLE_MEASURES: dict[OddsFigure, str] = {
    **_MEASURES,
    "p_knockdown": "Chance to stop",
    "p_knockout": "Chance to break down, not wreck",
}

BEST_AIM = "Best aim"
RECKLESS_SCORE = "risky"
RECKLESS_NOTE = "This is no way to spare a life: these odds leave out the bleeding that follows."


def goal_names(request: Request) -> dict[Goal, str]:
    """The goals that make sense against this target."""
    names = _VEHICLE_GOALS if request.setting.body.vehicle else _GOALS
    return {goal: name.format(_pronoun(request)) for goal, name in names.items()}


def figure_labels(harm: OddsFigure, vehicle: bool) -> dict[OddsFigure, str]:
    return {"p_hit": "Lands", harm: measure(harm), **(_VEHICLE_LABELS if vehicle else _LABELS)}


def measure(figure: OddsFigure, vehicle: bool = False) -> str:
    """A goal's figure, named as a heading."""
    return (_VEHICLE_MEASURES if vehicle else _MEASURES).get(figure) or f"Mean {unit(figure)} lost"


def unit(figure: OddsFigure) -> str:
    return {"mean_injury": "HP", "mean_fp_lost": "FP"}.get(figure, "%")


def shown(figure: OddsFigure, value: float) -> str:
    """Rounded for reading, but never to "never" or "always" unless it is."""
    if unit(figure) != "%":
        return "<0.1" if 0 < value < 0.05 else f"{value:.{int(value < 99.95)}f}"
    if 0 < value < 0.0005:
        return "<0.1%"
    if 0.995 <= value < 1:
        return ">99%"
    return f"{value:.{int(0 < value < 0.0995)}%}"


def aim_name(aim: Aim, sided: bool = False) -> str:
    if aim.profile is None:
        return "Random"
    return place_name(aim.profile, aim.side if sided else None, aim.choice.pair)


def uncounted(request: Request, aim: Aim) -> str | None:
    """For an aim that wounds nobody, what the figures leave to the game master."""
    if not (aim.profile and (condition := aim.profile.landing.harmless)):
        return None
    return f"{request.edition.conditions[condition]['text']} What comes of that is not counted."


def counted_defense(request: Request, defense: tuple[str, int] | None) -> str:
    """The kind of defence that is counted, and its number."""
    conditions = request.edition.conditions
    held = [name for name in request.target.conditions if bears_on_defense(request.edition, name)]
    counted = "No defence"
    if defense:
        kind = "PD alone" if defense[0] == "passive" else defense[0].capitalize()
        with_pd = defense[0] != "passive" and "pd" not in request.edition.lacks
        counted = f"{kind}{' with any PD' * with_pd} counts as {number(defense[1])}"
    if not held:
        return f"{counted} here."
    return f"{counted}: {listed(conditions[name]['name'].lower() for name in held)}."


def counted_skill(skill: int, terms: Sequence[Term]) -> str:
    total = number(skill + sum(each.amount for each in terms))
    parts = (f"{skill_reason(each.reason, each.about)} {signed(each.amount)}" for each in terms)
    return f"Skill counts as {total} before the location: {', '.join(parts)}."


def left_out(request: Request) -> str:
    """The odds follow an attack's first wound. This names whatever else it does."""
    attack = request.attack
    others = {
        "the other hits of the burst": attack.projectiles > 1,
        "the follow-up damage": attack.follow_up,
        "the linked damage": attack.linked or attack.incendiary,
        "the fragments": attack.fragments,
        "the fall that a slam may cause": attack.slam,
        "any other limbs that the fall cripples": attack.fall,
    }
    named = [name for name, applies in others.items() if applies]
    return f"Only the first wound is counted, and not {listed(named, 'or')}." if named else ""


def plan_name(request: Request, plan: Plan) -> str:
    """A Deceptive Attack is named for what it takes off the defence."""
    if plan.deceptive:
        each = request.edition.tables["melee"]["deceptive_defense"]
        return f"Deceptive {signed(plan.deceptive * each)}"
    return "Telegraphic" * plan.telegraphic


def plan_notes(request: Request, found: Advice, others: dict[WhatIf, RatedAim]) -> list[str]:
    """What an All-Out Attack, or aiming for longer, would add to the best figure."""
    figure, notes = found.figure, []
    for choice, blow in others.items():
        value = blow.value
        amount = shown(figure, value) + ("" if unit(figure) == "%" else f" {unit(figure)}")
        helps = value > found.best.value and shown(figure, value) != shown(figure, found.best.value)
        gain = (
            f"makes it {amount}{_if_another(request, blow, found.best)}"
            if helps
            else "adds nothing"
        )
        if choice == "aim":
            longer = "One more second" if request.attack.aim_seconds else "A second"
            notes.append(f"{longer} of aiming {gain}.")
        elif value:
            notes.append(f"All-Out (Determined) {gain}, and costs every defence.")
    return notes


def _if_another(request: Request, blow: RatedAim, advised: RatedAim) -> str:
    """Where and how it is struck, if not as advised."""
    place = f" at the {aim_name(blow.aim).lower()}" if blow.aim.profile else " at random"
    is_elsewhere = aim_name(blow.aim) != aim_name(advised.aim)
    plan = f" with {plan_name(request, blow.plan) or 'a plain blow'}"
    return place * is_elsewhere + plan * (blow.plan != advised.plan)


def advice(request: Request, found: Advice) -> str:
    goal, figure, best, rival = found.goal, found.figure, found.best, found.rival
    deed = goal_names(request).get(goal, f"{goal} it").lower() if unit(figure) == "%" else ""
    deed = "land" if figure == "p_hit" else deed
    if not found.can_hit:
        return "No aim can hit at this skill."
    if not best.value:
        if found.if_reckless:
            return f"No aim can {deed} with one such attack, short of an organ or artery."
        return f"No aim can {deed or 'hurt ' + _pronoun(request)} with one such attack."
    amount = shown(figure, best.value)
    gain = f"{amount} to {deed}" if deed else f"{amount} {unit(figure)} per attack on average"
    if found.risk:
        fatal = "wreck it" if request.setting.body.vehicle else f"wound {_pronoun(request)} fatally"
        gain += f", and {shown('p_kill', found.risk)} to {fatal}"
    elif rival:
        name = aim_name(rival.aim, rival.sided).lower()
        place = f"for the {name}" if rival.aim.profile else "at random"
        if best.plan != rival.plan == Plan():
            place = f"for a plain blow to the {name}" if rival.aim.profile else place
        gain += f", against {shown(figure, rival.value)} {place}"
    if plan := plan_name(request, best.plan):
        return f"{aim_name(best.aim, best.sided)}, {plan}: {gain}."
    if request.attack.area:
        return f"An area attack has no aim to choose: {gain}."
    if best.aim.profile is None:
        return f"Leave it to the dice: {gain}."
    penalty = f" ({signed(best.aim.to_hit)})" if best.aim.to_hit else ""
    return f"Aim at the {aim_name(best.aim, best.sided).lower()}{penalty}: {gain}."


def _pronoun(request: Request) -> str:
    return "it" if request.setting.body.vehicle else "him" if request.target.male else "her"
