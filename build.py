"""Build the site into _site/. The same as `hitloc build`, and takes the same options."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent / "site_src"))
    from hitloc_site.cli import main

    sys.exit(main(["build", *sys.argv[1:]]))
