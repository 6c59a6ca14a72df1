"""A fight's events as lines of its log."""

from __future__ import annotations

from typing import assert_never

from ..model import fight_events as events
from ..model.fight import Duration
from ..model.request import DefenseType
from ..model.values import Hit
from ..words import listed, number, signed
from .answer import answer
from .effects import visible_conditions
from .fight_status import counted, fault_text, span_text
from .wound_steps import wound_label

_PLAIN: dict[events.PlainHappening, str] = {
    "marked-down": "out of the fight",
    "marked-up": "back in the fight",
    "joined-party": "joins the party",
    "left-party": "leaves the party",
    "marked-not-bleeding": "no longer bleeding",
    "restored": "restored to full health",
    "aim-lost": "loses the aim",
    "fights-fire": "tries to put the fire out",
    "bandaged": "bandaged",
    "durations-due": "time to see how long the crippling lasts",
    "bleeding-stopped": "the bleeding stops",
    "still-bleeding": "still bleeding",
    "still-bleeding-inside": "still bleeding inside",
    "no-blood-lost": "no HP lost",
    "not-healed": "no HP restored",
    "not-stabilised": "still in danger",
}
_AVOIDED: dict[DefenseType | None, str] = {
    None: "defended",
    "dodge": "dodged",
    "parry": "parried",
    "block": "blocked",
}
_PREPARED = {"aim_seconds": "second", "evaluate": "turn"}
_DURATIONS: dict[Duration, str] = {
    "temporary": "ends at full HP",
    "lasting": "is lasting",
    "permanent": "is permanent",
}


def log_line(event: events.Event) -> str | None:
    match event:
        case events.Happened(who, what):
            return f"{who}: {_clauses(what)}."
        case events.Attacked(who):
            return f"{_parties(event.by, who)}: {_attack(event)}."
        case events.Avoided(who, by, defended, defense):
            return f"{_parties(by, who)}: {_AVOIDED[defense] if defended else 'miss'}."
        case events.Burst(who):
            return f"{who}: {summary(event)}"
        case events.AreaAttack():
            return f"{'Overpenetration' if event.through else 'Area attack'}: {summary(event)}"
        case events.Resolved():
            return None
        case events.Joined(_, names, hp, ht):
            who = (
                f"{names[0]} joins"
                if len(names) == 1
                else f"{names[0]} {'and' if len(names) == 2 else 'to'} {names[-1]} join"
            )
            points = _points("HP", hp) if hp.now < hp.full else f"HP {hp.full}"
            return f"{who}: {points}, HT {ht}."
        case events.Repaired(who, faults):
            why = " ".join(map(fault_text, faults))
            return f"{who}: repaired, by leaving out what could not be read. {why}"
        case events.Reordered(names):
            return f"Order of turns: {', '.join(names)}."
        case events.IsUp(who):
            return f"{who} is up."
        case events.NewFight():
            return "A new fight begins."
        case events.Reimported(names):
            return f"Updated from the sheet: {listed(names)}."
        case events.TurnBegan(turn):
            return f"Round {turn} begins."
        case events.TimePassed(seconds, resting):
            return f"Time passes: {span_text(seconds)}{' of rest' * resting}."
        case events.RollsSettled(count, skipped, left):
            now = f" {_points('HP', left)}." if left else ""
            return f"{count} rolls {'skipped' if skipped else 'made'}.{now}"
    assert_never(event)


def summary(event: events.Burst | events.AreaAttack) -> str:
    if isinstance(event, events.AreaAttack):
        return f"{event.targets} targets, {event.injury} injury in all."
    shock = f", shock {signed(event.shock)}" if event.shock else ""
    return f"{counted(event.hits, 'hit')}, {event.injury} injury{shock}. {_points('HP', event.hp)}."


def _parties(by: events.Attacker | None, victim: str) -> str:
    """ "Ana attacks Orc 2 (Axe, Move and Attack)"."""
    if by is None:
        return victim
    how = ", ".join(filter(None, (by.weapon, by.maneuver)))
    return f"{by.name} attacks {victim}" + f" ({how})" * bool(how)


def _declared(what: events.Declared) -> str:
    turn, said = what.action.get("turn", {}), []
    if weapon := what.action.get("weapon"):
        said.append(f"takes up {weapon}")
    if maneuver := what.edition.find("maneuvers", turn.get("maneuver") or ""):
        said.append(what.edition.maneuvers[maneuver]["name"])
    if what.action.get("attacked"):
        said.append("attacks")
    for field, count in what.prepared.items():
        if isinstance(count, int) and count:
            said.append(
                counted(count, _PREPARED[field]) if field in _PREPARED else f"feint won by {count}"
            )
    return ", ".join(said) or "this turn’s choices changed"


def _points(unit: str, points: events.Points) -> str:
    return f"{unit} {number(points.now)} of {points.full}"


def _clauses(happenings: list[events.Happening]) -> str:
    return "; ".join(map(_clause, happenings))


def _clause(what: events.Happening) -> str:
    match what:
        case str():
            return _PLAIN[what]
        case events.Healed(amount, hp):
            return f"regains {amount} HP, {_points('HP', hp)}"
        case events.Injured(amount, hp, fatal):
            return f"loses {amount} HP, {_points('HP', hp)}{', dead' * fatal}"
        case events.Rested(amount, fp):
            return f"regains {amount} FP, {_points('FP', fp)}"
        case events.Tired(amount, fp):
            injury = f" and {_points('HP', what.hp)}" if what.hp else ""
            return f"loses {amount} FP, {_points('FP', fp)}{injury}"
        case events.ConditionsChanged(names, on):
            return ("" if on else "no longer ") + listed(names).lower()
        case events.RuleApplied(text):
            return text
        case events.PartJudged(name, duration):
            return f"the harm to the {name.lower()} {_DURATIONS[duration]}"
        case events.PartMended(name):
            return f"{name.lower()} works again"
        case events.TimeSpent(seconds):
            return f"treated for {span_text(seconds)}"
        case events.HealingTime(months):
            return f"it heals in {counted(months, 'month')}"
        case events.Edited(hp, ht):
            return f"edited. {_points('HP', hp)}, HT {ht}"
        case events.TreatmentBegun(skill_name, skill, goal):
            return f"{skill_name} {skill} {goal}"
        case events.Fumbled(text, defense):
            kind = f"critically failed {defense}" if defense else "critical miss"
            return f"{kind}: {text[0].lower()}{text[1:]}" if text else kind
        case events.Declared():
            return _declared(what)
        case events.RollSkipped(name):
            return f"{name} roll skipped"
        case events.RollMade():
            return _roll(what)
    assert_never(what)


def _roll(made: events.RollMade) -> str:
    roll = made.roll
    text = f"{made.name}, {roll.total}{'' if made.by_hand else ' (rolled)'}"
    if made.target is not None:
        verdict = "critical " * roll.critical + ("success" if roll.success else "failure")
        text += f" against {number(made.target)}, {verdict}"
    return f"{text}: {_clauses(made.results)}" if made.results else text


def _critical(hit: Hit) -> str:
    """Why the damage may be more than was rolled: "critical hit (triple damage), "."""
    said = [step["text"] for step in hit.steps if step["rule"] == "critical"]
    if said:
        return f"critical hit ({said[0][0].lower()}{said[0][1:]}), "
    return "critical hit, " * hit.roll.critical


def _attack(event: events.Attacked) -> str:
    """ "9 cut, torso: (9 − 4) × 1.5 = 7. HP 11 of 18"."""
    request, blow, told = event.hit.request, event.hit.blow, answer(event.hit)
    place, verdict = told["place"].lower(), told["verdict"]
    if blow is None:
        return f"{verdict.lower()} ({place})"
    if blow.profile.landing.harmless:
        dealt = "" if request.attack.damage is None else f"{request.attack.damage} "
        return f"{dealt}{request.attack.type}, {place}: {verdict.lower()}"
    damage = f"{blow.wound.basic} {request.attack.type}"
    if request.attack.impact:
        damage = f"{request.attack.impact.kind}, {damage}"
    elif not request.attack.wound.startswith("hit"):
        damage = f"{wound_label(request.attack.wound, numbered=False).lower()}, {damage}"
    sentences = [f"{_critical(event.hit)}{damage}, {place}: {told['sum'] or verdict.lower()}"]
    visible = visible_conditions(request.edition, event.gained, request.target.conditions)
    gained = [request.edition.conditions[name]["name"] for name in visible]
    # "Arm crippled" says "Crippled", and "Blind" says "Blinded".
    said = any(verdict.lower() in name.lower() or name in verdict for name in gained)
    grave = told["severity"] in ("major", "crippled", "destroyed")
    news = ["Major wound"] * blow.wound.major + [verdict] * (grave and not said) + gained
    if yards := blow.consequences.knockback_yards:
        news.append(f"knocked back {counted(yards, 'yard')}")
    if blow.complications.lasting:
        news.append(blow.complications.lasting)
    if news:
        sentences.append(listed(dict.fromkeys(news)).capitalize())
    if event.fp:
        sentences.append(_points("FP", event.fp) if event.fp.full else "It has no FP")
    if event.hp:
        sentences.append(_points("HP", event.hp))
    return ". ".join(sentences)
