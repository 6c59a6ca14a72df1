"""No tap loses a blow or acts twice, and no combatant or tab holds up the rest."""

import json
import re

import pytest
from playwright.sync_api import expect

from fight_screen import FILL_STORAGE, SAVED, Fight, as_file, file_of
from fight_table import Table
from hosting import wait_until

# Keeps the fight's actions from the core until `release()`, and lists those that are asked for.
WATCH_ACTIONS = """
window.actions = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.op === "fight") actions.push(JSON.parse(message.payload).action.do);
  if (message.op !== "fight" || !window.slow) return post.call(this, message);
  window.release = () => ((window.slow = false), post.call(this, message));
};"""
ALL_STAMPED = """async () => {
  const ask = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await ask(indexedDB.open("hitloc:/gurps-table/:fight"));
  const records = await ask(database.transaction("records").objectStore("records").getAll());
  database.close();
  return records.every((each) => !each.shown || each.shown.stamp);
}"""


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    page = new_shared_page(viewport={"width": 390, "height": 664})
    page.add_init_script(WATCH_ACTIONS)
    return Fight(page, site_url).start()


@pytest.fixture
def fight(shared):
    """Round 3 of the saved fight: Orc 1 (18 HP in mail), Orc 2 (badly hurt) and Zoë (9 of 12)."""
    return shared.reset().loaded()


def test_a_digit_typed_while_apply_is_working_starts_the_next_blow(fight):
    page = fight.page
    fight.press("Hit Orc 1")
    fight.strike("torso", 5, "cr")
    fight.shows(3)
    page.evaluate("window.slow = true")
    page.get_by_role("button", name="Apply to").tap()
    fight.type(1)
    page.evaluate("release()")
    expect(fight.who("Orc 1")).to_contain_text("15/18")
    fight.type(2)
    fight.shows(10, "12 − 2")


def test_undo_on_the_fight_tab_hands_the_blow_to_the_next_foe_chosen(fight):
    fight.press("Hit Orc 2")
    fight.strike("torso", 8, "cut")
    fight.apply()
    fight.tab("Fight").undo()
    expect(fight.who("Orc 2")).to_contain_text("HP 1/18")
    fight.press("Hit Orc 1")
    fight.shows(6, "(8 − 4) × 1.5 = 6")
    fight.apply()
    expect(fight.who("Orc 1")).to_contain_text("12/18")

    fight.type(3)  # A number that was only typed is not carried to another foe.
    fight.tab("Fight").press("Hit Zoë")
    expect(fight.injury).to_have_count(0)


@pytest.mark.parametrize("gap", [60, 250])
def test_a_double_tap_acts_once(fight, gap):
    page, heading = fight.page, fight.page.locator(".fight h2")

    def button(name):
        return fight._scope().get_by_role("button", name=name, exact=True)

    fight.double_tap(button("Next round"), gap)
    expect(heading).to_have_text("Round 4")

    fight.tap("roll due")
    fight.double_tap(button("Your roll: 9"), gap)
    expect(fight.dialog.locator(".due-text")).to_contain_text("after the fight")
    fight.double_tap(button("Done"), gap)  # It lies over the button for the next turn.
    expect(page.get_by_role("dialog")).to_have_count(0)

    fight.press("Add")
    fight.double_tap(button("Add"), gap)
    expect(page.locator(".roster li")).to_have_count(4)
    fight.press("Out: Orc 1")
    expect(fight.who("Orc 1")).to_have_attribute("data-out", "true")
    *_, imported, began, rolled, joined, _ = fight.log()
    assert imported.startswith("Imported") and "4 begins" in began
    assert rolled.startswith("Orc 2") and "joins" in joined


def test_a_fight_carries_its_rules_to_another_device(new_page, site_url):
    sender = Fight(new_page(), site_url).start()
    sender.add("Bandit", 11)
    sender.edit_rules()
    sender.tap("Optional rules")
    sender.dialog.get_by_role("switch", name=re.compile("^Bleeding")).tap()
    sender.close()
    file = sender.export().read_bytes()
    assert json.loads(file)["rules"] == {"edition": "4e", "books": [], "options": ["bleeding"]}
    sender.page.close()

    receiver = Fight(new_page(), site_url).start()
    receiver.add("Guard", 10)
    receiver.loaded(as_file(file))
    receiver.open("books=low-tech").tab("Fight")  # A link changes nothing of the table's.
    receiver.press("Hit Bandit")
    receiver.strike("torso", 2, "cut")
    receiver.apply()
    expect(receiver.tab("Fight").who("Bandit")).to_contain_text("Bleeding")
    expect(receiver.page.locator(".bar-rules small")).to_have_text("4e +1")
    receiver.undo()
    receiver.undo()
    expect(receiver.who("Guard")).to_be_visible()
    expect(receiver.page.locator(".bar-rules small")).to_have_text("4e")


def test_hits_that_could_not_be_saved_are_landed_again_after_another_tabs(page, site_url):
    first = Fight(page, site_url).start().loaded()
    second = Fight(page.context.new_page(), site_url).start()
    page.evaluate(FILL_STORAGE + "window.full = true")
    first.add("Bandit", 11)
    for name in ("Bandit", "Orc 1"):
        first.tab("Fight").press(f"Hit {name}")
        first.strike("torso", 5, "cr")
        first.apply()
    expect(first.notice).to_contain_text("not being saved")

    second.add("Guard", 10)
    second.press("Hit Orc 1")
    second.strike("torso", 4, "cr")
    second.apply()
    page.evaluate("window.full = false")
    expect(first.notice).to_be_empty()
    page.reload()
    for tab in (first, second):
        tab.tab("Fight")
        for name, hp in (("Orc 1", "13/18"), ("Bandit", "6/11"), ("Guard", "10/10")):
            expect(tab.who(name)).to_contain_text(hp)


def test_an_unreadable_combatant_is_named_blocks_nobody_and_is_repaired_with_his_wounds(fight):
    orc, _, zoe = SAVED["combatants"]
    stranger = zoe | {"name": "Crab", "target": zoe["target"] | {"body": "house-crab"}}
    fight.loaded(as_file(SAVED | {"combatants": [orc, stranger]}))
    expect(fight.who("Crab")).to_contain_text("Needs repair")
    fight.press("Next round")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 4")
    fight.press("Start turns")
    expect(fight.who("Orc 1")).to_have_attribute("aria-current", "true")

    fight.loaded(fight.export())
    fight.press("Repair Crab")
    expect(fight.dialog).to_contain_text("house-crab")
    fight.press("Repair")
    expect(fight.dialog.locator('[data-score="HP"]')).to_contain_text("9/12")
    expect(fight.dialog.locator(".card-wounds li")).to_have_count(len(zoe["state"]["wounds"]))
    fight.press("Hit")
    fight.strike("torso", 9, "cr")
    fight.apply()


def test_a_reload_rechecks_nobody_until_the_rules_change(fight):
    page = fight.page
    fight.press("Next round")  # This waits for every `shown` to be made.
    expect(page.locator(".fight h2")).to_have_text("Round 4")
    wait_until(page, f"({ALL_STAMPED})()")
    page.reload()
    fight.press("Next round")
    expect(page.locator(".fight h2")).to_have_text("Round 5")
    assert page.evaluate("actions") == ["turn"]

    fight.edit_rules()
    fight.switch("Low-Tech")
    wait_until(page, "actions.join() === 'turn,show,show,show'")
    fight.switch("Low-Tech")


def test_enter_applies_on_a_desktop_with_the_roster_beside_the_hit(new_page, site_url):
    page = new_page(viewport={"width": 1280, "height": 800}, is_mobile=False)
    fight = Fight(page, site_url).start().loaded().tab("Hit")
    fight.who("Orc 1").locator(".roster-who").click()
    page.locator('[data-type="cut"]').click()
    page.locator('[data-aim="torso"]').click()
    page.keyboard.type("8\n")
    expect(fight.who("Orc 1")).to_contain_text("12/18")
    roster, answer = page.locator(".side-roster").bounding_box(), fight.answer.bounding_box()
    assert roster["x"] + roster["width"] <= answer["x"]
    assert fight.out_of_reach() == []

    page.keyboard.type("6")
    fight.who("Zoë").locator(".roster-who").focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # This one is meant for the control.
    expect(fight.who("Zoë").locator(".roster-who")).to_have_attribute("aria-pressed", "true")
    expect(fight.who("Orc 1")).to_contain_text("12/18")


@pytest.mark.parametrize("size", [(390, 664), (360, 640), (320, 568), (844, 390)], ids=str)
def test_the_fights_controls_are_in_reach_on_real_phones(fight, size):
    page = fight.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    fight.tap("roll due")
    for name in ("Your roll: 3", "Your roll: 18", "Roll it", "Done"):
        expect(fight.dialog.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    fight.close()
    fight.area()
    for name in ("1", "0", "Cancel"):
        expect(fight.dialog.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    fight.close("Cancel")
    fight.press("Hit Orc 2")
    fight.strike("torso", 20, "cut")
    fight.apply()
    for control in page.locator(".strip button, .after button").all():
        expect(control).to_be_in_viewport(ratio=0.98)
    assert fight.layout_faults() == []
    page.set_viewport_size({"width": 390, "height": 664})


def test_the_roster_gives_the_roll_that_a_hopeless_defence_needs(fight):
    table = Table().add({"name": "Orc", "defenses": {"dodge": 7}}).add({"name": "Bo"})
    table.hit(8, location="leg")  # Lying down: −3.
    table.roll(11)  # Stunned: −4. A 3 or a 4 always succeeds.
    fight.loaded(file_of(table))
    expect(fight.who("Orc")).to_contain_text("Dodge 0 (only on 3–\u20604)")
    fight.card("Orc")
    expect(fight.dialog.locator('[data-score="Dodge"] dd')).to_have_text("0 (only on 3–\u20604)")


def test_a_third_edition_roster_names_pd_when_it_is_the_only_defence(fight):
    table = Table(edition="3e").add({"name": "Orc", "pd": 3, "shield_pd": 3, "unaware": True})
    fight.loaded(
        file_of(table.add({"name": "Bo", "pd": 2}), {"edition": "3e", "books": [], "options": []})
    )
    expect(fight.who("Orc")).to_contain_text("No Dodge · Torso PD 6")
    expect(fight.who("Bo")).to_contain_text("Dodge 5 (7 with PD)")
    expect(fight.who("Bo")).not_to_contain_text("Torso PD")


def test_only_a_roll_that_the_fight_calls_for_offers_to_put_a_foe_out(fight):
    table = Table().add({"name": "Orc"}).add({"name": "Bo"})
    table.hit(6)
    out = fight.dialog.get_by_role("button", name="Out of the fight")
    fight.loaded(file_of(table)).tap("1 roll due")
    expect(out).to_be_visible()
    table.roll(3)
    table.treat("treat-shock", skill=12, tl=3)
    fight.reset().loaded(file_of(table)).tap("1 roll due")
    expect(fight.dialog.locator(".due-text")).to_contain_text("Roll 12 or less")
    expect(out).to_have_count(0)
