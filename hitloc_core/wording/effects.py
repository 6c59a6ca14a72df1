"""What an attack leaves its victim with, besides the rolls that are due."""

from collections.abc import Iterable, Iterator, Sequence

from ..model.answer import TraitQuestion
from ..model.result import WoundResult
from ..model.values import Hit
from ..request import Request
from ..request.target import Target
from ..rulebook import Edition
from ..rulebook.profile import Profile
from ..stages.fighters import has_shield
from ..stages.hit_points import next_threshold
from ..stages.parts import weapon_side
from ..stages.success import highest_success
from ..words import listed, number, signed
from .attack import fumble_lines
from .places import place_name
from .steps import interval_text, partial_text, word_step

_FIRST = ("near-miss", "no-injury", "out-of-reach")
_ALSO = ("carry-on", "take-maximum", "dr-lost", "slam", "smothered")
_CHANGE_THE_SUM = ("ignores_dr", "half_dr", "maximum", "times", "injury", "moves_to")


def condition_text(edition: Edition, condition: str, of_shield: bool = True) -> str:
    entry = edition.conditions[condition]
    text = entry["text"].format(
        defense=signed(entry.get("defense", 0)), dx=signed(entry.get("dx", 0))
    )
    return f"{text} {entry['shield_text']}" if of_shield and "shield_text" in entry else text


def hurts_shield(edition: Edition, target: Target, sides: Iterable[str | None]) -> bool:
    """Whether he has a shield, and a wound on one of these sides may be to its arm."""
    carried = bool(target.shield) or has_shield(target)
    return carried and set(sides) != {weapon_side(target, edition.shield)}


def is_out(edition: Edition, conditions: Iterable[str]) -> bool:
    return any(edition.conditions[name].get("out") for name in conditions)


def visible_conditions(
    edition: Edition, conditions: Iterable[str], earlier: Iterable[str] = ()
) -> list[str]:
    """Without those that a worse one makes moot, whether it is among them or came earlier."""
    known, new = edition.conditions, list(conditions)
    held = [*new, *earlier]
    hidden = {each for name in held for each in known[name].get("hides", ())}
    if is_out(edition, held):  # Nothing slows one who does not move.
        hidden.update(name for name in new if "move_times" in known[name])
    return [name for name in new if name not in hidden]


def threshold_text(request: Request, current_hp: int) -> str:
    """What further injury would bring next, as in "death roll at −12 HP"; empty if nothing."""
    profile = request.setting.profile(request.setting.trunk)
    ahead = next_threshold(profile, request.target.threshold_hp, current_hp)
    if ahead is None:
        return ""
    name = {
        "reeling": "reeling",
        "consciousness": "may pass out",
        "death": "may be wrecked" if request.setting.body.vehicle else "death roll",
        "dead": request.edition.conditions[profile.conditions.on_dead[0]]["name"].lower(),
    }[ahead.brings]
    return f"{name} at {number(ahead.hp)} HP"


def trait_question(request: Request) -> TraitQuestion | None:
    known, own = request.edition.traits, [trait.id for trait in request.target.traits]
    for name in own:
        kinds = known[name].get("kinds")
        if kinds and set(kinds).isdisjoint(own):
            return {
                "trait": name,
                "text": f"Which kind of {known[name]['name']}? None is counted until you choose.",
                "kinds": [{"id": kind, "name": known[kind]["name"]} for kind in kinds],
            }
    return None


def effects(
    hit: Hit, wounds: Sequence[WoundResult], conditions: list[str], gone: list[str]
) -> list[str]:
    """`gone` has those of the conditions that leave nothing else to say of the victim."""
    lines = [*_of_the_blow(hit, wounds, gone or conditions)]
    if not gone:
        out = is_out(hit.request.edition, [*conditions, *hit.request.target.conditions])
        lines += _lingering(hit, wounds, out)
    return list(dict.fromkeys(lines))


def _of_the_blow(hit: Hit, wounds: Sequence[WoundResult], conditions: list[str]) -> Iterator[str]:
    edition, setting, steps = hit.request.edition, hit.request.setting, hit.working
    if asked := trait_question(hit.request):
        yield asked["text"]
    yield from (word_step(step, setting)[1] for step in steps if step["rule"] in _FIRST)
    for step in steps:
        if step["rule"] == "critical" and _changes_the_sum(edition, step["text"]):
            yield f"{step['table']}: {step['text'][0].lower()}{step['text'][1:]}."
    yield from fumble_lines(hit.roll.fumble, steps)
    target = hit.request.target
    for name in visible_conditions(edition, conditions, target.conditions):
        caused = [wound for wound in wounds if name in wound["conditions"]]
        sides = (wound["side"] for wound in caused)
        text = condition_text(edition, name, hurts_shield(edition, target, sides))
        for wound in caused if name == "numb-limb" else ():
            limb = place_name(setting.profile(wound["location"] or ""), wound["side"], None)
            text = f"The {limb.lower()} is useless for {wound['numb_s']} seconds."
        if name == "reeling" and hit.blow and hit.blow.profile.hit_points.reeling_spares:
            text = partly_slowed(hit.blow.profile)
        yield f"{edition.conditions[name]['name']}: {text[0].lower()}{text[1:]}"
    if yards := sum(wound["knockback_yards"] for wound in wounds):
        yield f"Knocked back {yards} yard{'s' * (yards > 1)}."
    for step in steps:
        if step["rule"] == "all-crippled" and step["roll"] >= step["least"]:
            yield f"Every {setting.body.locations[step['location']].name.lower()} is crippled."
        elif step["rule"] in _ALSO:
            yield word_step(step, setting)[1]
    impact = hit.request.attack.impact
    if hit.blow and impact and impact.back and impact.kind == "collision":
        yield f"The other body takes {impact.back} crushing."


def _changes_the_sum(edition: Edition, text: str) -> bool:
    """Whether this row of a critical table does. What the others bring has a line of its own."""
    rows = (row for table in edition.critical_tables.values() for row in table["rows"])
    return any(key in row for row in rows if row["text"] == text for key in _CHANGE_THE_SUM)


def partly_slowed(profile: Profile) -> str:
    spared = profile.hit_points.reeling_spares
    return f"Half {listed(each.capitalize() for each in ('move', 'dodge') if each not in spared)}."


def _lingering(hit: Hit, wounds: Sequence[WoundResult], out: bool) -> Iterator[str]:
    shock = min((wound["shock"] for wound in wounds if wound["injury"]), default=0)
    if shock and not out:
        yield f"Shock: {signed(shock)} to DX and IQ next turn."
    if bleeds := [step for step in hit.working if step["rule"] == "bleeding"]:
        care = "needs Surgery" if any(s["needs_surgery"] for s in bleeds) else "First Aid stops it"
        # The last wound has counted all the HP lost, and the worst adds its own penalty.
        target = bleeds[-1]["target"] - bleeds[-1]["wound"] + min(s["wound"] for s in bleeds)
        roll = f"roll {highest_success(hit.request.edition, target)} or less"
        yield f"Bleeding: {roll} {interval_text(min(s['interval_s'] for s in bleeds))}; {care}."
    for wound in wounds:
        if "lasting" in wound:
            yield f"Lasting injury: {wound['lasting']['effect']}."
        if wound["permanent"] and not wound["destroyed"]:
            yield "Crippled for good."
    partial = {wound["part"]: wound["partial"] for wound in wounds if "partial" in wound}
    yield from map(partial_text, partial.values())
