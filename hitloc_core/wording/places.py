"""A location as a reader meets it: its name, its shape on the figure and its page."""

from ..rulebook.edition import Edition
from ..rulebook.profile import Profile
from ..rulebook.setting import Setting
from ..stages.parts import host_of

# The figures' shapes from top to bottom, and the shape that a smaller one belongs to.
_HEAD_TO_FOOT = (
    *("skull", "brain", "face", "eye", "neck", "torso", "vitals", "wing", "arm", "hand", "weapon"),
    *("groin", "foreleg", "midleg", "hindleg", "leg", "foot"),
)
REGIONS_WITHIN = {
    **dict.fromkeys(("ear", "nose", "jaw", "cheek", "neck"), "face"),
    **dict.fromkeys(("neck-artery", "neck-spine"), "neck"),
    **dict.fromkeys(("groin", "spine"), "torso"),
}


def head_to_foot(shape: str) -> int:
    """How far down the figure a region is. Any other comes last."""
    return _HEAD_TO_FOOT.index(shape) if shape in _HEAD_TO_FOOT else len(_HEAD_TO_FOOT)


def place_name(profile: Profile, side: str | None, pair: int | None) -> str:
    """ "Left arm", "Right leg 3", "Shield arm"."""
    name = profile.name
    if side and not profile.landing.hand:
        name = f"{side.capitalize()} {name[0].lower()}{name[1:]}"
    return f"{name} {pair}" if pair and pair > 1 else name


def region(setting: Setting, profile: Profile, pair: int | None = None) -> str:
    """The figure's shape for it. Most figures draw only their table's locations."""
    body = setting.body
    location = body.locations[profile.id]
    drawn = body.detailed and not location.cite.get("house")
    if drawn or profile.id in body.listed or location.region != profile.id:
        return location.region
    host = host_of(setting, profile, pair)
    return region(setting, host) if host and host.id != profile.id else location.region


def page(setting: Setting, profile: Profile) -> str | None:
    """The address of its reference page, or of the location that it stands for."""
    edition = setting.edition
    known = next((each for each in profile.kinds if each in edition.locations), None)
    return known and f"{edition.address}locations/{known}/"


def short_name(setting: Setting, profile: Profile) -> str:
    """Its name beside its parent's: "Artery" for the arm artery."""
    parent = setting.body.locations.get(profile.landing.parent)
    name = profile.name.removeprefix(f"{parent.name} ") if parent else profile.name
    return name[:1].upper() + name[1:]


def topic_page(edition: Edition, topic: str) -> str | None:
    """Topics are written for the fourth edition, and a few have a section on the third."""
    if not edition.address:
        return f"topics/{topic}/" if topic else None
    return f"topics/{topic}/#third-edition" if topic in ("defences", "criticals") else None
