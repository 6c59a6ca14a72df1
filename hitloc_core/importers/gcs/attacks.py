"""The weapons that hang on a sheet's rows."""

from ...model.request import Delivery
from ..attacks import Written
from ..matching import listed, whole_number
from ..review import Review
from .rows import Row
from .saved import SavedWeapon
from .stats import pounds

MAX_ATTACKS = 200

_DELIVERIES: dict[str, Delivery] = {"sw": "swing", "thr": "thrust"}
_UNARMED = ("boxing", "brawling", "judo", "karate")


def written_attacks(rows: list[Row], review: Review) -> list[Written]:
    """Every attack that is not hidden, with those at hand first."""
    weapons = [
        (row, weapon)
        for row in sorted(rows, key=lambda row: not row.in_use)
        for weapon in row.saved.get("weapons", [])
        if not weapon.get("hide")
    ]
    if len(weapons) > MAX_ATTACKS:
        review.tell("attacks", f"Only the first {MAX_ATTACKS} of {len(weapons)} attacks were read.")
    levels = {
        row.name.lower(): row.saved.get("calc", {}).get("level", 0)
        for row in rows
        if row.kind == "skill"
    }
    written = [_written(row, weapon, levels) for row, weapon in weapons[:MAX_ATTACKS]]
    _tell_of_stowed(written, review)
    return written


def _tell_of_stowed(written: list[Written], review: Review) -> None:
    """A sword in a belt that is not ticked leaves him parrying with his hands."""
    parrying = (each for each in written if whole_number(each.parry.lstrip("+-")) is not None)
    armed = [each for each in parrying if each.skill_name.lower() not in ("", *_UNARMED)]
    if armed and not any(each.equipped for each in armed):
        names = listed(each.name for each in armed)
        why = "Not equipped, or inside something that is not"
        message = f"{why}, and so not in the sheet's Parry until taken up: {names}."
        review.tell("stowed", message)


def _skill_name(weapon: SavedWeapon, levels: dict[str, float]) -> str:
    """A weapon's own skill comes first. A punch lists every style, so it has the best of his."""
    names = [each["name"] for each in weapon.get("defaults", []) if "name" in each]
    if names and names[0].lower() in _UNARMED:
        known = [name for name in names if name.lower() in levels]
        return max(known, key=lambda name: levels[name.lower()], default="Brawling")
    return next(iter(names), "")


def _written(row: Row, weapon: SavedWeapon, levels: dict[str, float]) -> Written:
    calc = weapon.get("calc", {})
    ranged = weapon.get("type") == "ranged_weapon" or (
        "type" not in weapon and weapon.get("id", "").startswith("W")
    )
    return Written(
        row.name,
        row.filled(weapon.get("usage", "")),
        calc.get("damage") or _damage_from_parts(weapon),
        max(int(calc.get("level", 0)), 0),
        skill_name=_skill_name(weapon, levels),
        delivery=_DELIVERIES.get(weapon.get("damage", {}).get("st", "").partition("_")[0]),
        ranged=ranged,
        range=calc.get("range") or weapon.get("range", ""),
        acc=calc.get("accuracy") or weapon.get("accuracy", ""),
        rof=calc.get("rate_of_fire") or weapon.get("rate_of_fire", ""),
        rcl=calc.get("recoil") or weapon.get("recoil", ""),
        bulk=calc.get("bulk") or weapon.get("bulk", ""),
        parry=weapon.get("parry", ""),
        equipped=row.in_use,
        pounds=pounds(row.saved.get("base_weight") or row.saved.get("weight", "")),
    )


def _damage_from_parts(weapon: SavedWeapon) -> str:
    """For a weapon saved without its total."""
    parts = weapon.get("damage", {})
    strength, base = parts.get("st", "none").partition("_")[0], parts.get("base", "")
    if strength != "none":
        base = strength + (f"+{base}" if base[:1].isdigit() else base)
    divisor = f"({parts['armor_divisor']})" if parts.get("armor_divisor", 1) not in (0, 1) else ""
    return f"{base}{divisor} {parts.get('type', '')}"
