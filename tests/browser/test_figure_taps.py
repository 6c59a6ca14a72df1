"""A tap on a plate reaches the part that is drawn there."""

from pathlib import Path

import hitloc_site
from hitloc_site.figures import figure_names, figure_source

STYLES = (Path(hitloc_site.__file__).parent / "static/css/figure.css").read_text(encoding="utf-8")

PARTS_MISSED_AT_THEIR_ANCHOR = """() => {
  const plate = document.querySelector(".figure");
  return [...plate.querySelectorAll(".part")].filter((part) => {
    part.classList.add("is-on");
    const { x, y } = new DOMPoint(part.dataset.x, part.dataset.y)
      .matrixTransform(plate.getScreenCTM());
    const struck = document.elementFromPoint(x, y).closest(".part");
    part.classList.remove("is-on");
    return struck !== part && !(part.matches(".fine") && struck?.matches(".organ"));
  }).map((part) => `${plate.dataset.figure} ${part.dataset.part}`);
}"""


def test_every_part_answers_a_tap_at_its_anchor(page):
    missed = []
    for name in figure_names():
        page.set_content(f"<style>{STYLES}</style>{figure_source(name)}")
        missed += page.evaluate(PARTS_MISSED_AT_THEIR_ANCHOR)
    assert missed == []
