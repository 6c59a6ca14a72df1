"""A request as JSON, in its clean spelling. docs/requests.md gives each field's meaning.

The fields of `RulesJson`, `TargetJson` and `AttackJson` are declared, with their
limits, in `hitloc_core.request`. A test keeps the two equal.
"""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

from ..errors import Refusal
from ..reading import Within
from . import limits
from .other_wounds import OtherWoundsJson, WeaponWoundsJson

Amount = Annotated[int, Within(0, limits.MAX_NUMBER)]
Total = Annotated[int, Within(0, limits.MAX_NUMBER * 100)]  # of many amounts
Modifier = Annotated[int, Within(-limits.MAX_MODIFIER, limits.MAX_MODIFIER)]
Score = Annotated[int, Within(-limits.MAX_MODIFIER, limits.MAX_SCORE)]
Bonus = Annotated[int, Within(0, limits.MAX_MODIFIER)]
Shots = Annotated[int, Within(1, limits.MAX_SHOTS)]
Yards = Annotated[float, Within(0, limits.MAX_NUMBER)]
PartCount = Annotated[int, Within(0, limits.MAX_PARTS)]
PairNumber = Annotated[int, Within(1, limits.MAX_PARTS)]
TableDice = Annotated[int, Within(1, 10)]
TableSides = Annotated[int, Within(2, 100)]
TableRoll = Annotated[int, Within(1, 1000)]

Side = Literal["left", "right"]
Facing = Literal["front", "back", "side"]
Delivery = Literal["swing", "thrust", "missile"]
DefenseType = Literal["dodge", "parry", "block"]
Sight = Literal["invisible", "located", "used-to-blindness"]
Cover = Literal["partial", "hidden"]
Flank = Literal["shield", "weapon"]
Acrobatics = Literal["made", "failed"]
Ablative = Literal["ablative", "semi-ablative"]
Divisor = float | str  # a number, a fraction such as "1/2", or "ignores"
Rating = Amount | str  # a DR: 4, "4*" or "12/5* ballistic"
RollJson = int | list[int]


class RulesJson(TypedDict, total=False):
    edition: str
    books: list[str]
    options: list[str]


class TraitJson(TypedDict):
    id: str
    level: NotRequired[Annotated[int, Within(1, limits.MAX_LEVEL)]]
    to: NotRequired[str | list[str]]


LayerJson = TypedDict(
    "LayerJson",
    {
        "dr": Required[Rating],
        "name": str,
        "split": dict[str, Amount],
        "against": str,
        "covers": list[str],
        "except": list[str],
        "side": Side,
        "facing": Facing,
        "flexible": bool,
        "hardened": Annotated[int, Within(0, limits.MAX_HARDENED)],
        "ablative": Ablative,
        "coverage": Annotated[int, Within(1, limits.WHOLE_COVERAGE)],
        "natural": bool,
        "force_field": bool,
        "tough_skin": bool,
        "pd": Bonus,
        "only": str | list[str],
        "unless": str | list[str],
    },
    total=False,
)

BodyRowJson = TypedDict(
    "BodyRowJson",
    {
        "from": Required[TableRoll],
        "to": TableRoll,
        "location": str,
        "side": Side,
        "pair": PairNumber,
        "dice": TableDice,
        "sides": TableSides,
        "table": list["BodyRowJson"],
    },
    total=False,
)


class BodyLocationJson(TypedDict, total=False):
    id: Required[str]
    name: str
    like: str
    to_hit: Modifier
    dr: Amount
    sided: bool


class BodyJson(TypedDict, total=False):
    table: Required[list[BodyRowJson]]
    name: str
    dice: TableDice
    sides: TableSides
    figure: str
    parts: dict[str, PartCount]
    locations: list[BodyLocationJson]


class DrLostJson(TypedDict):
    layer: Total
    part: str
    amount: Total


class DefensesJson(TypedDict, total=False):
    dodge: Score
    parry: Score
    block: Score


class WeaponFields(WeaponWoundsJson, total=False):
    """The fields of an attack whose scope is the weapon."""

    damage: int | str
    type: str
    divisor: Divisor
    delivery: Delivery
    skill: Modifier
    ammunition: str
    area: bool
    explosion: bool
    fencing: bool
    wide: bool
    sources: list[str]
    weapon_kind: str
    min_st: Amount
    parry: Modifier
    unbalanced: bool
    targeted: dict[str, Bonus]
    acc: Bonus
    scope: Bonus
    rof: Shots
    pellets: Shots
    rcl: Shots
    half_damage_range: Yards
    max_range: Yards
    bulk: Annotated[int, Within(-limits.MAX_MODIFIER, 0)]


class WeaponJson(WeaponFields):
    name: str


class TargetJson(TypedDict, total=False):
    name: str
    hp: int
    ht: int
    st: int
    dx: int
    will: int
    fp: int
    sm: int
    move: int
    current_hp: int
    defense: int
    occupants: int
    recent_injury: int
    shock: int
    dr: Rating | dict[str, Rating]
    flexible: bool
    male: bool
    head_down: bool
    defense_type: DefenseType
    posture: str
    shield: Side | None
    body: str | BodyJson
    traits: list[str | TraitJson]
    crippled: list[str]
    lost: list[str]
    conditions: list[str]
    defenses: DefensesJson
    parts: dict[str, int]
    wounds: dict[str, int]
    armour: list[LayerJson]
    dr_lost: list[DrLostJson]
    iq: int
    basic_speed: float
    encumbrance: int
    shield_skill: int
    db: int
    pd: int
    shield_pd: int
    weapons: list[WeaponJson]
    weapon: str
    maneuver: str
    parries: int
    blocks: int
    retreat: bool
    retreated: bool
    drop: bool
    acrobatic: Acrobatics
    unaware: bool


class AttackJson(WeaponFields, OtherWoundsJson, total=False):
    location: str
    side: Side
    facing: Facing
    posture: str
    technique: str
    weapon_size: str
    pair: int
    missed_by: int
    modifier: int
    damage_multiplier: int
    distance: int
    extra_dr: int
    critical: bool
    half_dr: bool
    half_damage: bool
    chink: bool
    around_armour: bool
    low_angle: bool
    exposed: list[str]
    prefer: list[str]
    weapon: str
    maneuver: str
    deceptive: int
    telegraphic: bool
    rapid_strike: bool
    evaluate: int
    feint: int
    second_step: bool
    off_hand: bool
    predictable: bool
    darkness: int
    sight: Sight
    unseen: bool
    flank: Flank
    range: float
    speed: float
    aim_seconds: int
    braced: bool
    shots: int
    close_combat: bool
    within_reach: bool
    cover: Cover
    in_the_way: int
    hits: int
    critical_miss: bool
    botched_defense: DefenseType
    dived: bool
    critical_table: bool


RollsJson = dict[str, RollJson]  # by the die's name


class RequestJson(TypedDict, total=False):
    rules: RulesJson
    target: TargetJson
    attacker: TargetJson
    attack: AttackJson
    rolls: RollsJson
    seed: int


class DamageQuestion(TypedDict):
    text: str
    edition: NotRequired[str]


class Fragments(TypedDict):
    damage: int | str | None
    type: str | None
    divisor: Divisor


class DamageReading(Fragments):
    """What is certain in a line such as "3d(2) cr ex [2d cut]"."""

    text: str
    attack: AttackJson  # the fields that it sets, ready for a request
    explosion: bool
    fragments: Fragments | None
    each: str | None
    unread: str


class DamageReply(DamageReading):
    shot: bool  # a weapon with this line, and no kind, is shot and not swung or thrust
    needs_st: bool  # its dice come from the attacker's ST


class Refused(TypedDict):
    """What any operation answers to bad input."""

    error: Refusal
