"""One attack, as it passes through the stages."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..cup import Cup
    from ..request import Request
    from ..request.armour import Piece
    from ..rulebook.profile import Cite, Profile

    Worn = tuple[int, Piece, int]  # a layer's index in the target's armour, and its DR here

_NO_EFFECT: Mapping[str, Any] = {}


class Hit:
    """The class holds each field's value before its stage has run."""

    # Aim and the attack roll.
    aimed: Profile | None = None  # None for a random hit
    to_hit: int | None = None
    outcome = "hit"  # or "near-miss", "miss", "defended"
    critical = False

    # Where it landed.
    profile: Profile
    how = "aimed"
    host: Profile | None = None  # the part that holds this one
    side: str | None = None
    pair: int | None = None
    segment: Profile | None = None
    part = ""
    covers: tuple[str, ...] = ()
    bare = False
    effect = _NO_EFFECT  # the row of the critical table

    # Armour, outermost first.
    layers: tuple[Worn, ...] = ()
    dr = 0
    worn_dr = 0  # `dr` without bone
    over_flexible: int | None = None  # DR outside the first flexible layer, if there is one

    # The wound.
    basic = 0
    penetrating = 0
    blunt_trauma = 0
    injury = 0
    excess = 0  # injury that passed clean through
    fp_lost = 0
    crippled = False
    destroyed = False
    permanent = False
    major_wound = False

    # Consequences.
    shock = 0
    felt = False  # enough to cause shock, whether or not this target suffers it
    knockdown: int | None = None
    knockback_yards = 0
    death_checks = 0
    bleeding: dict[str, Any] | None = None

    def __init__(self, request: Request, cup: Cup) -> None:
        self.setting = request.setting
        self.edition = request.edition
        self.target = request.target
        self.attack = request.attack
        self.cup = cup
        self.steps: list[dict[str, Any]] = []
        self.conditions: list[str] = []
        self.checks: list[dict[str, Any]] = []
        self.extras: dict[str, Any] = {}  # result fields that only some hits have

    @property
    def landed(self) -> bool:
        return self.outcome in ("hit", "near-miss")

    @property
    def hp_after(self) -> int:
        return self.target.current_hp - self.injury

    def note(self, rule: str, cite: Cite, **values: object) -> None:
        """Record a step of the working."""
        values["rule"] = rule
        values |= cite
        self.steps.append(values)

    def cite(self, name: str) -> Cite:
        """Where the profile's property came from, or else the location's own source."""
        cites = self.profile.cites
        return cites.get(name) or cites["to_hit"]

    def suffer(self, conditions: tuple[str, ...] | list[str]) -> None:
        self.conditions += [each for each in conditions if each not in self.conditions]
