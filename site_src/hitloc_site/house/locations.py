"""House rules for locations and damage types, as entries of rule data."""

from collections.abc import Collection
from functools import partial
from typing import Any

from hitloc_core.errors import HitlocError, shown, suggestion
from hitloc_core.request import fields
from hitloc_core.rulebook import Edition
from hitloc_site.house import values

Entry = dict[str, Any]

_DIE = (1, 6)
# The rule data's name for a key, where it differs.
_PROPERTIES = {"dr": "bone", "knockdown": "knockdown_major"}
_ONLY_WHEN_NEW = ("name", "like", "parent", "sided")


def read_types(given: object, key: str, edition: Edition) -> dict[str, Entry]:
    types = {}
    for name, written in fields.mapping(given, key).items():
        at = f"{key}.{name}"
        entry = fields.read_fields(written, at, {"multiplier": values.fraction}, edition)
        fields.required(entry, "multiplier", at)
        types[fields.entry(name, at, edition, "types")] = entry
    return types


def read_locations(given: object, key: str, edition: Edition) -> dict[str, tuple[Entry, str]]:
    """Each location's entry, and the note that explains it."""
    written = fields.mapping(given, key)
    added = [name for name, entry in written.items() if _is_new(name, entry, edition)]
    found: dict[str, tuple[Entry, str]] = {}
    for name, each in written.items():
        at = f"{key}.{name}"
        entry = fields.read_fields(each, at, _readers(edition, added), edition)
        note = entry.pop("note", "")
        entry = {_PROPERTIES.get(key, key): value for key, value in entry.items()}
        if name in added:
            found[name] = _new(values.new_id(name, at), entry, at, edition), note
            continue
        known = edition.find("locations", name)
        if known is None:
            advice = f"{suggestion(name, edition.locations)} To add one, give it a parent."
            raise HitlocError("unknown-value", at, f"There is no location {shown(name)}. {advice}")
        if known in found:
            raise HitlocError("conflict", at, f'This is "{known}" again. Give it one section.')
        found[known] = _changed(known, entry, at, edition), note
    return found


def _is_new(name: str, entry: object, edition: Edition) -> bool:
    places_it = isinstance(entry, dict) and ("like" in entry or "parent" in entry)
    return places_it and name not in edition.locations


def _readers(edition: Edition, added: Collection[str]) -> dict[str, Any]:
    any_location = partial(values.location, added=added)
    modifier = fields.between(-fields.MAX_MODIFIER, fields.MAX_MODIFIER)

    def or_false(reader: Any) -> Any:
        return lambda value, key, _: value is not False and reader(value, key, edition)

    def several(reader: Any) -> Any:
        def read(value: object, key: str, _: object) -> list[str]:
            listed = [value] if isinstance(value, str) else fields.items(value, key)
            if not listed:
                raise HitlocError("missing", key, "List at least one, or write false for any.")
            return list(dict.fromkeys(reader(each, key, edition) for each in listed))

        return or_false(read)

    def follow_up(value: object, key: str, _: object) -> dict[str, str]:
        faces = {}
        for face, to in fields.mapping(value, key).items():
            at = f"{key}.{face}"
            faces[str(fields.whole(face, at, *_DIE))] = any_location(to, at, edition)
        return faces

    readers = {
        "name": values.line,
        "like": values.location,
        "parent": values.location,
        "sided": fields.yes_or_no,
        "to_hit": modifier,
        "multiplier": _multiplier,
        "dr": fields.between(0, fields.MAX_NUMBER),
        "cripple_over": or_false(values.fraction),
        "knockdown": modifier,
        "miss_to": or_false(any_location),
        "types": several(values.type_or_group),
        "facings": several(fields.one_of(*fields.FACINGS)),
        "follow_up": or_false(follow_up),
        "note": values.note,
    }
    if not any("major_over" in layer.sets for layer in edition.defaults):
        del readers["knockdown"]  # It is a penalty on major wounds, which this edition lacks.
    return readers


def _multiplier(value: object, key: str, edition: Edition) -> str | dict[str, str]:
    if not isinstance(value, dict):
        return values.fraction(value, key)
    by_type = {}
    for name, by in fields.mapping(value, key).items():
        at = f"{key}.{name}"
        by_type[values.type_or_group(name, at, edition)] = values.fraction(by, at)
    # A group comes first, so that one of its types, named as well, outranks it.
    return dict(sorted(by_type.items(), key=lambda item: item[0] not in edition.groups))


def _new(name: str, entry: Entry, key: str, edition: Edition) -> Entry:
    if taken := edition.find("locations", name):
        raise HitlocError("conflict", key, f'That already names "{taken}". Choose another id.')
    model = entry.pop("like", None) or entry["parent"]
    fields.required(entry, "to_hit", key)
    if "parent" in entry:
        entry.setdefault("follow_up", False)
        entry.setdefault("sheltered", True)
    elif not _parent(model, edition):
        entry["region"] = edition.locations[model].region
    return {"name": name.replace("-", " ").capitalize(), "is": model, **entry}


def _changed(location: str, entry: Entry, key: str, edition: Edition) -> Entry:
    for name in _ONLY_WHEN_NEW:
        if name in entry:
            message = "Only a new location takes this key. Leave it out, or choose a new id."
            raise HitlocError("conflict", f"{key}.{name}", message)
    # Other locations take after this one, as the leg does the arm. Only its own parts follow it.
    parts = [
        each.id
        for each in edition.locations.values()
        if each.like == location == _parent(each.id, edition)
    ]
    if entry.get("cripple_over"):
        entry["whole_over"] = entry["cripple_over"]
    if "cripple_over" in entry:
        entry["cripple_over_hits"] = False
    return {"rules": [{"when": {"at": [location, *parts]}, **entry}]}


def _parent(location: str, edition: Edition) -> str:
    parent: str = edition.locations[location].layers[0].sets.get("parent", "")
    return parent
