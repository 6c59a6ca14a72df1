"""What rule data says about the time between hits: the fight's keys on conditions and checks."""

from typing import Annotated, Literal, NotRequired, TypedDict

from .fight import TreatmentId
from .ids import CheckId, ConditionId, Fraction, Id, LocationId, OptionId, TraitId, TypeId
from .request import DefenseType


class Change(TypedDict, total=False):
    """What happens to a combatant when a roll is made or a timer runs out."""

    ends: list[ConditionId]
    brings: list[ConditionId]
    injury: int  # HP lost, from no part
    heals: int  # HP, in proportion for those with many
    steadies: bool  # no roll to stay conscious until the next injury
    spoils_aim: bool
    text: str  # for the log


class RollOutcome(Change):
    on: Literal["success", "failure", "critical-success"]
    hp_at_most: NotRequired[int]  # in multiples of full HP
    mortal: NotRequired[bool]  # it spares one who makes no death rolls


class OwnBlow(TypedDict):
    """An attack with no attacker, such as burning clothes."""

    damage: str
    type: TypeId
    area: NotRequired[bool]
    divisor: NotRequired[int | Literal["ignores"]]
    location: NotRequired[LocationId]
    half_damage: NotRequired[bool]


class OwnHit(TypedDict):
    check: CheckId  # which names the roll of its damage
    locations: list[LocationId]  # one of them, by a die
    attack: NotRequired[OwnBlow]  # if not with the weapon in hand
    half: NotRequired[bool]
    second_roll: NotRequired[list[TypeId]]  # these types need another roll on the table


class Mishap(Change, total=False):
    check: CheckId
    own_hit: OwnHit


class MishapsTable(TypedDict):
    effects: dict[str, Mishap]


class Blast(TypedDict):
    dice: int
    per_hp: int
    text: str  # with {} for the dice


class Timer(TypedDict, total=False):
    """When it runs out, its `check` falls due or its `change` is made. Then it starts again."""

    after_s: int  # without it, the hit says how long
    hp_at_most: int
    check: CheckId
    change: Change
    text: str  # with {} for the time left


class ConditionTimer(Timer):
    page: str


class ConditionCourse(TypedDict, total=False):
    """How a condition comes, goes on and ends."""

    held_at: Literal["low-hp", "low-fp", "no-fp"]  # it follows from HP or FP, and is never stored
    each_turn: CheckId  # owed by one who is not out
    timers: dict[str, ConditionTimer]  # the first that fits the HP runs
    paused_by: list[ConditionId]  # its timers do not run with one of these
    ended_by: list[ConditionId]
    only_with: list[ConditionId]
    hp_at_most: int  # it ends above this many times full HP
    until_turn: bool  # it ends when his next turn starts
    idle: bool  # he cannot act, so the order passes over him
    warns: str  # follows his name when he is to attack
    wears_off: bool  # when the fight stops being counted in turns
    twice: list[ConditionId]  # what a roll brings in its place to one who has it already
    until_armed: bool  # it ends when he attacks, or takes up a weapon
    bars: list[DefenseType]  # he cannot use these while it lasts
    from_numb_arm: Literal["weapon", "shield"]  # it comes when the arm on this side goes numb
    readied: str  # what he does on his turn to end it
    ended: str  # for the log, where "no longer" and its name will not do
    until_healed: bool  # it ends at full HP
    rolls_again: bool  # when it ends, so do the rolls that low HP call for
    hp_falls_to: int  # in multiples of full HP
    blast: Blast
    dx: int
    reckless: bool  # he neither defends nor aims
    changes_rules: bool  # a rule tests for it
    put_out: CheckId  # a roll that he may try
    offered_with: TraitId  # the game master can switch it on for one with this trait
    needs_surgery: bool
    duration: Literal["lasting", "permanent"]  # what it makes of the harm to a part


class CheckCourse(TypedDict, total=False):
    """How a check goes in a fight."""

    detail: str
    disarms: bool  # if it fails
    outcomes: list[RollOutcome]  # the first that fits; with none, the check's own conditions
    trait_bonus: dict[TraitId, int]
    blow: OwnBlow  # the roll is its damage
    only_with: list[ConditionId]
    needless_with: list[ConditionId]


class BuildUp(TypedDict):
    """A manoeuvre that counts its turns in a field of the next attack."""

    field: Annotated[str, Id("fields")]
    most: int


class TurnsTable(TypedDict):
    initiative: tuple[Literal["basic-speed", "move"], Literal["basic-speed", "dx"]]
    speed_divisor: int  # of DX + HT, where no Basic Speed is given
    builds_up: NotRequired[dict[Annotated[str, Id("maneuvers")], BuildUp]]
    on_botched_defense: dict[str, Mishap]  # for the kinds with no table
    on_drop: NotRequired[list[ConditionId]]  # after a dodge and drop
    on_disarmed: NotRequired[list[ConditionId]]  # for one who had a weapon in hand
    keep_shock: NotRequired[list[TreatmentId]]  # any other treatment outlasts shock
    aim_check: NotRequired[CheckId]  # when an aimer is injured
    at_zero_option: NotRequired[OptionId]  # adds a roll to stay conscious on reaching 0 HP
    dr_against: list[TypeId]  # for the roster
    order: list[CheckId]  # of the rolls due, the most urgent first
    others_with: CheckId  # any that it does not list shares this one's place
    needless_when_out: list[CheckId]
    stop_the_clock: list[CheckId]  # time waits until these are made
    states: list[ConditionId]
    offered: NotRequired[list[ConditionId]]  # to switch on, besides those
    down_as: ConditionId


class RegenerationTable(TypedDict):
    trait: TraitId
    rates: list[tuple[int, int]]  # for each level: HP, and the seconds that they take


class RapidFireTable(TypedDict):
    first_hits: int
    first_dodged: int


class BloodLossTable(TypedDict):
    failure: int
    critical_failure: int
    successes_to_stop: int


class FatigueTable(TypedDict):
    tired_under: Fraction
    collapse_at: int
    on_collapse: list[ConditionId]  # they end above 0 FP
    rest_s: int
    rest_s_with: dict[TraitId, int]  # in place of that


class HealingTable(TypedDict):
    scale_per: int
    rest_s: int


class CripplingMonthsTable(TypedDict):
    month_days: int
    dice: int


class FirstAidLevel(TypedDict):
    from_tl: int
    minutes: int
    add: int


class FirstAidTable(TypedDict):
    name: str  # of the treatment that restores HP by tech level
    bandage_s: int
    bandage_hp: int
    least_hp: int
    critical_failure_hp: int
    levels: list[FirstAidLevel]


class SurgeryTable(TypedDict):
    stabilise_s: int
    depths: list[tuple[int, int]]
    each_retry: int
    stabilised: Change
