"""Three whole fights and a third-edition duel, played by touch on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fight_screen import Fight
from hosting import wait_until_kept

DRAGON = Path(__file__).parents[3] / "shared" / "gcs" / "samples" / "v5-dragon-large-fire.gcs"


def test_swords_against_orcs_in_mail(page, site_url):
    fight = Fight(page, site_url).start("options=bleeding")
    fight.add("Orc", 18, 12, "Mail", ["High Pain Threshold"])
    fight.card("Orc")
    fight.press("Four more")
    expect(page.locator(".roster-name b")).to_have_text([f"Orc {n}" for n in range(1, 6)])
    fight.press("Hit Orc 2")

    page.locator('[data-type="cut"]').tap()
    fight.settled().tap("All DR")
    expect(fight.dialog.get_by_role("row", name="Face").first).to_contain_text("−50")
    expect(fight.dialog.get_by_role("row", name="Torso").first).to_contain_text("04")
    expect(fight.dialog.locator(".is-barred").first).to_be_visible()
    fight.close()

    fight.strike("neck", 9)
    fight.press("Missed by 1")
    fight.shows(7, "A miss by 1 at the neck hits the torso", "(9 − 4) × 1.5 = 7", "HP 11")
    expect(fight.answer).not_to_contain_text("Shock")
    fight.apply()
    fight.strike("torso", 10, "cr")
    fight.shows(8, "HP 3", "half Move and Dodge")
    fight.apply()
    expect(fight.who("Orc 2")).to_contain_text("3/18 Reeling")

    fight.strike("arm", 12, "cut")
    fight.press("Right")
    fight.shows(10, "capped at 10", "Crippled", "drops what", "Roll 15 or less", "HP −7")
    fight.apply()
    fight.undo()  # That was orc 3, not orc 2.
    expect(fight.who("Orc 2")).to_contain_text("3/18")
    fight.choose("Orc 3")
    fight.shows(10, "Right arm", "HP 8 of 18")  # The hit is handed back, ready to apply.
    fight.choose("Orc 2")
    fight.press("Clear", "All", "Wounds")
    expect(fight.dialog.locator(".card-wounds li")).to_have_text(["Torso 15"])
    fight.press("Done")
    fight.close()
    fight.tab("Fight").tap("Redo")
    expect(fight.who("Orc 2")).to_contain_text("Arm useless")
    fight.tab("Hit").press("1 due")
    fight.roll("Roll 15 or less to stay up", 15)
    fight.close()
    fight.press("Next round 2", "1 due")
    fight.roll("Roll 12 or less each turn to stay conscious", 9)
    fight.close()

    fight.strike("face", 5, "imp")
    fight.shows(10, "Major wound", "Roll 10 or less", "HP −17")
    expect(fight.answer).not_to_contain_text("stay alive")
    fight.apply()
    fight.press("1 due")
    fight.roll("Roll 10 or less to stay up", 15)
    expect(fight.dialog).to_contain_text("unconscious and prone")
    expect(fight.dialog).to_contain_text("No rolls are due")
    fight.close()

    fight.choose("Orc 3")
    fight.tap("More", "Critical", "Double", "Half DR")
    fight.close()
    fight.strike("torso", 4, "cut")
    fight.shows(9)
    fight.apply()

    fight.tab("Fight").tap("More", "Let time pass")
    expect(fight.dialog.locator(".bleeders small")).to_have_text(
        [
            "Roll 5 or less (HT−7) every minute. First Aid stops it.",
            "Roll 11 or less (HT−1) every minute. First Aid stops it.",
        ]
    )
    fight.press("Heal Orc 3")
    fight.tap("Bandage")
    fight.roll("Roll 12 or less to stop the bleeding", 10)
    fight.press("Done", "Done", "1 minute")
    fight.roll("Roll 5 or less not to bleed", 9)
    fight.roll("Roll 12 or less to stay alive", 16)
    fight.press("Done")
    expect(fight.dialog).to_contain_text("No one is bleeding")
    fight.close()
    expect(fight.who("Orc 2")).to_contain_text("HP −18/18 Dead")
    expect(fight.who("Orc 3")).to_contain_text("10/18")


def test_bursts_vests_and_zombies(page, site_url):
    fight = Fight(page, site_url).start("books=martial-arts&options=bleeding")
    fight.add("Guard", 11, 10, "Vest")
    fight.add(
        "Zombie", 17, 12, traits=["Unliving zombie", "No Blood", "High Pain Threshold"], count=12
    )
    fight.press("Hit Guard", "pi", "Random")
    fight.tap("More")
    fight.fill("Hits that landed", 3)
    fight.close()
    for number, damage in enumerate((11, 9, 14), 1):
        page.locator(f'[data-wound="hit-{number}"]').tap()
        fight.type(damage)
    fight.settled().page.locator(".answer-dice").tap()
    for name, totals in (("Location", (10, 6, 10)), ("Follow-up", (4, 4, 1))):
        for index, total in enumerate(totals):  # The vest, a leg, and the vitals behind the vest
            die = fight.dialog.get_by_role("button", name=f"{name}: {total}", exact=True)
            die.nth(index).tap()
            fight.settled()
    fight.close()
    expect(page.locator("[data-wound^=hit] b")).to_have_text(["1", "6", "6"])
    fight.shows(13, "1 blunt trauma", "capped at 6", "(14 − 12) × 3 = 6", "Roll 5 or less")
    fight.apply()
    page.locator(".after-victim").tap()
    expect(fight.dialog.locator(".card-effects")).to_contain_text("Unable to stand")
    expect(fight.dialog.locator(".card-roll")).to_contain_text(
        ["Roll 10 or less not to be stunned", "Roll 5 or less to stay up"]
    )
    fight.press("Hit", "Choose")

    fight.strike("torso", 7, "imp")  # A knife meets DR 5.
    fight.press("Follow-up: 4")
    fight.shows(4, "(7 − 5) × 2")

    fight.choose("Zombie 1")
    fight.strike("torso", 9, "pi")
    fight.press("Follow-up: 4")
    fight.shows(3)
    expect(fight.answer).not_to_contain_text("Bleeding")
    fight.tap("More", "Half damage")
    fight.close()
    fight.shows(1)
    fight.tap("More", "Half damage")
    fight.close()
    fight.apply()
    fight.strike("skull", 9)
    fight.shows(28, "(9 − 2) × 4 = 28", "Roll 5 or less to stay up")
    fight.apply()

    fight.tab("Fight").press("Out: Guard", "Out: Zombie 1", "Out: Zombie 2")
    expect(page.locator(".roster-head h3")).to_contain_text("10 of 13")
    expect(page.locator(".fight-owed")).to_have_count(0)
    fight.tab("Hit").press("All")
    assert fight.out_of_reach() == []


def add_dragon_by_hand(fight):
    fight.tap("Add")
    fight.fill("Name", "Dragon")
    for number, then in ((50, "Next: HT"), (15, "Next: DR"), (9, "Next: HP")):
        fight.type(number)
        fight.press(then)
    fight.tap("Traits", "High Pain Threshold", "Nictitating Membrane")
    fight.fill("Nictitating Membrane", 9)
    fight.tap("Body or vehicle", "Winged quadruped")
    fight.fill("Size Modifier", 5)
    fight.close("Add")


def test_a_dragon(new_page, host, site_files):
    page = new_page(service_workers="allow")
    fight = Fight(page, host.deploy(site_files)).start("options=accumulated-wounds")
    add_dragon_by_hand(fight)
    fight.add("Knight", 12, 12, "Plate", party=True)
    fight.add("Squire", 11, 11, "Leather", party=True, count=3)
    fight.press("Hit Dragon")

    fight.settled().press("Random", "Location roll: 12")
    expect(fight.answer).to_contain_text("wing")
    fight.press("Choose")
    fight.strike("torso", 14, "cut")
    fight.shows(7, "(14 − 9) × 1.5 = 7")
    fight.apply()
    fight.aim("wing")
    expect(fight.answer).to_contain_text("DR 9 · injury ×1.5 · 26 injury cripples")
    for _ in range(2):
        fight.strike("wing", 18)
        if page.get_by_role("button", name="Left", exact=True, pressed=False).count():
            fight.press("Left")
        fight.shows(13)
        fight.apply()
    page.locator(".after-victim").tap()
    expect(fight.dialog.locator(".card-wounds li")).to_have_text(
        ["Torso 7", "Left wing 26 Crippled"]
    )
    expect(fight.dialog.locator('[data-wound="crippled"]')).to_have_attribute("data-part", "wing")
    expect(fight.dialog).to_contain_text("Grounded")
    fight.close()
    page.locator('[data-type="imp"]').tap()
    expect(page.locator('[data-aim="eye"]')).to_contain_text("−4")

    fight.tab("Fight").area().press("burn")
    assert fight.out_of_reach() == []
    for name in ("Knight", "Squire 1", "Squire 2", "Squire 3"):
        fight.who(name).tap()
    fight.type(8)
    # Large-area DR is half the sum of the torso's and the least: plate has no gap, leather has.
    expect(fight.dialog.locator("[aria-pressed=true] .area-injury")).to_have_text(["2", *"777"])
    fight.press("Apply to 4 targets")
    fight.close()
    expect(page.locator(".log li").first).to_contain_text("4 targets, 23 injury")

    fight.press("Hit Knight")
    fight.strike("torso", 24, "cr")
    fight.shows(18, "Knocked back 2 yards", "Roll 9 or less (DX) not to fall from knockback")
    fight.apply()

    wait_until_kept(page)
    host.gone = True
    page.reload()
    expect(fight.who("Knight")).to_contain_text("−8/12")
    fight.choose("Dragon")
    fight.strike("torso", 14, "cut")
    fight.shows(7, "HP 10 of 50")
    fight.apply()
    expect(fight.who("Dragon")).to_contain_text("10/50")


def test_a_third_edition_duel(page, site_url):
    fight = Fight(page, site_url).open()
    fight.edit_rules()
    fight.press("Third edition")
    fight.close()
    fight.tab("Fight").add("Dai", 12, 12, "Light", party=True)
    fight.add("Brigand", 10, 10)
    fight.press("Hit Dai")

    fight.strike("torso", 5, "cut")
    fight.shows(4, "(5 − 2) × 1.5 = 4", "Shock: −4")
    fight.apply()
    fight.who("Brigand").tap()
    fight.strike("weapon-arm", 7, "imp")  # A limb takes no more than HT/2, with no bonus.
    fight.shows(5, "Crippled", "capped at 5", "Stunned")
    fight.apply()
    expect(fight.who("Brigand")).to_contain_text("5/10 Stunned")

    fight.tab("Odds")
    page.get_by_role("textbox", name="Defence").fill("9")
    expect(page.locator(".odds-advice")).to_contain_text("Dodge with any PD counts as 5: stunned.")
    fight.tab("Hit").press("Next round 2", "1 due")
    fight.roll("Roll 10 or less to recover from stun", 9)
    fight.close()

    fight.strike("vitals", 5)
    fight.shows(15, "5 × 3 = 15", "HP −10 of 10", "Roll 10 or less to stay alive")
    fight.apply()
    fight.tap("due")
    fight.roll("Roll 10 or less to stay alive", 11)
    fight.close()
    expect(fight.who("Brigand")).to_contain_text("Dead")


@pytest.mark.skipif(not DRAGON.exists(), reason="the sample sheets are not beside the repository")
def test_the_dragon_from_its_sheet_keeps_its_wounds_when_imported_again(page, site_url):
    fight = Fight(page, site_url).open().tab("Library")
    page.locator("input[type=file]").first.set_input_files(DRAGON)
    expect(page.get_by_role("button", name="Add to fight")).to_be_visible()
    fight.close()
    fight.tab("Fight").tap("Add")
    fight.pick("Dragon")
    fight.close("Add")
    fight.tab("Hit")
    expect(page.locator(".target-name")).to_contain_text("DR 9, DR 9 against")
    fight.strike("eye", 11, "imp")
    fight.shows(8, "(11 − 9) × 4", "Blinded")
    fight.apply()
    fight.strike("torso", 14, "cut")
    fight.shows(7)
    fight.apply()

    sheet = json.loads(DRAGON.read_text("utf-8"))
    hp = next(each for each in sheet["attributes"] if each["attr_id"] == "hp")
    hp["calc"].update(value=60, current=60)
    fight.tab("Library")
    again = {"name": DRAGON.name, "mimeType": "text/plain", "buffer": json.dumps(sheet).encode()}
    page.locator("input[type=file]").first.set_input_files(again)
    expect(page.locator(".view")).to_contain_text("1 updated with wounds kept")
    expect(page.get_by_role("button", name="Add to fight")).to_be_visible()
    fight.close()
    fight.tab("Fight")
    expect(page.locator(".roster li")).to_contain_text(["HP 45/60 One Eye"])
