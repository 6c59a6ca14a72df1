"""A stand-in for GitHub Pages, and a browser to visit it with. Shared by tests and benchmarks."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

from hitloc_site.server import SiteHandler, SiteServer

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
ANSWER = '[data-result="injury"]'


class _Handler(SiteHandler):
    def do_GET(self):
        fault = next((f for part, f in self.server.faults.items() if part in self.path), None)
        if self.server.gone:
            self.close_connection = True
        elif fault:
            fault(self)
        else:
            super().do_GET()

    def write_body(self, body):
        self.server.log.append((self.path, len(body)))
        super().write_body(body)


class Host(SiteServer):
    """Serves sites under sub-paths of one loopback origin.

    `log` lists (path, bytes sent). `faults` maps part of a path to a function that answers in
    the server's place. While `gone` is set, every connection is dropped.
    """

    cache_control = "max-age=600"
    handler = _Handler

    def __init__(self):
        super().__init__({}, "127.0.0.1", 0)
        self.log, self.faults, self.gone = [], {}, False

    def deploy(self, files, name="gurps-table"):
        """Publish or replace a site, and return its address."""
        others = {path: file for path, file in self.files.items() if path.split("/")[0] != name}
        self.files = others | {f"{name}/{path}": file for path, file in files.items()}
        return f"http://127.0.0.1:{self.server_port}/{name}/"


@contextmanager
def running_host():
    with Host() as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def chromium_options(playwright):
    """Launch options for HITLOC_BROWSER, a Chromium on PATH, or Playwright's own download."""
    names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    path = os.environ.get("HITLOC_BROWSER") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        path = playwright.chromium.executable_path
        if not os.path.exists(path):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}


def on_core(page, function, argument=None):
    """Run JavaScript `(core, argument) => ...` on the page's own worker client."""
    module = "import(document.querySelector('script[async]').src)"
    work = f"({function})((await {module}).core, value)"
    limit = "new Promise((_, reject) => setTimeout(reject, 120_000, 'The core never answered.'))"
    return page.evaluate(f"async (value) => Promise.race([{work}, {limit}])", argument)


def call_core(page, calls):
    """The browser's answers to a list of (op, payload). As text, which crosses much faster."""
    each = "JSON.parse(text).map(([op, payload]) => core.call(op, payload))"
    function = f"async (core, text) => JSON.stringify(await Promise.all({each}))"
    return json.loads(on_core(page, function, json.dumps(calls)))


def wait_until(page, condition, seconds=60):
    """Wait for a JavaScript expression, which may be a promise, to be true."""
    deadline = time.monotonic() + seconds
    while not page.evaluate(condition):
        assert time.monotonic() < deadline, f"Never true: {condition}"
        page.wait_for_timeout(50)


def wait_until_kept(page):
    """Wait until a service worker has saved the site and taken over the page."""
    wait_until(page, "navigator.serviceWorker.controller?.state === 'activated'")
