"""What a character's sheet says of how he fights."""

from functools import lru_cache
from itertools import chain
from math import floor

from ..model.request import DefenseType, Side, WeaponJson
from ..ratio import floor_of, ratio
from ..request.attack import Attack
from ..request.target import Target
from ..rulebook import Edition
from ..rulebook.attack_tables import WeaponKindEntry
from ..rulebook.written import ungrouped
from .parts import weapon_side

_GRIP = ("arm", "hand", "weapon-arm", "shield-arm")


def level_of(character: Target, *traits: str) -> int:
    """The highest level that he has of any of these; 0 for none."""
    return max((each.level for each in character.traits if each.id in traits), default=0)


def cannot_use(character: Target, side: Side, parts: tuple[str, ...] = _GRIP) -> bool:
    """Whether the arm or hand on this side is crippled or gone."""
    useless = character.crippled + character.lost
    return bool(useless) and any(f"{part}:{side}" in useless for part in parts)


def off_hand_penalty(edition: Edition, character: Target) -> int:
    """What a crippled weapon arm or hand costs him with a weapon in the other. 0 if nothing."""
    if not cannot_use(character, weapon_side(character, edition.shield)):
        return 0
    rule = edition.tables.get("melee")
    return rule["off_hand"] if rule and not level_of(character, *rule["either_hand"]) else 0


def parrying_weapon(edition: Edition, character: Target) -> WeaponJson | None:
    """The one in hand if it parries; or else the first that has his sheet's Parry, or has any.

    One who has lost hold of his weapon falls back on his hands, if they are listed.
    """
    able = [each.fields for each in character.weapons if "parry" in each.fields]
    if _is_disarmed(edition, character):
        able = [each for each in able if kind_of(edition, each).get("unarmed")] or able
    given = character.defenses.get("parry")
    in_hand = (each for each in able if each["name"] == character.weapon)
    on_sheet = (each for each in able if given and _parry_with(edition, character, each) == given)
    return next(chain(in_hand, on_sheet, able), None)


def _is_disarmed(edition: Edition, character: Target) -> bool:
    return any(edition.conditions[name].get("until_armed") for name in character.conditions)


def parries_bare_handed(edition: Edition, character: Target) -> bool:
    """Whether he does so although he has a weapon that could parry."""
    able = (each.fields for each in character.weapons if "parry" in each.fields)
    is_bare = kind_of(edition, parrying_weapon(edition, character)).get("unarmed", False)
    return is_bare and any(not kind_of(edition, each).get("unarmed") for each in able)


def has_shield(character: Target) -> bool:
    blocks = character.shield_skill is not None or "block" in character.defenses
    return blocks or bool(character.db or character.shield_pd)


def is_armed(edition: Edition, character: Target) -> bool:
    """Whether he has anything to drop. A Parry with no weapon listed is taken to be a weapon's."""
    if not character.weapons:
        return "parry" in character.defenses or character.defense_type == "parry"
    return any(not kind_of(edition, each.fields).get("unarmed") for each in character.weapons)


def kind_of(edition: Edition, weapon: WeaponJson | None) -> WeaponKindEntry:
    """An ordinary melee weapon, unless it is of another kind that this edition knows."""
    name = edition.find("weapon_kinds", weapon.get("weapon_kind", "")) if weapon else None
    return edition.weapon_kinds[name or "melee"]


def kind_used(edition: Edition, attack: Attack) -> str:
    """As given, or else the usual kind for a shot of this damage type."""
    if attack.weapon_kind or not attack.ranged:
        return attack.weapon_kind or "melee"
    return _usual_kind(edition, attack.type)


@lru_cache(maxsize=64)
def _usual_kind(edition: Edition, damage_type: str) -> str:
    """A type that no kind names, such as a house rule's, goes with the last."""
    kinds = edition.weapon_kinds
    usual = (
        n for n in kinds if damage_type in ungrouped(kinds[n].get("usual_for", []), edition.groups)
    )
    return next(usual, list(kinds)[-1])


def usual_move(character: Target, basic_speed: float) -> int:
    """As on his sheet, or else as the third edition works it out."""
    return floor(basic_speed) - character.encumbrance if character.move is None else character.move


def usual_defense(edition: Edition, character: Target, kind: DefenseType) -> int | None:
    """As on his sheet, with his shield and traits. One that is not given is worked out."""
    if kind == "parry":
        return _usual_parry(edition, character)
    if kind in character.defenses:
        return character.defenses[kind]
    rule = edition.tables["defense"]
    if kind == "dodge" and character.basic_speed is not None:
        score = floor(character.basic_speed) - character.encumbrance
        if rule.get("dodge_is_move"):
            score = usual_move(character, character.basic_speed)
    elif kind == "block" and character.shield_skill is not None:
        score = floor_of(ratio(rule["skill_share"]), character.shield_skill)
    else:
        return None
    return score + _added_to_defenses(edition, character)


def _usual_parry(edition: Edition, character: Target) -> int | None:
    """A sheet gives one Parry. If it is that of one of his weapons, each other has its own."""
    given, weapon = character.defenses.get("parry"), parrying_weapon(edition, character)
    own = _parry_with(edition, character, weapon) if weapon else None
    if given is None:
        return own
    if (
        own is not None
        and _is_disarmed(edition, character)
        and parries_bare_handed(edition, character)
    ):
        return own
    if own is None or not weapon or weapon["name"] != character.weapon:
        return given
    others = (_parry_with(edition, character, each.fields) for each in character.weapons)
    return own if given in others else given


def _parry_with(edition: Edition, character: Target, weapon: WeaponJson) -> int | None:
    if "parry" not in weapon or "skill" not in weapon:
        return None
    style = kind_of(edition, weapon)
    share = ratio(style.get("parry_share", edition.tables["defense"]["skill_share"]))
    score = floor_of(share, weapon["skill"]) + weapon["parry"]
    if weapon.get("fencing") or style.get("encumbered"):
        score -= character.encumbrance
    return score + _added_to_defenses(edition, character)


def _added_to_defenses(edition: Edition, character: Target) -> int:
    rule = edition.tables["defense"]
    traits = sum(bonus for name, bonus in rule["trait_bonus"].items() if level_of(character, name))
    return rule["base"] + traits + character.db
