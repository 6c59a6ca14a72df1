"""What one blow of a melee hands on to the next, on a phone. The tests share one page."""

import re

import pytest
from playwright.sync_api import expect

from fight_screen import Fight, file_of
from fight_table import Table

SWORD = {"name": "Thrusting Broadsword (cut)", "damage": "sw+1", "type": "cut", "skill": 15}
SWORD |= {"parry": 0, "delivery": "swing"}
ANA = {"name": "Ana", "basic_speed": 7, "weapons": [SWORD]}
BO = ANA | {"name": "Bo", "basic_speed": 6, "conditions": ["weapon-dropped"]}
ORC = {"name": "Orc", "hp": 40, "defenses": {"dodge": 11, "parry": 12, "block": 10}}


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    page = new_shared_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    return Fight(page, site_url).open()


@pytest.fixture
def fight(shared):
    shared.reset().loaded(file_of(Table().add(ANA, party=True).add(BO, party=True).add(ORC)))
    shared.press("Start turns")
    shared.tab("Hit")
    shared.choose("Orc")
    rolls(shared, 15)
    return shared


def rolls(fight, number):
    expect(fight.page.locator('[data-result="skill"]')).to_have_text(str(number))


def test_the_defences_stay_in_sight_and_in_order_and_a_failed_one_is_used(fight):
    expect(fight.page.locator(".answer-weapon small")).to_have_text("(cut)")
    fight.tap("Attack roll", "Attack: 9")
    expect(fight.answer).to_contain_text("A hit. Orc parries on 12, dodges on 11")
    fight.tap("Target retreats")
    expect(fight.answer).to_contain_text("dodges on 14, parries on 13")
    expect(fight.page.locator(".answer-outcomes .chip")).to_contain_text(
        ["Parried", "Blocked", "Dodged"]
    )
    assert (fight.layout_faults(), fight.scrolls()) == ([], False)
    fight.tap("Target retreats", "Defence roll", "Defence: 15")
    fight.type(5)
    fight.shows(7)
    expect(fight.answer.get_by_role("button", name="Swing: turn off")).to_have_count(0)
    fight.apply()
    expect(fight.page.locator(".after")).to_contain_text("Parry 8")


def test_rapid_strike_lasts_two_blows_and_the_aim_one_turn_and_a_dropped_weapon_is_offered(fight):
    fight.aim("arm")
    fight.tap("More")
    fight.switch("Rapid Strike")
    fight.tap("Done")
    rolls(fight, 15 - 2 - 6)
    fight.type(1)
    fight.apply()
    fight.aim("leg")
    rolls(fight, 15 - 2 - 6)
    fight.type(1)
    fight.apply()
    fight.aim("arm")
    rolls(fight, 15 - 2)
    fight.tap("Next fighter")
    rolls(fight, 15)
    fight.tap("From the front", "From behind")
    expect(fight.answer).to_contain_text("(weapon side)")
    assert (fight.layout_faults(), fight.scrolls()) == ([], False)
    fight.tap("Weapon dropped: Pick it up")
    expect(fight.answer).not_to_contain_text("Weapon dropped")


def test_clear_takes_a_mistyped_number_before_how_the_blow_was_made_and_met(fight):
    fight.tap("Deceptive", "Target retreats")
    rolls(fight, 15 - 2)
    fight.type(99)
    fight.tap("Clear")
    rolls(fight, 15 - 2)
    expect(fight.answer).to_contain_text(f"dodges on {11 - 1 + 3}")
    fight.tap("Clear")
    rolls(fight, 15)
    expect(fight.answer).to_contain_text("dodges on 11")


def test_a_damage_type_that_the_weapon_in_hand_can_do_keeps_it(shared):
    thrust = SWORD | {"name": "Thrusting Broadsword (imp)", "damage": "thr+2", "type": "imp"}
    table = Table().add(ANA | {"weapons": [SWORD, thrust]}, party=True).add(ORC)
    shared.reset().loaded(file_of(table))
    shared.press("Start turns")
    shared.tab("Hit").aim("vitals")
    shared.answer.get_by_role("button", name="imp", exact=True).tap()
    rolls(shared, 15 - 3)
    expect(shared.answer).to_contain_text("1d imp")


def test_a_card_puts_another_weapon_in_his_hand(shared):
    fist = {"name": "Fist", "type": "cr", "skill": 12, "parry": 0, "weapon_kind": "unarmed"}
    shared.reset().loaded(file_of(Table().add(ANA | {"weapons": [fist, SWORD]}).add(ORC)))
    shared.tab("Hit").choose("Ana")
    state = shared.page.locator(".after")
    expect(state).to_contain_text(re.compile(r"Parry\s9\s\(bare\shand\)"))
    shared.tap("Wounds of Ana", "Weapon in hand", "Thrusting Broadsword")
    shared.close()
    expect(state).to_contain_text(re.compile(r"Parry\s10$|Parry\s10 "))


def test_a_blow_at_a_weapon_has_its_number_to_roll(fight):
    fight.aim("weapon")
    rolls(fight, 15 - 4)
    expect(fight.answer).to_contain_text("Orc parries on 12")
    expect(fight.page.locator("[data-wound]")).to_have_count(0)


def test_a_botched_dodge_leaves_him_prone_after_the_wound(fight):
    fight.tap("Attack roll", "Attack: 9", "Defence roll", "Dodge 11", "Defence: 18")
    fight.type(2)
    fight.apply()
    expect(fight.tab("Fight").who("Orc")).to_contain_text("Prone")


def test_a_turn_with_no_attack_is_among_the_manoeuvres(fight):
    fight.tap("More", "Ana does not attack", "Evaluate")
    fight.close()
    assert "Evaluate" in fight.tab("Fight").log()[-1]


def test_a_defence_tried_in_the_odds_does_not_stay_on_a_combatant(fight):
    fight.tab("Odds").page.get_by_role("textbox", name="Defence").fill("5")
    fight.tab("Hit")
    expect(fight.answer).to_contain_text("on 5")
    fight.tap("Clear")
    expect(fight.answer).to_contain_text("parries on 12, dodges on 11")


def test_a_stunned_fighter_is_warned_beside_his_roll(fight):
    fight.tab("Fight").card("Ana")
    fight.press("Stunned")
    fight.close()
    expect(fight.tab("Hit").answer).to_contain_text("Ana is stunned")


def test_going_back_to_a_blow_keeps_the_defence_that_was_rolled(fight):
    fight.tap("Attack roll", "Attack: 9", "Defence roll", "Defence: 12")  # His Dodge would fail.
    fight.shows(0, "Defended")
    fight.tap("Next fighter", "Go back")
    fight.shows(0, "Defended")
    fight.apply()
    expect(fight.tab("Fight").who("Orc")).to_contain_text("Parry 8")


def test_a_rolled_miss_that_next_passes_over_is_named(fight):
    fight.tap("Attack roll", "Attack: 16", "Next fighter")
    expect(fight.notice).to_contain_text("The blow at Orc was not applied")
