"""The calculator fits each screen, takes a thumb, and reads aloud."""

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

PLAIN = "location=arm&damage=8&type=cut&dr=2"
THREE_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
LINKS = [
    PLAIN,
    "books=martial-arts,loadouts&options=bleeding&location=neck&damage=12&type=cut&divisor=2",
    "location=random&damage=3&type=cr",
    "edition=3e&location=brain&damage=6&type=bullet",
    "body=vehicle&hp=50&damage=34&type=pi",
]


@pytest.fixture(scope="module")
def screen(new_shared_page, site_url):
    return Screen(new_shared_page(reduced_motion="reduce"), site_url).open()


def resize(screen, width, height):
    screen.page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize(
    "size", [(390, 844), (390, 664), (360, 740), (320, 640), (844, 390), (768, 1024), (1280, 800)]
)
def test_a_hit_fits_with_no_scrolling_and_full_size_controls(screen, size):
    resize(screen, *size)
    for link in LINKS:
        screen.open(link)
        assert (link, screen.layout_faults(), screen.scrolls()) == (link, [], False)
        expect(screen.injury).to_be_in_viewport(ratio=1)


def test_notices_take_their_room_from_the_answer_and_not_the_pad(screen):
    resize(screen, 390, 664)
    screen.open("edition=3e&damage=6&type=cut&dr=2")
    screen.tap("Humanoid", "Heavy armour", "Done")
    expect(screen.page.locator(".undo-bar")).to_be_visible()
    expect(screen.page.get_by_role("button", name="Clear")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(390, 844), (320, 640)])
def test_every_small_part_has_a_full_size_chip_that_needs_no_scrolling(screen, size):
    service = Service(standard_documents())
    books = [book["id"] for book in service.handle("menus", {})["editions"]["4e"]["books"]]
    listed = service.handle("aims", {"rules": {"books": books}, "attack": {"type": "imp"}})
    resize(screen, *size)
    screen.open(f"books={','.join(books)}&type=imp")

    def reachable(scope):
        ids = scope.locator("[data-aim]").evaluate_all("all => all.map(each => each.dataset.aim)")
        assert screen.layout_faults() == []
        return set(ids) - set(screen.out_of_reach())

    expect(screen.page.locator('[data-aim="spine"]')).to_be_attached()
    found = reachable(screen.page.locator(".aim-chips"))
    for location in sorted(found):
        screen.aim(location)
        screen.settled().page.evaluate(THREE_FRAMES)
        found |= reachable(screen.page)
        if screen.page.locator(".aim-all").count():
            screen.tap("All parts")
            found |= reachable(screen.dialog)
            screen.tap("Done")
    assert found == {aim["id"] for aim in listed["aims"]}


def test_the_pad_stays_put_as_the_answer_changes(screen):
    resize(screen, 390, 844)
    screen.open("books=martial-arts&type=cut")
    before = screen.page.locator(".pad").bounding_box()
    screen.aim("neck")
    screen.type(12)
    expect(screen.injury).to_be_visible()
    assert screen.page.locator(".pad").bounding_box() == before


def test_an_answer_too_long_for_its_place_says_so_and_opens_whole(screen):
    resize(screen, 320, 568)
    screen.open("location=skull&damage=8&type=cr")
    screen.tap("more")
    expect(screen.dialog.get_by_text("to stay alive").first).to_be_in_viewport()
    screen.tap("Done")
    screen.open("damage=1&type=cr&traits=high-pain-threshold")
    expect(screen.answer.get_by_text("more")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_the_screen(screen, axe, scheme):
    screen.page.emulate_media(color_scheme=scheme)
    for size, link in [((390, 844), LINKS[1]), ((390, 844), "location=eye"), ((1280, 800), PLAIN)]:
        resize(screen, *size)
        screen.open(link)
        assert axe(screen.page) == []


@pytest.mark.parametrize(
    "opener", ["Target", "More", "Rules", "All DR", "Show the working", "Dice rolled", "Damage 8"]
)
def test_each_dialog_is_sound_when_narrow_and_returns_the_focus(screen, axe, opener):
    resize(screen, 320, 640)
    screen.open("type=fat")
    link = PLAIN.replace("damage=8", "damage=2d") if opener == "Dice rolled" else PLAIN
    screen.open(link + '&armour=[{"dr":1}]&traits=vulnerability:2:silver')
    button = screen.page.get_by_role("button", name=opener).first
    button.press("Enter")
    expect(screen.dialog).to_be_visible()
    closed = screen.dialog.locator('[aria-expanded="false"]')
    while closed.count():
        closed.first.dispatch_event("click")
    assert screen.layout_faults() == []
    assert axe(screen.page) == []
    screen.page.keyboard.press("Escape")
    expect(button).to_be_focused()
