"""The measures that need no browser. Each gives (value, detail)."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import hitloc_core
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service
from shared_cases import own_cases

ROOT = Path(__file__).resolve().parents[1]


def hits():
    """The test cases that resolve, of both editions and every book, in turn."""
    requests = [case["request"] for case in own_cases() if "error" not in case["expect"]]
    service = Service(standard_documents())
    plain = _rate(hitloc_core.resolve, requests)
    worded = _rate(lambda request: service.handle("hit", request), requests)
    return plain, f"{len(requests)} different requests; {worded:,.0f} when also put into words"


def _rate(resolve, requests):
    rounds = []
    for _ in range(15):
        started = time.perf_counter()
        for request in requests * 10:
            resolve(request)
        rounds.append(10 * len(requests) / (time.perf_counter() - started))
    return median(rounds)


def rebuild():
    """`hitloc build` as a new process, on a copy of the source in which a page is edited."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "hitloc_core", folder / "hitloc_core")
        shutil.copytree(ROOT / "site_src" / "hitloc_site", folder / "hitloc_site")
        page = min((folder / "hitloc_site" / "content").rglob("skull.md"))
        environment = {**os.environ, "PYTHONPATH": name, "PYTHONDONTWRITEBYTECODE": ""}
        times = []
        for edit in range(6):
            sentence = f"Edit number {edit} of {time.time_ns()}."
            page.write_text(f"{page.read_text('utf-8')}\n{sentence}\n", "utf-8")
            started = time.perf_counter()
            command = [sys.executable, "-m", "hitloc_site", "build"]
            subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
            times.append(time.perf_counter() - started)
            built = [path.read_text("utf-8") for path in (folder / "_site").rglob("*.html")]
            assert any(sentence in text for text in built)
    return median(times[1:]), f"{len(built)} pages"
