"""From an aim to its figures: the stages of `blows.strike`, run for every fall of the dice.

Each method is cached on its arguments, which are all that its stage is given besides the request.
None of them takes a skill or a defence, so those only weigh the same wounds differently.
"""

from collections.abc import Callable
from functools import cache, cached_property, partial

from ..model.values import (
    Aim,
    AttackRoll,
    Complications,
    Critical,
    CriticalOnArmour,
    CriticalOnDamage,
    Landing,
    Protection,
)
from ..request import Request
from ..rulebook.entries import Cite
from ..rulebook.properties import DamageRules
from ..stages.armour import find_armour, passive_defense
from ..stages.consequences import find_consequences, harmless
from ..stages.critical import roll_critical
from ..stages.damage import roll_damage
from ..stages.defending import having_dived
from ..stages.lasting import GraveWound, grave_wound, roll_complications
from ..stages.locate import locate
from ..stages.parts import weapon_side
from ..stages.wound import Site, find_wound, wound_site
from .branches import branches
from .budget import Budget
from .tally import Tally, mix
from .victim import Victim

Landed = Callable[[AttackRoll], Tally]

_UNCITED: Cite = {"book": "", "page": None}


class Wounds:
    """One attack on one target, wherever it is aimed."""

    def __init__(self, request: Request, budget: Budget) -> None:
        self._request, self._budget = request, budget
        self._victim = Victim(request.edition)
        self._weapon_side = weapon_side(request.target, request.edition.shield)
        self._grips = {each.get("disables") for each in request.edition.conditions.values()}
        # Both sides of a limb, and a hit and a critical with no table, mix the same wounds.
        self._mix = cache(mix)
        self._ends = cache(self._landed)
        self._landings = cache(self._locate)
        self._struck = cache(self._strike)
        self._protections = cache(self._find_armour)
        self._blow = cache(self._over_damage)
        self._damage = cache(self._roll_damage)
        self._wound = cache(self._find_wound)
        self._complications = cache(self._roll_complications)

    def at(self, aim: Aim) -> Landed:
        return partial(self._ends, aim)

    def _landed(self, aim: Aim, roll: AttackRoll) -> Tally:
        """The figures for each attack that lands in this way."""
        self._budget.check()
        if roll.dived:
            return self._after_dive._landed(aim, roll._replace(dived=False))
        landings = self._landings(aim, roll.outcome == "near-miss")
        if roll.pd is not None:
            landings = {
                each: n
                for each, n in landings.items()
                if passive_defense(self._request, each.profile, each.side) == roll.pd
            }
        struck = [(self._struck(each, roll.critical), n) for each, n in landings.items()]
        return self._mix(tuple(struck))

    @cached_property
    def _after_dive(self) -> "Wounds":
        return Wounds(having_dived(self._request), self._budget)

    def _locate(self, aim: Aim, near_miss: bool) -> dict[Landing, int]:
        landings = branches(lambda cup: locate(self._request, aim, near_miss, cup))
        self._budget.spend(len(landings))
        return landings

    def _strike(self, landing: Landing, critical_hit: bool) -> Tally:
        request, profile = self._request, landing.profile
        if profile.landing.harmless:
            effects, _ = harmless(profile)
            return self._victim.tally(0, 0, False, False, effects.conditions, effects.checks)
        criticals = branches(lambda cup: roll_critical(request, landing, critical_hit, cup))
        tally = mix([(self._armoured(*each, critical_hit), n) for each, n in criticals.items()])
        self._budget.spend(len(criticals))
        holds = landing.side == self._weapon_side and (landing.pair or 1) == 1
        return tally.with_weapon() if holds and profile.landing.counted_as in self._grips else tally

    def _armoured(self, landing: Landing, critical: Critical, critical_hit: bool) -> Tally:
        parts = []
        for protection, weight in self._protections(landing, critical.armour).items():
            site = wound_site(self._request, landing, protection, critical_hit, critical.wound)
            parts.append((self._blow(site, landing.profile.damage, critical.damage), weight))
        return mix(parts)

    def _find_armour(self, landing: Landing, critical: CriticalOnArmour) -> dict[Protection, int]:
        return branches(lambda cup: find_armour(self._request, landing, critical, cup))

    def _over_damage(self, site: Site, rules: DamageRules, critical: CriticalOnDamage) -> Tally:
        amounts = self._damage(rules, critical).items()
        return self._mix(tuple([(self._wound(site, basic), n) for basic, n in amounts]))

    def _roll_damage(self, rules: DamageRules, critical: CriticalOnDamage) -> dict[int, int]:
        request = self._request
        return branches(lambda cup: roll_damage(request, rules, lambda _: _UNCITED, critical, cup))

    def _find_wound(self, site: Site, basic: int) -> Tally:
        self._budget.check()
        wound, _ = find_wound(self._request, site, basic)
        effects, _ = find_consequences(self._request, site, wound)
        self._budget.spend(1)
        grave = grave_wound(self._request, wound)
        if grave is None:
            harm = (wound.injury, wound.fp_lost, wound.major, wound.crippled)
            return self._victim.tally(*harm, effects.conditions, effects.checks)
        parts = []
        for added, weight in self._complications(grave).items():
            tally = self._victim.tally(
                wound.injury,
                wound.fp_lost,
                wound.major,
                wound.crippled or added.crippled,
                effects.conditions + added.conditions,
                effects.checks + added.checks,
            )
            parts.append((tally, weight))
        return mix(parts)

    def _roll_complications(self, wound: GraveWound) -> dict[Complications, int]:
        """Without the names of the lasting injuries, which no figure depends on."""
        found: dict[Complications, int] = {}
        ends = branches(lambda cup: roll_complications(self._request, wound, cup))
        for each, weight in ends.items():
            unnamed = each._replace(lasting=None, on_critical_failure=None)
            found[unnamed] = found.get(unnamed, 0) + weight
        self._budget.spend(len(ends))
        return found
