"""What can be done in a fight, and the reply, as JSON."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ..checks import mapping
from ..reading import Most, Within
from .answer import Answer
from .fight import Clock, Engagement, UnreadAttack, UnreadCombatant, UnreadTarget, WholeId
from .fight_shown import ShownCombatant
from .limits import MAX_MODIFIER, MAX_NUMBER
from .request import DefenseType, RollsJson, RulesJson

MAX_HITS = 100
MAX_TL = 12
MAX_WAIT_S = 30 * 86400
MAX_COMBATANTS = 500

_Points = Annotated[int, Within(-MAX_NUMBER, MAX_NUMBER)]


class Joining(TypedDict):
    next_id: Annotated[int, Within(1, 2**48)]
    count: NotRequired[Annotated[int, Within(1, MAX_COMBATANTS)]]
    names: NotRequired[Annotated[list[str], Most(MAX_COMBATANTS)]]  # those already in the fight


class AddAction(Joining):
    do: Literal["add"]
    target: NotRequired[UnreadTarget]
    party: NotRequired[bool]
    sheet: NotRequired[str | None]


class CopyAction(Joining):
    do: Literal["copy"]


class EditAction(TypedDict):
    do: Literal["edit"]
    changes: NotRequired[UnreadTarget]
    unset: NotRequired[list[str]]


class ReimportAction(TypedDict):
    do: Literal["reimport"]
    target: UnreadTarget
    was: NotRequired[UnreadTarget]  # the sheet before this change


class ReorderAction(TypedDict):
    do: Literal["reorder"]
    ids: NotRequired[Annotated[list[WholeId], Most(MAX_COMBATANTS)]]  # without them, by the rules


class UpAction(TypedDict):
    do: Literal["up"]
    id: WholeId


class DeclareAction(TypedDict):
    do: Literal["declare"]
    turn: NotRequired[UnreadTarget]  # a target's fields of scope `turn`; a null clears one
    prepared: NotRequired[UnreadAttack]  # an attack's
    weapon: NotRequired[str]
    stows: NotRequired[bool]  # he puts away what he held, even for a bare hand
    at: NotRequired[Engagement]  # whom he faces
    attacked: NotRequired[bool]  # he has struck at someone outside the fight


class MarkAction(TypedDict):
    do: Literal["mark"]
    what: str
    on: NotRequired[bool]


class FightHit(TypedDict):
    id: WholeId
    attack: NotRequired[UnreadAttack]
    by: NotRequired[WholeId]  # the attacker, who is among the combatants given
    weapon: NotRequired[str]
    outcome: NotRequired[Literal["miss", "defended"]]  # said by the table, with no dice
    defense: NotRequired[DefenseType]  # the one that he tried
    retreat: NotRequired[bool]
    defender: NotRequired[UnreadTarget]  # his fields for this blow alone, such as `drop`
    behind: NotRequired[bool]  # it takes what passed through the hit before it
    rolls: NotRequired[Annotated[RollsJson, mapping] | None]
    seed: NotRequired[Annotated[int, Within(-(2**64), 2**64)] | None]


class HitsAction(TypedDict):
    do: Literal["hits"]
    hits: Annotated[list[FightHit], Most(MAX_HITS)]
    between_turns: NotRequired[bool]  # whoever is up has finished his turn


class RollAction(TypedDict):
    do: Literal["roll"]
    key: WholeId
    total: NotRequired[int | None]
    skip: NotRequired[bool]


class RollAllAction(TypedDict):
    do: Literal["roll-all"]
    later: NotRequired[bool]
    skip: NotRequired[bool]


class WaitAction(TypedDict):
    do: Literal["wait"]
    seconds: Annotated[int, Within(1, MAX_WAIT_S)]
    resting: NotRequired[bool]


class AdjustAction(TypedDict):
    do: Literal["adjust"]
    hp: NotRequired[_Points]
    fp: NotRequired[_Points]


class TreatAction(TypedDict):
    do: Literal["treat"]
    treatment: str
    skill: NotRequired[Annotated[int, Within(1, MAX_MODIFIER)]]
    tl: NotRequired[Annotated[int, Within(0, MAX_TL)]]


class PlainAction(TypedDict):
    do: Literal["next", "turn", "new-fight", "restore", "repair", "check", "show"]


FightAction = (
    AddAction
    | CopyAction
    | EditAction
    | ReimportAction
    | ReorderAction
    | UpAction
    | DeclareAction
    | MarkAction
    | HitsAction
    | RollAction
    | RollAllAction
    | WaitAction
    | AdjustAction
    | TreatAction
    | PlainAction
)


class FightPayload(TypedDict):
    action: Annotated[FightAction, mapping]  # read by its `do`
    rules: NotRequired[Annotated[RulesJson, mapping]]
    clock: NotRequired[Clock]
    combatants: NotRequired[Annotated[list[UnreadCombatant], Most(MAX_COMBATANTS)]]
    seed: NotRequired[WholeId | None]


class FightReply(TypedDict):
    combatants: list[ShownCombatant]  # those that changed; for `show`, all
    clock: Clock
    lines: list[str]
    added: NotRequired[list[int]]  # add, copy
    rows: NotRequired[list[Answer]]  # hits
    summary: NotRequired[str]  # hits, when there are several
