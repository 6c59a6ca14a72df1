"""The `target` of a request."""

from __future__ import annotations

from ..errors import HitlocError, shown
from ..words import plain
from . import fields
from .armour import read_dr, read_layers, read_words
from .body import read_body, read_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..rulebook import Edition
    from ..rulebook.body import Body
    from .armour import Piece
    from .fields import Reader

DEFAULT_SCORE = 10
DEFENSES = ("dodge", "parry", "block")
MAX_LEVEL = 1000
_NONE: Mapping[Any, Any] = {}


class Trait:
    def __init__(self, trait_id: str, level: int = 1, to: tuple[str, ...] = ()) -> None:
        self.id = trait_id
        self.level = level
        self.to = to  # it counts only against these types or sources


class Target:
    body: Body
    hp: int
    yardstick: int  # what thresholds are shares of: HP, or HT in the third edition
    current_hp: int
    st: int
    shield: str | None
    armour: list[Piece]  # outermost first, with `dr` last
    name = ""
    ht = DEFAULT_SCORE
    dx = DEFAULT_SCORE
    will = DEFAULT_SCORE
    fp: int | None = None
    sm = 0
    move: int | None = None
    male = True
    traits: tuple[Trait, ...] = ()
    parts: Mapping[str, int] = _NONE
    posture = "standing"  # as its conditions leave it
    given_posture = posture
    conditions: tuple[str, ...] = ()
    head_down = False
    occupants = 1
    defense: int | None = None
    defense_type = "dodge"
    defenses: Mapping[str, int] = _NONE
    # Earlier wounds.
    wounds: Mapping[str, int] = _NONE
    crippled: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    dr_lost: Mapping[tuple[int, str], int] = _NONE
    recent_injury = 0
    shock = 0


def _traits(value: object, field: str, edition: Edition) -> tuple[Trait, ...]:
    traits = tuple(_trait(each, field, edition) for each in fields.items(value, field))
    known = edition.lists["traits"]
    for trait in traits:
        for other in traits:
            if other.id in known[trait.id].get("excludes", ()):
                names = f"{known[trait.id]['name']} and {known[other.id]['name']}"
                raise HitlocError("conflict", field, f"{names} exclude each other. Keep one.")
    return traits


_TRAIT: dict[str, Reader] = {
    "id": fields.entry_of("traits"),
    "level": fields.between(1, MAX_LEVEL),
    "to": read_words,
}


def _trait(value: object, field: str, edition: Edition) -> Trait:
    if isinstance(value, dict):
        given = fields.read_fields(value, field, _TRAIT, edition)
    else:
        given = {"id": fields.entry(value, field, edition, "traits")}
    entry = edition.lists["traits"][fields.required(given, "id", field)]
    if "to" in given and not entry.get("to"):
        raise HitlocError("conflict", f"{field}.to", f"{entry['name']} applies to every attack.")
    return Trait(given["id"], given.get("level", entry.get("levels", [1])[0]), given.get("to", ()))


_SCORE = fields.between(-fields.MAX_MODIFIER, 1000)
_AMOUNT = fields.between(0, fields.MAX_NUMBER * 100)
_DR_LOST: dict[str, Reader] = {"layer": _AMOUNT, "part": fields.text, "amount": _AMOUNT}


def _dr_lost(value: object, field: str, edition: Edition) -> dict[tuple[int, str], int]:
    lost = {}
    for each in fields.items(value, field, 2000):
        given = fields.read_fields(each, field, _DR_LOST, edition)
        layer, part, amount = (fields.required(given, key, field) for key in _DR_LOST)
        lost[layer, part] = amount
    return lost


def _conditions(value: object, field: str, edition: Edition) -> tuple[str, ...]:
    given = fields.items(value, field)
    return tuple(fields.word(each, field, edition.conditions) for each in given)


def _defenses(value: object, field: str, edition: Edition) -> dict[str, int]:
    return fields.read_fields(value, field, dict.fromkeys(DEFENSES, _SCORE), edition)


def _part(value: object, field: str) -> str:
    return plain(fields.text(value, field))


def _parts(value: object, field: str, _: object) -> tuple[str, ...]:
    return tuple(_part(each, field) for each in fields.items(value, field))


def _wounds(value: object, field: str, edition: Edition) -> dict[str, int]:
    given = fields.mapping(value, field)
    return {_part(part, field): _AMOUNT(hp, field, edition) for part, hp in given.items()}


FIELDS: dict[str, Reader] = {
    "name": fields.text,
    "hp": fields.between(1, fields.MAX_NUMBER),
    "current_hp": fields.between(-fields.MAX_NUMBER * 10**9, fields.MAX_NUMBER),
    "ht": fields.between(1, 1000),
    "st": fields.between(0, fields.MAX_NUMBER),
    "dx": _SCORE,
    "will": _SCORE,
    "fp": fields.between(-fields.MAX_NUMBER, fields.MAX_NUMBER),
    "sm": fields.between(-fields.MAX_MODIFIER, fields.MAX_MODIFIER),
    "move": _AMOUNT,
    "male": fields.yes_or_no,
    "shield": fields.one_of(*fields.SIDES),
    "body": read_body,
    "parts": read_counts,
    "traits": _traits,
    "dr": fields.as_given,
    "flexible": fields.yes_or_no,
    "armour": fields.as_given,
    "posture": fields.entry_of("postures"),
    "conditions": _conditions,
    "head_down": fields.yes_or_no,
    "occupants": _AMOUNT,
    "defense": _SCORE,
    "defense_type": fields.one_of(*DEFENSES),
    "defenses": _defenses,
    "wounds": _wounds,
    "crippled": _parts,
    "lost": _parts,
    "dr_lost": _dr_lost,
    "recent_injury": _AMOUNT,
    "shock": fields.between(-fields.MAX_NUMBER * 100, 0),
}


def read_target(value: Any, edition: Edition) -> Target:
    given = fields.read_fields(value, "target", FIELDS, edition)
    target = Target()
    body = target.body = given.get("body") or edition.body("humanoid")
    target.armour = []
    if "armour" in given:
        target.armour = read_layers(given.pop("armour"), "target.armour", body, edition)
    flexible = given.pop("flexible", False)
    if "dr" in given:
        target.armour.append(read_dr(given.pop("dr"), "target.dr", flexible, body, edition))
    usual_hp = given.get("ht", DEFAULT_SCORE) if edition.hp_from_ht else DEFAULT_SCORE
    hp = given.get("hp", usual_hp)
    target.hp = target.current_hp = hp
    target.st = given.pop("st", 0) or hp
    # Here alone a null means something: no shield, where the edition assumes one.
    target.shield = None if "shield" in value else edition.shield
    vars(target).update(given)
    target.yardstick = target.ht if edition.hp_from_ht else hp
    target.given_posture = target.posture
    for name in target.conditions:
        target.posture = edition.conditions[name].get("posture", target.posture)
    for name in target.parts:
        if name not in body.locations:
            message = f"There is no part {shown(name)} to count."
            raise HitlocError("unknown-value", "target.parts", message)
    return target
