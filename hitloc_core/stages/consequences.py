"""Consequences that come at once: conditions, shock, knockdown, thresholds and knockback."""

from __future__ import annotations

from ..ratio import is_over
from .checks import add_check
from .hit_points import cross_thresholds
from .parts import OTHER_SIDE, part_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hit import Hit


def consequences(hit: Hit) -> None:
    if hit.effect:
        _critical_effects(hit)
    if hit.injury:
        _conditions(hit)
        _shock(hit)
    if hit.profile.knockout_check and hit.basic and hit.basic >= hit.dr:
        check = add_check(hit, hit.profile.knockout_check)
        hit.note("knockout", hit.cite("knockout_check"), target=check["target"])
    if hit.injury:
        _knockdown(hit)
        cross_thresholds(hit)
    if hit.profile.knockback:
        _knockback(hit)


def _critical_effects(hit: Hit) -> None:
    effect = hit.effect
    hit.suffer(effect.get("conditions", ()))
    if not hit.penetrating:
        return
    if by_type := effect.get("on_penetration"):
        hit.suffer((by_type.get(hit.attack.type, by_type["any"]),))
    numb = effect.get("numb_s")
    if numb and hit.profile.whole_over and hit.profile.cripple_over and not hit.crippled:
        hit.suffer(("numb-limb",))
        hit.extras["numb_s"] = seconds = max(numb["least"], numb["from"] - hit.target.ht)
        hit.note("numb", hit.cite("critical_table"), seconds=seconds)


def _conditions(hit: Hit) -> None:
    profile, target = hit.profile, hit.target
    caused = [("on_injury", profile.on_injury)] if profile.on_injury else []
    if hit.major_wound:
        caused.append(("on_major", profile.on_major))
    if hit.crippled:
        caused.append(("on_crippled", profile.on_crippled))
        other = part_key(hit.setting, profile, OTHER_SIDE.get(hit.side or ""), hit.pair)
        if other in target.crippled or other in target.lost:
            caused.append(("on_both_crippled", profile.on_both_crippled))
    if hit.destroyed:
        caused.append(("on_destroyed", profile.on_destroyed))
    for share, conditions in profile.on_over:
        if is_over(hit.injury, share, target.yardstick):
            caused.append(("on_over", conditions))
    for name, conditions in caused:
        if conditions:
            hit.suffer(conditions)
            hit.note("conditions", hit.cite(name), conditions=list(conditions))


def _shock(hit: Hit) -> None:
    """Injury since the victim's last turn counts together; only this hit's part is doubled."""
    profile, target = hit.profile, hit.target
    per_point = max(1, target.yardstick // profile.shock_per) if profile.shock_per else 1
    own, total = hit.injury // per_point, (hit.injury + target.recent_injury) // per_point
    if profile.shock_limit is not None:
        own, total = min(own, profile.shock_limit), min(total, profile.shock_limit)
    hit.felt = own > 0
    factor = profile.shock_times * (hit.effect.get("shock_times", 1) if hit.penetrating else 1)
    shock = (total + own * (factor - 1)) * profile.pain_times
    if profile.shock_most is not None:
        shock = min(shock, profile.shock_most)
    hit.shock = min(-shock, target.shock)
    if total:
        source = "pain_times" if profile.pain_times != 1 else "shock_times" if factor > 1 else ""
        cite = hit.cite(source or "shock_limit")
        hit.note("shock", cite, shock=hit.shock, times=factor * profile.pain_times, per=per_point)


def _knockdown(hit: Hit) -> None:
    profile = hit.profile
    if not profile.knockdown_check:
        return
    if profile.knockdown_over and is_over(hit.injury, profile.knockdown_over, hit.target.yardstick):
        why, source = "size", "knockdown_over"
    elif hit.major_wound:
        why, source = "major", "knockdown_major" if profile.knockdown_major else "knockdown_check"
    elif hit.felt and profile.knockdown_on_shock:
        why, source = "shock", "knockdown_on_shock"
    else:
        return
    hit.suffer(profile.on_knockdown)
    failure = hit.edition.checks[profile.knockdown_check]["on_failure"]
    if all(condition in hit.conditions for condition in failure):
        return  # The wound has already done all that a failed roll would.
    place = profile.knockdown_always + (profile.knockdown_major if hit.major_wound else 0)
    modifier = place + profile.knockdown_bonus
    check = add_check(hit, profile.knockdown_check, modifier, profile.knockout_margin)
    hit.knockdown = check["modifier"]
    modifiers = {"place": place, "traits": check["modifier"] - place}
    hit.note("knockdown", hit.cite(source), why=why, **modifiers, target=check["target"])


def _knockback(hit: Hit) -> None:
    profile = hit.profile
    if profile.knockback == "stopped" and hit.penetrating:
        return
    per = profile.knockback_per or max(1, hit.target.st - profile.knockback_st)
    yards = hit.knockback_yards = hit.basic // per
    if yards:
        cite = hit.cite("knockback_per" if profile.knockback_per else "knockback_st")
        hit.note("knockback", cite, damage=hit.basic, per=per, yards=yards)
        if profile.knockback_check:
            each = hit.edition.checks[profile.knockback_check]["per_further_yard"]
            add_check(hit, profile.knockback_check, each * (yards - 1))
