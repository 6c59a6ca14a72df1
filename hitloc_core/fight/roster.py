"""Combatants joining the fight, and the game master's corrections to them."""

from __future__ import annotations

from ..errors import HitlocError
from ..request import fields
from ..request.target import read_target
from ..words import listed
from .combatant import DERIVED, EARLIER, State
from .harm import drop_healed, hp_text, mend, tie, wound_at
from .scene import MAX_COMBATANTS, switch, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .combatant import Combatant
    from .scene import Scene

    Json = dict[str, Any]

MAX_NAME = 80


def add(scene: Scene, action: Json) -> None:
    """Add `count` of a `target`, with ids from `next_id` and names that `names` lacks."""
    target = fields.mapping(action.get("target", {}), "action.target")
    party, sheet = switch(action, "party"), action.get("sheet")
    model = {"edition": scene.rules["edition"], "party": party, "target": target}
    model["sheet"] = None if sheet is None else fields.text(sheet, "action.sheet")
    name = _name(target.get("name")) or ("Hero" if party else "Foe")
    for combatant in _join(scene, action, model, name, _taken(action)):
        _set_earlier(combatant, {key: target[key] for key in EARLIER if key in target})


def copy(scene: Scene, action: Json) -> None:
    """Add `count` more like this one, unhurt. If it has no number, it becomes the first."""
    original, taken = scene.only(), _taken(action)
    stem, _, digits = original.name.rpartition(" ")
    if not (stem and digits.isdecimal()):
        stem = original.name
        original.name = _numbered(stem, taken)
    model = {key: value for key, value in original.record().items() if key != "state"}
    _join(scene, action, model, stem, [*taken, stem, original.name])


def _taken(action: Json) -> list[str]:
    names = fields.items(action.get("names", []), "action.names", MAX_COMBATANTS)
    return [fields.text(name, "action.names") for name in names]


def _name(value: object) -> str:
    return " ".join(fields.text(value or "", "target.name").split())[:MAX_NAME]


def _numbered(stem: str, taken: list[str]) -> str:
    """One past the highest number that this name has been given."""
    split = (name.rpartition(" ") for name in taken)
    used = [int(n) for head, _, n in split if head == stem and n.isdecimal() and len(n) < 10]
    return f"{stem} {max(used, default=0) + 1}"


def _join(scene: Scene, action: Json, model: Json, stem: str, taken: list[str]) -> list[Combatant]:
    count, first = whole(action, "count", 1, MAX_COMBATANTS, 1), whole(action, "next_id", 1, 2**48)
    if len(_taken(action)) + count > MAX_COMBATANTS:
        message = f"A fight holds at most {MAX_COMBATANTS} combatants."
        raise HitlocError("too-large", "action.count", message)
    plain = count == 1 and stem not in taken and _numbered(stem, taken) == f"{stem} 1"
    if stem in taken and _numbered(stem, taken) == f"{stem} 1":
        taken = [*taken, f"{stem} 1"]  # The one without a number counts as the first.
    joined = []
    for index in range(count):
        name = stem if plain else _numbered(stem, taken)
        taken = [*taken, name]
        joined.append(scene.enter(model | {"id": first + index, "name": name}))
    scene.combatants += joined
    scene.extras["added"] = [each.id for each in joined]
    who = joined[0].name if count == 1 else f"{joined[0].name} to {joined[-1].name}"
    target = joined[0].target
    scene.lines.append(f"{who} join{'s' * (count == 1)}: HP {target.hp}, HT {target.ht}.")
    return joined


def edit(scene: Scene, action: Json) -> None:
    """Make `changes` to the target's fields, and remove those `unset`. No roll falls due."""
    combatant = scene.only()
    changes = fields.mapping(action.get("changes", {}), "action.changes")
    unset = fields.texts(action.get("unset", []), "action.unset")
    combatant.describe({k: v for k, v in (combatant.base | changes).items() if k not in unset})
    combatant.name = _name(changes.get("name")) or combatant.name
    given = dict.fromkeys(unset) | changes
    _set_earlier(combatant, {key: given[key] for key in EARLIER if key in given})
    combatant.say(f"edited. {hp_text(combatant)}, HT {combatant.target.ht}.")


def _set_earlier(combatant: Combatant, given: Json) -> None:
    if not given:
        return
    state = combatant.state
    whole_state = combatant.earlier() | given
    target = read_target(combatant.base | whole_state, combatant.edition)
    state.hp_lost = max(0, target.hp - target.current_hp)
    if "conditions" in given:
        _set_conditions(combatant, target.conditions)
    state.recent_injury, state.shock = target.recent_injury, target.shock
    state.dr_lost = list(whole_state.get("dr_lost") or ())
    for part in dict.fromkeys((*state.wounds, *target.wounds, *target.crippled, *target.lost)):
        wound = wound_at(combatant, part)
        wound["injury"] = target.wounds.get(part, 0)
        lost = part in target.lost
        crippled = lost or part in target.crippled
        if wound["crippled"] and not crippled:
            mend(combatant, part)
        elif crippled and not wound["crippled"]:
            _cripple(combatant, part, wound)
        if wound["lost"] and not lost:
            wound.pop("duration", None)
        wound["lost"] = lost
    drop_healed(combatant)


def _set_conditions(combatant: Combatant, wanted: tuple[str, ...]) -> None:
    """Only those that a target carries can be taken away here."""
    carried = combatant.earlier().get("conditions", ())
    gone = [name for name in carried if name not in wanted]
    combatant.relieve(*gone)
    combatant.suffer(name for name in wanted if name not in carried)
    combatant.state.down &= "unconscious" not in gone


def _cripple(combatant: Combatant, part: str, wound: Json) -> None:
    wound["crippled"] = True
    location = part.partition(":")[0]
    if location in combatant.setting.body.locations:
        tie(combatant, wound, list(combatant.setting.profile(location).on_crippled))
        combatant.suffer(wound["conditions"])


def reimport(scene: Scene, action: Json) -> None:
    """Give each combatant this `target`. Each keeps its name and all that has happened to it."""
    target = fields.mapping(action.get("target"), "action.target")
    changed = []
    for combatant in scene.combatants:
        before = combatant.base
        combatant.describe(target)
        changed += [combatant.name] * (combatant.base != before)
    if changed:
        scene.lines.append(f"Updated from the sheet: {listed(changed)}.")


def mark(scene: Scene, action: Json) -> None:
    """Switch `what` `on` or off: "down", "party", "bleeding" (off only) or a condition."""
    combatant, on = scene.only(), switch(action, "on")
    conditions = combatant.edition.conditions
    known = ["down", "party", *["bleeding"] * (not on), *(conditions.keys() - DERIVED)]
    what = fields.word(action.get("what"), "action.what", sorted(known))
    if what == "down":
        combatant.state.down = on
        combatant.say("down." if on else "back in the fight.")
    elif what == "party":
        combatant.party = on
        combatant.say("joins the party." if on else "leaves the party.")
    elif what == "bleeding":
        combatant.state.bleeding = None
        combatant.say("no longer bleeding.")
    else:
        combatant.relieve(what)
        combatant.suffer([what] * on)
        combatant.say(f"{'' if on else 'no longer '}{conditions[what]['name'].lower()}.")


def restore(scene: Scene, _: Json) -> None:
    """As if nothing had ever happened."""
    for combatant in scene.combatants:
        last_key = combatant.state.last_key
        combatant.state = State()
        combatant.state.last_key = last_key
        combatant.say("restored to full health.")


def check(scene: Scene, _: Json) -> None:
    """Refuse combatants that could not be hit, and change nothing."""
    for index, combatant in enumerate(scene.combatants):
        try:
            read_target(combatant.base | combatant.earlier(), combatant.edition)
        except HitlocError as error:
            raise HitlocError(error.code, f"combatants.{index}.state", error.message) from None
    scene.combatants = []
