"""What the hit screen is sent: a hit in words, and the places that can be aimed at."""

from typing import Literal, NotRequired, TypedDict

from .cited import DieName
from .result import CheckTime, Result

Severity = Literal["miss", "none", "wound", "major", "crippled", "destroyed", "dying", "dead"]


class WordedCheck(TypedDict):
    id: str
    when: CheckTime
    target: int
    text: str
    margin: str  # where a failure is not counted from the number in `text`
    detail: str


class WordedStep(TypedDict):
    text: str
    cite: str
    page: str | None
    reading: str | None
    house: bool


class WordedDie(TypedDict):
    name: DieName
    index: int
    label: str
    question: str
    count: int
    min: int
    max: int
    value: int
    given: bool
    meaning: str


class WordedWound(TypedDict):
    key: str  # in `attack.totals`
    label: str
    place: str
    dice: str | None  # to roll for it, if they are known
    given: bool  # whether it has a total of its own, or needs none
    basic: int
    injury: str
    unit: Literal["HP", "FP"]
    severity: Severity
    verdict: str
    sum: str


class TraitKind(TypedDict):
    id: str
    name: str


class TraitQuestion(TypedDict):
    """A trait that is not counted until it is replaced by one of its `kinds`."""

    trait: str
    text: str
    kinds: list[TraitKind]


class Answer(TypedDict):
    """All of an attack's wounds, summed up. `region`, `side` and `pair` are the first's."""

    injury: str
    unit: Literal["HP", "FP"]
    place: str
    type: str  # the damage type that was counted: "bullet" for a third-edition gun's "cr"
    region: str | None
    side: str | None
    pair: int | None
    severity: Severity
    verdict: str
    hp_line: str
    threshold: str  # the next, as in "death roll at −12"
    wounds: list[WordedWound]
    asks: TraitQuestion | None
    todo: list[WordedCheck]
    effects: list[str]
    sum: str
    dr_note: str
    outlook: str
    steps: list[WordedStep]
    dice: list[WordedDie]


class HitReply(TypedDict):
    result: Result
    answer: Answer


class AimEntry(TypedDict):
    id: str
    name: str
    short: str
    region: str
    region_side: str | None
    parent: str | None
    sided: bool
    pairs: int
    to_hit: int
    dr: int | None
    multiplier: str | None
    cripples_at: int | None
    allowed: bool
    why: str | None
    book: str | None
    house: bool
    page: str | None
    order: int  # from head to foot
    main: str  # the aim that stands for it on the first screen
    reached_by: NotRequired[list[str]]  # the damage types that can, where this one cannot
    without: NotRequired[str]  # a field of the attack that alone is in the way, such as "chink"
    lands_on: NotRequired[str]
    to_hit_by_side: NotRequired[dict[str, int]]


class NamedPart(TypedDict):
    id: str
    name: str


class CountablePart(NamedPart):
    count: int


class AimsReply(TypedDict):
    figure: str
    trunk: str
    aims: list[AimEntry]
    countable: list[CountablePart]
    coverable: list[NamedPart]
    parts: list[NamedPart]  # each one that can be wounded, such as "arm:left:2"
    regions_within: dict[str, str]  # for a shape with no aim of its own, the one it belongs to
