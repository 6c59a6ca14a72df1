"""The operations that the calculator's worker, the site build and the command line ask for.

What a first hit does not need is imported when it is asked for.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from . import checks, resolver
from .aims import list_aims
from .errors import HitlocError
from .model.answer import AimsReply, HitReply
from .model.fight_actions import FightReply
from .model.imports import ImportReply
from .model.menus import Menus
from .model.merge import Merged
from .model.messages import Op, Ops
from .model.odds import OddsPending, OddsReply, OddsView
from .model.request import DamageQuestion, DamageReply
from .model.result import Result
from .model.to_roll import ToRollReply
from .notation import read_damage
from .reading import read
from .request import read_request
from .request.strength import from_strength
from .results import as_result
from .rulebook import Rulebook
from .wording.answer import answer


def resolve(rulebook: Rulebook, payload: object) -> Result:
    return as_result(resolver.run(read_request(payload, rulebook)))


def hit(rulebook: Rulebook, payload: object) -> HitReply:
    worked = resolver.run(read_request(payload, rulebook))
    result = as_result(worked)
    return {"result": result, "answer": answer(worked, result)}


def aims(rulebook: Rulebook, payload: object) -> AimsReply:
    return list_aims(read_request(payload, rulebook, needs_damage=False))


def damage(rulebook: Rulebook, payload: object) -> DamageReply:
    given = read(payload, DamageQuestion, "", "known-keys")
    named = checks.word(given.get("edition", "4e"), "edition", rulebook.edition_ids)
    edition = rulebook.edition(named)
    reading = read_damage(given["text"], edition.type_names)
    line = reading["attack"]
    is_missile = "type" in line and edition.types[line["type"]].get("delivery") == "missile"
    needs_st = bool(from_strength(str(line.get("damage"))))
    return {**reading, "shot": is_missile and not needs_st, "needs_st": needs_st}


def _to_roll(rulebook: Rulebook, payload: object) -> ToRollReply:
    from .to_roll import to_roll

    return to_roll(read_request(payload, rulebook, needs_damage=False))


def _menus(rulebook: Rulebook, _: object) -> Menus:
    from .menus import menus

    return menus(rulebook)


def _fight(rulebook: Rulebook, payload: object) -> FightReply:
    from .fight import handle

    return handle(rulebook, payload)


def _import(rulebook: Rulebook, payload: object) -> ImportReply:
    from .importers import handle

    return handle(rulebook, payload)


def _merge(rulebook: Rulebook, payload: object) -> Merged:
    from .merge import handle

    return handle(rulebook, payload)


def odds(rulebook: Rulebook, payload: object) -> OddsReply:
    from .odds import handle

    return handle(rulebook, payload)


def _odds_view(rulebook: Rulebook, payload: object) -> OddsView | OddsPending:
    from .odds.view import view

    return view(rulebook, payload)


OPERATIONS: Ops = {
    "resolve": resolve,
    "hit": hit,
    "aims": aims,
    "to-roll": _to_roll,
    "damage": damage,
    "menus": _menus,
    "fight": _fight,
    "import": _import,
    "merge": _merge,
    "odds": odds,
    "odds-view": _odds_view,
}
# A message from outside has no type until its operation has read it.
_BY_NAME = cast(Mapping[str, Op[object, Mapping[str, object]]], OPERATIONS)


class Service:
    def __init__(self, documents: Sequence[Mapping[str, object]]) -> None:
        self.rulebook = Rulebook(documents)

    def handle(self, op: str, payload: object) -> Mapping[str, object]:
        """The answer to one operation, or {"error": ...} if its input is bad."""
        try:
            return _BY_NAME[checks.word(op, "op", _BY_NAME)](self.rulebook, payload)
        except HitlocError as error:
            return {"error": error.as_json()}
