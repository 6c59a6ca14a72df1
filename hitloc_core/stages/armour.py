"""Armour: which layers lie over the place hit."""

from __future__ import annotations

from ..ratio import ceil_of
from ..request.armour import Piece
from .divisors import divided, effective_dr, halved
from .parts import covers_of, host_of, part_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .hit import Hit, Worn

_RIGID = Piece()
_NOT_WORN = -1


def find_armour(hit: Hit) -> None:
    profile, attack = hit.profile, hit.attack
    layers: list[Worn] = []
    bone = profile.bone
    if attack.area and len(attack.exposed) != 1:
        hit.layers = tuple(_over(hit, hit.covers, False, hit.part))
        layers, bone = [_large_area(hit)], 0
    elif profile.ignores_armour:
        hit.note("bypass", hit.cite("ignores_armour"))
    elif hit.target.armour:
        layers = list(_over(hit, hit.covers, hit.bare, hit.part))
        if any(piece.coverage for _, piece, _ in layers):
            layers = _roll_coverage(hit, layers)
        hit.layers = tuple(layers)
    if attack.extra_dr:
        layers.insert(0, (_NOT_WORN, _RIGID, attack.extra_dr))
    total = bone
    for at, (_, piece, dr) in enumerate(layers):
        total += dr
        if piece.flexible and hit.over_flexible is None:
            hit.over_flexible = halved(hit, divided(hit, layers[:at]))
    worn = [{"name": piece.name, "dr": dr} for _, piece, dr in layers]
    hit.note("dr", hit.cite("bone" if bone else "bare_dr"), layers=worn, bone=bone, dr=total)
    hit.worn_dr = halved(hit, divided(hit, layers)) if profile.blunted_within else 0
    hit.dr = effective_dr(hit, [*layers, (_NOT_WORN, _RIGID, bone)], total)


def partial_cover(hit: Hit, covers: tuple[str, ...], bare: bool) -> int:
    """How many sixths of a place its partial pieces cover between them."""
    return sum(piece.coverage for _, piece, _ in _over(hit, covers, bare, ""))


def _over(hit: Hit, covers: tuple[str, ...], bare: bool, part: str) -> Iterator[Worn]:
    """The layers with any DR here against this attack."""
    attack, target = hit.attack, hit.target
    gap = hit.segment if hit.segment and hit.segment.gap else None
    for index, listed in enumerate(target.armour):
        piece = _piece_at(listed, covers, bare)
        if piece is None or (not piece.everywhere and not _faces(piece, hit)):
            continue
        if gap and listed.by_location is None and not _spans(piece, gap.id):
            continue
        dr = piece.dr
        if piece.split:
            dr = next((piece.split[word] for word in attack.words if word in piece.split), dr)
        if target.dr_lost:
            dr -= target.dr_lost.get((index, part), 0)
        if dr > 0:
            yield index, piece, dr


def _piece_at(piece: Piece, covers: tuple[str, ...], bare: bool) -> Piece | None:
    """The nearest name decides: a piece may cover the torso but not its vitals, or the reverse."""
    if piece.everywhere:
        return piece
    if piece.by_location is not None:
        named = (piece.by_location[name] for name in covers if name in piece.by_location)
        return next(named, None if bare else piece.by_location.get("default"))
    for name in covers:
        if name in piece.excepted:
            return None
        if piece.covers and name in piece.covers:
            return piece
    return piece if piece.covers is None and not bare else None


def _faces(piece: Piece, hit: Hit) -> bool:
    words = hit.attack.words
    return (
        piece.facing in (None, hit.attack.facing)
        and (piece.side is None or hit.side in (None, piece.side))
        and (not piece.only or any(word in piece.only for word in words))
        and not any(word in piece.unless for word in words)
    )


def _spans(piece: Piece, gap: str) -> bool:
    return piece.everywhere or piece.flexible or piece.natural or gap in (piece.covers or ())


def _roll_coverage(hit: Hit, layers: list[Worn]) -> list[Worn]:
    """Partial pieces share one die, each taking the next few faces."""
    rule = hit.edition.tables.get("partial-armour") or {"sides": 6, "cite": hit.cite("bare_dr")}
    covered = sum(piece.coverage for _, piece, _ in layers)
    if hit.attack.around_armour and hit.outcome == "hit" and covered < rule["sides"]:
        return [layer for layer in layers if not layer[1].coverage]
    roll = hit.cup.roll("coverage")
    kept, reached = [], 0
    for layer in layers:
        share = layer[1].coverage
        if not share or reached < roll <= reached + share:
            kept.append(layer)
        reached += share
    covered = min(covered, rule["sides"])
    hit.note("coverage", rule["cite"], die="coverage", roll=roll, coverage=covered)
    return kept


def _large_area(hit: Hit) -> Worn:
    """The mean of the torso's DR and the lowest exposed, as one layer."""
    setting = hit.setting
    lowest = torso = sum(dr for _, _, dr in hit.layers) + hit.profile.bone
    for location in hit.attack.exposed or setting.body.on_table:
        profile = setting.profile(setting.body.host(location)[0], "area")
        if setting.absence(profile) or profile.harmless:
            continue
        covers = covers_of(profile, host_of(setting, profile, None))
        for side in ("left", "right") if profile.sided else (None,):
            hit.side = side
            layers = _over(hit, covers, profile.bare, part_key(setting, profile, side, None))
            lowest = min(lowest, profile.bone + sum(dr for _, p, dr in layers if not p.coverage))
    hit.side = None
    mean = Piece()
    mean.flexible = bool(hit.layers) and all(piece.flexible for _, piece, _ in hit.layers)
    mean.hardened = min((piece.hardened for _, piece, _ in hit.layers), default=0)
    dr = ceil_of((1, 2), torso + lowest)
    hit.note("large-area", hit.cite("follow_up"), torso=torso, lowest=lowest, dr=dr)
    return _NOT_WORN, mean, dr
