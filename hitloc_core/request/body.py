"""The target's body: a listed one, or a table written out in the request."""

from __future__ import annotations

from ..errors import HitlocError
from ..words import folded
from . import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Any

    from ..rulebook import Edition
    from ..rulebook.body import Body
    from .fields import Reader

MAX_DEPTH = 4
MAX_PARTS = 1000
_MAX_KEPT = 64
_CITE = {"book": "Its own body plan", "page": None}
_kept: dict[tuple[Edition, str], Body] = {}


def read_counts(value: object, field: str, _: object = None) -> dict[str, int]:
    """How many it has of each part, as in {"arm": 4}."""
    return {
        fields.text(name, field): fields.whole(count, f"{field}.{name}", 0, MAX_PARTS)
        for name, count in fields.mapping(value, field).items()
    }


_DICE: dict[str, Reader] = {
    "dice": fields.between(1, 10),
    "sides": fields.between(2, 100),
    "table": fields.as_given,
}
_BODY: dict[str, Reader] = {
    **_DICE,
    "name": fields.text,
    "figure": fields.text,
    "parts": read_counts,
    "locations": fields.as_given,
}
_ROW: dict[str, Reader] = {
    **_DICE,
    "from": fields.between(1, 1000),
    "to": fields.between(1, 1000),
    "location": fields.text,
    "side": fields.one_of(*fields.SIDES),
    "pair": fields.between(1, MAX_PARTS),
}
_LOCATION: dict[str, Reader] = {
    "id": fields.text,
    "name": fields.text,
    "like": fields.text,
    "to_hit": fields.between(-fields.MAX_MODIFIER, fields.MAX_MODIFIER),
    "dr": fields.between(0, fields.MAX_NUMBER),
    "sided": fields.yes_or_no,
}


def read_body(value: object, field: str, edition: Edition) -> Body:
    if isinstance(value, str):
        return edition.body(fields.entry(value, field, edition, "bodies"))
    entry = body_entry(value, field, edition)
    key = (edition, repr(entry))
    if key not in _kept:
        if len(_kept) >= _MAX_KEPT:
            _kept.clear()
        _kept[key] = edition.new_body("custom", entry, _CITE)
    return _kept[key]


def body_entry(value: object, field: str, edition: Edition) -> dict[str, Any]:
    """A written-out body, checked, as an entry of the rule data's `bodies`."""
    given = fields.read_fields(value, field, _BODY, edition)
    own: dict[str, dict[str, Any]] = {}
    for index, each in enumerate(fields.items(given.get("locations", []), f"{field}.locations")):
        own.update([_location(each, f"{field}.locations.{index}", edition)])
    model = fields.entry(given.get("figure", "humanoid"), f"{field}.figure", edition, "bodies")
    drawn = edition.body(model)
    return {
        "name": given.get("name", "Custom body"),
        "figure": drawn.figure,
        "detailed": drawn.detailed,
        "family": [] if drawn.vehicle else drawn.family,
        "traits": drawn.traits,
        "parts": given.get("parts", {}),
        "locations": own,
        "also": [*own],
        **_table(given, field, own, edition, 1),
    }


def _location(value: object, field: str, edition: Edition) -> tuple[str, dict[str, Any]]:
    entry = fields.read_fields(value, field, _LOCATION, edition)
    name = fields.required(entry, "id", field)
    if name == "random" or not name.replace("-", "").replace("_", "").isalnum():
        raise HitlocError("bad-id", f"{field}.id", 'Use letters, digits and hyphens, not "random".')
    del entry["id"]
    if not entry.get("name", name).strip():
        raise HitlocError("missing", f"{field}.name", "Give it a name, or leave this out.")
    if "dr" in entry:
        entry["bone"] = entry.pop("dr")
    if "like" in entry:
        entry["is"] = _known(entry.pop("like"), f"{field}.like", (), edition)
        entry["region"] = edition.locations[entry["is"]].region
    return name, entry


def _known(name: str, field: str, own: Collection[str], edition: Edition) -> str:
    found = name if name in own else edition.find("locations", name)
    if found is None:
        raise fields.unknown(name, field, [*own, *edition.locations])
    return found


def _table(
    given: dict[str, Any], field: str, own: Collection[str], edition: Edition, depth: int
) -> dict[str, Any]:
    if depth > MAX_DEPTH:
        raise HitlocError("too-large", field, f"Tables can be nested at most {MAX_DEPTH} deep.")
    dice, sides = given.get("dice", 3 if depth == 1 else 1), given.get("sides", 6)
    rows: list[list[Any]] = []
    next_roll = dice
    listed = fields.items(fields.required(given, "table", field), f"{field}.table")
    for index, each in enumerate(listed):
        at = f"{field}.table.{index}"
        row = fields.read_fields(each, at, _ROW, edition)
        high = row.get("to", fields.required(row, "from", at))
        if row["from"] != next_roll or high < next_roll:
            message = f"This row must start at {next_roll} and run upwards."
            raise HitlocError("bad-table", at, message)
        next_roll = high + 1
        if "table" in row:
            rows.append([high, _table(row, at, own, edition, depth + 1)])
        else:
            place = _known(fields.required(row, "location", at), f"{at}.location", own, edition)
            rows.append([high, place])
        rows[-1] += [row[key] for key in ("side", "pair") if key in row]
    if next_roll != dice * sides + 1:
        message = f"The table must cover every roll from {dice} to {dice * sides}."
        raise HitlocError("bad-table", f"{field}.table", message)
    return {"dice": dice, "sides": sides, "table": rows}


def read_location(value: object, field: str, body: Body, edition: Edition) -> str:
    """The id of a location, on this body or not. The body's own names come first."""
    name = fields.text(value, field)
    if name in body.locations:
        return name
    for each in body.listed:
        if folded(name) in (folded(each), folded(body.locations[each].name)):
            return each
    found = edition.find("locations", name)
    if found is None:
        known = dict.fromkeys([*body.listed, "random", *body.locations])
        raise fields.unknown(name, field, known, f" as a location in {edition.id}")
    return found
