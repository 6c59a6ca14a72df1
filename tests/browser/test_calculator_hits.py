"""Resolving hits by touch, on the real core. The tests share one page, and so one Python."""

import re

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen

ORC = "hp=18&ht=12&traits=high-pain-threshold&dr=4/2*"


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    return Screen(new_shared_page(reduced_motion="reduce"), site_url).open()


@pytest.fixture
def screen(shared):
    shared.page.keyboard.press("Escape")
    shared.page.evaluate("localStorage.clear()")
    return shared.open("type=fat&hp=1")


def test_a_hit_is_a_location_a_type_and_a_number(screen):
    screen.open(ORC)
    expect(screen.injury).to_have_count(0)
    screen.tap("cut")
    screen.type(9)
    screen.shows(7, "(9 − 4) × 1.5 = 7", "HP 11 of 18")
    screen.aim("arm")
    screen.type(12)
    screen.shows(10, "Crippled", "Roll 15 or less to stay up")


def test_the_pad_erases_clears_and_follows_the_keyboard(screen):
    screen.open("type=cr")
    screen.type(12)
    screen.tap("Erase a digit")
    screen.shows(1)
    screen.page.keyboard.type("5")
    screen.shows(15)
    screen.tap("Clear")
    expect(screen.injury).to_have_count(0)


def test_a_burst_of_keys_ends_on_the_newest_answer(screen):
    screen.open("type=cr&hp=1000")
    screen.page.evaluate("""async () => {
      for (const key of [..."987", "Backspace", "Backspace", ..."41", "Delete", ..."23"]) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await Promise.resolve();
      }
    }""")
    screen.shows(23)


@pytest.mark.parametrize(
    ("link", "part", "place"),
    [
        ("type=cr", '[data-part="leg"][data-side="left"]', "Left leg"),
        ("edition=3e", '[data-part="arm"][data-side="left"]', "Shield arm"),
        ("edition=3e", '[data-part="arm"][data-side="right"]', "Weapon arm"),
        ("body=winged-quadruped", '[data-part="tail"]', "Tail"),
    ],
)
def test_the_figure_takes_a_tap_and_lights_the_part(screen, link, part, place):
    screen.open(f"{link}&damage=1")
    shape = screen.page.locator(f".aim-figure > .plate {part}")
    shape.dispatch_event("click")
    screen.shows(1, place)
    expect(shape).to_have_class(re.compile("is-lit"))


def test_a_part_out_of_reach_is_dimmed_and_says_why(screen):
    screen.open("damage=5&type=cut")
    expect(screen.page.locator('[data-aim="eye"]')).to_have_attribute("data-barred", "true")
    screen.aim("eye")
    expect(screen.answer).to_contain_text("Only impaling, piercing and tight-beam")
    expect(screen.injury).to_have_count(0)
    screen.tap("imp")
    screen.shows(20, "eye")


def test_every_location_lists_its_penalty_and_dr(screen):
    screen.open("type=cr&dr=4/2*")
    screen.tap("All DR")
    row = screen.dialog.get_by_role("row").filter(has_text="Skull")
    expect(row.get_by_role("cell")).to_have_text(["−7", "4", "×4", "–", ""])
    screen.tap("Skull")
    screen.type(5)
    screen.shows(4, "Skull")


def test_a_miss_by_one_falls_on_the_torso_or_on_nothing(screen):
    screen.open("location=neck&damage=4&type=cut")
    screen.shows(8)
    screen.tap("Missed by 1")
    screen.shows(6, "Torso")
    screen.aim("hand")
    screen.tap("Missed by 1")
    screen.shows(0, "Miss")


def test_a_random_hit_is_rolled_or_takes_the_real_dice(screen):
    screen.open("damage=3&type=cr")
    screen.tap("Random")
    expect(screen.page.locator(".aim .is-rolled")).to_have_count(1)
    screen.tap("Location roll: 4")
    screen.shows(4, "Skull")
    expect(screen.page.locator('.aim .die-picker [aria-pressed="true"]')).to_have_text("4")


def test_a_book_adds_its_parts_and_its_follow_up_die(screen):
    screen.open("damage=14&type=pi&hp=11&dr=12/5*%20ballistic")
    screen.edit_rules()
    screen.switch("Martial Arts")
    screen.tap("Done")
    screen.tap("Follow-up: 1")
    screen.shows(6, "Vitals", "Roll 5 or less")
    screen.tap("Follow-up: 2")
    screen.shows(2, "Torso")
    screen.aim("neck")
    screen.aim("neck-artery")
    screen.shows(3, "Neck artery")


@pytest.mark.parametrize(
    ("chip", "injury", "said"),
    [
        ("Critical > Double", 16, "×2 damage"),
        ("Critical > Triple", 26, "×3 damage"),
        ("Critical > Half DR", 8, "Half DR"),
        ("Half damage", 1, "Half damage"),
        ("Chink in armour", 8, "Chink"),
        ("(2)", 8, "Divisor (2)"),
        ("Ignores DR", 10, "Ignores DR"),
    ],
)
def test_a_quick_switch_changes_the_answer_and_stays_in_sight(screen, chip, injury, said):
    screen.open("damage=10&type=pi&hp=40&dr=4")
    screen.tap("More", *chip.split(" > "), "Done")
    screen.shows(injury, said)
    screen.tap("More", "Turn all off", "Done")
    screen.shows(6)


def test_the_attack_roll_and_the_defence_take_real_dice(screen):
    screen.open("location=arm&side=left&damage=3&type=cr")
    screen.tap("More", "Attack roll and defence")
    screen.fill("Skill", 14)
    screen.tap("Attack: 13")
    screen.shows(0, "Miss")
    screen.tap("Attack: 12")
    screen.shows(3)
    screen.fill("Defence", 9)
    screen.tap("Defence: 9")
    screen.shows(0, "Defended")


def test_an_explosion_weakens_with_distance(screen):
    screen.open("damage=30&type=burn&hp=40")
    screen.tap("More", "Explosion or large area")
    screen.switch("Explosion")
    screen.fill("Yards from the blast", 2)
    screen.shows(5)
    screen.switch("Explosion")
    screen.shows(30)


def test_a_grapple_needs_no_number(screen):
    screen.open("location=arm&type=cr")
    screen.tap("More", "Grapples and techniques")
    screen.switch("Grapple")
    screen.shows(0, "Grappled")


def test_dice_are_typed_as_on_a_sheet_and_saved_for_one_tap(screen):
    screen.open("dr=4&hp=30")
    screen.tap("Damage")
    screen.fill("Damage", "2d+1 (2) Cutting")
    screen.tap("Use")
    expect(screen.dialog).to_have_count(0)
    screen.tap("Damage rolled", "Damage: 7", "Done")
    screen.shows(9, "(8 − 2) × 1.5 = 9")

    screen.page.locator(".readout").tap()
    screen.fill("Save this attack as", "<b>Axe</b>")
    screen.tap("Save", "Done")
    screen.open("type=cr&dr=4&hp=30")
    screen.tap("<b>Axe</b>")
    screen.type(6)
    screen.shows(6, "Divisor (2)")


def test_real_damage_in_place_of_dice_is_a_hit_whatever_the_skill(screen):
    screen.open("damage=2d&type=cr&skill=3")
    screen.type(7)
    screen.shows(7)
    expect(screen.answer).not_to_contain_text("Skill")


def test_text_that_is_not_damage_is_not_used(screen):
    screen.open("damage=4&type=cr")
    screen.page.locator(".readout").tap()
    screen.fill("Damage", "lots")
    screen.tap("Use")
    expect(screen.dialog).to_contain_text("not yet a number or dice")
    screen.shows(4)


def test_done_uses_damage_that_was_typed(screen):
    screen.open("type=cr")
    screen.page.locator(".readout").tap()
    screen.fill("Damage", "4 imp")
    screen.tap("Done")
    screen.shows(8)


def test_saving_takes_the_line_being_typed(screen):
    screen.open("type=cr")
    screen.page.locator(".readout").tap()
    screen.fill("Damage", "3d pi+")
    expect(screen.dialog).to_contain_text("Read as")
    screen.fill("Save this attack as", "Pistol")
    screen.tap("Save")
    expect(screen.dialog.get_by_role("listitem").last).to_have_text("Pistol 3d large piercing")


def test_a_target_is_hp_ht_and_a_preset(screen):
    screen.open("damage=10&type=cr")
    screen.edit_target()
    screen.type(18)
    screen.tap("Next: HT")
    screen.type(12)
    screen.tap("Mail", "Done")
    screen.shows(8, "HP 10 of 18")
    screen.tap("DR 4/2*")
    screen.type(7)
    screen.shows(8)  # The second figure is the one against crushing.
    screen.fill("DR against crushing", 7)
    screen.shows(3)


def test_traits_are_chips_and_opposites_replace_each_other(screen):
    screen.open("damage=9&type=pi&hp=17")
    screen.edit_target()
    screen.tap("Traits", "Unliving")
    screen.shows(3)
    screen.tap("Homogenous")
    screen.shows(1)
    screen.tap("High Pain Threshold", "Low Pain Threshold")
    expect(
        screen.dialog.get_by_role("button", name="High Pain Threshold", pressed=True)
    ).to_have_count(0)
    screen.shows(1, "Shock: −2")


def test_layers_stack_and_cover_only_what_they_are_told_to(screen):
    screen.open("damage=10&type=burn&hp=30")
    screen.edit_target()
    screen.tap("Add a layer")
    screen.fill("DR", 3)
    screen.shows(7)
    screen.tap("Add a layer")
    screen.fill("DR", 4)
    screen.shows(3)
    screen.tap("Arm")
    screen.shows(7)
    screen.tap("Move out", "Remove Layer 2")
    screen.shows(10)


def test_plain_dr_may_differ_at_a_location(screen):
    screen.open("damage=10&type=burn&hp=30&dr=1")
    screen.edit_target()
    screen.tap("Details")
    screen.fill("Torso", 5)
    screen.shows(5)


def test_extra_limbs_are_easier_to_cripple(screen):
    screen.open("location=arm&damage=9&type=cr&hp=12")
    screen.shows(7)
    screen.edit_target()
    screen.tap("Body or vehicle")
    screen.fill("Arm: how many", 4)
    screen.shows(4)


def test_another_body_drops_an_aim_that_it_may_lack(screen):
    screen.open("location=hand&damage=9&type=cr")
    screen.edit_target()
    screen.tap("Body or vehicle", "Vermiform", "Done")
    screen.shows(9, "Torso")


def test_a_refused_figure_is_named_in_the_editor(screen):
    screen.open("damage=1&type=cr")
    screen.tap("HT 10")
    screen.type(1212)
    expect(screen.dialog.get_by_role("alert")).to_contain_text("HT: 1212 is out of range")


def test_the_third_edition_has_its_own_types_and_locations(screen):
    screen.open("type=tox")
    screen.edit_rules()
    screen.tap("Third edition", "Done", "bullet")
    screen.aim("vitals")
    screen.type(4)
    screen.shows(12)


def test_a_step_opens_its_rule_without_restarting_python(screen):
    screen.open("location=arm&damage=8&type=cut&dr=2")
    workers = screen.page.workers
    screen.tap("Show the working")
    screen.dialog.get_by_role("link", name="to hit").tap()
    expect(screen.dialog.get_by_role("heading", level=1)).to_contain_text("Arm")
    screen.tap("Done", "Done")
    screen.type(4)
    screen.shows(3)
    assert screen.page.workers == workers


def test_the_publishers_notice_is_a_tap_away(screen):
    screen.edit_rules()
    expect(screen.dialog).to_contain_text("GURPS is a trademark of Steve Jackson Games")


def test_each_aim_gets_new_dice(screen):
    screen.open("damage=1&type=cr")
    sides = set()
    for _ in range(40):
        screen.aim("arm")
        sides.add("Left arm" in screen.settled().answer.inner_text())
        if len(sides) == 2:
            break
    assert sides == {True, False}
