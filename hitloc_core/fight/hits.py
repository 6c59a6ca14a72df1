"""Attacks in a fight: on one combatant, or on several at once, with or without an attacker."""

from typing import NamedTuple

from ..cup import Cup
from ..errors import HitlocError
from ..frozen import replace
from ..model.fight_actions import FightHit, HitsAction
from ..model.fight_events import (
    AreaAttack,
    Attacker,
    Avoided,
    Burst,
    ConditionsChanged,
    Event,
    Happened,
    Resolved,
)
from ..model.request import TargetJson
from ..model.result import Slammed
from ..model.values import AttackRoll, Hit
from ..request import Request, read_request, restate
from ..request.attack import RANDOM
from ..resolver import run
from ..stages.defending import dives
from ..stages.defense import DEFENSES
from ..stages.fumbles import find_fumble
from .combatant import Combatant
from .declared import note_attack, note_defense
from .loading import Fight
from .mishaps import suffer_fumble
from .prepared import note_engagement
from .turns import finish_acting
from .wounding import apply_hit


class Outcome(NamedTuple):
    """What came of one of the action's `hits`."""

    events: list[Event]
    hits: list[Hit]  # none if the table says that it did not land


def land_hits(fight: Fight, action: HitsAction) -> list[Event]:
    """Land each of `hits` in turn, so that each meets the wounds of those before it."""
    given, outcomes = action["hits"], dict[int, Outcome]()
    ended = finish_acting(fight) if action.get("between_turns") else []
    cover = 0  # One who lies on a blast meets it first, and is cover for the rest.
    for index in sorted(range(len(given)), key=lambda i: not _is_underneath(given[i])):
        field, each = f"action.hits.{index}", given[index]
        victim = fight.entry(each["id"], f"{field}.id").combatant
        attacker = fight.entry(each["by"], f"{field}.by").combatant if "by" in each else None
        try:
            if each.get("behind"):
                outcomes[index] = _pass_on(victim, each, outcomes.get(index - 1))
            else:
                outcomes[index] = _attack(fight, victim, attacker, each, cover)
        except HitlocError as error:
            raise HitlocError(error.code, f"{field}.{error.field}", error.message) from None
        cover += sum(hit.blow.aftermath.cover_dr for hit in outcomes[index].hits if hit.blow)
    in_order = [outcomes[index] for index in range(len(given))]
    hits = [hit for outcome in in_order for hit in outcome.hits]
    events = [event for outcome in in_order for event in outcome.events]
    return [Resolved(hits), *_summary(fight, given, hits), *events, *ended]


def _is_underneath(given: FightHit) -> bool:
    return given.get("attack", {}).get("underneath") is True


def _summary(fight: Fight, given: list[FightHit], hits: list[Hit]) -> list[Event]:
    struck = {each["id"] for each in given}
    wounds = [each.blow.wound for hit in hits for each in hit.wounds if each.blow]
    injury = sum(wound.injury for wound in wounds)
    if len(struck) > 1:
        return [AreaAttack(len(struck), injury, any(each.get("behind") for each in given))]
    if len(wounds) < 2:
        return []
    victim = fight.entry(given[0]["id"], "action.hits").combatant
    count = sum(hit.roll.hits for hit in hits if hit.blow)
    return [
        Burst(victim.name, count, injury, 0 if victim.out else victim.state["shock"], victim.hp)
    ]


def _attack(
    fight: Fight, victim: Combatant, attacker: Combatant | None, given: FightHit, cover: int
) -> Outcome:
    request = _request(victim, attacker, given)
    if given.get("outcome") == "defended" and dives(request, given.get("defense", "dodge")):
        given = {**given, "attack": {**given.get("attack", {}), "dived": True}}
        del given["outcome"]  # The blast still reaches him.
        request = _request(victim, attacker, given)
    if cover:
        covered = replace(request.attack, extra_dr=request.attack.extra_dr + cover)
        request = replace(request, attack=covered)
    by = _named(attacker, request, given) if attacker else None
    if attacker and by:
        note_attack(attacker, request.attack, by.weapon)
        note_engagement(attacker, victim, request.attack)
    hit = None if "outcome" in given else run(request)
    roll = hit.roll if hit else _as_rolled(fight, request)
    defense = given.get("defense") or next((k for k in DEFENSES if k == roll.defended_with), None)
    rolled = [step["kind"] for step in (hit.steps if hit else ()) if step["rule"] == "defense"]
    tried = [
        kind for kind in DEFENSES if kind in (defense, request.attack.botched_defense, *rolled)
    ]
    defender = request.target
    if request.attack.dived:
        defender, tried = replace(defender, drop=True), ["dodge"]
    elif not (tried or roll.landed or given.get("outcome") == "defended"):
        defender = replace(defender, drop=False, retreat=False)  # It missed.
    defended = note_defense(victim, defender, tried, "up" in fight.clock)
    if hit and (hit.blow or not defense):
        events = apply_hit(victim, hit, by) + defended
    else:
        events = [
            Avoided(victim.name, by, given.get("outcome", roll.outcome) == "defended", defense),
            *defended,
        ]
    if roll.fumble and (culprit := attacker if roll.fumble.by == "attacker" else victim):
        events += suffer_fumble(fight, culprit, roll.fumble)
    if attacker and hit and hit.blow and (slam := hit.blow.aftermath.slam):
        events += _slam_back(attacker, request, slam)
    return Outcome(events, [hit] if hit else [])


def _as_rolled(fight: Fight, request: Request) -> AttackRoll:
    """Of an attack that the table has settled, only a critical miss is left to work out."""
    if not request.attack.critical_miss:
        return AttackRoll("miss")
    fumble, _ = find_fumble(request, [], Cup(request.rolls, fight.cup.seed), only_given=False)
    return AttackRoll("miss", fumble=fumble)


def _slam_back(attacker: Combatant, request: Request, slam: Slammed) -> list[Event]:
    tables = request.edition.tables
    blow = {"damage": slam["damage"], "type": tables["collision"]["type"], "knockback": "none"}
    events = apply_hit(attacker, run(attacker.facing(blow, seed=request.seed)))
    if slam["falls"] == "attacker":
        attacker.suffer(felled := tables["slam"]["on_felled"])
        names = [attacker.known[name]["name"] for name in felled]
        events.append(Happened(attacker.name, [ConditionsChanged(names)]))
    return events


def _pass_on(victim: Combatant, given: FightHit, before: Outcome | None) -> Outcome:
    """Each wound of the attack before that went right through, on a random location if unsaid."""
    outcome, seed = Outcome([], []), given.get("seed")
    for wound in (each for hit in (before.hits if before else ()) for each in hit.wounds):
        if wound.blow and (left := wound.blow.aftermath.overpenetration):
            shot = wound.request.attack
            blow = {
                "location": RANDOM,
                "damage": left,
                "type": shot.type,
                "delivery": shot.delivery,
            }
            own_seed = None if seed is None else seed // 2 + len(outcome.hits)
            request = victim.facing(
                {**blow, **given.get("attack", {})}, given.get("rolls"), own_seed
            )
            carried = replace(request.attack, divisor=shot.divisor, words=shot.words)
            outcome.hits.append(run(restate(request, request.target, carried)))
            outcome.events.extend(apply_hit(victim, outcome.hits[-1]))
    if not outcome.hits:
        raise HitlocError("conflict", "behind", "Nothing passed through the target in front.")
    return outcome


def _request(victim: Combatant, attacker: Combatant | None, given: FightHit) -> Request:
    target: TargetJson = {**victim.as_target(), **given.get("defender", {})}
    if "retreat" in given:
        target["retreat"] = given["retreat"]
    if "defense" in given and "defense" not in target:
        target["defense_type"] = given["defense"]
    request = {key: value for key, value in given.items() if key in ("attack", "rolls", "seed")}
    request |= {"rules": victim.rules, "target": target}
    if attacker and attacker.edition is victim.edition:
        request["attacker"] = attacker.as_character()
    if "outcome" in given:  # It needs no weapon to miss.
        attack = given.get("attack", {})
        request["attack"] = (
            attack if "weapon" in attack else {"type": victim.request.attack.type, **attack}
        )
    return read_request(request, victim.rulebook, needs_damage="outcome" not in given)


def _named(attacker: Combatant, request: Request, given: FightHit) -> Attacker:
    attack, weapon = request.attack, given.get("weapon", request.attack.weapon)
    is_plain = attack.maneuver == attacker.request.attack.maneuver
    maneuver = "" if is_plain else request.edition.maneuvers[attack.maneuver]["name"]
    return Attacker(attacker.name, weapon, maneuver)
