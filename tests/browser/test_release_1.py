"""Links, a browser's storage and an exported fight, all made by release 1, open whole."""

import json

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen
from fight_screen import Fight
from release_1 import FOLDER, RESTORE, as_released, frozen

LINKS = frozen("links.jsonl")
EXPORTED = frozen("fight.json")
HIT_POINTS = {"Raider": "18/18", "Orc 1": "6/18", "Orc 2": "8/18", "Zoë": "9/12"}

NOTE_REQUESTS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.op === "hit") window.asked = JSON.parse(message.payload);
  post.call(this, message);
};"""


@pytest.fixture(scope="module")
def screen(new_shared_page, site_url):
    page = new_shared_page()
    page.add_init_script(NOTE_REQUESTS)
    return Screen(page, site_url).open()


@pytest.fixture
def returning(page, site_url):
    """A browser that was left in the middle of a turn, with one action undone."""
    page.add_init_script(NOTE_REQUESTS)
    page.goto(site_url + "licences.txt")
    page.evaluate(RESTORE, frozen("browser.json"))
    return Fight(page, site_url).open()


def asks(screen, request):
    """The screen's last question to the core holds all of `request`."""
    assert as_released(screen.settled().page.evaluate("asked"), request) == request


def has_hit_points(fight, hit_points):
    for name, text in hit_points.items():
        expect(fight.who(name).get_by_text(text)).to_be_visible()


def is_the_frozen_fight(fight):
    has_hit_points(fight, HIT_POINTS)
    expect(fight.who("Orc 2")).to_contain_text("Arm useless")
    expect(fight.who("Zoë")).to_contain_text("Shock −3")
    expect(fight.page.get_by_role("heading", name="Round 2")).to_be_visible()
    for entry in EXPORTED["log"]:
        expect(fight.page.get_by_text(entry["lines"][0]).first).to_be_attached()
    again = json.loads(fight.export().read_text("utf-8"))["combatants"]
    kept = ("name", "edition", "party", "sheet", "target")
    before = [{key: each[key] for key in kept} for each in EXPORTED["combatants"]]
    assert as_released(again, before) == before
    expect(fight.notice).to_be_empty()


def owes_the_frozen_rolls(fight):
    fight.tap("3 rolls due")
    for target in (15, 15, 11):  # The orcs have HT 12 and High Pain Threshold.
        fight.roll(f"Roll {target} or less to stay up", 10)
    fight.close()


@pytest.mark.parametrize("form", ["link", "written"])
@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["link"][:40])
def test_a_link_asks_the_same_and_shows_the_same_injury(screen, link, form):
    screen.open("damage=1&type=fat")
    screen.open(link[form]).shows(link["injury"])
    asks(screen, link["request"])
    expect(screen.notice).not_to_contain_text("could not be read")


def test_the_fight_goes_on_from_mid_turn(returning):
    expect(returning.who("Orc 2")).to_have_attribute("aria-pressed", "true")
    is_the_frozen_fight(returning.tab("Fight"))
    owes_the_frozen_rolls(returning)
    returning.card("Orc 1")
    returning.tap("Heal")
    for label, value in (("Healer’s skill", "13"), ("Tech level", "4")):
        expect(returning.dialog.get_by_role("textbox", name=label)).to_have_value(value)


def test_every_step_can_be_redone_and_undone(returning):
    returning.tab("Fight").tap("Redo")
    has_hit_points(returning, {"Raider": "14/18"})
    returning.page.reload()
    for name, text in (("Raider", "18/18"), ("Orc 2", "18/18"), ("Orc 1", "18/18")):
        returning.undo()
        has_hit_points(returning, {name: text})
    returning.undo()
    expect(returning.page.get_by_role("heading", name="Round 1")).to_be_visible()
    returning.undo()
    has_hit_points(returning, {"Zoë": "12/12"})
    for name in ("Zoë", "Orc 1", "Raider"):
        returning.undo()
        expect(returning.who(name)).to_have_count(0)


def test_the_settings_of_both_editions_and_the_saved_attacks_are_kept(returning):
    returning.press("All", "Someone outside the fight")
    expect(returning.page.get_by_role("button", name="Pistol")).to_be_attached()
    returning.tap("Fine axe")
    returning.type(6)
    returning.shows(6)  # (6 − 4 ÷ 2) × 1.5
    rules = {"edition": "4e", "books": ["martial-arts"], "options": ["bleeding"]}
    asks(returning, {"rules": rules, "target": {"hp": 16, "ht": 12}})

    returning.edit_rules()
    returning.press("Third edition")
    returning.close()
    returning.type(5)
    returning.shows(6)  # (5 − 2) × 2
    asks(returning, {"rules": {"edition": "3e"}, "target": {"hp": 13, "ht": 11}})


def test_imports_keep_their_figures_and_the_answers_to_their_doubts(returning):
    page = returning.page
    page.goto(returning.address + "#view=import")
    for name in ("Raider", "Stalked beast"):
        expect(page.get_by_role("button", name=name).first).to_be_visible()
    returning.tap("Wyvern HP 50")
    expect(page.get_by_role("button", name="Hits I mark as fire", pressed=True)).to_be_visible()
    returning.press("Use as target")
    returning.strike("torso", 14, "burn")
    returning.shows(5)  # DR 9, since the other 9 counts only against what is marked as fire.


def test_an_exported_fight_opens_whole_and_that_can_be_undone(page, site_url):
    fight = Fight(page, site_url).start().loaded(FOLDER / "fight.json")
    is_the_frozen_fight(fight)
    fight.undo()
    expect(fight.who("Zoë")).to_have_count(0)
    fight.tap("Redo")
    owes_the_frozen_rolls(fight)
