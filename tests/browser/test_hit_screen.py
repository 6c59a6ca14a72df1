"""The hit screen loses nothing, hides nothing and has no dead end. The tests share one page."""

import re

import pytest
from playwright.sync_api import expect

from calculator_screen import Screen

DYING = "books=martial-arts,low-tech&location=torso&damage=24&type=pi&roll.sublocation=2"


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    return Screen(new_shared_page(reduced_motion="reduce"), site_url).open()


@pytest.fixture
def screen(shared):
    while shared.page.get_by_role("dialog").count():
        shared.page.keyboard.press("Escape")
    shared.page.set_viewport_size({"width": 390, "height": 664})
    return shared.open("type=fat&hp=1")


def own(screen, link):
    """Open a link and keep it if its bar is taking room."""
    screen.open(link)
    if screen.page.get_by_role("region", name="Link").count():
        screen.tap("Keep")


def open_damage(screen):
    screen.page.locator(".readout").tap()


def test_real_location_dice_outlast_a_mistyped_number(screen):
    screen.open("books=martial-arts&type=imp")
    screen.tap("Random", "Location roll: 10")
    screen.settled().tap("Follow-up: 1")
    screen.type(44)
    screen.tap("Clear")
    screen.type(4)
    screen.shows(12, "Vitals")


@pytest.mark.parametrize(
    ("setting", "chip", "injury"),
    [
        ("half_damage=1", "Half damage", 1),
        ("divisor=2", "Divisor (2)", 8),
        ("extra_dr=3", "Cover DR 3", 3),
        ("damage_multiplier=2", "×2 damage", 16),
        ("no_wounding=1", "No wounding", 0),
        ("range=60&half_damage_range=50", "60 yd", 1),
    ],
)
def test_whatever_is_on_is_a_chip_that_one_tap_removes(screen, setting, chip, injury):
    screen.open(f"damage=10&type=pi&hp=40&dr=4&{setting}")
    screen.shows(injury, chip)
    screen.tap(f"{chip}: turn off")
    screen.shows(6)


def test_a_place_that_the_type_cannot_reach_offers_those_that_can(screen):
    screen.open("type=cr")
    expect(screen.page.locator('[data-aim="vitals"]')).to_have_text("Vitals −3")
    screen.aim("vitals")
    offers = screen.answer.locator(".trouble button")
    expect(offers).to_have_text(["imp", "pi-", "pi", "pi+", "pi++", "tbb"])
    offers.first.tap()
    screen.type(4)
    screen.shows(12, "Vitals")


def test_a_chink_with_a_cut_has_a_way_out(screen):
    screen.open("damage=8&type=cut&dr=4&chink=1")
    screen.answer.get_by_role("button", name="Leave out chink").tap()
    screen.shows(6)


def test_saving_under_a_used_name_can_be_undone(screen):
    screen.open("type=cr")
    open_damage(screen)
    for line in ("2d cut", "1d imp"):
        screen.fill("Damage", line)
        screen.fill("Save this attack as", "Glaive")
        screen.tap("Save")
        saved = screen.dialog.get_by_role("listitem").filter(has_text="Glaive")
        expect(saved).to_contain_text(line)
    screen.tap("Undo")
    expect(saved).to_contain_text("2d cutting")
    screen.fill("Damage", "")


def test_a_mistyped_damage_type_is_not_taken_for_the_last_one(screen):
    screen.open("type=pi&hp=30").tap("Damage")
    screen.fill("Damage", "8 cutt")
    screen.tap("Use")
    expect(screen.dialog).to_contain_text("“cutt” is not a damage type. Change it")
    screen.fill("Damage", "8 cut")
    screen.tap("Use")
    screen.shows(12)


def test_a_swing_with_no_attacker_asks_for_his_st(screen):
    screen.open("type=pi&hp=30").tap("Damage")
    screen.fill("Damage", "sw+2 cut")
    screen.fill("Attacker’s ST", 13)
    screen.tap("Use")
    expect(screen.page.locator('[data-input="damage"]')).to_have_text("2d+1")
    expect(screen.answer).to_contain_text("cutting")

    screen.open("damage=sw%2B2&type=cut").tap("Leave out")
    screen.type(4)
    screen.shows(6)


def test_a_third_edition_hand_is_aimed_at_away_from_the_shield(screen):
    screen.open("edition=3e&damage=2&type=cr&skill=15&hits=1")
    for _ in range(6):
        screen.aim("torso")
        expect(screen.answer).to_contain_text("Torso")
        screen.aim("hand")
        screen.shows(2, "Right hand")


def test_done_saves_a_typed_name_and_keeps_unreadable_damage(screen):
    screen.open("type=cr")
    open_damage(screen)
    screen.fill("Damage", "d+x cut")
    screen.fill("Save this attack as", "Sabre")
    screen.tap("Done")
    expect(screen.dialog).to_contain_text("Change it, or empty the box")
    screen.page.keyboard.press("Escape")
    open_damage(screen)
    expect(screen.dialog.get_by_role("textbox", name="Damage")).to_have_value("d+x cut")
    screen.fill("Damage", "2d+1 cut")
    expect(screen.dialog.locator("#damage-note")).to_have_text("Read as 2d+1 cutting.")
    screen.tap("Done")
    expect(screen.dialog).to_have_count(0)
    saved = {each["name"]: each["attack"] for each in screen.settings()["attacks"]}
    assert saved["Sabre"] == {"damage": "2d+1", "type": "cut"}


@pytest.mark.parametrize("size", [(390, 664), (360, 640), (320, 568), (844, 390)])
def test_the_death_roll_and_the_follow_up_die_are_in_sight(screen, size):
    screen.page.set_viewport_size({"width": size[0], "height": size[1]})
    own(screen, DYING)
    expect(screen.answer.get_by_text("to stay alive").first).to_be_in_viewport(ratio=1)
    for face in (1, 6):
        die = screen.page.get_by_role("button", name=f"Follow-up: {face}")
        expect(die).to_be_in_viewport(ratio=1)
    for key in screen.page.locator(".pad button").all():
        expect(key).to_be_in_viewport(ratio=1)
    assert (screen.layout_faults(), screen.scrolls()) == ([], False)


def test_a_notch_covers_no_control_and_no_roll(screen):
    screen.page.set_viewport_size({"width": 844, "height": 390})
    session = screen.page.context.new_cdp_session(screen.page)
    insets = {"left": 47, "right": 47, "bottom": 21}
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    own(screen, DYING)
    expect(screen.answer.get_by_text("to stay alive").first).to_be_in_viewport(ratio=1)
    boxes = [
        each.bounding_box() for each in screen.page.locator(".pad button, .aim-chips button").all()
    ]
    scrolls = screen.scrolls()
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert min(box["x"] for box in boxes) >= 47
    assert max(box["x"] + box["width"] for box in boxes) <= 844 - 47
    assert max(box["y"] + box["height"] for box in boxes) <= 390 - 21
    assert not scrolls


def test_a_line_sets_up_a_follow_up_whose_total_can_be_given(screen):
    screen.open("type=cr&hp=30&dr=4")
    open_damage(screen)
    screen.fill("Damage", "2d pi + 1d tox")
    screen.tap("Use")
    expect(screen.answer).to_contain_text("Follow-up 1d tox")
    screen.type(9)
    screen.page.locator('[data-wound="follow-up-1"]').tap()
    screen.type(3)
    screen.shows(8, "9 → 5", "3 → 3")


def test_a_line_sets_up_knockback_with_no_wounding(screen):
    screen.open("type=cut")
    open_damage(screen)
    screen.fill("Damage", "16 cr dkb nw")
    screen.tap("Use")
    screen.shows(0, "Double knockback", "No wounding", "Knocked back 4 yards")


def test_a_blast_inside_ignores_armour(screen):
    screen.open("damage=9&type=cr&explosion=1&dr=10&hp=40")
    screen.tap("More")
    screen.switch("Blast inside")
    screen.tap("Done")
    screen.shows(27, "Blast inside")


def test_a_fall_shows_its_dice_and_takes_a_real_total(screen):
    screen.open("type=cut&hp=10&dr=15")
    screen.tap("More", "Fall, collision or slam")
    screen.fill("Yards fallen", 17)
    expect(screen.dialog).to_contain_text("Roll 4d")
    screen.tap("Done", "Location roll: 10")
    expect(screen.answer).to_contain_text("Roll 4d")
    screen.type(14)
    screen.shows(2, "Fall of 17 yd")


def test_a_slam_and_a_collision_show_their_dice(screen):
    screen.open("type=cut&hp=10")
    screen.tap("More", "Fall, collision or slam", "Slam")
    screen.fill("Attacker’s HP", 30)
    expect(screen.dialog).to_contain_text("Roll 2d")
    screen.tap("Collision", "Is struck")
    screen.fill("HP of what strikes", 60)
    expect(screen.dialog).to_contain_text("Roll 6d")


def test_a_burst_with_no_weapon_is_a_count_and_its_totals(screen):
    screen.open("type=pi&hp=30&dr=2")
    screen.tap("More")
    screen.fill("Hits that landed", 2)
    screen.tap("Done")
    screen.type(12)
    screen.tap("Hit 2")
    screen.type(7)
    screen.shows(15, "12 → 10", "7 → 5")


def test_a_damage_type_keeps_what_was_set_for_the_coming_blow_and_offers_the_rest(screen):
    own(screen, "location=torso&type=cr&dr=12&hp=30")
    screen.tap("More", "(2)", "Done", "pi")
    screen.type(15)
    screen.shows(9)
    screen.tap("pi+")  # This corrects the type.
    screen.shows(13)
    screen.type(15)  # This shows that it was another weapon.
    screen.shows(4)
    screen.tap("Put back divisor (2)")
    screen.shows(13)
    screen.aim("torso")
    screen.tap("pi+")
    screen.type(16)
    screen.shows(15)
    screen.aim("torso")
    screen.tap("imp")
    screen.type(15)
    screen.shows(6)


@pytest.mark.parametrize("between", [(), ("Clear",)])
@pytest.mark.parametrize(("reply", "dr"), [("Yes, keep it", 6 // 2), ("No, turn it off", 6)])
def test_a_divisor_set_under_a_number_is_asked_about_under_another_type(screen, between, reply, dr):
    own(screen, "location=torso&type=imp&dr=6&hp=30")
    screen.type(9)
    screen.tap("More", "(2)", "Done")
    screen.shows((9 - 6 // 2) * 2)
    screen.tap(*between, "pi")
    screen.type(10)
    expect(screen.answer).to_contain_text("Does this hit have divisor (2)?")
    expect(screen.page.locator("[data-result=injury]")).to_have_count(0)
    screen.tap(reply)
    screen.shows(10 - dr)
    screen.tap("cr")
    screen.type(8)
    screen.shows(8 - 6)


def test_a_divisor_set_under_a_number_stays_unasked_under_the_same_type(screen):
    own(screen, "location=torso&type=pi&dr=6&hp=30")
    screen.type(9)
    screen.tap("More", "(2)", "Done", "pi")
    screen.type(10)
    screen.shows(10 - 6 // 2)


def test_poison_is_set_under_more_and_its_total_can_be_corrected(screen):
    own(screen, "location=torso&type=cut&hp=30")
    screen.tap("More", "Poison or other follow-up")
    screen.fill("Follow-up damage", "3")
    expect(screen.dialog).to_contain_text("Follow-up 3 tox")
    screen.tap("Done")
    screen.type(2)
    screen.shows(3 + 3)
    screen.page.locator('[data-wound="follow-up-1"]').tap()
    screen.type(5)
    screen.aim("torso")
    screen.type(4)
    screen.shows(6 + 5, "Follow-up 5 tox")


def test_a_fall_can_be_corrected_and_the_next_blow_goes_where_it_is_aimed(screen):
    own(screen, "location=torso&type=cut&hp=10")
    screen.tap("More", "Fall, collision or slam", "Done")
    screen.type(8)
    screen.tap("Location roll: 6")
    screen.type(9)
    screen.shows(9, "Fall")  # A fall's injury to a limb is not capped.
    screen.tap("Choose")
    screen.aim("leg")
    expect(screen.page.locator('[data-type="cut"]')).to_have_attribute("aria-pressed", "true")
    screen.type(8)
    screen.shows(6, "leg, cutting")
    screen.tap("Put back fall of")
    screen.shows(8, "Fall")
    screen.aim("arm")
    screen.type(3)
    screen.shows(4, "arm, cutting")


def test_erasing_the_last_blows_number_does_not_keep_its_switches(screen):
    own(screen, "location=torso&type=cr&hp=30&damage=8&half_damage=1")
    screen.shows(4)
    screen.aim("groin")
    screen.tap("Erase a digit")
    screen.type(6)
    screen.shows(6)


def test_a_real_roll_for_the_next_blow_outlasts_the_last_ones_switches(screen):
    own(screen, "location=groin&type=cr&hp=30&damage=8&half_damage=1")
    screen.aim("torso")
    screen.tap("More", "Critical", "Table roll: 5")
    while screen.page.get_by_role("dialog").count():
        screen.page.keyboard.press("Escape")
    screen.type(4)
    screen.shows(8, "roll 5")


def test_a_total_that_the_weapon_cannot_roll_is_questioned(page, site_url):
    screen = Screen(page, site_url).open()
    screen.tap("Damage")
    screen.fill("Damage", "1d+1 cr")
    screen.fill("Save this attack as", "Cudgel")
    screen.tap("Save", "Done", "Clear", "Cudgel")
    screen.type(8)
    screen.shows(8, "8 is more than 1d+1 can roll")
    screen.aim("torso")
    screen.type(7)
    screen.shows(7)
    expect(screen.answer).not_to_contain_text("can roll")


def test_a_digit_long_after_the_last_starts_a_new_number(page, site_url):
    page.clock.install()
    screen = Screen(page, site_url).open("type=cr&hp=500")
    readout, total = page.locator(".readout"), page.locator("[data-input=damage]")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def press(key, after):
        page.clock.fast_forward(after * 1000)
        page.keyboard.press(key)

    for key in "125":  # A slow typist: each digit gives him as long again.
        press(key, after=9)
    expect(total).to_have_text("125")
    press("8", after=60)
    expect(total).to_have_text("8")
    expect(readout).not_to_have_class(re.compile("is-fresh"))
    page.clock.fast_forward(60_000)
    expect(readout).to_have_class(re.compile("is-fresh"))
    press("5", after=0)
    press("1", after=1)
    expect(total).to_have_text("51")
    press("Backspace", after=60)  # A correction takes the number up again.
    press("2", after=1)
    page.clock.resume()
    screen.shows(52)


# The types of which some of the label, but not all, is in sight.
HALF_READ = """(row) => [...row.children].filter((chip) => {
  const label = new Range();
  label.selectNodeContents(chip);
  const [text, box] = [label.getBoundingClientRect(), row.getBoundingClientRect()];
  const seen = Math.min(text.right, box.right) - Math.max(text.left, box.left);
  return seen > text.width / chip.textContent.length && seen < text.width - 0.5;
}).map((chip) => chip.textContent)"""


@pytest.mark.parametrize("width", [320, 360, 375, 390, 430])
def test_the_row_of_types_never_rests_on_half_a_label(screen, width):
    screen.page.set_viewport_size({"width": width, "height": 664})
    row = screen.page.locator(".types")
    for left in range(0, 400, 15):
        row.evaluate("(row, left) => row.scrollTo({ left, behavior: 'instant' })", left)
        assert row.evaluate(HALF_READ) == []
    assert screen.layout_faults() == []


def test_the_third_edition_has_one_eye_chip_which_knows_of_the_helm(screen):
    eyes = screen.page.locator("[data-aim^=eye]")
    screen.open("edition=3e&type=imp&location=eye")
    expect(eyes).to_have_text(["Eye −9"])
    screen.open('edition=3e&type=imp&location=eye&armour=[{"dr":4,"covers":["head"]}]')
    expect(eyes).to_have_text(["Eye −10"])


def test_a_critical_has_one_multiplier_and_may_halve_dr_too(screen):
    screen.open("type=cr&damage=5&dr=4&hp=50")
    screen.tap("More", "Critical", "Double", "Half DR", "Triple", "Done")
    screen.shows(5 * 3 - 2)


def test_a_criticals_result_comes_from_the_table_or_the_book_and_never_both(screen):
    screen.open("type=cr&damage=5&hp=50")
    screen.tap("More", "Critical", "Double", "Table roll: 3")
    screen.shows(5 * 3)
    screen.tap("More", "Critical", "Double", "Done")
    screen.shows(5 * 2)


def test_one_tap_moves_a_blow_to_the_other_limb(screen):
    screen.open("location=arm&type=cr&damage=3&roll.side=1")
    screen.shows(3, "Right arm")
    screen.tap("Left instead")
    screen.shows(3, "Left arm", "Right instead")


@pytest.mark.parametrize("edition", ["3e", "4e"])
@pytest.mark.parametrize("delivery", ["swing", "missile"])
def test_no_fold_of_the_attack_is_empty(screen, edition, delivery):
    screen.open(f"edition={edition}&type=cr&delivery={delivery}").tap("More")
    expect(screen.dialog).to_contain_text("Weapon and angle")
    for fold in screen.dialog.locator(".fold").all():
        fold.locator('[aria-expanded="false"]').evaluate_all("(all) => all[0]?.click()")
        expect(fold.locator(".fold-body").locator("button, input").first).to_be_attached()


def test_a_place_that_faces_away_offers_the_front(screen):
    own(screen, "location=eye&type=imp&facing=back&damage=2&hp=30")
    screen.answer.get_by_role("button", name="From the front").tap()
    screen.shows(2 * 4)
