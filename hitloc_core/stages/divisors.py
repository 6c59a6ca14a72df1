"""What weakens DR: armour divisors, less any hardening, and then each halving."""

from __future__ import annotations

from ..ratio import ONE, as_text, plus, ratio, times

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..ratio import Ratio
    from .hit import Hit, Worn


def effective_dr(hit: Hit, layers: list[Worn], total: int) -> int:
    """What layers that add up to `total` are worth against this attack."""
    dr = total
    divisor = _divisor(hit)
    if divisor != ONE:
        dr = divided(hit, layers)
        if not total and divisor and divisor[0] < divisor[1]:
            dr = hit.profile.bare_dr
        hardened = any(piece.hardened for _, piece, _ in layers)
        source = "hardening" if hardened else "divisor" if hit.profile.divisor else "bare_dr"
        shown = as_text(divisor) if divisor else "ignores"
        hit.note("divisor", hit.cite(source), divisor=shown, hardened=hardened, was=total, dr=dr)
    if dr and (half := halved(hit, dr)) != dr:
        hit.note("half-dr", hit.cite("half_dr"), was=dr, dr=half)
        dr = half
    return dr


def _divisor(hit: Hit) -> Ratio | None:
    attack, own = hit.attack, hit.profile.divisor
    if attack.distance:
        return ONE
    return times(attack.divisor, own) if own and attack.divisor else attack.divisor


def divided(hit: Hit, layers: Sequence[Worn]) -> int:
    """Each layer by its own divisor, rounded down once at the end."""
    divisor = _divisor(hit)
    total = (0, 1)
    for _, piece, dr in layers:
        own = _hardened(hit, divisor, piece.hardened) if piece.hardened else divisor
        if own:
            total = plus(total, (dr * own[1], own[0]))
    return total[0] // total[1]


def _hardened(hit: Hit, divisor: Ratio | None, levels: int) -> Ratio | None:
    steps = [ratio(each) for each in hit.profile.hardening[1:]]
    lower = [step for step in steps if not divisor or step[0] * divisor[1] < divisor[0] * step[1]]
    return lower[min(levels, len(lower)) - 1] if lower else divisor


def halved(hit: Hit, dr: int) -> int:
    """After chinks, windows and critical hits, each of which halves DR again."""
    attack = hit.attack
    if hit.effect.get("ignores_dr"):
        return 0
    if attack.chink and hit.outcome == "hit":
        dr //= 2
    if attack.half_dr:
        dr //= 2
    for rounding in (hit.profile.half_dr, hit.effect.get("half_dr")):
        if rounding:
            dr = (dr + (rounding == "up")) // 2
    return dr
