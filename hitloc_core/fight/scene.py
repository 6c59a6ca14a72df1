"""What one action is given, and what it leaves for the log."""

from __future__ import annotations

from ..cup import Cup
from ..errors import HitlocError
from ..request import fields
from .combatant import Combatant
from .shape import CLOCK, COMBATANT, copied

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rulebook import Rulebook

    Json = dict[str, Any]

MAX_COMBATANTS = 500


class Scene:
    def __init__(self, rulebook: Rulebook, given: Json) -> None:
        self.rulebook = rulebook
        self.rules = {"edition": rulebook.edition_ids[0]}
        self.rules |= fields.mapping(given.get("rules", {}), "rules")
        fields.word(self.rules["edition"], "rules.edition", rulebook.edition_ids)
        self.clock: Json = copied(given.get("clock", {"turn": 1, "seconds": 0}), CLOCK, "clock")
        seed = given.get("seed")
        self.cup = Cup({}, None if seed is None else fields.whole(seed, "seed", 0, 2**53))
        self.lines: list[str] = []
        self.extras: Json = {}  # what the answer has besides
        records = fields.items(given.get("combatants", []), "combatants", MAX_COMBATANTS)
        self.combatants = [self._read(each, index) for index, each in enumerate(records)]

    def enter(self, record: Json) -> Combatant:
        """Editions never mix: one of another edition keeps to its own, with no books."""
        edition = fields.word(record["edition"], "edition", self.rulebook.edition_ids)
        rules = self.rules if edition == self.rules["edition"] else {"edition": edition}
        return Combatant(self.rulebook, rules, record, self.lines)

    def only(self) -> Combatant:
        """The combatant of an action that concerns one."""
        if len(self.combatants) != 1:
            raise HitlocError("missing", "combatants", "This action needs one combatant.")
        return self.combatants[0]

    def _read(self, given: object, index: int) -> Combatant:
        field = f"combatants.{index}"
        record = copied(given, COMBATANT, field)
        try:
            combatant = self.enter(record)
        except HitlocError as error:
            message = f"{record['name'][: fields.MAX_TEXT]}: {error.message}"
            raise HitlocError(error.code, f"{field}.{error.field}", message) from None
        for name in _conditions_named(record["state"]):
            if name not in combatant.edition.conditions:
                raise fields.unknown(name, f"{field}.state", combatant.edition.conditions)
        if combatant.state.bleeding and "bleeding" not in combatant.edition.checks:
            raise HitlocError("wrong-edition", f"{field}.state", "This edition has no bleeding.")
        combatant.given = given
        return combatant


def _conditions_named(state: Json) -> list[str]:
    named = list(state["conditions"])
    for check in state["due"]:
        named += check["on_failure"] + (check.get("on_success") or [])
        for key in ("worse", "narrow"):
            if check.get(key):
                named += check[key]["result"] or [""]
    return named


def whole(action: Json, key: str, low: int, high: int, default: int | None = None) -> int:
    """A number that an action carries. Without a default it is required."""
    if action.get(key) is None and default is not None:
        return default
    return fields.whole(fields.required(action, key, "action"), f"action.{key}", low, high)


def switch(action: Json, key: str) -> bool:
    return fields.yes_or_no(action.get(key, False), f"action.{key}")
