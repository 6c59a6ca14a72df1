"""A hit in the words that a game master needs, most urgent first."""

from collections.abc import Collection, Sequence
from typing import get_args

from ..dice import Dice
from ..model.answer import Answer, Severity, WordedStep, WordedWound
from ..model.result import Result, WoundResult
from ..model.steps import Step
from ..model.values import Blow, Hit
from ..ratio import as_text
from ..results import as_result
from ..stages.wound import cripples_at
from ..words import number
from .arithmetic import dr_note, rolled_sum_line, sum_line
from .checks import can_matter, rolls_due
from .dice import worded_dice
from .effects import effects, threshold_text, trait_question
from .places import page, place_name, region, topic_page
from .steps import citation, multiplier_text, word_step
from .wound_steps import wound_label

_RANK = get_args(Severity).index
_ROLLS = ("knockout", "knockdown", "consciousness", "death")  # steps named for their check

_OF_A_PART = ("crippled", "destroyed")  # Among wounds in several places, these name theirs.
_BLUNT_TRAUMA = "Blunt trauma"


def answer(hit: Hit, result: Result | None = None) -> Answer:
    """`result` is the hit's own, for a caller that already has it."""
    blow, request, setting = hit.blow, hit.request, hit.request.setting
    result = result or as_result(hit)
    wounds = result["wounds"]
    conditions = list(dict.fromkeys(name for wound in wounds for name in wound["conditions"]))
    gone = _gone(hit, conditions)
    verdicts = [_verdict(*pair) for pair in zip(hit.wounds, wounds, strict=True)]
    each = [_wound(hit, *parts) for parts in zip(hit.wounds, wounds, verdicts, strict=True)]
    severity, verdict = _overall(hit, verdicts)
    if severity in _OF_A_PART and len({wound["place"] for wound in each}) > 1:
        worst = next(wound for wound in each if wound["severity"] == severity)
        verdict = f"{worst['place']} {verdict.lower()}"
    held = [
        *conditions,
        *request.target.conditions,
        *["prone"] * (request.target.posture == "lying"),
    ]
    moot = _moot_rolls(wounds, held, bool(gone))
    steps = [step for step in hit.working if step["rule"] not in moot]
    worded = [(step, *word_step(step, setting)) for step in steps]
    shown = blow.landing.segment or blow.profile if blow else hit.aim.profile
    spot = blow.landing if blow else hit.aim
    total, hp = result["total_injury"], request.target.current_hp - result["total_injury"]
    fatigue = sum(wound["fp_lost"] for wound in wounds)
    tires = not total and bool(fatigue or (blow and blow.profile.wound.costs_fp))
    others = [f"Also loses {fatigue} FP."] if total and fatigue else []
    return {
        "injury": str(total or fatigue),
        "unit": "FP" if tires else "HP",
        "place": _places(hit, each),
        "type": request.edition.types[request.attack.type]["name"].lower(),
        "region": region(setting, shown, spot.pair) if shown else None,
        "side": spot.side,
        "pair": spot.pair,
        "severity": severity,
        "verdict": verdict,
        "hp_line": f"HP {number(hp)} of {request.target.hp}",
        "threshold": "" if gone else threshold_text(request, hp),
        "wounds": each,
        "asks": trait_question(request),
        "todo": [] if gone else rolls_due(request.edition, wounds, held),
        "effects": effects(hit, wounds, conditions, gone) + others,
        "sum": _added(wounds) if hit.later else sum_line(hit.wounds[0].steps) if each else "",
        "dr_note": "" if hit.later else dr_note(hit.steps, bool(request.target.armour)),
        "outlook": _outlook(blow, request.target.threshold_hp) if blow else "",
        "steps": _steps(hit, worded),
        "dice": worded_dice(request, steps, [text for _, _, text in worded]),
    }


def _gone(hit: Hit, conditions: Collection[str]) -> list[str]:
    """Those of the conditions that end all rolls: death, or what stands for it."""
    known = hit.request.edition.conditions
    ends = hit.blow.profile.conditions.on_dead if hit.blow else ()
    return [name for name in conditions if name in ends or known[name].get("final")]


def _moot_rolls(wounds: Sequence[WoundResult], conditions: list[str], gone: bool) -> set[str]:
    """The steps of rolls that nobody need make."""
    if gone:
        return set(_ROLLS)
    checks = (check for wound in wounds for check in wound["checks"])
    return {c["id"] for c in checks if c["id"] in _ROLLS and not can_matter(c, conditions)}


def _wound(whole: Hit, hit: Hit, result: WoundResult, judged: tuple[Severity, str]) -> WordedWound:
    attack, key = hit.request.attack, result["wound"]
    severity, verdict = judged
    if whole.later and verdict == _BLUNT_TRAUMA:  # Its sum stops short of the figure.
        verdict = f"{result['injury']} {verdict.lower()}"
    dice = attack.impact.dice if attack.impact else attack.damage
    is_burst_hit = key.startswith("hit") and hit is not whole
    return {
        "key": key,
        "label": wound_label(key, whole.roll.hits > 1 or key.startswith("fragment")),
        "place": _place(hit),
        "dice": str(dice) if isinstance(dice, Dice) else None,
        "given": key in attack.totals or (isinstance(attack.damage, int) and not is_burst_hit),
        "basic": result["basic_damage"],
        "injury": str(result["fp_lost"] or result["injury"]),
        "unit": "FP" if hit.blow and hit.blow.profile.wound.costs_fp else "HP",
        "severity": severity,
        "verdict": verdict,
        "sum": rolled_sum_line(attack, hit.steps, ends=not whole.later),
    }


def _overall(hit: Hit, verdicts: Sequence[tuple[Severity, str]]) -> tuple[Severity, str]:
    if not verdicts:
        missed = "Critical miss" if hit.roll.fumble else "Miss"
        return "miss", "Defended" if hit.roll.outcome == "defended" else missed
    return max(verdicts, key=lambda each: _RANK(each[0]))


def _added(wounds: Sequence[WoundResult]) -> str:
    injuries = [wound["injury"] for wound in wounds]
    return f"{' + '.join(map(str, injuries))} = {sum(injuries)}"


def _places(hit: Hit, wounds: Sequence[WordedWound]) -> str:
    if not wounds:
        return _place(hit)
    places = {wound["place"] for wound in wounds}
    return wounds[0]["place"] if len(places) == 1 else f"{len(wounds)} wounds"


def _place(hit: Hit) -> str:
    if hit.blow is None:
        return hit.aim.profile.name if hit.aim.profile else "Random"
    if hit.aim.how == "area" and len(hit.request.attack.exposed) != 1:
        return "Large area"
    profile, landing = hit.blow.profile, hit.blow.landing
    for step in hit.steps if profile.armour.armoured_as_aimed else ():
        if step["rule"] == "becomes":
            return f"{hit.request.setting.profile(step['was']).name}, to the {profile.name.lower()}"
    named = None if profile.landing.of_parent else landing.segment
    return place_name(named or profile, landing.side, landing.pair)


def _verdict(hit: Hit, result: WoundResult) -> tuple[Severity, str]:
    if hit.blow is None:
        return _overall(hit, ())
    conditions, profile, wound = hit.request.edition.conditions, hit.blow.profile, hit.blow.wound
    if _gone(hit, result["conditions"]):
        return "dead", conditions[profile.conditions.on_dead[0]]["name"]
    if profile.landing.harmless:
        return "none", conditions[profile.landing.harmless]["name"]
    if wound.destroyed:
        gone = "Broken off" if profile.wound.breaks_off else "Destroyed"
        return "destroyed", "Severed" if profile.wound.severs else gone
    if result["death_checks"]:
        return "dying", "May be wrecked" if hit.request.setting.body.vehicle else "May die"
    if result["crippled"]:
        return "crippled", "Blinded" if profile.conditions.on_both_crippled else "Crippled"
    if wound.major:
        return "major", "Major wound"
    for name in ("unconscious", "stunned"):
        if name in result["conditions"]:
            return "major", conditions[name]["name"]
    if wound.injury or wound.fp_lost:
        plain = "Fatigue" if wound.fp_lost else "Wound"
        return "wound", _BLUNT_TRAUMA if wound.blunt_trauma else plain
    if profile.wound.no_injury:
        return "none", "Knocked back" if result["knockback_yards"] else "No injury"
    return "none", "Stopped" if wound.basic and not wound.penetrating else "No injury"


def _outlook(blow: Blow, hp: int) -> str:
    """What is worth knowing of the place before the damage is rolled."""
    if blow.profile.landing.harmless:
        return ""
    if blow.profile.wound.no_injury:
        return "No injury"
    multiplier = multiplier_text(as_text(blow.profile.wound.multiplier))
    facts = [f"DR {blow.protection.dr}", f"injury ×{multiplier}"]
    if least := cripples_at(blow.profile, hp):
        below = " below 0 HP" * blow.profile.wound.crippled_only_below_0
        facts.append(f"{least} injury cripples{below}")
    return " · ".join(facts)


def _steps(hit: Hit, worded: Sequence[tuple[Step, str, str]]) -> list[WordedStep]:
    setting, wounds = hit.request.setting, iter(hit.later)
    steps: list[WordedStep] = []
    for step, topic, text in worded:
        if step["rule"] == "next-wound":
            hit = next(wounds)
        address = topic_page(setting.edition, topic)
        if not address:
            about = hit.blow.profile.id if hit.blow else setting.trunk
            if isinstance(named := step.get("location"), str):
                about = named
            address = page(setting, setting.profile(about))
        steps.append(
            {
                "text": text,
                "cite": citation(step),
                "page": address,
                "reading": step.get("reading"),
                "house": step.get("house", False),
            }
        )
    return steps
