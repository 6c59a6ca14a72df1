"""A job: compile each file named in sources.txt, without docstrings."""

import marshal
from importlib.util import MAGIC_NUMBER


def main(folder: str) -> str:
    with open(f"{folder}/sources.txt") as listing:
        names = listing.read().splitlines()
    for name in names:
        with open(f"{folder}/sources/{name}", "rb") as source:
            code = compile(source.read(), name, "exec", dont_inherit=True, optimize=2)
        with open(f"{folder}/sources/{name}c", "wb") as target:
            target.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return ""
