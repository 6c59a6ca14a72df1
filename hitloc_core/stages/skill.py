"""The number to roll: all that changes the attacker's skill."""

from collections.abc import Iterator
from typing import NamedTuple

from ..frozen import replace
from ..model.attack_steps import SkillReason
from ..model.values import Aim, Steps
from ..ratio import ceil_of, ratio
from ..request import Request
from ..request.target import Target
from ..rulebook.entries import Cite, without_reading
from ..rulebook.properties import ConsequenceRules
from .fighters import kind_used, level_of, off_hand_penalty
from .shooting import range_penalty, shots_bonus


class Term(NamedTuple):
    reason: SkillReason
    amount: int
    cite: Cite
    about: str = ""


def effective_skill(request: Request, aim: Aim, skill: int) -> tuple[int, Steps]:
    """With no steps where the aim's own say it all."""
    terms = skill_terms(request, aim)
    total = skill + _for_aim(request, aim) + sum([each.amount for each in terms])
    cap = skill_cap(request)
    if cap is not None and total > cap:
        maneuver = request.edition.maneuvers[request.attack.maneuver]
        terms.append(Term("cap", cap - total, without_reading(maneuver["cite"]), maneuver["name"]))
        total = cap
    if not terms:
        return total, []
    cite = request.edition.tables["success"]["cite"]
    first = [Term("skill", skill, cite)]
    if for_aim := _for_aim(request, aim):
        first.append(Term("aim", for_aim, cite))
    steps: Steps = []
    so_far = 0
    for reason, amount, cite, about in first + terms:
        so_far += amount
        steps.append(
            {
                "rule": "skill",
                "reason": reason,
                "about": about,
                "amount": amount,
                "total": so_far,
                **cite,
            }
        )
    return total, steps


def skill_modifier(request: Request, aim: Aim) -> int:
    """All that is added to the skill, before any cap."""
    return _for_aim(request, aim) + sum([each.amount for each in skill_terms(request, aim)])


def skill_cap(request: Request) -> int | None:
    attack = request.attack
    maneuver = request.edition.maneuvers.get(attack.maneuver)
    return maneuver.get("cap") if maneuver and not (attack.ranged or attack.slam) else None


def most_deceptive(request: Request, aim: Aim, skill: int) -> int:
    """The most levels of Deceptive Attack that leave enough skill."""
    attack, rule = request.attack, request.edition.tables.get("melee")
    if not rule or attack.ranged or skill_cap(request) is not None:
        return 0
    plain = replace(request, attack=replace(attack, deceptive=0, telegraphic=False))
    spare = skill + skill_modifier(plain, aim) - rule["deceptive_least"]
    return max(0, spare // -rule["deceptive"])


def _for_aim(request: Request, aim: Aim) -> int:
    return request.target.sm if aim.to_hit is None else aim.to_hit


def skill_terms(request: Request, aim: Aim) -> list[Term]:
    attack, edition, attacker = request.attack, request.edition, request.attacker
    terms: list[Term] = []
    if attack.modifier:
        terms.append(Term("other", attack.modifier, edition.tables["success"]["cite"]))
    if not attack.ranged and (stance := edition.postures.get(attack.posture)):
        terms.append(Term("posture", stance.get("attack", 0), stance["cite"], stance["name"]))
    if attacker:
        profile = request.setting.profile(request.setting.trunk)
        terms.append(Term("shock", attacker.shock, profile.cite(ConsequenceRules.shock_limit)))
        for name in attacker.conditions:
            entry = edition.conditions[name]
            cite = edition.tables["success"]["cite"]
            terms.append(Term("condition", entry.get("dx", 0), cite, entry["name"]))
        # A condition that a wound leaves counts as the trait of the same name.
        for name in dict.fromkeys((*(each.id for each in attacker.traits), *attacker.conditions)):
            if (trait := edition.traits.get(name)) and "attack" in trait:
                unaimed = attack.ranged and not attack.aim_seconds
                amount = trait.get("unaimed_shot", trait["attack"]) if unaimed else trait["attack"]
                terms.append(Term("condition", amount, trait["cite"], trait["name"]))
    if attack.tactical and "melee" in edition.tables:
        terms += _maneuver(request)
        terms += _shot(request) if attack.ranged else _blow(request)
        terms += _targeted(request, aim)
        terms += _surroundings(request)
        terms += _handling(request, attacker)
    return [each for each in terms if each.amount]


def _maneuver(request: Request) -> Iterator[Term]:
    attack, maneuver = request.attack, request.edition.maneuvers[request.attack.maneuver]
    amount = maneuver["ranged"] if attack.ranged else maneuver["melee"]
    if maneuver.get("on_the_move"):
        amount = 0 if attack.slam else min(amount, attack.bulk) if attack.ranged else amount
    # Of the manoeuvres' readings, only the one for a shot on the move is about the roll.
    is_read = attack.ranged and maneuver.get("on_the_move")
    cite = maneuver["cite"] if is_read else without_reading(maneuver["cite"])
    yield Term("maneuver", amount, cite, maneuver["name"])
    if attack.second_step:
        yield Term("second-step", maneuver.get("second_step", 0), cite)


def _blow(request: Request) -> Iterator[Term]:
    attack, attacker, tables = request.attack, request.attacker, request.edition.tables
    rule, cite = tables["melee"], without_reading(tables["melee"]["cite"])
    yield Term("deceptive", attack.deceptive * rule["deceptive"], cite)
    if attack.telegraphic:
        yield Term("telegraphic", tables["telegraphic"]["skill"], tables["telegraphic"]["cite"])
    else:
        yield Term("evaluate", min(attack.evaluate, rule["evaluate_most"]), cite)
    if attack.rapid_strike:
        master = attacker and level_of(attacker, *rule["masters"])
        yield Term("rapid-strike", rule["rapid_strike_master" if master else "rapid_strike"], cite)
    if attacker and attacker.db >= rule["large_shield_db"]:
        yield Term("large-shield", rule["large_shield"], cite)
    if attacker and "option:relative-size" in request.setting.tags:
        size, sm = tables["relative-size"], request.target.sm
        yield Term("relative-size", min(sm - attacker.sm, size["most"]) - sm, size["cite"])


def _shot(request: Request) -> Iterator[Term]:
    attack, edition, tables = request.attack, request.edition, request.edition.tables
    if yards := (attack.range or 0) + attack.speed:
        yield Term("range", range_penalty(edition, yards), tables["range"]["cite"], f"{yards:,g}")
    moving = edition.maneuvers[attack.maneuver].get("on_the_move")
    if attack.aim_seconds and not moving:
        rule, cite = tables["aiming"], tables["aiming"]["cite"]
        yield Term("accuracy", attack.acc, cite)
        longer = rule["seconds"][: attack.aim_seconds][-1]
        yield Term("longer-aim", longer, cite, str(attack.aim_seconds))
        yield Term("scope", min(attack.scope, attack.acc), cite)
        yield Term("braced", rule["braced"] * attack.braced, cite)
    if attack.close_combat and not moving:
        yield Term("bulk", attack.bulk, without_reading(tables["melee"]["cite"]))
    shots = attack.projectiles
    yield Term(
        "shots", shots_bonus(edition, shots), without_reading(tables["shots"]["cite"]), str(shots)
    )


def _targeted(request: Request, aim: Aim) -> Iterator[Term]:
    """Its levels buy off a share of the location's own penalty, and all of a grapple's."""
    attack, rule = request.attack, request.edition.tables["targeted"]
    if not (attack.targeted and aim.profile and aim.how == "aimed"):
        return
    rules = aim.profile.aim
    share = rules.penalty_times or ratio(rule["share"])
    bought = attack.targeted.get(aim.profile.id + "-chink" * attack.chink, 0)
    yield Term("targeted", min(bought, ceil_of(share, max(0, -rules.to_hit))), rule["cite"])


def _surroundings(request: Request) -> Iterator[Term]:
    attack, attacker, tables = request.attack, request.attacker, request.edition.tables
    rule, cover = tables["sight"], tables["cover"]
    if attack.sight:
        yield Term("cannot-see", rule["cannot_see"][attack.sight], rule["cite"])
    else:
        sees = attacker and attack.darkness < rule["total_darkness"]
        eased = level_of(attacker, rule["night_vision"]) if attacker and sees else 0
        yield Term("darkness", min(0, eased - attack.darkness), without_reading(rule["cite"]))
    if attack.cover:
        yield Term("cover", cover["through"][attack.cover], cover["cite"])
    yield Term("in-the-way", attack.in_the_way * cover["each_figure"], cover["cite"])


def forced_off_hand(request: Request) -> int:
    """The penalty for a weapon held in the off hand because the other is crippled, or 0."""
    attacker, edition = request.attacker, request.edition
    penalty = off_hand_penalty(edition, attacker) if attacker else 0
    kind = edition.weapon_kinds[kind_used(edition, request.attack)] if penalty else None
    return 0 if kind and (kind.get("unarmed") or kind.get("either_hand")) else penalty


def _handling(request: Request, attacker: Target | None) -> Iterator[Term]:
    attack, edition = request.attack, request.edition
    rule, cite = edition.tables["melee"], without_reading(edition.tables["melee"]["cite"])
    if forced := forced_off_hand(request):
        yield Term("crippled-arm", forced, rule["cite"])
    elif attack.off_hand and not (attacker and level_of(attacker, *rule["either_hand"])):
        yield Term("off-hand", rule["off_hand"], cite)
    if attacker:
        if "grappled" in attacker.conditions:
            yield Term("grappled", rule["grappled"], cite)
        yield Term("too-weak", max(0, attack.min_st - attacker.st) * rule["per_st_lacking"], cite)
