"""`hitloc import`."""

import json

import pytest

from gcs_files import WINGED, plan, raider, saved, wyvern
from hitloc_core import resolve
from hitloc_site.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "WYVERN.GCS").write_bytes(saved(wyvern()))
    (tmp_path / "raider.gcs").write_bytes(saved(raider()))
    (tmp_path / "cut.gcs").write_bytes(saved(raider())[:500])
    (tmp_path / "beast.body").write_bytes(saved(plan(WINGED, "Beast")))
    return lambda *words: (main(["import", *words]), *capsys.readouterr())


def injury(line):
    request = {"target": json.loads(line)["target"], "attack": {"damage": 14, "type": "cut"}}
    return resolve(request)["injury"]


def test_json_gives_a_target_that_a_request_accepts(run):
    status, out, _ = run("WYVERN.GCS", "--json")
    assert (status, injury(out)) == (0, 7)
    assert [attack["damage"] for attack in json.loads(out)["attacks"]] == ["5d+2"]


def test_the_report_shows_how_to_settle_each_doubt(run):
    _, report, _ = run("WYVERN.GCS")
    assert "HP 50, HT 15, ST 50, SM 5" in report
    choice = next(line for line in report.splitlines() if "Every hit" in line).split()[-1]
    assert injury(run("WYVERN.GCS", "--json", "--choose", choice)[1]) == 0


def test_a_mistyped_choice_is_refused(run):
    status, _, err = run("WYVERN.GCS", "--choose", "limited:damage-resistance~2=alway")
    assert status == 1
    assert 'Did you mean "always"?' in err


def test_a_bad_file_does_not_stop_the_rest(run):
    status, out, err = run("cut.gcs", "missing.gcs", "raider.gcs", "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [line["error"]["field"] for line in lines[:2]] == ["file", "file"]
    assert lines[2]["target"]["hp"] == 18
    assert "cut.gcs: The file stops part-way" in err


def test_a_body_plan_is_shown_as_its_table(run):
    rows = [line.split() for line in run("beast.body")[1].splitlines()]
    assert ["12", "Wing", "-2", "0"] in rows
