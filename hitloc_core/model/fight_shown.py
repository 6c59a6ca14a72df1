"""A combatant in words and finished numbers, as JSON."""

from typing import Literal, NotRequired, TypedDict

from .fight import Engagement, PreparedField, StoredCombatant, TreatmentId
from .request import AttackJson, TargetJson


class ShownScore(TypedDict):
    name: str
    now: int | None
    usual: int
    note: NotRequired[str]  # the roll, where PD or one that always succeeds or fails moves it


class ShownEffect(TypedDict):
    name: str
    text: str
    tag: bool  # worth a place in the roster


class ShownWound(TypedDict):
    part: str
    name: str
    region: str
    side: str | None
    pair: int | None
    injury: int
    harm: Literal["wound", "crippled", "lost"]
    text: str


class ShownRoll(TypedDict):
    key: int
    name: str
    about: str | None
    text: str
    detail: str
    dice: int
    target: int | None
    later: bool
    asked: NotRequired[bool]  # the user called for it, as for First Aid


class ShownToggle(TypedDict):
    id: str
    name: str
    on: bool
    readied: NotRequired[str]  # "Pick it up", which switches it off


class ShownTreatment(TypedDict):
    id: TreatmentId
    name: str
    skill: str | None  # the healer's roll, if there is one
    note: str
    most_tl: NotRequired[int]


class PreparedLimit(TypedDict):
    """A field of `prepared` counts only against this foe and with this weapon. Null is any."""

    field: PreparedField
    opponent: int | None
    weapon: str | None


class Shown(TypedDict):
    """A combatant in words and finished numbers: a cache, which the `show` action rebuilds."""

    hp: int
    full_hp: int
    fp: int
    full_fp: int
    figure: str
    out: bool
    down: bool
    dead: bool
    scores: list[ShownScore]
    effects: list[ShownEffect]
    bleeding: str | None
    wounds: list[ShownWound]
    due: list[ShownRoll]
    toggles: list[ShownToggle]
    treatments: list[ShownTreatment]
    earlier: TargetJson  # the target's fields that tell a hit about the earlier ones
    timed: bool  # whether time could change it
    time_matters: bool  # whether minutes or days would, with rest
    character: TargetJson  # as he now is, for a request's `target` or `attacker`
    weapon: str | None  # the one that he used last
    prepared: AttackJson  # for his next attack: seconds of aim, turns of Evaluate, Rapid Strike
    prepared_limits: list[PreparedLimit]
    engagement: Engagement | None
    dr: str  # "DR 4/2*, face 0"
    threshold: str | None  # "death roll at −12"
    can_act: bool
    unreadable: str | None  # why; the rest then shows him as `repair` would leave him


class ShownCombatant(StoredCombatant):
    shown: Shown
