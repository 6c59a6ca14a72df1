"""One combatant: a target, and all that has happened to it."""

from __future__ import annotations

from ..cup import Cup
from ..ratio import is_under, ratio
from ..request import read_request
from ..stages.defense import bears_on_defense
from ..stages.hit import Hit
from ..stages.hit_points import is_reeling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..rulebook import Rulebook

    Json = dict[str, Any]

# The fields of a request's target that a combatant's state supplies.
EARLIER = (
    *("current_hp", "wounds", "crippled", "lost", "dr_lost"),
    *("recent_injury", "shock", "conditions"),
)
# Conditions that follow from HP and FP, and so are never stored.
DERIVED = ("reeling", "very-tired", "exhausted")


class State:
    """What has happened, as it is saved."""

    def __init__(self) -> None:
        self.hp_lost = 0
        self.fp_lost = 0
        self.wounds: dict[str, Json] = {}  # by part, oldest first
        self.dr_lost: list[Json] = []
        self.conditions: list[str] = []
        self.down = False  # nobody wants to roll for it
        self.recent_injury = 0
        self.shock = 0
        self.last_shock = 0  # of the turn before
        self.bleeding: Json | None = None
        self.due: list[Json] = []
        self.last_key = 0  # each roll that falls due has a key of its own
        self.timers: dict[str, int] = {}  # seconds until each event
        self.behind_s = 0  # time that has passed but waits on a roll
        self.rested_s = 0
        # These last until the next injury.
        self.steady = False  # came round at 0 HP or less, and need not roll to stay awake
        self.bandaged = 0  # HP that bandaging restored
        self.treated = False  # for shock
        self.operations = 0  # failed attempts to stabilise


class Combatant:
    def __init__(self, rulebook: Rulebook, rules: Json, record: Json, lines: list[str]) -> None:
        self.rulebook = rulebook
        self.rules = rules
        self.lines = lines
        self.given: object = None  # the record as it came, to tell whether it has changed
        self.id: int = record["id"]
        self.name: str = record["name"]
        self.party: bool = record["party"]
        self.sheet: str | None = record.get("sheet")
        self.state = State()
        vars(self.state).update(record.get("state", {}))
        self.describe(record["target"])

    def describe(self, target: Json) -> None:
        """Take this as what the combatant is when unhurt."""
        self.base = {k: v for k, v in target.items() if k != "name" and k not in EARLIER}
        edition = self.edition = self.rulebook.edition(self.rules["edition"])
        self.tables = edition.tables
        attack = {"type": next(iter(edition.types))}
        request = {"rules": self.rules, "target": self.base, "attack": attack}
        self._request = read_request(request, self.rulebook, needs_damage=False)
        self.target, self.setting = self._request.target, self._request.setting
        self.profile = self.setting.profile(self.setting.trunk)
        self.alive = not self.setting.body.vehicle
        usual = self.target.ht if self.alive and "fatigue" in self.tables else 0
        self.full_fp = max(0, usual if self.target.fp is None else self.target.fp)

    @property
    def hp(self) -> int:
        return self.target.hp - self.state.hp_lost

    @property
    def fp(self) -> int:
        return self.full_fp - self.state.fp_lost

    @property
    def out(self) -> bool:
        return self.state.down or self._has_any("out")

    @property
    def dead(self) -> bool:
        return self._has_any("final")

    def _has_any(self, mark: str) -> bool:
        return any(self.edition.conditions[each].get(mark) for each in self.state.conditions)

    def has(self, condition: str) -> bool:
        return condition in self.state.conditions

    def suffer(self, conditions: Iterable[str]) -> None:
        for each in conditions:
            if each not in DERIVED and not self.has(each):
                self.state.conditions.append(each)

    def relieve(self, *conditions: str) -> None:
        self.state.conditions = [each for each in self.state.conditions if each not in conditions]

    def conditions(self) -> list[str]:
        """Those stored, and those that follow from HP and FP."""
        held = list(self.state.conditions)
        if self.state.hp_lost and is_reeling(self.profile, self.target.hp, self.hp):
            held.append("reeling")
        if self.full_fp and (rule := self.tables.get("fatigue")):
            held += ["very-tired"] * is_under(self.fp, ratio(rule["tired_under"]), self.full_fp)
            held += ["exhausted"] * (self.fp <= 0)
        return held

    def blank_hit(self, injury: int = 0) -> Hit:
        """A hit on no part, from which to ask the stages for a check or a threshold."""
        self.target.current_hp = self.hp
        hit = Hit(self._request, Cup({}))
        hit.profile, hit.injury = self.profile, injury
        return hit

    def earlier(self) -> Json:
        """The fields that tell a later hit about the earlier ones."""
        state, wounds = self.state, self.state.wounds.items()
        # One who is marked down is treated as unconscious.
        held = dict.fromkeys(self.conditions() + ["unconscious"] * state.down)
        known = {
            "conditions": [name for name in held if bears_on_defense(self.edition, name)],
            "wounds": {part: wound["injury"] for part, wound in wounds if wound["injury"]},
            "crippled": [part for part, wound in wounds if wound["crippled"]],
            "lost": [part for part, wound in wounds if wound["lost"]],
            "dr_lost": state.dr_lost,
            "recent_injury": state.recent_injury,
            "shock": state.shock,
        }
        hurt = {"current_hp": self.hp} if state.hp_lost else {}
        return hurt | {field: value for field, value in known.items() if value}

    def say(self, words: str) -> None:
        """Add a line about this combatant to the log."""
        self.lines.append(f"{self.name}: {words}")

    def record(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "edition": self.edition.id,
            "party": self.party,
            "sheet": self.sheet,
            "target": self.base,
            "state": dict(vars(self.state)),
        }
