"""The `rules` of a request: its edition, books and options."""

from __future__ import annotations

from ..errors import HitlocError, shown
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
        book = _switch(name, "books", edition, rulebook)
        tags += [f"book:{each}" for each in (book, *edition.books[book].get("requires", ()))]
    for name in given.get("options", ()):
        option = _switch(name, "options", edition, rulebook)
        require_book(edition.lists["options"][option], tags, edition, "rules.options")
        tags.append(f"option:{option}")
    return edition, tags


def require_book(entry: dict[str, Any], tags: list[str], edition: Edition, field: str) -> None:
    """Refuse an option or technique that needs its book, if that book is off."""
    book = entry["book"]
    if entry.get("needs_book") and f"book:{book}" not in tags:
        message = f'{entry["name"]} needs the book {edition.books[book]["name"]} ("{book}").'
        raise HitlocError("book-off", field, message)


def _switch(name: str, section: str, edition: Edition, rulebook: Rulebook) -> str:
    if found := edition.find(section, name):
        return found
    field = f"rules.{section}"
    for other in map(rulebook.edition, rulebook.edition_ids):
        if other.find(section, name):
            message = f"{shown(name)} belongs to {other.id}, and cannot be used with {edition.id}."
            raise HitlocError("wrong-edition", field, message)
    books = [book for book, entry in edition.books.items() if "summary" in entry]
    raise fields.unknown(name, field, books if section == "books" else edition.lists[section])
