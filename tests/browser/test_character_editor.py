"""The one editor of a character: quick armour, and nothing misread or lost."""

import json

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen

LAYERS = [{"name": "Breastplate", "dr": 5}, {"name": "Mail", "dr": 4}, {"name": "Jack", "dr": 1}]
THREE_LAYERS = f"damage=20&type=burn&hp=50&armour={json.dumps(LAYERS)}"


@pytest.fixture(scope="module")
def screen(new_shared_page, site_url):
    return Screen(new_shared_page(), site_url).open()


def editing(screen, link):
    screen.open("type=fat")
    screen.open(link).edit_target()
    return screen


def box(screen, label):
    return screen.dialog.get_by_role("textbox", name=label).first


def test_a_vest_becomes_8_2_by_its_two_figures(screen):
    editing(screen, "damage=10&type=pi&hp=30").tap("Vest")
    screen.fill("DR against piercing and cutting", 8)
    screen.fill("DR against the rest", 2)
    screen.tap("Done")
    screen.shows(2)
    screen.page.locator('[data-type="imp"]').tap()
    screen.shows(16)


def test_a_typed_dr_keeps_a_layers_split_and_coverage(screen):
    vest = [{"dr": "12/5* ballistic", "covers": ["torso"]}]
    screen.open(f"damage=9&type=cr&hp=30&armour={json.dumps(vest)}").tap("DR 12/5*")
    screen.type(8)
    screen.tap("Done")
    screen.shows(4)
    screen.aim("leg")
    screen.shows(9)
    screen.tap("DR 8/5*", "8 all over", "Done")
    screen.shows(1)


def test_a_weapon_s_unreadable_damage_is_marked_as_a_fault(screen):
    editing(screen, "damage=1").tap("Weapons", "Add a weapon")
    for text, invalid in (("sw+1 cutt", "true"), ("sw+1 cut", "false")):
        box(screen, "Damage").fill(text)
        expect(box(screen, "Damage")).to_have_attribute("aria-invalid", invalid)


@pytest.mark.parametrize("link", [THREE_LAYERS, "damage=20&type=burn&hp=50&dr.torso=10&dr.arm=2"])
def test_the_pad_leaves_a_dr_that_varies_alone(screen, link):
    screen.open(link).tap("DR varies")
    for key in ("Backspace", "3", "Delete"):
        screen.page.keyboard.press(key)
    screen.shows(10)


@pytest.mark.parametrize(
    ("taps", "injury"),
    [(["Leather"], 18), (["Leather", "Plate"], 14), (["Remove Mail"], 14), (["Back to a"], 20)],
)
def test_what_replaces_layers_can_be_undone_after_the_editor_has_closed(screen, taps, injury):
    editing(screen, THREE_LAYERS).tap(*taps, "Done")
    screen.shows(injury)
    screen.tap("Undo")
    screen.shows(10)


def test_undo_never_wears_the_old_armour_under_the_new(screen):
    editing(screen, "damage=10&type=cut&hp=30&dr=2").tap("Back to a", "Plate", "Done", "Undo")
    screen.shows(12)
    screen.tap("Undo")  # The first one said that it had replaced the plate.
    screen.shows(6)


def test_undoing_a_cleared_target_brings_him_back_with_nothing_of_the_next(screen):
    editing(screen, "damage=10&type=pi&traits=unliving").tap("Back to a", "DR 0")
    screen.type(2)
    screen.tap("Done")
    screen.shows(8)
    screen.tap("Undo")
    screen.shows(3)
    screen.tap("Undo")
    screen.shows(8)


def test_undo_keeps_what_was_changed_since(screen):
    editing(screen, THREE_LAYERS).tap("Leather")
    screen.type(40)
    screen.tap("Undo")
    screen.shows(10, "30 of 40")


def test_a_plain_dr_all_over_is_not_worn_where_the_layer_was(screen):
    vest, worn = [{"dr": 8, "covers": ["torso"]}], [{"layer": 0, "part": "torso", "amount": 3}]
    screen.open(f"damage=9&type=cr&hp=30&armour={json.dumps(vest)}&dr_lost={json.dumps(worn)}")
    screen.shows(9 - (8 - 3))
    screen.tap("DR 8", "8 all over", "Done")
    screen.shows(9 - 8)


def test_worn_dr_stays_with_its_layer(screen):
    worn = [{"layer": 0, "part": "torso", "amount": 3}, {"layer": 2, "part": "torso", "amount": 1}]
    editing(screen, f"{THREE_LAYERS}&dr_lost={json.dumps(worn)}").shows(14)
    screen.tap("Remove Breastplate")
    screen.shows(16)
    screen.tap("Details", "Move in", "Remove Jack")
    screen.shows(16)


def test_one_bad_layer_is_left_out_alone(screen):
    layers = [*LAYERS, {"name": "Cloak", "dr": "4x"}]
    screen.open(f"damage=20&type=burn&hp=50&armour={json.dumps(layers)}").tap("Leave out Cloak")
    screen.shows(10)


def test_a_star_shows_as_flexible_and_can_be_turned_off(screen):
    editing(screen, 'type=cr&armour=[{"dr":"4/2*"}]').tap("Details")
    expect(screen.dialog.get_by_role("switch", name="Flexible")).to_be_checked()
    screen.switch("Flexible")
    expect(screen.dialog.get_by_role("button", name="DR 4/2", exact=True)).to_be_attached()


def test_a_new_layer_opens_in_view(screen):
    editing(screen, THREE_LAYERS).tap("Add a layer")
    layer = screen.dialog.get_by_role("group", name="Layer 4")
    for label in ("DR", "Called"):
        expect(layer.get_by_role("textbox", name=label)).to_be_in_viewport(ratio=1)
    assert screen.layout_faults() == []


@pytest.mark.parametrize(
    ("label", "typed", "kept", "fault"),
    [
        ("ST", "1,000", "1000", None),
        ("ST", "2.5", "12", "not a whole number"),
        ("ST", "1,5", "12", "not a number"),
        ("Basic Speed", "6.25", "6.25", None),
    ],
)
def test_a_number_is_read_whole_or_not_at_all(screen, label, typed, kept, fault):
    editing(screen, "type=cr&st=12").tap("Attributes")
    box(screen, label).tap()
    screen.page.keyboard.press("Control+a")
    screen.page.keyboard.type(typed)
    box(screen, label).blur()
    expect(box(screen, label)).to_have_value(kept)
    if fault:
        expect(screen.dialog).to_contain_text(fault)


def test_a_vulnerability_to_two_things_survives_a_restart(page, site_url):
    screen = Screen(page, site_url).open()
    screen.edit_target()
    screen.tap("Traits", "Vulnerability")
    screen.fill("Vulnerability to", "silver, burn")
    for as_release_1_stored_it in (False, True):
        if as_release_1_stored_it:
            page.evaluate("""() => {
              const key = Object.keys(localStorage).find((key) => key.endsWith(":settings"));
              localStorage[key] = localStorage[key].replace("silver/burn", "silver,%20burn");
            }""")
        page.goto("about:blank")
        screen.open()
        page.locator('[data-type="burn"]').tap()
        screen.type(3)
        screen.shows(6)


def test_a_fragile_with_no_kind_asks_for_one(screen):
    editing(screen, "damage=20&type=cr&traits=fragile").tap("Fragile (Unnatural)")
    screen.shows(20, "Dead")
    expect(screen.dialog).not_to_contain_text("which kind")
    screen.tap("Traits")
    expect(screen.dialog.get_by_role("button", name="Fragile", exact=True)).to_have_count(0)
