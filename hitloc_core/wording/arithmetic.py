"""The line of arithmetic, read off the steps."""

from math import prod

from ..model.values import Steps
from ..request.attack import Attack
from ..stages.damage import typed_total
from .steps import multiplier_text

_CAPS = ("cap", "limit", "most-injury", "ignored", "crippled")


def rolled_sum_line(attack: Attack, steps: Steps, ends: bool) -> str:
    """With first whatever multiplied the number rolled: "4 × 2 = 8; (8 − 4) × 2 = 8"."""
    factors, total = [], 0
    typed = typed_total(attack)
    if typed and attack.dr_times > 1:
        factors, total = [attack.dr_times], typed
    for step in steps:
        if step["rule"] == "times":
            factors, total = [*factors, step["times"]], step["damage"]
    line = sum_line(steps, ends)
    if not (line and total):
        return line
    return f"{' × '.join(map(str, [total // prod(factors), *factors]))} = {total}; {line}"


def dr_note(steps: Steps, is_armoured: bool) -> str:
    """Where the sum's DR came from, if that is not simply what he wears: "DR 6 counts as 3"."""
    found, counted, is_plain = "", "", True
    for step in steps:
        if step["rule"] == "dr":
            worn, bone = step["dr"] - step["bone"], step["bone"]
            found = f"DR {worn} + {bone} natural" if worn and bone else f"DR {step['dr']}"
            if is_armoured and not step["layers"]:
                found = f"no armour here, and natural DR {bone}" if bone else "no armour here"
            is_plain = not (worn and bone) and bool(step["layers"] or not is_armoured)
        elif step["rule"] == "divisor" or step["rule"] == "half-dr":
            counted = f" counts as {step['dr']}" if step["dr"] != step["was"] else counted
    return found + counted if found and (counted or not is_plain) else ""


def sum_line(steps: Steps, ends: bool = True) -> str:
    """ "(9 − 4) × 1.5 = 7", and then what any later step with an `injury` made of that.

    With `ends`, a sum that comes to nothing says so. Without, a verdict is to follow it.
    """
    through, factors, injuries, verb = None, [], [], "capped at"
    for step in steps:
        if step["rule"] == "penetration":
            through = step
        elif step["rule"] == "vulnerability":
            factors.append(str(step["times"]))
        elif step["rule"] == "multiplier":
            if step["multiplier"] != "1" or not (factors or (through and through["dr"])):
                factors.append(multiplier_text(step["multiplier"]))
            injuries.append(step["injury"])
        elif "injury" in step:
            injuries.append(step["injury"])
            verb = verb if step["rule"] in _CAPS else "reduced to"
    if through is None:
        return ""
    basic, dr, final = through["basic"], through["dr"], injuries[-1] if injuries else 0
    if not (ends or (injuries and through["penetrating"])):
        return f"{basic} against DR {dr}" if dr else f"{basic} damage"
    if not through["penetrating"]:
        stopped = f"{basic} − DR {dr}: stopped" if dr else "No damage"
        return f"{stopped}, {final} blunt trauma" if final else stopped
    if not injuries:
        return f"{basic} damage, no injury"
    left = f"{basic} − {dr}" if dr else str(basic)
    line = f"{' × '.join([f'({left})' if dr and factors else left, *factors])} = {injuries[0]}"
    return line if final == injuries[0] else f"{line}, {verb} {final}"
