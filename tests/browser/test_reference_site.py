"""The reference pages in a browser: layout, accessibility, search, printing and the 404 page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hitloc_site.build.gather import build_site
from hitloc_site.settings import load_settings
from hosting import ANSWER

EXAMPLE = Path(__file__).parents[2] / "examples" / "house-rules" / "hitloc.toml"
NARROW = {"width": 320, "height": 640}
DESKTOP = {"viewport": {"width": 1300, "height": 900}, "is_mobile": False}
KINDS = [
    *("", "locations/", "locations/skull/", "locations/kidney/", "3e/locations/eye/", "bodies/"),
    *("bodies/vehicle/", "topics/", "topics/damage-types/", "editions/", "screen/"),
    "3e/screen/",
    *("house-rules/", "house-rules/duels/", "404.html"),
]


@pytest.fixture(scope="module")
def house_files():
    return build_site(load_settings(EXAMPLE))


def open_search(page):
    page.get_by_role("button", name="Search").click()
    return page.get_by_role("combobox")


@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", DESKTOP)])
def test_axe_finds_nothing_on_any_kind_of_page(new_page, host, house_files, axe, scheme, device):
    url = host.deploy(house_files)
    page = new_page(color_scheme=scheme, **device)
    for address in KINDS:
        page.goto(url + address)
        assert axe(page) == [], address
    page.goto(url)
    open_search(page).fill("arm")
    expect(page.get_by_role("option").first).to_be_visible()
    assert axe(page) == []


def test_no_page_scrolls_sideways_at_320_px(new_page, site_url, site_files):
    page = new_page(viewport=NARROW, is_mobile=False, java_script_enabled=False)
    wide = []
    for path in site_files:
        if path.endswith(".html") and not path.startswith("calculator/"):
            page.goto(site_url + path)
            if page.evaluate("document.documentElement.scrollWidth") > NARROW["width"]:
                wide.append(path)
    assert wide == []


@pytest.mark.parametrize("location", ["arm", "eye", "spine", "nose", "foreleg"])
def test_the_facts_fit_the_first_screen_of_a_phone(page, site_url, location):
    page.goto(f"{site_url}locations/{location}/")
    box = page.get_by_role("region", name="At a glance").bounding_box()
    assert box["y"] + box["height"] <= page.viewport_size["height"]


def test_a_page_loads_neither_python_nor_the_search_index_until_asked(page, host, site_files):
    page.goto(host.deploy(site_files) + "locations/arm/", wait_until="networkidle")
    assert not [
        path for path, _ in host.log if "runtime/" in path or path.endswith((".json", ".txt"))
    ]
    assert sum(size for _, size in host.log) <= 60_000
    page.keyboard.press("/")
    page.keyboard.type("femoral")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/locations/leg-artery/$"))


def test_search_knows_what_people_type(page, site_url):
    page.goto(site_url)
    box = open_search(page)
    for typed, addresses in {
        "kneecap": "locations/(leg-joint|knee)",
        "head shot": "locations/skull",
        "stun": "topics/shock-and-knockdown",
        "Headshots": "locations/skull",
        "armor": "topics/armour",
        "vitls": "locations/vitals",
        "dragon": "bodies/winged-quadruped",
        "hand": "locations/hand",
        "cheat sheet": "screen",
        "neck hit": "locations/neck",
        "neck shot": "locations/neck",
        "bad back": "locations/(neck-)?spine",
        "missing legs": "locations/(leg|leg-joint|pelvis)",
        "Defense Bonus": "topics/defences",
        "tbb": "topics/damage-types",
        "pi++": "topics/damage-types",
        "poisoned blade": "topics/follow-up-and-explosions",
    }.items():
        box.fill("")
        expect(page.get_by_role("option")).to_have_count(0)
        box.fill(typed)
        best = page.get_by_role("option").first
        expect(best).to_have_attribute("href", re.compile(f"^{site_url}{addresses}/(#|$)"))
    box.fill("<qqzzxx>")
    expect(page.get_by_role("status")).to_have_text("Nothing matches “<qqzzxx>”.")


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("armor divisor", "Armour divisors"),
        ("stun", "Stun"),
        ("knockback", "Knockback"),
        ("bleeding", "Bleeding"),
        ("neck hit", "Neck"),
        ("femoral", "Leg artery"),
    ],
)
def test_search_lands_on_the_section_that_answers(page, site_url, typed, heading):
    page.goto(site_url)
    open_search(page).fill(typed)
    page.get_by_role("option").first.click()
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_in_viewport()


def test_a_locations_name_with_ordinary_words_finds_it_first(page, site_url, site_files):
    (index,) = (
        json.loads(file.splitlines()[0])
        for path, file in site_files.items()
        if "/search-" in path and path.endswith(".txt")
    )
    forms = ("{} hit", "{} shot", "hit to the {}", "aiming at the {}", "{} wounds", "cut to the {}")
    wanted = {
        form.format(entry["title"].lower()): site_url + entry["address"]
        for entry in index
        if entry["kind"] == "Location" and entry["address"].startswith("locations/")
        for form in forms
    }
    # The Head is a place to grapple, and a head shot or head wound is one to the skull or face.
    wanted = {typed: to for typed, to in wanted.items() if not to.endswith("/head/")}
    page.goto(site_url)
    open_search(page).fill("arm")
    expect(page.get_by_role("option").first).to_be_visible()
    first_results = """async (queries) => {
        const box = document.querySelector("[role=combobox]"), found = {};
        for (const query of queries) {
            box.value = query;
            box.dispatchEvent(new Event("input"));
            await new Promise((resolve) => setTimeout(resolve));
            found[query] = document.querySelector("[role=option]")?.href;
        }
        return found;
    }"""
    assert len(wanted) > 300
    assert page.evaluate(first_results, list(wanted)) == wanted


def test_the_first_screen_names_fights_odds_and_the_third_edition(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 664})
    page.goto(site_url)
    for address in (
        "calculator/#view=fight",
        "calculator/#view=odds",
        "3e/locations/",
        "3e/screen/",
    ):
        expect(page.locator(f'main a[href="{address}"]').first).to_be_in_viewport(ratio=1)


def test_labels_can_be_read_and_footer_links_tapped(page, site_url):
    page.goto(site_url + "locations/arm/")
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator(".glance :is(dt, p, small, abbr)").evaluate_all(sizes)) >= 12
    assert min(each.bounding_box()["height"] for each in page.locator("footer a").all()) >= 44


def test_search_says_when_it_cannot_load_and_tries_again(page, host, site_files):
    page.goto(host.deploy(site_files))
    host.faults[".txt"] = lambda handler: handler.send_error(503)
    box = open_search(page)
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    host.faults.clear()
    box.fill("neck")
    expect(page.get_by_role("option").first).to_contain_text("Neck")


def test_an_example_opens_in_the_calculator_and_search_then_works_offline(
    new_page, host, house_files
):
    url = host.deploy(house_files)
    page = new_page(service_workers="allow")
    page.goto(url + "locations/kidney/")
    expect(page.locator(".outcome .injury b")).to_have_text("9")  # 6 crushing × 1.5
    page.get_by_role("link", name="Open this hit in the calculator").click()
    expect(page.locator(ANSWER)).to_have_text("9")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.gone = True
    page.goto(url + "locations/arm/")
    open_search(page).fill("duels")
    page.get_by_role("option").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Duels")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_screen_prints_on_one_sheet(new_page, host, site_files, house_files, paper):
    page = new_page(**DESKTOP)
    for name, files in (("plain", site_files), ("house", house_files)):
        for address in ("screen/", "3e/screen/"):
            page.goto(host.deploy(files, name) + address)
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (name, address)


def test_the_404_page_finds_the_site_from_any_depth(page, host, site_files):
    url = host.deploy(site_files)
    host.files = {**host.files, "404.html": site_files["404.html"]}
    assert page.goto(url + "locations/spleen/more").status == 404
    link = page.get_by_role("link", name="All locations")
    expect(link).to_have_attribute("href", url + "locations/")
    expect(link).to_have_css("text-decoration-line", "none")  # Its own style has applied.
