"""Each thing that the rules can say about a location, as a sentence made from its profile."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from hitloc_core.rulebook.profile import Profile
from hitloc_core.rulebook.setting import Setting
from hitloc_core.screen.answer import condition_text
from hitloc_core.screen.steps import interval_text
from hitloc_core.words import listed, signed
from hitloc_site.reference.atlas import place_link
from hitloc_site.reference.cases import DELIVERY, FACING, type_names
from hitloc_site.reference.wording import capital, joined, link, modified, share, spans, times

Words = Callable[[Profile, Setting], str]


@dataclass(frozen=True)
class Aspect:
    section: str
    label: str
    properties: tuple[str, ...]  # The sentence is left out unless the first one is set.
    words: Words
    lifted: str = "Does not apply."  # What to say when a book or trait takes the rule away.
    always: bool = False  # It has something to say even when its first property is not set.


def conditions(ids: Iterable[str], setting: Setting) -> Markup:
    edition = setting.edition
    return Markup(" ").join(
        Markup("<b>{}.</b> {}").format(edition.conditions[c]["name"], condition_text(edition, c))
        for c in ids
    )


def reach(profile: Profile, setting: Setting) -> str:
    """Which attacks may be aimed here, and from where."""
    if profile.barred:
        return profile.barred
    if profile.technique:
        return f"Only a {setting.edition.lists['techniques'][profile.technique]['name'].lower()}"
    what = listed(type_names(setting.edition, profile.types), "or") if profile.types else ""
    how = DELIVERY.phrase(profile.deliveries).removeprefix("with ") if profile.deliveries else ""
    where = FACING.phrase(profile.facings) if profile.facings else "from any side"
    return capital(f"{' '.join(filter(None, (what, how))) or 'any attack'}, {where}")


def die_faces(faces: Mapping[int, str], setting: Setting) -> Markup:
    """What each face of a die finds."""
    found = [
        Markup('<span class="face"><span class="die">{}</span> {}</span>').format(
            spans(face for face, each in faces.items() if each == place),
            place_link(setting, place, lower=True),
        )
        for place in dict.fromkeys(faces.values())
    ]
    return Markup(" ").join(found)


def bleeding_roll(rule: Mapping[str, Any]) -> str:
    care = "; only Surgery stops it" if rule["needs_surgery"] else ""
    return f"Roll {modified('HT', rule['modifier'])} {interval_text(rule['interval_s'])}{care}."


def partial_band(band: Mapping[str, Any]) -> str:
    effects = [f"{signed(band['dx'])} DX" + ("" if band.get("whole_body") else " with that limb")]
    if "dodge" in band:
        effects.append(f"{signed(band['dodge'])} Dodge")
    if "move_percent" in band:
        effects.append(f"{band['move_percent']}% Move")
    if band.get("will_roll"):
        effects.append("a Will roll to use it")
    return listed(effects)


def _conditions_of(name: str) -> Words:
    return lambda profile, setting: conditions(getattr(profile, name), setting)


def _bleeding_of(name: str) -> Words:
    return lambda profile, _: "" if profile.bloodless else bleeding_roll(getattr(profile, name))


def _say(sentence: str) -> Words:
    return lambda *_: sentence


def _at(sentence: str, name: str) -> Words:
    """A sentence about the location that a property names."""
    return lambda profile, setting: Markup(sentence).format(
        place_link(setting, getattr(profile, name), lower=True)
    )


def _over(sentence: str, name: str) -> Words:
    """A sentence about a share of HP."""
    return lambda profile, setting: sentence.format(share(getattr(profile, name), setting.edition))


def _check(name: str) -> Words:
    def words(profile: Profile, setting: Setting) -> str:
        check = setting.edition.checks[getattr(profile, name)]
        roll = modified(check.get("attribute", "ht").upper(), check.get("modifier", 0))
        failure = joined(setting.edition.conditions[c]["name"].lower() for c in check["on_failure"])
        return Markup("Roll {} {}. Failure: {}.").format(roll, check["goal"], failure)

    return words


def _table(name: str, sentence: str, topic: str) -> Words:
    def words(profile: Profile, setting: Setting) -> str:
        title = setting.edition.tables[getattr(profile, name)]["name"].lower()
        return Markup(sentence).format(link(f"topics/{topic}/", f"{title} table"))

    return words


def _critical(profile: Profile, setting: Setting) -> str:
    if profile.critical_table == setting.profile(setting.trunk).critical_table:
        return ""
    return _table("critical_table", "Roll on the {}.", "criticals")(profile, setting)


def _cover(profile: Profile, setting: Setting) -> str:
    if profile.ignores_armour:
        return "Armour does not protect."
    if profile.gap:
        return "Rigid armour leaves a gap here; flexible armour still counts."
    if profile.picks_armour:
        return "Only the piece that covers this spot counts."
    if profile.half_dr:
        return f"Half DR, rounded {profile.half_dr}."
    if profile.bare:
        return "Only armour made to cover it counts."
    if profile.sheltered and profile.parent:
        return _at("Whatever covers the {} covers it too.", "parent")(profile, setting)
    return ""


def _shock(profile: Profile, _: Setting) -> str:
    if profile.shock_times == 1:
        return ""
    return f"Shock is ×{profile.shock_times}, to at most {signed(-(profile.shock_most or 0))}."


def _on_over(profile: Profile, setting: Setting) -> str:
    return Markup(" ").join(
        Markup("Over {}: {}").format(share(part, setting.edition), conditions(ids, setting))
        for part, ids in profile.on_over
    )


def _partial(profile: Profile, setting: Setting) -> str:
    return " ".join(
        (f"Over {share(band['over'], setting.edition)}" if band["over"][0] else "Any injury")
        + f": {partial_band(band)}."
        for band in profile.partial_bands
    )


def _major(profile: Profile, setting: Setting) -> str:
    least = profile.major_over
    if least is None or not (profile.knockdown_check or profile.major_check):
        return ""
    part = profile.cripple_over
    if (
        part
        and not profile.crippled_only_when_destroyed
        and part[0] * least[1] <= least[0] * part[1]
    ):
        return "Any wound that cripples it."
    return f"Injury over {share(least, setting.edition)} in one hit."


def _knockdown(profile: Profile, setting: Setting) -> str:
    failure = setting.edition.checks[profile.knockdown_check]["on_failure"]
    roll = modified("HT", profile.knockdown_major + profile.knockdown_always)
    names = listed(setting.edition.conditions[each]["name"].lower() for each in failure)
    if not profile.knockdown_over:
        return f"Roll {roll}, or be {names}."
    over = f"Over {share(profile.knockdown_over, setting.edition)} in one hit, roll {roll} or fall."
    return Markup("{} Either way: {}").format(over, conditions(profile.on_knockdown, setting))


def _knockdown_on_shock(profile: Profile, _: Setting) -> str:
    roll = modified("HT", profile.knockdown_always)
    return f"Any wound that causes shock calls for a knockdown roll, at {roll}."


def _threshold(profile: Profile, setting: Setting) -> str:
    if profile.cripple_over_hits:
        return f"More than {profile.cripple_over_hits} points of injury in one hit."
    if not profile.cripple_over or profile.crippled_only_when_destroyed:
        return ""
    return f"Injury over {share(profile.cripple_over, setting.edition)} in one hit."


def _cap(profile: Profile, setting: Setting) -> str:
    if not profile.cripple_over:
        return ""
    part = share(profile.cripple_over, setting.edition)
    most = f"the least injury over {part}" if profile.cap_add else part
    return f"One hit costs at most {most}; the rest is lost."


def _destroyed(profile: Profile, setting: Setting) -> str:
    if not profile.cripple_over:
        return ""
    whose = "the whole part’s cap" if profile.of_parent else "the cap"
    text = f"{_multiple(profile.destroyed_at)} {whose} or more, counted before capping."
    return Markup("{} {}").format(text, conditions(profile.on_destroyed, setting)).strip()


def _multiple(count: int) -> str:
    return "Twice" if count == 2 else f"{count} times"


def _follow_up(profile: Profile, setting: Setting) -> str:
    return die_faces({face: p.id for face, p in setting.follow_up(profile).items()}, setting)


def _cripples(words: Words) -> Words:
    """Said only of a part that can be crippled."""
    return lambda p, setting: words(p, setting) if p.cripple_over or p.cripple_over_hits else ""


def _aspect(section: str, label: str, properties: str, words: Words, **more: Any) -> Aspect:
    return Aspect(section, label, tuple(properties.split()), words, **more)


# Where one of these holds, the hit is not resolved here and nothing else about it matters.
DIVERSIONS = (
    _aspect("aim", "Absent", "missing", lambda p, _: p.missing),
    _aspect(
        "wound", "Where it lands", "becomes", _at("The hit counts as one on the {}.", "becomes")
    ),
)
TO_HIT = _aspect("aim", "To hit", "to_hit", lambda p, _: signed(p.to_hit), always=True)
MISS = _aspect("aim", "Miss by 1", "miss_to", _at("Hits the {}", "miss_to"), lifted="Misses")
REACH = _aspect("aim", "Who may aim", "types facings deliveries barred", reach, always=True)
# fmt: off
ASPECTS = (
    TO_HIT,
    MISS,
    REACH,
    _aspect("aim", "Multiplier", "multiplier", lambda p, _: times(p.multiplier)),
    _aspect("aim", "Dodge", "dodge_bonus", lambda p, _: f"The target has {signed(p.dodge_bonus)} to Dodge."),
    _aspect("dice", "Follow-up die", "follow_up", _follow_up, lifted="None is rolled."),
    _aspect("wound", "Effect", "harmless", lambda p, s: conditions([p.harmless], s)),
    _aspect("wound", "Natural DR", "bone", lambda p, _: f"DR {p.bone}, on top of any armour.", lifted="None."),
    _aspect("wound", "Armour", "ignores_armour gap picks_armour half_dr bare sheltered", _cover, always=True),
    _aspect("wound", "Most injury", "injury_limit", _over("Injury beyond {} passes through and is lost.", "injury_limit")),
    _aspect("wound", "Shock", "shock_times", _shock),
    _aspect("wound", "Knockdown", "knockdown_on_shock knockdown_always", _knockdown_on_shock, lifted="Only a major wound calls for a roll."),
    _aspect("wound", "Knockout", "knockout_check", _check("knockout_check")),
    _aspect("wound", "Any injury", "on_injury", _conditions_of("on_injury")),
    _aspect("wound", "Large wounds", "on_over", _on_over),
    _aspect("wound", "Occupants", "occupied", lambda *_: Markup("Damage that gets through may {}.").format(link("bodies/vehicle/", "hit an occupant"))),
    _aspect("wound", "Critical hit", "critical_table", _critical),
    _aspect("wound", "Partial injury", "partial_bands", _partial),
    _aspect("wound", "Slight wounds", "ignored_under", _over("A reeling fighter ignores a wound under {} here.", "ignored_under")),
    _aspect("wound", "Death rolls", "death_check", lambda p, s: "" if p.death_check == s.profile(s.trunk).death_check else _check("death_check")(p, s)),
    _aspect("major", "Caused by", "major_over cripple_over crippled_only_when_destroyed", _major),
    _aspect("major", "Knockdown", "knockdown_check knockdown_major knockdown_always", _knockdown),
    _aspect("major", "Also", "on_major", _conditions_of("on_major"), lifted="Nothing more."),
    _aspect("major", "Roll", "major_check", _check("major_check")),
    _aspect("major", "Lasting injury", "lasting_table", _table("lasting_table", "A major wound rolls on the {}.", "lasting-injuries")),
    _aspect("crippling", "Crippled by", "cripple_over cripple_over_hits", _threshold, always=True, lifted="Nothing cripples it."),
    _aspect("crippling", "Effect", "on_crippled cripple_over", _cripples(_conditions_of("on_crippled"))),
    _aspect("crippling", "Both lost", "on_both_crippled", _cripples(_conditions_of("on_both_crippled"))),
    _aspect("crippling", "Cap", "capped cripple_over", _cap),
    _aspect("crippling", "Ruined by", "permanent_at", _cripples(lambda p, _: f"{_multiple(p.permanent_at)} the cap cripples it for good.")),
    _aspect("crippling", "Destroyed by", "destroyed_at cripple_over", _destroyed),
    _aspect("crippling", "Adding up", "accumulates", _cripples(_say("Small wounds to it add up until they cripple it."))),
    _aspect("crippling", "Carrying on", "carries_on", _cripples(_say("A cut that severs it may carry on into another limb."))),
    _aspect("crippling", "Recovery", "duration_bonus", _cripples(lambda p, _: f"The roll for how long it lasts is at {signed(p.duration_bonus)}.")),
    _aspect("bleeding", "Severe bleeding", "severe_bleeding", _bleeding_of("severe_bleeding"), lifted="None."),
    _aspect("bleeding", "Bleeding if crippled", "crippled_bleeding cripple_over", _cripples(_bleeding_of("crippled_bleeding"))),
    _aspect("bleeding", "Bleeding if lost", "destroyed_bleeding cripple_over", _cripples(_bleeding_of("destroyed_bleeding"))),
)
# fmt: on
