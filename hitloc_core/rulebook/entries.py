"""The types of a rule file and its entries. They are also its schema (see `schema`)."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

from ..model.fight_rules import CheckCourse, ConditionCourse
from ..model.ids import (
    BodyId,
    BookId,
    CheckId,
    ConditionId,
    Fraction,
    Id,
    LocationId,
    LocationOrKind,
    OptionId,
    PlaceId,
    PostureId,
    TechniqueId,
    TraitId,
    TypeId,
    TypeOrGroup,
)
from ..model.other_wounds import Knockback, Medium
from ..model.request import Delivery, Facing, Side, TargetJson

Flag = Literal[
    "chink",
    "low-angle",
    "area",
    "explosion",
    "fencing",
    "wide",
    "male",
    "shield",
    "no-wounding",
    "internal",
    "fall",
    "slam",
    "bane",
]
How = Literal["aimed", "area", "random", "miss", "die"]
AmmunitionId = Annotated[str, Id("ammunition")]
SizeId = Annotated[str, Id("weapon_sizes")]
PropertyName = Annotated[str, Id("properties")]
Amounts = dict[Annotated[str, Id("numbers")], int]


class Cite(TypedDict):
    """Where a rule comes from, and how we read it if that is in doubt."""

    book: str
    page: str | None
    reading: NotRequired[str]
    house: NotRequired[bool]


def without_reading(cite: Cite) -> Cite:
    """For a step that its table's reading does not bear on."""
    plain = cite.copy()
    plain.pop("reading", None)
    return plain


class Sourced(TypedDict, total=False):
    book: BookId  # its file's, unless it says otherwise
    page: str
    reading: str


class Cited(Sourced):
    cite: Cite  # made from the three above, and never written


class Tests(TypedDict, total=False):
    """What `when` and `unless` can ask. A list passes if any one of it does."""

    book: BookId | list[BookId]
    option: OptionId | list[OptionId]
    trait: TraitId | list[TraitId]
    body: BodyId | list[BodyId]
    type: TypeOrGroup | list[TypeOrGroup]
    facing: Facing | list[Facing]
    delivery: Delivery | list[Delivery]
    flag: Flag | list[Flag]
    technique: TechniqueId | list[TechniqueId]
    ammunition: AmmunitionId | list[AmmunitionId]
    weapon_size: SizeId | list[SizeId]
    posture: PostureId | list[PostureId]
    condition: ConditionId | list[ConditionId]  # one that `changes_rules`
    knockback: Knockback
    medium: Medium | list[Medium]
    carrier: Literal["through", "stopped"]  # of a follow-up
    pose: Literal["head-down"]
    at: LocationOrKind | list[LocationOrKind]  # this location, or one that `is` it
    like: LocationOrKind | list[LocationOrKind]  # or one that only wounds like it
    how: How | list[How]
    via: LocationId | list[LocationId]
    many: PlaceId | list[PlaceId]
    has: PropertyName | list[PropertyName]  # one that is already set


class Rule(Sourced, total=False):
    """Any other key of it, or of a type that extends it, sets one of the `properties`."""

    when: Tests
    unless: Tests
    add: Amounts
    per_level: Amounts
    from_level: int  # of its trait
    multiplier_as: LocationId
    without_book: bool  # it does not wait for its book's switch


class Named(Cited, total=False):
    """What a request can choose, by its id, its name or one of its `spellings`."""

    name: Required[str]
    spellings: list[str]
    summary: str
    needs_book: bool
    rules: list[Rule]


class TypeEntry(Named, Rule, total=False):
    counts_as: list[TypeId]
    delivery: Delivery


class TraitEntry(Named, total=False):
    excludes: list[TraitId]
    includes: list[TraitId]
    common: bool  # an editor offers it first
    example: str  # a creature that has it, shown beside its name
    levels: list[int]
    to: bool  # it names the attacks that it holds against
    to_is_bane: bool  # it always holds, and those attacks have the flag "bane"
    level_names: list[str]
    reminder: bool  # it changes nothing here
    kinds: list[TraitId]  # it stands for one of these, and asks which
    lacks: LocationId  # one of this pair is gone
    fall_less: int  # yards
    attack: int  # on its owner's own attacks
    unaimed_shot: int  # in place of that


class TechniqueEntry(Named, total=False):
    location: LocationId


class PostureEntry(Named, total=False):
    attack: int
    defense: int


class ArmourEntry(Named):
    target: TargetJson


class BookEntry(TypedDict, total=False):
    name: Required[str]
    short: str
    summary: str  # a book with one has a switch, and its changes wait for it
    requires: list[BookId]
    house: bool


# `is` inherits everything from another location, and `like` only how it is wounded.
_Is = TypedDict("_Is", {"is": LocationId}, total=False)


class LocationEntry(Rule, _Is, total=False):
    name: str
    spellings: list[str]
    like: LocationId
    kind: Annotated[str, Id("kinds")]
    region: PlaceId  # its shape on a figure
    books: list[BookId]  # any one of them switches it on
    # Of the properties, those that a body written out in a request may set.
    to_hit: int
    bone: int
    sided: bool
    rules: list[Rule]


class InnerTable(TypedDict):
    dice: int
    sides: NotRequired[int]
    table: list["Cells"]


# A row is the highest roll, what it finds, and perhaps its side and its pair.
Found = LocationId | list[LocationId] | list["Cells"] | InnerTable
Cells = tuple[int, Found] | tuple[int, Found, Side | int] | tuple[int, Found, Side, int]


class BodyPlan(TypedDict, total=False):
    name: Required[str]
    like: BodyId
    figure: BodyId
    detailed: bool  # its figure draws every sublocation
    vehicle: bool
    family: list[BodyId]
    traits: list[TraitId]
    parts: dict[LocationId, int]
    dice: int
    sides: int
    table: list[Cells]
    also: list[LocationId]  # those that can only be aimed at
    trunk: LocationId
    locations: dict[str, LocationEntry]  # its own, and its changes to the edition's


class BodyEntry(Named, BodyPlan):
    pass


class Worse(TypedDict, total=False):
    margin: int
    on_critical: bool
    result: Required[list[ConditionId]]


class CheckEntry(Cited, CheckCourse, total=False):
    name: Required[str]
    goal: Required[str]
    id: CheckId  # the check that it counts as
    when: Literal["now", "turn", "later"]
    when_idle: str  # with this, one who cannot act is told so, and owes it only on defending
    attribute: Literal["ht", "dx", "iq", "will", "self-control"]
    goal_if_fallen: str
    failure_also: str  # what else a failure does, in words
    modifier: int
    per_further_yard: int
    on_success: list[ConditionId]
    on_failure: list[ConditionId]
    worse: Worse
    narrow: list[ConditionId]
    narrow_why: str  # for the log


class ConditionEntry(ConditionCourse, total=False):
    name: Required[str]
    text: Required[str]
    book_name: str  # for the reference, where `name` is a plainer one
    shield_text: str  # follows `text` if he has a shield, unless it is the weapon side that is hurt
    uncounted: bool  # it bears on attacks and defences, but the data has no figures
    changes_rules: bool  # a rule tests for it
    passing: bool  # it describes one hit
    out: bool  # it ends the fight
    final: bool  # it ends all rolls
    down: bool
    dying: bool
    disarms: bool
    disables: PlaceId  # it disarms if the part struck is `counted_as` this, and holds the weapon
    posture: PostureId
    postures: list[PostureId]  # the only ones left to him; the first takes the place of any other
    hides: list[ConditionId]
    defense: int
    dodge_times: Fraction
    move_times: Fraction
    check: CheckId


class Pointer(Cited):
    """A rule that is mentioned, and not worked out."""

    at: list[LocationId]
    text: str


class Document(TypedDict, total=False):
    """A rule file, which may also hold any of the `Sections`. An edition's first describes it."""

    edition: Required[str]
    book: BookId
    name: str
    address: str
    shield: Side
    hp_from_ht: bool
    example_lines: list[str]  # of damage, as its weapon tables write them
    lacks: list[Annotated[str, Id("fields")]]  # request fields that it has no rule for
    switched_on: dict[Annotated[str, Id("switches")], list[Annotated[str, Id("books options")]]]
    defaults: list[Rule]
    rules: list[Rule]
    kinds: dict[str, LocationEntry]
    locations: dict[str, LocationEntry]
    pointers: list[Pointer]
