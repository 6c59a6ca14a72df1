"""Nothing is lost: reloads, killed and doubled tabs, files, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from fight_screen import FILL_STORAGE, SAVED, SAVED_FIGHT, Fight
from hosting import wait_until
from release_1 import as_released

SAFARI = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)
# Puts each [key, value] into the fight's database, and answers with all that it then holds.
RECORDS = """async (changes) => {
  const ask = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await ask(indexedDB.open("hitloc:/gurps-table/:fight"));
  const store = database.transaction("records", "readwrite").objectStore("records");
  for (const [key, value] of changes) store.put(value, key);
  const [keys, values] = await Promise.all([ask(store.getAllKeys()), ask(store.getAll())]);
  database.close();
  return keys.map((key, index) => [key, values[index]]);
}"""
ALL_CACHED = f"""({RECORDS})([]).then((records) =>
  records.every(([key, value]) => key[0] !== "combatant" || value.shown?.stamp))"""
BLOCK_STORAGE = """
for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError"); }});
}"""
ERASE_STORAGE = """new Promise((done) => {
  indexedDB.deleteDatabase("hitloc:/gurps-table/:fight").onsuccess = () => done();
})"""
NO_NEWS = "BroadcastChannel.prototype.postMessage = () => {};"
NO_PYTHON = "Worker.prototype.postMessage = () => {};"


@pytest.fixture
def fight(page, site_url):
    """With nothing left for the page to write, which would race what a test puts in its storage."""
    fight = Fight(page, site_url).start().loaded()
    wait_until(page, ALL_CACHED)
    return fight


def another_tab(fight, site_url):
    other = Fight(fight.page.context.new_page(), site_url)
    other.page.goto(other.address + "#view=fight")
    return other


def downloaded(fight, button):
    with fight.page.expect_download() as download:
        fight.notice.get_by_role("button", name=button).tap()
    return json.loads(download.value.path().read_text("utf-8"))


def without_shown(combatants):
    """Orc 2's `shown` in the saved fight was made by older code, so the page replaces it."""
    return [{key: value for key, value in each.items() if key != "shown"} for each in combatants]


def stored_combatants(page):
    return [value for key, value in page.evaluate(RECORDS, []) if key[0] == "combatant"]


def test_a_killed_tab_loses_nothing_and_the_roster_needs_no_python(fight, site_url):
    fight.press("Hit Orc 1")
    fight.strike("torso", 9, "cut")
    fight.apply()
    context = fight.page.context
    fight.page.close(run_before_unload=False)

    again = Fight(context.new_page(), site_url)
    again.page.add_init_script(NO_PYTHON)
    again.page.goto(again.address)
    expect(again.who("Orc 1")).to_contain_text("11/18")
    expect(again.who("Orc 1")).to_have_attribute("aria-pressed", "true")
    again.undo()
    expect(again.who("Orc 1")).to_contain_text("18/18")
    again.tab("Fight").card("Orc 2")
    expect(again.dialog).to_contain_text("Right arm 10 Crippled")
    expect(again.page.locator(".loading")).to_be_attached()


def test_a_missing_or_outdated_shown_is_rebuilt_and_stored_without_an_action(fight, site_url):
    page = fight.page
    first, second, third = SAVED["combatants"]
    outdated = first | {"shown": first["shown"] | {"hp": 3}}
    [missing] = without_shown([second])
    damaged = third | {"shown": "?"}
    spoilt = [[["combatant", each["id"]], each] for each in (outdated, missing, damaged)]
    before = page.evaluate(RECORDS, spoilt)

    early = Fight(page.context.new_page(), site_url)
    early.page.add_init_script(NO_PYTHON)
    early.page.goto(early.address + "#view=fight")
    expect(early.who("Orc 1")).to_contain_text("3/18")
    expect(early.who("Orc 2")).to_contain_text("Not read yet")

    page.reload()
    expect(fight.who("Orc 1")).to_contain_text("18/18")
    expect(fight.who("Orc 2")).to_contain_text("Stunned")
    expect(fight.who("Zoë")).to_contain_text("9/12")
    expect(fight.notice).to_be_empty()
    wait_until(page, ALL_CACHED)
    after = page.evaluate(RECORDS, [])
    assert [each for each in after if each[0][0] != "combatant"] == [
        each for each in before if each[0][0] != "combatant"
    ]
    stored = stored_combatants(page)
    assert without_shown(stored) == without_shown(SAVED["combatants"])
    for now, then in ((stored[0], first), (stored[2], third)):
        offered = then["shown"]["toggles"]  # More conditions can be switched on than it had.
        toggles = [{key: e[key] for key in ("id", "name", "on")} for e in now["shown"]["toggles"]]
        shown = now["shown"] | {"toggles": [each for each in toggles if each in offered]}
        # Release 1 gave no Dodge to someone with no Basic Speed or defences of his own.
        scores = then["shown"]["scores"] or [{"name": "Dodge", "now": 8, "usual": 8}]
        assert as_released(shown, then["shown"]) == then["shown"] | {"scores": scores}
    assert {"stunned", "prone"} <= set(stored[1]["shown"]["earlier"]["conditions"])


def test_a_file_without_shown_is_imported_whole(fight):
    bare = [each | {"shown": None} for each in SAVED["combatants"][1:]]
    text = json.dumps(SAVED | {"combatants": bare})
    fight.loaded({"name": "bare.json", "mimeType": "application/json", "buffer": text.encode()})
    expect(fight.page.locator(".roster-hp b")).to_have_text(
        [str(each["shown"]["hp"]) for each in SAVED["combatants"][1:]]
    )


def test_two_tabs_share_one_fight(fight, site_url):
    other = another_tab(fight, site_url)
    other.press("Out: Orc 1")
    expect(fight.who("Orc 1")).to_have_attribute("data-out", "true")

    # A tab that missed the news still acts on the fight as it now stands.
    other.page.evaluate(NO_NEWS + "0")
    other.press("Next round")
    expect(other.page.locator(".fight h2")).to_have_text("Round 4")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 3")
    fight.press("Next round")
    for tab in (fight, other):
        expect(tab.page.locator(".fight h2")).to_have_text("Round 5")


def test_a_saved_fight_is_shown_as_it_fell_out_and_exports_as_it_came(fight):
    fight.edit_rules()
    fight.switch("Low-Tech")
    fight.close()
    expect(fight.who("Orc 2")).to_contain_text("Stunned · Prone · Arm useless · Reeling · Bleeding")
    exported = json.loads(fight.export().read_text("utf-8"))
    assert exported["log"].pop()["lines"] == ["Imported fight-v1.json."]
    assert without_shown(exported["combatants"]) == without_shown(SAVED["combatants"])
    rules = {"edition": "4e", "books": ["low-tech"], "options": []}
    assert exported | {"combatants": SAVED["combatants"]} == SAVED | {"version": 2, "rules": rules}

    fight.tap("1 roll due")
    fight.roll("Roll 12 or less to recover from stun", 12)
    fight.roll("Roll 12 or less after the fight for the harm to be temporary", 18)
    expect(fight.dialog).to_contain_text("right arm is permanent")


def test_files_as_people_save_them_are_read_and_bad_ones_change_nothing(fight):
    def file(data):
        data = data if isinstance(data, bytes) else json.dumps(SAVED | data).encode()
        return {"name": "mine.json", "mimeType": "application/json", "buffer": data}

    text = SAVED_FIGHT.read_text("utf-8")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        fight.loaded(file(text.replace("\n", "\r\n").encode(encoding)))
        expect(fight.who("Zoë")).to_contain_text("9/12")

    orc = SAVED["combatants"][0]
    for data, reason in [
        (b"", "not an exported fight"),
        (text.encode()[:900], "cut short"),
        (b" " * (20 * 2**20 + 1), "larger than 20 MB"),
        ({"version": 3}, "newer version"),
        ({"combatants": [orc, orc | {"name": 7}]}, "Combatant 2 is damaged"),
        ({"version": 2, "rules": {"edition": 4}}, "rules are damaged"),
        ({"combatants": [orc] * 501}, "at most 500"),
        ({"log": [{"turn": 1, "lines": []}] * 50_001}, "more than 50,000"),
    ]:
        fight.load(file(data))
        expect(fight.dialog.get_by_role("alert")).to_contain_text(reason)
        fight.close()
    expect(fight.page.locator(".roster li")).to_have_count(3)


def test_full_storage_warns_works_and_catches_up(fight):
    page = fight.page
    page.evaluate(FILL_STORAGE + "window.full = true")
    fight.press("Out: Orc 1", "Out: Zoë")
    expect(fight.who("Zoë")).to_have_attribute("data-out", "true")
    expect(fight.notice).to_contain_text("not being saved")
    assert without_shown(stored_combatants(page)) == without_shown(SAVED["combatants"])
    fight.undo()
    expect(page.locator(".roster [data-out]")).to_have_count(1)

    page.evaluate("window.full = false")
    fight.press("Next round")
    expect(fight.notice).to_be_empty()
    page.reload()
    expect(page.locator(".roster [data-out]")).to_contain_text(["Orc 1"])


def test_blocked_storage_warns_works_and_exports(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    fight = Fight(page, site_url).start()
    fight.add("Bandit", 11)
    fight.press("Hit Bandit")
    fight.strike("torso", 4)
    fight.apply()
    expect(fight.notice).to_contain_text("not being saved")
    assert downloaded(fight, "Export")["combatants"][0]["shown"]["hp"] == 7


def test_storage_erased_under_an_open_page_is_written_again(fight):
    fight.page.evaluate(ERASE_STORAGE)
    fight.press("Next round")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 4")
    fight.page.reload()
    expect(fight.page.locator(".roster li")).to_have_count(3)


def test_a_newer_save_is_left_alone_and_offered(fight):
    before = fight.page.evaluate(RECORDS, [[["head", 0], {"version": 3, "revision": "later"}]])
    fight.page.reload()
    expect(fight.notice).to_contain_text("newer version")
    fight.add("Bandit", 11)
    expect(fight.page.locator(".fight h2")).to_contain_text("not saved")
    assert fight.page.evaluate(RECORDS, []) == before
    assert downloaded(fight, "Download it")["records"] == before


def test_a_damaged_save_is_kept_and_what_is_sound_goes_on(fight):
    before = fight.page.evaluate(RECORDS, [[["combatant", 1], {"name": "Orc 1", "shown": "?"}]])
    fight.page.reload()
    expect(fight.notice).to_contain_text("damaged")
    expect(fight.page.locator(".roster-name b")).to_have_text(["Orc 2", "Zoë"])
    fight.press("Next round")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 4")
    records = downloaded(fight, "Download it")["records"]
    assert [value for key, value in records if key[0] == "kept"] == [before]
    fight.page.reload()
    fight.press("More")
    expect(fight.dialog).to_contain_text("Download the kept save")


def test_persistence_is_asked_for_and_safari_is_warned(new_page, site_url):
    page = new_page(user_agent=SAFARI)
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    fight = Fight(page, site_url).start()
    assert page.evaluate("window.asked") is None
    fight.add("Bandit", 11)
    expect(page.locator(".fight-warning")).to_contain_text("seven days")
    assert page.evaluate("window.asked") is True
