"""The steps of a hit's working. `rule` tells them apart, and each cites where its rule is from."""

from typing import Literal, TypedDict, final

from .attack_steps import AttackingStep, AttackStep, DefenseStep, DuckStep, MissStep, TooHardStep
from .cited import Cited, Rolled
from .place_steps import PlaceStep
from .wound_steps import WoundStep


class Bleeding(TypedDict):
    interval_s: int
    modifier: int
    needs_surgery: bool


class PartialInjury(TypedDict):
    dx: int
    whole_body: bool
    dodge: int
    move_percent: int
    will_roll: int | None
    after_s: int


@final
class CriticalStep(Rolled):
    rule: Literal["critical"]
    table: str
    text: str


@final
class PlainStep(Cited):
    rule: Literal["bypass", "take-maximum", "permanent"]


@final
class DamageStep(Rolled):
    rule: Literal["damage"]
    count: int
    sides: int
    dice: str
    damage: int


@final
class MaximumStep(Cited):
    rule: Literal["maximum"]
    dice: str
    damage: int


@final
class TimesStep(Cited):
    rule: Literal["times"]
    times: int
    damage: int


@final
class HalfDamageStep(Cited):
    rule: Literal["half-damage"]
    damage: int


@final
class ExplosionStep(Cited):
    rule: Literal["explosion"]
    distance: int
    divisor: int
    damage: int


@final
class EdgeProtectionStep(Cited):
    rule: Literal["edge-protection"]
    type: str


@final
class PenetrationStep(Cited):
    rule: Literal["penetration"]
    basic: int
    dr: int
    penetrating: int


@final
class VulnerabilityStep(Cited):
    rule: Literal["vulnerability"]
    times: int


@final
class MultiplierStep(Cited):
    rule: Literal["multiplier"]
    type: str
    location: str
    penetrating: int
    multiplier: str
    injury: int


@final
class BluntTraumaStep(Cited):
    rule: Literal["blunt-trauma"]
    damage: int
    per: int
    injury: int


@final
class ReductionStep(Cited):
    rule: Literal["reduction"]
    divisor: int
    injury: int


@final
class InjuryChangeStep(Cited):
    rule: Literal["most-injury", "limit", "ignored"]
    was: int
    injury: int


@final
class CrippledStep(Cited):
    rule: Literal["crippled"]
    location: str
    least: int
    over: str  # the share of HP that it exceeds, such as "1/2"; empty for a fixed number of hits
    earlier: int
    injury: int


@final
class DestroyedStep(Cited):
    rule: Literal["destroyed"]
    least: int
    severed: bool


@final
class CapStep(Cited):
    rule: Literal["cap"]
    was: int
    earlier: int
    injury: int


@final
class MajorWoundStep(Cited):
    rule: Literal["major-wound"]
    why: Literal["crippled", "size", "critical"]
    least: int


@final
class ConditionsStep(Cited):
    rule: Literal["conditions"]
    conditions: list[str]


@final
class NumbStep(Cited):
    rule: Literal["numb"]
    seconds: int


@final
class ShockStep(Cited):
    rule: Literal["shock"]
    shock: int
    times: int
    per: int


@final
class KnockoutStep(Cited):
    rule: Literal["knockout"]
    target: int


@final
class KnockdownStep(Cited):
    rule: Literal["knockdown"]
    why: Literal["size", "major", "shock"]
    place: int
    traits: int
    target: int


@final
class ThresholdStep(Cited):
    rule: Literal["reeling", "dead"]
    hp: int


@final
class ConsciousnessStep(Cited):
    rule: Literal["consciousness"]
    hp: int
    target: int


@final
class DeathStep(Cited):
    rule: Literal["death"]
    count: int
    target: int


@final
class KnockbackStep(Cited):
    rule: Literal["knockback"]
    damage: int
    per: int
    times: int
    yards: int


@final
class DrLostStep(Cited):
    rule: Literal["dr-lost"]
    name: str
    amount: int


@final
class OccupantStep(Cited):
    rule: Literal["occupant"]
    target: int
    damage: str


@final
class BleedingStep(Cited, Bleeding):
    rule: Literal["bleeding"]
    wound: int
    target: int


@final
class CheckStep(Cited):
    rule: Literal["check"]
    name: str
    goal: str
    target: int


@final
class LastingStep(Rolled):
    rule: Literal["lasting"]
    table: str
    effect: str | None
    then: str | None


@final
class PartialStep(Cited, PartialInjury):
    rule: Literal["partial"]


@final
class CarryOnStep(Cited):
    rule: Literal["carry-on"]
    skill: int
    damage: int
    extra_dr: int


Step = (
    PlaceStep | TooHardStep | AttackStep | MissStep | DuckStep | DefenseStep | CriticalStep
    | PlainStep | DamageStep | MaximumStep | TimesStep | HalfDamageStep | ExplosionStep
    | EdgeProtectionStep | PenetrationStep | VulnerabilityStep | MultiplierStep | BluntTraumaStep
    | ReductionStep | InjuryChangeStep | CrippledStep | DestroyedStep | CapStep | MajorWoundStep
    | ConditionsStep | NumbStep | ShockStep | KnockoutStep | KnockdownStep | ThresholdStep
    | ConsciousnessStep | DeathStep | KnockbackStep | DrLostStep | OccupantStep | BleedingStep
    | CheckStep | LastingStep | PartialStep | CarryOnStep | WoundStep | AttackingStep
)  # fmt: skip
