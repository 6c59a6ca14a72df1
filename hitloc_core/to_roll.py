"""What to roll for an attack, before any damage.

No die is thrown here, but for a random location that the defence depends on. Its roll or the seed
must be given, so that the wound lands in the same place.
"""

from .cup import Cup
from .dice import Dice
from .frozen import replace
from .model.answer import WordedDie
from .model.request import AttackJson
from .model.to_roll import DamageToRoll, OfferedDefense, Thrown, ToRollReply
from .model.values import Aim, AttackRoll, Choice, Steps
from .request import Request
from .stages.aim import take_aim
from .stages.attack_roll import roll_attack
from .stages.critical import read_table
from .stages.defending import (
    as_landed,
    can_drop,
    can_retreat,
    limit_steps,
    one_defense,
    passive_alone,
    threat_of,
    waits_for_location,
)
from .stages.defense import DEFENSES, is_final
from .stages.fighters import parries_bare_handed
from .stages.locate import locate
from .stages.skill import most_deceptive
from .wording import to_roll as words


def to_roll(request: Request) -> ToRollReply:
    attack, edition, target = request.attack, request.edition, request.target
    cup = Cup(request.rolls, request.seed)
    aim, aiming = take_aim(request, Choice(attack.location, attack.side, attack.pair), cup)
    met = aim
    if waits_for_location(request, aim) and ("location" in cup.given or cup.seed is not None):
        landing, locating = locate(request, aim, False, cup)
        aiming, met = aiming + locating, as_landed(aim, landing)
    roll, rolling = roll_attack(request, aim, cup, only_given=True, met=met)
    wanted = _table_roll(request, aim, roll, cup, rolling)
    near_miss = roll.outcome == "near-miss"
    offers, defending = ([], []) if roll.critical else _offers(request, met, near_miss)
    texts = [each["text"] for each in offers]
    outdone = [s for s in defending if s["rule"] == "no-defense" and s["why"] == "below-pd"]
    if outdone or not (offers or roll.critical):
        passive, more = passive_alone(request, met, near_miss)
        if passive:
            texts.append(words.passive_text(edition, passive, outdone))
            defending += more + limit_steps(edition, passive)
    # The defences' numbers go after the attack's, and before the dice.
    split = sum(step["rule"] in ("unaimed", "skill") for step in rolling)
    steps, dice = words.worded(
        request, aim, [*aiming, *rolling[:split], *defending, *rolling[split:]]
    )
    roll_text = words.roll_text(edition, roll.skill)
    defense_text = words.defense_text(target.name, texts, defending)
    movable = [each["id"] for each in offers if not is_final(target, each["id"])]
    told = attack.hits or attack.missed_by or attack.critical or attack.critical_miss
    return {
        "skill": roll.skill,
        "ranged": attack.ranged,
        "unaimed": attack.unaimed,
        "defenses": offers,
        "can_retreat": bool(movable) and can_retreat(request),
        "can_drop": ("dodge" in movable or attack.distance > 0) and can_drop(request),
        "lies_low": attack.ranged and _lies_low(request),
        "most_deceptive": 0 if attack.skill is None else most_deceptive(request, aim, attack.skill),
        "damage": _damage(request),
        "roll_text": roll_text,
        "defense_text": defense_text,
        "sentence": ". ".join(filter(None, (roll_text, defense_text))),
        "warning": words.warning(request, roll.skill),
        "thrown": _thrown(request, aim, roll, rolling) if told or dice else None,
        "dice": dice,
        "wanted": wanted,
        "steps": steps,
    }


def _offers(request: Request, aim: Aim, near_miss: bool) -> tuple[list[OfferedDefense], Steps]:
    offers: list[OfferedDefense] = []
    steps: Steps = []
    edition, threat = request.edition, threat_of(request)
    for kind in DEFENSES:
        defense, working = one_defense(request, aim, near_miss, kind)
        steps += working
        if defense:
            steps += limit_steps(edition, defense)
            text = words.offer_text(edition, defense)
            worked_out = not is_final(request.target, kind)
            if worked_out and threat.is_from_either_side:
                text += words.only_from(request.target, kind)
            if worked_out and kind == "parry" and parries_bare_handed(edition, request.target):
                text += f" ({words.BARE_HAND})"
            offer: OfferedDefense = {"id": kind, "target": defense.score, "text": text}
            if defense.dives:
                offer.update({"text": text + words.FROM_A_BLAST, "leaves": {"dived": True}})
            offers.append(offer)
    return sorted(offers, key=lambda each: -each["target"]), steps


def _table_roll(
    request: Request, aim: Aim, roll: AttackRoll, cup: Cup, steps: Steps
) -> WordedDie | None:
    """The die that a critical table still needs. One that was given adds its step."""
    edition, setting = request.edition, request.setting
    if roll.fumble and roll.fumble.table and not roll.fumble.row:
        return words.die("critical", edition.miss_tables[roll.fumble.table]["name"])
    if not roll.critical:
        return None
    profile = aim.profile or setting.profile(setting.trunk)
    if "critical" not in cup.given:
        return words.die("critical", edition.critical_tables[profile.damage.critical_table]["name"])
    if aim.profile:  # Which table a random hit reads is not known yet.
        steps.append(read_table(request, profile, cup)[1])
    return None


def _damage(request: Request) -> DamageToRoll | None:
    """Of close buckshot it is one pellet's dice that are typed."""
    attack, dice, times = request.attack, request.attack.damage, request.attack.dr_times
    if not isinstance(dice, Dice):
        return None
    dice = replace(dice, count=dice.count // times, add=dice.add // times)
    then = f", counted × {times}" if times > 1 else ", counted half" if attack.half_damage else ""
    text = f"{dice} {attack.type}{then}"
    return {"dice": str(dice), "most": dice.total(dice.count * dice.sides), "text": text}


def _thrown(request: Request, aim: Aim, roll: AttackRoll, steps: Steps) -> Thrown:
    hits = roll.hits if roll.landed else 0
    same: AttackJson = {"hits": hits} if hits else {}
    if roll.critical:
        same["critical"] = True
    if roll.dived:
        same["dived"] = True
    if roll.outcome == "near-miss":
        same["missed_by"] = 1
    if hits and roll.fumble and roll.fumble.by == "defender":
        same["botched_defense"] = next(kind for kind in DEFENSES if kind == roll.fumble.after)
    if hits and request.attack.unaimed:
        same["location"] = request.attack.location
    text = words.thrown_text(request, aim, roll, steps)
    return {
        "outcome": roll.outcome,
        "critical": roll.critical,
        "hits": hits,
        "text": text,
        "attack": same,
    }


def _lies_low(request: Request) -> bool:
    """Whether any rule waits only for the attack to come from level ground."""
    low = {"flag:low-angle"}
    tags = request.setting.tags
    return any(
        rule.may_apply(tags | low) and not rule.may_apply(tags - low)
        for rule in request.edition.rules
    )
