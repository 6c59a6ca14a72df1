"""The body plates: their format, and how a page lights and links them."""

from xml.etree import ElementTree

import pytest

from hitloc_site.figures import figure_names, figure_source, figure_svg, regions


def parts(svg):
    return ElementTree.fromstring(svg).findall(".//*[@data-part]")


def lit_parts(svg):
    return {
        (part.get("data-part"), part.get("data-side"))
        for part in parts(svg)
        if "is-lit" in part.get("class").split()
    }


@pytest.mark.parametrize("name", figure_names())
def test_a_plate_has_no_ids_colours_or_inline_styles(name):
    plate = ElementTree.fromstring(figure_source(name))
    used = {
        key for element in plate.iter() for key in element.attrib if not key.startswith("data-")
    }
    assert used == {"class", "d", "viewBox", "role", "aria-label"}


@pytest.mark.parametrize("name", figure_names())
def test_each_part_is_drawn_once_and_anchored_on_its_plate(name):
    svg = figure_source(name)
    _, _, width, height = map(int, ElementTree.fromstring(svg).get("viewBox").split())
    keys = [(p.get("data-part"), p.get("data-side"), p.get("data-pair")) for p in parts(svg)]
    assert len(keys) == len(set(keys))
    for part in parts(svg):
        assert part.find("*[@class='skin']") is not None
        assert 0 < int(part.get("data-x")) < width
        assert 0 < int(part.get("data-y")) < height


@pytest.mark.parametrize(
    ("name", "on_our_left"),
    [("humanoid", "right"), ("head", "right"), ("humanoid-back", "left"), ("arachnoid", "left")],
)
def test_sides_are_the_creatures_own(name, on_our_left):
    svg = figure_source(name)
    middle = int(ElementTree.fromstring(svg).get("viewBox").split()[2]) / 2
    sides = {p.get("data-side") for p in parts(svg) if int(p.get("data-x")) < middle}
    assert sides - {None} == {on_our_left}


def test_a_region_lights_on_both_sides_unless_one_is_named():
    svg = figure_svg("humanoid", lit=["arm", "foot:left", "tail"])
    assert lit_parts(svg) == {("arm", "left"), ("arm", "right"), ("foot", "left")}


def test_a_page_carries_only_the_fine_parts_it_lights():
    shown = {part.get("data-part") for part in parts(figure_svg("humanoid", lit=["pelvis"]))}
    assert "pelvis" in shown
    assert "abdomen" in regions("humanoid") - shown


def test_lighting_one_page_leaves_the_next_unlit():
    figure_svg("head", lit=["nose"])
    assert lit_parts(figure_svg("head")) == set()


def test_a_paired_region_is_two_links_but_one_keyboard_stop():
    plate = ElementTree.fromstring(figure_svg("humanoid", links={"arm": "../arm/"}))
    assert plate.get("role") == "group"
    assert [(a.get("href"), a.get("aria-label"), a.get("tabindex")) for a in plate.iter("a")] == [
        ("../arm/", "Arm", None),
        ("../arm/", "Arm", "-1"),
    ]


def test_names_and_labels_stay_text():
    text = '"><b>Maw & fang'
    svg = figure_svg("head", links={"jaw": "jaw/"}, names={"jaw": text}, label=text)
    plate = ElementTree.fromstring(svg)
    assert plate.get("aria-label") == plate.find("a/title").text == text


def test_an_unknown_figure_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no figure 'kraken'.*octopod"):
        figure_svg("kraken")
