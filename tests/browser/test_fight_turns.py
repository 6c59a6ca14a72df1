"""Turns at the table, counted in taps on a phone with the browser's bars showing."""

import pytest
from playwright.sync_api import expect

from fight_screen import Fight, file_of
from fight_table import ORC, Table

COUNT_TAPS = """window.taps = 0;
addEventListener("pointerdown", () => window.taps++, true);"""

CLIPPED = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
LETTERS_IN_SIGHT = """(chip) => [...chip.querySelectorAll(".fight-name")].map((line) => {
  const span = line.querySelector("span");
  const range = new Range();
  const seen = span.textContent.split("").filter((_, at) => {
    range.setStart(span.firstChild, at);
    range.setEnd(span.firstChild, at + 1);
    return range.getBoundingClientRect().right <= span.getBoundingClientRect().right + 1;
  });
  return seen.join("") + line.textContent.slice(span.textContent.length);
}).join("/")"""

SWORD = {"name": "Sword", "damage": "sw+1", "type": "cut", "skill": 14, "parry": 0}
AXE = {"name": "Axe", "damage": "sw+2", "type": "cut", "skill": 12, "parry": 0}
GUN = {"name": "SMG", "damage": "3d-1", "type": "pi", "skill": 14, "rof": 3, "rcl": 2, "acc": 3}
ANA = {"name": "Ana", "hp": 12, "ht": 12, "basic_speed": 7, "weapons": [SWORD]}
BO = {"name": "Bo", "hp": 11, "ht": 11, "basic_speed": 5, "weapons": [GUN]}
ORCS = ORC | {"basic_speed": 6, "weapons": [AXE], "defenses": {"dodge": 8, "parry": 9}}


def skirmish(orcs=2):
    """By Basic Speed: Ana, the orcs, Bo."""
    return Table().add(BO, party=True).add(ORCS, count=orcs).add(ANA, party=True)


@pytest.fixture(scope="module")
def shared(new_shared_page, site_url):
    page = new_shared_page(viewport={"width": 390, "height": 664})
    page.add_init_script(COUNT_TAPS)
    return Fight(page, site_url).start()


@pytest.fixture
def fight(shared):
    return shared.reset().loaded(file_of(skirmish()))


def in_order(fight, *names):
    expect(fight.page.locator(".roster-name b")).to_have_text(list(names))


def is_up(fight, name):
    expect(fight.page.get_by_role("button", name=f"Next fighter. {name} is up")).to_be_visible()


def give_turn(fight, name):
    fight.card(name)
    fight.press("Take a turn now")
    is_up(fight.tab("Hit").settled(), name)


def rolls(fight, skill):
    expect(fight.page.locator('[data-result="skill"]')).to_have_text(str(skill))


def start_counting(fight):
    fight.page.evaluate("window.taps = 0")


def took(fight, taps):
    assert fight.page.evaluate("taps") == taps
    assert not fight.scrolls()


def test_the_roster_is_in_order_shows_who_is_up_and_can_be_reordered(fight):
    in_order(fight, "Ana", "Orc 1", "Orc 2", "Bo")
    expect(fight.who("Orc 1")).to_contain_text("Dodge 8 · Parry 9 · DR 4/2")
    fight.press("Reorder", "Move Bo earlier")
    in_order(fight, "Ana", "Orc 1", "Bo", "Orc 2")
    fight.press("Done", "Out: Orc 1", "Start turns")
    up = fight.page.locator(".roster [aria-current] .roster-name b")
    for name in ("Ana", "Bo", "Orc 2"):
        expect(up).to_have_text(name)
        fight.press("Next fighter")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 2")
    expect(fight.page.get_by_role("button", name="Next round")).to_have_count(0)
    fight.tap("More", "Skip a round")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 3")
    fight.loaded(fight.export())
    expect(up).to_have_text("Ana")
    in_order(fight, "Ana", "Orc 1", "Bo", "Orc 2")
    fight.press("Reorder", "By Basic Speed", "Done")
    in_order(fight, "Ana", "Orc 1", "Orc 2", "Bo")


@pytest.mark.parametrize(("maneuver", "roll", "taps"), [(None, 12, 5), ("Determined", 16, 6)])
def test_a_whole_melee_turn(fight, maneuver, roll, taps):
    give_turn(fight, "Bo")
    start_counting(fight)
    fight.tap("Next fighter")
    is_up(fight, "Ana")
    fight.who("Orc 2").tap()
    fight.aim("leg")
    if maneuver:
        fight.tap(maneuver)
    rolls(fight, roll)  # Skill 14, leg −2, Determined +4
    expect(fight.answer).to_contain_text("parries on 9")
    sliding = fight.page.locator("[data-type]").all_text_contents()  # The weapon has chosen one.
    assert set(fight.out_of_reach()) <= set(sliding)
    fight.type(8)
    fight.apply()
    took(fight, taps)
    fight.shows(6)  # (8 − 4) × 1.5, still up to be read aloud
    expect(fight.page.locator(".after")).to_contain_text("HP 12 · Dodge 8 · Parry 9")
    expect(fight.page.locator(".after small")).to_contain_text("at 5")  # Under a third of 18


def test_a_turn_of_three_hits_from_a_burst(fight):
    give_turn(fight, "Orc 2")
    start_counting(fight)
    fight.tap("Next fighter")
    is_up(fight, "Bo")
    fight.who("Orc 1").tap()
    fight.aim("torso")
    fight.tap("Yards")
    fight.press("10 −4")
    rolls(fight, 10)
    fight.press("Attack roll", "Attack: 6")  # Made by 4, with Rcl 2
    fight.type(796)  # The pad moves on, since 3d−1 gives no 79.
    fight.shows(10)  # Each less DR 4
    fight.apply()
    assert fight.page.evaluate("taps") <= 12
    assert not fight.scrolls()
    expect(fight.who("Orc 1")).to_contain_text("8/18")
    fight.undo()
    fight.shows(10)  # Every total is handed back.


def test_a_miss_is_one_tap_and_the_next_fighter_turns_on_his_attacker(fight):
    give_turn(fight, "Ana")
    start_counting(fight)
    fight.press("Miss")
    expect(fight.page.get_by_role("button", name="Missed", exact=True)).to_be_visible()
    took(fight, 1)
    fight.tap("Next fighter")
    is_up(fight, "Orc 1")
    expect(fight.who("Ana")).to_have_attribute("aria-pressed", "true")
    expect(fight.tab("Fight").page.locator(".log")).to_contain_text("attacks Orc 1 (Sword): miss")


def test_rolls_fall_on_the_fighters_own_turn(fight):
    give_turn(fight, "Ana")
    fight.choose("Orc 2")
    for _ in range(3):  # 7 each, which is no major wound, and leaves him at −3.
        fight.strike("torso", 9)
        fight.apply()
    expect(fight.who("Orc 2")).to_contain_text("−3/18")
    expect(fight.page.locator(".strip .is-due")).to_have_count(0)
    fight.tap("Next fighter")
    is_up(fight, "Orc 1")
    fight.tap("Next fighter")
    expect(fight.dialog.locator(".due-text")).to_contain_text("stay conscious")
    fight.press("Your roll: 9")
    expect(fight.dialog).to_contain_text("No rolls are due")
    fight.close()
    is_up(fight, "Orc 2")


def test_a_turn_spent_aiming_counts_on_the_next(fight):
    give_turn(fight, "Bo")
    fight.aim("torso")
    rolls(fight, 14)
    fight.press("All")
    fight.tap("Bo does not attack", "Aim")
    fight.close()
    fight.tab("Fight").tap("More", "Skip a round")
    fight.tab("Hit")
    rolls(fight, 17)  # Acc 3


@pytest.mark.parametrize(
    "foes",
    [
        {"Orc Sergeant": 3, "Orc Shaman": 2, "Skeleton": 2, "Skeletal": 2},
        {"Goblin Archer": 2, "Goblin Shaman": 2, "Hobgoblin Archer": 2, "Hobgoblin Shaman": 2}
        | {"Goblins": 1},
        {f"Town guard {side} {rank}": 2 for side in ("east", "west") for rank in ("man", "mage")}
        | {"Town guard": 1},
    ],
)
def test_any_of_twelve_is_two_taps_away_and_can_be_told_from_the_rest(fight, foes):
    table = skirmish(orcs=1)
    for name, count in foes.items():
        table.add({"name": name}, count=count)
    fight.loaded(file_of(table)).tab("Hit")
    chips = {}
    for name in table.names():
        start_counting(fight)
        if not fight.who(name).count():
            fight.press("All")
            assert fight.out_of_reach() == []
            assert fight.dialog.locator(".fight-name").evaluate_all(CLIPPED) == 0
        fight.who(name).tap()
        expect(fight.who(name)).to_have_attribute("aria-pressed", "true")
        assert fight.page.evaluate("taps") <= 2
        chips[name] = fight.who(name).evaluate(LETTERS_IN_SIGHT)
    assert len(set(chips.values())) == 12


def test_a_grenade_among_five_is_one_action_with_one_summary_and_one_undo(fight):
    table = Table().add({"name": "Guard", "hp": 30}, count=5)
    fight.loaded(file_of(table))
    fight.area().press("cr", "Explosion")
    for number, yards in enumerate((0, 1, 2, 3, 4), 1):
        fight.who(f"Guard {number}").tap()
        fight.fill(f"Yards to Guard {number}", yards)
    fight.type(36)
    expect(fight.dialog.locator(".area-injury")).to_have_text(["36", "12", "6", "4", "3"])
    fight.close("Cancel")
    fight.area()  # Nothing is lost by closing it.
    expect(fight.dialog.locator(".area-summary")).to_have_text("5 targets, 61 injury in all.")

    fight.fill("Fragments", "2d")
    expect(fight.dialog.locator(".area-summary")).not_to_contain_text(" 61 injury")
    summary = fight.dialog.locator(".area-summary").inner_text()
    fight.press("Apply to 5 targets")
    expect(fight.dialog.locator(".latest")).to_contain_text(summary)
    expect(fight.dialog.locator(".latest")).to_contain_text("ragment")
    fight.close()
    expect(fight.page.locator(".log li")).to_have_count(2)
    fight.undo()
    expect(fight.page.locator(".roster-hp b")).to_have_text(["30"] * 5)


def test_a_shot_goes_on_into_whoever_stands_behind(fight):
    fight.loaded(file_of(Table().add({"name": "Guard", "hp": 10}, count=2)))
    fight.press("Hit Guard 1")
    fight.strike("torso", 15, "pi")
    fight.apply()
    fight.press("Anyone behind?")
    expect(fight.dialog).to_contain_text("5 basic damage")  # 15, less his 10 HP
    fight.who("Guard 2").tap()
    expect(fight.dialog.locator(".latest")).to_contain_text("Guard 2")
    fight.close()
    expect(fight.who("Guard 1")).to_contain_text("−5/10")
    expect(fight.who("Guard 2")).not_to_contain_text("10/10")
    fight.undo()
    for name in ("Guard 1", "Guard 2"):
        expect(fight.who(name)).to_contain_text("10/10")


def test_fire_burns_on_his_own_turn_until_it_is_put_out(fight):
    fight.card("Ana")
    fight.press("On fire")
    fight.close()
    fight.press("Start turns")
    fight.press("Your roll: 6")  # 1d − 4
    fight.close()
    expect(fight.who("Ana")).to_contain_text("10/12")
    fight.card("Ana")
    fight.tap("Put out the fire")
    fight.press("Your roll: 5", "Done")
    fight.close()
    fight.tap("More", "Skip a round")
    expect(fight.page.locator(".fight h2")).to_have_text("Round 2")
    expect(fight.who("Ana")).not_to_contain_text("fire")
    expect(fight.page.locator(".fight-owed")).to_have_count(0)


def test_a_fall_is_a_hit(fight):
    fight.card("Ana")
    fight.press("Fall")
    expect(fight.dialog).to_contain_text("Roll 2d")  # 12 HP at 10 yards a second, on hard ground
    fight.close()
    fight.press("Location roll: 10")
    fight.type(7)
    fight.shows(7, "Major wound")
    fight.apply()
    expect(fight.tab("Fight").who("Ana")).to_contain_text("Shock −4")


def test_a_files_foes_join_the_party_and_leave_its_wounds(fight):
    fight.press("Hit Ana")
    fight.strike("torso", 3, "cr")
    fight.apply()
    fight.tab("Library").page.locator(".library input[type=file]").set_input_files(
        file_of(skirmish())
    )
    expect(fight.dialog).to_be_visible()
    fight.press("Add its foes to the fight")
    in_order(fight, "Ana", "Orc 1", "Orc 2", "Orc 3", "Orc 4", "Bo")
    expect(fight.who("Ana")).to_contain_text("9/12")
    fight.undo()
    in_order(fight, "Ana", "Orc 1", "Orc 2", "Bo")


def test_a_monster_built_by_hand_outlasts_its_fight(fight):
    fight.add("Owlbear", 23, 13, count=2)
    fight.press("More")
    fight.tap("New fight Foes")
    in_order(fight, "Ana", "Bo")
    fight.page.reload()
    fight.press("Add")
    assert fight.dialog.get_by_role("textbox", name="Name").count() == 1
    fight.pick("Owlbear")
    fight.close("Add")
    expect(fight.who("Owlbear")).to_contain_text("23/23")
