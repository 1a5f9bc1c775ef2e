"""An element that misses its end tag runs on into the page's scripts. This cuts it short.

A browser puts them inside the element, and so would every figure and saved page.
"""

import re
from bisect import bisect_left
from operator import attrgetter
from typing import TYPE_CHECKING

from vuenb.sources.extract.browser import Page
from vuenb.sources.extract.page_tags import PageTag
from vuenb.syntax.source_map import SourceMap, verbatim

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

# In a `<textarea>` that is left open, the browser takes the tag for text.
_RAW_TAG = re.compile(r"(?:<|&lt;)(?:script|style)(?=[\s>/]|&gt;)", re.IGNORECASE)
_TAG_EDGE = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][^\s/>]*)",
    re.DOTALL | re.IGNORECASE,
)


def element_html(page: Page, node: "LexborNode", *, outer: bool) -> SourceMap:
    html, tag = page.html_of(node, outer=outer), page.tag_of(node)
    if tag is None or tag.content_end > tag.content_start:  # Made up, or itself raw text.
        return html
    starts = (found.start() for found in _RAW_TAG.finditer(html.text, int(outer)))
    cut = next((at for at in starts if page.text.startswith("<", html.start_of(at))), None)
    if cut is None or _is_closed(page, tag, html.extent()[1]):
        return html
    return verbatim(html.text, 0, cut).through(html)


def _is_closed(page: Page, tag: PageTag, content_end: int) -> bool:
    following = bisect_left(page.tags, content_end, key=attrgetter("start"))
    limit = page.tags[following].start if following < len(page.tags) else len(page.text)
    depth = 1
    for edge in _TAG_EDGE.finditer(page.text, tag.content_start, limit):
        if (edge[3] or "").lower() == tag.name:
            depth += -1 if edge[2] else 1
            if not depth:
                return True
    return False
