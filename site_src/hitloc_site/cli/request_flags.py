"""Turns the words and flags of `hitloc resolve` and `hitloc odds` into a request.

Values are passed on as typed. The core checks them, as it does any request.
"""

import argparse
from pathlib import Path
from typing import Any

from hitloc_core.errors import HitlocError, shown, suggestion
from hitloc_core.request import parse_json
from hitloc_core.service import Service
from hitloc_site.settings import load_settings

# Field: (what its flag takes, help). A flag is named after its field. "" marks a switch, and a
# closing comma a list, which may be given with commas or by repeating the flag.
RULES = {
    "edition": ("4e|3e", "default: 4e"),
    "books": ("ID,", "books in use, such as martial-arts"),
    "options": ("ID,", "optional rules, such as bleeding"),
}
TARGET = {
    "hp": ("N", "full hit points"),
    "current_hp": ("N", "hit points before this hit"),
    "ht": ("N", "Health"),
    "st": ("N", "Strength, for knockback"),
    "dx": ("N", "Dexterity"),
    "will": ("N", "Will"),
    "fp": ("N", "fatigue points"),
    "sm": ("N", "Size Modifier"),
    "move": ("N", "Basic Move"),
    "flexible": ("", "the DR is flexible"),
    "body": ("ID", "such as quadruped or vehicle"),
    "traits": ("ID[:LEVEL[:TO]],", "such as unliving or hard-to-kill:2"),
    "shield": ("left|right|none", "the shield arm"),
    "defense": ("N", "the final defence to roll against"),
    "defense_type": ("dodge|parry|block", "default: dodge"),
    "head_down": ("", "the target's head is down"),
    "occupants": ("N", "a vehicle's occupants"),
    "crippled": ("PART,", "parts already crippled, such as arm:left"),
    "lost": ("PART,", "parts already lost"),
}
ATTACK = {
    "divisor": ("N|ignores", "armour divisor"),
    "side": ("left|right", "default: rolled"),
    "pair": ("N", "which pair of limbs"),
    "facing": ("front|side|back", "the side of the target that is attacked"),
    "delivery": ("swing|thrust|missile", "default: by damage type"),
    "skill": ("N", "skill before the location's penalty"),
    "modifier": ("N", "any other modifier to skill"),
    "missed_by": ("N", "the margin of a miss"),
    "critical": ("", "a critical hit"),
    "posture": ("ID", "the attacker's posture"),
    "damage_multiplier": ("N", "multiply basic damage"),
    "half_damage": ("", "past half-damage range"),
    "half_dr": ("", "halve DR"),
    "extra_dr": ("N", "cover in the way"),
    "chink": ("", "aim at a chink in the armour"),
    "around_armour": ("", "aim around partial armour"),
    "low_angle": ("", "attack from below"),
    "area": ("", "a large-area injury"),
    "explosion": ("", "an explosion"),
    "distance": ("YARDS", "from the explosion"),
    "exposed": ("ID,", "the locations that an area attack reaches"),
    "prefer": ("ID,", "locations to choose where the rules give a choice"),
    "sources": ("WORD,", "what the attack is made of, such as fire or silver"),
    "technique": ("ID", "such as grapple or disarm"),
    "fencing": ("", "a fencing weapon"),
    "weapon_size": ("ID", "the size of a weapon aimed at"),
    "wide": ("", "3e: a wide attack"),
    "ammunition": ("ID", "3e: the kind of bullet"),
}
GROUPS = {"rules": RULES, "target": TARGET, "attack": ATTACK}
# Flags that take NAME=VALUE and may be repeated. Flag: (section, field, form, help).
PAIRS = {
    "wound": ("target", "wounds", "PART=HP", "an earlier wound, such as arm:left=3"),
    "parts": ("target", "parts", "ID=N", "how many of a part, such as arm=4"),
}


def add_request_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="HIT",
        help="damage, type and location, such as: 9 cut left arm, or: 2d+1(2) pi random",
    )
    parser.add_argument(
        "--json",
        action="store_true",
        help="answer in JSON; with no HIT, read one request a line from standard input",
    )
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="house rules")
    groups = {section: parser.add_argument_group(section) for section in (*GROUPS, "dice")}
    for section, fields in GROUPS.items():
        for field, (form, text) in fields.items():
            how: dict[str, Any] = {"metavar": form}
            if not form:
                how = {"action": "store_const", "const": True}
            elif form.endswith(","):
                how = {"action": "append", "metavar": f"{form}…"}
            groups[section].add_argument(f"--{field.replace('_', '-')}", help=text, **how)
    for flag, (section, _, form, text) in PAIRS.items():
        groups[section].add_argument(f"--{flag}", action="append", metavar=form, help=text)
    target, dice = groups["target"].add_argument, groups["dice"].add_argument
    target("--dr", action="append", metavar="[LOCATION=]DR", help="such as 2, 4/2* or skull=6")
    target("--armour", action="append", metavar="ID|JSON", help="a layer, outermost first")
    target("--female", action="store_true", help="the target is not male")
    target("--target-posture", metavar="ID", help="such as kneeling")
    target("--target", metavar="JSON", help="any fields of a target; flags outrank them")
    dice("--roll", action="append", metavar="DIE=N[,N]", help="a real roll, such as location=9")
    dice("--seed", metavar="N", help="makes the other dice repeatable")


def load_service(args: argparse.Namespace) -> Service:
    """The rules, with the house rules of `--config` or of a hitloc.toml in this folder."""
    return Service(load_settings(args.config).documents)


def ask(service: Service, op: str, payload: object) -> dict[str, Any]:
    """The core's answer. A refusal is raised."""
    answer = service.handle(op, payload)
    if error := answer.get("error"):
        raise HitlocError(error["code"], error["field"], error["message"])
    return answer


def request_from(args: argparse.Namespace, service: Service) -> dict[str, Any]:
    """The request that the command line describes."""
    request: dict[str, Any] = {
        section: {
            field: _items(value) if form.endswith(",") else value
            for field, (form, _) in fields.items()
            if (value := getattr(args, field)) is not None
        }
        for section, fields in GROUPS.items()
    }
    for flag, (section, field, _, _) in PAIRS.items():
        if given := getattr(args, flag):
            request[section][field] = dict(_pair(each, f"{section}.{field}") for each in given)
    request["target"] = _target(request["target"], args, service)
    if args.words:
        request["attack"] = _attack(args.words, args.edition, service) | request["attack"]
    rolls: dict[str, list[str]] = {}
    for name, values in (_pair(each, "rolls") for each in args.roll or ()):
        rolls.setdefault(name, []).extend(_items([values]))
    request |= {"rolls": rolls, "seed": args.seed}
    return {key: value for key, value in request.items() if value}


def _attack(words: list[str], edition: str | None, service: Service) -> dict[str, Any]:
    """The longest run of words that reads as damage and type. The rest is the location."""
    words = " ".join(words).split()
    for count in range(min(len(words), 12), 0, -1):
        text = " ".join(words[:count])
        reading = ask(service, "damage", {"text": text, "edition": edition or "4e"})
        if reading["damage"] is not None and reading["type"] and not reading["unread"]:
            if reading["fragments"]:
                message = "Resolve the fragments as hits of their own, and leave them out here."
                raise HitlocError("conflict", "attack.damage", message)
            attack = {key: reading[key] for key in ("damage", "type", "divisor")}
            attack |= {"explosion": True} if reading["explosion"] else {}
            break
    else:  # The core will say what is wrong with them.
        count, attack = 2, dict(zip(("damage", "type"), words, strict=False))
    place = words[count:]
    if len(place) > 1 and place[0].lower() in ("left", "right"):
        attack["side"] = place.pop(0)
    return attack | ({"location": " ".join(place)} if place else {})


def _target(target: dict[str, Any], args: argparse.Namespace, service: Service) -> dict[str, Any]:
    if "traits" in target:
        target["traits"] = [_trait(each) for each in target["traits"]]
    if target.get("shield") == "none":
        target["shield"] = None
    if args.female:
        target["male"] = False
    if args.target_posture:
        target["posture"] = args.target_posture
    if args.dr:
        places = dict(_pair(e, "target.dr") if "=" in e else ("default", e) for e in args.dr)
        target["dr"] = places["default"] if list(places) == ["default"] else places
    if args.armour:
        target |= _armour(args.armour, args.edition, target, service)
    return (_json_object(args.target, "target") if args.target else {}) | target


def _armour(
    given: list[str], edition: str | None, target: dict[str, Any], service: Service
) -> dict[str, Any]:
    """Layers written as JSON, or one of the calculator's ready-made suits."""
    if all(each.lstrip().startswith("{") for each in given):
        return {"armour": [_json_object(each, "target.armour") for each in given]}
    menus = ask(service, "menus", {})["editions"]
    suits = {each["id"]: each["target"] for each in menus.get(edition, menus["4e"])["armour"]}
    if len(given) > 1 or "dr" in target:
        message = "A ready-made suit stands alone. To combine armour, write each layer as JSON."
        raise HitlocError("conflict", "target.armour", message)
    if given[0] not in suits:
        message = f"There is no armour {shown(given[0])}. {suggestion(given[0], suits)}"
        raise HitlocError("unknown-value", "target.armour", message)
    return dict(suits[given[0]])


def _trait(text: str) -> dict[str, Any]:
    name, *details = text.split(":")
    trait: dict[str, Any] = {"id": name}
    if details and details[0]:
        trait["level"] = details[0]
    return trait | ({"to": details[1:]} if details[1:] else {})


def _items(given: list[str]) -> list[str]:
    return [item.strip() for each in given for item in each.split(",") if item.strip()]


def _pair(text: str, field: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not (name and value):
        raise HitlocError("wrong-type", field, f"Write NAME=VALUE, not {shown(text)}.")
    return name, value


def _json_object(text: str, field: str) -> dict[str, Any]:
    try:
        value = parse_json(text)
    except HitlocError as error:
        raise HitlocError(error.code, field, error.message) from None
    if not isinstance(value, dict):
        raise HitlocError("wrong-type", field, f"Use a JSON object, not {shown(value)}.")
    return value
