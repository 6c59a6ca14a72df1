"""A stat block's attack lines, with the figures and skills that it gives elsewhere."""

import re
from collections import Counter

from ...model.imports import SheetAttack
from ...model.request import Delivery
from ...request.strength import from_strength
from ..attacks import Written
from ..gcs.rows import Row
from ..known import Known
from ..matching import listed, plain, says, slug
from ..review import Review
from .attack_tables import Line
from .lists import ANY_WEAPON

_RANGED = re.compile(r"(?i)\b(?:ranged?|acc|accuracy|rof|rcl|1/2D|max \d)\b")
_MISTYPED = re.compile(r"\dd[+-](?!\s?\d)")
_GUN = re.compile(r"(?i)\dmm\b|\.\d\d\b|rifle|gun|musket|carbine")
_PARRY = re.compile(
    r"(?i:parry(?:/block)?)[\s:]{1,9}\d\d? ?(?:([UF])\b(?: \((\w{3,30}))?|\([Uu]nbalanced)"
)
_GUN_SKILLS = ("guns", "pistol", "rifle", "smg", "shotgun", "musket", "lmg")
_UNARMED = ("punch", "kick", "bite", "claw", "claws", "grapple", "shield")
_HAND_WEAPON = re.compile(
    r"(?i)(?:sword|rapier|saber|sabre|scimitar|cutlass|katana|machete|knife|dagger|axe|hatchet"
    r"|mace|hammer|club|baton|staff|spear|halberd|glaive)\b"
)
_RANGED_NAMES = (
    "thrown",
    "throw",
    "bow",
    "longbow",
    "crossbow",
    "sling",
    "pistol",
    "smg",
    "shotgun",
    "revolver",
)
# The skills, other than one of its own name, that a weapon may be used with.
_SKILLS = {
    "brawling, karate, boxing": "punch fist",
    "brawling, karate": "bite claw teeth fangs talons beak peck horn hoof hooves tusk charge slam",
    "kicking": "kick",
    "knife": "dagger dirk",
    "axe mace": "axe mace hatchet",
    "two handed sword": "greatsword",
    "broadsword, shortsword": "sword longsword cutlass scimitar falchion machete",
    "spear": "javelin",
    "flail": "morningstar nunchaku",
    "polearm": "halberd glaive poleaxe",
    "pistol": "revolver handgun glock",
    "rifle": "carbine",
    "guns": "pistol revolver handgun glock rifle carbine shotgun smg musket",
    "innate attack": "breath spit gaze jet fireball burning",
}
_DELIVERIES: dict[str, Delivery] = {"swing": "swing", "swung": "swing", "thrust": "thrust"}
# An animal's attacks are often left for the reader to work out from these traits.
_NATURAL = {
    "fangs": ("Bite", "thr-1 imp"),
    "sharp teeth": ("Bite", "thr-1 cut"),
    "sharp beak": ("Peck", "thr-1 pi+"),
    "sharp claws": ("Claw", "thr-1 cut"),
}


def written_attacks(
    lines: list[Line], skills: dict[str, int], dx: int, traits: list[Row], review: Review
) -> list[Written]:
    """With each skill that is not on its attack's line looked up by the attack's name."""
    lines = [_by_dx(line, dx) for line in lines] or _natural(traits, review)
    counts = Counter(line.name for line in lines)
    written = list(dict.fromkeys(_written(line, counts[line.name] > 1) for line in lines))
    looked_up = []
    for index, each in enumerate(written):
        words = f"{each.skill_name} {each.usage} {'thrown' * each.ranged} {each.name}"
        if not each.skill and (skill := _skill_for(words, skills) or _only_gun(each, skills)):
            written[index] = each._replace(skill=skills[skill], skill_name=skill)
            looked_up.append(f"{each.name} uses {skill.title()}-{skills[skill]}")
    if looked_up:
        review.tell("skills", f"Some attacks give no skill. Assumed: {listed(looked_up)}.")
    if mistyped := [line.name for line in lines if _MISTYPED.search(line.details)]:
        review.tell("mistyped", f"The damage of {listed(mistyped)} looks mistyped, so is left out.")
    return written


def with_parry_letter(written: list[Written], text: str, review: Review) -> list[Written]:
    """The U or F of the block's "Parry 9U" is a weapon's, so ask which."""
    given = _PARRY.search(text)
    if not given or any(each.parry for each in written):
        return written
    held = [each.name for each in written if not (each.ranged or says(each.name, *_UNARMED))]
    names = {slug(name): name for name in held}
    named = given[2] and next((k for k, name in names.items() if says(name, plain(given[2]))), "")
    letter = given[1] or "U"
    kind = "unbalanced" if letter == "U" else "a fencing weapon"
    message = f"The Parry is marked {letter}. Which weapon is {kind}?"
    chosen = review.ask("parry-letter", message, {**names, "none": "None of them"}, named or "")
    return [
        each._replace(parry=f"0{letter}")
        if each.name == names.get(chosen) and not each.ranged
        else each
        for each in written
    ]


def with_usual_parry(written: list[Written], text: str, review: Review) -> list[Written]:
    """Where the text never speaks of a Parry, a hand weapon has the one that its skill gives."""
    held = [e for e in written if e.skill and not e.ranged and _HAND_WEAPON.search(e.name)]
    if not held or "parry" in text.lower():
        return written
    names = listed(dict.fromkeys(each.name for each in held))
    review.tell("parry", f"The text gives no Parry. Assumed from skill, with no modifier: {names}.")
    return [each._replace(parry="0") if each in held else each for each in written]


def work_out_dice(attacks: list[SheetAttack], st: int, known: Known) -> None:
    """An attack such as "sw+2" is given as dice. The weapon keeps its form, and so follows ST."""
    for attack in attacks:
        if by_strength := from_strength(str(attack["attack"].get("damage", ""))):
            attack["damage"] = attack["attack"]["damage"] = str(by_strength.at(known.edition, st))


def flag_missing_damage(attacks: list[SheetAttack], review: Review) -> None:
    names = [each["name"] for each in attacks if each["damage"] is None and not each["type"]]
    if names:
        review.tell("no-damage", f"No damage was read for {listed(names)}.")


def _natural(traits: list[Row], review: Review) -> list[Line]:
    lines = [
        Line(name, None, damage, "", "")
        for trait, (name, damage) in _NATURAL.items()
        if any(says(row.name, trait) for row in traits)
    ]
    names = listed(f"{line.name} {line.damage}" for line in lines)
    message = f"The text lists no attacks. Its traits suggest {names}, before any bonus for skill."
    choices = {"add": "Add them", "leave": "Leave them out"}
    return lines if lines and review.ask("natural", message, choices) == "add" else []


def _by_dx(line: Line, dx: int) -> Line:
    """As in "Kick: 1d cr (DX-2)"."""
    given = not line.skill and re.search(r"\(DX([+-]\d)?\)", line.details)
    return line._replace(skill=dx + int(given[1] or 0)) if given else line


def _only_gun(attack: Written, skills: dict[str, int]) -> str:
    known = [skill for skill in _GUN_SKILLS if skill in skills]
    return known[0] if len(known) == 1 and attack.ranged and " pi" in attack.damage else ""


def _written(line: Line, has_others: bool) -> Written:
    def after(label: str, figure: str = r"\d[\d,]*\d|\d") -> str:
        found = re.search(rf"(?i)\b(?:{label})\b[ :.]*({figure})", line.details)
        return found[1] if found else ""

    half, most = after("1/2D|½D"), after("max")
    is_gun = " pi" in line.damage and bool(_GUN.search(line.name))
    ranged = bool(_RANGED.search(line.details)) or says(line.name, *_RANGED_NAMES) or is_gun
    parry = _PARRY.search(line.details.partition("Dodge")[0])
    kind = line.damage.split()[1:2]
    return Written(
        line.name,
        line.usage or ("".join(kind) if has_others else ""),
        line.damage,
        line.skill,
        line.skill_name,
        delivery=_DELIVERIES.get(line.usage),
        ranged=ranged,
        range=f"{half}/{most}"
        if half
        else most or after("range", r"\d[\d,]*(?:/\d[\d,]*)?").rstrip(","),
        acc=after("acc|accuracy", r"\d+(?:\+\d+)?"),
        rof=after("rof", r"\d+(?:x\d+)?"),
        rcl=after("rcl|recoil"),
        bulk=after("bulk", r"-\d+"),
        parry=f"0{parry[1] or 'U'}" if parry and not ranged else "",
    )


def _skill_for(attack: str, skills: dict[str, int]) -> str:
    """The longest skill that the attack is named for, or else the best that suits such a weapon."""
    attack += " " + re.sub(r"(?<=ch)es\b|s\b", "", plain(attack))  # "hatchets" is "hatchet" too
    named = [skill for skill in skills if plain(attack).endswith(skill) or says(attack, skill)]
    named = [skill for skill in named if skill[2:]]
    if named:
        return max(named, key=len)
    usual = (
        skill
        for kinds, weapons in _SKILLS.items()
        for skill in kinds.split(", ")
        if skill in skills and says(attack, *weapons.split())
    )
    return max(usual, key=skills.__getitem__, default=ANY_WEAPON * (ANY_WEAPON in skills))
