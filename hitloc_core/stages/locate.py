"""Locate: from the aim or the table, through any follow-up die, to one part on one side."""

from __future__ import annotations

from .parts import covers_of, fixed_side, host_of, is_lost, part_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rulebook.body import Row
    from ..rulebook.profile import Profile
    from .hit import Hit

_MOST_MOVES = 4  # so that house rules which point at each other still end


def locate(hit: Hit) -> None:
    _land(hit)
    _follow_up(hit)
    finish(hit)


def land_as_aimed(hit: Hit) -> None:
    """Locate a hit that no follow-up die moves."""
    _land(hit)
    finish(hit)


def _land(hit: Hit) -> None:
    """Put the hit where it was aimed, where a near miss goes, or where the table says."""
    aimed = hit.aimed
    if aimed is None:
        _roll_location(hit)
    elif hit.outcome == "near-miss":
        _enter(hit, aimed.miss_to, "miss")
        hit.note("near-miss", aimed.cites["miss_to"], aimed=aimed.id, location=hit.profile.id)
    elif aimed.picks_armour:
        hit.segment = aimed
        _enter(hit, aimed.parent, "aimed")
    _settle(hit)
    if hit.profile.parent:
        hit.host = host_of(hit.setting, hit.profile, hit.pair)


def finish(hit: Hit) -> None:
    """With the location known, name the part and the armour over it."""
    profile = hit.profile
    if not profile.sided:
        hit.side = hit.pair = None
    elif hit.side is None:
        roll_side(hit)
    holder = hit.host if hit.host and profile.of_parent else profile
    pair = hit.pair if holder is profile or hit.setting.pairs(holder) > 1 else None
    hit.part = part_key(hit.setting, holder, hit.side, pair)
    if not profile.armoured_as_aimed:
        hit.covers, hit.bare = covers_of(profile, hit.host), profile.bare
    if holder.segments and hit.segment is None and hit.target.armour:
        _roll_segment(hit, holder)
    if hit.segment:
        hit.covers = hit.segment.covers + hit.covers


def roll_side(hit: Hit) -> None:
    roll = hit.cup.roll("side", meaning=_side)
    hit.side = _side(roll)
    hit.note("side", hit.setting.body.cite, die="side", roll=roll, side=hit.side)


def _side(roll: int) -> str:
    return "right" if roll <= 3 else "left"


def _enter(hit: Hit, location: str, how: str, via: str = "") -> None:
    """Put the hit on the body's own location for `location`, or else on its trunk."""
    setting = hit.setting
    if location not in setting.body.listed:
        location, hit.pair = setting.body.host(location, hit.pair or 1)
    profile = setting.profile(location, how, via)
    hit.how = how
    hit.profile = setting.profile(setting.trunk, how) if setting.absence(profile) else profile


def _settle(hit: Hit) -> None:
    """Follow the rules that make one location another."""
    for _ in range(_MOST_MOVES):
        was = hit.profile
        if not was.becomes:
            return
        hit.covers, hit.bare = was.covers, was.bare
        _enter(hit, was.becomes, hit.how, was.id)
        hit.note("becomes", was.cites["becomes"], was=was.id, location=hit.profile.id)


def _roll_location(hit: Hit) -> None:
    setting = hit.setting
    body = setting.body
    table, die = body.table, "location"
    while True:
        roll = hit.cup.roll(die, table.dice, table.sides)
        row = table.row(roll)
        hit.side, hit.pair = row.side or hit.side, row.pair or hit.pair
        profile = None if row.table else _choose(hit, row)
        dice = {"die": die, "roll": roll, "count": table.dice, "sides": table.sides}
        hit.note("random", body.cite, **dice, location=profile and profile.id, side=row.side)
        if profile:
            break
        table, die = row.table or table, "subtable"
    hit.how, hit.profile = "random", profile
    if profile.sided and not setting.absence(profile):
        _which_one(hit)
    struck = hit.profile
    if setting.absence(struck) or is_lost(setting, hit.target, struck, hit.side, hit.pair):
        cite = profile.cites.get("missing", body.cite)
        hit.profile = setting.profile(setting.trunk, "random")
        hit.note("absent", cite, was=profile.id, location=setting.trunk)


def _choose(hit: Hit, row: Row) -> Profile:
    """Among a row's locations, the attacker's choice, or else the first that is there."""
    offered = [hit.setting.profile(each, "random") for each in row.locations]
    if len(offered) > 1:
        there = [each for each in offered if not hit.setting.absence(each)]
        offered = [each for each in there if each.id in hit.attack.prefer] or there or offered
    return offered[0]


def _which_one(hit: Hit) -> None:
    profile = hit.profile
    if profile.by_side:
        if hit.side is None:
            roll_side(hit)
        hit.profile = hit.setting.profile(profile.by_side[hit.side or ""], "random")
        return
    hit.side = fixed_side(profile, hit.target, hit.edition.shield) or hit.side
    if hit.side is None:
        roll_side(hit)
    pairs = hit.setting.pairs(profile)
    if hit.pair is not None:
        hit.pair = min(hit.pair, pairs)
    elif pairs > 1:
        hit.pair = hit.cup.roll("pair", 1, pairs)
        hit.note("pair", hit.setting.body.cite, die="pair", roll=hit.pair, sides=pairs)


def _follow_up(hit: Hit) -> None:
    """Roll the die that may move the hit to a part within this one."""
    parent = hit.profile
    faces = parent.follow_up and hit.setting.follow_up(parent)
    if not faces:
        return
    roll = hit.cup.roll("sublocation", meaning=faces.get)
    found = faces.get(roll)
    side = hit.side if parent.sided else hit.attack.side
    step = len(hit.steps)
    if found and found.sided and side is None:
        roll_side(hit)
        side = hit.side
    if found and not is_lost(hit.setting, hit.target, found, side, hit.pair):
        hit.host, hit.profile, hit.how = parent, found, "die"
    hit.note(
        "follow-up",
        parent.cites["follow_up"],
        die="sublocation",
        roll=roll,
        faces={str(face): each.id for face, each in faces.items()},
        was=parent.id,
        location=hit.profile.id,
    )
    # This die's step goes before that of any side die which it called for.
    hit.steps[step:] = hit.steps[-1:] + hit.steps[step:-1]


def _roll_segment(hit: Hit, limb: Profile) -> None:
    segments = limb.segments.values()
    if any(name in segments for piece in hit.target.armour for name in piece.names()):
        roll = hit.cup.roll("segment", meaning=limb.segments.get)
        hit.segment = hit.setting.profile(limb.segments[roll])
        cite = limb.cites["segments"]
        hit.note("segment", cite, die="segment", roll=roll, location=hit.segment.id)
