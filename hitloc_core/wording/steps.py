"""Each step of the working as a sentence, with the topic page that explains it."""

from ..model.cited import Cited
from ..model.place_steps import DrStep
from ..model.steps import KnockdownStep, PartialInjury, Step
from ..rulebook.setting import Setting
from ..words import listed, number, signed
from .attack import word_attacking_step
from .wound_steps import word_wound_step

_DECIMAL_DENOMINATORS = ("2", "10")

# The topic pages. A step under PLACE links to the page of its location.
PLACE, HIT, CRITICALS, ARMOUR = "", "resolving-a-hit", "criticals", "armour"
TYPES, TOLERANCE, CRIPPLING = "damage-types", "injury-tolerance", "crippling"
SHOCK, HP, BLEEDING, LASTING = "shock-and-knockdown", "hit-points", "bleeding", "lasting-injuries"


def multiplier_text(multiplier: str) -> str:
    """ "3/2" as players say it, "1.5"; thirds and fifths stay fractions."""
    top, _, bottom = multiplier.partition("/")
    return str(int(top) / int(bottom)) if bottom in _DECIMAL_DENOMINATORS else multiplier


def citation(cite: Cited) -> str:
    book, page = cite["book"], cite.get("page")
    return f"{book}, {'p.' if str(page).isdigit() else 'pp.'} {page}" if page else book


def partial_text(partial: PartialInjury) -> str:
    effects = [f"{signed(partial['dx'])} DX" + ("" if partial["whole_body"] else " with that limb")]
    if partial["dodge"]:
        effects.append(f"{signed(partial['dodge'])} Dodge")
    if partial["move_percent"] < 100:
        effects.append(f"{partial['move_percent']}% Move")
    if partial["will_roll"] is not None:
        effects.append(f"a Will roll of {partial['will_roll']} or less to use it")
    return f"After {partial['after_s']} seconds: {listed(effects)}."


def interval_text(seconds: int) -> str:
    return "every minute" if seconds == 60 else f"every {seconds} seconds"


def word_step(s: Step, setting: Setting) -> tuple[str, str]:
    """Its topic and its sentence. A rule that is missing here fails the type check."""

    def the(location: str) -> str:
        return f"the {setting.body.locations[location].name.lower()}"

    end: str
    match s["rule"]:
        # Aiming and the attack roll.
        case "aim":
            place = f"a chink at {the(s['location'])}" if s["chink"] else the(s["location"])
            return PLACE, f"{place.capitalize()}: {signed(s['to_hit'])} to hit."
        case "shield":
            return HIT, f"It is on the shield side: {signed(s['to_hit'])}."
        case "grapple":
            return HIT, f"A grapple halves that: {signed(s['to_hit'])}."
        case "posture":
            return HIT, f"The target is {s['posture']}: {signed(s['to_hit'])}."
        case "size":
            return HIT, f"Size Modifier {signed(s['sm'])}: {signed(s['to_hit'])}."
        case "around-armour":
            armour = f"armour that covers {s['coverage']} in 6"
            return ARMOUR, f"Aiming around {armour}: {signed(s['to_hit'])}."
        case (
            "skill"
            | "defense-score"
            | "no-defense"
            | "unaimed"
            | "hits"
            | "dodged"
            | "dived"
            | "fumble"
            | "fixed-injury"
            | "dice"
        ):
            return word_attacking_step(s)
        case "too-hard":
            skill = f"Effective skill {number(s['skill'])}"
            return HIT, f"{skill} is under {s['least']}: it cannot be tried."
        case "attack":
            end = "a critical hit, with no defence" if s["verdict"] == "critical" else s["verdict"]
            return HIT, f"Attack roll {s['roll']} against {s['skill']}: {end}."
        case "miss":
            return HIT, f"A miss by {s['margin']} hits nothing."
        case "duck":
            return HIT, f"That part can duck: {signed(s['bonus'])} to Dodge."
        case "defense":
            end = "the attack is stopped" if s["success"] else "failure"
            tried = "Roll against PD" if s["kind"] == "passive" else f"Roll to {s['kind']}"
            return HIT, f"{tried}, {s['roll']} against {number(s['target'])}: {end}."

        # Where it lands.
        case "near-miss":
            return PLACE, f"A miss by 1 at {the(s['aimed'])} hits {the(s['location'])}."
        case "becomes":
            return PLACE, f"A hit on {the(s['was'])} counts as {the(s['location'])}."
        case "absent":
            was = the(s["was"]).removeprefix("the ")
            return PLACE, f"There is no {was} to hit, so it strikes {the(s['location'])}."
        case "random":
            if s["location"] is None:
                return HIT, f"Location roll {s['roll']}: roll again for the part."
            side = f"{s['side']} " if s["side"] else ""
            place = the(s["location"]).removeprefix("the ")
            return HIT, f"Location roll {s['roll']}: {side}{place}."
        case "side":
            return HIT, f"Side die {s['roll']}: {s['side']}."
        case "pair":
            return HIT, f"Pair {s['roll']} of {s['sides']}, counting from the front."
        case "follow-up":
            verb = "stays on" if s["was"] == s["location"] else "finds"
            return PLACE, f"Follow-up die {s['roll']}: it {verb} {the(s['location'])}."
        case "segment":
            return PLACE, f"Segment die {s['roll']}: {the(s['location'])}."
        case "critical":
            return CRITICALS, f"{s['table']}, roll {s['roll']}: {s['text']}."

        # Armour.
        case "bypass":
            return PLACE, "Armour does not protect here."
        case "coverage":
            verb = "hits" if s["roll"] <= s["coverage"] else "misses"
            die = f"Coverage die {s['roll']} against {s['coverage']} in 6"
            return ARMOUR, f"{die}: it {verb} the armour."
        case "large-area":
            both = f"torso DR {s['torso']} and lowest DR {s['lowest']}"
            return ARMOUR, f"Over a large area, {both} average {s['dr']}."
        case "dr":
            return ARMOUR, _dr(s)
        case "divisor":
            attack = "An attack that ignores DR"
            if s["divisor"] != "ignores":
                attack = f"Divisor ({multiplier_text(s['divisor'])})"
            return ARMOUR, f"{attack}{', less hardening,' * s['hardened']} makes it DR {s['dr']}."
        case "dr-times":
            return ARMOUR, f"Against so tight a spread, DR × {s['times']}: {s['dr']}."
        case "half-dr":
            return ARMOUR, f"DR is cut from {s['was']} to {s['dr']}."

        # Damage.
        case "damage":
            return HIT, f"{s['dice']}, with {s['roll']} on the dice: {s['damage']} damage."
        case "take-maximum":
            return CRITICALS, "The damage you enter should be the most that the dice can show."
        case "maximum":
            return CRITICALS, f"The most that {s['dice']} can do: {s['damage']}."
        case "times":
            return CRITICALS, f"Damage × {s['times']}: {s['damage']}."
        case "half-damage":
            return HIT, f"Half damage at this range: {s['damage']}."
        case "explosion":
            blast = f"{s['distance']} yd from the blast"
            return HIT, f"{blast} divides it by {s['divisor']}: {s['damage']}."

        # The wound.
        case "edge-protection":
            kind = setting.edition.types[s["type"]]["name"]
            return ARMOUR, f"The edge does not get well through, so it wounds as {kind}."
        case "penetration":
            if s["penetrating"]:
                return ARMOUR, f"{s['basic']} damage less DR {s['dr']} leaves {s['penetrating']}."
            return ARMOUR, f"{s['basic']} damage does not get through DR {s['dr']}."
        case "blunt-trauma":
            rate = f"1 for each full {s['per']} of {s['damage']}"
            return ARMOUR, f"Blunt trauma is {rate}: {s['injury']} injury."
        case "vulnerability":
            return TOLERANCE, f"Vulnerability multiplies that by {s['times']}."
        case "multiplier":
            blow = (
                f"{setting.edition.types[s['type']]['name'].capitalize()} to {the(s['location'])}"
            )
            return TYPES, f"{blow} is × {multiplier_text(s['multiplier'])}: {s['injury']} injury."
        case "reduction":
            return TOLERANCE, f"Damage Reduction divides it by {s['divisor']}: {s['injury']}."
        case "most-injury":
            return TOLERANCE, f"A diffuse body takes at most {s['injury']}."
        case "crippled":
            least, place = s["least"], the(s["location"])
            if s["earlier"]:
                before = f"With {s['earlier']} from before"
                return CRIPPLING, f"{before}, it reaches the {least} that cripples {place}."
            share = f", being over {s['over']} of full HP" if s["over"] else ""
            struck = setting.profile(s["location"])
            count = setting.parts.get(struck.landing.counted_as, 0)
            many = f", as there are {count}" if share and count > struck.landing.usual_count else ""
            return CRIPPLING, f"{least} or more cripples {place}{share}{many}."
        case "destroyed":
            return CRIPPLING, f"{s['least']} or more {'severs' if s['severed'] else 'destroys'} it."
        case "permanent":
            return CRIPPLING, "This much cripples it for good."
        case "cap":
            share = f"{s['injury']} of the {s['was']} injury"
            return CRIPPLING, f"It can take only {share}; the rest is lost."
        case "limit":
            share = f"{s['injury']} of the {s['was']} injury"
            return TYPES, f"It takes only {share}; the rest passes through."
        case "ignored":
            return CRIPPLING, f"So near collapse, a limb wound of {s['was']} is ignored."
        case "major-wound":
            return SHOCK, {
                "size": f"{s['least']} or more in one hit is a major wound.",
                "crippled": "Any crippling is a major wound.",
                "critical": "The critical hit makes it a major wound.",
            }[s["why"]]

        # Its consequences.
        case "conditions":
            names = (setting.edition.conditions[each]["name"] for each in s["conditions"])
            return PLACE, f"It causes: {listed(names)}."
        case "numb":
            return CRITICALS, f"The limb is useless for {s['seconds']} seconds."
        case "shock":
            if not s["times"]:
                return SHOCK, "No shock: this target shrugs off pain."
            scale = f", at a point for each {s['per']} injury" if s["per"] > 1 else ""
            end = {1: "", 2: ", doubled"}.get(s["times"], f", multiplied by {s['times']}")
            return SHOCK, f"Shock {signed(s['shock'])}{scale}{end}."
        case "knockout":
            roll = f"an HT roll against knockout: {_or_less(s['target'])}"
            return SHOCK, f"A crushing blow here calls for {roll}."
        case "knockdown":
            return SHOCK, _knockdown(s)
        case "reeling":
            return HP, f"At {number(s['hp'])} HP the victim is reeling."
        case "consciousness":
            roll = f"{_or_less(s['target'])} each turn"
            return HP, f"At {number(s['hp'])} HP, staying conscious takes {roll}."
        case "death":
            rolls = "One death roll" if s["count"] == 1 else f"{s['count']} death rolls, each"
            return HP, f"{rolls} at {_or_less(s['target'])}."
        case "dead":
            return HP, f"At {number(s['hp'])} HP or below no roll can help."
        case "knockback":
            rate = f"one for each {s['per']} of {s['damage']} damage"
            rate += f" × {s['times']}" * (s["times"] > 1)
            return TYPES, f"Knocked back {s['yards']} yd: {rate}."

        # What it leaves behind.
        case "dr-lost":
            return ARMOUR, f"The armour here loses {s['amount']} DR."
        case "occupant":
            return HP, f"An occupant is hit on {_or_less(s['target'])}, for {s['damage']}."
        case "bleeding":
            roll = f"{_or_less(s['target'])} {interval_text(s['interval_s'])}"
            care = "Only Surgery" if s["needs_surgery"] else "First Aid"
            return BLEEDING, f"Bleeding: roll {roll}. {care} stops it."
        case "check":
            return CRIPPLING, f"{s['name']}: roll {_or_less(s['target'])} {s['goal']}."
        case "lasting":
            end = f"roll on {s['then']}" if s["then"] else s["effect"] or "no lasting harm"
            return LASTING, f"{s['table']}, roll {s['roll']}: {end}."
        case "partial":
            return CRIPPLING, partial_text(s)
        case "carry-on":
            cut = f"{s['damage']} damage against +{s['extra_dr']} DR"
            roll = f"on a roll at {signed(s['skill'])} to its skill"
            return CRIPPLING, f"The cut may go on into another limb, {roll}: {cut}."
        case _:
            return word_wound_step(s, setting)


def _or_less(target: int) -> str:
    return f"{number(target)} or less"


def _dr(step: DrStep) -> str:
    worn, dr = step["layers"], step["dr"]
    if not worn:
        return f"Natural DR {dr}." if step["bone"] else "No DR here."
    layers = [f"{each['name'] or 'armour'} {each['dr']}" for each in worn]
    layers += [f"natural {step['bone']}"] if step["bone"] else []
    if len(layers) == 1 and not worn[0]["name"]:
        return f"DR {dr}."
    return f"DR {dr}: {' + '.join(layers)}."


def _knockdown(step: KnockdownStep) -> str:
    cause = {"major": "A major wound", "shock": "Shock here", "size": "A wound this large"}
    sources = ((step["place"], "the location"), (step["traits"], "traits"))
    parts = [f"{signed(amount)} for {source}" for amount, source in sources if amount]
    roll = "a knockdown roll at HT" + (f" ({', '.join(parts)})" if parts else "")
    return f"{cause[step['why']]} calls for {roll}: {_or_less(step['target'])}."
