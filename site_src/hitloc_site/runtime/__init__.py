"""Python for the browser: Pyodide and the rules core."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

import hitloc_core
from hitloc_site.cache import read_tree
from hitloc_site.node import npm_folder
from hitloc_site.site import Site


@dataclass(frozen=True)
class Runtime:
    """The runtime's files, and the manifest that tells the worker about them."""

    files: dict[str, bytes]
    manifest: dict[str, object]


def pack_runtime(site: Site) -> Runtime:
    pyodide = npm_folder() / "node_modules" / "pyodide"
    names = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
    files = {f"runtime/{name}": (pyodide / name).read_bytes() for name in names}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as core:
        for name, source in read_tree(Path(hitloc_core.__file__).parent, "*.py").items():
            core.writestr(zipfile.ZipInfo(f"hitloc_core/{name}"), source)
    files["runtime/core.zip"] = archive.getvalue()
    files["runtime/rules.json"] = json.dumps(site.settings.documents).encode()
    return Runtime(files, {"worker": site.assets.path("js/runtime/workers/python-worker.js")})
