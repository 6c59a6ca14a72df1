"""The `attack` of a request."""

from __future__ import annotations

from ..errors import HitlocError, shown
from ..notation import Dice, read_dice
from ..ratio import ONE, ratio
from ..words import plain
from . import fields
from .armour import read_words
from .body import MAX_PARTS, read_location

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ratio import Ratio
    from ..rulebook import Edition
    from ..rulebook.body import Body
    from .fields import Reader

RANDOM = "random"
MAX_DIVISOR = 1000


class Attack:
    type: str
    location: str
    delivery: str
    words: tuple[str, ...]  # the type, the types it counts as, and `sources`
    damage: int | Dice = 0
    divisor: Ratio | None = ONE  # None ignores DR
    facing = "front"
    side: str | None = None
    pair: int | None = None
    missed_by = 0
    skill: int | None = None
    modifier = 0
    posture = "standing"
    critical = False
    damage_multiplier = 1
    half_dr = False
    half_damage = False
    chink = False
    around_armour = False
    low_angle = False
    area = False
    explosion = False
    distance = 0
    exposed: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    extra_dr = 0
    prefer: tuple[str, ...] = ()
    technique = ""
    fencing = False
    weapon_size = ""
    wide = False
    ammunition = ""


def _damage(value: object, field: str, _: object) -> int | Dice:
    if isinstance(value, str) and not fields.is_whole(value):
        return read_dice(value, field)
    return fields.whole(value, field, 0, fields.MAX_NUMBER)


def _divisor(value: object, field: str, _: object) -> Ratio | None:
    if isinstance(value, str):
        value = plain(fields.text(value, field)).strip("()")
        if value in ("ignores", "ignores dr", "\u221e"):
            return None
    try:
        if isinstance(value, (int, float, str)) and not isinstance(value, bool):
            top, bottom = divisor = ratio(value)
            if 0 < top <= MAX_DIVISOR * bottom and bottom <= MAX_DIVISOR * top:
                return divisor
    except ValueError:
        pass
    wanted = f'a number from {1 / MAX_DIVISOR} to {MAX_DIVISOR} or "ignores"'
    raise HitlocError("out-of-range", field, f"Use {wanted}, not {shown(value)}.")


_SWITCHES = (
    *("critical", "half_dr", "half_damage", "chink", "around_armour", "low_angle", "area"),
    *("explosion", "fencing", "wide"),
)
FIELDS: dict[str, Reader] = {
    "damage": _damage,
    "type": fields.entry_of("types"),
    "divisor": _divisor,
    "location": fields.text,
    "facing": fields.one_of(*fields.FACINGS),
    "side": fields.one_of(*fields.SIDES),
    "pair": fields.between(1, MAX_PARTS),
    "delivery": fields.one_of("swing", "thrust", "missile"),
    "missed_by": fields.between(0, fields.MAX_MODIFIER),
    "skill": fields.between(-fields.MAX_MODIFIER, fields.MAX_MODIFIER),
    "modifier": fields.between(-fields.MAX_MODIFIER, fields.MAX_MODIFIER),
    "posture": fields.entry_of("postures"),
    "damage_multiplier": fields.between(1, 100),
    "distance": fields.between(0, fields.MAX_NUMBER),
    "exposed": fields.texts,
    "sources": read_words,
    "extra_dr": fields.between(0, fields.MAX_NUMBER),
    "prefer": fields.texts,
    "technique": fields.entry_of("techniques"),
    "weapon_size": fields.entry_of("weapon_sizes"),
    "ammunition": fields.entry_of("ammunition"),
    **dict.fromkeys(_SWITCHES, fields.yes_or_no),
}


def read_attack(value: object, body: Body, edition: Edition, needs_damage: bool) -> Attack:
    given = fields.read_fields(value, "attack", FIELDS, edition)
    if needs_damage:
        fields.required(given, "damage", "attack")
    damage_type = edition.types[fields.required(given, "type", "attack")]
    attack = Attack()
    attack.delivery = damage_type.get("delivery", "swing")
    vars(attack).update(given)
    attack.words = (attack.type, *damage_type.get("counts_as", ()), *attack.sources)
    for name in edition.lacks.intersection(given):
        if given[name]:
            raise HitlocError("wrong-edition", f"attack.{name}", f"{edition.id} has no such rule.")
    for name in ("exposed", "prefer"):
        if name in given:
            places = (read_location(each, f"attack.{name}", body, edition) for each in given[name])
            setattr(attack, name, tuple(places))
    if attack.explosion:
        attack.area = True
    attack.location = _location(given.get("location"), attack, body, edition)
    _refuse_conflicts(attack)
    return attack


def _location(named: str | None, attack: Attack, body: Body, edition: Edition) -> str:
    if named is None:
        technique = edition.lists["techniques"].get(attack.technique, {})
        return str(technique.get("location", body.trunk))
    if named not in body.locations and plain(named) == RANDOM:
        return RANDOM
    return read_location(named, "attack.location", body, edition)


def _refuse_conflicts(attack: Attack) -> None:
    if attack.distance and not attack.explosion:
        raise HitlocError("conflict", "attack.distance", "Only an explosion has a distance.")
    if attack.critical and attack.missed_by:
        raise HitlocError("conflict", "attack.missed_by", "A critical hit cannot also be a miss.")
    if (attack.location == RANDOM or attack.area) and (name := needs_aim(attack)):
        raise HitlocError("conflict", f"attack.{name}", "This needs a location to aim at.")


def needs_aim(attack: Attack) -> str:
    """The field, if any, that rules out a random hit."""
    names = ("chink", "around_armour", "technique")
    return next((name for name in names if getattr(attack, name)), "")
