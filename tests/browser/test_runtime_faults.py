"""Whatever goes wrong on the way to an answer, there is a plain message and a way on."""

import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from hitloc_site.server import SiteHandler, media_type
from hosting import ANSWER, call_core, on_core, wait_until

# 8 cutting through DR 2 to the torso: (8 − 2) × 1.5.
HIT, INJURY = "calculator/#damage=8&type=cut&dr=2", "9"


def content(request):
    return request.server.files[request.path.removeprefix("/")]


def missing(request):
    request.send(HTTPStatus.NOT_FOUND, {}, b"Not found")


def overloaded(request):
    request.send(HTTPStatus.SERVICE_UNAVAILABLE, {}, b"")


def corrupted(request):
    """One bit wrong, and sent so that the browser's cache keeps it."""
    body = bytearray(content(request))
    body[len(body) // 2] ^= 1
    request.send_file(HTTPStatus.OK, request.path, bytes(body))


def cut_off(request):
    body = content(request)
    request.send_response(HTTPStatus.OK)
    request.send_header("Content-Type", media_type(request.path))
    request.send_header("Content-Length", str(len(body)))
    request.end_headers()
    request.wfile.write(body[: len(body) // 2])
    request.close_connection = True


def trouble(page):
    return page.locator(".trouble[role=alert]")


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        ("pyodide.asm.wasm", cut_off, "cut off"),
        ("pyodide.asm.wasm", corrupted, "damaged"),
        ("pyodide.asm.mjs", corrupted, "damaged"),
        ("rules.json", corrupted, "damaged"),
        ("core.zip", missing, "missing"),
        ("stdlib.zip", overloaded, "503"),
        ("python-worker", missing, "could not start"),
    ],
)
def test_a_bad_download_says_why_and_a_retry_mends_it(page, host, site_files, file, fault, words):
    url = host.deploy(site_files)
    host.faults[file] = fault
    page.goto(url + HIT)
    expect(trouble(page)).to_contain_text(words)
    expect(trouble(page).get_by_role("link")).to_have_attribute("href", url)
    expect(page.locator(ANSWER)).to_have_count(0)
    host.faults.clear()
    trouble(page).get_by_role("button", name="Try again").click()
    expect(page.locator(ANSWER)).to_have_text(INJURY)


def test_a_damaged_copy_on_the_device_is_replaced(page, site_url):
    page.goto(site_url + HIT)
    expect(page.locator(ANSWER)).to_have_text(INJURY)
    page.evaluate("""async () => {
        await caches.delete("hitloc:/gurps-table/:snapshot");
        const cache = await caches.open("hitloc:/gurps-table/:files");
        const core = (await cache.keys()).find((request) => request.url.endsWith("core.zip.bin"));
        await cache.put(core.url, new Response("rubbish"));
    }""")
    page.reload()
    expect(page.locator(ANSWER)).to_have_text(INJURY)


def test_a_missing_package_fails_alone_and_is_fetched_when_next_asked_for(page, host, site_files):
    host.faults["importers.zip"] = missing
    page.goto(host.deploy(site_files) + HIT)
    request = {"attack": {"damage": 4, "type": "cr"}}
    refused, hit = call_core(page, [("import", {}), ("resolve", request)])
    assert refused["error"]["code"] == "unavailable"
    assert hit["injury"] == 4
    host.faults.clear()
    [answer] = call_core(page, [("import", {})])
    assert answer["error"]["code"] not in ("unavailable", "internal")


@pytest.mark.parametrize(
    "death",
    [
        "setTimeout(() => { throw new Error('out of memory'); })",
        "setTimeout(() => self.close())",
        "self.postMessage({ kind: 'crashed' })",
    ],
    ids=["loudly", "silently", "in-python"],
)
def test_a_dead_worker_restarts_with_the_inputs_intact(browser, site_url, death):
    with browser.new_context(service_workers="block") as context:  # Its death is no test failure.
        page = context.new_page()
        page.goto(site_url + HIT)
        expect(page.locator(ANSWER)).to_have_text(INJURY)
        with page.expect_worker():
            page.workers[0].evaluate(f"() => {{ {death} }}")
            page.wait_for_timeout(100)
            page.keyboard.press("Delete")
            page.keyboard.type("12")
        expect(page.locator(ANSWER)).to_have_text("15")  # Still cutting, still DR 2.


def test_a_call_that_kills_every_worker_is_given_up(page, site_url):
    page.add_init_script("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (message.op === "fatal") setTimeout(() => this.dispatchEvent(new Event("error")));
            else post.call(this, message);
        };
    """)
    page.goto(site_url + HIT)
    expect(page.locator(ANSWER)).to_have_text(INJURY)
    assert call_core(page, [("fatal", {})])[0]["error"]["code"] == "stopped"
    assert call_core(page, [("resolve", {"attack": {"damage": 4, "type": "cr"}})])[0]["injury"] == 4


def test_without_webassembly_the_reference_is_offered(page, host, site_files):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.deploy(site_files) + HIT)
    expect(trouble(page)).to_contain_text("WebAssembly")
    trouble(page).get_by_role("link").click()
    expect(page.locator("a[href*='locations/skull/']").first).to_be_attached()
    assert not [path for path, _ in host.log if "/runtime/" in path]


def test_a_browser_too_old_for_the_runtime_is_told_so(page, host, site_files):
    old = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError(); }"
    page.goto(host.deploy(with_worker_prefix(site_files, old)) + HIT)
    expect(trouble(page)).to_contain_text("too old")


def test_a_mangled_link_is_named_and_the_rest_still_answers(page, site_url):
    page.goto(site_url + HIT + "&%E0%A4%A=<b>&colour=red")
    expect(page.get_by_text("link could not be read")).to_be_visible()
    expect(page.locator(ANSWER)).to_have_text(INJURY)


def test_with_storage_denied_it_still_answers(new_page, host, site_files):
    deny = """for (const [owner, name] of [[self, "localStorage"], [self, "sessionStorage"],
            [self, "indexedDB"], [self, "caches"], [navigator, "serviceWorker"]]) {
        const get = () => { throw new DOMException("Denied", "SecurityError"); };
        Object.defineProperty(owner, name, { get });
    }"""
    page = new_page()
    page.add_init_script(deny)
    page.goto(host.deploy(with_worker_prefix(site_files, deny)) + HIT)
    expect(page.locator(ANSWER)).to_have_text(INJURY)
    page.keyboard.press("Delete")
    page.keyboard.type("12")
    expect(page.locator(ANSWER)).to_have_text("15")
    page.get_by_role("button", name="DR 2").click()
    page.keyboard.type("4")
    page.keyboard.press("Escape")
    expect(page.locator(ANSWER)).to_have_text("12")
    page.get_by_role("button", name="Keep", exact=True).click()
    expect(page.get_by_text("changes are not remembered")).to_be_visible()


def with_worker_prefix(files, script):
    [worker] = [path for path in files if "python-worker" in path]
    return {**files, worker: script.encode() + b";" + files[worker]}


def test_plain_http_checks_its_downloads_and_works_without_offline_use(page, host, site_files):
    # A request that Playwright answers from loopback, under a name that is not a secure origin.
    url = host.deploy(site_files)
    plain = "http://table.test/gurps-table/"

    def from_loopback(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(plain, url)))

    page.context.route("**/*", from_loopback)
    host.faults["rules.json"] = corrupted
    page.goto(plain + HIT)
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    expect(trouble(page)).to_contain_text("damaged")
    host.faults.clear()
    trouble(page).get_by_role("button", name="Try again").click()
    expect(page.locator(ANSWER)).to_have_text(INJURY)


def test_inputs_are_taken_while_python_loads_and_progress_is_real(page, host, site_files):
    go_on = threading.Event()

    def held_half_way(request):
        def write_body(body):
            request.wfile.write(body[: len(body) // 2])
            go_on.wait(60)
            request.wfile.write(body[len(body) // 2 :])

        request.write_body = write_body
        SiteHandler.do_GET(request)
        del request.write_body

    host.faults["pyodide.asm.wasm"] = held_half_way
    page.goto(host.deploy(site_files) + "calculator/#type=cut&dr=2")
    wait_until(page, "document.querySelector('progress')?.value > 0.3")
    assert on_core(page, "(core) => core.status.value.progress") < 0.9
    page.keyboard.type("8")
    go_on.set()
    expect(page.locator(ANSWER)).to_have_text(INJURY)
