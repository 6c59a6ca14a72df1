"""What the target wears: one DR, DR by location, or layers."""

from __future__ import annotations

from ..errors import HitlocError, shown
from ..rulebook.layer import ungrouped
from ..words import plain
from . import fields
from .body import read_location

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..rulebook import Edition
    from ..rulebook.body import Body
    from .fields import Reader

_NO_SPLIT: Mapping[str, int] = {}

MAX_HARDENED = 6
WHOLE_COVERAGE = 6


class Piece:
    """One layer of armour or hide."""

    name = ""
    dr = 0
    split = _NO_SPLIT  # DR against these damage types instead
    covers: tuple[str, ...] | None = None  # None: everything but bare parts such as the eyes
    everywhere = False  # bare parts too
    by_location: Mapping[str, Piece] | None = None
    excepted: tuple[str, ...] = ()
    side: str | None = None
    facing: str | None = None
    flexible = False
    hardened = 0
    ablative = ""
    coverage = 0  # n in 6; 0 is all over
    natural = False
    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def names(self) -> tuple[str, ...]:
        """Every location that it mentions."""
        return (*(self.covers or ()), *self.excepted, *(self.by_location or ()))


def read_words(value: object, field: str, edition: Edition) -> tuple[str, ...]:
    """Damage types by any name, and free words for what an attack is, such as "silver"."""
    words: list[str] = []
    for each in fields.texts([value] if isinstance(value, str) else value, field):
        word = plain(each)
        words += edition.groups.get(word) or [edition.find("types", word) or word]
    return tuple(words)


_PIECE: dict[str, Reader] = {
    "name": fields.text,
    "dr": fields.as_given,
    "split": fields.mapping,
    "against": fields.text,
    "covers": fields.texts,
    "except": fields.texts,
    "side": fields.one_of(*fields.SIDES),
    "facing": fields.one_of(*fields.FACINGS),
    "flexible": fields.yes_or_no,
    "hardened": fields.between(0, MAX_HARDENED),
    "ablative": fields.one_of("ablative", "semi-ablative"),
    "coverage": fields.between(1, WHOLE_COVERAGE),
    "natural": fields.yes_or_no,
    "only": read_words,
    "unless": read_words,
}


def read_layers(value: object, field: str, body: Body, edition: Edition) -> list[Piece]:
    pieces = []
    for index, each in enumerate(fields.items(value, field)):
        at = f"{field}.{index}"
        given = fields.read_fields(each, at, _PIECE, edition)
        fields.required(given, "dr", at)
        piece = _rated(given.pop("dr"), f"{at}.dr", edition, given.pop("against", ""))
        for name, dr in given.pop("split", {}).items():
            amount = fields.whole(dr, f"{at}.split.{name}", 0, fields.MAX_NUMBER)
            group = edition.groups.get(name)
            types = group or [fields.entry(name, f"{at}.split", edition, "types")]
            piece.split = {**piece.split, **dict.fromkeys(types, amount)}
        if "covers" in given:
            piece.covers = _places(given.pop("covers"), f"{at}.covers", body, edition)
        piece.excepted = _places(given.pop("except", []), f"{at}.except", body, edition)
        piece.flexible = given.pop("flexible", False) or piece.flexible
        piece.coverage = given.pop("coverage", 0) % WHOLE_COVERAGE
        vars(piece).update(given)
        pieces.append(piece)
    return pieces


def read_dr(value: object, field: str, flexible: bool, body: Body, edition: Edition) -> Piece:
    """`target.dr`, in any of its forms, as one layer."""
    if not isinstance(value, dict):
        piece = _rated(value, field, edition)
        piece.everywhere = True
        piece.flexible |= flexible
        return piece
    by_location = {}
    for name, each in fields.mapping(value, field).items():
        at = f"{field}.{shown(name)[1:-1]}"
        place = name if name == "default" else _places([name], at, body, edition)[0]
        by_location[place] = _rated(each, at, edition)
        by_location[place].flexible |= flexible
    piece = Piece()
    piece.by_location = by_location
    return piece


def _places(names: list[str], field: str, body: Body, edition: Edition) -> tuple[str, ...]:
    """Locations, or names that only armour uses, such as the third edition's "arm"."""
    return tuple(
        name if name in edition.armour_names else read_location(name, field, body, edition)
        for name in names
    )


def _rated(value: Any, field: str, edition: Edition, kind: str = "") -> Piece:
    """A piece with its DR: 4, "4*", "4/2*" or "12/5* ballistic"."""
    piece = Piece()
    if not isinstance(value, str) or fields.is_whole(value):
        piece.dr = fields.whole(value, field, 0, fields.MAX_NUMBER)
        return piece
    typed = plain(fields.text(value, field))
    piece.flexible = "*" in typed
    rating = typed.replace("*", " ")
    words = rating.lstrip("0123456789/ ")
    numbers = rating[: len(rating) - len(words)].split("/")
    splits = edition.tables.get("splits", {})
    kinds = [name for name, each in splits.items() if isinstance(each, dict) and name != "cite"]
    if len(numbers) > 1 + bool(kinds) or not all(map(fields.is_whole, numbers)):
        forms = '4, "4*", "4/2*" or "12/5* ballistic"' if kinds else '4 or "4*"'
        raise HitlocError("bad-dr", field, f"{shown(value)} is not a DR. Write it like {forms}.")
    first, *second = (fields.whole(each, field, 0, fields.MAX_NUMBER) for each in numbers)
    kind = words.strip() or kind
    split = splits[fields.word(kind, field, kinds) if kind else kinds[0]] if kind or second else {}
    piece.dr = first
    if second and "first" in split:
        piece.dr = second[0]
        piece.split = dict.fromkeys(ungrouped(split["first"], edition.groups), first)
    elif second:
        piece.split = dict.fromkeys(ungrouped(split["second"], edition.groups), second[0])
    return piece
