"""HP and FP going down and coming back, and the wounds that they are kept under."""

from collections.abc import Iterable

from ..model.fight import PartWound
from ..model.fight_events import Happening, Healed, PartMended
from ..rulebook.profile import Profile
from ..stages.hit_points import falling_to
from ..wording.places import place_name, region
from .combatant import Combatant
from .due import due_roll, low_hp_check, owe

_DAY_S = 86_400


def note_fresh_injury(combatant: Combatant) -> None:
    """A new wound can be treated, and brings back the rolls to stay conscious."""
    combatant.state.update({"steady": False, "treated": False, "bandaged": 0})


def lose_hp(combatant: Combatant, injury: int) -> None:
    """Injury to no part, such as lost blood, with the death rolls that it calls for."""
    hp = combatant.hp.now
    conditions, checks = falling_to(combatant.request, combatant.profile, hp, hp - injury)
    combatant.state["hp_lost"] += injury
    combatant.state["steady"] = False
    combatant.suffer(conditions)
    for check in checks:
        if check["when"] != "turn":
            owe(combatant, due_roll(check))
    owe_at_zero(combatant, hp)


def owe_at_zero(combatant: Combatant, hp_before: int) -> None:
    """By an option, the roll to stay conscious also comes at the moment that HP run out."""
    option = combatant.tables["turns"].get("at_zero_option")
    wanted = hp_before > 0 and f"option:{option}" in combatant.setting.tags
    if wanted and (check := low_hp_check(combatant)):
        owe(combatant, {**due_roll(check), "when": "now"})


def lose_fp(combatant: Combatant, fatigue: int) -> int:
    """Returns the injury that it does, past 0 FP."""
    state, rule = combatant.state, combatant.tables.get("fatigue")
    if not combatant.full_fp:
        return 0
    state["rested_s"] = 0
    if not rule:
        state["fp_lost"] += fatigue
        return 0
    injury = max(0, fatigue - max(0, combatant.fp.now))
    most = combatant.full_fp * (1 + rule["collapse_at"])
    state["fp_lost"] = min(most, state["fp_lost"] + fatigue)
    if state["fp_lost"] == most:
        combatant.suffer(rule["on_collapse"])
    if injury:
        lose_hp(combatant, injury)
    return injury


def regain_fp(combatant: Combatant, amount: int) -> int:
    regained = min(amount, combatant.state["fp_lost"])
    combatant.state["fp_lost"] -= regained
    if combatant.fp.now > 0 and (rule := combatant.tables.get("fatigue")):
        combatant.relieve(rule["on_collapse"])
    return regained


def scaled_healing(combatant: Combatant, amount: int) -> int:
    """Those with many HP heal in proportion."""
    rule = combatant.tables.get("healing")
    return amount * max(1, combatant.target.hp // rule["scale_per"]) if rule else amount


def heal(combatant: Combatant, amount: int) -> list[Happening]:
    """Restore HP, up to the maximum."""
    state = combatant.state
    healed = left = min(amount, state["hp_lost"])
    state["hp_lost"] -= healed
    for wound in sorted(state["wounds"].values(), key=lambda each: each["crippled"]):
        closed = min(left, wound["injury"]) if state["hp_lost"] else wound["injury"]
        left = max(0, left - closed)
        if closed:
            wound["injury"] -= closed
            wound.pop("partial", None)
    return [Healed(healed, combatant.hp), *mend_temporary(combatant)]


def mend_temporary(combatant: Combatant) -> list[Happening]:
    """Temporary harm ends at full HP."""
    mended: list[Happening] = []
    for part, wound in combatant.state["wounds"].items():
        if wound.get("duration") == "temporary" and not combatant.state["hp_lost"]:
            mend(combatant, part)
            mended.append(PartMended(wound["name"]))
    drop_healed(combatant)
    return mended


def days_to_mend(combatant: Combatant, wound: PartWound) -> int | None:
    """What is left of a lasting injury, once its months have been rolled."""
    rule = combatant.tables.get("crippling-months")
    if not rule or wound.get("duration") != "lasting" or "months" not in wound:
        return None
    return max(0, wound["months"] * rule["month_days"] - wound.get("waited_s", 0) // _DAY_S)


def mend_lasting(combatant: Combatant, seconds: int) -> list[Happening]:
    """Count time against each lasting injury, and end those whose months are up."""
    mended: list[Happening] = []
    for part, wound in combatant.state["wounds"].items():
        if days_to_mend(combatant, wound) is not None:
            wound["waited_s"] = wound.get("waited_s", 0) + seconds
            if not days_to_mend(combatant, wound):
                mend(combatant, part)
                mended.append(PartMended(wound["name"]))
    drop_healed(combatant)
    return mended


def mend(combatant: Combatant, part: str) -> None:
    """Put a part back in working order, ending the conditions that no other part keeps up."""
    state = combatant.state
    wound, wounds = state["wounds"][part], state["wounds"].values()
    ended, wound["conditions"] = wound["conditions"], []
    wound["crippled"] = wound["lost"] = False
    wound.pop("duration", None)
    wound.pop("months", None)
    wound.pop("waited_s", None)
    wound.pop("lasting", None)
    wound.pop("at_worst", None)
    kept = {name for other in wounds for name in other["conditions"]}
    combatant.relieve(name for name in ended if name not in kept)
    if profile := part_profile(combatant, part):
        both = profile.conditions.on_both_crippled
        combatant.relieve(both)
        for other in wounds:
            other["conditions"] = [name for name in other["conditions"] if name not in both]
    state["due"] = [roll for roll in state["due"] if roll.get("part") != part]


def drop_healed(combatant: Combatant) -> None:
    combatant.state["wounds"] = {
        part: wound
        for part, wound in combatant.state["wounds"].items()
        if wound["injury"] or wound["crippled"] or wound["conditions"] or wound.get("lasting")
    }


def part_profile(combatant: Combatant, part: str) -> Profile | None:
    """The rules for a part such as "arm:left", if it is named after a location."""
    location, setting = part.partition(":")[0], combatant.setting
    return setting.profile(location) if location in setting.body.locations else None


def part_name(combatant: Combatant, part: str) -> str:
    _, side, pair = (*part.split(":"), "", "")[:3]
    profile = part_profile(combatant, part)
    return place_name(profile, side, int(pair) if pair.isdecimal() else None) if profile else part


def wound_at(
    combatant: Combatant,
    part: str,
    struck: Profile | None = None,
    side: str | None = None,
    pair: int | None = None,
) -> PartWound:
    """The record of a part's wounds, begun if there is none. A hit adds where it landed."""
    wounds = combatant.state["wounds"]
    if part not in wounds:
        location, named_side, digits = (*part.split(":"), "", "")[:3]
        pair = int(digits) if digits.isdecimal() else pair
        profile = part_profile(combatant, part) or struck
        wounds[part] = {
            "name": place_name(profile, named_side, pair) if profile else part,
            "region": region(combatant.setting, profile, pair) if profile else location,
            "side": named_side or side,
            "pair": pair,
            "injury": 0,
            "crippled": False,
            "lost": False,
            "conditions": [],
        }
    return wounds[part]


def tie_to_wound(combatant: Combatant, wound: PartWound, conditions: Iterable[str]) -> None:
    """Record the conditions that last only as long as the harm to this part."""
    states = combatant.tables["turns"]["states"]
    held = [name for name in (*wound["conditions"], *conditions) if name not in states]
    wound["conditions"] = list(dict.fromkeys(held))
