"""Reading `cases/*.jsonl`: a request, and what its result must hold."""

import json
from pathlib import Path

CASES = Path(__file__).parent / "cases"
OUTSIDE = Path(__file__).parent.parent.parent / "shared" / "cases"


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def own_cases():
    return [case for path in sorted(CASES.glob("*.jsonl")) for case in read_cases(path)]


def departures(expect, answer):
    """Each expected key that the answer gets wrong, as (expected, got)."""
    if "error" in answer:
        answer = {"error": answer["error"]["field"], "message": answer["error"]["message"]}
        return {} if expect.get("error") == answer["error"] else {"error": (expect, answer)}
    return {
        key: (wanted, answer.get(key))
        for key, wanted in expect.items()
        if not _holds(key, wanted, answer.get(key))
    }


def _holds(key, wanted, got):
    if key == "conditions":
        return set(wanted) <= set(got)
    if key == "bleeding" and wanted and got:
        return wanted.items() <= got.items()
    return wanted == got
