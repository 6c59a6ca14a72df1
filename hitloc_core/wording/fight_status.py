"""A combatant's present state in words."""

from collections.abc import Iterable

from ..model.fight import DueRoll, Duration, OpenWound, PartWound
from ..model.fight_shown import ShownEffect, ShownScore
from ..model.result import Check
from ..rulebook import Edition
from ..rulebook.entries import PostureEntry
from ..words import listed, signed
from .checks import check_base, check_detail, check_text
from .steps import interval_text, partial_text

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_DURATIONS: dict[Duration, str] = {
    "temporary": "until back at full HP",
    "lasting": "for months",
    "permanent": "for good",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def span_text(seconds: int) -> str:
    """ "1 minute 30 seconds"."""
    parts = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        parts += [counted(count, unit)] if count else []
    return " ".join(parts) or "0 seconds"


def default_name(party: bool) -> str:
    return "Hero" if party else "Foe"


def our_reading(reading: str) -> str:
    return f"Our reading: {reading}"


def score(kind: str, now: int | None, usual: int) -> ShownScore:
    return {"name": kind.capitalize(), "now": now, "usual": usual}


def score_note(now: int | None, needed: int, highest: int, pd_alone: bool) -> str:
    """`needed` is the score with any PD, and `highest` the worst roll that succeeds."""
    if highest > needed:
        return f"only on 3–{highest}"
    if needed == now:
        return f"fails over {highest}"
    return f"{highest} on PD alone" if pd_alone else f"{highest} with PD"


def barred_effect(maneuver: str, defenses: Iterable[str]) -> ShownEffect:
    barred = listed(map(str.capitalize, defenses), "or")
    return {"name": maneuver, "text": f"No {barred} until their next turn.", "tag": True}


def shock_effect(shock: int, last_turn: int, acting: bool) -> ShownEffect:
    if acting and last_turn:
        later = f", and {signed(shock)} on their next" if shock else ""
        name = f"Shock {signed(last_turn)}{f', then {signed(shock)}' if shock else ''}"
        text = f"To DX and IQ this turn{later}."
    elif shock:
        name = f"Shock {signed(shock)}{' next turn' * acting}"
        text = "To DX and IQ on their next turn."
    else:
        name = f"Shock {signed(last_turn)} last turn"
        text = "Counts on this turn only if they had already acted when hit."
    return {"name": name, "text": text, "tag": True}


def fault_text(refusal: str) -> str:
    """What is wrong, without the list of everything that would be right."""
    return refusal.partition(" Use one of")[0]


def unreadable_effect(why: str) -> ShownEffect:
    return {"name": "Needs repair", "text": why, "tag": True}


def dr_text(values: list[int]) -> str:
    """ "DR 4/2": the most that it stops and the least."""
    return "DR " + "/".join(map(str, dict.fromkeys((max(values), min(values)))))


def worn_away_effect(place: str, layers: list[tuple[str, int]]) -> ShownEffect:
    lost = listed(f"{name or 'Armour'} has lost {amount} DR" for name, amount in layers)
    return {"name": place, "text": f"{lost}.", "tag": False}


def posture_effect(posture: PostureEntry) -> ShownEffect:
    attack, defense = signed(posture.get("attack", 0)), signed(posture.get("defense", 0))
    text = f"Counted in place of standing: melee attacks at {attack}, and defences at {defense}."
    return {"name": posture["name"], "text": text, "tag": True}


def off_hand_effect(penalty: int, with_shield: bool) -> ShownEffect:
    text = f"Attacks with a weapon at {signed(penalty)}."
    if not with_shield:
        text += f" {our_reading('a bare hand punches and parries at no penalty.')}"
    else:
        assumed = "the shield stays strapped to that arm, so he blocks and cannot parry."
        text += f" {our_reading(assumed)} To parry instead, take the shield off under Edit."
    return {"name": "Off hand", "text": text, "tag": False}


def blast_effect(text: str) -> ShownEffect:
    return {"name": "Blast", "text": f"It {text}.", "tag": False}


def regeneration_effect(hp: int, seconds: int) -> ShownEffect:
    often = span_text(seconds).removeprefix("1 ")
    return {"name": "Regeneration", "text": f"Regains {hp} HP every {often}.", "tag": False}


def timer_effect(text: str, left_s: int) -> ShownEffect:
    return {"name": "Time", "text": text.format(span_text(left_s)), "tag": False}


def bleeding_text(wounds: list[OpenWound], needed: int, modifier: int) -> str:
    often = interval_text(min(wound["interval_s"] for wound in wounds))
    surgery = any(wound["needs_surgery"] for wound in wounds)
    care = "Needs Surgery." if surgery else "First Aid stops it."
    return f"Roll {needed} or less (HT{signed(modifier) if modifier else ''}) {often}. {care}"


def wound_text(wound: PartWound, days_left: int | None) -> str:
    harm = ("Lost" if wound["lost"] else "Crippled") * wound["crippled"]
    text, duration = "; ".join(filter(None, (harm, wound.get("lasting")))), wound.get("duration")
    if days_left and wound.get("waited_s", 0) >= dict(_UNITS)["day"]:
        text += f" for another {counted(days_left, 'day')}"
    elif duration == "lasting" and wound.get("months"):
        text += f" for {counted(wound['months'], 'month')}"
    elif duration and not wound["lost"]:
        text += f" {_DURATIONS[duration]}"
    if "partial" in wound:
        text += f" {partial_text(wound['partial'])}"
    return text.strip()


def roll_text(edition: Edition, roll: DueRoll, check: Check) -> str:
    return f"Roll {roll['dice']}d {roll['goal']}" if "dice" in roll else check_text(edition, check)


def roll_detail(edition: Edition, roll: DueRoll, check: Check) -> str:
    if "blow" in roll:
        return f"The dice alone, for {roll['blow'].get('damage')} {roll['blow'].get('type')}."
    if "dice" in roll or not check["attribute"]:
        return roll.get("detail", "")
    if check["on_failure"]:
        return check_detail(edition, check)
    return f"{check_base(edition, check)} {roll.get('detail', '')}".strip()


def next_blow_effect(way: str) -> ShownEffect:
    return {"name": "One more blow", "text": f"{way} leaves another this turn.", "tag": True}
