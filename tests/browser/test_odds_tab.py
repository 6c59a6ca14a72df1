import re
import threading

import pytest
from playwright.sync_api import expect

from fight_screen import Fight, file_of
from fight_table import Table
from hitloc_site.server import SiteHandler
from hosting import ANSWER, call_core

ADVICE = '[data-result="advice"]'
# 6 crushing cripples a limb, and 196 of 216 rolls hit one at skill 16.
CLUB = "view=odds&damage=6&type=cr&skill=16&hp=10"
# Notes the op of each message to the worker.
SPY = """
window.sent = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.op) sent.push(message);
  return post.call(this, message, ...rest);
};
"""


@pytest.fixture(scope="module")
def visit(new_shared_page, site_url):
    page = new_shared_page()
    page.add_init_script(SPY)

    def visit(fragment, width=390):
        page.set_viewport_size({"width": width, "height": 844})
        page.goto(f"{site_url}calculator/#{fragment}")
        return page

    return visit


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_advice_follows_the_goal_and_its_aim_can_be_taken(visit, axe):
    page = visit(f"{CLUB}&goal=drop")
    expect(page.locator(ADVICE)).to_contain_text("Aim at the leg (−2): 91% to drop him")
    expect(page.locator(".odds-ranking li").first).to_contain_text("Leg 91%")
    assert axe(page) == []
    button(page, "Disarm him").tap()
    expect(page.locator(ADVICE)).to_contain_text("Aim at the right arm")
    arm = '.odds-map [data-part="arm"][data-side="{}"]'
    expect(page.locator(arm.format("right"))).to_have_attribute("data-heat", "5")
    expect(page.locator(arm.format("left"))).to_have_attribute("data-heat", "3")
    expect(page).to_have_url(re.compile("goal=disarm"))
    button(page, "Aim there").tap()
    expect(page).to_have_url(re.compile("#location=arm&side=right"))


def test_take_aim_sets_the_whole_plan(visit):
    page = visit("view=odds&goal=injury&damage=2&type=cr&skill=16&defense=14&traits=diffuse")
    expect(page.locator(ADVICE)).to_contain_text("Torso, Deceptive −2: 0.4 HP")
    expect(page.locator(ADVICE)).to_contain_text("costs every defence")
    button(page, "Aim there").tap()
    expect(page).to_have_url(re.compile("#location=torso.*deceptive=2"))


def test_in_a_fight_the_odds_are_those_of_whoever_is_up(page, site_url):
    club = {"name": "Club", "damage": "sw", "type": "cr", "skill": 13}
    table = Table()
    table.add({"name": "Ann", "hp": 19, "st": 30, "basic_speed": 7, "weapons": [club]})
    table.add({"name": "Ooze", "traits": ["diffuse"]})
    table.do("hits", hits=[{"id": 1, "attack": {"damage": 3, "type": "cr"}}])
    fight = Fight(page, site_url)
    fight.start()
    fight.loaded(file_of(table))
    fight.press("Start turns")
    fight.tab("Hit").choose("Ooze")
    button(page, "Odds").tap()
    button(page, "Most injury").tap()
    # Shock leaves her 10 to hit. Dodge 8 stops 26% of all but the criticals. Each does 2 HP.
    expect(page.locator(".odds-attack")).to_contain_text("shock −3 · Ann: Club")
    expect(page.locator('.odds-ranking [data-aim="torso"]')).to_contain_text("Torso 0.8 lands 38%")


def test_tapping_a_part_shows_its_charts(visit, axe):
    page = visit(f"{CLUB}&goal=injury", 320)
    expect(page.locator(ADVICE)).to_contain_text("HP per attack")
    assert page.evaluate("document.querySelector('.view').scrollWidth") <= 320
    page.locator('.odds-head [data-part="skull"] .skin').first.tap()
    sheet = page.get_by_role("dialog", name="Skull (−7)")
    # The skull is hit on 9 or less for (6 − 2) × 4, and the torso on a 10.
    expect(sheet.get_by_role("img", name="6 HP: 12%, 16 HP: 38%")).to_be_visible()
    expect(sheet.get_by_role("list", name="Best aim by skill")).to_contain_text("Skull")
    assert axe(page) == []
    button(page, "Aim here").tap()
    expect(page).to_have_url(re.compile("#location=skull"))


def test_a_wide_screen_shows_the_detail_beside_the_list(visit, axe):
    page = visit(f"{CLUB}&goal=nonsense", 1280)
    expect(page.get_by_role("heading", name="Leg (−2)")).to_be_visible()
    page.locator('.odds-ranking [data-aim="neck"]').press("Enter")
    expect(page.get_by_role("heading", name="Neck (−5)")).to_be_visible()
    assert axe(page) == []


def test_too_many_dice_are_refused_and_the_inputs_stay(visit):
    page = visit("view=odds&damage=900d&type=cr&skill=12")
    expect(page.locator(".odds").get_by_role("alert")).to_contain_text("at most 50 dice")
    page.get_by_role("button", name="Damage: 900d").tap()
    button(page, "2d").tap()
    button(page, "Done").tap()
    expect(page.locator(ADVICE)).to_be_visible()


def test_a_long_table_gives_way_to_a_hit_and_to_a_newer_question(visit):
    slow = "view=odds&damage=50d&type=cr&skill=16&books=martial-arts&options=critical-tables"
    slices = "sent.filter((each) => each.payload.includes('50d')).length"
    page = visit(slow)
    for fragment, selector, text in [
        ("damage=8&type=cut&location=torso", ANSWER, "12"),
        (f"{CLUB}&goal=drop", ADVICE, re.compile("91% to drop him")),
    ]:
        before = page.evaluate(slices)
        visit(slow)
        page.wait_for_function(f"() => {slices} > {before + 2}")
        visit(fragment)
        expect(page.locator(selector)).to_have_text(text)
        stopped_at = page.evaluate(slices)
        page.wait_for_timeout(400)
        assert page.evaluate(slices) == stopped_at
        expect(page.locator(selector)).to_have_text(text)


def test_with_nothing_entered_it_shows_an_example_and_leaves_the_hit_alone(page, site_url):
    page.goto(f"{site_url}calculator/")
    button(page, "Odds").tap()
    expect(page.get_by_role("button", name=re.compile("2d crushing An example"))).to_be_visible()
    expect(page.locator(ADVICE)).to_contain_text("to drop him")
    button(page, "Raise Skill").tap()
    expect(page).to_have_url(re.compile("damage=2d.*skill=13"))
    page.get_by_role("button", name="Damage: 2d").tap()
    button(page, "3d").tap()
    button(page, "Done").tap()

    button(page, "Hit").tap()
    button(page, "7").tap()
    expect(page.locator(ANSWER)).to_have_text("7")
    expect(page).not_to_have_url(re.compile("skill="))
    page.reload()
    button(page, "Odds").tap()
    expect(page.get_by_role("button", name="Damage: 3d crushing")).to_be_visible()
    expect(page.get_by_role("textbox", name="Skill")).to_have_value("13")


@pytest.mark.parametrize("last", ["tab", "pyodide.asm.wasm", "odds.zip"])
def test_a_first_visit_by_link_is_answered_whichever_download_comes_last(
    page, host, site_files, last
):
    if last == "tab":
        (last,) = (path for path, file in site_files.items() if b"Counting every roll" in file)
    asked, released = threading.Event(), threading.Event()

    def held(handler):
        asked.set()
        released.wait(60)
        SiteHandler.do_GET(handler)

    host.faults[last] = held
    link = "calculator/#view=odds&damage=2d+1&type=cut&skill=15&dr=2"
    page.goto(host.deploy(site_files) + link, wait_until="commit")
    if last.endswith(".js"):
        page.locator(".view").wait_for()
        call_core(page, [("menus", {})])
    else:
        expect(page.locator(".odds-waiting")).to_be_visible()
    assert asked.wait(60)
    expect(page.locator(ADVICE)).to_have_count(0)
    released.set()
    expect(page.locator(ADVICE)).to_contain_text("Aim at the")


@pytest.mark.parametrize(("more", "word"), [("", "none"), ("&defenses.dodge=9", "best")])
def test_the_odds_alone_say_whether_there_is_a_defence(visit, more, word):
    page = visit(CLUB + more)
    expect(page.get_by_role("textbox", name="Defence")).to_have_attribute("placeholder", word)
    page.evaluate("sent.length = 0")
    page.get_by_role("textbox", name="Skill").fill("4")
    expect(page).to_have_url(re.compile("skill=4"))
    expect(page.locator(".odds-answer")).to_have_attribute("aria-busy", "false")
    assert set(page.evaluate("sent.map(({ op }) => op)")) == {"odds-view"}


def test_a_fall_on_the_hit_screen_leaves_the_odds_to_the_weapon(page, site_url):
    screen = Fight(page, site_url).open("damage=6&type=cr&skill=16&hp=10")
    screen.tap("More", "Fall, collision or slam", "Done")
    screen.tab("Odds")
    expect(page.locator(ADVICE)).to_contain_text("Aim at the")
