"""Everything the stages may ask about one location, for one kind of attack on one target.

Each attribute of `Properties` is a key that rule data can set; `false` in the data puts it back to
the value here, which always means "no such rule". Shares of HP are ratios.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..ratio import Ratio

    Cite = dict[str, Any]
    Words = tuple[str, ...]

_EMPTY: Mapping[Any, Any] = {}


class Properties:
    # Aiming.
    to_hit: int = 0
    shield_penalty: int = 0  # added on the side that carries a shield
    posture_penalty: int = 0
    penalty_times: Ratio | None = None
    types: Words = ()  # the only damage types that reach it; likewise facings and deliveries
    facings: Words = ()
    deliveries: Words = ()
    technique: str = ""  # the only technique that may aim here
    barred: str = ""  # why it cannot be aimed at; dice can still find it
    missing: str = ""  # why nothing can hit it
    only_on: str = ""  # a body, and those like it
    fitted: bool = False  # present only if the target's `parts`, when given, list it
    inner: bool = False
    miss_to: str = ""
    dodge_bonus: int = 0

    # Landing.
    parent: str = ""
    of_parent: bool = False  # wounds here are wounds of the parent part
    part: str = ""  # the name that its wounds are kept under, if not its own
    attached_to: str = ""
    sided: bool = False
    hand: str = ""  # "shield" or "weapon": always on that side
    side_rolled: bool = False  # unless one is named; the penalty does not wait for the die
    by_side: Mapping[str, str] = _EMPTY
    counted_as: str = ""  # its key in the target's `parts`
    usual_count: int = 2  # with more than this many, each is thinner
    becomes: str = ""
    follow_up: Mapping[int, str] = _EMPTY
    segments: Mapping[int, str] = _EMPTY
    picks_armour: bool = False  # lands on the parent, under this piece of its armour
    breaks: str = ""  # the hit is on that location instead, if it would cripple it
    harmless: str = ""  # no injury, only this condition

    # Armour.
    bone: int = 0
    bare: bool = False  # armour must name it to cover it
    gap: bool = False
    sheltered: bool = False  # under its parent's armour
    armour_as: Words = ()
    armoured_as_aimed: bool = False
    ignores_armour: bool = False
    half_dr: str = ""  # "up" or "down"
    divisor: Ratio | None = None
    hardening: tuple[Any, ...] = ()
    bare_dr: int = 0  # what DR 0 counts as against a fractional divisor
    semi_ablative_per: int = 0
    corrodes_per: int = 0
    blunt_trauma_per: int = 0
    blunted_within: int = 0
    blunted_to: str = ""

    # Damage and injury.
    minimum_damage: int = 0
    explosion_falloff: int = 0
    critical_table: str = ""
    rolls_criticals: bool = False
    multiplier: Ratio = (1, 1)
    multiplier_add: Ratio | None = None
    multiplier_times: Ratio | None = None
    vital: bool = False
    costs_fp: bool = False
    vulnerability: int = 0
    reduction: int = 0
    reduction_rounds: str = "up"
    most_injury: int = 0
    injury_limit: Ratio | None = None
    ignored_under: Ratio | None = None

    # Crippling.
    cripple_over: Ratio | None = None
    cripple_over_hits: int = 0
    whole_over: Ratio | None = None  # the whole limb's threshold, which a joint is destroyed by
    capped: bool = False
    cap_add: int = 0
    accumulates: bool = False
    destroyed_at: int = 0  # in caps
    permanent_at: int = 0
    crippled_only_when_destroyed: bool = False
    severs: bool = False
    carries_on: bool = False
    major_over: Ratio | None = None

    # Shock, knockdown and knockback.
    shock_per: int = 0
    shock_limit: int | None = None
    shock_most: int | None = None
    shock_times: int = 1
    pain_times: int = 1
    knockdown_on_shock: bool = False
    knockdown_over: Ratio | None = None
    knockdown_major: int = 0
    knockdown_always: int = 0
    knockdown_bonus: int = 0
    knockout_margin: int = 0
    knockback: str = ""  # "always", or only when "stopped" by DR
    knockback_st: int = 0  # a yard for each ST less this
    knockback_per: int = 0

    # Hit points.
    reeling_under: Ratio | None = None
    reeling_at: int = 0
    consciousness_depth: int = 0  # for each full multiple of HP below zero
    death_every: int = 0  # in HP; otherwise at each multiple of HP
    dead_at: int = 0
    obliterated_at: int = 0

    # Checks, by their key in the data, and their bonuses.
    knockdown_check: str = ""
    knockout_check: str = ""
    knockback_check: str = ""
    consciousness_check: str = ""
    death_check: str = ""
    major_check: str = ""
    duration_check: str = ""
    ht_bonus: int = 0
    will_bonus: int = 0
    consciousness_bonus: int = 0
    death_bonus: int = 0
    narrow_margin: int = 0
    duration_bonus: int = 0

    # Conditions.
    on_injury: Words = ()
    on_major: Words = ()
    on_knockdown: Words = ()
    on_crippled: Words = ()
    on_both_crippled: Words = ()
    on_destroyed: Words = ()
    on_dead: Words = ("dead",)
    on_over: tuple[tuple[Ratio, Words], ...] = ()

    # Afterwards.
    bleeds: str = ""  # "always", or only from a "major" wound
    bloodless: bool = False
    bleeding: Mapping[str, Any] | None = None
    bleeding_per: int = 0
    severe_bleeding: Mapping[str, Any] | None = None
    crippled_bleeding: Mapping[str, Any] | None = None
    destroyed_bleeding: Mapping[str, Any] | None = None
    lasting_table: str = ""
    partial_bands: tuple[Mapping[str, Any], ...] = ()
    partial_delay_per_ht: int = 0
    partial_times: Ratio = (1, 1)
    occupied: bool = False


PROPERTIES = {name: value for name, value in vars(Properties).items() if name[0] != "_"}

RATIOS = frozenset(
    {
        *("penalty_times", "divisor", "multiplier", "multiplier_add", "multiplier_times"),
        *("injury_limit", "ignored_under", "cripple_over", "whole_over", "major_over"),
        *("knockdown_over", "reeling_under", "partial_times"),
    }
)
# No location inherits these.
OWN = frozenset({"becomes", "armour_as"})
# A location that `is` another inherits these; one that only wounds `like` it does not.
LOCAL = OWN | {
    *("types", "facings", "deliveries", "technique", "barred", "only_on", "inner", "miss_to"),
    *("parent", "of_parent", "part", "follow_up", "segments", "bone", "bare", "sheltered"),
}
# These hold the id of a location, or a table of them.
PLACES = ("parent", "miss_to", "becomes", "breaks", "attached_to", "follow_up", "segments")


class Profile(Properties):
    """Properties, folded from every rule that applies, and where each came from."""

    def __init__(self, location_id: str, name: str, kinds: Words) -> None:
        self.id = location_id
        self.name = name
        self.kinds = kinds  # its id, then the locations that it `is`
        self.cites: dict[str, Cite] = {}
        self.covers: Words = ()  # the names that armour may know it by, nearest first

    def at(self, location_id: str, name: str, kinds: Words) -> Profile:
        """A copy, for a location's own rules to change."""
        copy = Profile(location_id, name, kinds)
        vars(copy).update(vars(self), id=location_id, name=name, kinds=kinds, cites={**self.cites})
        return copy

    def is_house(self, name: str) -> bool:
        """Whether a house rule set this property."""
        return name in self.cites and "house" in self.cites[name]
