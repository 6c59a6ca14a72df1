"""A combatant in words and finished numbers.

The page saves this beside the combatant, to draw a roster before Python has started. It is never
read back, and the `show` action makes it afresh.
"""

from collections.abc import Iterator

from ..frozen import replace
from ..model.fight import DueRoll
from ..model.fight_shown import Shown, ShownEffect, ShownRoll, ShownScore, ShownToggle, ShownWound
from ..request.target import Target, read_target
from ..rulebook.edition import Edition
from ..stages.aim import ANYWHERE
from ..stages.defending import one_defense, passive_alone
from ..stages.defense import DEFENSES, defense_now, is_final, slowed
from ..stages.fighters import (
    cannot_use,
    has_shield,
    off_hand_penalty,
    parries_bare_handed,
    usual_defense,
)
from ..stages.parts import OTHER_SIDE, weapon_side
from ..stages.success import highest_success
from ..wording import fight_status
from ..wording.checks import check_text
from ..wording.effects import (
    condition_text,
    hurts_shield,
    partly_slowed,
    threshold_text,
    visible_conditions,
)
from ..wording.to_roll import BARE_HAND
from . import regeneration
from .armour import brief_dr, worn_away
from .clock import is_timed, would_change_with_time
from .combatant import Combatant
from .declared import blow_to_come
from .due import as_check, bleeding_roll, excuse_for, low_hp_check
from .injury import days_to_mend
from .prepared import prepared_attack, prepared_limits
from .rolls import SUCCESS_DICE
from .timers import running_timers
from .treatment import treatments


def shown(combatant: Combatant) -> Shown:
    state, bleeding = combatant.state, _bleeding(combatant)
    hampered = read_target(combatant.as_target(), combatant.edition)
    return {
        "hp": combatant.hp.now,
        "full_hp": combatant.hp.full,
        "fp": combatant.fp.now,
        "full_fp": combatant.fp.full,
        "figure": combatant.setting.body.figure,
        "out": combatant.out,
        "down": state["down"],
        "dead": combatant.dead,
        "scores": [] if combatant.out else list(_scores(combatant, hampered)),
        "effects": list(_effects(combatant, hampered, bleeding)),
        "bleeding": bleeding,
        "wounds": list(_wounds(combatant)),
        "due": [] if state["down"] else [_due(combatant, roll) for roll in state["due"]],
        "toggles": [_toggle(combatant, name) for name in _toggles(combatant)],
        "treatments": list(treatments(combatant)),
        "earlier": combatant.state_fields(),
        "timed": is_timed(combatant),
        "time_matters": would_change_with_time(combatant),
        "character": combatant.as_character(),
        "weapon": state.get("weapon"),
        "prepared": prepared_attack(combatant),
        "prepared_limits": list(prepared_limits(combatant)),
        "engagement": state.get("engagement"),
        "dr": brief_dr(combatant),
        "threshold": _threshold(combatant),
        "can_act": combatant.can_act,
        "unreadable": None,
    }


def shown_unreadable(salvaged: Combatant, why: str) -> Shown:
    """As a repair would leave him, but with nothing to roll or to do."""
    sound, why = shown(salvaged), fight_status.fault_text(why)
    return {
        **sound,
        "effects": [fight_status.unreadable_effect(why), *sound["effects"]],
        "due": [],
        "toggles": [],
        "treatments": [],
        "timed": False,
        "time_matters": False,
        "can_act": False,
        "unreadable": why,
    }


def _threshold(combatant: Combatant) -> str | None:
    """One who is out has only death ahead of him."""
    hp = min(0, combatant.hp.now) if combatant.out else combatant.hp.now
    return None if combatant.dead else threshold_text(combatant.request, hp) or None


def _toggle(combatant: Combatant, condition: str) -> ShownToggle:
    rule = combatant.known[condition]
    toggle: ShownToggle = {"id": condition, "name": rule["name"], "on": combatant.has(condition)}
    if "readied" in rule and combatant.can_act:
        toggle["readied"] = rule["readied"]
    return toggle


def _toggles(combatant: Combatant) -> list[str]:
    rule, traits = combatant.tables["turns"], combatant.setting.levels
    usual = [*rule["states"], *rule.get("offered", ())] if combatant.is_creature else []
    own = [name for name, each in combatant.known.items() if each.get("offered_with") in traits]
    held = [name for name in combatant.state["conditions"] if name not in combatant.derived]
    return list(dict.fromkeys(usual + own + held))


def _visible_conditions(combatant: Combatant) -> list[str]:
    """Worst first."""
    known, states = combatant.known, combatant.tables["turns"]["states"]
    held = visible_conditions(combatant.edition, combatant.conditions())
    if combatant.dead:
        return [name for name in held if known[name].get("final")]
    if combatant.out:
        held = [name for name in held if name not in combatant.derived]
    rank = {name: place for place, name in enumerate(states)}
    return sorted(held, key=lambda name: (not known[name].get("out"), rank.get(name, len(rank))))


def _effects(combatant: Combatant, hampered: Target, bleeding: str | None) -> Iterator[ShownEffect]:
    state, edition, held = combatant.state, combatant.edition, _visible_conditions(combatant)
    named: list[ShownEffect] = [
        {"name": combatant.known[name]["name"], "text": _text(combatant, name), "tag": True}
        for name in held
    ]
    # The strip has room for one tag, and being stunned or prone matters more than shock.
    first = sum(name in combatant.tables["turns"]["states"] for name in held)
    yield from named[:first]
    if (state["shock"] or state["last_shock"]) and not combatant.out:
        yield fight_status.shock_effect(state["shock"], state["last_shock"], "acting" in state)
    if not combatant.out:
        yield from _making_do(combatant, hampered)
    made = edition.maneuvers.get(hampered.maneuver)
    if made and "bars" in made and not combatant.out:
        yield fight_status.barred_effect(made["name"], made["bars"])
    yield from named[first:]
    yield from worn_away(combatant, hampered)
    if "acting" in state and (way := blow_to_come(combatant)):
        yield fight_status.next_blow_effect(way)
    for name in held:
        if blast := combatant.blast(name):
            yield fight_status.blast_effect(blast)
    if regaining := regeneration.rate(combatant):
        yield fight_status.regeneration_effect(*regaining)
    if check := low_hp_check(combatant):
        excuse = excuse_for(combatant, check) if "excused" in state else ""
        text = f"{check_text(edition, check)}. {excuse}".strip()
        yield {"name": check["name"], "text": text, "tag": False}
    if bleeding:
        yield {"name": edition.checks["bleeding"]["name"], "text": bleeding, "tag": True}
    for name, timer in running_timers(combatant).items():
        if "text" in timer and name in state["timers"] and not state["down"]:
            yield fight_status.timer_effect(timer["text"], state["timers"][name])


def _making_do(combatant: Combatant, hampered: Target) -> Iterator[ShownEffect]:
    """What his numbers assume of one who cannot stand, or cannot use his weapon arm."""
    edition = combatant.edition
    felled = any("posture" in combatant.known[name] for name in hampered.conditions)
    if hampered.posture != hampered.given_posture and not felled:
        yield fight_status.posture_effect(edition.postures[hampered.posture])
    other = OTHER_SIDE[weapon_side(hampered, edition.shield)]
    if (penalty := off_hand_penalty(edition, hampered)) and not cannot_use(hampered, other):
        yield fight_status.off_hand_effect(penalty, has_shield(hampered))


def _text(combatant: Combatant, condition: str) -> str:
    profile = combatant.profile
    if combatant.derived.get(condition) == "low-hp" and profile.hit_points.reeling_spares:
        return partly_slowed(profile)
    edition, wounds = combatant.edition, combatant.state["wounds"]
    sides = {wound["side"] for wound in wounds.values() if condition in wound["conditions"]}
    return condition_text(edition, condition, hurts_shield(edition, combatant.target, sides))


def _bleeding(combatant: Combatant) -> str | None:
    bleeding = combatant.state["bleeding"]
    if not (bleeding and bleeding["wounds"]):
        return None
    roll = bleeding_roll(combatant, bleeding)
    needed = highest_success(combatant.edition, roll["target"])
    return fight_status.bleeding_text(bleeding["wounds"], needed, roll["modifier"])


def _scores(combatant: Combatant, hampered: Target) -> Iterator[ShownScore]:
    """Move and the defences, where the target gives them, as they are now."""
    target, edition = combatant.target, combatant.edition
    if target.move is not None:
        spared = "move" in combatant.profile.hit_points.reeling_spares
        held = [
            n
            for n in combatant.conditions()
            if not (spared and combatant.derived.get(n) == "low-hp")
        ]
        now = slowed(edition, held, "move", target.move)
        yield fight_status.score("move", now, target.move)
    unhurt = replace(target, basic_speed=hampered.basic_speed, weapon=hampered.weapon)
    usual = {kind: usual_defense(edition, unhurt, kind) for kind in DEFENSES}
    if target.defense is not None:
        usual[target.defense_type] = target.defense
    scores = {
        kind: fight_status.score(kind, defense_now(combatant.setting, hampered, kind), score)
        for kind, score in usual.items()
        if score is not None
    }
    if "parry" in scores and parries_bare_handed(edition, hampered):
        scores["parry"]["note"] = BARE_HAND
    passive = None
    if "pd" not in edition.lacks:  # As for the torso, from the front.
        request = replace(combatant.request, target=replace(hampered, retreat=False))
        passive = passive_alone(request, ANYWHERE, False)[0]
    for kind, each in scores.items():
        needed, alone = each["now"], False
        if passive and needed is not None:
            defense = one_defense(request, ANYWHERE, False, kind)[0]
            needed, alone = (defense or passive).score, defense is None
        yield _as_rolled(edition, each, needed, alone)
    usable = [kind for kind, each in scores.items() if each["now"] is not None]
    if passive and not (usable and all(is_final(target, kind) for kind in scores)):
        pd: ShownScore = {"name": "Torso PD", "now": passive.score, "usual": passive.score}
        yield pd if usable else _as_rolled(edition, pd, passive.score)


def _as_rolled(
    edition: Edition, score: ShownScore, needed: int | None, alone: bool = False
) -> ShownScore:
    if needed is None or highest_success(edition, needed) == score["now"]:
        return score
    note = fight_status.score_note(score["now"], needed, highest_success(edition, needed), alone)
    return {**score, "note": note}


def _wounds(combatant: Combatant) -> Iterator[ShownWound]:
    for part, wound in combatant.state["wounds"].items():
        yield {
            "part": part,
            "name": wound["name"],
            "region": wound["region"],
            "side": wound["side"],
            "pair": wound["pair"],
            "injury": wound["injury"],
            "harm": "lost" if wound["lost"] else "crippled" if wound["crippled"] else "wound",
            "text": fight_status.wound_text(wound, days_to_mend(combatant, wound)),
        }


def _due(combatant: Combatant, roll: DueRoll) -> ShownRoll:
    edition, check = combatant.edition, as_check(roll)
    due: ShownRoll = {
        "key": roll["key"],
        "name": roll["name"],
        "about": roll.get("about"),
        "text": fight_status.roll_text(edition, roll, check),
        "detail": fight_status.roll_detail(edition, roll, check),
        "dice": roll.get("dice", SUCCESS_DICE),
        "target": None if "dice" in roll else highest_success(edition, roll["target"]),
        "later": roll["when"] == "later",
    }
    return {**due, "asked": True} if roll["when"] == "asked" else due
