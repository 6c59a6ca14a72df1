"""The number that a target defends with, as his own state and the kind of attack leave it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.attack_steps import Bar, DefenseReason
from ..model.request import DefenseType, Facing, Flank, Side
from ..ratio import ceil_of, ratio
from ..request.target import Target
from ..rulebook import Edition
from ..rulebook.attack_tables import ByDefense
from ..rulebook.entries import Cite, without_reading
from ..rulebook.setting import Setting
from .fighters import (
    cannot_use,
    has_shield,
    kind_of,
    level_of,
    off_hand_penalty,
    parrying_weapon,
    usual_defense,
)
from .hit_points import is_reeling
from .parts import OTHER_SIDE, weapon_side

DEFENSES: tuple[DefenseType, ...] = ("dodge", "parry", "block")
_SHIELD_ARM = ("arm", "shield-arm")


class Threat(NamedTuple):
    """What the defender can tell of an attack."""

    facing: Facing = "front"
    flank: Flank | None = None
    weapon_kind: str = "melee"
    ranged: bool = False
    swung: bool = False
    blast: bool = False
    unseen: bool = False
    within_reach: bool = False

    @property
    def is_from_either_side(self) -> bool:
        """Then a parry is worked out for the weapon side, and the rest for the shield side."""
        return self.facing == "side" and self.flank is None

    def met_by(self, kind: str) -> "Threat":
        is_guessed = kind == "parry" and self.is_from_either_side
        return self._replace(flank="weapon") if is_guessed else self

    @property
    def meets_shield(self) -> bool:
        return self.facing == "front" or (self.facing == "side" and self.flank != "weapon")


class Term(NamedTuple):
    reason: DefenseReason
    amount: int
    cite: Cite
    about: str = ""


class Barred(NamedTuple):
    why: Bar
    about: str = ""


def defense_now(
    setting: Setting, target: Target, kind: DefenseType, facing: Facing = "front"
) -> int | None:
    """Against a plain blow, standing his ground. None if he has no such defence to use."""
    terms = defense_terms(setting, target, kind, Threat(facing))
    return sum(each.amount for each in terms) if isinstance(terms, list) else None


def is_final(target: Target, kind: DefenseType) -> bool:
    """A final number already allows for all that he is and does, but for his conditions."""
    return target.defense is not None and kind == target.defense_type


def defense_terms(
    setting: Setting, target: Target, kind: DefenseType, threat: Threat
) -> list[Term] | Barred | None:
    """What adds up to it, the score first. None if he has no such defence."""
    edition, final = setting.edition, is_final(target, kind)
    score = target.defense if final else usual_defense(edition, target, kind)
    if score is None:
        return None
    threat = threat.met_by(kind)
    if barred := _helpless(edition, target, kind) or (
        not final and _bar(setting, target, kind, threat)
    ):
        return barred
    read, held = edition.tables["defense"]["cite"], set(target.conditions)
    cite = without_reading(read)
    trunk = setting.profile(setting.trunk)
    if kind in trunk.hit_points.reeling_spares:
        held.discard("reeling")
    elif not final and is_reeling(trunk, target.hp, target.current_hp):
        held.add("reeling")
    terms = [Term("final", score, read) if final else Term("score", score, cite)]
    # A sheet's own figure is halved whole, unless its shield is about to come off it.
    if not final and (kind not in target.defenses or _passes_shield(edition, threat)):
        score -= target.db
    for name in sorted(held):
        was, score, entry = score, slowed(edition, [name], kind, score), edition.conditions[name]
        terms.append(Term("condition", score - was + entry.get("defense", 0), cite, entry["name"]))
    if stance := edition.postures.get(target.posture):
        allowed = edition.postures[target.given_posture].get("defense", 0) if final else 0
        amount = stance.get("defense", 0) - allowed
        terms.append(Term("posture", amount, stance["cite"], stance["name"]))
    if not final:
        terms += _circumstances(edition, target, kind, threat)
        terms += _parry(edition, target, threat) if kind == "parry" else ()
    return terms


def slowed(edition: Edition, conditions: Iterable[str], name: str, score: int) -> int:
    """Move or a defence, after each condition that divides it."""
    for each in sorted(conditions):
        entry = edition.conditions[each]
        if times := {"dodge": entry.get("dodge_times"), "move": entry.get("move_times")}.get(name):
            score = ceil_of(ratio(times), score)
    return score


def bears_on_defense(edition: Edition, condition: str) -> bool:
    entry = edition.conditions[condition]
    keys = ("out", "reckless", "posture", "postures", "defense", "dodge_times", "bars")
    return any(key in entry for key in keys)


def _helpless(edition: Edition, target: Target, kind: DefenseType) -> Barred | None:
    for name in target.conditions:
        if edition.conditions[name].get("out"):
            return Barred("out")
        if edition.conditions[name].get("reckless"):
            return Barred("condition", edition.conditions[name]["name"])
    bare = kind == "parry" and kind_of(edition, parrying_weapon(edition, target)).get("unarmed")
    for name in target.conditions:
        if kind in edition.conditions[name].get("bars", ()) and not bare:
            return Barred("condition", edition.conditions[name]["name"])
    maneuver = edition.maneuvers.get(target.maneuver)
    if maneuver and kind in maneuver.get("bars", ()):
        return Barred("maneuver", maneuver["name"])
    return Barred("unaware") if target.unaware else None


def _bar(setting: Setting, target: Target, kind: DefenseType, threat: Threat) -> Barred | None:
    edition = setting.edition
    weapon = parrying_weapon(edition, target) if kind == "parry" else None
    rule, against = edition.tables["defense"], edition.weapon_kinds[threat.weapon_kind]
    if threat.facing in rule["barred_from"] and (
        kind == "block" or _sees_behind(edition, target) is None
    ):
        return Barred("facing", threat.facing)
    if threat.facing == "side" and (kind, threat.flank) in (
        ("block", "weapon"),
        ("parry", "shield"),
    ):
        return Barred("facing", f"{threat.flank} side")
    if threat.blast and not (kind == "dodge" and target.drop):
        return Barred("blast")
    if kind not in _that_work(edition, threat):
        return Barred("weapon", against["name"])
    if kind == "dodge":
        return None
    used, most = target.parries if kind == "parry" else target.blocks, rule["most"].get(kind)
    if kind == "parry":
        most = kind_of(edition, weapon).get("parries", most)
    if most and used >= most and "option:multiple-blocks" not in setting.tags:
        return Barred("used")
    side = weapon_side(target, edition.shield)
    if kind == "block":
        return Barred("arm") if cannot_use(target, OTHER_SIDE[side], _SHIELD_ARM) else None
    if cannot_use(target, side) and not _can_change_hands(edition, target, OTHER_SIDE[side]):
        return Barred("arm")
    return Barred("unbalanced") if _is_unready(edition, target) else None


def _can_change_hands(edition: Edition, target: Target, other: Side) -> bool:
    """The other hand must be free and sound, and the edition must have a rule for using it."""
    return "melee" in edition.tables and not (has_shield(target) or cannot_use(target, other))


def _that_work(edition: Edition, threat: Threat) -> ByDefense:
    """The defences against this kind of weapon, each with its modifier."""
    against = edition.weapon_kinds[threat.weapon_kind]
    return against["defenses"] | (against.get("within_reach", {}) if threat.within_reach else {})


def _is_unready(edition: Edition, target: Target) -> bool:
    """An unbalanced weapon cannot parry once it has struck."""
    maneuver, weapon = edition.maneuvers.get(target.maneuver), parrying_weapon(edition, target)
    struck = maneuver and "melee" in maneuver and not maneuver.get("unbalanced_parries")
    return bool(
        struck and weapon and weapon.get("unbalanced") and target.weapon in ("", weapon["name"])
    )


def _sees_behind(edition: Edition, target: Target) -> int | None:
    """His penalty against an attack from behind, if he can see one."""
    rule = edition.tables.get("wide-vision")
    seen = [each for name, each in rule["back"].items() if level_of(target, name)] if rule else []
    return max(seen, default=None)


def _passes_shield(edition: Edition, threat: Threat) -> bool:
    ignores = edition.weapon_kinds[threat.weapon_kind].get("ignores_shield")
    return ignores or threat.blast or not threat.meets_shield


def _circumstances(
    edition: Edition, target: Target, kind: DefenseType, threat: Threat
) -> Iterator[Term]:
    tables, against = edition.tables, edition.weapon_kinds[threat.weapon_kind]
    rule, cite = tables["defense"], without_reading(tables["defense"]["cite"])
    if threat.facing != "front":
        behind = _sees_behind(edition, target)
        if behind is None:
            yield Term("facing", rule["side"], cite, threat.facing)
        elif threat.facing == "back":
            wide = tables["wide-vision"]
            yield Term(
                "facing", behind + wide["back_parry"] * (kind == "parry"), wide["cite"], "back"
            )
    yield Term("weapon", _that_work(edition, threat)[kind], against["cite"], against["name"])
    if target.db and _passes_shield(edition, threat):
        yield Term("no-shield", -target.db, cite)
    elif target.db and cannot_use(
        target, OTHER_SIDE[weapon_side(target, edition.shield)], _SHIELD_ARM
    ):
        yield Term("crippled-arm", rule["crippled_shield"], cite)
    if maneuver := edition.maneuvers.get(target.maneuver):
        weapon = parrying_weapon(edition, target)
        if not (maneuver.get("unbalanced_parries") and weapon and weapon.get("unbalanced")):
            bonus = maneuver.get("defends", {}).get(kind, 0)
            yield Term("maneuver", bonus, maneuver["cite"], maneuver["name"])
    if kind == "block" and target.blocks:
        more = tables["further-blocks"]
        yield Term("further", more["each"] * target.blocks, more["cite"], str(target.blocks))
    if threat.unseen:
        yield Term("unseen", rule["unseen"], cite)
    if kind == "dodge" and target.acrobatic:
        yield Term("acrobatic", rule["acrobatic"][target.acrobatic], cite, target.acrobatic)


def _parry(edition: Edition, target: Target, threat: Threat) -> Iterator[Term]:
    rule, melee = edition.tables["defense"], edition.tables.get("melee")
    if not melee:
        return
    weapon, cite = parrying_weapon(edition, target), without_reading(rule["cite"])
    if threat.swung and not edition.weapon_kinds[threat.weapon_kind].get("unarmed"):
        yield Term("bare-hand", kind_of(edition, weapon).get("parry_swing", 0), cite)
    eased = bool(weapon and weapon.get("fencing")) + bool(level_of(target, *melee["masters"]))
    each = [rule["further_parry"], *rule["further_parry_eased"]][eased]
    yield Term("further", each * target.parries, cite, str(target.parries))
    if off_hand_penalty(edition, target) and not kind_of(edition, weapon).get("unarmed"):
        yield Term("crippled-arm", rule["off_hand_parry"], melee["cite"])
