"""Critical misses: the attacker's own, those that a fine defence forces, and the defender's."""

from typing import Literal

from ..cup import Cup
from ..model.attack_steps import FumbleStep
from ..model.steps import CriticalStep
from ..model.values import Fumble, Steps
from ..request import Request
from .critical import reads_tables
from .fighters import kind_of, kind_used, parrying_weapon
from .success import is_critical_failure, is_critical_success

_Culprit = tuple[Literal["attacker", "defender"], str]  # and the roll that it came of


def find_fumble(
    request: Request, rolls: Steps, cup: Cup, only_given: bool
) -> tuple[Fumble | None, Steps]:
    """From the steps of the attack and defence rolls. Its table is read only when asked for."""
    culprit = _culprit(request, rolls)
    if culprit is None:
        return None, []
    (by, after), edition, attack = culprit, request.edition, request.attack
    rule = edition.tables["defense"]
    text = next(
        (v for k, v in rule["critical_failure"].items() if (by, after) == ("defender", k)), ""
    )
    cite = (edition.tables["success"] if after == "attack" else rule)["cite"]
    step: FumbleStep = {"rule": "fumble", "by": by, "after": after, "text": text, **cite}
    if by == "attacker":
        kind = edition.weapon_kinds[kind_used(edition, attack)]
    else:
        kind = kind_of(edition, parrying_weapon(edition, request.target))
    if text or "misses" not in kind:
        return Fumble(by, after, text), [step]
    table = edition.miss_tables[kind["misses"]]
    trunk = request.setting.profile(request.setting.trunk)
    wanted = "critical" in cup.given or (
        not only_given and (attack.critical_miss or reads_tables(request, trunk))
    )
    if not wanted:
        return Fumble(by, after, table=kind["misses"]), [step]
    roll = cup.roll("critical", 3)
    row = next(row for row in table["rows"] if roll <= row["to"])
    variant: Literal["", "ranged", "parrying"] = ""
    if by == "defender" and "parrying" in row:
        variant = "parrying"
    elif by == "attacker" and attack.ranged and "ranged" in row:
        variant = "ranged"
    text = row[variant] if variant else row["text"]
    read: CriticalStep = {
        "rule": "critical",
        "die": "critical",
        "roll": roll,
        "table": table["name"],
        "text": text,
        **table["cite"],
    }
    return Fumble(by, after, text, kind["misses"], row, variant), [step, read]


def _culprit(request: Request, rolls: Steps) -> _Culprit | None:
    edition, ranged = request.edition, request.attack.ranged
    if request.attack.critical_miss:
        return "attacker", "attack"
    if request.attack.botched_defense:
        return "defender", request.attack.botched_defense
    for step in rolls:
        if step["rule"] == "attack":
            # A shot is not fumbled just by missing widely.
            wide = ranged and step["roll"] < edition.tables["success"]["never"]
            if not wide and is_critical_failure(edition, step["roll"], step["skill"]):
                return "attacker", "attack"
        elif step["rule"] == "defense" and step["kind"] != "passive":
            rule, roll = edition.tables["defense"], step["roll"]
            if fixed := rule.get("critical_rolls"):
                fine, botched = roll <= fixed[0], roll >= fixed[1]
            else:
                fine = is_critical_success(edition, roll, step["target"])
                botched = is_critical_failure(edition, roll, step["target"])
            if botched or (fine and not ranged):
                return "defender" if botched else "attacker", step["kind"]
    return None
