"""Wound: from basic damage to injury, crippling and a major wound."""

from typing import Literal, NamedTuple

from ..frozen import maker
from ..model.request import Side
from ..model.steps import CrippledStep, MultiplierStep, PenetrationStep
from ..model.values import CriticalOnWound, Landing, Protection, Steps, Wound
from ..ratio import Ratio, as_text, ceil_of, floor_of, is_over, is_under
from ..request import Request
from ..rulebook.profile import Profile
from ..rulebook.properties import ArmourRules, DamageRules, LandingRules, WoundRules
from .hit_points import is_reeling
from .parts import OTHER_SIDE, part_key


class History(NamedTuple):
    """What earlier wounds have done to a part."""

    injury: int = 0
    crippled: bool = False
    other_crippled: bool = False  # the same part on the other side


class Site(NamedTuple):
    """All that a wound can see of the blow. The odds work out equal sites only once."""

    profile: Profile
    blunted: Profile | None  # the same place, to an edge that does not get well through
    dr: int
    edge_dr: int
    over_flexible: int | None
    critical: CriticalOnWound
    may_ignore: bool  # a slight wound, near collapse
    history: History


_Crippling = tuple[int, bool, bool, bool]  # the injury; crippled, destroyed and permanent
_UNHURT = History()
_site, _wound = maker(Site), maker(Wound)


def wound_site(
    request: Request,
    landing: Landing,
    protection: Protection,
    critical_hit: bool,
    critical: CriticalOnWound,
) -> Site:
    profile, blunted = landing.profile, None
    _, dr, edge_dr, over_flexible, _ = protection
    if edge_dr:
        setting = request.setting.with_type(profile.armour.blunted_to)
        blunted = setting.profile(profile.id, landing.how)
    ignorable = profile.wound.ignored_under or (blunted and blunted.wound.ignored_under)
    may_ignore = bool(ignorable) and not critical_hit
    target, history = request.target, _UNHURT
    if target.wounds or target.crippled or target.lost:
        history = _history(request, profile, landing.part, landing.side, landing.pair)
    return _site((profile, blunted, dr, edge_dr, over_flexible, critical, may_ignore, history))


def find_wound(request: Request, site: Site, basic: int) -> tuple[Wound, Steps]:
    profile, blunted, dr, edge_dr, _, critical, may_ignore, history = site
    setting, hp = request.setting, request.target.threshold_hp
    steps: Steps = []
    if blunted and basic <= profile.armour.blunted_within * edge_dr:
        setting = setting.with_type(profile.armour.blunted_to)
        cite = profile.cite(ArmourRules.blunted_within)
        steps.append({"rule": "edge-protection", "type": setting.type, **cite})
        profile = blunted
    rules, penetrating = profile.wound, basic - dr if basic > dr else 0
    through: PenetrationStep = {
        "rule": "penetration",
        "basic": basic,
        "dr": dr,
        "penetrating": penetrating,
        **profile.cite(ArmourRules.bare_dr),
    }
    steps.append(through)
    if why := rules.no_injury:
        steps.append({"rule": "no-injury", "why": why, **profile.cite(WoundRules.no_injury)})
        return Wound(profile, basic, penetrating), steps
    trauma = 0 if penetrating else _blunt_trauma(profile, site, basic, steps)
    injury = _multiplied(profile, setting.type, penetrating, steps) if penetrating else trauma
    if not injury:
        return Wound(profile, basic, penetrating), steps
    if critical.injury:
        injury, cite = critical.injury, profile.cite(DamageRules.critical_table)
        steps.append({"rule": "fixed-injury", "injury": injury, **cite})
    elif rules.reduction or rules.most_injury:
        injury = _tolerated(profile, injury, steps)
    if rules.costs_fp:
        return Wound(profile, basic, penetrating, blunt_trauma=trauma, fp_lost=injury), steps
    if profile.landing.breaks:
        inner = setting.profile(profile.landing.breaks, "die")
        least = cripples_at(inner, hp)
        if least and injury >= least and not setting.absence(inner):
            cite = profile.cite(LandingRules.breaks)
            steps.append({"rule": "becomes", "was": profile.id, "location": inner.id, **cite})
            profile, rules = inner, inner.wound
            history = _history(request, inner, inner.id, None, None)
    crippled = destroyed = permanent = False
    if rules.cripple_over or rules.cripple_over_hits:
        holds = rules.crippled_only_below_0 and request.target.current_hp >= 0
        if crippling := _cripple(profile, history, hp, injury, holds, steps):
            injury, crippled, destroyed, permanent = crippling
        if critical.cripples and penetrating and rules.cripple_over:
            crippled = True
    excess = 0
    if rules.injury_limit and injury > (most := floor_of(rules.injury_limit, hp)):
        cite = profile.cite(WoundRules.injury_limit)
        steps.append({"rule": "limit", "was": injury, "injury": most, **cite})
        injury, excess = most, injury - most
    if may_ignore and not crippled and _is_ignored(request, profile, injury):
        cite = profile.cite(WoundRules.ignored_under)
        steps.append({"rule": "ignored", "was": injury, "injury": 0, **cite})
        injury = 0
    major = _is_major(profile, hp, injury, crippled, critical.major and penetrating > 0, steps)
    both = crippled and (history.other_crippled or rules.only_one)
    amounts = (profile, basic, penetrating, injury, trauma and min(trauma, injury), excess, 0)
    return _wound((*amounts, crippled, both, destroyed, permanent, major)), steps


def cripples_at(profile: Profile, hp: int) -> int | None:
    """The least injury that cripples this location, or None if none does."""
    rules = profile.wound
    if rules.cripple_over_hits:
        return rules.cripple_over_hits + 1
    return floor_of(rules.cripple_over, hp) + 1 if rules.cripple_over else None


def cap(profile: Profile, share: Ratio, hp: int) -> int:
    return max(1, floor_of(share, hp) + profile.wound.cap_add)


def destroyed_at(profile: Profile, hp: int) -> int | None:
    """The least injury, before the cap, that destroys this location."""
    rules = profile.wound
    if not (rules.cripple_over and rules.destroyed_at):
        return None
    return rules.destroyed_at * cap(profile, rules.whole_over or rules.cripple_over, hp)


def _history(
    request: Request, profile: Profile, part: str, side: Side | None, pair: int | None
) -> History:
    target = request.target
    other = part_key(request.setting, profile, side and OTHER_SIDE[side], pair)
    other_crippled = other in target.crippled or other in target.lost
    return History(target.wounds.get(part, 0), part in target.crippled, other_crippled)


def _blunt_trauma(profile: Profile, site: Site, basic: int, steps: Steps) -> int:
    per = profile.armour.blunt_trauma_per
    if site.over_flexible is None or not per:
        return 0
    damage = max(0, basic - site.over_flexible)
    if injury := damage // per:
        cite = profile.cite(ArmourRules.blunt_trauma_per)
        steps.append(
            {"rule": "blunt-trauma", "damage": damage, "per": per, "injury": injury, **cite}
        )
    return injury


def _multiplied(profile: Profile, damage_type: str, penetrating: int, steps: Steps) -> int:
    rules = profile.wound
    if rules.vulnerability:
        penetrating *= rules.vulnerability
        cite = profile.cite(WoundRules.vulnerability)
        steps.append({"rule": "vulnerability", "times": rules.vulnerability, **cite})
    injury = floor_of(rules.multiplier, penetrating)
    if injury < rules.minimum_injury:
        injury = rules.minimum_injury
    step: MultiplierStep = {
        "rule": "multiplier",
        "type": damage_type,
        "location": profile.id,
        "penetrating": penetrating,
        "multiplier": as_text(rules.multiplier),
        "injury": injury,
        **profile.cite(WoundRules.multiplier),
    }
    steps.append(step)
    return injury


def _tolerated(profile: Profile, injury: int, steps: Steps) -> int:
    """After the traits that lessen any injury."""
    rules = profile.wound
    if rules.reduction > 1:
        rounded = floor_of if rules.reduction_rounds == "down" else ceil_of
        injury = max(rules.minimum_injury, rounded((1, rules.reduction), injury))
        cite = profile.cite(WoundRules.reduction)
        steps.append({"rule": "reduction", "divisor": rules.reduction, "injury": injury, **cite})
    if injury > rules.most_injury > 0:
        cite = profile.cite(WoundRules.most_injury)
        steps.append({"rule": "most-injury", "was": injury, "injury": rules.most_injury, **cite})
        return rules.most_injury
    return injury


def _cripple(
    profile: Profile, history: History, hp: int, injury: int, holds: bool, steps: Steps
) -> _Crippling | None:
    """A part that `holds` cannot be crippled."""
    rules, least = profile.wound, cripples_at(profile, hp)
    earlier = history.injury if rules.accumulates else 0
    if least is None or earlier + injury < least:
        return None
    whole, cite = rules.whole_over or rules.cripple_over, profile.cite
    already = bool(earlier and whole and (history.crippled or is_over(earlier, whole, hp)))
    if holds:
        steps.append({"rule": "not-crippled", **cite(WoundRules.crippled_only_below_0)})
        return _capped(profile, hp, injury, earlier, already, steps), False, False, False
    destroying = destroyed_at(profile, hp)
    destroyed = destroying is not None and injury >= destroying
    crippled = destroyed or not (already or rules.crippled_only_when_destroyed)
    permanent = destroyed or bool(
        whole and rules.permanent_at and injury >= rules.permanent_at * cap(profile, whole, hp)
    )
    if crippled and not rules.crippled_only_when_destroyed:
        by_hits = rules.cripple_over_hits
        step: CrippledStep = {
            "rule": "crippled",
            "location": profile.id,
            "least": least,
            "over": as_text(rules.cripple_over) if rules.cripple_over and not by_hits else "",
            "earlier": earlier,
            "injury": injury,
            **cite(WoundRules.cripple_over_hits if by_hits else WoundRules.cripple_over),
        }
        steps.append(step)
    if destroying and destroyed:
        source = cite(WoundRules.destroyed_at)
        steps.append({"rule": "destroyed", "least": destroying, "severed": rules.severs, **source})
    elif crippled and rules.breaks_off:
        destroyed = permanent = True
        steps.append({"rule": "breaks-off", **cite(WoundRules.breaks_off)})
    elif permanent:
        steps.append({"rule": "permanent", **cite(WoundRules.permanent_at)})
    injury = _capped(profile, hp, injury, earlier, already, steps)
    return injury, crippled, destroyed, permanent


def _capped(
    profile: Profile, hp: int, injury: int, earlier: int, already: bool, steps: Steps
) -> int:
    rules = profile.wound
    if not (rules.capped and rules.cripple_over):
        return injury
    room = max(cap(profile, rules.cripple_over, hp) - earlier, 0 if already else 1)
    if injury > room:
        source = profile.cite(WoundRules.capped)
        steps.append({"rule": "cap", "was": injury, "earlier": earlier, "injury": room, **source})
    return min(injury, room)


def _is_ignored(request: Request, profile: Profile, injury: int) -> bool:
    target, share = request.target, profile.wound.ignored_under
    slight = share is not None and is_under(injury, share, target.threshold_hp)
    return slight and is_reeling(profile, target.threshold_hp, target.current_hp)


def _is_major(
    profile: Profile, hp: int, injury: int, crippled: bool, by_critical: bool, steps: Steps
) -> bool:
    share = profile.wound.major_over
    if share is None:
        return False
    least = floor_of(share, hp) + 1
    if not (crippled or injury >= least or by_critical):
        return False
    why: Literal["crippled", "size", "critical"]
    why = "crippled" if crippled else "size" if injury >= least else "critical"
    cite = profile.cite(WoundRules.major_over)
    steps.append({"rule": "major-wound", "why": why, "least": least, **cite})
    return True
