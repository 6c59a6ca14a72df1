"""What the search box knows of each page."""

import json
import re
from collections.abc import Iterable
from itertools import pairwise

from hitloc_site.reference.pages.page import Page
from hitloc_site.reference.text.markdown import plain_text

# Drawings, lists of other pages, and the odds and examples, whose words are on every page.
_LEFT_OUT = re.compile(
    r'<(svg|nav|details)\b.*?</\1>|<h2 id="(?:odds|example|related)">.*?(?=<h2|\Z)', re.DOTALL
)
_NAME = re.compile(r"<b>([^<]+)\.</b>")
_TAG = re.compile(r"<[^>]*>")
_WORD = re.compile(r"[^\W\d_]{2}")


def search_index(pages: Iterable[tuple[Page, str]]) -> bytes:
    """A line of JSON, then each distinct line of the pages' HTML that has words.

    The lines are left as they are because the offline pack then holds them already.
    """
    passages: dict[str, int] = {}
    entries = []
    for page, html in pages:
        article = _LEFT_OUT.sub("", html[html.index("<main") : html.index("</main>")])
        said = article.split("\n") if page.kind != "List" else []
        distinct = [
            each
            for each in dict.fromkeys(said)
            if each in passages or _WORD.search(_TAG.sub("", each))
        ]
        positions = [passages.setdefault(each, len(passages)) for each in distinct]
        words = [*(page.prose.search if page.prose else ()), *page.words]
        entries.append(
            {
                "address": page.address,
                "title": page.title,
                "kind": page.kind,
                "words": list(dict.fromkeys(words)),
                "names": list(dict.fromkeys(map(plain_text, _NAME.findall(article)))),
                "summary": page.summary or page.description,
                "passages": [b - a for a, b in pairwise([0, *positions])],
            }
        )
    calculator = {
        "address": "calculator/",
        "title": "Calculator",
        "kind": "Tool",
        "words": [
            "wound calculator",
            "damage calculator",
            "odds",
            "fight tracker",
            "import",
            "gcs",
            "library",
            "stat block",
            "encounter",
        ],
        "summary": "Turn your dice into injury, and see what to roll next.",
        "names": [],
        "passages": [],
    }
    listed = json.dumps([*entries, calculator], separators=(",", ":"), ensure_ascii=False)
    return "\n".join([listed, *passages]).encode()
