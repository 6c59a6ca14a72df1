"""A player who keeps his own character and runs no fight."""

import json
import re

import pytest
from playwright.sync_api import expect

from fight_screen import Fight
from library_screen import Library, character

SWORD = {"name": "Sword", "damage": "2d", "type": "cut", "skill": 15, "parry": 0}
SPEAR = {"name": "Spear", "damage": "1d+2", "type": "imp", "skill": 12}


@pytest.fixture
def player(new_page, site_url):
    """Aldric has taken 3 HP to the torso, which is shock −3."""
    page = new_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    player = Fight(page, site_url).open(f"name=Aldric&hp=13&weapons={json.dumps([SWORD, SPEAR])}")
    player.edit_target()
    player.tap("Play this character")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(player.who("Aldric")).to_have_attribute("aria-pressed", "true")
    player.strike("torso", 3, "cr")
    player.apply()
    return player


def rolls(player, number):
    expect(player.page.locator('[data-result="skill"]')).to_have_text(str(number))


def test_his_state_is_in_sight_after_a_reload(player):
    player.page.reload()
    expect(player.page.locator(".after")).to_contain_text("HP 10 · Dodge 8 · Parry 10")
    expect(player.page.locator(".after")).to_contain_text("Shock −3")
    assert (player.layout_faults(), player.scrolls()) == ([], False)


def test_a_hit_on_him_that_is_not_yet_applied_waits_while_he_attacks(player):
    player.strike("leg", 4, "cut")
    player.tap("Attack a foe")
    rolls(player, 15 - 3)
    player.who("Aldric").tap()
    player.shows(6, "leg")
    player.apply()
    player.tap("Attack a foe")
    player.who("Aldric").tap()
    expect(player.injury).to_have_count(0)


def test_his_latest_aim_is_kept_however_he_turns_to_himself(player, site_url):
    player.tap("Attack a foe")
    player.aim("neck")
    player.who("Aldric").tap()
    player.tap("Attack a foe")
    player.aim("leg")
    Library(player.page, site_url).tab("Library").press("Play: Aldric")
    player.tap("Attack a foe")
    rolls(player, 15 - 3 - 2)


def test_a_look_at_the_odds_leaves_him_on_the_side_that_he_was_on(player):
    player.strike("leg", 4, "cut")
    player.tab("Odds").page.locator(".odds-ranking").wait_for()
    player.tab("Hit").shows(6, "leg")
    expect(player.who("Aldric")).to_have_attribute("aria-pressed", "true")


def test_aiming_from_the_odds_begins_a_new_blow(player):
    player.tap("Attack a foe", "Attack roll", "Attack: 12")
    player.type(8)
    player.tab("Odds").tap("Aim there")
    expect(player.page.locator('[data-result="skill"]')).to_be_visible()
    expect(player.answer).not_to_contain_text("olled 12")


def test_his_aim_outlasts_a_reload_while_he_looks_at_himself(player):
    player.tap("Attack a foe")
    player.aim("leg")
    player.who("Aldric").tap()
    player.page.reload()
    player.tap("Attack a foe")
    rolls(player, 15 - 3 - 2)


def test_his_defences_follow_where_the_blow_comes_from(player):
    line = player.page.locator(".after")
    player.aim("torso")
    player.tap("From the front")
    expect(line).to_contain_text("no defence")
    player.tap("From behind")
    expect(line).to_contain_text(re.compile(r"parries on\s8.*dodges on\s6"))
    player.tap("From the side")
    expect(line).to_contain_text("Dodge 8 · Parry 10")


def test_a_wound_on_his_own_turn_brings_only_its_own_shock(player):
    player.tap("Attack a foe")
    player.aim("arm")
    player.tap("My turn begins")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Aldric is up.")
    rolls(player, 15 - 3 - 2)
    player.who("Aldric").tap()
    player.strike("torso", 1, "cr")
    player.shows(1, "Shock: −1 to DX")


def test_undo_says_what_it_took_back_when_the_screen_does_not(player):
    player.tap("Attack a foe", "My turn begins")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Aldric is up.")
    player.undo()
    expect(player.page.locator(".notice")).to_contain_text("Undone: Aldric is up.")
    player.tap("Redo")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Aldric is up.")
    expect(player.page.get_by_text("Undone:")).to_have_count(0)


def test_shock_counts_on_his_next_turn_and_no_later(player):
    player.tap("Attack a foe", "My turn begins")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Aldric is up.")
    rolls(player, 12)
    player.tap("My turn begins")
    rolls(player, 15)


def test_his_all_out_attack_costs_his_defences_until_his_next_turn(player):
    player.tap("Attack a foe", "All-Out Determined")
    rolls(player, 15 - 3 + 4)
    player.who("Aldric").tap()
    expect(player.page.locator(".after")).to_contain_text("No Dodge · No Parry")
    player.tap("Attack a foe")
    rolls(player, 15 - 3 + 4)
    player.who("Aldric").tap()
    player.tap("My turn begins")
    expect(player.page.locator(".after")).to_contain_text("Dodge 8 · Parry 10")


def test_his_range_and_aim_outlast_a_look_at_himself_and_a_reload(new_page, site_url):
    bow = {"name": "Bow", "damage": "1d", "type": "imp", "skill": 15, "weapon_kind": "bow"}
    page = new_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    player = Fight(page, site_url).open(f"name=Wren&weapons={json.dumps([SWORD, bow])}")
    player.edit_target()
    player.tap("Play this character", "Attack a foe", "Sword", "Bow", "Yards", "15 −5")
    player.aim("vitals")
    rolls(player, 15 - 5 - 3)
    player.who("Wren").tap()
    expect(player.answer).to_contain_text("Torso")
    player.tap("Attack a foe")
    rolls(player, 15 - 5 - 3)
    expect(page).to_have_url(re.compile("(?=.*range=15)(?=.*vitals)"))
    page.reload()
    expect(player.who("Wren")).to_be_visible()
    rolls(player, 15 - 5 - 3)


def test_a_shot_at_a_foe_uses_up_his_aim(new_page, site_url):
    bow = {"name": "Bow", "damage": "1d", "type": "imp", "skill": 12, "acc": 2}
    player = Fight(new_page(), site_url).open(f"name=Wren&weapons={json.dumps([bow])}")
    player.edit_target()
    player.tap("Play this character", "Attack a foe", "My turn begins", "Aim this turn")
    expect(player.answer).to_contain_text("not an attack")
    player.tap("My turn begins")
    rolls(player, 12 + 2)
    player.type(4)
    player.who("Wren").tap()
    player.strike("torso", 2, "cr")
    player.apply()
    expect(player.who("Wren")).to_contain_text("8/10")
    expect(player.page.locator(".strip .is-due")).to_have_count(0)


def test_removing_him_can_be_undone_on_the_spot(player):
    player.page.locator(".after button").first.tap()
    player.press("Remove")
    player.page.locator(".notice").get_by_role("button", name="Undo").tap()
    expect(player.who("Aldric")).to_contain_text("10/13")
    expect(player.page.get_by_text("was removed")).to_have_count(0)


def test_a_foe_described_for_the_odds_is_not_himself(player):
    player.tab("Odds")
    expect(player.page.locator(".odds-attack")).to_contain_text("Aldric: Sword")
    player.edit_target()
    player.fill("Name", "Orc")
    player.close()
    expect(player.tab("Fight").who("Aldric")).to_contain_text("10/13")


def test_the_weapon_that_he_chose_outlasts_a_blow_at_him(player):
    player.tap("Attack a foe", "Sword", "Spear")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", re.compile("Spear"))
    player.who("Aldric").tap()
    expect(player.answer).to_contain_text("Torso, crushing")
    player.tap("Attack a foe")
    rolls(player, 12 - 3)
    expect(player.answer).to_contain_text("Aldric: Shock −3")


def test_a_failed_bandage_bleeds_and_the_old_answer_gives_way(new_page, site_url):
    page = new_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    player = Fight(page, site_url).open("name=Aldric&hp=13&ht=12&options=bleeding")
    player.edit_target()
    player.tap("Play this character")
    expect(player.who("Aldric")).to_have_attribute("aria-pressed", "true")
    player.strike("torso", 2, "cut")
    player.apply()
    expect(player.answer).to_contain_text("HP 10 of 13")
    page.locator(".after-victim").tap()
    player.press("Heal")
    player.tap("Bandage")
    player.press("Your roll: 16")
    player.roll("Roll 12 or less not to bleed", 13)
    expect(player.answer).not_to_contain_text("HP 10 of 13")
    expect(page.locator(".after")).to_contain_text(re.compile("HP 9 .*Bleeding"))


def test_he_can_let_time_pass_only_while_it_would_change_him(player):
    player.press("Heal")
    player.tap("Let time pass", "1 minute")
    expect(player.dialog.locator(".latest")).to_contain_text("Time passes: 1 minute")
    expect(player.dialog.locator("[data-score=HP] dd")).to_have_text("10/13")
    player.press("Done", "Regain 1 HP", "Regain 1 HP", "Regain 1 HP")
    expect(player.dialog.locator("[data-score=HP] dd")).to_have_text("13/13")
    expect(player.dialog.get_by_role("button", name="Let time pass")).to_have_count(0)


def test_playing_another_character_sets_the_first_aside_with_his_wounds(player, site_url):
    page = player.page
    library = Library(page, site_url).tab("Library").stock(character("Bran", hp=14))
    library.entry("Bran").dialog.get_by_role("switch", name="One of the party").tap()
    buttons = library.dialog.locator(".library-actions button")
    expect(buttons).to_have_text(["Play as my character", "Add to fight", "Use as target"])
    library.press("Play as my character")
    expect(player.who("Bran")).to_have_attribute("aria-pressed", "true")
    expect(player.who("Aldric")).to_have_count(0)
    player.tap("My turn begins")
    expect(page.locator(".fight-undo")).to_have_attribute("title", "Undo: Bran is up.")
    expect(page.get_by_text("is set aside")).to_have_count(0)

    library.tab("Library").press("Play: Aldric")
    expect(player.who("Aldric")).to_contain_text("10/13")
    expect(player.who("Bran")).to_have_count(0)
    player.press("Keep both in")
    expect(player.who("Bran")).to_be_visible()
    expect(player.who("Aldric")).to_be_visible()


def test_a_deceptive_attack_that_the_aim_rules_out_can_be_dropped(player):
    player.tap("Attack a foe", "Deceptive")
    rolls(player, 15 - 3 - 2)
    player.aim("neck")
    expect(player.answer).to_contain_text("needs skill 10 or more, and this leaves 5.")
    player.press("No Deceptive Attack")
    rolls(player, 15 - 3 - 5)


def test_a_hit_finds_his_turn_over(player):
    player.tap("My turn begins")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Aldric is up.")
    player.strike("torso", 4, "cr")
    player.apply()
    player.tap("Attack a foe")
    rolls(player, 15 - 4)
    player.tap("My turn begins")
    expect(player.page.locator(".fight-undo")).to_have_attribute("title", "Undo: Round 2 begins.")
    rolls(player, 15 - 4)
    player.tap("My turn begins")
    rolls(player, 15)


def warns_in_full(player, text):
    warning = player.answer.locator(".answer-warning")
    expect(warning).to_have_text(text)
    expect(warning).to_be_in_viewport(ratio=1)
    box = warning.bounding_box()
    for pill in player.answer.locator(".answer-on span").all():
        assert box["y"] + box["height"] <= pill.bounding_box()["y"]
    expect(player.answer.locator(".answer-outcomes")).to_be_in_viewport(ratio=1)


def test_an_entered_roll_leaves_the_answer_and_his_stun_is_in_sight(player):
    player.strike("torso", 7, "cr")
    player.apply()
    expect(player.answer).to_contain_text("Roll 10 or less to stay up")
    player.tap("1 due")
    player.roll("Roll 10 or less to stay up", 12)
    player.close()
    expect(player.answer).to_contain_text("Major wound")
    expect(player.answer).not_to_contain_text("to stay up")
    player.tap("Attack a foe")
    warns_in_full(player, "Aldric is stunned, and cannot attack.")
    player.tab("Odds")
    expect(player.page.locator(".odds-warning")).to_have_text(
        "Aldric is stunned, and cannot attack."
    )


def test_the_off_hand_warning_is_in_sight(player):
    player.page.locator('.aim [data-part="arm"][data-side="right"]').first.dispatch_event("click")
    player.type(7)
    player.apply()
    player.tap("Attack a foe")
    warns_in_full(player, "Aldric uses the off hand (−4), and no two-handed weapon.")


def test_the_totals_of_a_random_location_say_what_they_are(player):
    player.tap("Random")
    expect(player.page.get_by_text("Hit location: roll 3d")).to_be_in_viewport(ratio=1)
    assert (player.layout_faults(), player.scrolls()) == ([], False)
