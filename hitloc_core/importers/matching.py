"""Matching the free text of a sheet by whole words, whatever its case and punctuation."""

from collections.abc import Iterable

from ..words import listed as in_a_sentence


def words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    return "".join(c if c.isalnum() else " " for c in text.lower().replace("×", "x")).split()


def plain(text: str) -> str:
    """The words with single spaces between them."""
    return " ".join(words(text))


def slug(text: str) -> str:
    """The words as an id."""
    return "-".join(words(text))


def says(text: str, *phrases: str) -> bool:
    """Whether any of the phrases, written as `plain` would, is in the text."""
    padded = f" {plain(text)} "
    return any(f" {phrase} " in padded for phrase in phrases)


def bracketed(text: str) -> str:
    """What is between the first opening bracket and the last closing one."""
    return text.partition("(")[2].rpartition(")")[0].strip()


def whole_number(text: str) -> int | None:
    """The digits that the text starts with, as in "10U"."""
    digits = text[: len(text) - len(text.lstrip("0123456789"))]
    return int(digits) if 0 < len(digits) < 7 else None


def listed(names: Iterable[str], last: str = "and") -> str:
    """Names as in a sentence, each once: "skull, face and neck"."""
    return in_a_sentence(list(dict.fromkeys(names)) or [""], last)


def list_items(text: str) -> list[str]:
    """The entries of a list such as "(Homogenous, No Blood)"."""
    for mark in "();:.":
        text = text.replace(mark, ",")
    return [item.strip() for item in text.replace(" and ", ",").split(",") if item.strip()]


def by_figure(figures: dict[str, int]) -> list[str]:
    """DR by damage type, as in "2 against cr"."""
    kinds: dict[int, list[str]] = {}
    for kind, figure in figures.items():
        kinds.setdefault(figure, []).append(kind)
    return [f"{figure} against {', '.join(names)}" for figure, names in kinds.items()]
