"""Links as scratch copies, a second tab, double taps and Back."""

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen
from hosting import wait_until

LINK = "damage=8&type=burn&hp=20&dr=1&books=martial-arts"


def in_plate(page, site_url):
    screen = Screen(page, site_url).open()
    screen.edit_target()
    screen.tap("Plate", "Done")
    return screen


def burns_for(screen, injury):
    screen.page.locator('[data-type="burn"]').tap()
    screen.tap("Clear")
    screen.type(8)
    screen.shows(injury)


def tab(page, name):
    return page.get_by_role("navigation").get_by_role("button", name=name)


def is_on(page, name):
    expect(tab(page, name)).to_have_attribute("aria-current", "page")


def test_a_link_saves_nothing_and_has_a_way_back(page, site_url):
    screen = in_plate(page, site_url)
    mine = screen.settings()
    screen.open(LINK).edit_target()
    screen.type(15)
    screen.tap("Done", "cut")
    page.reload()
    screen.shows(10, "of 15")
    assert screen.settings() == mine
    screen.tap("Back to mine")
    burns_for(screen, 2)
    expect(page.locator(".bar-rules")).not_to_contain_text("+1")


def test_a_reload_keeps_a_tap_that_the_address_has_not_caught_up_with(page, site_url):
    screen = Screen(page, site_url).open(LINK)
    wait_until(page, "history.state !== null")
    page.evaluate("history.replaceState = () => { throw new DOMException('', 'SecurityError') }; 0")
    screen.tap("cut")
    assert "type=burn" in page.url
    page.reload()
    screen.shows(10)
    assert "type=cut" in page.url


def test_a_link_can_be_kept_and_that_can_be_undone(page, site_url):
    screen = in_plate(page, site_url)
    screen.open(LINK).tap("Keep")
    assert "dr=1" in screen.settings()["4e.target"]
    screen.tap("Undo")
    assert "Plate" in screen.settings()["4e.target"]
    burns_for(screen, 2)

    screen.open(LINK).tap("Keep")
    page.goto("about:blank")
    burns_for(screen.open(), 7)


def test_a_link_may_name_the_attacker(page, site_url):
    screen = Screen(page, site_url).open('damage=sw&type=cr&roll.damage=3&attacker={"st":13}')
    screen.shows(2)  # ST 13 swings for 2d−1.


def test_two_tabs_build_on_each_others_changes(page, site_url):
    second = Screen(page.context.new_page(), site_url).open()
    first = in_plate(page, site_url)
    second.edit_target()
    second.type(15)
    second.tap("Done")
    page.reload()
    for screen in (first, second):
        burns_for(screen, 2)
        screen.shows(2, "of 15")


@pytest.mark.parametrize("gap", [60, 250])
def test_a_double_tap_acts_once_but_digits_and_steps_repeat(page, site_url, gap):
    screen = Screen(page, site_url).open("type=burn&hp=30")
    screen.double_tap(page.locator(".pad").get_by_role("button", name="1", exact=True), gap)
    screen.shows(11)
    screen.edit_target()
    screen.double_tap(screen.dialog.get_by_role("button", name="Leather"), gap)
    screen.double_tap(screen.dialog.get_by_role("button", name="Raise DR"), gap)
    screen.shows(7)
    screen.double_tap(screen.dialog.get_by_role("button", name="Done"), gap)  # Clear lies beneath.
    screen.shows(7)
    screen.double_tap(page.locator(".bar-rules"), gap)  # The backdrop comes to lie over it.
    screen.double_tap(screen.dialog.get_by_role("switch", name="Martial Arts").first, gap)
    expect(page.locator(".bar-rules")).to_contain_text("+1")


def test_back_closes_the_dialog_then_returns_to_the_last_tab_then_leaves(page, site_url):
    page.goto(site_url)
    screen = Screen(page, site_url).open()
    screen.edit_rules()
    screen.tap("Done")
    screen.type(7)
    tab(page, "Odds").tap()
    screen.edit_target()
    screen.tap("Leather")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    is_on(page, "Odds")

    screen.edit_rules()
    screen.tap("Done")
    page.reload()
    wait_until(page, "document.querySelector('.odds')")
    page.go_back()
    is_on(page, "Hit")
    screen.shows(5)
    page.go_back()
    expect(page).to_have_url(site_url)


def test_the_odds_have_a_facing_and_set_no_outcome_of_a_blow(page, site_url):
    screen = Screen(page, site_url)
    page.goto(screen.address + "#view=odds&damage=2d&type=cut&skill=12&chink=0")
    screen.tap("From the front")
    wait_until(page, "location.hash.includes('facing=back')")
    screen.tap("Damage:", "More about the attack")
    expect(screen.dialog).to_contain_text("ivisor")
    for word in ("Critical", "Double"):
        expect(screen.dialog.get_by_text(word, exact=word == "Double")).to_have_count(0)


def test_a_dialog_keeps_clear_of_the_notch(new_page, site_url):
    page = new_page(viewport={"width": 844, "height": 390})
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    screen = Screen(page, site_url).open()
    for opener in (".target-name", ".bar-home"):
        page.locator(opener).tap()
        for part in (".dialog-body", ".dialog-foot .primary"):
            edges = screen.dialog.locator(part).bounding_box()
            assert edges["x"] >= 47
            assert edges["x"] + edges["width"] <= 844 - 47
            assert edges["y"] + edges["height"] <= 390 - 21
        screen.tap("Done")


def test_only_the_damage_type_outlasts_a_restart(page, site_url):
    screen = in_plate(page, site_url)
    screen.open("damage=8&type=burn&dr=4&half_damage=1&divisor=2&skill=3").tap("Keep")
    page.goto("about:blank")
    screen.open().type(8)
    screen.shows(4)


def test_a_links_undo_does_not_reach_the_users_own_target(page, site_url):
    screen = in_plate(page, site_url)
    screen.open(LINK).edit_target()
    screen.tap("Leather", "Done", "Back to mine", "Undo")
    screen.shows(6)
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    assert "Plate" in screen.settings()["4e.target"]


def test_a_link_may_ask_for_the_users_own_target(page, site_url):
    screen = in_plate(page, site_url)
    mine = screen.settings()
    screen.open("location=neck&type=cut&target=mine").type(9)
    screen.shows((9 - 6) * 2, "Neck")
    assert screen.settings() == mine
    screen.edit_target()
    screen.tap("Leather", "Done")
    screen.open("location=skull&type=cr&target=mine").type(9)
    screen.shows((9 - 2 - 2) * 4, "Skull")


def test_an_undo_that_replaces_later_changes_can_be_undone(page, site_url):
    screen = in_plate(page, site_url)
    screen.edit_target()
    screen.tap("Back to a plain human", "Leather", "Done", "Undo")
    screen.type(9)
    screen.shows(9 - 6)
    screen.tap("Undo")
    screen.shows(9 - 2)


def test_an_undo_outlasts_one_blow_and_no_more(page, site_url):
    screen = in_plate(page, site_url)
    screen.edit_target()
    screen.tap("Back to a plain human", "Done")
    for location, offers in (("torso", 1), ("leg", 0)):
        screen.aim(location)
        screen.type(5)
        screen.shows(5)
        expect(page.get_by_role("button", name="Undo")).to_have_count(offers)


def test_a_slow_double_tap_on_done_does_not_reach_the_pad(page, site_url):
    screen = Screen(page, site_url).open("type=burn&hp=30")
    screen.type(12)
    screen.edit_target()
    screen.double_tap(screen.dialog.get_by_role("button", name="Done"), 450)
    screen.shows(12)


def test_the_rules_can_be_searched_without_leaving_the_hit(page, site_url):
    screen = Screen(page, site_url).open("location=torso&damage=4&type=cut")
    page.locator(".bar-home").tap()
    screen.tap("Search")
    page.keyboard.type("3e brain")
    page.get_by_role("combobox", name="Search").fill("neck")
    page.keyboard.press("Enter")
    expect(page.locator(".rule-page h1")).to_have_text("Neck")
    screen.tap("Done")
    screen.shows(6)


def test_more_names_every_damage_type(page, site_url):
    screen = Screen(page, site_url).open("location=vitals&damage=4&type=imp")
    screen.tap("More", "All damage types", "Tight-beam burning", "Done")
    screen.shows(8)


def test_back_retraces_the_reference_pages_that_were_read(page, site_url):
    screen = Screen(page, site_url).open()
    page.locator(".bar-home").tap()
    title = screen.dialog.locator("h1")
    first = title.inner_text()
    screen.dialog.get_by_role("link", name="Neck").last.tap()
    expect(title).to_have_text("Neck")
    page.go_back()
    expect(title).to_have_text(first)
    expect(screen.dialog.get_by_role("link", name="Neck").last).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    is_on(page, "Hit")
