"""The `rules` of a request: its edition, books and options."""

from __future__ import annotations

from ..errors import HitlocError
from . import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rulebook import Edition, Rulebook
    from .fields import Reader

_FIELDS: dict[str, Reader] = {
    "edition": fields.text,
    "books": fields.texts,
    "options": fields.texts,
}


def read_rules(value: object, rulebook: Rulebook) -> tuple[Edition, list[str]]:
    """The edition, and a tag for each book and option that is on."""
    edition = rulebook.edition(rulebook.edition_ids[0])
    if value is None:
        return edition, []
    given = fields.read_fields(value, "rules", _FIELDS, edition)
    if "edition" in given:
        chosen = fields.word(given["edition"], "rules.edition", rulebook.edition_ids)
        edition = rulebook.edition(chosen)
    tags = []
    for name in given.get("books", ()):
        book = fields.entry(name, "rules.books", edition, "books")
        tags += [f"book:{each}" for each in (book, *edition.books[book].get("requires", ()))]
    for name in given.get("options", ()):
        option = fields.entry(name, "rules.options", edition, "options")
        require_book(edition.lists["options"][option], tags, edition, "rules.options")
        tags.append(f"option:{option}")
    return edition, tags


def require_book(entry: dict[str, Any], tags: list[str], edition: Edition, field: str) -> None:
    """Refuse an option or technique that needs its book, if that book is off."""
    book = entry["book"]
    if entry.get("needs_book") and f"book:{book}" not in tags:
        message = f'{entry["name"]} needs the book {edition.books[book]["name"]} ("{book}").'
        raise HitlocError("book-off", field, message)
