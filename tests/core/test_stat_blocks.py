"""Text stat blocks. Those written out here are made up, in the layouts that books and blogs use."""

import json
import random
from pathlib import Path

import pytest

from hitloc_core import HitlocError, import_sheet, resolve
from hitloc_core.model.imports import MAX_BLOCK_CHARACTERS
from hitloc_core.rulebook import standard_documents
from hitloc_core.service import Service

OUTSIDE = Path(__file__).parents[3] / "shared" / "statblocks"
SERVICE = Service(standard_documents())

GRID = """Bog Lurker
ST: 14 HP: 16 Speed: 5.75
DX: 11 Will: 10 Move: 5 (Water Move 8)
IQ: 6 Per: 12
HT: 12 FP: N/A SM: +1
Dodge: 8 Parry/Block: 9 DR: 3
Bite (13): 1d+1 cutting. Reach C.
Barbed Dart (12): 1d−1(2) piercing + follow-up 2 points
toxic. Ranged, with Acc 1, 1/2D 15, Max 30.
Traits: High Pain
Threshold; Injury Tolerance (No Blood; Unliving); Striking ST 4.
Skills: Brawling-13; Stealth-12.
Notes: A young one has ST 9, DX 10, HP 9 and a bite of 1d-3 cutting.
"""
LAYOUTS = {
    "grid": GRID,
    "one line": " ".join(GRID.split()),
    "a cell a line": GRID.replace(": ", ":\n", 14),
    "tabs": GRID.replace(" HP", "\tHP").replace(": ", ":\t"),
    "inline": """Bog Lurker
ST 14; DX 11; IQ 6; HT 12.
HP 16; Will 10; Per 12; Speed 5.75; Dodge 8; Move 5.
SM +1; 300 lbs.
Bite (13): 1d+1 cut. Barbed Dart (12): 1d-1(2) pi, Acc 1.""",
    "character": """Bog Lurker (75 points)
Attributes: ST 14 [40]; DX 11 [20]; IQ 6 [-80]; HT 12 [20].
Secondary Characteristics: Damage 1d/2d; BL 39; HP
16 [4]; Basic Speed 5.75 [0]; Dodge 8; SM +1.
Skills: Brawling (E) DX+2 [4]-13; Dart (E) DX+1 [2]-12.
Weapons: Bite: 1d+1 cutting; Barbed
Dart: 1d-1(2) piercing.""",
    "compressed": "Bog Lurker (ST 14 DX 11 IQ 6 HT 12 HP 16 SM+1 Dodge 8 DR 3 "
    "Bite-13 1d+1 cutting C Barbed Dart-12 1d-1(2) piercing)",
    "markdown": """## Bog Lurker
**ST:** 14 | **DX:** 11 | **IQ:** 6 | **HT:** 12
**Hit Points:** 16 | **SM:** +1 | **Dodge:** 8

**Attacks:**
- **Bite** (Brawling-13): 1d+1 cut
* Barbed Dart – 12 – 1d-1(2) pi""",
    "tables": """Bog Lurker
| ST | DX | IQ | HT | HP | Dodge | SM |
|---|---|---|---|---|---|---|
| 14 | 11 | 6 | 12 | 16 | 8 | +1 |

| Weapon | Skill | Damage |
|---|---|---|
| Bite | 13 | 1d+1 cut |
| Barbed Dart | 12 | 1d-1(2) pi |""",
    "a spreadsheet": """Bog Lurker
Kind\tST\tDX\tIQ\tHT\tHP\tDodge\tSM
Adult\t14\t11\t6\t12\t16\t8\t+1

Attack\tDamage\tType\tReach\tLevel
Bite\t1d+1\tcut\t3\t13
Barbed Dart\t1d-1(2)\tpi\t\t12""",
    "tables a cell a line": "Bog Lurker\n"
    + "ST|DX|IQ|HT|14|11|6|12|HP 16 SM +1 Dodge 8|Weapon|Damage|Skill|Bite|1d+1 cut|13|"
    "Barbed Dart|1d-1(2) pi|12".replace("|", "\n"),
    "a printed sheet": """Bog Lurker
[40] 14 Strength (ST)
[20] 11 Dexterity (DX)
[-80] 6 Intelligence (IQ)
[20] 12 Health (HT)
[4] 16 of 16 HP
Size +1 Dodge 8
Weapon Usage SL Parry Block Damage Reach
Bite 13 No No 1d+1 cut C
Barbed Dart Thrown 12 No No 1d-1(2) pi""",
    "a field a line": """Bog Lurker
ST-14 DX-11 IQ: 6 HT-12
Advantages: Amphibious
Hit-points: 16; Dodge-8; SM +1
Attacks
Bite
  Skill: 13
  Damage: 1d+1 cut-
ting
Barbed Dart
  Skill: 12
  Damage: 1d-1 (2) pi""",
    "wiki": """'''Bog Lurker'''
| '''ST''' || 14 || '''DX''' || 11 || '''IQ''' || 6 || '''HT''' || 12
| '''HP''' || 16 || '''SM''' || +1 || '''Dodge''' || 8
* '''Bite (13):''' Reach C; 1d+1 cut<br />
* '''Barbed Dart''' (Acc 1, Range 15/30, 1d-1(2) pi) 12""",
}


def scores(target):
    return (*(target[key] for key in ("st", "ht", "hp", "sm")), target["defenses"]["dodge"])


def attacks(found):
    return [(a["name"], a["skill"], a["damage"], a["type"], a["divisor"]) for a in found["attacks"]]


def doubts(found):
    return {doubt["id"]: doubt["message"] for doubt in found["doubts"]}


def block(more):
    return import_sheet(f"Test\nST 10; DX 12; IQ 10; HT 11; {more}")


def dr(found, kind="cut", location="torso", **attack):
    attack = {"damage": 1, "type": kind, "location": location, **attack}
    return resolve({"target": found["target"], "attack": attack})["dr"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_the_same(layout):
    found = import_sheet(LAYOUTS[layout])
    assert found["name"] == "Bog Lurker"
    assert scores(found["target"]) == (14, 12, 16, 1, 8)
    assert attacks(found) == [("Bite", 13, "1d+1", "cut", 1), ("Barbed Dart", 12, "1d-1", "pi", 2)]


@pytest.mark.parametrize(
    "saved",
    [
        GRID.replace("\n", "\r\n").encode("utf-8-sig"),
        GRID.encode("utf-16"),
        GRID.replace("Traits:", "\x1b[1mTraits:\x1b[0m").encode(),
        GRID.replace("−", "–").encode("cp1252"),
        GRID.replace(" ", "\u00a0").encode(),
        GRID.replace("\n", "  \r").encode(),
    ],
)
def test_a_block_reads_the_same_however_it_was_saved(saved):
    assert import_sheet(saved)["target"] == import_sheet(GRID)["target"]


def test_traits_and_a_weapons_figures_are_read():
    target = import_sheet(GRID)["target"]
    assert target["traits"] == ["high-pain-threshold", "no-blood", "unliving"]
    assert target["defenses"] == {"dodge": 8, "parry": 9, "block": 9}
    dart = target["weapons"][1]
    assert (dart["acc"], dart["half_damage_range"], dart["max_range"]) == (1, 15, 30)
    assert (dart["follow_up"]["damage"], dart["follow_up"]["type"]) == (2, "tox")


def test_what_is_left_out_takes_its_usual_figure_and_is_flagged():
    found = block("Traits: Combat Reflexes; Quadruped; Sharp Teeth.")
    target = found["target"]
    assert (target["hp"], target["basic_speed"], target["defenses"]) == (10, 5.75, {"dodge": 9})
    assert "HP 10, Speed 5.75, Dodge 9, SM 0 and Move 5" in doubts(found)["assumed"]
    assert target["body"] == "quadruped"
    assert [(each["damage"], each["type"]) for each in target["weapons"]] == [("thr-1", "cut")]
    assert {"body", "dr", "natural"} <= doubts(found).keys()


def test_a_score_in_brackets_counts_only_if_there_is_no_other():
    assert block("Speed 6 (HP 16, SM -1, Dodge 7)")["target"]["hp"] == 16
    assert scores(block("HP 12 (HP 16 when fed, SM -1, Dodge 7)")["target"]) == (10, 11, 12, -1, 7)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("The young have ST 8 and flee.\nST 14 DX 12 IQ 9 HT 11 HP 16 SM -2 Dodge 7", "above:ST"),
        ("Roll HT 15 or sleep.\nST 14 DX 12 IQ 9 HT 11 HP 16 SM -2 Dodge 7", "above:HT"),
        ("AC 4, hp 37\nConverted:\nST 14 HP 16 DX 12 IQ 9 HT 11 SM -2 Dodge 7", "above:HP"),
        ("Size Modifier: -2\nHair: red\nST 14 DX 12 IQ 9 HT 11 HP 16 Dodge 7", "apart:SM"),
        ("ST 14 DX 12 IQ 9 HT 11 HP 16 SM -2\nLanguages: Orc\nLoad: Light; Dodge 7", "apart:Dodge"),
        ("ST 14 DX 12 IQ 9 HT 11\nClass: Fey\nHP 16 SM -2 Dodge 7", None),
        ("SM -2 (knee high, and thin)\nST 14 DX 12 IQ 9 HT 11 HP 16 Dodge is 7", None),
        ("ST 14 DX 12 IQ 9 HT 11 HPs 16 SM (-2) Dodge (7)", None),
        ("ST(14), DX(12), IQ(9),HT(11)\nHP(16),Move(4/8fly),Dodge(7),SM(-2)", None),
        ("14 ST, 12 DX, 9 IQ, 11 HT, 16 HP, -2 SM, 7 Dodge", None),
    ],
)
def test_scores_are_found_out_of_their_usual_place(text, doubt):
    found = import_sheet(f"Imp\n{text}")
    assert scores(found["target"]) == (14, 11, 16, -2, 7)
    flagged = [each for each in doubts(found) if each.startswith(("above:", "apart:"))]
    assert flagged == ([doubt] if doubt else [])


def test_a_kins_scores_in_the_notes_are_not_taken():
    found = block("\nNotes: Elders are SM +1.\nST 15 HP 20\nTusk: 2d imp")
    assert (scores(found["target"]), attacks(found)) == ((10, 11, 10, 0, 8), [])


def test_a_divisor_or_an_explosion_may_be_in_words():
    found = block("\nAwl (9): 1d impaling (armor divisor 2).\nFlask (9): 2d explosive burning.")
    awl, flask = found["attacks"]
    assert (awl["divisor"], flask["type"], bool(flask["explosion"])) == (2, "burn", True)


def test_what_was_read_and_what_was_not_are_both_shown():
    source = import_sheet(GRID.replace("Bite (13)", "Fright Check: -4\nBite (13)"))["source"]
    read = {source["text"][each["start"] : each["end"]]: each["what"] for each in source["read"]}
    assert (read["HP: 16"], read["Bite (13): 1d+1 cutting. Reach C."]) == ("HP", "Attack")
    assert source["unread"] == ["Fright Check: -4"]


def test_dr_has_its_exceptions():
    skull = block("DR 3 (4 on skull)")
    assert (dr(skull), dr(skull, location="skull")) == (3, 4)
    mail = block("DR: 3* on torso (1 vs crushing)")
    assert (dr(mail), dr(mail, "cr"), dr(mail, location="arm")) == (3, 1, 0)
    late = block("\nHelmet DR 4\nDR 1")
    assert (dr(late), dr(late, location="leg")) == (1, 1)
    suit = block("DR 9 (torso) 6 (limbs); 4/2* (elsewhere)")
    assert [dr(suit, "cr", place) for place in ("torso", "leg", "neck")] == [9, 6, 2]
    assert dr(block("Parry: 10DR: 3")) == 3
    cloth = block("\nCloth DR 1 on Face and Torso. DR 3 Skull")
    assert [dr(cloth, location=place) for place in ("face", "torso", "leg")] == [1, 1, 0]
    pieces = block("\nArmor: Mail Shirt* (DR 4, 16 lbs.), Mail Sleeves* (DR 4, 9 lbs.)")
    assert [dr(pieces, location=place) for place in ("torso", "arm", "leg")] == [4, 4, 0]
    assert "covers:mail-sleeves" in doubts(pieces)
    bane = block("DR: 15 (not vs. silver)")
    assert (dr(bane), dr(bane, sources=["silver"])) == (15, 0)
    limited = block("DR 2\nTraits: DR 2; DR 5 vs. heat/fire only.")
    assert (dr(limited), dr(limited, "burn")) == (2, 7)
    gear = block("\nEquipment: Ballistic Vest (DR 8/2*); Helmet (DR 4).")
    assert (dr(gear, "pi"), dr(gear, "imp"), dr(gear, location="skull")) == (8, 2, 6)


def test_unlabelled_figures_of_dr_are_asked_about():
    text = "ST 10 DX 10 IQ 10 HT 10 DR: 4,0,2"
    assert dr(import_sheet(text)) == 0
    assert dr(import_sheet(text, corrections={"figures:dr": "2"})) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Gear: cheap knife (1d-1 imp, 1d cut), rope, two axes (1d+2 cut)",
            [("cheap knife", "1d-1", "imp"), ("cheap knife", "1d", "cut"), ("axes", "1d+2", "cut")],
        ),
        ("Damage: Horn 2d imp, Hoof 1d", [("Horn", "2d", "imp"), ("Hoof", "1d", None)]),
        ("Damage: 1d cut (claws)", [("claws", "1d", "cut")]),
        ("Damage 1d-2/1d; BL 20", []),
        ("Damage: Thrust 1d-2, Swing 1d", []),
        ("Knife: 1d cut/1d-1 imp", [("Knife", "1d", "cut"), ("Knife", "1d-1", "imp")]),
        ("Knife 15 - Thrust 1d-1 imp", [("Knife", "1d-1", "imp")]),
        ("Axe (12): sw+2 cut", [("Axe", "1d+2", "cut")]),
        ("Skills: Axe-12\n### Loadout / Attacks\n* Axe: Sw 1d+2 cut", [("Axe", "1d+2", "cut")]),
        ("Hatchet (cut 2d)", [("Hatchet", "2d", "cut")]),
        ("**Bite (13): 7**d+2 cut", [("Bite", "7d+2", "cut")]),
        ("Bolt (14): 1d or 2d burning.", [("Bolt", "1d", "burn"), ("Bolt", "2d", "burn")]),
        ("Spit (12): 2d toxic, reduced to 1d toxic by a roll.", [("Spit", "2d", "tox")]),
        ("Venom (resisted at HT-5): He sleeps.", []),
    ],
)
def test_attacks_in_lists_and_asides(text, expected):
    assert [(each[0], *each[2:4]) for each in attacks(block(f"\n{text}"))] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dirk (Reach C, 1d imp / Reach C,1, 1d cut)", "Dirk None 1d imp, Dirk None 1d cut"),
        ("club 12 (1d+2 cr), fists 11 (1d-2 cr)", "club 12 1d+2 cr, fists 11 1d-2 cr"),
        (
            "Damage: pick (imp 2d; cr 1d) 12; sling (pi 1d) 9",
            "pick 12 2d imp, pick 12 1d cr, sling 9 1d pi",
        ),
        ("Weapons: Mace, 2d crushing; dirk, 1d impaling.", "Mace None 2d cr, dirk None 1d imp"),
        ("Pike (Thrust) - 13, Parry 9, 1d imp", "Pike 13 1d imp"),
        ("Saber (15)\n- Swing: 2d cut\n- Thrust: 1d imp", "Saber 15 2d cut, Saber 15 1d imp"),
        ("Saber [15]: 2d (cut)\nHoof: 1d cr (skill 9)", "Saber 15 2d cut, Hoof 9 1d cr"),
        (
            "Carbine, 9mm (Acc 3, 3d pi)\nSkills: Guns/TL7 (Carbine) - 14 (DX+2)",
            "Carbine, 9mm 14 3d pi",
        ),
        ("Skills: Polearm 13 Stealth 11\nGear: halberd (2d cut)", "halberd 13 2d cut"),
        ("Skills: Spear-14 (1d imp); Net-12.", "Spear 14 1d imp"),
        ("It rakes with its spurs (skill 13) for 1d cutting damage.", "spurs 13 1d cut"),
        ("Damage: 1d cut (bite), 2d cr (tail)", "bite None 1d cut, tail None 2d cr"),
        ("Brawling-14, Judo-9, 2d crushing punches", "punches 14 2d cr"),
        ("Hug-12 2d cr on SM+0 Horn-11 1d imp", "Hug 12 2d cr, Horn 11 1d imp"),
        ("Attacks: Hoof (Karate 12; 1d cr; Reach 1)", "Hoof 12 1d cr"),
        ("Knife-11 (dirk, 1d imp)", "dirk 11 1d imp"),
        ("- Carbine - Guns 14 - 4d pi", "Carbine 14 4d pi"),
        (
            "- Karate (15): Reach C.\n  - Jab: 1d cr.\n  - Knee: 2d cr.\n- Dart: 1d pi.",
            "Jab 15 1d cr, Knee 15 2d cr, Dart None 1d pi",
        ),
        ("Horn or Hoof (14 or 12): 1d or 2d crushing.", "Horn 14 1d cr, Hoof 12 2d cr"),
        ("Horn/Hoof (14/12): 1d cr", "Horn 14 1d cr, Hoof 12 1d cr"),
        ("Skills: Axe/Mace-12\nGear: three maces (2d cr)", "three maces 12 2d cr"),
        ("Pincers (14) x2: 1d cut", "Pincers 14 1d cut"),
        ("Pincer: 14 or less, 1d cut", "Pincer 14 1d cut"),
        ("Pincer (14): thr-1 (2d+1) cut", "Pincer 14 2d+1 cut"),
        ("Hex (12): 1d to 3d toxic", "Hex 12 1d tox, Hex 12 3d tox"),
        ("Saber (9): 2d swing cutting or 1d+2 thr/imp", "Saber 9 2d cut, Saber 9 1d+2 imp"),
        ("Spark (12): 2 burn", "Spark 12 2 burn"),
        ("Maul (12): 3d cr (down from 2d+4 cr)", "Maul 12 3d cr"),
        ("Gaze (12): Stuns for 1d seconds.\nAppearing: 2d", "Gaze 12 None None"),
        ("Traits: Sharp Teeth (1d cut); Weakness (1d burn).", "Sharp Teeth None 1d cut"),
        ("Nip (9): 1d cut\nTraits: Sharp Teeth (1d cut).", "Nip 9 1d cut"),
    ],
)
def test_each_damage_finds_its_name_and_skill(text, expected):
    read = (" ".join(map(str, each[:4])) for each in attacks(block(f"\n{text}")))
    assert ", ".join(read) == expected


def test_each_mode_has_its_own_figures():
    held, thrown = block("\nSpear (Reach 1, 1d imp / Acc 2, Range 10/15, 1d+1 imp)")["attacks"]
    assert (held["ranged"], thrown["ranged"], thrown["range"]) == (False, True, "10/15")
    table = block("\nWeapon|Damage|Acc|Range|Level\nSling|1d pi|1|60/100|12")
    sling = table["target"]["weapons"][0]
    assert (sling["skill"], sling["acc"], sling["max_range"]) == (12, 1, 100)


@pytest.mark.parametrize("second", ["+ 1d tox", "plus 1d toxic follow-up", "\nFollow-up: 1d tox"])
def test_follow_up_damage_joins_its_attack(second):
    [sting] = block(f"\nSting (12): 2d imp {second}")["target"]["weapons"]
    assert (sting["damage"], sting["follow_up"]) == ("2d", {"damage": "1d", "type": "tox"})


def test_damage_that_no_attack_takes_is_flagged():
    found = block("\nSting (12): 1d imp. A victim who fails a HT roll will take 2d toxic.")
    assert attacks(found) == [("Sting", 12, "1d", "imp", 1)]
    assert "2d toxic" in doubts(found)["damage"]


def test_tough_skin_and_force_fields_are_read():
    assert block("DR 2 (Tough Skin)")["target"]["armour"][0]["tough_skin"]
    assert dr(block("DR 5 (Force Field)"), "imp", "eye") == 5


def test_weapons_under_one_skill_share_it():
    found = block("\nWeapons (16): Axe (3d+1 cut, Reach 1) or Spear (2d imp).")
    assert [each[:2] for each in attacks(found)] == [("Axe", 16), ("Spear", 16)]


def test_a_mistyped_damage_is_not_guessed():
    found = block("\nBite (15): 1d-(2) cutting.")
    assert attacks(found) == [("Bite", 15, None, "cut", 2)]
    assert "Bite" in doubts(found)["mistyped"]


def test_only_the_first_of_several_blocks_is_read():
    found = import_sheet(GRID + LAYOUTS["inline"].replace("Bite", "Sting"))
    assert [each["name"] for each in found["attacks"]] == ["Bite", "Barbed Dart"]
    assert "2 stat blocks" in doubts(found)["several"]


def test_a_third_edition_block_suits_the_edition_in_play():
    text = "Ogre\nST 20 DX 11 IQ 7 HT 13/22 Speed 6 Dodge 6\nPD 1 DR 2\nFist-12: 2d-1 cr"
    for edition in ("3e", "4e"):
        found = SERVICE.handle("import", {"name": "", "text": text, "edition": edition})
        target = found["target"]
        assert (found["edition"], target["ht"], target["hp"]) == (edition, 13, 22)
        assert (target.get("pd"), "edition" in doubts(found)) == {
            "3e": (1, False),
            "4e": (None, True),
        }[edition]
        request = {"rules": {"edition": edition}, "target": target}
        assert resolve({**request, "attack": {"damage": 5, "type": "cr"}})["injury"] == 3


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Meet at 12 St Mary's Road at 7.", "not-a-sheet"),
        ("Attribute Modifiers: ST+2; DX+1; IQ-1; HT+1.", "not-a-sheet"),
        (GRID + "x" * MAX_BLOCK_CHARACTERS, "too-large"),
    ],
)
def test_other_text_is_refused(text, code):
    with pytest.raises(HitlocError) as refusal:
        import_sheet(text)
    assert refusal.value.code == code
    assert "stat block" in refusal.value.message


def damaged(rng, texts):
    text = rng.choice(texts)
    for _ in range(rng.randint(1, 6)):
        at, other = rng.randrange(len(text)), rng.choice(texts)
        start = rng.randrange(len(other))
        scrap = rng.choice(
            [other[start : start + rng.randint(1, 60)], rng.choice("()[]\n;:-*/0\x1b"), "9" * 9, ""]
        )
        text = text[:at] + scrap + text[at + rng.randint(0, 6) :]
    return text


def check_usable(text, edition="4e"):
    """A refusal, or a target that takes a hit."""
    found = SERVICE.handle("import", {"name": "", "text": text, "edition": edition})
    if "error" in found:
        assert found["error"]["field"] == "file", text
        return False
    request = {"rules": {"edition": edition}, "target": found["target"]}
    assert resolve({**request, "attack": {"damage": 3, "type": "cut"}})["hit"]
    return True


def test_a_damaged_block_gives_a_usable_target_or_a_refusal():
    rng = random.Random(1)
    texts = list(LAYOUTS.values())
    read = [check_usable(damaged(rng, texts), rng.choice(["4e", "3e"])) for _ in range(300)]
    assert sum(read) > 250


def trait_ids(names):
    """The model-labelled names that are traits of the rules."""
    edition = SERVICE.rulebook.edition("4e")
    plain = (name.replace("(", "").replace(")", "").rstrip(" 0123456789") for name in names)
    spelled = ("vulnerability" if name.startswith("Vuln") else name for name in plain)
    return {found for name in spelled if (found := edition.find("traits", name))}


@pytest.mark.skipif(not OUTSIDE.is_dir(), reason="no outside stat blocks")
def test_the_outside_blocks_read_as_labelled():
    for name, expected in json.loads((OUTSIDE / "expected.json").read_text("utf-8")).items():
        found = import_sheet((OUTSIDE / name).read_bytes())
        target = found["target"]
        got = {**target, **target["defenses"], "speed": target["basic_speed"], "dr": dr(found)}
        keys = ("name", "st", "dx", "ht", "hp", "current_hp", "sm", "speed", "move", "dr")
        wanted = {
            k: v for k in (*keys, "dodge", "parry", "block") if (v := expected.get(k)) is not None
        }
        assert {key: got[key] for key in wanted} == wanted, name
        has = {each if isinstance(each, str) else each["id"] for each in target["traits"]}
        assert trait_ids(expected["traits"] or ()) <= has, name
        if expected["attacks"]:
            for read, each in zip(attacks(found), expected["attacks"], strict=True):
                skill = each["skill"] or read[1]
                assert read == (
                    each["name"],
                    skill,
                    each["damage"],
                    each["type"],
                    each.get("divisor", 1),
                )


@pytest.mark.parametrize(("dr", "stabbed"), [("4/2*", 4), ("12/5*", 5), ("12/5", 12)])
def test_a_split_dr_is_read_as_mail_unless_it_is_too_strong_for_flexible_armour(dr, stabbed):
    target = block(f"DR {dr}")["target"]
    result = resolve({"target": target, "attack": {"damage": 20, "type": "imp"}})
    assert result["injury"] == (20 - stabbed) * 2


def test_the_review_gives_both_figures_of_a_split_dr():
    summary = block("DR 4/2* (torso only)")["summary"]
    torso = next(row for row in summary["locations"] if row["name"] == "Torso")
    assert (torso["dr"], torso["note"]) == (4, "2 against cr")
    assert summary["armour"][0]["detail"] == "2 against cr; torso only"


@pytest.mark.parametrize(
    "armour",
    [
        "DR 12 (skull), 12/5* (torso).",
        "DR 12/5* (torso), 12 (skull).",
        "DR 1 (12/5* on torso; 14 on skull).",
    ],
)
def test_each_piece_keeps_its_own_split_and_star_in_any_order(armour):
    found = block(armour)
    assert [dr(found, "imp"), dr(found, "pi"), dr(found, "cr", "skull")] == [5, 12, 12 + 2]
    on_the_helmet = {"damage": 10, "type": "cr", "location": "skull"}
    assert resolve({"target": found["target"], "attack": on_the_helmet})["injury"] == 0


@pytest.mark.parametrize("armour", ["DR 3 (5 on skull)", "DR 3 (torso), 5 (skull)", "DR 5 (skull)"])
def test_whether_a_figure_for_the_skull_holds_its_bone_is_asked(armour):
    text = f"Ogre\nST 12; DX 10; IQ 9; HT 11. {armour}"
    (doubt,) = (each for each in import_sheet(text)["doubts"] if "of its own" in each["message"])
    for choice, whole in (("whole", 5), ("worn", 5 + 2)):
        found = import_sheet(text, corrections={doubt["id"]: choice})
        assert dr(found, location="skull") == whole


def test_a_later_piece_takes_the_place_of_one_that_it_overlaps():
    found = block("DR 9 (torso), 6 (vitals)")
    assert [dr(found, "imp"), dr(found, "imp", "vitals")] == [9, 6]


def test_a_shield_bash_is_known_for_one():
    (bash,) = block("\nShield Bash (14): 1d cr.")["target"]["weapons"]
    assert bash["weapon_kind"] == "shield"


@pytest.mark.parametrize(("total", "torso"), [(0, 12), (2, 2)])
def test_gear_with_more_dr_than_the_scores_give_is_asked_about(total, torso):
    found = block(f"DR {total}\nEquipment: Ballistic vest (DR 12/5*, torso).")
    assert dr(found, "pi") == torso
    assert f"The scores give DR {total}, but Ballistic vest has DR 12." in doubts(found).values()


@pytest.mark.parametrize(
    "lines",
    ["Parry: 9 (unbalanced)\nAxe (12): 2d cut.", "\nAxe (12): 2d cut. Parry 9 (Unbalanced)."],
)
def test_an_unbalanced_parry_may_be_spelt_out(lines):
    (axe,) = block(lines)["target"]["weapons"]
    assert axe["unbalanced"]
