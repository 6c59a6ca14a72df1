"""The random tables, written out a second time: one location for each roll from 3 to 18."""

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


@pytest.mark.parametrize("body", TABLES)
def test_every_roll_lands_where_the_table_says(body):
    rows = [(*row.split("*"), 1)[:2] for row in TABLES[body].split()]
    request = {
        "target": {"body": body},
        "attack": {"damage": 1, "type": "cr", "location": "random"},
    }
    landed = [
        resolve({**request, "rolls": {"location": roll, "subtable": 1}})["location"]
        for roll in range(3, 19)
    ]
    assert landed == [location for location, times in rows for _ in range(int(times))]
