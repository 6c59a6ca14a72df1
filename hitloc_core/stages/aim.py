"""Aim: who may aim where, and at what penalty."""

from __future__ import annotations

from ..errors import HitlocError
from ..ratio import floor_of
from ..request.attack import RANDOM
from ..words import listed
from .armour import partial_cover
from .locate import roll_side
from .parts import OTHER_SIDE, covers_of, fixed_side, host_of, is_lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..request.attack import Attack
    from ..rulebook.profile import Profile
    from ..rulebook.setting import Setting
    from .hit import Hit

_FROM = {"front": "the front", "side": "the side", "back": "behind"}


def take_aim(hit: Hit) -> None:
    attack, setting = hit.attack, hit.setting
    hit.side, hit.pair = attack.side, attack.pair
    if attack.area:
        _aim_at_all(hit)
        return
    if attack.location == RANDOM:
        return
    location = attack.location
    if location not in setting.body.listed:
        location, hit.pair = setting.body.host(location, attack.pair or 1)
    profile = hit.aimed = hit.profile = setting.profile(location)
    if profile not in setting.refusals:
        setting.refusals[profile] = refusal(setting, attack, profile)
    code, why = setting.refusals[profile]
    if code:
        raise HitlocError(code, "attack.location", why)
    if profile.sided:
        _choose_side(hit, profile)
    if is_lost(setting, hit.target, profile, hit.side, hit.pair):
        message = f"That {profile.name.lower()} is already gone."
        raise HitlocError("lost", "attack.location", message)
    hit.to_hit = _to_hit(hit, profile)


def refusal(setting: Setting, attack: Attack, profile: Profile) -> tuple[str, str]:
    """Why this attack cannot be aimed here, as a code and a sentence; both empty if it can."""
    edition, name = setting.edition, profile.name.lower()
    if setting.on_body(profile) and (books := setting.books_lacking(profile.id)):
        titles = listed((f'{edition.books[book]["name"]} ("{book}")' for book in books), "or")
        return "book-off", f"Aiming at the {name} needs the book {titles}."
    if why := setting.absence(profile) or profile.barred:
        return "cannot-aim", why
    if limit := setting.out_of_reach(profile):
        return "cannot-aim", _out_of_reach(setting, profile, limit)
    techniques = edition.lists["techniques"]
    if profile.technique and profile.technique != attack.technique:
        only = techniques[profile.technique]["name"].lower()
        return "cannot-aim", f"The {name} is one location only for a {only}."
    technique = techniques.get(attack.technique, {})
    if technique.get("location", profile.id) not in profile.kinds:
        return "cannot-aim", f"{technique['name']} goes for the {technique['location']}."
    return "", ""


def _out_of_reach(setting: Setting, profile: Profile, limit: str) -> str:
    name = profile.name.lower()
    if limit == "facings":
        sides = listed((_FROM[facing] for facing in profile.facings), "or")
        return f"The {name} can be hit only from {sides}."
    if limit == "deliveries":
        return f"Only a {listed(profile.deliveries, 'or')} can be aimed at the {name}."
    return f"Only {type_list(setting, profile.types)} attacks can be aimed at the {name}."


def type_list(setting: Setting, types: tuple[str, ...]) -> str:
    """Damage types by name, with all four sizes of piercing as one."""
    piercing = setting.edition.groups.get("piercing", [])
    whole_group = piercing and all(each in types for each in piercing)
    names = (
        "piercing" if whole_group and each in piercing else setting.edition.types[each]["name"]
        for each in types
    )
    return listed(dict.fromkeys(names))


def _aim_at_all(hit: Hit) -> None:
    """Large-area injury falls on the torso, unless one location alone is exposed."""
    exposed, setting = hit.attack.exposed, hit.setting
    for location in exposed:
        if why := setting.absence(setting.profile(location)):
            raise HitlocError("cannot-aim", "attack.exposed", why)
    location = setting.body.host(exposed[0])[0] if len(exposed) == 1 else setting.trunk
    hit.how = "area"
    hit.aimed = hit.profile = setting.profile(location, "area")
    hit.to_hit = hit.target.sm


def _choose_side(hit: Hit, profile: Profile) -> None:
    """Settle the side now if the penalty depends on it, or if only one is left."""
    target = hit.target
    if hit.pair and hit.pair > (pairs := hit.setting.pairs(profile)):
        raise HitlocError("out-of-range", "attack.pair", f"Use 1 to {pairs} for this location.")
    hit.side = fixed_side(profile, target, hit.edition.shield) or hit.side
    if hit.side:
        return
    if target.lost:
        for side, other in OTHER_SIDE.items():
            if is_lost(hit.setting, target, profile, side, hit.pair):
                hit.side = other
                return
    if target.shield and profile.shield_penalty and not profile.side_rolled:
        if "side" in hit.cup.given:
            roll_side(hit)
        else:
            hit.side = OTHER_SIDE[target.shield]


def _to_hit(hit: Hit, profile: Profile) -> int:
    target = hit.target
    penalty = profile.to_hit
    hit.note("aim", hit.cite("to_hit"), location=profile.id, to_hit=penalty, chink=hit.attack.chink)
    if profile.shield_penalty and hit.side and hit.side == target.shield and (hit.pair or 1) == 1:
        penalty += profile.shield_penalty
        hit.note("shield", hit.cite("shield_penalty"), to_hit=penalty)
    if profile.penalty_times and (eased := floor_of(profile.penalty_times, penalty)) != penalty:
        penalty = eased
        hit.note("grapple", hit.cite("penalty_times"), to_hit=penalty)
    if profile.posture_penalty:
        penalty += profile.posture_penalty
        hit.note("posture", hit.cite("posture_penalty"), posture=target.posture, to_hit=penalty)
    if hit.attack.around_armour:
        penalty += _around_armour(hit, profile, penalty)
    if target.sm:
        penalty += target.sm
        hit.note("size", hit.setting.body.cite, sm=target.sm, to_hit=penalty)
    return penalty


def _around_armour(hit: Hit, profile: Profile, penalty: int) -> int:
    rule = hit.edition.tables["partial-armour"]
    covers = covers_of(profile, host_of(hit.setting, profile, hit.pair))
    covered = partial_cover(hit, covers, profile.bare)
    if not 0 < covered < rule["sides"]:
        return 0
    further: int = -max(rule["least_penalty"], covered - 1)
    hit.note("around-armour", rule["cite"], coverage=covered, to_hit=penalty + further)
    return further
