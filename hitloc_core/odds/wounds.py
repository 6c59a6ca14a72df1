"""From the place where a hit lands to its figures: criticals, armour, damage and the wound.

The stages do all the work. This module only knows what each stage can see of a hit, so that two
hits which look the same to it are worked out once.
"""

from __future__ import annotations

from ..stages.aftermath import aftermath
from ..stages.armour import find_armour
from ..stages.consequences import consequences
from ..stages.critical import roll_critical
from ..stages.damage import roll_damage
from ..stages.parts import weapon_side
from ..stages.wound import wound
from .branches import branches
from .fates import Fates
from .tally import mix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Hashable, Mapping
    from typing import Any

    from ..request import Request
    from ..rulebook.profile import Profile
    from ..stages.hit import Hit
    from .branches import Trial
    from .budget import Budget
    from .tally import Tally

# The keys of a critical table's row that are used up before the wound stage.
_DAMAGE_KEYS = ("times", "maximum")
_SPENT_KEYS = {*_DAMAGE_KEYS, "to", "text", "half_dr", "ignores_dr", "moves_to", "otherwise"}


def _meet_armour(hit: Hit) -> None:
    roll_critical(hit)
    find_armour(hit)


class Wounds:
    """One attack on one target, wherever it is aimed."""

    def __init__(self, request: Request, budget: Budget) -> None:
        target, edition = request.target, request.edition
        self._budget = budget
        self._fates = Fates(edition)
        self._wounded = bool(target.wounds or target.crippled or target.lost)
        self._weapon_side = weapon_side(target, edition.shield)
        self._grips = {each.get("disables") for each in edition.conditions.values()}
        self._likenesses: dict[Profile, Profile] = {}
        self._like: dict[str, list[tuple[dict[str, Any], Profile]]] = {}
        self._effects: dict[int, tuple[Hashable, Hashable]] = {}
        self._landings: dict[Hashable, Tally] = {}
        self._blows: dict[Hashable, Tally] = {}
        self._damage: dict[Hashable, dict[int, int]] = {}
        self._wounds: dict[Hashable, dict[int, Tally]] = {}
        self._aftermaths: dict[Profile, list[tuple[Trial, int]]] = {}

    def landing(self, hit: Trial, critical: bool) -> Tally:
        """The figures for a hit that has been located."""
        profile = hit.profile
        critical = critical and bool(profile.rolls_criticals or profile.ignored_under)
        key = (
            *(profile, hit.how, hit.host, hit.side, hit.pair, hit.segment, hit.part),
            *(hit.covers, hit.bare, hit.outcome, critical),
        )
        tally = self._landings.get(key)
        if tally is None:
            hit.critical = critical
            tally = self._landings[key] = self._landing(hit)
        return tally

    def _landing(self, hit: Trial) -> Tally:
        profile = hit.profile
        if profile.harmless:
            hit = hit.fork()
            hit.suffer((profile.harmless,))
            return self._fates.tally(hit)
        parts: dict[Tally, int] = {}
        armoured = branches(hit, _meet_armour)
        for each, weight in armoured:
            tally = self._blow(each)
            parts[tally] = parts.get(tally, 0) + weight
        self._budget.spend(len(armoured))
        tally = mix(parts)
        holds = hit.side == self._weapon_side and (hit.pair or 1) == 1
        return tally.with_weapon() if holds and profile.counted_as in self._grips else tally

    def _blow(self, hit: Trial) -> Tally:
        """The figures over the damage dice, for a hit whose armour is known."""
        profile = hit.profile
        on_damage, on_wound = self._effects.get(id(hit.effect)) or self._effect(hit.effect)
        dice = (on_damage, profile.minimum_damage, profile.explosion_falloff)
        site = (
            self._likenesses.get(profile) or self._likeness(profile),
            *(hit.dr, hit.worn_dr, hit.over_flexible, on_wound),
            hit.worn_dr and hit.how,
            hit.critical and bool(profile.ignored_under),
            self._wounded and (hit.part, hit.side, hit.pair),
        )
        blow = self._blows.get((site, dice))
        if blow is None:
            wounds = self._wounds.setdefault(site, {})
            parts: dict[Tally, int] = {}
            for basic, weight in (self._damage.get(dice) or self._roll_damage(hit, dice)).items():
                tally = wounds.get(basic)
                if tally is None:
                    self._budget.check()
                    tally = wounds[basic] = self._wound(hit, basic)
                    self._budget.spend(1)
                parts[tally] = parts.get(tally, 0) + weight
            blow = self._blows[site, dice] = mix(parts)
        return blow

    def _roll_damage(self, hit: Trial, dice: Hashable) -> dict[int, int]:
        amounts = self._damage[dice] = {}
        for each, weight in branches(hit, roll_damage):
            amounts[each.basic] = amounts.get(each.basic, 0) + weight
        return amounts

    def _wound(self, armoured: Trial, basic: int) -> Tally:
        hit = armoured.fork()
        hit.basic = basic
        wound(hit)
        consequences(hit)
        profile = hit.profile
        if not (hit.major_wound and (profile.lasting_table or profile.major_check)):
            return self._fates.tally(hit)
        parts: dict[Tally, int] = {}
        for added, weight in self._aftermaths.get(profile) or self._aftermath(hit):
            end = hit.fork()
            end.crippled = hit.crippled or added.crippled
            end.conditions = hit.conditions + added.conditions
            end.checks = hit.checks + added.checks
            tally = self._fates.tally(end)
            parts[tally] = parts.get(tally, 0) + weight
        return mix(parts)

    def _aftermath(self, hit: Trial) -> list[tuple[Trial, int]]:
        """What the aftermath adds to a major wound here. It is the same for one of any size."""
        bare = hit.fork()
        bare.crippled = False
        found: dict[Hashable, tuple[Trial, int]] = {}
        ends = branches(bare, aftermath)
        for each, weight in ends:
            due = (check["name"] for check in each.checks if check["when"] != "later")
            key = (each.crippled, *each.conditions, *due)
            found[key] = (each, weight + found.get(key, (each, 0))[1])
        self._budget.spend(len(ends))
        self._aftermaths[hit.profile] = list(found.values())
        return self._aftermaths[hit.profile]

    def _effect(self, row: Mapping[str, Any]) -> tuple[Hashable, Hashable]:
        """What a row of a critical table does to the damage, and what it does to the wound."""
        on_damage = tuple(map(row.get, _DAMAGE_KEYS))
        on_wound = repr([item for item in row.items() if item[0] not in _SPENT_KEYS])
        self._effects[id(row)] = (on_damage, on_wound)
        return on_damage, on_wound

    def _likeness(self, profile: Profile) -> Profile:
        """The first profile met with the same properties: a place is alike however it is hit."""
        properties = {**vars(profile), "cites": None}
        seen = self._like.setdefault(profile.id, [])
        first = next((each for known, each in seen if known == properties), profile)
        if first is profile:
            seen.append((properties, profile))
        self._likenesses[profile] = first
        return first
