"""Which body a stat block's traits describe, and its locations for the review."""

from ...aims import list_aims
from ...model.imports import SheetLocation
from ...model.request import TargetJson
from ...request import Request, read_request
from ...rulebook.body import Body
from ..known import Known
from ..matching import by_figure, says
from ..review import Review
from .block import Block

# The words that give each body away, the most telling first.
_SIGNS = {
    "vermiform": ("vermiform", "no legs slithers"),
    "ichthyoid": ("ichthyoid", "no legs aquatic"),
    "arachnoid": ("arachnoid", "eight legs", "8 legs"),
    "hexapod": ("hexapod", "six legs", "6 legs"),
    "quadruped": ("quadruped", "four legs", "4 legs"),
    "avian": ("avian", "feathers"),
}


def find_body(block: Block, known: Known, review: Review) -> Body:
    """A block has no table of locations, so any body but the usual one is a guess."""
    text = " ".join(block.text[part.start : part.end] for part in block.of("traits", "scores"))
    usual = known.bodies[0].id
    guess = next((body for body, signs in _SIGNS.items() if says(text, *signs)), usual)
    bodies = {body.id: body for body in known.bodies}
    if says(text, "winged") and f"winged-{guess}" in bodies:
        guess = f"winged-{guess}"
    if guess != usual or says(text, "wild animal", "domestic animal", "horizontal"):
        likely = dict.fromkeys((guess, usual, "quadruped", "avian", "vermiform"))
        message = "The text gives no hit locations. Which body is it nearest to?"
        guess = review.ask("body", message, {each: bodies[each].name for each in likely})
    return bodies[guess]


def location_rows(target: TargetJson, known: Known) -> list[SheetLocation]:
    """Each location's DR against a stab, as the calculator will work it out, and any other."""

    def struck_by(kind: str) -> Request:
        request = {"target": {**target, "sm": 0}, "attack": {"type": kind}}
        return read_request(request, known.rulebook, needs_damage=False)

    read = struck_by("imp")
    is_split = any("split" in layer for layer in target.get("armour", ()))
    others = {
        kind: {aim["id"]: aim["dr"] for aim in list_aims(struck_by(kind))["aims"]}
        for kind in (known.edition.types if is_split else ())
    }

    def note(place: str, usual: int) -> str:
        figures = {kind: each.get(place) for kind, each in others.items()}
        return "; ".join(
            by_figure({k: dr for k, dr in figures.items() if dr is not None and dr != usual})
        )

    rolls: dict[str, list[str]] = {}
    for row in read.target.body.table.rows:
        for location in row.locations:
            span = str(row.low) if row.low == row.high else f"{row.low}–{row.high}"
            rolls.setdefault(location, []).append(span)
    return [
        {
            "name": aim["name"],
            "depth": 0,
            "rolls": ", ".join(rolls.get(aim["id"], ())),
            "to_hit": aim["to_hit"],
            "dr": aim["dr"],
            "note": note(aim["id"], aim["dr"]),
        }
        for aim in list_aims(read)["aims"]
        if aim["dr"] is not None and aim["id"] in read.target.body.listed
    ]
