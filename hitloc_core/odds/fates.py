"""What becomes of the victim of one wound, over all the rolls that it makes due."""

from __future__ import annotations

from ..errors import HitlocError
from ..stages.success import check_outcome
from .branches import ways
from .tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Hashable, Iterable, Mapping
    from typing import Any

    from ..rulebook import Edition
    from ..stages.hit import Hit

MOST_DEATH_ROLLS = 100

# A state is the union of these bits. Each is a key that a condition can have in the rule data.
_DOWN, _OUT, _DYING, _DEAD, _DISARMED, _DISABLED = 1, 2, 4, 8, 16, 32
_BITS = {"down": _DOWN, "out": _OUT, "dying": _DYING, "final": _DEAD, "disarms": _DISARMED}
_BITS["disables"] = _DISABLED
_NO_PARTS: dict[Tally, int] = {}


class Fates:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._states = {
            name: sum(bit for key, bit in _BITS.items() if condition.get(key))
            for name, condition in edition.conditions.items()
        }
        self._rolls: dict[Hashable, dict[int, int]] = {}
        self._ends: dict[Hashable, tuple[int, ...]] = {}
        self._tallies: dict[Hashable, Tally] = {}

    def tally(self, hit: Hit) -> Tally:
        """The figures for a hit that has landed and been through the stages."""
        state = self._state(hit.conditions) if hit.conditions else 0
        due = () if state & _DEAD or not hit.checks else self._due(hit)
        key = (hit.injury, hit.fp_lost, hit.major_wound, hit.crippled, state, due)
        tally = self._tallies.get(key)
        if tally is None:
            whole, *ends = self._ends.get((state, due)) or self._end(state, due)
            certain = (1, 1, hit.injury > 0, *key[:4])
            tally = Tally((*[whole * each for each in certain], *ends), _NO_PARTS)
            self._tallies[key] = tally
        return tally

    def _state(self, conditions: Iterable[str]) -> int:
        state = 0
        for name in conditions:
            state |= self._states[name]
        return state

    def _due(self, hit: Hit) -> tuple[Hashable, ...]:
        """The rolls made before the victim next acts, as keys into `_rolls`."""
        due = []
        for check in hit.checks:
            if check["when"] != "later":
                worse, narrow = check.get("worse"), check.get("narrow")
                key = (
                    check["name"],
                    check["target"],
                    worse and worse["margin"],
                    narrow and narrow["margin"],
                )
                if key not in self._rolls:
                    self._rolls[key] = self._roll(check)
                due.append(key)
        if hit.death_checks > 1:
            due += self._unlisted(hit, due)
        return tuple(due)

    def _unlisted(self, hit: Hit, due: list[Any]) -> list[Any]:
        """A result lists only so many death rolls. The rest are the same again."""
        if hit.death_checks > MOST_DEATH_ROLLS:
            message = f"The odds cover at most {MOST_DEATH_ROLLS} death rolls from one hit."
            raise HitlocError("too-large", "attack.damage", message)
        name = self._edition.checks[hit.profile.death_check]["name"]
        listed = [key for key in due if key[0] == name]
        return listed[:1] * (hit.death_checks - len(listed))

    def _roll(self, check: Mapping[str, Any]) -> dict[int, int]:
        states: dict[int, int] = {}
        for roll, weight in ways(3, 6):
            state = self._state(check_outcome(self._edition, check, roll))
            states[state] = states.get(state, 0) + weight
        return states

    def _end(self, start: int, due: tuple[Hashable, ...]) -> tuple[int, ...]:
        """The denominator, then the numerators from `p_knockdown` on."""
        states = {start: 1}
        for key in due:
            after: dict[int, int] = {}
            for added, chances in self._rolls[key].items():
                for state, weight in states.items():
                    after[state | added] = after.get(state | added, 0) + weight * chances
            states = after
        whole = down = knockout = dying = dead = disarmed = disabled = 0
        for state, weight in states.items():
            whole += weight
            if state & _DEAD:
                dead += weight
            elif state & _DYING:
                dying += weight
            elif state & _OUT:
                knockout += weight
            else:
                down += weight if state & _DOWN else 0
                disarmed += weight if state & _DISARMED else 0
                disabled += weight if state & (_DISARMED | _DISABLED) else 0
        out = dead + dying + knockout
        end = (whole, out + down, knockout, dying, dead, out + disarmed, out + disabled)
        self._ends[start, due] = end
        return end
