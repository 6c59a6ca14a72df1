"""The fight's screens: how few taps they take, and that they fit a thumb."""

import pytest
from playwright.sync_api import expect

from fight_screen import Fight
from hosting import wait_until

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
WATCH_WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock.request = async () => (window.locks++, {release: () => window.locks--});
"""


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    page = new_shared_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": 390, "height": 664})
    page.add_init_script(WATCH_WAKE_LOCK)
    return Fight(page, site_url).start("options=bleeding")


@pytest.fixture
def fight(shared):
    """The saved fight, on the Fight tab: Orc 1, Orc 2 (badly hurt) and Zoë of the party."""
    return shared.reset().loaded()


def test_a_newcomer_who_is_half_typed_outlasts_back_but_not_cancel(fight):
    name = fight.dialog.get_by_role("textbox", name="Name")
    fight.press("Add")
    fight.fill("Name", "Gunman")
    fight.page.go_back()
    expect(fight.page.get_by_role("dialog")).to_have_count(0)
    fight.press("Add")
    expect(name).to_have_value("Gunman")
    fight.close("Cancel")
    fight.press("Add")
    expect(name).to_have_value("")
    fight.close("Cancel")


def test_someone_who_wants_one_hit_never_meets_a_roster(page, site_url):
    screen = Fight(page, site_url).open("damage=8&type=cut")
    screen.shows(12)
    expect(page.locator(".strip, .fight-apply")).to_have_count(0)
    assert "fight" not in page.evaluate("indexedDB.databases().then(JSON.stringify)")


def test_a_hit_is_four_taps_and_the_answer_shows_after_the_third(fight):
    page = fight.page
    fight.tab("Hit").choose("Zoë")
    fight.strike("torso", 3, "cut")
    fight.apply()

    page.evaluate(COUNT_TAPS)
    fight.who("Orc 1").tap()
    fight.aim("leg")
    fight.type(8)
    fight.shows(6, "(8 − 4) × 1.5 = 6")
    assert page.evaluate("taps") == 3
    assert not fight.scrolls()
    fight.apply()
    expect(fight.who("Orc 1")).to_contain_text("12/18")
    assert page.evaluate("taps") == 4
    fight.shows(6, "HP 12")  # The result stays up, with his next threshold.


def test_a_double_tap_on_apply_lands_one_hit(fight):
    fight.press("Hit Orc 1")
    fight.strike("torso", 5, "cr")
    fight.shows(3)
    fight.double_tap(fight.page.locator(".fight-apply"))
    fight.tap("Next round")
    fight.tab("Fight")
    expect(fight.page.locator(".log li").first).to_contain_text("4 begins")
    expect(fight.who("Orc 1")).to_contain_text("15/18")


def test_an_edit_keeps_the_wounds_and_is_one_step(fight):
    fight.card("Orc 2")
    fight.press("Edit")
    fight.type(25)
    fight.close()
    expect(fight.who("Orc 2")).to_contain_text("8/25")
    fight.undo()
    expect(fight.who("Orc 2")).to_contain_text("1/18")
    expect(fight.page.locator(".log li").first).to_contain_text("Imported")


def test_the_party_outlasts_a_fight_and_anything_can_be_undone(fight):
    rows = fight.page.locator(".roster li")
    before = rows.all_text_contents()
    fight.card("Orc 1")
    fight.press("Remove")
    expect(rows).to_have_count(2)
    fight.press("Next round", "More")
    fight.tap("New fight Foes")
    expect(rows).to_contain_text(["9/12"])
    expect(fight.page.get_by_role("dialog")).to_have_count(0)
    fight.press("More")
    fight.tap("fully healed")
    expect(rows).to_contain_text(["12/12"])
    expect(fight.page.locator(".log li")).to_have_count(1)
    for _ in range(4):
        fight.undo()
    expect(rows).to_have_text(before)
    for _ in range(4):
        fight.tap("Redo")
    expect(rows).to_contain_text(["12/12"])
    expect(fight.page.get_by_role("button", name="Redo")).to_be_disabled()


def test_a_roll_can_be_given_rolled_or_skipped(fight):
    latest = fight.dialog.locator(".latest")
    fight.tap("1 roll due")
    for way, told in (
        ("Your roll: 13", "still stunned"),
        ("Roll it", "(rolled)"),
        ("Skip", "skipped"),
    ):
        fight.press(way)
        expect(latest).to_contain_text(told)
        fight.undo()
        expect(latest).to_be_empty()


def test_names_stay_text_and_the_log_copies(fight):
    name = "<img src=x onerror=alert(1)> & co"
    fight.add(name, 10)
    expect(fight.page.locator(".roster-name b").nth(3)).to_have_text(name)
    assert fight.page.locator(".fight img").count() == 0
    fight.press("Copy as text")
    expect(fight.page.get_by_role("button", name="Copied")).to_be_visible()
    text = fight.page.evaluate("navigator.clipboard.readText()")
    assert text.startswith("Round 1\n  Orc 1 to Orc 2 join")
    assert "  Orc 2: 9 cut, torso: (9 − 4) × 1.5 = 7. HP 11 of 18.\n\nRound 2\n" in text
    assert text.endswith(f"  {name} joins: HP 10, HT 10.")


def test_choosing_a_combatant_returns_to_its_edition(fight):
    fight.open("edition=3e").tab("Fight").add("Knight", 12, 12)
    fight.press("Hit Knight")
    fight.strike("torso", 7, "cr")
    fight.apply()
    expect(fight.who("Knight")).to_contain_text("5/12 Stunned")
    fight.choose("Orc 1")
    expect(fight.page.locator(".bar-rules")).to_contain_text("4e")
    expect(fight.who("Orc 1")).to_have_attribute("aria-pressed", "true")


def test_the_screen_can_be_kept_awake(fight):
    fight.press("More")
    for locks in (1, 0):
        fight.switch("Keep the screen awake")
        wait_until(fight.page, f"locks === {locks}")


@pytest.mark.parametrize(("scheme", "width"), [("light", 390), ("dark", 320)])
def test_every_screen_is_accessible_and_fits(fight, axe, scheme, width):
    page = fight.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 844})

    def sound():
        assert (axe(page), fight.layout_faults()) == ([], [])

    fight.press("Out: Orc 1")
    expect(fight.who("Orc 1")).to_have_attribute("data-out", "true")
    sound()
    for opener in ("Add", "More", "More>Area attack", "More>Let time pass", "1 roll due"):
        fight.tap(*opener.split(">"))
        sound()
        page.keyboard.press("Escape")
    fight.card("Orc 2")
    sound()
    fight.press("Heal")
    sound()
    fight.press("Done", "Hit")
    fight.settled()
    sound()
    fight.press("All")
    sound()
    page.set_viewport_size({"width": 390, "height": 664})


def test_an_explosion_weakens_with_distance(fight):
    fight.area().press("burn")
    fight.who("Zoë").tap()
    fight.type(36)
    fight.press("Explosion")
    fight.fill("Yards to Zoë", 2)
    expect(fight.who("Zoë")).to_contain_text("6 − 2 = 4")
    fight.press("Apply to 1 target")
    expect(fight.dialog.locator(".latest")).to_contain_text("Zoë")
    fight.close()
    expect(fight.who("Zoë")).to_contain_text("5/12")
