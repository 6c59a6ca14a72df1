"""Habits of sheets from people's own campaigns."""

import pytest

from gcs_files import dr, hide, item, modifier, plan, saved, sheet, trait, weapon
from hitloc_core import HitlocError, import_sheet, resolve


def read(document, name="", **corrections):
    return import_sheet(saved(document), name, corrections)


def hit(found, damage=1, kind="cut", **attack):
    return resolve(
        {"target": found["target"], "attack": {"damage": damage, "type": kind, **attack}}
    )


def doubts(found):
    return [doubt["id"] for doubt in found["doubts"]]


SIZES = ("pi-", "pi", "pi+", "pi++")


def test_dr_listed_for_each_size_of_piercing_counts_once():
    shirt = item("Shirt", dr(6, "all"), *(dr(12, "all", against=size) for size in SIZES))
    found = read(sheet(equipment=[shirt]))
    assert [hit(found, kind=kind)["dr"] for kind in (*SIZES, "cr")] == [18, 18, 18, 18, 6]


def test_ablative_in_an_items_name_does_not_wear_it_away():
    notes = "DR+30 vs. any burning or crushing damage done by a laser."
    document = sheet(equipment=[item("Ablative Coat", dr(6, "all"), notes=notes)])
    found = read(document)
    assert "dr_lost" not in hit(found, 6)
    assert (hit(found, kind="tbb")["dr"], hit(found, kind="tbb", sources=["laser"])["dr"]) == (
        6,
        36,
    )
    assert doubts(found) == ["notes:ablative-coat", "ablative:ablative-coat"]
    assert "dr_lost" in hit(read(document, **{"ablative:ablative-coat": "wears"}), 6)


def test_a_containers_modifiers_reach_the_dr_inside():
    inner = {"name": "Plating", "children": [hide(10)]}
    shell = trait("Shell", modifier("Hardened", levels=1), "Flexible", children=[inner])
    found = read(sheet(traits=[shell]))
    assert hit(found, divisor=2)["dr"] == 10
    assert hit(found, 10, "cr")["blunt_trauma"] == 2


def test_tough_skin_and_a_force_field_are_kept():
    skin = trait("Skin", "Tough Skin", children=[hide(2)])
    field = trait("Ward", "Force Field", children=[hide(5)])
    layers = read(sheet(traits=[skin, field]))["target"]["armour"]
    kinds = [(each.get("tough_skin"), each.get("force_field")) for each in layers]
    assert kinds == [(True, None), (None, True)]


def test_a_split_in_the_notes_is_applied_and_asked_about_once():
    notes = "Flexible. Reduce DR by 2 vs. crushing."
    pieces = [item("Coif", dr(4, "face"), notes=notes), item("Hose", dr(4, "leg"), notes=notes)]
    document = sheet(equipment=pieces)

    def against_clubs(**corrections):
        found = read(document, **corrections)
        return [hit(found, kind="cr", location=each)["dr"] for each in ("face", "leg")]

    [doubt] = read(document)["doubts"]
    assert "Coif and Hose" in doubt["message"]
    assert against_clubs() == [2, 2]
    assert against_clubs(**{"notes:coif": "stated"}) == [4, 4]
    assert against_clubs(**{"notes:hose": "stated"}) == [2, 4]


def test_what_is_plain_raises_no_doubt():
    laser = item("Laser Rifle", weapons=[weapon("5d(2) burn", ranged=True)])
    traits = [trait("Vulnerability (Silver x2)")]
    blob = plan([("torso", "Body", 2, 0)])
    found = read(sheet(body=blob, equipment=[laser], traits=traits))
    assert (doubts(found), found["attacks"][0]["type"]) == ([], "tbb")
    assert hit(found, 3, "cr", sources=["silver"])["injury"] == 6


@pytest.mark.parametrize("again", ["orc (1).gcs", "orc(2).gcs", "orc - Copy.gcs", "orc copy 2.gcs"])
def test_a_nameless_sheet_saved_again_is_the_same_character(again):
    assert read(sheet(""), again)["id"] == read(sheet(""), "orc.gcs")["id"] == "A1:orc"
    assert read(sheet(""), "goblin.gcs")["id"] != "A1:orc"


@pytest.mark.parametrize(
    ("text", "name", "called"),
    [
        ('<?xml version="1.0"?><root release="Foundry"><character/></root>', "a.xml", "Foundry"),
        ('<?xml version="1.0"?><gca5><character/></gca5>', "", "Character Assistant"),
        ("[System]\nversion(4)", "tam.gca4", "Character Assistant"),
        ('{"name": "Tam", "type": "character", "system": {}}', "tam.json", "Foundry"),
    ],
)
def test_another_programs_file_is_named(text, name, called):
    with pytest.raises(HitlocError, match=f"{called}.*stat block"):
        import_sheet(text, name)


def test_traits_that_change_a_wound_are_applied():
    def having(*traits):
        return read(sheet(traits=list(traits), scores={"st": 10, "hp": 10}))

    assert hit(having(trait("Resistant", "Metabolic Hazards", "Immunity")), 8, "tox")["injury"] == 0
    assert hit(having(trait("Resistant", "Metabolic Hazards", "+3")), 8, "tox")["injury"] == 8
    assert hit(having(trait("Skinny")), 6, "cr")["knockback_yards"] == 1
    unnatural = hit(having(trait("Fragile (Unnatural)")), 20, "cr")
    assert ("dead" in unnatural["conditions"], unnatural["death_checks"]) == (True, 0)
    one_eyed = having(trait("One Eye"))
    assert doubts(one_eyed) == ["lost:eye"]
    assert "blind" in hit(one_eyed, 2, "pi", location="eye", side="right")["conditions"]
    levelled = having(trait("Berserk", cr=9), trait("Regeneration", "Fast"))["target"]["traits"]
    assert levelled == [{"id": "berserk", "level": 9}, {"id": "regeneration", "level": 3}]


def test_an_attack_keeps_its_knockback_and_lack_of_wounding():
    found = read(sheet(traits=[trait("Gust", weapons=[weapon("3d cr dkb nw")])]))
    attack = {**found["attacks"][0]["attack"], "damage": 10, "skill": None}
    result = resolve({"attack": attack})
    assert (result["injury"], result["knockback_yards"]) == (0, 2)


def fists(*skills, **more):
    styles = [{"type": "skill", "name": name} for name in ("Boxing", "Brawling", "Karate")]
    punch = weapon("1d cr", "Punch", parry="0", defaults=[{"type": "dx"}, *styles])
    known = [{"name": name, "calc": {"level": level}} for name, level in skills]
    return read(sheet(traits=[trait("Natural Attacks", weapons=[punch])], skills=known, **more))


@pytest.mark.parametrize(
    ("skills", "kind"),
    [
        ([], "unarmed"),
        ([("Brawling", 13)], "unarmed"),
        ([("Boxing", 11), ("Brawling", 13)], "unarmed"),
        ([("Boxing", 13), ("Brawling", 11)], "boxing"),
        ([("Karate", 13)], "martial"),
    ],
)
def test_a_punch_is_of_the_style_that_he_knows_best(skills, kind):
    assert fists(*skills)["target"]["weapons"][0]["weapon_kind"] == kind


@pytest.mark.parametrize("equipped", [True, False])
def test_a_sword_that_is_not_equipped_is_pointed_out(equipped):
    swung = weapon("2d cut", parry="0", defaults=[{"type": "skill", "name": "Broadsword"}])
    found = fists(equipment=[item("Sword", weapons=[swung]) | {"equipped": equipped}])
    assert ("stowed" in doubts(found)) != equipped


@pytest.mark.parametrize(
    ("name", "weight", "parry"),
    [("Stake", "1 lb", -2), ("Knife", "1.5 lb", -1), ("Knife", "", -2), ("Axe", "", -1)],
)
def test_a_thrown_weapon_of_a_pound_or_less_is_harder_to_parry(name, weight, parry):
    thrown = item(name, weapons=[weapon("1d imp", "Thrown", ranged=True)]) | {"weight": weight}
    (arm,) = read(sheet(equipment=[thrown]))["target"]["weapons"]
    asked = {
        "target": {"defenses": {"parry": 10}, "defense_type": "parry"},
        "attack": {"weapon_kind": arm["weapon_kind"], "type": "imp", "damage": 1, "skill": 15},
    }
    outcomes = [
        resolve(asked | {"rolls": {"attack": 10, "defense": roll}})["outcome"]
        for roll in (10 + parry, 11 + parry)
    ]
    assert outcomes == ["defended", "hit"]


def test_weapons_come_with_their_figures():
    figures = {
        "accuracy": "3",
        "range": "50/1,250",
        "rate_of_fire": "3x9",
        "recoil": "1/4",
        "bulk": "-5",
    }
    gun = item("Shotgun", weapons=[weapon("1d+1 pi", ranged=True, **figures)])
    axe = item("Axe", weapons=[weapon("2d cut", "Swung", parry="0U", damage={"st": "sw"})])
    shotgun, swung = read(sheet(equipment=[gun, axe]))["target"]["weapons"]
    wanted = {
        "acc": 3,
        "half_damage_range": 50,
        "max_range": 1250,
        "rof": 3,
        "pellets": 9,
        "rcl": 1,
    }
    assert shotgun.items() >= {**wanted, "bulk": -5, "weapon_kind": "gun", "skill": 13}.items()
    assert swung.items() >= {"name": "Axe (Swung)", "parry": 0, "unbalanced": True}.items()
