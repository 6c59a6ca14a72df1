"""A site's settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hitloc_core.rulebook import standard_documents


@dataclass(frozen=True)
class Settings:
    """What a build is told."""

    documents: list[dict[str, Any]]  # The rule data, house rules last.
    title: str = "Hitloc"
    host: str = "the Hitloc project"  # Who publishes it, for the publisher's notice.
    url: str | None = None
    sources: tuple[Path, ...] = ()  # The files read, which `hitloc serve` watches.

    @property
    def has_house_rules(self) -> bool:
        return any(b.get("house") for d in self.documents for b in d.get("books", {}).values())


def load_settings(path: Path | None = None, url: str | None = None) -> Settings:
    """The settings for a build; `url` is the site's address, if the command line gave one."""
    return Settings(standard_documents(), url=url)
