"""A built page as a reader meets it."""

import html
import re


def text_of(files, address, section=""):
    """The words of a page's article, or of the section with that id."""
    page = files[f"{address}index.html"].decode()
    article = page[page.index("<main") : page.index("</main>")]
    if section:
        article = article[article.index(f'<h2 id="{section}"') + 1 :].partition("<h2")[0]
    article = re.sub(r"<svg.*?</svg>|</?(a|abbr|b|i)\b[^>]*>", "", article, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", article)).split())
