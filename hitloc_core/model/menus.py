"""The answer to `menus`: every choice that a request can make, and the table of its fields."""

from typing import Literal, TypedDict

from .request import DefenseType, Divisor, Side, TargetJson

Section = Literal["rules", "attack", "target", "rolls"]

# Who keeps a field, and so when it ends.
Scope = Literal[
    "table",  # until the user changes it
    "character",  # until he is edited
    "weapon",  # until another weapon is chosen
    "turn",  # until his next turn
    "aim",  # until it is changed, or another target cannot take it
    "blow",  # until it is applied, or the next blow starts
]

# How a value is written as text, in a link or after a flag.
FieldKind = Literal[
    "text",
    "word",
    "number",
    "number-or-word",
    "flag",
    "word-or-none",  # "none" is null
    "words",  # a,b
    "traits",  # id[:level[:to/to]],...
    "roll",  # a number, or several: 3,4
    "body",  # a word, or a JSON object
    "records",  # a JSON list of objects
    "numbers",  # key.name=number, once for each name
    "table",  # key=value, or key.name=value once for each name; each a number or a word
]


class Choice(TypedDict):
    id: str
    name: str


class FieldRow(TypedDict):
    section: Section
    name: str
    key: str  # in a link
    kind: FieldKind
    label: str
    scope: Scope
    default: bool | int | str | None  # null where there is none, or it follows another field
    low: int | None
    high: int | None
    choices: list[Choice]  # where they are the same in every edition
    of_body: bool  # it names parts of one body, and ends with that body


class TypeChoice(Choice):
    short: str


class BookChoice(Choice):
    summary: str
    requires: list[str]


class OptionChoice(Choice):
    summary: str
    book: str | None  # the book that must be on


class TechniqueChoice(OptionChoice):
    location: str | None


class ManeuverChoice(OptionChoice):
    short: str
    melee: bool  # whether it makes such an attack; one with neither is only a target's own
    ranged: bool


class WeaponKindChoice(Choice):
    ranged: bool
    deals: dict[str, str]  # the damage type that is counted, by the one that is written


class AmmunitionChoice(Choice):
    types: list[str]  # the damage types that it changes


class RangeChoice(TypedDict):
    yards: int
    penalty: int


class CoverChoice(TypedDict):
    name: str
    least: float  # DR an inch
    most: float


class TraitChoice(Choice):
    summary: str
    levels: list[int] | None
    common: bool
    note: str
    level_names: list[str] | None
    kinds: list[str] | None  # The traits that it must be replaced by.
    to: bool
    excludes: list[str] | None


class BodyChoice(Choice):
    note: str  # a plainer word for it
    figure: str
    vehicle: bool


class ArmourChoice(Choice):
    target: TargetJson


class SplitChoice(TypedDict):
    """A way to read a DR of two figures: the damage that one of them is for, in words."""

    id: str
    first: str | None
    second: str | None


class DivisorChoice(TypedDict):
    id: Divisor
    name: str


class EditionFields(TypedDict):
    target: list[str]
    attack: list[str]


class TargetDefaults(TypedDict):
    """A field that follows another has that one's name."""

    hp: int | Literal["ht"]
    st: Literal["hp"]
    current_hp: Literal["hp"]
    ht: int
    dx: int
    will: int
    sm: int
    male: bool
    occupants: int
    defense_type: DefenseType
    shield: Side | None


class Menu(TypedDict):
    """What one edition offers."""

    name: str
    address: str
    types: list[TypeChoice]
    example_lines: list[str]  # of damage
    books: list[BookChoice]
    options: list[OptionChoice]
    traits: list[TraitChoice]
    bodies: list[BodyChoice]
    armour: list[ArmourChoice]
    splits: list[SplitChoice]
    postures: list[Choice]
    conditions: list[Choice]
    turn_order: str  # the score that orders turns: "Basic Speed"
    techniques: list[TechniqueChoice]
    maneuvers: list[ManeuverChoice]
    weapon_kinds: list[WeaponKindChoice]
    ranges: list[RangeChoice]
    cover: list[CoverChoice]
    telegraphic_book: str | None
    critical_table: str | None
    ammunition: list[AmmunitionChoice]
    weapon_sizes: list[Choice]
    divisors: list[DivisorChoice]
    fields: EditionFields
    target_defaults: TargetDefaults


class SwitchedOn(TypedDict):
    books: list[str]
    options: list[str]


class Limits(TypedDict):
    damage: int
    hp: int
    dr: int
    hardened: int
    coverage: int
    file: int  # bytes


class Menus(TypedDict):
    defaults: SwitchedOn
    house: list[str]
    limits: Limits
    fields: list[FieldRow]  # in the order that a link is written in
    editions: dict[str, Menu]
