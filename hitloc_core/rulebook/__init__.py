"""Rule data, compiled: documents become editions, and an edition folds into profiles."""

from __future__ import annotations

from .edition import Edition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Edition", "Rulebook", "standard_documents", "standard_rulebook"]

_standard: list[Rulebook] = []


class Rulebook:
    """Every edition that the documents describe. Each is compiled when first used."""

    def __init__(self, documents: list[dict[str, Any]]) -> None:
        self.documents = documents
        self.edition_ids = list(dict.fromkeys(document["edition"] for document in documents))
        # What a site's own table plays with unless told otherwise.
        self.defaults: dict[str, list[str]] = {"books": [], "options": []}
        for document in documents:
            self.defaults.update(document.get("switched_on", {}))
        self._editions: dict[str, Edition] = {}

    def edition(self, edition_id: str) -> Edition:
        if edition_id not in self._editions:
            documents = [each for each in self.documents if each["edition"] == edition_id]
            self._editions[edition_id] = Edition(edition_id, documents, self)
        return self._editions[edition_id]


def standard_documents() -> list[dict[str, Any]]:
    """The shipped rule files, parsed, in the order they apply. The default edition is first.

    The browser is handed this list ready-made, and never reads TOML.
    """
    import tomllib
    from pathlib import Path

    data = Path(__file__).parent.parent / "data"
    return [
        tomllib.loads(path.read_text(encoding="utf-8"))
        for edition in sorted(data.iterdir(), reverse=True)
        for path in sorted(edition.glob("*.toml"))
    ]


def standard_rulebook() -> Rulebook:
    """The shipped rules, with no house rules."""
    if not _standard:
        _standard.append(Rulebook(standard_documents()))
    return _standard[0]
