"""What a fighter does with his turn: his weapon, manoeuvre, aim, and the defences that he uses."""

from collections.abc import Mapping

from .. import checks
from ..frozen import replace
from ..model.fight import UnreadAttack, UnreadTarget
from ..model.fight_actions import DeclareAction
from ..model.fight_events import ConditionsChanged, Declared, Event, Happened, Happening
from ..model.request import DefenseType
from ..reading import read
from ..request import read_request
from ..request.attack import FIELDS, Attack
from ..request.target import Target
from ..stages.fighters import is_armed, kind_of
from .combatant import TURN_FIELDS, Combatant
from .due import exert
from .loading import Fight
from .prepared import PREPARED_FIELDS, hold, lose_aim, prepare_against, prepared_attack

_COUNTED: dict[DefenseType, str] = {"parry": "parries", "block": "blocks"}


def declare(fight: Fight, action: DeclareAction) -> list[Event]:
    """Note his `weapon`, fields of his `turn`, what he has `prepared`, and whom it is `at`."""
    combatant = fight.only()
    state = combatant.state
    turn, prepared = action.get("turn", {}), action.get("prepared", {})
    for key in turn:
        checks.word(key, "action.turn", TURN_FIELDS)
    for key in prepared:
        checks.word(key, "action.prepared", PREPARED_FIELDS)
    lost_aim = "weapon" in action and _take_up(
        combatant, action["weapon"], action.get("stows", False)
    )
    if at := action.get("at"):
        state["engagement"] = at
    note_turn(combatant, turn)
    if action.get("attacked"):
        made = state.get("turn", {}).get("maneuver", Attack.maneuver)
        if _is_no_attack(combatant, made):
            return []
        attack_made = replace(combatant.request.attack, maneuver=made)
        note_attack(combatant, attack_made, state.get("weapon", ""))
    if "maneuver" in turn:
        state.pop("preparing", None)
    if _is_no_attack(combatant, turn.get("maneuver")):
        prepare_against(combatant, at["opponent"] if at else None)
    elif prepared and at:
        prepare_against(combatant, at["opponent"])
    if "maneuver" in turn:
        prepared = _one_more_turn(combatant, turn["maneuver"]) | prepared
    if prepared:
        state["preparing"] = {**state.get("preparing", {}), **prepared}
    attack = {**prepared_attack(combatant), "type": combatant.request.attack.type}
    request = {"rules": combatant.rules, "target": combatant.as_target(), "attack": attack}
    read_request(request, combatant.rulebook, needs_damage=False)
    results: list[Happening] = [Declared(combatant.edition, action, prepared)]
    if lost_aim and "aim_seconds" not in prepared:
        results.append("aim-lost")
    return [Happened(combatant.name, results)]


def _is_no_attack(combatant: Combatant, maneuver: str | None) -> bool:
    rule = combatant.edition.maneuvers.get(str(maneuver))
    return rule is not None and "melee" not in rule and "ranged" not in rule


def _one_more_turn(combatant: Combatant, maneuver: str) -> UnreadAttack:
    rule = combatant.tables["turns"].get("builds_up", {}).get(maneuver)
    if not rule:
        return {}
    before = combatant.state.get("prepared", {}).get(rule["field"])
    turns = min(rule["most"], 1 + (before if isinstance(before, int) else 0))
    return read({rule["field"]: turns}, UnreadAttack, "prepared")


def note_turn(combatant: Combatant, fields: Mapping[str, object]) -> None:
    """A field that is null, zero or false is forgotten."""
    turn = {**combatant.state.pop("turn", {}), **fields}
    if kept := {key: value for key, value in turn.items() if value}:
        combatant.state["turn"] = read(kept, UnreadTarget, "turn")


def forget_turn(combatant: Combatant) -> None:
    """A new turn starts clean, but for what the last one prepared."""
    state = combatant.state
    state.pop("turn", None)
    state.pop("attacks", None)
    state.pop("excused", None)
    state.pop("prepared", None)
    if prepared := state.pop("preparing", None):
        state["prepared"] = prepared
    else:
        state.pop("prepared_against", None)


def note_attack(combatant: Combatant, attack: Attack, weapon: str) -> None:
    """It uses up what he had prepared, and its manoeuvre governs his defences."""
    state = combatant.state
    ends_rapid_strike = "rapid_strike" in prepared_attack(combatant)
    exert(combatant)
    lose_aim(combatant)
    state.pop("preparing", None)
    if not state.get("acting"):  # On his own turn, a feint serves for a second attack too.
        state.pop("prepared", None)
    _take_up(combatant, weapon)
    if attack.rapid_strike or ends_rapid_strike:
        state["prepared"] = {**state.get("prepared", {}), "rapid_strike": not ends_rapid_strike}
    # A further blow in one turn does not take back an All-Out Attack.
    is_further = state.get("acting") and "attacks" in state and attack.maneuver == Attack.maneuver
    if attack.maneuver in combatant.edition.maneuvers and not is_further:
        note_turn(combatant, {"maneuver": attack.maneuver})
    state["attacks"] = state.get("attacks", 0) + (not ends_rapid_strike)


def blow_to_come(combatant: Combatant) -> str | None:
    """The name of the way of attacking that leaves him another blow this turn."""
    if "rapid_strike" in prepared_attack(combatant):
        return FIELDS["rapid_strike"].row["label"]
    maneuver = combatant.edition.maneuvers.get(combatant.state.get("turn", {}).get("maneuver", ""))
    made = combatant.state.get("attacks", 0)
    return maneuver["name"] if maneuver and 0 < made < maneuver.get("attacks", 1) else None


def _take_up(combatant: Combatant, weapon: str, stows: bool = False) -> bool:
    """Whether it cost him an aim. A punch neither brings a weapon back nor puts one away."""
    held = combatant.state["conditions"]
    fields = next((each.fields for each in combatant.target.weapons if each.name == weapon), None)
    if not kind_of(combatant.edition, fields).get("unarmed"):
        combatant.relieve(name for name in held if combatant.known[name].get("until_armed"))
    elif not stows and _is_on_guard(combatant):
        return False
    return bool(weapon) and hold(combatant, weapon)


def _is_on_guard(combatant: Combatant) -> bool:
    """Whether he holds a weapon that parries. An unbalanced one would be taken to have struck."""
    return any(
        "parry" in each.fields
        and not (
            each.fields.get("unbalanced") or kind_of(combatant.edition, each.fields).get("unarmed")
        )
        for each in combatant.target.weapons
        if each.name == combatant.state.get("weapon")
    )


def disarm(combatant: Combatant) -> list[str]:
    """The conditions that it brings: none for one with no weapon to drop."""
    armed = is_armed(combatant.edition, combatant.target) and not combatant.dead
    brought = combatant.tables["turns"].get("on_disarmed", []) if armed else []
    combatant.suffer(brought)
    return brought


def note_defense(
    combatant: Combatant, defender: Target, tried: list[DefenseType], in_order: bool
) -> list[Event]:
    """A defence counts whether or not it works. A retreat lasts through the foe's turn."""
    results: list[Happening] = []
    for field in (_COUNTED[kind] for kind in tried if kind in _COUNTED):
        note_turn(combatant, {field: getattr(defender, field) + 1})
    if defender.retreat:
        note_turn(combatant, {"retreat" if in_order else "retreated": True})
    if defender.drop and (dropped := combatant.tables["turns"].get("on_drop")):
        combatant.suffer(dropped)
        results.append(ConditionsChanged([combatant.known[name]["name"] for name in dropped]))
    if tried or defender.retreat or defender.drop:
        exert(combatant)
        if lose_aim(combatant):
            results.append("aim-lost")
    return [Happened(combatant.name, results)] if results else []


def end_retreat(combatant: Combatant) -> None:
    """It was good against one foe's attacks, and he has no other until his next turn."""
    note_turn(combatant, {"retreat": False, "retreated": True})
