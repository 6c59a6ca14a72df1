"""The reference pages."""

from hitloc_site.site import Site


def render_pages(site: Site) -> dict[str, bytes]:
    """Every reference page, by its path in the site."""
    return {"index.html": site.render("home.html", "")}
