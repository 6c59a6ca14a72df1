"""A gunfight by turns: what outlasts a fall, an Undo and a reload."""

import re

import pytest
from playwright.sync_api import expect

from fight_screen import Fight, file_of
from fight_table import Table

SMG = {"name": "SMG", "damage": "3d-1", "type": "pi", "skill": 14, "weapon_kind": "gun"}
SMG |= {"acc": 3, "rof": 13, "rcl": 2}
SOLDIER = {"name": "Soldier", "hp": 12, "basic_speed": 7, "weapons": [SMG]}
GUARD = {"name": "Guard", "hp": 40, "basic_speed": 5, "defenses": {"dodge": 8}}
RIFLEMAN = GUARD | {"name": "Rifleman", "basic_speed": 4}


@pytest.fixture
def fight(new_page, site_url):
    """Soldier is up, and aims at Guard's torso: skill 14, and 3 for 13 shots."""
    page = new_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    fight = Fight(page, site_url).start()
    fight.loaded(file_of(Table().add(SOLDIER, party=True).add(GUARD).add(RIFLEMAN)))
    fight.press("Start turns")
    fight.tab("Hit").choose("Guard")
    fight.aim("torso")
    rolls(fight, 17)
    return fight


def rolls(fight, skill):
    expect(fight.page.locator('[data-result="skill"]')).to_have_text(str(skill))


def test_the_weapon_and_the_aim_come_back_after_a_fall(fight):
    fight.tap("Yards", "10 −4")
    fight.tap("More", "Fall, collision or slam", "Done", "Location roll: 10")
    fight.type(10)
    fight.apply()
    fight.choose("Rifleman")
    rolls(fight, 13)
    fight.type(14)
    fight.shows(14, "Torso, piercing", "SMG")

    fight.aim("arm")
    fight.tap("More", "Fall, collision or slam", "Slam", "Collision", "Done", "Clear")
    rolls(fight, 11)
    expect(fight.answer).to_contain_text("arm")


def test_backing_out_of_a_fall_leaves_the_weapon_in_hand(fight):
    fight.tap("More", "Fall, collision or slam")
    expect(fight.dialog).to_contain_text("8d")  # HP 40 at 10 yards a second, onto stone.
    fight.page.keyboard.press("Escape")
    rolls(fight, 17)
    fight.type(9)
    fight.tap("More", "Fall, collision or slam")
    fight.page.keyboard.press("Escape")
    fight.shows(9, "Torso, piercing", "SMG")


def test_return_fire_starts_at_the_range_of_the_shot(new_page, site_url):
    fight = Fight(new_page(reduced_motion="reduce"), site_url).start()
    table = Table().add(SOLDIER, party=True).add(GUARD | {"weapons": [SMG]})
    fight.loaded(file_of(table))
    fight.press("Start turns")
    fight.tab("Hit").tap("Yards", "10 −4", "Miss")
    expect(fight.answer).to_contain_text("Missed")
    fight.page.locator(".strip-next").tap()
    expect(fight.who("Soldier")).to_have_attribute("aria-pressed", "true")
    rolls(fight, 14 + 3 - 4)


def test_only_a_roll_says_how_much_of_a_burst_is_dodged(fight):
    fight.tap("Attack roll", "Attack: 8")
    expect(fight.answer).to_contain_text("5 hits")
    expect(fight.answer).not_to_contain_text("Dodged")
    fight.tap("Defence roll", "Defence: 7")  # One hit, and one more for the margin.
    expect(fight.answer).to_contain_text("3 hits")


def test_undo_hands_the_blow_back_on_its_own_victim(fight):
    fight.type(11)
    fight.apply()
    fight.choose("Rifleman")
    fight.undo()
    expect(fight.who("Guard")).to_have_attribute("aria-pressed", "true")
    fight.shows(11)
    fight.choose("Rifleman")
    fight.apply()
    expect(fight.who("Rifleman")).to_contain_text("29/40")
    expect(fight.who("Guard")).to_contain_text("40/40")


def test_a_reload_keeps_a_burst_where_it_was(fight):
    def reload(fragment):
        expect(fight.page).to_have_url(re.compile(fragment))
        fight.page.reload()
        expect(fight.who("Guard")).to_have_attribute("aria-pressed", "true")

    fight.tap("Yards", "10 −4")
    fight.tap("More")
    fight.fill("Seconds of aim", 1)
    fight.close()
    rolls(fight, 16)
    fight.tap("Attack roll", "Attack: 13")
    reload("roll.attack=13")
    expect(fight.answer).to_contain_text("2 hits")
    fight.type(9)
    reload("damage=9")
    expect(fight.page.locator(".readout")).to_contain_text("Hit 2")
    fight.type(7)
    fight.shows(16, "9 → 9", "7 → 7")
    expect(fight.page).to_have_url(re.compile("(?=.*range=10)(?=.*aim_seconds=1)"))


def test_the_sum_shows_what_multiplied_the_typed_number(fight):
    fight.tap("Critical", "Table roll: 5")
    fight.type(4)
    fight.shows(8, "4 × 2 = 8; 8 × 1 = 8")


def test_another_location_keeps_the_real_rolls_until_the_next_number(fight):
    fight.tap("Random", "Attack roll", "Attack: 13")  # Made by 4: three hits at Rcl 2.
    expect(fight.answer).to_contain_text("3 hits")
    for total in (5, 6, 7):
        fight.type(total)
    fight.tap("Roll again")
    expect(hits(fight)).to_contain_text(["5 →", "6 →", "7 →"])
    fight.tap("Choose")
    fight.type(9)
    fight.shows(9, "Torso")
    expect(fight.answer).not_to_contain_text("Rolled 13")


def hits(fight):
    return fight.settled().page.locator("[data-wound^=hit]")


def test_each_hit_of_a_random_burst_takes_its_own_real_location(fight):
    fight.tap("Random", "Attack roll", "Attack: 13")
    for location, total in ((10, 5), (8, 6), (13, 7)):
        fight.tap(f"Location roll: {location}")
        fight.type(total)
    expect(hits(fight)).to_contain_text(["Torso 5 →", "Right arm 6 →", "Left leg 7 →"])
    hits(fight).first.tap()
    fight.tap("Location roll: 12")
    fight.type(4)
    expect(hits(fight)).to_contain_text(["Left arm 4 →", "Right arm 6 →", "Left leg 7 →"])
    fight.apply()
    expect(fight.who("Guard")).to_contain_text("23/40")


def test_clear_takes_only_the_hit_that_is_lit_and_the_rest_can_be_had_back(fight):
    fight.tap("Attack roll", "Attack: 13")
    for total in (5, 6, 7):
        fight.type(total)
    for index, total in ((0, 8), (1, 9)):
        hits(fight).nth(index).tap()
        fight.tap("Clear")
        fight.type(total)
    fight.shows(8 + 9 + 7)
    hits(fight).last.tap()
    fight.tap("Clear", "Clear")
    expect(hits(fight)).to_contain_text(["?", "?", "?"])
    fight.page.locator(".undo-bar").get_by_role("button", name="Undo").tap()
    fight.shows(8 + 9)


def test_a_digit_after_rolling_the_rest_corrects_the_first_hit_and_keeps_the_others(fight):
    fight.tap("Attack roll", "Attack: 13")
    fight.type(5)
    fight.tap("Roll the rest")
    expect(hits(fight).nth(2)).to_contain_text("rolled for you")
    rolled = hits(fight).all_text_contents()[1:]
    fight.type(9)
    expect(hits(fight)).to_contain_text(["9 → 9", *rolled])


def test_a_number_takes_the_place_of_a_first_hit_that_was_kept_beside_dice(fight):
    fight.tap("Attack roll", "Attack: 13")
    fight.type(5)
    fight.tap("Roll the rest", "Hit 1")
    fight.fill("Damage", "9")
    fight.close()
    expect(hits(fight).first).to_contain_text("9 → 9")


def test_an_explosion_is_not_of_the_type_of_the_gun_in_hand(fight):
    fight.tap("All", "Area", "Explosion")
    crushing = fight.dialog.get_by_role("button", name="cr", exact=True)
    expect(crushing).to_have_attribute("aria-pressed", "true")


def test_the_answer_stops_asking_for_rolls_once_he_is_out(fight):
    fight.type(45)
    fight.apply()
    expect(fight.answer).to_contain_text("to stay conscious")
    fight.tap("1 due")
    fight.roll("Roll 10 or less to stay up", 16)
    fight.close()
    expect(fight.answer).not_to_contain_text("to stay conscious")
    expect(fight.answer).to_contain_text("Guard has no defence: out of the fight")


def test_he_may_drop_once_he_sees_how_many_hits_are_coming(fight):
    fight.tap("Attack roll", "Attack: 8", "Defence roll", "Target drops", "Defence: 10")
    expect(fight.answer).to_contain_text("3 hits")  # Of five, by 1 against Dodge 8 + 3.
    for total in (5, 6, 7):
        fight.type(total)
    fight.choose("Rifleman")
    fight.choose("Guard")
    fight.apply()
    expect(fight.who("Guard")).to_contain_text("22/40")


def test_a_burst_warns_of_any_total_beyond_its_dice_and_its_roll_can_be_had_back(fight):
    fight.tap("Attack roll", "Attack: 13", "Defence roll", "Defence: 12")
    for total in (5, 6, 18):
        fight.type(total)
    fight.shows(29, "18 is more than 3d-1 can roll")
    fight.tap("Rolled 13, defence 12")
    fight.shows(5)
    fight.page.locator(".undo-bar").get_by_role("button", name="Undo").tap()
    fight.shows(29)


def test_moving_a_burst_that_is_half_typed_loses_none_of_it(fight):
    fight.tap("Attack roll", "Attack: 11")  # Four hits on the torso, and three on a leg at -2.
    fight.type(5)
    fight.type(6)
    fight.aim("leg")
    fight.type(7)
    expect(hits(fight)).to_contain_text(["leg 5 →", "leg 6 →", "leg 7 →"])

    fight.aim("arm")
    hits(fight).first.tap()
    fight.type(4)
    expect(hits(fight)).to_contain_text(["arm 4 →", "arm 6 →", "arm 7 →"])


def test_the_range_and_the_shots_are_kept_for_the_same_target(fight):
    fight.tap("Yards", "10 −4", "Shots", "3")
    rolls(fight, 10)
    fight.tap("Miss")
    for name in ("Guard", "Rifleman", "Soldier"):
        fight.tap("Next fighter")
        expect(fight.page.locator(".strip-next")).to_contain_text(f"{name} is up")
    rolls(fight, 10)


@pytest.mark.parametrize("by_chip", [True, False])
def test_an_aim_counts_only_against_its_own_target(fight, by_chip):
    chip = fight.answer.get_by_role("button", name="Aim this turn")
    if by_chip:
        chip.tap()
    else:
        fight.tap("More", "Soldier does not attack", "Aim")
        expect(fight.dialog.get_by_role("button", name="Manoeuvre")).to_have_count(0)
        fight.close()
    expect(chip).to_have_attribute("aria-pressed", "true")
    for name in ("Guard", "Rifleman", "Soldier"):
        fight.tap("Next fighter")
        expect(fight.page.locator(".strip-next")).to_contain_text(f"{name} is up")
    rolls(fight, 17 + 3)
    fight.choose("Rifleman")
    rolls(fight, 17)
    fight.choose("Guard")
    rolls(fight, 17 + 3)


def test_a_blow_that_next_passes_over_can_be_had_back(fight):
    fight.type(11)
    fight.tap("Next fighter")
    expect(fight.notice).to_contain_text("The blow at Guard was not applied.")
    fight.tap("Go back")
    fight.shows(11)
    fight.apply()
    expect(fight.who("Guard")).to_contain_text("29/40")


def test_a_lying_target_is_harder_to_shoot_from_level_ground(fight):
    fight.tab("Fight").card("Guard")
    fight.press("Prone")
    fight.close()
    fight.tab("Hit")
    rolls(fight, 17 - 2)
    fight.tap("From level ground")
    rolls(fight, 17 - 4)


def test_clear_takes_a_mistyped_total_and_leaves_the_burst(fight):
    fight.tap("Attack roll", "Attack: 15")
    expect(fight.answer).to_contain_text("2 hits")
    fight.type(9)
    fight.type(8)
    fight.tap("Clear")
    fight.type(7)
    fight.shows(16, "Rolled 15")


def test_undoing_past_a_turn_leaves_no_dice_for_the_fighter_before(fight):
    fight.tap("Next fighter")
    fight.choose("Rifleman")
    fight.type(5)
    fight.apply()
    fight.undo()
    fight.shows(5)
    fight.undo()
    expect(fight.page.locator(".strip-next")).to_contain_text("Soldier is up")
    expect(fight.page.locator('[data-input="damage"]')).to_have_count(0)


def test_an_aim_keeps_its_target_and_its_weapon_through_a_reload(fight):
    pistol = SMG | {"name": "Pistol", "skill": 12, "rof": 1}
    table = Table().add(SOLDIER | {"weapons": [SMG, pistol]}, party=True).add(GUARD).add(RIFLEMAN)
    table.next()
    table.do("declare", [1], turn={"maneuver": "aim"}, at={"opponent": 3, "range": 10, "shots": 3})
    fight.tab("Fight").loaded(file_of(table))  # They are given new ids.
    fight.page.reload()
    fight.tab("Hit")
    for name in ("Guard", "Rifleman", "Soldier"):
        fight.tap("Next fighter")
        expect(fight.page.locator(".strip-next")).to_contain_text(f"{name} is up")
    expect(fight.who("Rifleman")).to_have_attribute("aria-pressed", "true")
    rolls(fight, 14 - 4 + 3)
    fight.choose("Guard")
    rolls(fight, 14 - 4)
    expect(fight.page).not_to_have_url(re.compile("aim_seconds"))
    fight.page.reload()
    rolls(fight, 14 - 4)
    fight.choose("Rifleman")
    rolls(fight, 14 - 4 + 3)
    fight.tap("Pistol")
    rolls(fight, 12 - 4)
    fight.tap("SMG")  # It has not left his hand, and is at its full rate of fire.
    rolls(fight, 17 - 4 + 3)


def test_undoing_next_brings_back_the_range_and_the_target(fight):
    fight.tap("Yards", "10 −4", "Shots", "3")
    rolls(fight, 10)
    for name in ("Guard", "Rifleman"):
        fight.tap("Next fighter")
        expect(fight.page.locator(".strip-next")).to_contain_text(f"{name} is up")
    for name in ("Guard", "Soldier"):
        fight.undo()
        expect(fight.page.locator(".strip-next")).to_contain_text(f"{name} is up")
    expect(fight.who("Guard")).to_have_attribute("aria-pressed", "true")
    rolls(fight, 10)


def test_dodging_a_blast_leaves_its_damage_to_be_typed(fight):
    grenade = {"name": "Grenade", "damage": "4d", "type": "cr", "explosion": True, "skill": 12}
    table = Table().add(SOLDIER | {"weapons": [grenade | {"weapon_kind": "thrown"}]}, party=True)
    table.add(GUARD).next()
    fight.tab("Fight").loaded(file_of(table)).tab("Hit").choose("Guard")
    fight.tap("More", "Explosion or large area")
    fight.fill("Yards from the blast", 2)
    fight.close()
    fight.tap("Target drops", "Dodged")
    fight.type(18)
    fight.shows(18 // (3 * 3), "Dived from the blast")
    fight.apply()
    expect(fight.who("Guard")).to_contain_text("38/40")


@pytest.mark.parametrize("body", ["humanoid", "quadruped"])
def test_a_blow_keeps_its_place_on_a_named_body_through_a_change_of_target_and_a_reload(
    fight, body
):
    fight.tab("Fight").loaded(file_of(Table().add(GUARD).add(RIFLEMAN | {"body": body})))
    fight.tab("Hit").choose("Guard")
    fight.strike("skull", 3, "cr")
    fight.choose("Rifleman")
    fight.shows((3 - 2) * 4, "Skull")
    fight.page.reload()
    expect(fight.who("Rifleman")).to_have_attribute("aria-pressed", "true")
    fight.shows((3 - 2) * 4, "Skull")


def test_clear_after_a_bursts_first_total_keeps_the_attack_roll(fight):
    fight.tap("Attack roll", "Attack: 13")
    fight.type(5)
    expect(fight.page.locator('[data-wound="hit-2"]')).to_have_attribute("aria-pressed", "true")
    fight.tap("Clear")
    expect(fight.answer).to_contain_text("3 hits")  # Made by 4, with Rcl 2.
    fight.type(456)
    fight.shows(4 + 5 + 6)
