"""The parts of a GCS file that matter to a hit, and their types.

Everything else (portraits, location descriptions, disabled rows) is dropped at once. What is left
is still a GCS file, small enough to store, and later steps can trust each value's type.
"""

from typing import Annotated, TypedDict

from ...reading import Most, read

MAX_NAME = 80
MAX_NOTES = 400
MAX_NUMBER = 1_000_000
MAX_LIST = 10_000
MAX_MAP = 100


def number(value: object) -> int | float | None:
    """A number of a sensible size. Older sheets write some of theirs as text."""
    if isinstance(value, str):
        try:
            value = float(value[:20])
        except ValueError:
            return None
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return None
    if not abs(value) <= MAX_NUMBER:
        return None
    return int(value) if value == int(value) else value


def one_line(text: str, limit: int) -> str:
    """One line with no control characters, so that it is safe in a terminal too."""
    text = text[:limit]
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())


def _line(value: object, limit: int) -> str | None:
    return one_line(str(value), limit) if isinstance(value, str) or type(value) is int else None


def _enabled(value: object, field: str) -> "SavedRow | None":
    is_off = isinstance(value, dict) and value.get("disabled") is True
    return None if is_off else read(value, SavedRow, field, "salvage")


Name = Annotated[str, lambda value, _: _line(value, MAX_NAME)]
Notes = Annotated[str, lambda value, _: _line(value, MAX_NOTES)]
Number = Annotated[float, lambda value, _: number(value)]
Numbers = Annotated[list[Number], Most(MAX_MAP)]
Rows = Annotated[list[Annotated["SavedRow", _enabled]], Most(MAX_LIST)]


class SavedFeature(TypedDict, total=False):
    type: Name
    location: Name
    locations: Annotated[list[Name], Most(MAX_MAP)]
    specialization: Name
    attribute: Name
    amount: Number
    per_level: bool
    leveled: bool
    switchable: bool


class Fire(TypedDict, total=False):
    rate_of_fire: Name
    recoil: Name
    range: Name
    accuracy: Name
    bulk: Name
    parry: Name


class WeaponTotals(Fire, total=False):
    damage: Notes
    level: Number
    block: Name


class SavedDamage(TypedDict, total=False):
    type: Name
    st: Name
    base: Name
    armor_divisor: Number


class SkillDefault(TypedDict, total=False):
    name: Name


class SavedWeapon(Fire, total=False):
    id: Name
    type: Name
    usage: Name
    hide: bool
    defaults: Annotated[list[SkillDefault], Most(MAX_LIST)]
    damage: SavedDamage
    calc: WeaponTotals


class RowTotals(TypedDict, total=False):
    current_level: Number
    level: Number  # of a skill
    resolved_notes: Notes
    extended_weight: Name


class SavedRow(TypedDict, total=False):
    name: Name
    description: Name
    type: Name
    container_type: Name
    notes: Notes
    local_notes: Notes
    levels: Number
    level: Number
    quantity: Number
    weight: Name
    base_weight: Name
    cr: Number  # the self-control roll
    equipped: bool
    switched_on: bool
    use_level_from_trait: bool
    can_level: bool
    replacements: Annotated[dict[Name, Name], Most(MAX_MAP)]
    features: Annotated[list[SavedFeature], Most(MAX_LIST)]
    weapons: Annotated[list[SavedWeapon], Most(MAX_LIST)]
    calc: RowTotals
    children: Rows
    modifiers: Rows


class LocationTotals(TypedDict, total=False):
    dr: Number | Annotated[dict[Name, Number], Most(MAX_MAP)]


class SavedLocation(TypedDict, total=False):
    id: Name
    table_name: Name
    choice_name: Name
    slots: Number
    hit_penalty: Number
    dr_bonus: Number
    sub_table: "SavedBody"
    calc: LocationTotals


class SavedBody(TypedDict, total=False):
    name: Name
    roll: Name
    locations: Annotated[list[SavedLocation], Most(MAX_LIST)]


class SavedProfile(TypedDict, total=False):
    name: Name
    gender: Name
    handedness: Name
    SM: Number


class SavedSettings(TypedDict, total=False):
    body_type: SavedBody
    hit_locations: SavedBody


class AttributeTotals(TypedDict, total=False):
    value: Number
    current: Number


class SavedAttribute(TypedDict, total=False):
    attr_id: Name
    damage: Number
    calc: AttributeTotals


class SheetTotals(TypedDict, total=False):
    basic_lift: Name
    dodge: Numbers
    move: Numbers
    dodge_bonus: Number


class SavedSheet(TypedDict, total=False):
    version: Number
    id: Name
    profile: SavedProfile
    settings: SavedSettings
    attributes: Annotated[list[SavedAttribute], Most(MAX_LIST)]
    traits: Rows
    advantages: Rows
    skills: Rows
    spells: Rows
    equipment: Rows
    other_equipment: Rows
    calc: SheetTotals
