"""The 3d tables, written out a second time: one entry for each roll from 3 to 18."""

import pytest

from hitloc_core import resolve

TABLES = {
    "winged-humanoid": "skull*2 face leg*2 arm wing torso groin arm leg*2 hand foot neck*2",
    "fish-tailed-humanoid": "skull*2 face torso*2 arm torso*2 groin arm torso*2 hand tail neck*2",
    "quadruped": "skull*2 face neck foreleg*2 torso*3 groin hindleg*2 foot*2 tail*2",
    "winged-quadruped": "skull*2 face neck foreleg*2 torso*3 wing hindleg*2 foot*2 tail*2",
    "hexapod": "skull*2 neck face foreleg*2 torso*2 midleg groin hindleg*2 foot*2 midleg*2",
    "winged-hexapod": "skull*2 neck face foreleg*2 torso*2 midleg wing hindleg*2 midleg*2 foot*2",
    "centaur": "skull*2 neck face foreleg*2 torso*3 groin hindleg*2 arm*2 hand*2",
    "avian": "skull*2 face neck wing*2 torso*3 groin leg*2 foot*2 tail*2",
    "vermiform": "skull*2 face neck*3 torso*10",
    "winged-vermiform": "skull*2 face neck*3 torso*6 wing*4",
    "snake-man": "skull*2 face neck arm*2 torso*4 arm*2 torso*2 hand*2",
    "octopod": "brain*2 face neck arm*2 torso*4 arm*6",
    "squid": "brain*2 face neck arm*2 torso*4 extremity*4 torso*2",
    "cancroid": "skull*2 face neck arm*2 torso*4 leg*4 foot*2",
    "scorpion": "skull*2 face neck arm*2 torso*3 tail leg*4 foot*2",
    "ichthyoid": "skull*2 face fin torso*6 fin*4 tail*2",
    "arachnoid": "brain*2 neck face leg*2 torso*3 groin leg*6",
    "vehicle": "small-window*2 small-superstructure track*2 main-turret vehicle-body*2 "
    "large-window main-turret track*2 wheel*2 vital-area*2",
}


def spelt_out(table, between=","):
    rows = [(*row.strip().split("*"), 1)[:2] for row in table.split(between)]
    return [effect for effect, times in rows for _ in range(int(times))]


@pytest.mark.parametrize("body", TABLES)
def test_every_roll_lands_where_the_table_says(body):
    request = {
        "target": {"body": body},
        "attack": {"damage": 1, "type": "cr", "location": "random"},
    }
    landed = [
        resolve({**request, "rolls": {"location": roll, "subtable": 1}})["location"]
        for roll in range(3, 19)
    ]
    assert landed == spelt_out(TABLES[body], " ")


LASTING = {
    "skull": "Epilepsy, −1 IQ, Low Empathy, Partial Amnesia, Dyslexia, Stuttering, Bad Sight, -*2,"
    "Hard of Hearing, Ham-Fisted 1, Neurological Disorder (Mild), −1 Basic Speed, −1 DX,"
    "Neurological Disorder (Severe), Neurological Disorder (Crippling)",
    # A second roll of 7 shows which table it went on to: Dyslexia is the skull's.
    "neck": "−1 HT, Dyslexia*2, Numb*2, -*6, Disturbing Voice*2, Dyslexia*2, −1 DX",
    "arm-artery": "−1 HT, Limb crippled*2, Easy to Kill*2, -*6, Wounded*2,"
    "Limb crippled*2, Dyslexia",
    "vitals": "−1 HT, Chronic Pain, Restricted Diet, Susceptible to disease, −1 FP, Easy to Kill,"
    "-*4, Wounded, Slow Healing, Unfit, Maintenance (daily), Maintenance (three times daily),"
    "Maintenance (constant)",
}


@pytest.mark.parametrize("location", LASTING)
def test_lasting_injuries(location):
    request = {
        "rules": {"books": ["martial-arts"], "options": ["lasting-injuries"]},
        "attack": {"damage": 6, "type": "pi", "location": location},
    }
    results = [
        resolve({**request, "rolls": {"lasting": [roll, 7], "sublocation": 6}})
        for roll in range(3, 19)
    ]
    effects = [result.get("lasting", {}).get("effect", "-") for result in results]
    assert effects == spelt_out(LASTING[location])
    assert [result["crippled"] for result in results] == [e == "Limb crippled" for e in effects]


# 2d rolls 10 against DR 5: each row as basic damage / DR, then the eye or a condition if any.
CRITICALS = {
    "torso": "30/5, 10/2, 20/5, 12/5, 10/5*5, 10/5 drops-everything, 10/5*2,12/5, 20/5, 10/2, 30/5",
    "face": "12/0, 10/3*2, 10/5 eye*2, 10/5 off-balance, 10/5*3, 10/5 deafened*2,"
    "10/5 drops-weapon, 12/5, 20/5, 10/3, 30/5",
}


@pytest.mark.parametrize("location", CRITICALS)
def test_critical_tables(location):
    request = {
        "rules": {"options": ["critical-tables"]},
        "target": {"hp": 300, "dr": 5},
        "attack": {"damage": "2d", "type": "cr", "location": location, "critical": True},
    }
    rows = []
    for roll in range(3, 19):
        result = resolve({**request, "rolls": {"critical": roll, "damage": 10}})
        moved = [result["location"]] if result["location"] != location else result["conditions"]
        rows.append(" ".join([f"{result['basic_damage']}/{result['dr']}", *moved]))
    assert rows == spelt_out(CRITICALS[location])
