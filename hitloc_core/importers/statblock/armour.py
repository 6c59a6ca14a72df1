"""A stat block's DR, with its exceptions: `4/2*`, `3 (5 on skull)`, `15 (not vs. silver)`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ...model.imports import DrSource
from ...model.request import LayerJson
from ...rulebook.body import Body
from ...stages.parts import OTHER_SIDE
from ..known import LIMITS, Known, within
from ..labels import Label
from ..matching import by_figure, listed, says, slug, words
from ..review import Review
from .block import Block, Kind, unbracketed

MAX_MENTIONS = 20
_BEYOND_MAIL = 8  # Flexible armour with this much DR is far likelier a ballistic vest.

_FIGURE = (
    r"(?P<dr>\d{1,6})(?P<star>\*)?(?: ?/ ?(?P<low>\d{1,6}))?(?P<late_star>\*)?"
    r"(?P<more>(?:,\d{1,3})+(?![\d/]))?(?![\dd])"
)
_DR = re.compile(
    r"(?:\bPD ?/ ?DR[\s:=]*\d+ ?/|(?<![A-Za-z])(?:Damage\s+[Rr]esistance(?:\s+DR)?|DR)(?![A-Za-z]))"
    rf"[\s:=]{{0,40}}(?:is )?{_FIGURE}"
)
# The 60 of "DR 100 (torso) 60 (limbs)".
_FURTHER = re.compile(
    rf"[ ;,]+{_FIGURE}(?: on|(?= ?\()) ?\(?(?P<where>[A-Za-z][A-Za-z ,/]{{2,40}})\)?"
)
_PARTS = r"(?:Skull|Face|Head|Neck|Torso|Body|Vitals|Groin|Arms?|Legs?|Limbs|Hands?|Feet)\b,?"
# What may follow the figure: "on torso", "vs. fire only", and anything in brackets.
_WHERE = re.compile(
    rf"(?: (?:on|vs\.?|against|except|not)(?: (?:vs\.|[a-z][a-z/,-]*|{_PARTS}))+|(?: {_PARTS})+)?"
    r"(?:\s?\([^()]{0,150}\)){0,2}"
)
_ITEM = re.compile(r"([A-Z][A-Za-z' -]{2,40}?)[ ,:(*]*$")
_AGAINST = re.compile(r"\b(?:not\s+|except\s+)?(?:vs|against|except|limited|bane|only)\b", re.I)
_GROUPS = {
    "head": ("skull", "face"),
    "body": ("torso", "groin"),
    "chest": ("torso",),
    "limb": ("arm", "leg"),
    "feet": ("foot",),
    "helmet": ("skull",),
    "helm": ("skull",),
    "boot": ("foot",),
    "glove": ("hand",),
    "gauntlet": ("hand",),
    "shirt": ("torso",),
    "sleeve": ("arm",),
    "legging": ("leg",),
    "vest": ("torso",),
    "breastplate": ("torso",),
}


class _Mention(NamedTuple):
    kind: Kind
    found: re.Match[str]
    item: str  # the words before it, such as "Leather Armor"
    notes: list[str]


class Armour:
    """`layers` for the request, and `pieces`: the same for the user to edit."""

    def __init__(self, block: Block, body: Body, known: Known, review: Review) -> None:
        self.body, self.known, self.review = body, known, review
        self.layers: list[LayerJson] = []
        self.pieces: list[DrSource] = []
        mentions = list(islice(_mentions(block), MAX_MENTIONS))
        # A figure among the scores is the total, and already holds the traits' and the gear's.
        total = next((each for each in mentions if each.kind == "scores" and not each.item), None)
        for mention in sorted(mentions, key=lambda each: each is not total):
            limited = any(_AGAINST.search(note) and not note[0].isdigit() for note in mention.notes)
            if (
                mention is total
                or not total
                or (mention.item and mention.kind == "scores")
                or (limited and mention.kind == "traits")
            ):
                self._add(mention)
            elif says(" ".join(mention.notes), "elsewhere", "rest", "others", "otherwise"):
                covered = [place for each in self.layers for place in each.get("covers", ())]
                self._add(mention._replace(notes=[]))
                self.layers[-1]["except"] = covered
            elif mention.kind == "scores" and self._is_own_piece(mention):
                self._add_in_place(mention)
            elif mention.kind == "scores":
                self._except(total, f"{mention.found['dr']} {' '.join(mention.notes)}")
            elif any(says(note, "tough skin") for note in mention.notes) and self.layers:
                self.layers[0]["tough_skin"] = True
                self.layers[0]["flexible"] = self.pieces[0]["flexible"] = True
            elif int(mention.found["dr"]) > int(total.found["dr"]):
                self._add_if_worn(mention, int(total.found["dr"]))

    def _add_if_worn(self, mention: _Mention, total: int) -> None:
        """The scores' figure is too low to hold this one. If it is 0, it is taken for his skin."""
        name = mention.item or "a trait or item"
        message = f"The scores give DR {total}, but {name} has DR {mention.found['dr']}."
        choices = {"add": "Add it", "leave": "Leave it out"}
        key = self.review.unique(f"beyond:{slug(name)}")
        if self.review.ask(key, message, choices, "leave" if total else "add") == "add":
            self._add(mention)

    def _is_own_piece(self, mention: _Mention) -> bool:
        """Whether it is other armour on some places, and no mere change to the first figure."""
        found, where = mention.found, " ".join(mention.notes)
        if not self._places(where) or says(where, "left", "right"):
            return False
        return "covers" in self.layers[0] or any(found.group("low", "star", "late_star"))

    def _add_in_place(self, mention: _Mention) -> None:
        """It takes the place of the layers before it, wherever they overlap."""
        places = self._places(" ".join(mention.notes))
        for layer in self.layers:
            layer["except"] = [*layer.get("except", []), *places]
        self._add(mention)

    def _add(self, mention: _Mention) -> None:
        found, notes = mention.found, mention.notes
        name = mention.item or ("Damage Resistance" if mention.kind == "traits" else "DR")
        key = self.review.unique(slug(name))
        places = self._places(" ".join([name, *(n for n in notes if not n[0].isdigit())]))
        stated = self._figure(found, key)
        is_unclear = mention.kind == "scores" and not mention.item and len(places) == 1
        bone = self._bone_in(stated, places[0], "worn") if is_unclear else 0
        dr = self.review.figure(f"dr:{key}", stated - bone, *LIMITS["dr"])
        layer: LayerJson = {"name": name, "dr": dr}
        soft = any(says(note, "tough skin", "flexible") for note in notes)
        if self.review.switch(f"flexible:{key}", bool(soft or found["star"] or found["late_star"])):
            layer["flexible"] = True
        if mention.kind == "traits" or any(says(note, "tough skin") for note in notes):
            layer["natural"] = True
        if "flexible" in layer and any(says(note, "tough skin") for note in notes):
            layer["tough_skin"] = True
        if found["low"]:
            self._split(layer, int(found["dr"]), int(found["low"]), key, bone)
        if places:
            layer["covers"] = places
        if mention.item and not self._places(" ".join(notes)):
            taken = f"the {listed(places)}" if places else "everything"
            message = f"The text does not say what {name} covers. It is taken to cover {taken}."
            self.review.tell(f"covers:{key}", message)
        self.layers.append(layer)
        self.pieces.append(
            {
                "key": key,
                "name": name,
                "dr": dr,
                "max": LIMITS["dr"][1],
                "flexible": layer.get("flexible", False),
                "where": listed(places) if places else "all but eyes",
                "detail": "; ".join([*by_figure(layer.get("split", {})), *notes]),
            }
        )
        for note in notes:
            if figure := re.match(_FIGURE, note):
                inner = _Mention(mention.kind, figure, "", [note[figure.end() :].strip()])
                if figure["low"] and self._is_own_piece(inner):
                    self._add_in_place(inner)
                    continue
            if note[0].isdigit():
                self._except(mention, note)
            else:
                self._qualify(layer, note, key)

    def _bone_in(self, dr: int, place: str, usual: Literal["whole", "worn"]) -> int:
        """How much of a figure for the skull is its own bone, which every hit counts anyway."""
        bone = self.known.profile(place, self.body).armour.bone
        if not bone or dr < bone:
            return 0
        message = f"The {place} has DR {bone} of its own. Is that already in the {dr} given?"
        choices = {"whole": f"Yes: {dr} in all", "worn": f"No: {dr + bone} in all"}
        key = self.review.unique(f"bone:{place}")
        return bone if self.review.ask(key, message, choices, usual) == "whole" else 0

    def _figure(self, found: re.Match[str], key: str) -> int:
        if not found["more"]:
            return int(found["dr"])
        figures = [found["dr"], *found["more"].strip(",").split(",")]
        message = (
            f"DR is given as {', '.join(figures)}, with no word of where. Which is the torso's? "
            "Add the rest to its armour yourself."
        )
        choices = {each: f"DR {each}" for each in figures}
        return int(self.review.ask(f"figures:{key}", message, choices, min(figures, key=int)))

    def _split(self, layer: LayerJson, high: int, low: int, key: str, bone: int) -> None:
        ballistic = says(layer["name"], "ballistic", "kevlar", "vest", "tactical")
        choices = {
            "crushing": f"{low} against crushing, else {high}",
            "ballistic": f"{high} against piercing and cutting, else {low}",
        }
        message = f"DR {high}/{low} does not say what the lower figure is for."
        beyond_mail = layer.get("flexible") and high >= _BEYOND_MAIL
        usual = "ballistic" if ballistic or beyond_mail else "crushing"
        weak = max(low - bone, 0)
        if self.review.ask(f"split:{key}", message, choices, usual) == "crushing":
            layer["split"] = {"cr": weak}
        else:
            strong = Label("piercing and cutting", self.known.type_names).types
            layer["split"] = {kind: weak for kind in self.known.type_titles if kind not in strong}

    def _qualify(self, layer: LayerJson, note: str, key: str) -> None:
        """A note with no figure of its own: "not vs. silver", "Hardened 2", "front only"."""
        if hardened := re.search(r"(?i)hardened ?(\d)?", note):
            layer["hardened"] = within("hardened", int(hardened[1] or 1))
        elif says(note, "force field"):
            layer["force_field"] = True
        elif says(note, "ablative"):
            layer["ablative"] = "semi-ablative" if says(note, "semi") else "ablative"
        elif (facings := Label(note, {}).facings) and len(facings) == 1:
            layer["facing"] = facings[0]
        elif _AGAINST.search(note) and not self._places(note):
            named = re.sub(r"(?i)\blimited\b|[+-]\d+%", "", re.sub(r"(?i)\bbane\b", "not", note))
            label = Label(named, self.known.type_names)
            reading = "marked"
            if label.sources:
                asks = "What gets past it?" if label.negated else "What does it stop?"
                message = f"DR {layer['dr']} is limited: “{note}”. {asks}"
                choices = label.readings(self.known.type_titles)
                reading = self.review.ask(f"limited:{key}", message, choices)
            if matches := label.matches(reading):
                layer["unless" if label.negated else "only"] = matches
        elif not (self._places(note) or says(note, "tough skin", "flexible")):
            self.review.tell(f"note:{key}:{slug(note)}", f"“{note}”, beside DR, was not read.")

    def _except(self, of: _Mention, note: str) -> None:
        """A note with a figure: "4 on skull", "1 vs crushing". It changes the last layer's DR."""
        figure = re.match(r"(\d{1,6})\*?(.*)", note, re.DOTALL)
        main = next((each for each in reversed(self.layers) if "except" in each), self.layers[-1])
        dr, rest = (int(figure[1]), figure[2]) if figure else (0, "")
        label = Label(rest, self.known.type_names)
        if places := self._places(rest):
            main["except"] = [*main.get("except", []), *places]
            for place in places:
                worn = dr - self._bone_in(dr, place, "whole")
                own: LayerJson = {"name": main["name"], "dr": worn, "covers": [place]}
                if of.found["star"] or of.found["late_star"]:
                    own["flexible"] = True
                self.layers.append(own)
                if says(rest, "left") != says(rest, "right"):
                    own["side"] = "left" if says(rest, "left") else "right"
                    self.layers.append({**own, "dr": main["dr"], "side": OTHER_SIDE[own["side"]]})
        elif label.types and not label.sources and not label.negated:
            main["split"] = {**main.get("split", {}), **dict.fromkeys(label.types, dr)}
        else:
            message = f"DR {of.found['dr']} was read, but not “{note.strip()}”."
            self.review.tell(self.review.unique("dr-note"), message)

    def _places(self, text: str) -> list[str]:
        named: list[str] = []
        for word in words(text):
            single = word.removesuffix("s")
            named += _GROUPS.get(single) or [
                self.known.location_id(each) for each in (single, word)
            ]
        return [each for each in dict.fromkeys(named) if each and self.body.hosts(each)]


def _mentions(block: Block) -> Iterator[_Mention]:
    for part in block.of("scores", "traits", "gear"):
        handed_on = ""
        for found in _DR.finditer(block.text, part.start, part.end):
            in_brackets = block.bare[found.start()] == " "
            if block.is_read(found.start(), found.end()) or (in_brackets and part.kind != "gear"):
                continue
            if re.search(r"\(\d+\):", block.text[part.start : found.start()].rpartition("\n")[2]):
                continue  # It is part of what an attack does.
            where = _WHERE.match(block.text, found.end(), part.end)
            written, end = (where[0], where.end()) if where else ("", found.end())
            if in_brackets:
                written = re.split(r"[)\]]", block.text[found.end() : part.end], maxsplit=1)[0][:80]
                end = found.end() + len(written)
            before = block.without_read(block.text, "\n")[part.start : found.start()]
            item = (
                _ITEM.search(unbracketed(before[-80:]).replace("  ", " "))
                if part.kind != "traits"
                else None
            )
            # In "DR 3 (left hand) PD 5 DR 11" the bracket belongs to what follows it.
            heads_next = part.kind == "scores" and re.match(r" +(?:PD|DR) \d", block.text[end:])
            written, handed_on = (handed_on, written) if heads_next else (handed_on + written, "")
            named_at = block.text.rfind(item[1], part.start, found.start()) if item else -1
            block.mark(named_at if named_at >= 0 else found.start(), end, "DR")
            yield _Mention(part.kind, found, item[1].strip() if item else "", _notes(written))
            while further := _FURTHER.match(block.text, end, part.end):
                block.mark(further.start("dr"), end := further.end(), "DR")
                yield _Mention(part.kind, further, "", [further["where"]])


def _notes(written: str) -> list[str]:
    """Its separate remarks, without costs."""
    remarks = re.split(r"[();]|,(?=\s*\d)", re.sub(r",?\s*[+-]\d+%", "", written))
    return [" ".join(each.split()).strip(", ") for each in remarks if words(each)]
