"""Basic damage: the dice, and all that changes them before armour."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hit import Hit


def roll_damage(hit: Hit) -> None:
    attack = hit.attack
    dice = attack.damage
    if isinstance(dice, int):
        basic = dice
        if hit.effect.get("maximum"):
            hit.note("take-maximum", hit.cite("critical_table"))
    elif hit.effect.get("maximum"):
        basic = max(dice.total(dice.count * dice.sides), hit.profile.minimum_damage)
        hit.note("maximum", hit.cite("critical_table"), dice=str(dice), damage=basic)
    else:
        roll = hit.cup.roll("damage", dice.count, dice.sides)
        basic = max(dice.total(roll), hit.profile.minimum_damage)
        thrown = {"die": "damage", "roll": roll, "count": dice.count, "sides": dice.sides}
        hit.note("damage", hit.cite("minimum_damage"), **thrown, dice=str(dice), damage=basic)
    hit.basic = _scaled(hit, basic)


def _scaled(hit: Hit, basic: int) -> int:
    attack = hit.attack
    factor = attack.damage_multiplier * hit.effect.get("times", 1)
    if factor > 1:
        basic *= factor
        hit.note("times", hit.cite("critical_table"), times=factor, damage=basic)
    if attack.half_damage:
        basic //= 2
        hit.note("half-damage", hit.cite("knockback_st"), damage=basic)
    if attack.distance:
        divisor = hit.profile.explosion_falloff * attack.distance
        basic //= divisor
        cite = hit.cite("explosion_falloff")
        hit.note("explosion", cite, distance=attack.distance, divisor=divisor, damage=basic)
    return basic
