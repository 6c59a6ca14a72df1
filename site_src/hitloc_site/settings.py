"""A site's settings, read from hitloc.toml."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from hitloc_core.errors import HitlocError, shown
from hitloc_core.request import fields
from hitloc_core.rulebook import Rulebook, standard_documents
from hitloc_site.errors import BuildError
from hitloc_site.house import SECTIONS, HousePage, read_house
from hitloc_site.house.files import Folder, read_toml
from hitloc_site.house.slips import refuse_misplaced
from hitloc_site.house.values import line

DEFAULT_FILE = Path("hitloc.toml")
VERSION = 1


@dataclass(frozen=True)
class Settings:
    """What a build is told."""

    documents: list[dict[str, Any]]  # The rule data, house rules last.
    title: str = "Hitloc"
    host: str = "the Hitloc project"  # Who publishes it, for the publisher's notice.
    url: str | None = None
    sources: tuple[Path, ...] = ()  # The files read, which `hitloc serve` watches.
    pages: tuple[HousePage, ...] = ()
    notes: dict[str, str] = field(default_factory=dict)  # Markdown, by the address it is about.
    warnings: tuple[str, ...] = ()

    @property
    def has_house_rules(self) -> bool:
        return any(b.get("house") for d in self.documents for b in d.get("books", {}).values())


def load_settings(path: Path | None = None, url: str | None = None) -> Settings:
    """The settings for a build; `url` is the site's address, if the command line gave one."""
    try:
        url = _address(url, "--url") if url else None
    except HitlocError as error:
        raise BuildError(str(error)) from None
    if path is None and not DEFAULT_FILE.exists():
        return Settings(standard_documents(), url=url)
    path = path or DEFAULT_FILE
    try:
        return _read(path, url)
    except HitlocError as error:
        # The core's readers speak of JSON.
        message = str(error).replace("an object", "a table").replace("no field", "no key")
        raise BuildError(f"{path}: {message.replace('This field', 'This key')}") from None


def _read(path: Path, url: str | None) -> Settings:
    written = read_toml(path)
    # The version comes first: a later format's keys would only give misleading errors.
    if fields.whole(written.get("version", VERSION), "version", 1, fields.MAX_NUMBER) != VERSION:
        message = f"This Hitloc reads version {VERSION}. Update it, or write version = {VERSION}."
        raise HitlocError("too-new", "version", message)
    standard = Rulebook(standard_documents())
    refuse_misplaced(written, standard)
    readers: dict[str, Any] = {
        "version": fields.as_given,
        "title": line,
        "host": line,
        "url": _address,
        **dict.fromkeys((*SECTIONS, *standard.edition_ids[1:]), fields.as_given),
    }
    given = fields.read_fields(written, "", readers, standard.edition(standard.edition_ids[0]))
    folder = Folder(path)
    house = read_house(given, standard, folder)
    return Settings(
        house.documents,
        **{key: given[key] for key in ("title", "host") if key in given},
        url=url or given.get("url"),
        sources=(path, *folder.used),
        pages=tuple(house.pages),
        notes=house.notes,
        warnings=tuple(house.warnings),
    )


def _address(value: object, key: str, _: object = None) -> str:
    """A site's address, ending in a slash."""
    text = fields.text(value, key).strip()
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        advice = 'Write it like "https://name.github.io/hitloc/".'
        raise HitlocError("bad-url", key, f"{shown(text)} is not a site's address. {advice}")
    return f"{parts.scheme}://{parts.netloc}{quote(parts.path.rstrip('/'), safe='/%')}/"
