"""One hit, from request to result."""

from __future__ import annotations

from .cup import Cup
from .ratio import as_text
from .request import read_request
from .rulebook import standard_rulebook
from .stages.aftermath import aftermath
from .stages.aim import take_aim
from .stages.armour import find_armour
from .stages.attack_roll import roll_attack
from .stages.consequences import consequences
from .stages.critical import roll_critical
from .stages.damage import roll_damage
from .stages.hit import Hit
from .stages.locate import locate
from .stages.wound import wound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from .request import Request
    from .rulebook import Rulebook


def resolve(request: Mapping[str, Any], rulebook: Rulebook | None = None) -> dict[str, Any]:
    """Resolve one hit. Bad input raises `HitlocError`, which names the field."""
    return as_result(run(read_request(request, rulebook or standard_rulebook())))


def run(request: Request, cup: Cup | None = None) -> Hit:
    """Pass a request through every stage."""
    hit = Hit(request, cup or Cup(request.rolls, request.seed))
    take_aim(hit)
    roll_attack(hit)
    if not hit.landed:
        return hit
    locate(hit)
    if hit.profile.harmless:
        hit.suffer((hit.profile.harmless,))
        hit.note("conditions", hit.cite("harmless"), conditions=[hit.profile.harmless])
        return hit
    roll_critical(hit)
    find_armour(hit)
    roll_damage(hit)
    wound(hit)
    consequences(hit)
    aftermath(hit)
    return hit


def as_result(hit: Hit) -> dict[str, Any]:
    landed = hit.landed
    return {
        "hit": landed,
        "outcome": hit.outcome,
        "critical": hit.critical,
        "location": hit.profile.id if landed else None,
        "side": hit.side if landed else None,
        "part": hit.part or None,
        "to_hit": hit.to_hit,
        "basic_damage": hit.basic,
        "dr": hit.dr,
        "penetrating": hit.penetrating,
        "multiplier": as_text(hit.profile.multiplier) if landed else None,
        "injury": hit.injury,
        "blunt_trauma": hit.blunt_trauma,
        "fp_lost": hit.fp_lost,
        "hp_after": hit.hp_after,
        "shock": hit.shock,
        "major_wound": hit.major_wound,
        "crippled": hit.crippled,
        "destroyed": hit.destroyed,
        "permanent": hit.permanent,
        "checks": hit.checks,
        "knockdown": hit.knockdown,
        "knockback_yards": hit.knockback_yards,
        "death_checks": hit.death_checks,
        "bleeding": hit.bleeding,
        "conditions": hit.conditions,
        **hit.extras,
        "steps": hit.steps,
        "rolls": hit.cup.as_json(),
    }
