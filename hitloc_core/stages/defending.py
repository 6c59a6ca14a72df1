"""The defences against one attack: his own numbers, his footwork, and the attacker's tricks."""

from collections.abc import Iterator
from typing import NamedTuple

from ..frozen import replace
from ..model.attack_steps import DefenseScoreStep
from ..model.request import DefenseType
from ..model.values import Aim, Landing, Steps
from ..request import Request
from ..request.plan import after_dive
from ..rulebook import Edition
from ..rulebook.entries import without_reading
from ..rulebook.profile import Profile
from ..rulebook.properties import AimRules
from .armour import passive_defense
from .defense import DEFENSES, Barred, Term, Threat, defense_terms, is_final
from .fighters import kind_of, kind_used, parrying_weapon
from .success import highest_success

PASSIVE = "passive"  # the third edition's roll against PD alone


class Defense(NamedTuple):
    """All that the defence roll can see."""

    kind: str
    score: int
    stops_all: bool = False  # the hits of a burst
    second: "Defense | None" = None  # tried if this one fails
    dives: bool = False  # it only takes him further from a blast


def defense_against(request: Request, aim: Aim, near_miss: bool) -> tuple[Defense | None, Steps]:
    """The one that he has chosen."""
    target = request.target
    defense, steps = one_defense(request, aim, near_miss, target.defense_type)
    if defense is None:
        passive, more = passive_alone(request, aim, near_miss)
        return passive, steps + more
    maneuver = request.edition.maneuvers.get(target.maneuver)
    if maneuver and maneuver.get("second_defense"):
        others = (one_defense(request, aim, near_miss, k)[0] for k in DEFENSES if k != defense.kind)
        best = max(filter(None, others), key=lambda each: each.score, default=None)
        return defense._replace(second=best), steps
    return defense, steps


def one_defense(
    request: Request, aim: Aim, near_miss: bool, kind: DefenseType
) -> tuple[Defense | None, Steps]:
    """None if he lacks it, if it does not work against this attack, or if PD alone is better."""
    target, edition, threat = request.target, request.edition, threat_of(request)
    terms = defense_terms(request.setting, target, kind, threat)
    if terms is None or request.attack.dived:
        return None, []
    if isinstance(terms, Barred):
        cite = without_reading(edition.tables["defense"]["cite"])
        return None, [
            {"rule": "no-defense", "kind": kind, "why": terms.why, "about": terms.about, **cite}
        ]
    if not is_final(target, kind):
        terms += _footwork(request, kind)
        terms += _passive(request, aim, near_miss, kind)
    terms += _tricks(request)
    score, steps = _added(kind, terms)
    struck = _struck(request, aim, near_miss)
    if kind == "dodge" and struck and (bonus := struck.aim.dodge_bonus):
        steps.append({"rule": "duck", "bonus": bonus, **struck.cite(AimRules.dodge_bonus)})
        score += bonus
    passive = None if is_final(target, kind) else passive_alone(request, aim, near_miss)[0]
    if passive and passive.score > score:
        about = ", ".join(t.about for t in terms if t.reason == "condition" and t.amount < 0)
        cite = without_reading(edition.tables["defense"]["cite"])
        steps.append(
            {"rule": "no-defense", "kind": kind, "why": "below-pd", "about": about, **cite}
        )
        return None, steps
    turned_aside = edition.weapon_kinds[threat.weapon_kind].get("within_reach", {})
    stops_all = threat.within_reach and kind in turned_aside
    return Defense(kind, score, stops_all, None, threat.blast and dives(request, kind)), steps


def dives(request: Request, kind: str | None) -> bool:
    """Whether this defence is a dodge and drop from a blast."""
    return kind == "dodge" and request.target.drop and request.attack.distance > 0


def having_dived(request: Request) -> Request:
    if request.attack.dived:
        return request
    return replace(request, attack=after_dive(request.attack, request.edition))


def passive_alone(request: Request, aim: Aim, near_miss: bool) -> tuple[Defense | None, Steps]:
    score, steps = _added(PASSIVE, list(_passive(request, aim, near_miss, PASSIVE)))
    return (Defense(PASSIVE, score), steps) if score else (None, [])


def waits_for_location(request: Request, aim: Aim) -> bool:
    """Whether this is a random hit whose defence depends on the armour that it meets."""
    if aim.profile or "pd" in request.edition.lacks:
        return False
    pieces = (
        p for each in request.target.armour for p in (each, *(each.by_location or {}).values())
    )
    return any(piece.pd for piece in pieces)


def as_landed(aim: Aim, landing: Landing) -> Aim:
    """A random hit as the defence sees it, once its location is rolled."""
    return aim._replace(profile=landing.profile, side=landing.side)


def limit_steps(edition: Edition, defense: Defense) -> Steps:
    """Why the number to roll is not the score, if it is not."""
    total = highest_success(edition, defense.score)
    step: DefenseScoreStep = {
        "rule": "defense-score",
        "kind": defense.kind,
        "reason": "limit",
        "about": "",
        "amount": total - defense.score,
        "total": total,
        **edition.tables["success"]["cite"],
    }
    return [step] if step["amount"] else []


def threat_of(request: Request) -> Threat:
    attack, edition = request.attack, request.edition
    # A thrown spear comes as a thrust does, and a thrown axe as a swing.
    motion = edition.types[attack.type].get("delivery") if attack.ranged else attack.delivery
    return Threat(
        attack.facing,
        attack.flank,
        kind_used(edition, attack),
        attack.ranged,
        swung=motion in ("swing", None),
        blast=attack.distance > 0,
        unseen=attack.unseen,
        within_reach=attack.within_reach or attack.close_combat,
    )


def can_retreat(request: Request) -> bool:
    target, edition = request.target, request.edition
    rule, maneuver = edition.tables["retreat"], edition.maneuvers.get(target.maneuver)
    return not (
        request.attack.ranged
        or request.attack.distance
        or target.retreated
        or target.posture in rule.get("barred_in", ())
        or any(name in target.conditions for name in rule.get("barred_by", ()))
        or (maneuver and maneuver.get("no_retreat"))
    )


def can_drop(request: Request) -> bool:
    rule, attack = request.edition.tables["defense"], request.attack
    shot_at = attack.ranged or attack.distance > 0
    return "drop" in rule and shot_at and request.target.posture != "lying"


def _added(kind: str, terms: list[Term]) -> tuple[int, Steps]:
    steps: Steps = []
    total = 0
    for reason, amount, cite, about in terms:
        total += amount
        if amount or reason in ("score", "final"):
            steps.append(
                {
                    "rule": "defense-score",
                    "kind": kind,
                    "reason": reason,
                    "about": about,
                    "amount": amount,
                    "total": total,
                    **cite,
                }
            )
    return total, steps


def _struck(request: Request, aim: Aim, near_miss: bool) -> Profile | None:
    if aim.profile and near_miss:
        return request.setting.profile(aim.profile.aim.miss_to)
    return aim.profile


def _footwork(request: Request, kind: DefenseType) -> Iterator[Term]:
    target, tables = request.target, request.edition.tables
    if target.retreat and can_retreat(request):
        rule, weapon = tables["retreat"], parrying_weapon(request.edition, target)
        bonus = rule["bonus"][kind]
        if kind == "parry" and weapon:
            nimble = weapon.get("fencing") or kind_of(request.edition, weapon).get("nimble")
            bonus = rule.get("nimble_parry", bonus) if nimble else bonus
        yield Term("retreat", bonus, rule["cite"])
    if target.drop and kind == "dodge" and can_drop(request):
        yield Term("drop", tables["defense"]["drop"], without_reading(tables["defense"]["cite"]))


def _passive(request: Request, aim: Aim, near_miss: bool, kind: str) -> Iterator[Term]:
    target, setting = request.target, request.setting
    if "pd" in request.edition.lacks:
        return
    cite = without_reading(request.edition.tables["defense"]["cite"])
    struck = _struck(request, aim, near_miss) or setting.profile(setting.trunk)
    yield Term("armour-pd", passive_defense(request, struck, aim.side), cite)
    if threat_of(request).met_by(kind).meets_shield:
        yield Term("shield-pd", target.shield_pd, cite)


def _tricks(request: Request) -> Iterator[Term]:
    """These change even a final number."""
    attack, tables = request.attack, request.edition.tables
    cite = without_reading(tables.get("melee", tables["defense"])["cite"])
    if attack.deceptive:
        yield Term("deceptive", attack.deceptive * tables["melee"]["deceptive_defense"], cite)
    if attack.telegraphic:
        yield Term("telegraphic", tables["telegraphic"]["defense"], tables["telegraphic"]["cite"])
    else:
        yield Term("feint", -attack.feint, cite)
    if attack.predictable:
        yield Term("predictable", tables["targeted"]["defense"], tables["targeted"]["cite"])
