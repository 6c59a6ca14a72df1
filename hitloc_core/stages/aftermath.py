"""What a hit leaves behind: bleeding, lasting harm, worn armour and hurt occupants."""

from __future__ import annotations

from ..ratio import ceil_of, is_over
from .checks import add_check
from .critical import table_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hit import Hit


def aftermath(hit: Hit) -> None:
    profile = hit.profile
    if hit.layers:
        _wear_armour(hit)
    if profile.occupied:
        _hit_occupants(hit)
    if not hit.injury:
        return
    if profile.bleeding:
        _bleed(hit)
    if hit.major_wound and profile.major_check:
        check = add_check(hit, profile.major_check)
        cite = hit.cite("major_check")
        hit.note("check", cite, name=check["name"], goal=check["goal"], target=check["target"])
    if hit.major_wound and profile.lasting_table:
        _lasting_injury(hit)
    if hit.crippled or hit.effect:
        _duration(hit)
    if profile.partial_bands and not hit.crippled:
        _partial_injury(hit)
    if hit.destroyed and profile.carries_on and profile.whole_over:
        extra = hit.dr + ceil_of(profile.whole_over, hit.target.hp)
        hit.extras["carry_on"] = {"damage": hit.basic, "extra_dr": extra}
        hit.note("carry-on", hit.cite("carries_on"), damage=hit.basic, extra_dr=extra)


def _wear_armour(hit: Hit) -> None:
    profile = hit.profile
    corrosion = hit.basic // profile.corrodes_per if profile.corrodes_per else 0
    if not corrosion and not any(piece.ablative for _, piece, _ in hit.layers):
        return
    lost = dict(hit.target.dr_lost)
    reaching = hit.basic
    for index, piece, dr in hit.layers:
        eaten = min(dr, corrosion)
        corrosion -= eaten
        worn = 0
        if piece.ablative == "ablative":
            worn = reaching
        elif piece.ablative and profile.semi_ablative_per:
            worn = reaching // profile.semi_ablative_per
        reaching = max(0, reaching - dr)
        if amount := min(dr, eaten + worn):
            lost[index, hit.part] = lost.get((index, hit.part), 0) + amount
            cite = hit.cite("corrodes_per" if eaten else "semi_ablative_per")
            hit.note("dr-lost", cite, name=piece.name, amount=amount)
    if lost != hit.target.dr_lost:
        hit.extras["dr_lost"] = [
            {"layer": index, "part": part, "amount": amount}
            for (index, part), amount in lost.items()
        ]


def _hit_occupants(hit: Hit) -> None:
    rule, target = hit.edition.tables["occupant-hit"], hit.target
    dice = hit.penetrating // rule["damage_per_die"]
    if not dice or not target.occupants:
        return
    crowding = sum(target.occupants > most for most in rule["occupants"][:-1])
    smallest, largest = rule["sm"]
    steps = crowding - min(max(target.sm, smallest), largest) + smallest
    crowded = rule["crowded"]
    number = crowded[min(steps, len(crowded)) - 1] if steps > 0 else rule["even"] + steps
    check = add_check(hit, "occupant-hit")
    check.update(attribute=None, target=max(number, rule["least"]), modifier=0)
    check.update(on_success=["occupant-hit"], damage=f"{dice}d {rule['type']}")
    hit.note("occupant", rule["cite"], target=check["target"], damage=check["damage"])


def _bleed(hit: Hit) -> None:
    profile = hit.profile
    if not hit.penetrating:
        return
    flows = profile.bleeds == "always" or (profile.bleeds == "major" and hit.major_wound)
    causes = (
        ("bleeding", flows),
        ("severe_bleeding", True),
        ("crippled_bleeding", hit.crippled),
        ("destroyed_bleeding", hit.destroyed),
    )
    found = [(name, rule) for name, holds in causes if holds and (rule := getattr(profile, name))]
    if not found:
        return
    wound = min(rule["modifier"] for _, rule in found)
    lost = max(0, hit.target.hp - hit.hp_after) + hit.excess
    hit.bleeding = {
        "interval_s": min(rule["interval_s"] for _, rule in found),
        "modifier": wound - lost // profile.bleeding_per,
        "needs_surgery": any(rule["needs_surgery"] for _, rule in found),
    }
    hit.extras["bleeding_wound"] = {"modifier": wound, "excess": hit.excess}
    number = hit.target.ht + profile.ht_bonus + hit.bleeding["modifier"]
    hit.note("bleeding", hit.cite(found[-1][0]), **hit.bleeding, wound=wound, target=number)


def _lasting_injury(hit: Hit) -> None:
    profile = hit.profile
    name = profile.lasting_table
    while name:
        table = hit.edition.tables[name]
        roll = hit.cup.roll("lasting", 3)
        row = table_row(table, roll)
        name = row.get("then") or ("" if profile.whole_over else row.get("without_limb", ""))
        deep = hit.hp_after <= -hit.target.hp
        effect = None if name else row.get("deep" if deep and "deep" in row else "text")
        then = hit.edition.tables[name]["name"] if name else None
        values = {"table": table["name"], "effect": effect, "then": then}
        hit.note("lasting", table["cite"], die="lasting", roll=roll, **values)
    if effect:
        hit.extras["lasting"] = {"effect": effect, "on_critical_failure": row.get("critical")}
        if row.get("cripples"):
            hit.crippled = True
            hit.suffer(profile.on_crippled)
        _add_duration(hit, table["check"])


def _duration(hit: Hit) -> None:
    if hit.crippled and hit.profile.duration_check and not hit.permanent:
        _add_duration(hit, hit.profile.duration_check)
    for condition in hit.conditions:
        if key := hit.edition.conditions[condition].get("check"):
            _add_duration(hit, key)


def _add_duration(hit: Hit, key: str) -> None:
    if all(check["id"] != key for check in hit.checks):
        check = add_check(hit, key, hit.profile.duration_bonus)
        cite = hit.edition.checks[key]["cite"]
        hit.note("check", cite, name=check["name"], goal=check["goal"], target=check["target"])


def _partial_injury(hit: Hit) -> None:
    profile, target = hit.profile, hit.target
    total = target.wounds.get(hit.part, 0) + hit.injury
    bands = [band for band in profile.partial_bands if is_over(total, band["over"], target.hp)]
    if not bands:
        return
    band = bands[-1]
    top, bottom = profile.partial_times
    # Easing rounds towards no penalty, and worsening away from it.
    size = -band["dx"] * top // bottom if top < bottom else ceil_of((top, bottom), -band["dx"])
    hit.extras["partial"] = partial = {
        "dx": -size,
        "whole_body": band.get("whole_body", False),
        "dodge": band.get("dodge", 0),
        "move_percent": band.get("move_percent", 100),
        "will_roll": target.will + profile.will_bonus if band.get("will_roll") else None,
        "after_s": profile.partial_delay_per_ht * target.ht,
    }
    hit.note("partial", hit.cite("partial_bands"), **partial)
