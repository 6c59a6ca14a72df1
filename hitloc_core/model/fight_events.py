"""What an action did. wording/fight_log.py makes a line of the log from each event."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..rulebook import Edition
from .fight import Duration
from .fight_actions import DeclareAction
from .request import AttackJson, DefenseType
from .values import Hit


class Points(NamedTuple):
    """HP or FP."""

    now: int
    full: int


class Healed(NamedTuple):
    amount: int
    hp: Points


class Injured(NamedTuple):
    amount: int
    hp: Points
    fatal: bool = False


class Rested(NamedTuple):
    amount: int
    fp: Points


class Tired(NamedTuple):
    amount: int
    fp: Points
    hp: Points | None  # if it cost HP too


class ConditionsChanged(NamedTuple):
    names: list[str]
    on: bool = True


class RuleApplied(NamedTuple):
    text: str  # from the rule data


class PartJudged(NamedTuple):
    part_name: str
    duration: Duration


class PartMended(NamedTuple):
    part_name: str


class TimeSpent(NamedTuple):
    seconds: int


class HealingTime(NamedTuple):
    months: int


class Edited(NamedTuple):
    hp: Points
    ht: int


class TreatmentBegun(NamedTuple):
    skill_name: str
    skill: int
    goal: str


class Declared(NamedTuple):
    edition: Edition
    action: DeclareAction
    prepared: AttackJson


class Fumbled(NamedTuple):
    text: str  # from the rule data, once the table is rolled
    defense: str  # the one that he botched, if it was not an attack


class RollSkipped(NamedTuple):
    name: str


class Roll(NamedTuple):
    total: int
    success: bool
    critical: bool


class RollMade(NamedTuple):
    name: str
    roll: Roll
    target: int | None  # None in a roll for an amount
    by_hand: bool
    results: list[Happening]


PlainHappening = Literal[
    "marked-down",
    "marked-up",
    "joined-party",
    "left-party",
    "marked-not-bleeding",
    "restored",
    "aim-lost",
    "fights-fire",
    "bandaged",
    "durations-due",
    "bleeding-stopped",
    "still-bleeding",
    "still-bleeding-inside",
    "no-blood-lost",
    "not-healed",
    "not-stabilised",
]
Happening = (
    PlainHappening
    | Healed
    | Injured
    | Rested
    | Tired
    | ConditionsChanged
    | RuleApplied
    | PartJudged
    | PartMended
    | HealingTime
    | TimeSpent
    | Edited
    | TreatmentBegun
    | Declared
    | Fumbled
    | RollSkipped
    | RollMade
)


class Happened(NamedTuple):
    """To one combatant."""

    who: str
    what: list[Happening]


class Attacker(NamedTuple):
    name: str
    weapon: str
    maneuver: str  # its name, unless it is a plain attack


class Attacked(NamedTuple):
    """One wound, or a miss by the dice."""

    who: str
    hit: Hit
    gained: list[str]  # conditions
    hp: Points | None  # if the hit was against HP, or reached them
    fp: Points | None
    by: Attacker | None = None


class Avoided(NamedTuple):
    """An attack that the table says did not land."""

    who: str
    by: Attacker | None
    defended: bool
    defense: DefenseType | None


class Burst(NamedTuple):
    who: str
    hits: int
    injury: int
    shock: int
    hp: Points


class AreaAttack(NamedTuple):
    targets: int
    injury: int
    through: bool  # one stood behind another


class Resolved(NamedTuple):
    """The attacks of an action, each whole. It has no line in the log."""

    hits: list[Hit]


class Joined(NamedTuple):
    ids: list[int]
    names: list[str]
    hp: Points
    ht: int


class Repaired(NamedTuple):
    who: str
    faults: list[str]


class Reordered(NamedTuple):
    names: list[str]


class IsUp(NamedTuple):
    who: str


class NewFight(NamedTuple):
    pass


class Reimported(NamedTuple):
    names: list[str]


class TurnBegan(NamedTuple):
    turn: int


class TimePassed(NamedTuple):
    seconds: int
    resting: bool


class RollsSettled(NamedTuple):
    rolls: int
    skipped: bool
    hp: Points | None  # where they were all one combatant's


Event = (
    Happened
    | Attacked
    | Avoided
    | Resolved
    | Burst
    | AreaAttack
    | Joined
    | Repaired
    | Reordered
    | IsUp
    | NewFight
    | Reimported
    | TurnBegan
    | TimePassed
    | RollsSettled
)
