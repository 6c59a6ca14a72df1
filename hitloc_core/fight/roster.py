"""Combatants joining the fight, and the game master's corrections to them."""

import re
from collections.abc import Mapping

from .. import checks
from ..errors import HitlocError
from ..merge import merge
from ..model.fight import StoredCombatant
from ..model.fight_actions import (
    MAX_COMBATANTS,
    AddAction,
    CopyAction,
    EditAction,
    Joining,
    MarkAction,
    ReimportAction,
)
from ..model.fight_events import (
    ConditionsChanged,
    Edited,
    Event,
    Happened,
    Happening,
    Joined,
    PartMended,
    Reimported,
)
from ..model.request import TargetJson
from ..request.parts import is_part
from ..request.target import read_target
from ..wear import carried_over
from ..wording.fight_status import default_name
from .combatant import STATE_FIELDS, TURN_FIELDS, Combatant, unhurt_state
from .declared import note_turn
from .injury import drop_healed, mend, part_profile, tie_to_wound, wound_at
from .loading import Fight
from .order import initiative
from .prepared import hold
from .repair import repair
from .timers import endings

MAX_NAME = 80


def add(fight: Fight, action: AddAction) -> list[Event]:
    """Add `count` of a `target`, with ids from `next_id` and names that `names` lacks."""
    target, party = action.get("target", {}), action.get("party", False)
    model = StoredCombatant(
        id=action["next_id"],
        name=_name(target.get("name")) or default_name(party),
        edition=fight.edition_id,
        party=party,
        sheet=action.get("sheet"),
        target=target,
        state=unhurt_state(),
    )
    joined = _join(fight, action, model, action.get("names", []))
    for combatant in joined:
        _set_state(combatant, target)
    return [_joined(joined)]


def copy(fight: Fight, action: CopyAction) -> list[Event]:
    """Add `count` more like this one, unhurt. If it has no number, it becomes the first."""
    original, taken = fight.only(), action.get("names", [])
    stem, _, digits = original.name.rpartition(" ")
    if not (stem and digits.isdecimal()):
        stem = original.name
        original.name = _numbered(stem, taken)
    model: StoredCombatant = {**original.stored(), "name": stem}
    return [_joined(_join(fight, action, model, [*taken, stem, original.name]))]


def _name(value: object) -> str:
    return " ".join(checks.text(value or "", "target.name").split())[:MAX_NAME]


def _numbered(stem: str, taken: list[str]) -> str:
    """One past the highest number that this name has been given."""
    split = (name.rpartition(" ") for name in taken)
    used = [int(n) for head, _, n in split if head == stem and n.isdecimal() and len(n) < 10]
    return f"{stem} {max(used, default=0) + 1}"


def _join(
    fight: Fight, action: Joining, model: StoredCombatant, taken: list[str]
) -> list[Combatant]:
    count, stem = action.get("count", 1), model["name"]
    if len(action.get("names", ())) + count > MAX_COMBATANTS:
        message = f"A fight holds at most {MAX_COMBATANTS} combatants."
        raise HitlocError("too-large", "action.count", message)
    unnumbered = _numbered(stem, taken) == f"{stem} 1"
    plain = count == 1 and unnumbered and stem not in taken
    if unnumbered and stem in taken:
        taken = [*taken, f"{stem} 1"]  # The one without a number counts as the first.
    joined = []
    for index in range(count):
        name = stem if plain else _numbered(stem, taken)
        taken = [*taken, name]
        record: StoredCombatant = {**model, "name": name, "state": unhurt_state()}
        joined.append(fight.load({**record, "id": action["next_id"] + index}))
        joined[-1].initiative = model.get("initiative", initiative(joined[-1]))
    fight.joined += joined
    return joined


def _joined(joined: list[Combatant]) -> Joined:
    ids, names = [each.id for each in joined], [each.name for each in joined]
    return Joined(ids, names, joined[0].hp, joined[0].target.ht)


def edit(fight: Fight, action: EditAction) -> list[Event]:
    """Make `changes` to the target's fields, and remove those `unset`. No roll falls due."""
    entry, changes, unset = fight.only_entry(), action.get("changes", {}), action.get("unset", [])
    events = repair(fight, action)
    combatant = entry.combatant
    edited = {**combatant.unhurt, **changes}
    _set_target(combatant, {key: value for key, value in edited.items() if key not in unset})
    combatant.name = _name(changes.get("name")) or combatant.name
    if "weapon" in changes:
        hold(combatant, combatant.target.weapon)
    _set_state(combatant, {**dict.fromkeys(unset), **changes})
    return [*events, Happened(combatant.name, [Edited(combatant.hp, combatant.target.ht)])]


def _set_target(combatant: Combatant, target: Mapping[str, object]) -> None:
    """One who has the place in the order that the rules gave him moves with his speed."""
    by_rule = combatant.initiative == initiative(combatant)
    armour, state = combatant.target.armour, combatant.state
    combatant.set_target(target)
    state["dr_lost"] = carried_over(state["dr_lost"], armour, combatant.target.armour)
    if by_rule:
        combatant.initiative = initiative(combatant)


def _set_state(combatant: Combatant, fields: Mapping[str, object]) -> None:
    """Take the wounds, HP and conditions that a target's fields give."""
    given = {key: fields[key] for key in STATE_FIELDS if key in fields}
    if not given:
        return
    state = combatant.state
    target = read_target({**combatant.as_target(), **given}, combatant.edition)
    state["hp_lost"] = max(0, target.hp - target.current_hp)
    if "conditions" in given:
        _set_conditions(combatant, target.conditions)
    note_turn(combatant, {key: value for key, value in given.items() if key in TURN_FIELDS})
    state["recent_injury"], state["shock"] = target.recent_injury, target.shock
    state["dr_lost"] = [
        {"layer": layer, "part": part, "amount": amount}
        for (layer, part), amount in target.dr_lost.items()
    ]
    known = [part for part in state["wounds"] if is_part(part, target.body, combatant.edition)]
    for part in dict.fromkeys((*known, *target.wounds, *target.crippled, *target.lost)):
        wound = wound_at(combatant, part)
        wound["injury"] = target.wounds.get(part, 0)
        lost = part in target.lost
        crippled = lost or part in target.crippled
        if wound["crippled"] and not crippled:
            mend(combatant, part)
        elif crippled and not wound["crippled"] and (profile := part_profile(combatant, part)):
            tie_to_wound(combatant, wound, profile.conditions.on_crippled)
            combatant.suffer(wound["conditions"])
        if wound["lost"] and not lost:
            wound.pop("duration", None)
        wound["crippled"], wound["lost"] = crippled, lost
    drop_healed(combatant)


def _set_conditions(combatant: Combatant, wanted: tuple[str, ...]) -> None:
    """Only those that a target carries can be taken away here."""
    carried = combatant.state_fields().get("conditions", ())
    gone = [name for name in carried if name not in wanted]
    combatant.relieve(gone)
    combatant.suffer(name for name in wanted if name not in carried)
    combatant.state["down"] &= combatant.tables["turns"]["down_as"] not in gone


def reimport(fight: Fight, action: ReimportAction) -> list[Event]:
    """Give each combatant what has changed in his sheet, from `was` to `target`.

    Each keeps his own edits and his wounds. Without `was`, he takes the whole sheet.
    """
    target, changed = action["target"], []
    for combatant in fight.combatants:
        before = combatant.name, combatant.unhurt, combatant.hp
        if "was" in action:
            _set_target(combatant, merge(combatant.unhurt, action["was"], target))
            combatant.name = _renamed(combatant.name, action["was"], target)
            more = _hp_lost(combatant, target) - _hp_lost(combatant, action["was"])
            combatant.state["hp_lost"] = max(0, combatant.state["hp_lost"] + more)
        else:
            _set_target(combatant, target)
        if (combatant.name, combatant.unhurt, combatant.hp) != before:
            changed.append(combatant.name)
    return [Reimported(changed)] if changed else []


def _renamed(name: str, was: TargetJson, sheet: TargetJson) -> str:
    """A copy keeps his number, and one who was given a name of his own keeps that."""
    old, new = _name(was.get("name")), _name(sheet.get("name"))
    number = name.removeprefix(old)
    return new + number if old and new and re.fullmatch(r"( \d+)?", number) else name


def _hp_lost(combatant: Combatant, sheet: TargetJson) -> int:
    """The injury that a sheet starts with."""
    scores = {key: value for key, value in sheet.items() if key in ("hp", "ht", "current_hp")}
    target = read_target(scores, combatant.edition)
    return max(0, target.hp - target.current_hp)


def mark(fight: Fight, action: MarkAction) -> list[Event]:
    """Switch `what` `on` or off: "down", "party", "bleeding" (off only) or a condition."""
    combatant, on = fight.only(), action.get("on", False)
    conditions = combatant.known.keys() - combatant.derived.keys()
    choices = sorted(["down", "party", *["bleeding"] * (not on), *conditions])
    what = checks.word(action["what"], "action.what", choices)
    result: Happening
    if what == "down":
        combatant.state["down"] = on
        result = "marked-down" if on else "marked-up"
    elif what == "party":
        combatant.party = on
        result = "joined-party" if on else "left-party"
    elif what == "bleeding":
        combatant.state["bleeding"] = None
        result = "marked-not-bleeding"
    elif on:
        combatant.suffer([what])
        result = ConditionsChanged([combatant.known[what]["name"]])
    else:
        return [Happened(combatant.name, _switch_off(combatant, what))]
    return [Happened(combatant.name, [result])]


def _switch_off(combatant: Combatant, condition: str) -> list[Happening]:
    """A part is crippled only as long as something follows from it."""
    mended: list[Happening] = []
    for part, wound in combatant.state["wounds"].items():
        if wound["crippled"] and condition in wound["conditions"]:
            wound["conditions"].remove(condition)
            if not any(map(combatant.has, wound["conditions"])):
                mend(combatant, part)
                mended.append(PartMended(wound["name"]))
    combatant.relieve([condition])
    drop_healed(combatant)
    return mended or endings(combatant, [condition])


def restore(fight: Fight, _: object) -> list[Event]:
    """As if nothing had ever happened."""
    for combatant in fight.combatants:
        before, combatant.state = combatant.state, unhurt_state(combatant.state["last_key"])
        if "weapon" in before:
            combatant.state["weapon"] = before["weapon"]
        if fight.clock.get("up") == combatant.id:
            combatant.state.update({"acting": True, "began": fight.clock["seconds"]})
    return [Happened(combatant.name, ["restored"]) for combatant in fight.combatants]
