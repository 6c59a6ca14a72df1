"""A request, checked and cleaned, with the rules that it puts in force."""

from __future__ import annotations

from . import fields
from .attack import read_attack
from .json_text import parse_json
from .rules import read_rules, require_book
from .target import Trait, read_target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rulebook import Edition, Rulebook
    from ..rulebook.setting import Setting
    from .attack import Attack
    from .fields import Reader
    from .target import Target

__all__ = ["Request", "parse_json", "read_request"]

_FIELDS: dict[str, Reader] = {
    **dict.fromkeys(("rules", "target", "attack", "rolls"), fields.as_given),
    "seed": fields.between(-(2**64), 2**64),
}
# Each die, and the totals it can show. The cup checks those that depend on the body or attack.
_ROLLS = {
    **dict.fromkeys(("attack", "defense", "critical", "lasting"), (3, 18)),
    # A table may note its HT rolls beside the rest. A hit does not use them.
    **dict.fromkeys(("knockdown", "knockout", "knockback", "consciousness", "death"), (3, 18)),
    **dict.fromkeys(("side", "sublocation", "segment", "coverage"), (1, 6)),
    **dict.fromkeys(("location", "subtable", "pair", "damage"), (1, 100_000)),
}
_ATTACK_FACTS = frozenset(
    {"chink", "low_angle", "area", "explosion", "fencing", "wide"}
    | {"technique", "weapon_size", "ammunition"}
)


class Request:
    def __init__(
        self,
        setting: Setting,
        target: Target,
        attack: Attack,
        rolls: dict[str, list[int]],
        seed: int | None,
    ) -> None:
        self.setting = setting
        self.edition = setting.edition
        self.target = target
        self.attack = attack
        self.rolls = rolls
        self.seed = seed


def read_request(value: object, rulebook: Rulebook, needs_damage: bool = True) -> Request:
    given = fields.read_fields(value, "", _FIELDS, rulebook.edition(rulebook.edition_ids[0]))
    edition, tags = read_rules(given.get("rules"), rulebook)
    target = read_target(given.get("target", {}), edition)
    attack = read_attack(given.get("attack", {}), target.body, edition, needs_damage)
    if attack.technique:
        technique = edition.lists["techniques"][attack.technique]
        require_book(technique, tags, edition, "attack.technique")
    levels = _trait_levels(target, attack, edition) if target.traits or target.body.traits else {}
    tags += [f"trait:{trait}" for trait in levels]
    tags += _facts(target, attack)
    setting = edition.setting(
        target.body,
        attack.type,
        frozenset(tags),
        tuple(levels.items()),
        tuple(target.parts.items()),
    )
    rolls = _rolls(given["rolls"], target, edition) if "rolls" in given else {}
    return Request(setting, target, attack, rolls, given.get("seed"))


def _trait_levels(target: Target, attack: Attack, edition: Edition) -> dict[str, int]:
    """The traits that count against this attack. The target's own outrank its body's."""
    known = edition.lists["traits"]
    own = {trait.id for trait in target.traits}
    of_body = [
        Trait(name)
        for name in target.body.traits
        if own.isdisjoint(known[name].get("excludes", ()))
        and not any(name in known[each].get("excludes", ()) for each in own)
    ]
    levels: dict[str, int] = {}
    for trait in (*target.traits, *of_body):
        if not trait.to or any(word in trait.to for word in attack.words):
            levels[trait.id] = max(trait.level, levels.get(trait.id, 0))
            for included in known[trait.id].get("includes", ()):
                levels.setdefault(included, 1)
    return levels


def _facts(target: Target, attack: Attack) -> list[str]:
    """What the rules' `when` and `unless` can see of the target and the attack."""
    facts = [f"facing:{attack.facing}", f"delivery:{attack.delivery}", f"posture:{target.posture}"]
    for name in _ATTACK_FACTS.intersection(vars(attack)):
        if value := getattr(attack, name):
            facts.append(f"flag:{name.replace('_', '-')}" if value is True else f"{name}:{value}")
    if target.male:
        facts.append("flag:male")
    if target.shield:
        facts.append("flag:shield")
    if target.head_down:
        facts.append("pose:head-down")
    return facts


def _roll_reader(low: int, high: int) -> Reader:
    def read(value: object, field: str, _: object) -> list[int]:
        values = fields.items(value, field) if isinstance(value, (list, tuple)) else [value]
        return [fields.whole(each, field, low, high) for each in values]

    return read


_ROLL_READERS = {name: _roll_reader(*span) for name, span in _ROLLS.items()}


def _rolls(value: object, target: Target, edition: Edition) -> dict[str, list[int]]:
    rolls = fields.read_fields(value, "rolls", _ROLL_READERS, edition)
    table = target.body.table
    for roll in rolls.get("location", ()):
        fields.whole(roll, "rolls.location", table.dice, table.dice * table.sides)
    return rolls
