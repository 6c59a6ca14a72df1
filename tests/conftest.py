"""The site, built once for the whole run."""

import pytest


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    """Every file of the standard site, by its path."""
    from hitloc_site.build import build_site
    from hitloc_site.settings import load_settings

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("no-settings"))  # Away from a fork's hitloc.toml.
        return build_site(load_settings())
