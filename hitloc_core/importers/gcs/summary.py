"""What was read, in the words and figures that the review shows."""

from typing import Final

from ...model.imports import DrSource, SheetLocation, SheetScore
from ...model.request import Facing, LayerJson, TargetJson
from ..known import LIMITS
from ..matching import by_figure, listed
from .body import Body
from .locations import BodyPart

_SCORES: Final = ("hp", "ht", "st", "sm")
_DEFENSES: Final = ("dodge", "parry", "block")


def stat_rows(target: TargetJson) -> list[SheetScore]:
    """The scores that can be typed over, with their limits."""
    scores = [(str(key), key.upper(), target[key], LIMITS[key]) for key in _SCORES]
    has = target["defenses"]
    scores += [(key, key.title(), has[key], LIMITS["defense"]) for key in _DEFENSES if key in has]
    return [
        {"key": key, "name": name, "value": value, "min": low, "max": high}
        for key, name, value, (low, high) in scores
    ]


def location_rows(body: Body, layers: list[LayerJson], membrane: int = 0) -> list[SheetLocation]:
    """Each place with its DR from the front: the commonest figure, and a note of any others."""
    rows: list[SheetLocation] = []
    for place in body.places:
        own = body.bone(place) + (membrane if place.like == "eye" else 0)
        over = [layer for layer in layers if _lies_over(layer, place)]
        figures = {
            kind: own + _against(over, {kind, *each.get("counts_as", ())}, kind)
            for kind, each in body.known.edition.types.items()
        }
        usual = max(figures.values(), key=list(figures.values()).count)
        notes = by_figure({kind: dr for kind, dr in figures.items() if dr != usual})
        stated = place.stated.get("all", 0) if isinstance(place.stated, dict) else place.stated
        if stated is not None and stated != usual:
            notes.append(f"the sheet states {stated}")
        if place.id != place.like:
            notes.insert(0, f"wounded as the {body.known.location_name(place.like).lower()}")
        rows.append(
            {
                "name": place.label,
                "depth": len(list(place.lineage())) - 1,
                "rolls": place.rolls,
                "to_hit": place.to_hit,
                "dr": usual,
                "note": "; ".join(notes),
            }
        )
    return rows


def membrane_piece(key: str, name: str, dr: int) -> DrSource:
    """A trait that gives the eyes DR, as one of the pieces of armour."""
    limit = LIMITS["level"][1]
    return {
        "key": key,
        "name": name,
        "dr": dr,
        "max": limit,
        "flexible": None,
        "where": "eyes",
        "detail": "",
    }


def where(covered: list[BodyPart], places: list[BodyPart]) -> str:
    """The covered places in a few words."""
    bare = [place for place in places if place not in covered]
    if len(bare) >= len(covered):
        return _named(covered, bare)
    return f"all but {_named(bare, covered)}" if bare else "everywhere"


def _named(places: list[BodyPart], others: list[BodyPart]) -> str:
    """With "arms" for the right arm and the left arm."""
    kinds = [place.menu_label for place in places]
    whole = {kind for kind in kinds if kinds.count(kind) > 1} - {each.menu_label for each in others}
    labels = (
        f"{p.menu_label.removesuffix('s')}s" if p.menu_label in whole else p.label for p in places
    )
    return listed(labels).lower()


def detail(layer: LayerJson, facings: list[Facing]) -> str:
    """A layer's conditions in words."""
    notes = by_figure(layer.get("split", {}))
    if "only" in layer:
        notes.append(f"{layer['dr']} against {listed(layer['only'], 'or')} only")
    if "unless" in layer:
        notes.append(f"{layer['dr']} except against {listed(layer['unless'], 'or')}")
    if facings:
        notes.append(f"{layer['dr']} from the {listed(facings, 'or')}")
    if "hardened" in layer:
        notes.append(f"hardened {layer['hardened']}")
    if "ablative" in layer:
        notes.append(layer["ablative"])
    return "; ".join(notes)


def _lies_over(layer: LayerJson, place: BodyPart) -> bool:
    covered = place.id in layer["covers"] if "covers" in layer else place.like != "eye"
    sides = (layer.get("side"), place.side)
    return (
        covered
        and layer.get("facing", "front") == "front"
        and (None in sides or len({*sides}) == 1)
    )


def _against(layers: list[LayerJson], names: set[str], kind: str) -> int:
    return sum(
        layer.get("split", {}).get(kind, int(layer["dr"]))
        for layer in layers
        if names.intersection(layer.get("only", names))
        and names.isdisjoint(layer.get("unless", ()))
    )
