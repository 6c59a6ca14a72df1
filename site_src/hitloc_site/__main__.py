"""`python -m hitloc_site` is the `hitloc` command."""

import sys

from hitloc_site.cli import main

sys.exit(main())
