"""The numbers to roll, and how the real dice went, in the words of the table."""

from ..model.answer import WordedDie, WordedStep
from ..model.attack_steps import NoDefenseStep
from ..model.cited import DieName
from ..model.values import Aim, AttackRoll, Steps
from ..request import Request
from ..request.target import Target
from ..rulebook import Edition
from ..stages.defending import PASSIVE, Defense
from ..stages.fighters import cannot_use
from ..stages.parts import OTHER_SIDE, weapon_side
from ..stages.skill import forced_off_hand
from ..stages.success import highest_success
from ..words import listed, number, signed
from .attack import bar_text, counted, dived_text, fumble_text
from .places import page, topic_page
from .steps import citation, word_step

_VERBS = {
    "dodge": "dodges",
    "parry": "parries",
    "block": "blocks",
    PASSIVE: "has PD alone, which works",
}
_DONE = {"dodge": "Dodged", "parry": "Parried", "block": "Blocked", PASSIVE: "Turned by PD"}
BARE_HAND = "bare hand"
FROM_A_BLAST = " (to gain a yard or cover)"
_DICE: dict[DieName, str] = {"attack": "Attack", "defense": "Defence", "critical": "Critical"}


def roll_text(edition: Edition, skill: int | None) -> str:
    if skill is None:
        return ""
    if skill < edition.tables["success"]["least_skill"]:
        return f"Too hard to try, at {number(skill)}"
    return f"Roll {skill}"


def offer_text(edition: Edition, defense: Defense) -> str:
    """Even a hopeless defence works on the lowest rolls, and none on the highest."""
    highest = highest_success(edition, defense.score)
    rolls = f"only on 3–{highest}" if highest > defense.score else f"on {highest}"
    return f"{_VERBS[defense.kind]} {rolls}"


def passive_text(edition: Edition, passive: Defense, outdone: list[NoDefenseStep]) -> str:
    """`outdone` has the defences that have fallen so low that he does better without them."""
    if not outdone:
        return offer_text(edition, passive)
    kinds = listed((step["kind"] for step in outdone), "or")
    why = outdone[0]["about"].lower() or "too low"
    return f"{offer_text(edition, passive)} ({why}: no {kinds})"


def only_from(target: Target, kind: str) -> str:
    """The side that a defence was worked out for, where the other would change it."""
    if kind == "parry":
        return " (weapon side)"
    return " (shield side)" if kind == "block" or target.db or target.shield_pd else ""


def attacker_warning(request: Request) -> str:
    """What keeps the attacker from striking as he usually does."""
    attacker, edition = request.attacker, request.edition
    if not attacker:
        return ""
    name = attacker.name or "The attacker"
    for held in map(edition.conditions.__getitem__, attacker.conditions):
        if held.get("out") or held.get("idle"):
            return f"{name} is {held['name'].lower()}, and cannot attack."
        if "warns" in held:
            return f"{name} {held['warns']}."
    side = weapon_side(attacker, edition.shield)
    if cannot_use(attacker, side):
        if cannot_use(attacker, OTHER_SIDE[side]):
            return f"{name} cannot hold a weapon in either hand."
        if penalty := forced_off_hand(request):
            return f"{name} uses the off hand ({signed(penalty)}), and no two-handed weapon."
        return f"{name} cannot use the weapon arm, or any two-handed weapon."
    if cannot_use(attacker, OTHER_SIDE[side]):
        return f"{name} has one good hand: one-handed weapons only."
    return ""


def warning(request: Request, skill: int | None) -> str:
    """Whatever should stop the game master before he reads out the number."""
    attack, edition = request.attack, request.edition
    hindered = attacker_warning(request)
    if skill is not None and skill < (least := edition.tables["success"]["least_skill"]):
        return f"Under {least}, it cannot be tried. {hindered}".strip()
    if hindered:
        return f"{hindered} {_uncounted(request)}".strip()
    if attack.ranged and attack.aim_seconds and not attack.acc:
        return "This weapon has no Acc, which is most of what aiming adds."
    return _uncounted(request)


def _uncounted(request: Request) -> str:
    """A state of either fighter that the numbers do not allow for."""
    known = request.edition.conditions
    for who, role in ((request.attacker, "The attacker"), (request.target, "The target")):
        held = [known[name] for name in who.conditions] if who else []
        names = [each["name"].lower() for each in held if each.get("uncounted")]
        if who and names and not any(each.get("out") for each in held):
            return f"{who.name or role} is {listed(names)}: any modifier is up to you."
    return ""


def defense_text(name: str, offers: list[str], steps: Steps) -> str:
    name = name or "The target"
    if offers:
        return f"{name} {', '.join(offers)}"
    bars = (bar_text(step["why"], step["about"]) for step in steps if step["rule"] == "no-defense")
    return next((f"{name} has no defence: {why}" for why in bars), "")


def thrown_text(request: Request, aim: Aim, roll: AttackRoll, steps: Steps) -> str:
    said = [_outcome(request, aim, roll)]
    if roll.fumble and roll.fumble.after == "attack":
        said = []
    for step in steps:
        if step["rule"] == "dodged":
            said.append(f"{step['avoided']} avoided.")
        elif step["rule"] == "dived":
            said.append(dived_text(step["distance"]))
        elif step["rule"] == "fumble":
            said.append(fumble_text(step))
        elif step["rule"] == "critical":
            said.append(f"{step['text']}.")
    return " ".join(said)


def _outcome(request: Request, aim: Aim, roll: AttackRoll) -> str:
    if roll.outcome == "defended":
        return f"{_DONE[roll.defended_with]}."
    if roll.outcome == "near-miss" and aim.profile:
        struck = request.setting.profile(aim.profile.aim.miss_to).name.lower()
        return f"Missed by 1: it hits the {struck}."
    if not roll.landed:
        return f"Missed by {roll.missed_by}." if roll.missed_by else "A miss."
    burst = roll.hits > 1 or request.attack.projectiles > 1
    hits = f"{counted(roll.hits, 'hit')}."
    if roll.critical:
        return (
            f"A critical hit, with no defence: {hits}" if burst else "A critical hit: no defence."
        )
    return hits if burst else "A hit."


def die(
    name: DieName, question: str = "", value: int = 0, index: int = 0, meaning: str = ""
) -> WordedDie:
    return {
        "name": name,
        "index": index,
        "label": _DICE[name],
        "question": question or _DICE[name],
        "count": 3,
        "min": 3,
        "max": 18,
        "value": value,
        "given": bool(value),
        "meaning": meaning,
    }


def worded(request: Request, aim: Aim, steps: Steps) -> tuple[list[WordedStep], list[WordedDie]]:
    setting, edition = request.setting, request.edition
    place = page(setting, aim.profile or setting.profile(setting.trunk))
    lines: list[WordedStep] = []
    dice: list[WordedDie] = []
    for step in steps:
        topic, text = word_step(step, setting)
        lines.append(
            {
                "text": text,
                "cite": citation(step),
                "page": topic_page(edition, topic) or place,
                "reading": step.get("reading"),
                "house": step.get("house", False),
            }
        )
        if step["rule"] == "attack" or step["rule"] == "defense" or step["rule"] == "critical":
            index = sum(each["name"] == step["die"] for each in dice)
            dice.append(
                die(step["die"], "", step["roll"], index, text.partition(": ")[2].rstrip("."))
            )
    return lines, dice
