"""Gathers every file of the site in memory. Nothing is written until all of it is sound."""

from hitloc_core.service import Service
from hitloc_site import reference
from hitloc_site.assets import Assets
from hitloc_site.calculator import calculator_page
from hitloc_site.runtime import pack_runtime
from hitloc_site.settings import Settings
from hitloc_site.site import Site


def build_site(settings: Settings) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    site = Site(settings, Service(settings.documents), Assets())
    runtime = pack_runtime(site)
    files = {
        **reference.render_pages(site),
        "calculator/index.html": calculator_page(site, runtime.manifest),
        **runtime.files,
        **site.assets.files(),
    }
    return dict(sorted(files.items()))
