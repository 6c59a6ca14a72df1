"""The calculator's page, with what it needs to take input before Python has started."""

from hitloc_site.site import Site


def calculator_page(site: Site, runtime: dict[str, object]) -> bytes:
    return site.render(
        "calculator.html",
        "calculator/",
        menus=site.ask("menus", {}),
        aims=site.ask("aims", {"attack": {"type": "cr"}}),
        runtime=runtime,
    )
