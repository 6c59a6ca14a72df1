"""Rule files are held to their types, and every id in them is looked up."""

import copy
import random
import re
import tomllib
from pathlib import Path

import pytest

from hitloc_core.errors import HitlocError
from hitloc_core.rulebook import standard_files, standard_rulebook
from hitloc_core.rulebook.check import check_files
from hitloc_core.rulebook.profile import GROUPS, PROPERTIES
from hitloc_core.rulebook.properties import LOCAL, WoundRules

FILES = standard_files()
HEAD = 'edition = "4e"\nbook = "basic-set"\n'
# Keys whose values are prose, or names that the data is free to coin.
FREE_TEXT = {"name", "text", "summary", "reading", "page", "spellings", "goal", "detail", "short"}
FREE_TEXT |= {"barred", "missing", "deep", "critical", "address", "armour_as"}
FREE_TEXT |= {"failure_also", "goal_if_fallen", "no_injury", "level_names"}
FREE_TEXT |= {"critical_failure", "ranged", "parrying"}
FREE_TEXT |= {"readied", "ended", "shield_text", "book_name", "example_lines", "when_idle", "warns"}
FREE_TEXT |= {"narrow_why", "example"}


def refusal(text):
    with pytest.raises(HitlocError) as caught:
        check_files({**FILES, "new.toml": tomllib.loads(HEAD + text)})
    return caught.value


def test_the_shipped_files_pass():
    check_files(FILES)


@pytest.mark.parametrize(
    ("text", "key", "advice"),
    [
        ('[[rules]]\nwhen = { facing = "bak" }', "rules.0.when.facing", 'Did you mean "back"?'),
        ('[[rules]]\nwhen = { type = "cutting" }', "rules.0.when.type", 'Did you mean "cut"?'),
        ('[[rules]]\nunless = { trait = "unlivng" }', "rules.0.unless.trait", '"unliving"?'),
        ('[[rules]]\nwhen = { at = ["leg", "amr"] }', "rules.0.when.at.1", '"arm"?'),
        ('[[rules]]\nwhen = { flag = "chinks" }', "rules.0.when.flag", '"chink"?'),
        ('[[rules]]\nwhen = { has = "caped" }', "rules.0.when.has", '"capped"?'),
        ('[[rules]]\nwhen = { fasing = "back" }', "rules.0.when.fasing", '"facing"?'),
        ("[[rule]]\nbone = 1", "rule", 'Did you mean "rules"?'),
        ("[rules]\nbone = 1", "rules", "Use a list"),
        ('[types.cut]\nbleeds = "alwys"', "types.cut.bleeds", 'Did you mean "always"?'),
        ('[locations.arm]\ncapped = "no"', "locations.arm.capped", "true or false"),
        ("[locations.arm]\nbone = true", "locations.arm.bone", "whole number"),
        ('[locations.arm]\nbone = "2"', "locations.arm.bone", "whole number"),
        ('[locations.arm]\non_injury = ["stuned"]', "locations.arm.on_injury.0", '"stunned"?'),
        ('[locations.arm]\non_injury = "stunned"', "locations.arm.on_injury", "Use a list"),
        ('[locations.arm]\ncripple_over = "1/0"', "locations.arm.cripple_over", '"1/3"'),
        ("[locations.arm]\nmultiplier.kut = 2", "locations.arm.multiplier.kut", '"cut"?'),
        ('[locations.arm]\nfollow_up.7 = "hand"', "locations.arm.follow_up.7", "not known"),
        ("[locations.arm]\nadd.capped = 1", "locations.arm.add.capped", "not known"),
        ("[locations.amr]\nbone = 1", "locations.amr", 'Did you mean "arm"?'),
        ("[traits.unlivng]\nreminder = true", "traits.unlivng", 'Did you mean "unliving"?'),
        ("[tables.sucess]\nalways = 4", "tables.sucess", 'Did you mean "success"?'),
        ("[tables.success]\nleast_skil = 4", "tables.success.least_skil", '"least_skill"?'),
        ("[tables.success]\ncritical = [[4]]", "tables.success.critical.0", "2 items"),
        ('[bodies.x]\nname = "X"', "bodies.x", "Give it a table"),
        ('[bodies.x]\nname = "X"\ntable = [[17, "arm"]]', "bodies.x.table", "every roll"),
        ('[bodies.x]\nname = "X"\ntable = [[18, "amr"]]', "bodies.x.table.0.1", '"arm"?'),
        ('[bodies.x]\nname = "X"\nlike = "x"', "bodies.x.like", "itself"),
        ('[locations.x]\nname = "X"\nis = "x"', "locations.x", "itself"),
        ('[critical_tables.x]\nname = "X"\nrows = []', "critical_tables.x.rows", "up to 18"),
        ('[armour.x]\nname = "X"\ntarget.dr = "4//"', "armour.x.target.dr", ""),
    ],
)
def test_a_mistake_gives_the_file_the_key_and_advice(text, key, advice):
    error = refusal(text)
    assert error.field == f"new.toml: {key}"
    assert advice in error.message


def words_in(value, path=()):
    """The path of every key, and of every word that is not free text."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield "key", (*path, key)
            if key not in FREE_TEXT:
                yield from words_in(each, (*path, key))
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from words_in(each, (*path, index))
    elif isinstance(value, str):
        yield "word", path


def misspelt(file, kind, path):
    file = holder = copy.deepcopy(file)
    for step in path[:-1]:
        holder = holder[step]
    if kind == "key":
        holder[path[-1] + "q"] = holder.pop(path[-1])
    else:
        holder[path[-1]] += "q"
    return file


def test_a_misspelling_anywhere_in_the_shipped_files_is_refused():
    """Keys and ids of many kinds, chosen at random. An entry's own id is free to be coined."""
    kinds = {}
    for name, file in FILES.items():
        for kind, path in words_in(file):
            named = [step for step in path if isinstance(step, str)]
            is_own_id = (len(path) == 2 and path[0] != "tables") or named[-2:-1] in (
                ["timers"],
                ["effects"],
            )
            if not (kind == "key" and is_own_id):
                kinds.setdefault((kind, named[-1]), []).append((name, kind, path))
    chance = random.Random(12)
    assert len(kinds) > 300
    accepted = []
    for name, kind, path in map(chance.choice, chance.sample([*kinds.values()], 150)):
        try:
            check_files({**FILES, name: misspelt(FILES[name], kind, path)})
            accepted.append((name, kind, path))
        except HitlocError as error:
            assert error.field.startswith(f"{name}: "), (name, path, error)
    assert accepted == []


def test_each_property_is_declared_once():
    assert sum(len(group._fields) for group in GROUPS.values()) == len(PROPERTIES)
    assert PROPERTIES.keys() >= LOCAL


def test_a_citation_names_a_field_and_nothing_else():
    edition = standard_rulebook().edition("4e")
    arm = edition.setting(edition.body("humanoid"), "cut", frozenset(), (), ()).profile("arm")
    assert arm.cite(WoundRules.major_over) == {"book": "Basic Set", "page": "420"}
    for slip in ("major_ovre", arm.wound.major_over):
        with pytest.raises(KeyError):
            arm.cite(slip)


def test_the_manuals_rule_file_passes():
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    (block,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    check_files({**FILES, "4e/27-horns.toml": tomllib.loads(block)})
