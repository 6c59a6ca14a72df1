"""What the browser's worker calls: JSON text in, JSON text out.

It uses the C half of `json` directly, because importing the package brings in `re` and its
kin, which take longer to load than the whole core.
"""

import gc
import sys
from _json import encode_basestring_ascii, make_encoder, make_scanner

import hitloc_core
from hitloc_core.service import Service

_services: list[Service] = []


class _Decoding:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


def _refuse(value: object) -> object:
    raise TypeError(f"{type(value).__name__} is not JSON")


_scan = make_scanner(_Decoding)  # type: ignore[arg-type]
_encode = make_encoder(None, _refuse, encode_basestring_ascii, None, ":", ",", False, False, False)


def start(documents: str) -> str:
    """Load the rule data, and compile what a first hit needs."""
    _services.append(Service(_scan(documents, 0)[0]))
    for op in ("aims", "hit"):
        handle(op, '{"attack": {"damage": 1, "type": "cr"}}')
    # The rules live as long as Python does, so the collector need never walk them. An odds table
    # makes tens of thousands of objects, and the usual threshold would stop it again and again.
    gc.freeze()
    gc.set_threshold(50_000)
    return ""


def add_packages(archive: str) -> str:
    """Make the core's packages in a zip file importable."""
    hitloc_core.__path__.append(f"{archive}/hitloc_core")
    return ""


def handle(op: str, payload: str) -> str:
    """Answer one call. A fault in the core is reported, and Python carries on."""
    try:
        return "".join(_encode(_services[0].handle(op, _scan(payload, 0)[0]), 0))
    except Exception as error:
        print(f"{op}: {error!r}", file=sys.stderr)
        message = f"Hitloc could not work that out ({type(error).__name__}). Try other inputs."
        return "".join(_encode({"error": {"code": "internal", "field": "", "message": message}}, 0))
