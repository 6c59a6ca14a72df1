"""A fight as JSON: its clock, and each combatant as he is stored."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ..checks import mapping
from ..reading import Most, Within
from .request import AttackJson, DrLostJson, Shots, TargetJson, Yards
from .result import NarrowSuccess, WorseFailure
from .steps import PartialInjury

MAX_DICE_DUE = 3

_Count = Annotated[int, Within(0, 10**15)]
_Positive = Annotated[int, Within(1, 10**15)]
WholeId = Annotated[int, Within(0, 2**53)]
_Prose = Annotated[str, Most(1_000_000)]
# The parts of a request are only known to be objects, until the request's own reader has them.
UnreadTarget = Annotated[TargetJson, mapping]
UnreadAttack = Annotated[AttackJson, mapping]

RollTime = Literal["now", "turn", "later", "asked"]
PreparedField = Literal["aim_seconds", "evaluate", "feint"]
Duration = Literal["temporary", "lasting", "permanent"]
TreatmentId = Literal[
    "bandage", "stop-bleeding", "treat-shock", "operate", "stabilise", "judge", "put-out"
]


class DueRoll(TypedDict):
    """A check that is owed. With `dice`, it is a roll for an amount and has no success."""

    key: int
    id: str
    name: str
    goal: str
    when: RollTime
    target: int
    modifier: int
    on_failure: list[str]
    attribute: NotRequired[str | None]
    on_success: NotRequired[list[str]]
    worse: NotRequired[WorseFailure]
    on_critical_failure: NotRequired[list[str]]
    narrow: NotRequired[NarrowSuccess]
    about: NotRequired[_Prose]
    part: NotRequired[str]
    detail: NotRequired[_Prose]
    dice: NotRequired[Annotated[int, Within(1, MAX_DICE_DUE)]]
    add: NotRequired[int]
    takes_s: NotRequired[_Count]  # the time that passes for him once it is made
    blow: NotRequired[UnreadAttack]  # the roll is its damage


class PartWound(TypedDict):
    name: _Prose
    region: str
    side: str | None
    pair: int | None
    injury: _Count
    crippled: bool
    lost: bool
    conditions: list[str]  # those that last only as long as the harm to this part
    duration: NotRequired[Duration]
    months: NotRequired[int]
    waited_s: NotRequired[_Count]  # of those months
    lasting: NotRequired[_Prose]
    at_worst: NotRequired[_Prose | None]
    partial: NotRequired[PartialInjury]


class OpenWound(TypedDict):
    interval_s: _Positive
    modifier: int
    needs_surgery: bool


class BloodLoss(TypedDict):
    wounds: Annotated[list[OpenWound], Most(2000)]
    per: _Positive
    excess: _Count
    successes: _Count


class Engagement(TypedDict):
    """Whom a fighter last attacked or faced, and how. His next turn opens there."""

    opponent: WholeId
    range: NotRequired[Yards]
    shots: NotRequired[Shots]  # absent until he has turned the weapon in hand on him


class CombatantState(TypedDict):
    """All that has happened to a combatant."""

    hp_lost: _Count
    fp_lost: _Count
    wounds: dict[str, PartWound]  # by part, oldest first
    dr_lost: Annotated[list[DrLostJson], Most(2000)]
    conditions: list[str]
    down: bool  # nobody wants to roll for it
    recent_injury: _Count
    shock: int
    last_shock: int  # of the turn before
    bleeding: BloodLoss | None
    due: list[DueRoll]
    last_key: _Count  # each roll that falls due has a key of its own
    timers: dict[str, _Count]  # seconds until each runs out
    behind_s: _Count  # time that has passed but waits on a roll
    rested_s: _Count
    # These last until the next injury.
    steady: bool  # came round at 0 HP or less, and need not roll to stay awake
    bandaged: _Count  # HP that bandaging restored
    treated: bool  # for shock
    operations: _Count  # failed attempts to stabilise
    # A combatant of format 1 has none of these.
    acting: NotRequired[bool]  # he is up
    excused: NotRequired[bool]  # from this turn's roll to stay conscious, while he does nothing
    began: NotRequired[_Count]  # the second in which his last turn began
    turn: NotRequired[UnreadTarget]  # his manoeuvre, defences used and retreat
    prepared: NotRequired[UnreadAttack]  # what earlier turns add to his attack, such as aim
    preparing: NotRequired[UnreadAttack]  # what this turn adds to his next
    prepared_against: NotRequired[WholeId]  # the one foe whom those two are for
    engagement: NotRequired[Engagement]
    weapon: NotRequired[str]  # the name of the one that he used last
    attacks: NotRequired[_Count]  # made this turn; the two blows of a Rapid Strike are one


class Listed(TypedDict):
    """What is known even of a combatant that cannot be read."""

    id: _Positive
    name: _Prose
    party: bool
    sheet: NotRequired[str | None]
    initiative: NotRequired[float]  # the highest acts first; before them, any with none; then by id


class StoredCombatant(Listed):
    edition: str
    target: UnreadTarget  # what it is when unhurt
    state: CombatantState


UnreadCombatant = Annotated[StoredCombatant, mapping]


class Clock(TypedDict):
    turn: _Positive
    seconds: _Count
    up: NotRequired[WholeId]  # whose turn it is, if the order is being kept
    place: NotRequired[float]  # his initiative, in case he leaves the fight
