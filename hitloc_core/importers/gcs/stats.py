"""Attributes, size and defences."""

from typing import Final, Literal

from ...model.request import DefenseType, TargetJson
from ..known import LIMITS, within
from ..matching import plain, says, whole_number
from ..review import Review
from .file import refusal
from .rows import Row, bonus
from .saved import SavedAttribute, SavedSheet, number

# GCS saves Dodge and Move for every encumbrance level, but not which level applies.
_LIFT_MULTIPLES = (1, 2, 3, 6, 10)
DODGE_OVER_SPEED = 3
_POUNDS = {"lb": 1, "#": 1, "oz": 1 / 16, "tn": 2000, "t": 2000, "kg": 2, "g": 1 / 500}
_SCORES: Final = ("hp", "ht", "st", "dx", "will", "fp", "sm")
_NOT_MALE = ("female", "f", "woman", "girl", "none", "n a", "neuter", "sexless")


def read_stats(sheet: SavedSheet, rows: list[Row], review: Review) -> TargetJson:
    """The fields of a target other than its name, body, armour and traits."""
    saved = {each.get("attr_id", "").lower(): each for each in sheet.get("attributes", [])}
    scores = {key: int(each["calc"]["value"]) for key, each in saved.items() if _has_score(each)}
    if not scores.keys() & {"hp", "ht", "st"}:
        message = "The sheet holds no totals for HP, HT or ST. Open it in GCS and save it again."
        raise refusal("no-totals", message)
    profile = sheet.get("profile", {})
    scores["sm"] = int(profile.get("SM", 0)) + bonus(rows, "sm")
    injury = _spent(saved.get("hp", {}))
    _fill_gaps(scores, review)
    stats: TargetJson = {}
    for key in _SCORES:
        if key in scores:
            stats[key] = _limited(key, scores[key], review)
    if not stats.get("fp"):
        stats.pop("fp", None)
    stats["current_hp"] = stats["hp"] - review.injury(stats["hp"], injury)
    stats["male"] = review.switch("male", plain(profile.get("gender", "")) not in _NOT_MALE)

    # To GCS, a golem's FP 0 is exhaustion too.
    pools = [saved[pool] for pool in ("hp", "fp") if _has_score(saved.get(pool, {}))]
    weakened = any(_spent(pool) > 0 or pool["calc"]["value"] <= 0 for pool in pools)
    if (
        sheet.get("equipment")
        and "basic_lift" not in sheet.get("calc", {})
        and "basic_speed" in scores
    ):
        review.tell("load", "This sheet does not total its load, so Dodge is as if unencumbered.")
    move, dodge = _move_and_dodge(sheet, scores, rows, weakened)
    if move is not None:
        stats["move"] = within("move", move)
    defenses: dict[DefenseType, int | None] = {
        "dodge": dodge,
        "parry": _best(rows, "parry"),
        "block": _best(rows, "block"),
    }
    stats["defenses"] = {}
    for defense, score in defenses.items():
        if score is not None:
            stats["defenses"][defense] = review.figure(defense, score, *LIMITS["defense"])
    if "basic_speed" in scores:
        stats["basic_speed"] = max(
            0, min(saved["basic_speed"]["calc"]["value"], LIMITS["speed"][1])
        )
    if "iq" in scores:
        stats["iq"] = within("dx", scores["iq"])
    shields = [row for row in rows if says(row.name, "shield", "buckler") and _best([row], "block")]
    if db := bonus(shields, "dodge"):
        stats["db"] = within("defense", db)
    if shields:
        stats["shield"] = "right" if says(profile.get("handedness", ""), "left") else "left"
    return stats


def _has_score(attribute: SavedAttribute) -> bool:
    return "value" in attribute.get("calc", {})


def _spent(pool: SavedAttribute) -> int:
    calc = pool.get("calc", {})
    if "current" in calc and "value" in calc:
        return int(calc["value"]) - int(calc["current"])
    return int(pool.get("damage", 0))


def _fill_gaps(scores: dict[str, int], review: Review) -> None:
    """Ask for HP, HT or ST where the sheet has none that a wound can be measured against."""
    for key in ("hp", "ht", "st"):
        low = LIMITS[key][0]
        if scores.get(key, low - 1) >= low:
            continue
        others = [scores[other] for other in ("st", "hp", "ht") if scores.get(other, 0) > 0]
        offered = [low, *others, 10] if key in scores else [*others, 10]
        if key == "ht" and key not in scores:
            offered.insert(0, 10)
        title = key.upper()
        fault = f"{title} is {scores[key]}" if key in scores else f"The sheet has no {title}"
        message = f"{fault}, and working out a wound needs at least {low}."
        choices = {str(n): f"{title} {n}" for n in offered}
        scores[key] = int(review.ask(f"score:{key}", message, choices))


def _limited(key: str, score: int, review: Review) -> int:
    low, high = LIMITS[key]
    if score > high:
        review.tell(f"limit:{key}", f"{key.upper()} {score} was lowered to the limit of {high}.")
    return review.figure(key, score, low, high)


def _move_and_dodge(
    sheet: SavedSheet, scores: dict[str, int], rows: list[Row], weakened: bool
) -> tuple[int | None, int | None]:
    """At the present load, and unhurt: GCS has already halved them on a hurt or tired sheet."""
    calc = sheet.get("calc", {})
    level = _encumbrance(sheet)
    moves, dodges = calc.get("move", []), calc.get("dodge", [])
    if min(len(moves), len(dodges)) > level and not weakened:
        return int(moves[level]), int(dodges[level])
    move = dodge = None
    if "basic_move" in scores:
        basic, levels = scores["basic_move"], len(_LIFT_MULTIPLES)
        move = max(basic * (levels - level) // levels, min(basic, 1))
    if "basic_speed" in scores:
        extra = int(calc.get("dodge_bonus", bonus(rows, "dodge")))
        dodge = max(scores["basic_speed"] + DODGE_OVER_SPEED + extra - level, 1)
    elif len(dodges) > level:
        dodge = int(dodges[level])
    return move, dodge


def _encumbrance(sheet: SavedSheet) -> int:
    lift = pounds(sheet.get("calc", {}).get("basic_lift", ""))
    load = sum(
        pounds(item.get("calc", {}).get("extended_weight", ""))
        for item in sheet.get("equipment", [])
    )
    return sum(load > lift * times for times in _LIFT_MULTIPLES[:-1]) if lift else 0


def pounds(weight: str) -> float:
    text = weight.replace(",", "").lower()
    unit = text.lstrip("0123456789. ")
    return (number(text.removesuffix(unit)) or 0) * _POUNDS.get(unit, 1)


def _best(rows: list[Row], defense: Literal["parry", "block"]) -> int | None:
    """The highest Parry or Block among the weapons at hand."""
    scores = (
        whole_number(weapon.get("calc", {}).get(defense, "")) or 0
        for row in rows
        if row.in_use
        for weapon in row.saved.get("weapons", [])
        if not weapon.get("hide")
    )
    return max(scores, default=0) or None
