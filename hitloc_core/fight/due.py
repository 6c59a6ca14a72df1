"""The rolls that a combatant owes."""

from collections.abc import Iterable

from ..dice import read_dice
from ..model.fight import BloodLoss, DueRoll, UnreadAttack
from ..model.fight_rules import OwnBlow
from ..model.result import Check
from ..reading import read
from ..stages.checks import make_check
from ..stages.hit_points import falling_to
from ..stages.urgency import urgency
from .combatant import Combatant

MOST_DUE = 100


def due_roll(check: Check) -> DueRoll:
    """A hit's check as a fight stores it. `owe` gives it its key."""
    return read({**check, "key": 0}, DueRoll, "due", "known-keys")


def as_check(roll: DueRoll) -> Check:
    """A stored roll as the stages and their wording take it."""
    plain = {**roll, "when": "now", "attribute": roll.get("attribute")}
    return read(plain, Check, "due", "known-keys")


def owe(combatant: Combatant, roll: DueRoll) -> None:
    """Add a roll to those due. One that comes each turn is never owed twice."""
    state = combatant.state
    each_turn = [each["id"] for each in state["due"] if each["when"] == "turn"]
    if len(state["due"]) >= MOST_DUE or (roll["when"] == "turn" and roll["id"] in each_turn):
        return
    state["last_key"] += 1
    state["due"].append({**roll, "key": state["last_key"]})


def owes(combatant: Combatant, *check_ids: str | None) -> bool:
    return any(roll["id"] in check_ids for roll in combatant.state["due"])


def roll_for(combatant: Combatant, check_id: str, modifier: int = 0) -> DueRoll:
    """The check that the data defines, for this combatant."""
    rule, traits = combatant.edition.checks[check_id], combatant.setting.levels
    modifier += sum(bonus for name, bonus in rule.get("trait_bonus", {}).items() if name in traits)
    roll = due_roll(make_check(combatant.request, combatant.profile, check_id, modifier))
    if "detail" in rule:
        roll["detail"] = rule["detail"]
    return damage_roll(roll, rule["blow"]) if "blow" in rule else roll


def damage_roll(roll: DueRoll, blow: OwnBlow) -> DueRoll:
    """A roll of the damage that the combatant then takes, as from any hit."""
    dice = read_dice(blow["damage"], "damage").count
    return {**roll, "dice": dice, "blow": read(blow, UnreadAttack, "blow")}


def death_roll(combatant: Combatant) -> DueRoll | None:
    """As he would make it now, if he makes any."""
    first = -combatant.target.threshold_hp
    _, checks = falling_to(combatant.request, combatant.profile, 0, first)
    return next((due_roll(check) for check in checks if check["when"] == "now"), None)


def owe_again(combatant: Combatant) -> None:
    """One more of each roll that HP so low call for."""
    hp = combatant.hp
    _, checks = falling_to(combatant.request, combatant.profile, hp.full, hp.now)
    for check in {each["id"]: each for each in checks}.values():
        if not (check["when"] == "turn" and owes(combatant, check["id"])):
            owe(combatant, {**due_roll(check), "when": "now"})


def owe_recoveries(combatant: Combatant, conditions: Iterable[str]) -> None:
    """The roll that each of these calls for on every turn."""
    for rule in () if combatant.out else map(combatant.known.__getitem__, conditions):
        if "each_turn" in rule:
            owe(combatant, roll_for(combatant, rule["each_turn"]))


def low_hp_check(combatant: Combatant) -> Check | None:
    """The roll to keep going that low HP call for each turn, if they do."""
    if combatant.state["steady"] or combatant.out:
        return None
    hp = combatant.hp.now
    _, checks = falling_to(combatant.request, combatant.profile, hp, hp)
    return next((check for check in checks if check["when"] == "turn"), None)


def excuse_for(combatant: Combatant, check: Check) -> str:
    """Why one who cannot act need not make this roll, if he need not."""
    return "" if combatant.can_act else combatant.edition.checks[check["id"]].get("when_idle", "")


def exert(combatant: Combatant) -> None:
    """He has defended or attacked after all, and owes the roll that he was excused."""
    if combatant.state.pop("excused", False) and (check := low_hp_check(combatant)):
        owe(combatant, due_roll(check))


def bleeding_roll(combatant: Combatant, bleeding: BloodLoss) -> DueRoll:
    worst = min(wound["modifier"] for wound in bleeding["wounds"])
    lost = combatant.state["hp_lost"] + bleeding["excess"]
    return roll_for(combatant, "bleeding", worst - lost // bleeding["per"])


def drop_needless_rolls(combatant: Combatant) -> None:
    due = combatant.state["due"]
    due[:] = [roll for roll in due if not combatant.dead and _is_needed(combatant, roll["id"])]


def _is_needed(combatant: Combatant, check_id: str) -> bool:
    state, moot = combatant.state, combatant.tables["turns"]["needless_when_out"]
    if check_id in moot and combatant.out and not state["down"]:
        return False
    if rule := combatant.edition.checks.get(check_id):
        unfounded = not all(map(combatant.has, rule.get("only_with", ())))
        if unfounded or combatant.has(*rule.get("needless_with", ())):
            return False
    reasons = {
        "bleeding": state["bleeding"] is not None,
        "natural-recovery": state["hp_lost"] > 0,
        combatant.profile.checks.consciousness_check: combatant.hp.now <= 0,
    }
    return reasons.get(check_id, True)


def update_due_rolls(combatant: Combatant) -> None:
    """Make each follow the combatant's HP and scores as they are now, and put them in order."""
    state, target, edition = combatant.state, combatant.target, combatant.edition
    scores = {"ht": target.ht, "dx": target.dx, "iq": target.iq, "will": target.will}
    death = death_roll(combatant) if state["due"] else None
    for roll in state["due"]:
        if death and roll["id"] == death["id"]:
            roll.update({**death, "key": roll["key"]})
        elif roll["id"] == "bleeding" and state["bleeding"]:
            roll["modifier"] = bleeding_roll(combatant, state["bleeding"])["modifier"]
        elif roll["id"] == combatant.profile.checks.consciousness_check:
            roll["modifier"] = (low_hp_check(combatant) or roll)["modifier"]
        if (attribute := roll.get("attribute")) in scores:
            roll["target"] = scores[attribute] + roll["modifier"]
    state["due"].sort(key=lambda roll: (urgency(edition, roll["id"], roll["when"]), roll["key"]))
