"""The attack roll and the defence."""

from __future__ import annotations

from .defense import defense_now
from .success import is_critical_success, succeeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hit import Hit


def roll_attack(hit: Hit) -> None:
    roll_to_hit(hit)
    defend(hit)


def roll_to_hit(hit: Hit) -> None:
    """Without a skill nothing is rolled: the caller has said how the attack went."""
    attack = hit.attack
    if attack.missed_by:
        _miss(hit, attack.missed_by)
    elif attack.critical:
        hit.critical = True
    elif attack.skill is not None:
        _roll(hit, effective_skill(hit))


def effective_skill(hit: Hit) -> int:
    attack = hit.attack
    aim = hit.target.sm if hit.to_hit is None else hit.to_hit
    stance = hit.edition.lists["postures"].get(attack.posture, {})
    posture: int = 0 if attack.delivery == "missile" else stance.get("attack", 0)
    return (attack.skill or 0) + attack.modifier + aim + posture


def _roll(hit: Hit, skill: int) -> None:
    rule = hit.edition.tables["success"]
    if skill < rule["least_skill"]:
        hit.outcome = "miss"
        hit.note("too-hard", rule["cite"], skill=skill, least=rule["least_skill"])
        return
    roll = hit.cup.roll("attack", 3)
    success = succeeds(hit.edition, roll, skill)
    hit.critical = is_critical_success(hit.edition, roll, skill)
    verdict = "critical" if hit.critical else "success" if success else "failure"
    hit.note("attack", rule["cite"], die="attack", roll=roll, skill=skill, verdict=verdict)
    if roll >= rule["never"]:
        hit.outcome = "miss"
    elif not success:
        _miss(hit, roll - skill)


def _miss(hit: Hit, margin: int) -> None:
    aimed = hit.aimed if hit.how == "aimed" else None
    if margin == 1 and aimed and aimed.miss_to:
        hit.outcome = "near-miss"
        return
    hit.outcome = "miss"
    cite = aimed.cites["to_hit"] if aimed else hit.edition.tables["success"]["cite"]
    hit.note("miss", cite, margin=margin, location=aimed.id if aimed else None)


def defend(hit: Hit) -> None:
    if hit.attack.skill is None or not hit.landed or hit.critical:
        return
    score = defense_score(hit)
    if score is None:
        return
    roll = hit.cup.roll("defense", 3)
    success = succeeds(hit.edition, roll, score)
    cite = hit.edition.tables["success"]["cite"]
    kind = hit.target.defense_type
    hit.note("defense", cite, die="defense", roll=roll, kind=kind, target=score, success=success)
    if success:
        hit.outcome = "defended"


def defense_score(hit: Hit) -> int | None:
    """The number to defend against this attack, or None if there is no defence."""
    target, setting = hit.target, hit.setting
    score = defense_now(setting, target, target.defense_type, hit.attack.facing)
    if score is None or target.defense_type != "dodge" or hit.aimed is None:
        return score
    struck = setting.profile(hit.aimed.miss_to) if hit.outcome == "near-miss" else hit.aimed
    if struck.dodge_bonus:
        hit.note("duck", struck.cites["dodge_bonus"], bonus=struck.dodge_bonus)
    return score + struck.dodge_bonus
