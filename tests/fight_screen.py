"""A fight as a game master plays it, by touch."""

import json
from pathlib import Path

from playwright.sync_api import expect

from calculator_screen import Screen

SAVED_FIGHT = Path(__file__).parent / "fixtures" / "fight-v1.json"
SAVED = json.loads(SAVED_FIGHT.read_text("utf-8"))
FILL_STORAGE = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  if (window.full && key[0] === "head") throw new DOMException("Full", "QuotaExceededError");
  return put.call(this, value, key);
};"""


def as_file(content, name="mine.json"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"name": name, "mimeType": "application/json", "buffer": data}


def file_of(table, rules=None):
    """A `fight_table.Table` as an exported file."""
    fight = {"clock": table.clock, "combatants": list(table.combatants.values()), "log": []}
    return as_file({"format": "hitloc-fight", "version": 2, "rules": rules, **fight})


class Fight(Screen):
    def start(self, fragment=""):
        self.open(fragment)
        if self.page.get_by_role("region", name="Link").count():
            self.press("Keep")
        return self.tab("Fight")

    def reset(self):
        """Back to the Fight tab, from wherever the last test left a shared page."""
        while self.page.get_by_role("dialog").count():
            self.page.keyboard.press("Escape")
        return self.tab("Fight")

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).tap()
        expect(
            self.page.locator(".fight" if name == "Fight" else ".view, .hit-screen")
        ).to_be_visible()
        return self

    def press(self, *names):
        """Tap buttons by their whole names, waiting for each to appear."""
        for name in names:
            self._scope().get_by_role("button", name=name, exact=True).first.tap()

    def close(self, button="Done"):
        """Tap a dialog's last button, and wait for every dialog to be gone."""
        self.dialog.locator(".dialog-foot").get_by_role("button", name=button).tap()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def add(self, name, hp, ht=10, armour=None, traits=(), count=1, party=False):
        self.page.locator(".fight").get_by_role("button", name="Add").first.tap()
        self.fill("Name", name)
        self.dialog.locator(".key-figures .stat").first.tap()
        self.type(hp)
        self.press("Next: HT")
        self.type(ht)
        if armour:
            self.tap(armour)
        if traits:
            self.tap("Traits")
            self.press(*traits)
        if count > 1:
            self.fill("How many", count)
        if party:
            self.press("Party")
        self.close("Add")

    def pick(self, name):
        """Fill the Add form from the library."""
        self.tap("From the library")
        self.dialog.get_by_role("searchbox").fill(name)
        self.dialog.locator(".library-line", has_text=name).first.tap()
        expect(self.dialog.get_by_role("searchbox")).to_have_count(0)

    def who(self, name):
        """The combatant's chip on the hit screen, or their row in the roster."""
        return self._scope().locator(f'[data-combatant="{name}"]')

    def choose(self, name):
        """Aim the hit screen at a combatant: one tap if he is in the strip, or else two."""
        if not self.who(name).count():
            self.press("All")
        self.who(name).tap()
        expect(self.who(name)).to_have_attribute("aria-pressed", "true")

    def card(self, name):
        self.who(name).locator(".roster-who").tap()

    def strike(self, location, damage, damage_type=None):
        self.aim(location)
        if damage_type:
            self.page.locator(f'[data-type="{damage_type}"]').tap()
        self.type(damage)

    def apply(self):
        """Tap Apply, and wait until the hit is the step that Undo would take back."""
        undo = self.page.locator(".fight-undo")
        before = undo.get_attribute("title")
        self.page.get_by_role("button", name="Apply to").tap()
        expect(undo).not_to_have_attribute("title", before)

    def roll(self, text, total):
        expect(self.dialog.locator(".due-text")).to_have_text(text)
        count = self.page.evaluate("document.querySelector('.due').textContent")
        self.press(f"Your roll: {total}")
        expect(self.dialog.locator(".due")).not_to_have_text(count)

    def log(self):
        """Each entry's text, oldest first."""
        return self.page.locator(".log li > :last-child").all_text_contents()[::-1]

    def undo(self):
        self._scope().get_by_role("button", name="Undo").tap()

    def area(self):
        self.tap("More", "Area attack")
        return self

    def load(self, file=SAVED_FIGHT):
        self.press("More")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Import a whole fight")
        chooser.value.set_files(file)

    def loaded(self, file=SAVED_FIGHT):
        self.load(file)
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        return self

    def export(self):
        self.press("More")
        with self.page.expect_download() as download:
            self.tap("Export The")
        self.close()
        return download.value.path()
