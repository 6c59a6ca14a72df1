"""Getting ready for a game: characters, encounters, links, and a player's own character."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from library_screen import Library, character, library_file

AXE = {"name": "Axe", "damage": "sw+2", "type": "cut", "skill": 13}
BRAN = character("Bran", hp=14, ht=12, st=12, weapons=[AXE])
STORED = "(store) => store.count()"


@pytest.fixture
def library(page, site_url):
    return Library(page, site_url).visit()


def share(content, version=1):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode()))
    return f"{version}.{packed.decode().rstrip('=')}"


def test_whatever_is_half_written_outlasts_a_reload(library):
    library.press("New character")
    library.fill("Name", "Dutch")
    library.tap("Vest")
    library.reload()
    expect(library.dialog.get_by_role("textbox", name="Name").first).to_have_value("Dutch")
    library.done()
    expect(library.names.filter(has_text="Dutch")).to_have_count(1)
    library.press("Paste a stat block")
    library.fill("Stat block", "Ogre ST 20")
    library.reload()
    library.press("Paste a stat block")
    expect(library.dialog.get_by_role("textbox")).to_have_value("Ogre ST 20")
    library.close("Close")
    library.entry("Dutch")
    expect(library.dialog).to_contain_text("DR 12/5*")
    library.close()
    library.tab("Fight").tap("Add")
    library.fill("Name", "Mora")
    library.page.reload()
    library.tap("Add")
    expect(library.dialog.get_by_role("textbox", name="Name").first).to_have_value("Mora")


def build_ambush(library):
    library.press("New encounter")
    library.fill("Name", "Ambush")
    for name in ("Wolf", "Bandit"):
        library.find(name)
        library.dialog.locator(".library-picker").get_by_role("button", name=name).first.tap()
        expect(library.dialog.get_by_role("textbox", name=name)).to_have_value("1")
    library.press("Raise Wolf")
    library.close()
    expect(library.page.get_by_role("button", name="Ambush Wolf ×2, Bandit")).to_be_visible()


def test_the_party_is_not_offered_as_foes(library):
    library.stock(character("Wolfgang", party=True))
    library.press("New encounter")
    library.find("Wolf")
    expect(library.dialog.locator(".library-line b")).to_have_text(["Wolf"])


def test_a_typed_character_is_kept_however_the_editor_is_left(library, page, axe):
    assert (axe(page), library.layout_faults()) == ([], [])
    library.press("New character")
    library.close()
    library.press("New character")
    library.type(17)
    library.fill("Name", "Zoë")
    library.press("Party")
    page.go_back()
    expect(page.get_by_role("list", name="Party")).to_contain_text("Zoë HP 17")
    library.reload()
    expect(library.names).to_have_text(["Zoë"])
    library.entry("Zoë").edit_hp(9)
    library.press("Undo")
    expect(library.score("HP")).to_have_text("17")


def test_search_finds_names_weapons_and_traits_among_many(library, page):
    crowd = [character(f"Guard {number}", hp=10) for number in range(1, 61)]
    library.stock(BRAN, character("Zoë", traits=["no-blood"]), *crowd)
    assert library.names.count() < 20
    library.tap("Show more")
    expect(library.names.nth(20)).to_have_text("Guard 20")
    for query, found in {
        "zoe": ["Zoë"],
        "GUARD 47": ["Guard 47"],
        "axe": ["Bran", "Orc brute"],
        "blood zo": ["Zoë"],
        "dragon": [],
    }.items():
        library.find(query)
        expect(library.names).to_have_text(found)
    expect(page.get_by_text("Nothing matches.")).to_be_visible()


def test_a_starter_foe_is_changed_only_as_a_copy(library):
    library.entry("Ogre").press("Edit a copy")
    expect(library.dialog.locator(".target-editor")).to_be_visible()
    library.type(30)
    library.done()
    expect(library.score("HP")).to_have_text("30")
    library.close()
    library.find("ogre")
    expect(library.page.locator(".library-open")).to_contain_text(["Ogre HP 30", "Ogre HP 24"])


def test_a_player_keeps_his_wounds_and_an_encounter_leaves_them(library, page):
    library.stock(BRAN).entry("Bran").press("Play as my character")
    for _ in range(2):
        expect(page.locator(".target-name")).to_contain_text("Bran")
        library.strike("torso", 9, "cr")
        library.shows(9)
        library.apply()
    page.reload()
    expect(library.who("Bran")).to_contain_text("−4")

    library.tab("Library").press("Play: Bran")
    expect(library.who("Bran")).to_contain_text("−4")
    expect(page.locator("[data-combatant]")).to_have_count(1)
    library.tab("Library")
    build_ambush(library)
    library.press("Start: Ambush")
    library.has_hp({"Bran": "−4/14", "Wolf 1": "10/10", "Wolf 2": "10/10", "Bandit": "11/11"})
    library.page.locator(".fight").get_by_role("button", name="Undo").tap()
    expect(page.locator("[data-combatant]")).to_have_count(1)


def test_a_player_who_takes_up_his_weapon_does_not_attack_himself(library, page):
    library.stock(BRAN).entry("Bran").press("Play as my character")
    expect(page.locator(".target-name")).to_contain_text("Bran")
    library.tab("Library").entry("Bran").tap(AXE["name"])
    expect(page.locator("[data-result=skill]")).to_contain_text(str(AXE["skill"]))
    expect(page.locator(".target-name")).not_to_contain_text("Bran")


def test_an_encounter_follows_its_foes_entries_and_outlives_them(library):
    foes = [{"id": "Bran", "target": BRAN["target"], "count": 1}]
    duel = {"kind": "encounter", "id": "d", "name": "Duel", "edition": "4e", "foes": foes}
    library.stock(BRAN, duel).entry("Bran").edit_hp(20)
    library.close()
    library.press("Start: Duel")
    library.has_hp({"Bran": "20/20"})
    library.tab("Library").entry("Bran").press("Remove from the library")
    expect(library.names).to_have_text(["Duel"])
    library.press("Start: Duel")
    expect(library.who("Bran 2")).to_be_visible()
    library.press("New fight instead")
    expect(library.page.locator("[data-combatant]")).to_have_count(1)
    library.has_hp({"Bran": "14/14"})


def test_one_whose_sheet_says_that_he_is_unhurt_stays_so_with_more_hp(library):
    library.stock(character("Orc", hp=18, current_hp=18)).entry("Orc").press("Add to fight")
    library.edit_hp(20)
    library.close()
    library.tab("Fight").has_hp({"Orc": "20/20"})


def test_a_link_opens_as_a_preview_that_saves_nothing_until_asked(library, new_page, site_url, axe):
    link = library.stock(BRAN).link("Bran")
    expect(library.page.get_by_role("img", name="QR code")).to_be_visible()
    assert (axe(library.page), library.layout_faults()) == ([], [])
    file = library.download("Save as a file")
    library.done()
    library.close()
    build_ambush(library)
    ambush = library.link("Ambush")

    phone = Library(new_page(), site_url).visit(link).shown("Bran")
    expect(phone.dialog).to_contain_text("sw+2 cut")
    phone.page.reload()
    phone.shown("Bran")
    assert phone.in_store(STORED) == 0
    for _ in range(2):
        phone.visit(link).shown("Bran").press("Add to my library")
        expect(phone.dialog).to_contain_text("It is in your library")
        phone.close()
    phone.choose(bran_json=file).shown("Bran").close()
    expect(phone.names).to_have_text(["Bran"])

    phone.visit(ambush).shown("Ambush").press("Add to my library")
    phone.press("Start the encounter")
    phone.has_hp({"Wolf 2": "10/10", "Bandit": "11/11"})


def test_a_bad_link_says_why_and_saves_nothing(library):
    good = {"edition": "4e", "target": {"hp": 12}}
    horde = {"edition": "4e", "name": "Horde", "foes": [{"target": {}, "count": 10**6}]}
    for text, reason in [
        (share(good)[:-6], "cut short"),
        (share([1]), "damaged"),
        (share(good, version=2), "newer version"),
        (share(good | {"edition": "9e"}), "no rules"),
        (share(good | {"target": {"name": "Bran", "traits": ["banana"]}}), "Bran: Traits"),
        (share(good | {"target": {"name": " " * 600_000}}), "500 kB"),
        ("1." + "A" * 20_000, "16000 characters"),
        (share(horde), "at most"),
    ]:
        library.visit(f"{library.address}#view=library&share={text}")
        expect(library.dialog.get_by_role("alert")).to_contain_text(reason)
        library.close()
    assert library.in_store(STORED) == 0


def test_what_is_too_big_for_a_code_or_a_link_says_so(library):
    def laden(name, count):
        weapons = [AXE | {"name": f"{7**number % 10**40}"} for number in range(60, 60 + count)]
        return character(name, weapons=weapons)

    library.choose(two_json=library_file(laden("Mule", 90), laden("Cart", 1500))).shown("Mule")
    library.press("Share")
    expect(library.dialog).to_contain_text("too big for a QR code")
    library.done()
    library.close()
    library.entry("Cart").press("Share")
    expect(library.dialog).to_contain_text("too big for a link")


def test_the_target_can_be_saved_to_the_library_and_replaced_from_it_with_undo(library, page):
    library.tab("Hit").edit_target()
    library.type(23)
    library.fill("Name", "Gorm")
    library.tap("Library")
    library.press("Save to library")
    expect(library.dialog).to_contain_text("Saved in the library.")
    library.find("bear")
    library.dialog.locator(".library-picker").get_by_role("button", name="Bear").tap()
    expect(page.locator(".target-name")).to_contain_text("Bear")
    library.press("Undo")
    expect(page.locator(".target-name")).to_contain_text("Gorm")
    library.tab("Library")
    expect(library.names).to_have_text(["Gorm"])


def test_a_character_that_the_rules_refuse_is_kept_and_says_why_he_cannot_fight(library):
    library.stock(character("Odd", body="banana")).entry("Odd").press("Add to fight")
    expect(library.dialog.get_by_role("alert")).to_contain_text("banana")
    library.edit_hp(12)


def test_any_characters_weapon_can_be_taken_up_from_the_hit_screen(library):
    library.stock(BRAN).tab("Hit")
    library.page.locator(".readout").tap()
    library.tap("From the library")
    library.dialog.locator(".library-picker").get_by_role("button", name="Bran").tap()
    library.dialog.get_by_role("button", name="Axe Skill 13").tap()
    expect(library.page.locator("[data-result=skill]")).to_have_text("13")
    expect(library.answer).to_contain_text("1d+4")  # ST 12 swings for 1d+2


def test_an_encounter_brings_whoever_of_the_party_is_missing(library):
    library.stock(character("Vera", party=True, hp=11), character("Bo", party=True, hp=12))
    library.press("Fight: Bo")
    build_ambush(library)
    library.press("Start: Ambush")
    wolves = {"Wolf 1": "10/10", "Wolf 2": "10/10"}
    library.has_hp({"Bo": "12/12", "Vera": "11/11", **wolves, "Bandit": "11/11"})
    expect(library.page.locator("[data-combatant]")).to_have_count(5)
