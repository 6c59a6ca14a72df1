"""First Aid, Surgery, and HP or FP changed by the game master's word."""

from __future__ import annotations

from ..errors import HitlocError
from ..request import fields
from ..words import signed
from .clock import span_text
from .due import forget, owe, own_check
from .harm import fp_text, heal, hp_text, hurt_anew, lose_fp, lose_hp, regain_fp, scaled
from .scene import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .combatant import Combatant
    from .scene import Scene
    from .settle import Roll

    Json = dict[str, Any]

MAX_TL = 12
_SIDES = 6


def adjust(scene: Scene, action: Json) -> None:
    """Add `hp` or `fp`, or take them away: a spell, a potion, a fall."""
    combatant = scene.only()
    hp, fp = (whole(action, key, -fields.MAX_NUMBER, fields.MAX_NUMBER, 0) for key in ("hp", "fp"))
    if hp > 0:
        combatant.say(heal(combatant, hp) + ".")
    elif hp < 0:
        hurt_anew(combatant)
        lose_hp(combatant, -hp)
        combatant.say(f"loses {-hp} HP, {hp_text(combatant)}.")
    if fp > 0:
        combatant.say(f"regains {regain_fp(combatant, fp)} FP, {fp_text(combatant)}.")
    elif fp < 0:
        hurt = lose_fp(combatant, -fp)
        injury = f" and {hp_text(combatant)}" if hurt else ""
        combatant.say(f"loses {-fp} FP, {fp_text(combatant)}{injury}.")


def treatments(combatant: Combatant) -> Iterator[Json]:
    """What can be done for this combatant now. `skill` names the healer's roll, if there is one."""
    state, aid = combatant.state, combatant.tables.get("first-aid")
    if not aid or combatant.dead or not combatant.alive:
        return
    needs = {wound["needs_surgery"] for wound in state.bleeding["wounds"]} if state.bleeding else ()
    takes = f"Takes {span_text(aid['bandage_s'])}."
    if False in needs:
        yield _offer("stop-bleeding", "Bandage", "First Aid", f"Stops the bleeding. {takes}")
    elif state.hp_lost and not (state.bandaged or state.treated):
        note = f"Restores {scaled(combatant, aid['bandage_hp'])} HP. {takes}"
        yield _offer("bandage", "Bandage", None, note)
    if state.hp_lost and not state.treated:
        note = "Restores HP by tech level, once for these wounds."
        yield _offer("treat-shock", "Treat shock", "First Aid", note) | {"most_tl": MAX_TL}
    if True in needs:
        yield _offer("operate", "Operate", "Surgery", "Stops bleeding that First Aid cannot.")
    if combatant.has("mortal-wound") or combatant.has("coma"):
        note = f"Takes {span_text(combatant.tables['surgery']['stabilise_s'])}."
        yield _offer("stabilise", "Stabilise", "Surgery", note)
    if _unjudged(combatant):
        yield _offer("judge", "Crippling duration", None, "A roll for each crippled part.")


def _offer(treatment: str, name: str, skill: str | None, note: str) -> Json:
    return {"id": treatment, "name": name, "skill": skill, "note": note}


def _unjudged(combatant: Combatant) -> list[str]:
    """Crippled parts with no duration, and no roll due for one."""
    owed = {check.get("part") for check in combatant.state.due}
    return [
        part
        for part, wound in combatant.state.wounds.items()
        if wound["crippled"] and not (wound.get("duration") or wound["lost"] or part in owed)
    ]


def treat(scene: Scene, action: Json) -> None:
    """Begin a `treatment`. The healer's roll, against `skill`, falls due."""
    combatant = scene.only()
    offers = {offer["id"]: offer for offer in treatments(combatant)}
    offer = offers.get(fields.text(action.get("treatment"), "action.treatment"))
    if offer is None:
        message = f"{combatant.name} cannot have that treatment now."
        raise HitlocError("conflict", "action.treatment", message)
    if offer["id"] == "bandage":
        combatant.say(f"bandaged; {_bandage(combatant)}.")
    elif offer["id"] == "judge":
        for part in _unjudged(combatant):
            check = own_check(combatant, "crippling-duration", combatant.profile.duration_bonus)
            about = combatant.state.wounds[part]["name"]
            owe(combatant, check, part=part, about=about, when="asked")
        combatant.say("time to see how long the crippling lasts.")
    else:
        forget(combatant, offer["id"])
        skill = whole(action, "skill", 1, fields.MAX_MODIFIER)
        check = _healers_check(combatant, offer, action)
        owe(combatant, check, target=skill + check["modifier"])
        combatant.say(f"{offer['skill']} {skill} {check['goal']}.")


def _healers_check(combatant: Combatant, offer: Json, action: Json) -> Json:
    check = {"id": offer["id"], "name": offer["skill"], "when": "asked", "modifier": 0}
    check |= {"goal": "to stop the bleeding", "on_failure": [], "detail": offer["note"]}
    if offer["id"] == "treat-shock":
        tl = whole(action, "tl", 0, MAX_TL)
        level = [row for row in combatant.tables["first-aid"]["levels"] if row["from_tl"] <= tl][-1]
        detail = f"Takes {level['minutes']} minutes, and restores {_dice_text(level['add'])}."
        check |= {"goal": "to treat shock", "add": level["add"], "detail": detail}
    elif offer["id"] == "stabilise":
        rule, depth = combatant.tables["surgery"], -combatant.hp // combatant.target.hp
        modifier = min([0, *(penalty for least, penalty in rule["depths"] if depth >= least)])
        modifier += rule["each_retry"] * combatant.state.operations
        detail = f"Skill{signed(modifier)}. {offer['note']}" if modifier else offer["note"]
        check |= {"goal": "to stabilise the wound", "modifier": modifier, "detail": detail}
    return check


def _dice_text(add: int) -> str:
    return f"1d{signed(add) if add else ''}"


def _bandage(combatant: Combatant) -> str:
    amount = combatant.state.bandaged = scaled(
        combatant, combatant.tables["first-aid"]["bandage_hp"]
    )
    return heal(combatant, amount)


def _staunch(combatant: Combatant) -> str:
    """End the bleeding that First Aid can end."""
    bleeding = combatant.state.bleeding
    if not bleeding:
        return ""
    bleeding["wounds"] = [wound for wound in bleeding["wounds"] if wound["needs_surgery"]]
    return "still bleeding inside" if bleeding["wounds"] else "the bleeding stops"


def stop_bleeding(combatant: Combatant, _: Json, roll: Roll) -> str:
    if not roll.success:
        return "still bleeding"
    fresh = not (combatant.state.bandaged or combatant.state.treated)
    told = [_staunch(combatant), _bandage(combatant) if fresh else ""]
    return "; ".join(filter(None, told))


def treat_shock(combatant: Combatant, check: Json, roll: Roll) -> str:
    combatant.state.treated = True
    if roll.critical_failure:
        injury = combatant.tables["first-aid"]["critical_failure_hp"]
        lose_hp(combatant, injury)
        return f"loses {injury} HP, {hp_text(combatant)}"
    if not roll.success:
        return "no HP restored"
    told = [_staunch(combatant)]
    if roll.critical_success:
        told.append(_restore(combatant, check, _SIDES))
    else:
        detail = f"{_dice_text(check.get('add') or 0)}, bandaging included."
        owe(combatant, check, id="hp-restored", goal="for the HP restored", dice=1, detail=detail)
    return "; ".join(filter(None, told))


def hp_restored(combatant: Combatant, check: Json, roll: Roll) -> str:
    return _restore(combatant, check, roll.total)


def _restore(combatant: Combatant, check: Json, die: int) -> str:
    rolled = max(combatant.tables["first-aid"]["least_hp"], die + (check.get("add") or 0))
    return heal(combatant, max(0, scaled(combatant, rolled) - combatant.state.bandaged))


def operate(combatant: Combatant, _: Json, roll: Roll) -> str:
    if not roll.success:
        return "still bleeding"
    combatant.state.bleeding = None
    return "the bleeding stops"


def stabilise(combatant: Combatant, _: Json, roll: Roll) -> str:
    if not roll.success:
        combatant.state.operations += 1
        return "still in danger"
    return out_of_danger(combatant)


def out_of_danger(combatant: Combatant) -> str:
    combatant.state.operations = 0
    combatant.relieve("mortal-wound", "coma")
    combatant.suffer(("unconscious",))
    return "out of danger, but unconscious"
