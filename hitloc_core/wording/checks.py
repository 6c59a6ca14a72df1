"""The rolls that are due, in words."""

from collections.abc import Collection, Sequence

from ..model.answer import WordedCheck
from ..model.result import Check, WoundResult
from ..rulebook import Edition
from ..stages.success import highest_success
from ..stages.urgency import urgency
from ..words import listed, number, signed


def check_text(edition: Edition, check: Check) -> str:
    """Nearly every roll is against HT, so only another attribute is named."""
    name = {"dx": " (DX)", "iq": " (IQ)", "will": " (Will)"}.get(check["attribute"] or "", "")
    return f"Roll {highest_success(edition, check['target'])} or less{name} {check['goal']}"


def _margin(edition: Edition, check: Check) -> str:
    is_hopeless = highest_success(edition, check["target"]) > check["target"]
    return f"(though {_against(check)} is {number(check['target'])})" if is_hopeless else ""


def _against(check: Check) -> str:
    attribute = check["attribute"] or ""
    name = {"will": "Will", "self-control": "the self-control number"}.get(attribute)
    return (name or attribute.upper()) + (signed(check["modifier"]) if check["modifier"] else "")


def check_base(edition: Edition, check: Check) -> str:
    """ "Against HT−5."."""
    base = f"Against {_against(check)}"
    needed = highest_success(edition, check["target"])
    if needed == check["target"]:
        return f"{base}."
    low = needed > check["target"]
    always = f"{needed} always succeeds" if low else f"{needed + 1} always fails"
    return f"{base}, which is {number(check['target'])}, but {always}."


def check_detail(edition: Edition, check: Check) -> str:
    """The roll's arithmetic, and what hangs on it."""

    def names(conditions: list[str]) -> str:
        return listed(edition.conditions[each]["name"].lower() for each in conditions)

    if not check["attribute"]:
        return f"The occupant takes {check['damage']}."
    detail = f"{check_base(edition, check)} Failure: {names(check['on_failure'])}"
    if also := edition.checks[check["id"]].get("failure_also"):
        detail += f", and {also}"
    if worse := check.get("worse"):
        by = f"by {worse['margin']}+" if worse["margin"] else "if critical"
        detail += f"; {by}, {names(worse['result'][:1])}"
    if worst := check.get("on_critical_failure"):
        detail += f"; if critical, {names(worst[:1])}"
    return detail + "."


def can_matter(check: Check, conditions: Collection[str]) -> bool:
    """Whether failing it could add anything to these conditions."""
    failure = check["on_failure"]
    worse = check["worse"]["result"] if "worse" in check else ()
    if "on_critical_failure" in check:
        return True
    if failure and all(each in conditions for each in (*failure, *worse)):
        return False
    return not ("unconscious" in conditions and "prone" in failure)


def rolls_due(
    edition: Edition, wounds: Sequence[WoundResult], conditions: Collection[str]
) -> list[WordedCheck]:
    """Most urgent first, with repeats as one line and those that cannot matter left out."""
    due = [check for wound in wounds for check in wound["checks"] if can_matter(check, conditions)]
    each_turn = {check["id"]: check for check in due if check["when"] == "turn"}
    due = [check for check in due if each_turn.get(check["id"], check) is check]
    due.sort(key=lambda check: urgency(edition, check["id"], check["when"]))
    todo: list[WordedCheck] = []
    for index, check in enumerate(due):
        if check not in due[:index]:
            repeats = due.count(check)
            often = {1: "", 2: ", twice"}.get(repeats, f", {repeats} times")
            worded: WordedCheck = {
                "id": check["id"],
                "when": check["when"],
                "target": check["target"],
                "text": check_text(edition, check) + often,
                "margin": _margin(edition, check),
                "detail": check_detail(edition, check),
            }
            todo.append(worded)
    return todo
