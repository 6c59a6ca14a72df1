"""The types of the rule data for attack rolls and defences."""

from typing import Annotated, Literal, Required, TypedDict

from ..model.ids import (
    ConditionId,
    Fraction,
    Id,
    LocationId,
    OptionId,
    PostureId,
    TraitId,
    TypeId,
    TypeOrGroup,
)
from ..model.request import Acrobatics, Cover, DefenseType, Facing, Sight
from .entries import Cited, Named

MissTableId = Annotated[str, Id("miss_tables")]
WeaponKindId = Annotated[str, Id("weapon_kinds")]
ByDefense = dict[DefenseType, int]


class Table(Cited, total=False):
    same_as: Annotated[str, Id("editions")]  # it starts as that edition's


class HeavierBlow(TypedDict):
    """Under an option, a share of the dice in place of `damage`, if it comes to more."""

    option: OptionId
    per_die: Fraction


class ManeuverEntry(Named, total=False):
    short: str
    # The attack that it makes. It makes none of a kind whose modifier it lacks.
    melee: int
    ranged: int
    cap: int  # on a melee attack's skill
    on_the_move: bool  # a shot takes Bulk if that is worse, and no aim; no Rapid Strike
    unaimed: bool
    damage: int
    damage_per_die: int  # in place of `damage`, if it comes to more
    heavier: HeavierBlow
    attacks: int  # if more than one
    second_step: int
    # Its owner's defences, until his next turn.
    bars: list[DefenseType]
    defends: ByDefense
    no_retreat: bool
    second_defense: bool
    unbalanced_parries: bool  # in place of its bonus


class WeaponKindEntry(Named, total=False):
    # Against it.
    ranged: bool
    defenses: Required[ByDefense]  # those that work, each with its modifier
    within_reach: ByDefense  # and those that turn the weapon itself aside, with all its shots
    ignores_shield: bool
    usual_for: list[TypeOrGroup]  # a ranged attack of these types, where no kind is given
    # With it.
    deals: dict[TypeId, TypeId]  # what a type that its table gives counts as
    misses: MissTableId
    unarmed: bool
    either_hand: bool  # a crippled weapon arm costs it nothing
    parry_swing: int  # against a swung weapon
    nimble: bool  # it parries as a fencing weapon does in a retreat
    encumbered: bool  # and under a load
    parry_share: Fraction
    parries: int


class HelmTable(Table):
    covers: LocationId  # worn armour that names this is a helm
    aims: dict[LocationId, LocationId]  # where an attack on each then has to go


class MeleeTable(Table):
    deceptive: int
    deceptive_defense: int
    deceptive_least: int
    rapid_strike: int
    rapid_strike_master: int
    masters: list[TraitId]
    evaluate_most: int
    off_hand: int
    either_hand: list[TraitId]
    grappled: int
    large_shield: int
    large_shield_db: int
    per_st_lacking: int
    most_st_times: int


class TelegraphicTable(Table):
    skill: int
    defense: int


class TargetedTable(Table):
    share: Fraction
    defense: int


class RelativeSizeTable(Table):
    most: int


class SightTable(Table):
    total_darkness: int
    night_vision: TraitId
    blinding: list[ConditionId]
    cannot_see: dict[Sight, int]


class RangeTable(Table):
    steps: list[int]  # yards, from no penalty down by one each; then the same, times `repeats`
    repeats: int


class AimingTable(Table):
    seconds: list[int]  # beyond Acc, after one second and each further one
    braced: int


class ShotsTable(Table):
    bonus: list[tuple[int, int]]  # from this many shots; then one more for each doubling


class BuckshotTable(Table):
    close_under: Fraction  # of 1/2D
    share: Fraction  # of the pellets


class CoverMaterial(TypedDict):
    name: str
    dr: tuple[float, float]  # an inch: the least and the most


class CoverTable(Table):
    through: dict[Cover, int]
    each_figure: int
    materials: list[CoverMaterial]


class StrengthTable(Table):
    """Rows of ST, dice and add. A score between two rows takes the lower."""

    thrust: list[tuple[int, int, int]]
    swing: list[tuple[int, int, int]]
    further_die: int  # for each so much ST past the last row


class DefenseTable(Table, total=False):
    side: Required[int]
    barred_from: Required[list[Facing]]
    base: Required[int]  # added to Basic Speed, or to a share of a skill
    skill_share: Required[Fraction]
    dodge_is_move: bool
    trait_bonus: Required[dict[TraitId, int]]
    most: Required[ByDefense]  # a turn
    unseen: int
    further_parry: int
    further_parry_eased: list[int]  # with a fencing weapon or a master's training, and with both
    off_hand_parry: int
    crippled_shield: int
    drop: int
    acrobatic: dict[Acrobatics, int]
    critical_rolls: tuple[int, int]  # up to one and from the other, whatever the score
    critical_failure: Required[dict[Literal["dodge", "block"], str]]


class DiveTable(Table):
    yards: int  # further from a blast, after a dodge and drop


class RetreatTable(Table, total=False):
    bonus: Required[ByDefense]
    nimble_parry: int
    barred_by: list[ConditionId]
    barred_in: list[PostureId]


class WideVisionTable(Table):
    back: dict[TraitId, int]
    back_parry: int


class FurtherBlocksTable(Table):
    each: int


class MissRow(TypedDict, total=False):
    to: Required[int]  # the highest roll
    text: Required[str]
    ranged: str  # in place of `text`
    parrying: str
    effect: Required[Annotated[str, Id("mishaps")]]  # in a fight
    effect_instead: Annotated[str, Id("mishaps")]  # with `ranged` or `parrying`


class MissTable(Cited):
    name: str
    rows: list[MissRow]
