"""An attack as a sheet or a stat block writes it, read into one that is ready to use."""

import re
from typing import Final, NamedTuple

from ..dice import Dice, read_dice
from ..model.imports import SheetAttack
from ..model.limits import MAX_DIVISOR, MAX_NUMBER
from ..model.request import AttackJson, Delivery, WeaponJson
from ..notation import read_damage
from ..reading import read
from .known import Known, within
from .matching import says, slug, whole_number
from .review import Review

_BEAMS = ("laser", "blaster", "beam", "phaser", "disruptor", "ray", "sunbolt")
_SHOTS: Final = ("rof", "pellets", "rcl")
_ENERGY_OFFERED = (1, 2, 3, 4, 6, 9)
# Words in an attack's name or skill that say what kind of weapon it is.
_RANGED_KINDS = {
    "thrown": ("thrown", "throw", "throwing", "javelin"),
    "bow": ("bow", "longbow", "shortbow", "crossbow", "sling"),
    "gun": ("guns", "gunner", "beam weapons", "pistol", "rifle", "smg", "shotgun", "revolver"),
}
_SMALL_THROWN_LB = 1
_SMALL_THROWN = ("knife", "knives", "dagger", "daggers", "dart", "darts", "shuriken")
_MELEE_KINDS = {
    "shield": ("shield", "buckler"),
    "flail": ("flail", "morningstar", "nunchaku", "kusari"),
    "martial": ("karate", "judo"),
    "boxing": ("boxing",),
    "unarmed": ("brawling", "punch", "kick", "bite", "claw", "claws", "teeth", "talons"),
}


class Written(NamedTuple):
    """An attack's figures, each as its source spells it."""

    name: str
    usage: str
    damage: str
    skill: int | None
    skill_name: str = ""
    delivery: Delivery | None = None
    ranged: bool = False
    range: str = ""  # "1/2D and Max", or Max alone
    acc: str = ""
    rof: str = ""
    rcl: str = ""
    bulk: str = ""
    parry: str = ""  # the weapon's modifier, such as "0U"; empty or "No" if it cannot parry
    equipped: bool = True
    pounds: float = 0  # 0 if it is not known


def read_attacks(
    written: list[Written], known: Known, review: Review
) -> tuple[list[SheetAttack], list[WeaponJson]]:
    """Every attack, and those that have a damage type as a character's weapons."""
    attacks = [_attack(each, known, review) for each in written]
    pairs = zip(attacks, written, strict=True)
    return attacks, [_weapon(*pair) for pair in pairs if pair[0]["type"]]


def _attack(written: Written, known: Known, review: Review) -> SheetAttack:
    name = written.name or "Attack"
    title = f"{name} ({written.usage})" if written.usage not in ("", name) else name
    key = review.unique(f"attack-{slug(title)}").removeprefix("attack-")
    if "~" in key:
        title = f"{title} {key.rpartition('~')[2]}"
    attack: SheetAttack = {
        "name": name,
        "usage": written.usage,
        "title": title,
        **read_damage(written.damage, known.type_names),
        "skill": within("skill", written.skill) if written.skill else None,
        "delivery": "missile" if written.ranged else written.delivery,
        "ranged": written.ranged,
        "range": written.range or None,
        "rof": whole_number(written.rof),
        "pellets": whole_number(written.rof.lower().replace("×", "x").partition("x")[2]),
        "rcl": whole_number(written.rcl),
        "equipped": written.equipped,
    }
    if attack["each"]:
        _ask_energy(attack, attack["each"], title, key, review)
    if attack["type"] is None and (attack["damage"] is not None or attack["each"]):
        _ask_type(attack, title, key, known, review)
    elif attack["type"] == "burn" and written.ranged and not attack["explosion"]:
        _ask_beam(attack, written.skill_name, key, review)
    attack["attack"] = _request_fields(attack, title, key, review)
    return attack


def _ask_beam(attack: SheetAttack, skill_name: str, key: str, review: Review) -> None:
    doubt, title = f"beam:{key}", attack["title"]
    message = "{}: is this burning a tight beam, which can be aimed at the eyes and vitals?"
    choices = {"burn": "Ordinary burning", "tbb": "Tight beam"}
    if says(f"{title} {skill_name}", *_BEAMS):
        attack["type"] = review.assume(doubt, message.format(title), choices, "tbb")
    elif says(title, "breath", "fireball", "flamethrower", "jet", "cone"):
        attack["type"] = review.assume(doubt, message.format(title), choices)
    else:
        attack["type"] = review.ask(doubt, message.format(title), choices)


def _request_fields(attack: SheetAttack, title: str, key: str, review: Review) -> AttackJson:
    """What its damage line sets, with its doubts settled and whatever is unknown left out."""
    fields = attack["attack"].copy()
    if attack["damage"] is not None:
        fields["damage"] = attack["damage"]
    if attack["type"]:
        fields["type"] = attack["type"]
    if attack["skill"]:
        fields["skill"] = attack["skill"]
    if attack["delivery"]:
        fields["delivery"] = attack["delivery"]
    divisor = fields.get("divisor", 1)
    if not isinstance(divisor, str) and not 1 / MAX_DIVISOR <= divisor <= MAX_DIVISOR:
        review.tell(f"divisor:{key}", f"The armour divisor of {title} is out of range: left out.")
        del fields["divisor"]
    return fields


def _weapon(attack: SheetAttack, written: Written) -> WeaponJson:
    weapon = read({**attack["attack"], "name": attack["title"]}, WeaponJson, "weapon", "salvage")
    named = f"{written.name} {written.usage} {written.skill_name}"
    kinds = _RANGED_KINDS if written.ranged else _MELEE_KINDS
    if kind := next((kind for kind, signs in kinds.items() if says(named, *signs)), ""):
        weapon["weapon_kind"] = "small-thrown" if kind == "thrown" and _is_small(written) else kind
    if parry := re.fullmatch(r"(?i)([+-]?\d{1,2}) ?([FU]*)", written.parry):
        weapon["parry"] = int(parry[1])
        if "U" in parry[2].upper():
            weapon["unbalanced"] = True
        if "F" in parry[2].upper():
            weapon["fencing"] = True
    if written.ranged:
        _add_range(weapon, attack, written)
    return weapon


def _is_small(written: Written) -> bool:
    if written.pounds:
        return written.pounds <= _SMALL_THROWN_LB
    return says(written.name, *_SMALL_THROWN)


def _add_range(weapon: WeaponJson, attack: SheetAttack, written: Written) -> None:
    """A range that depends on ST, such as "x10/x15", is left out."""
    if yards := re.fullmatch(r"(?:(\d+)/)?(\d*)", re.sub(r"[ ,]", "", written.range)):
        if yards[1]:
            weapon["half_damage_range"] = within("yards", int(yards[1][:9]))
        if yards[2]:
            weapon["max_range"] = within("yards", int(yards[2][:9]))
    if acc := re.match(r"(\d{1,2})(?:\+(\d{1,2}))?", written.acc):
        weapon["acc"] = int(acc[1])
        if acc[2]:
            weapon["scope"] = int(acc[2])
    if bulk := re.match(r"-\d{1,2}", written.bulk):
        weapon["bulk"] = int(bulk[0])
    for field in _SHOTS:
        if figure := attack[field]:
            weapon[field] = within("shots", figure)


def _ask_type(attack: SheetAttack, title: str, key: str, known: Known, review: Review) -> None:
    kind = review.ask(
        f"type:{key}",
        f"{title} does “{attack['text']}”, which names no known damage type.",
        {
            "open": "Choose at each hit",
            **{kind: name.capitalize() for kind, name in known.type_titles.items()},
        },
    )
    attack["type"] = None if kind == "open" else kind


def _ask_energy(attack: SheetAttack, each: str, title: str, key: str, review: Review) -> None:
    multiples = ((str(times), _multiplied(each, times)) for times in _ENERGY_OFFERED)
    totals = {times: total for times, total in multiples if total}
    times = review.ask(
        f"energy:{key}",
        f"{title} does “{attack['text']}”, so its damage depends on how much goes into it.",
        {"open": "Enter it at each hit", **{key: str(total) for key, total in totals.items()}},
    )
    attack["damage"] = totals.get(times)


def _multiplied(each: str, times: int) -> int | str | None:
    if each.isdigit():
        return int(each) * times if int(each) * times <= MAX_NUMBER else None
    dice = read_dice(each, "file")
    dice = Dice(dice.count * times, dice.sides, dice.add * times, dice.times)
    return str(dice) if dice.within_limits() else None
