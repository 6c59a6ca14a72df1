"""Wound: from basic damage to injury, crippling and a major wound."""

from __future__ import annotations

from ..ratio import as_text, ceil_of, floor_of, is_over, is_under
from .hit_points import is_reeling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ratio import Ratio
    from ..rulebook.profile import Profile
    from .hit import Hit


def wound(hit: Hit) -> None:
    profile = hit.profile
    if hit.basic <= profile.blunted_within * hit.worn_dr and hit.worn_dr:
        hit.note("edge-protection", hit.cite("blunted_within"), type=profile.blunted_to)
        hit.setting = hit.setting.with_type(profile.blunted_to)
        profile = hit.profile = hit.setting.profile(profile.id, hit.how)
    injury = _injury(hit)
    if profile.costs_fp:
        hit.fp_lost = injury
        return
    if profile.breaks:
        _break(hit, injury)
    hit.injury = injury
    if injury:
        _cripple(hit)
        _limit(hit)
        _major_wound(hit)


def cripples_at(profile: Profile, hp: int) -> int | None:
    """The least injury that cripples this location, or None if none does."""
    if profile.cripple_over_hits:
        return profile.cripple_over_hits + 1
    return floor_of(profile.cripple_over, hp) + 1 if profile.cripple_over else None


def cap(profile: Profile, share: Ratio, hp: int) -> int:
    return max(1, floor_of(share, hp) + profile.cap_add)


def destroyed_at(profile: Profile, hp: int) -> int | None:
    """The least injury, before the cap, that destroys this location."""
    if not (profile.cripple_over and profile.destroyed_at):
        return None
    return profile.destroyed_at * cap(profile, profile.whole_over or profile.cripple_over, hp)


def _injury(hit: Hit) -> int:
    profile = hit.profile
    penetrating = hit.penetrating = max(0, hit.basic - hit.dr)
    cite = hit.cite("bare_dr")
    hit.note("penetration", cite, basic=hit.basic, dr=hit.dr, penetrating=penetrating)
    if penetrating:
        if profile.vulnerability:
            penetrating *= profile.vulnerability
            hit.note("vulnerability", hit.cite("vulnerability"), times=profile.vulnerability)
        injury = max(1, floor_of(profile.multiplier, penetrating))
        hit.note(
            "multiplier",
            hit.cite("multiplier"),
            type=hit.setting.type,
            location=profile.id,
            penetrating=penetrating,
            multiplier=as_text(profile.multiplier),
            injury=injury,
        )
    else:
        injury = _blunt_trauma(hit)
    if injury and profile.reduction > 1:
        rounded = floor_of if profile.reduction_rounds == "down" else ceil_of
        injury = max(1, rounded((1, profile.reduction), injury))
        hit.note("reduction", hit.cite("reduction"), divisor=profile.reduction, injury=injury)
    if injury > profile.most_injury > 0:
        injury = profile.most_injury
        hit.note("most-injury", hit.cite("most_injury"), injury=injury)
    return injury


def _blunt_trauma(hit: Hit) -> int:
    per = hit.profile.blunt_trauma_per
    if hit.over_flexible is None or not per:
        return 0
    reaching = max(0, hit.basic - hit.over_flexible)
    hit.blunt_trauma = reaching // per
    if hit.blunt_trauma:
        cite = hit.cite("blunt_trauma_per")
        hit.note("blunt-trauma", cite, damage=reaching, per=per, injury=hit.blunt_trauma)
    return hit.blunt_trauma


def _break(hit: Hit, injury: int) -> None:
    inner = hit.setting.profile(hit.profile.breaks, "die")
    least = cripples_at(inner, hit.target.yardstick)
    if least and injury >= least and not hit.setting.absence(inner):
        hit.note("becomes", hit.cite("breaks"), was=hit.profile.id, location=inner.id)
        hit.profile, hit.part = inner, inner.id


def _cripple(hit: Hit) -> None:
    profile, hp, injury = hit.profile, hit.target.yardstick, hit.injury
    least = cripples_at(profile, hp)
    if least is None:
        return
    earlier = hit.target.wounds.get(hit.part, 0) if profile.accumulates else 0
    if earlier + injury < least:
        return
    whole = profile.whole_over or profile.cripple_over
    already = bool(
        earlier and whole and (hit.part in hit.target.crippled or is_over(earlier, whole, hp))
    )
    destroying = destroyed_at(profile, hp)
    hit.destroyed = destroying is not None and injury >= destroying
    hit.crippled = hit.destroyed or not (already or profile.crippled_only_when_destroyed)
    hit.permanent = hit.destroyed or bool(
        whole and profile.permanent_at and injury >= profile.permanent_at * cap(profile, whole, hp)
    )
    if hit.crippled and not profile.crippled_only_when_destroyed:
        cite = hit.cite("cripple_over_hits" if profile.cripple_over_hits else "cripple_over")
        hit.note("crippled", cite, location=profile.id, least=least, earlier=earlier, injury=injury)
    if hit.destroyed:
        hit.note("destroyed", hit.cite("destroyed_at"), least=destroying, severed=profile.severs)
    elif hit.permanent:
        hit.note("permanent", hit.cite("permanent_at"))
    if profile.capped and profile.cripple_over:
        room = max(cap(profile, profile.cripple_over, hp) - earlier, 0 if already else 1)
        if injury > room:
            hit.injury = room
            hit.note("cap", hit.cite("capped"), was=injury, earlier=earlier, injury=room)


def _limit(hit: Hit) -> None:
    """Injury that passes through, and slight wounds that a dying fighter ignores."""
    profile, target = hit.profile, hit.target
    most = floor_of(profile.injury_limit, target.yardstick) if profile.injury_limit else hit.injury
    if hit.injury > most:
        hit.note("limit", hit.cite("injury_limit"), was=hit.injury, injury=most)
        hit.injury, hit.excess = most, hit.injury - most
    if (
        profile.ignored_under
        and is_reeling(profile, target.yardstick, target.current_hp)
        and is_under(hit.injury, profile.ignored_under, target.yardstick)
        and not (hit.critical or hit.crippled)
    ):
        hit.note("ignored", hit.cite("ignored_under"), was=hit.injury)
        hit.injury = 0
    hit.blunt_trauma = min(hit.blunt_trauma, hit.injury)


def _major_wound(hit: Hit) -> None:
    share = hit.profile.major_over
    if share is None:
        return
    if hit.crippled:
        why = "crippled"
    elif is_over(hit.injury, share, hit.target.yardstick):
        why = "size"
    elif hit.penetrating and hit.effect.get("major"):
        why = "critical"
    else:
        return
    hit.major_wound = True
    least = floor_of(share, hit.target.yardstick) + 1
    hit.note("major-wound", hit.cite("major_over"), why=why, least=least)
