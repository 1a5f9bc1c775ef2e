"""Refuses a page that is past the limits, before a browser's parser spends its time on it."""

import re
from collections import Counter

from vuenb.sources.extract.open_formatting import OpenFormatting
from vuenb.syntax.limits import MAX_ELEMENTS, too_deep, too_many
from vuenb.syntax.tags import HTML_2, VOID

# Only a parse knows the depth, and it takes time in the square of that. So tags that are left open
# are counted, against a limit with room for those that a browser would close by itself.
MAX_PAGE_DEPTH = 8192

_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"|<(script|style|textarea|title)[\s>].*?(?:</\1|\Z)"
    r"|<(?P<end>/?)(?P<name>[a-z][^\s/>]*)(?P<rest>[^>]*)",
    re.DOTALL | re.IGNORECASE,
)
_CLOSED_BY_THE_NEXT = "a caption colgroup dd dt li option p tbody td tfoot th thead tr"
_FLAT = VOID.union(_CLOSED_BY_THE_NEXT.split())


def check_page(page: str) -> None:
    open_tags, depth, elements = Counter[str](), 0, 0
    formatting = OpenFormatting()
    for tag in _MARKUP.finditer(page):
        name = (tag["name"] or "").lower()
        elements += not tag["end"]
        if elements > MAX_ELEMENTS:
            raise too_many("elements", MAX_ELEMENTS)
        formatting.meet(name, bool(tag["end"]), tag["rest"] or "")
        if not name or name in _FLAT:
            continue
        if tag["end"]:
            change = -1 if open_tags[name] else 0
        else:  # A browser obeys `/>` only in SVG and MathML.
            is_foreign = name in ("svg", "math") or open_tags["svg"] or open_tags["math"]
            closes = is_foreign and name not in HTML_2
            change = 0 if closes and tag["rest"].endswith("/") else 1
        open_tags[name] += change
        depth += change
        if depth > MAX_PAGE_DEPTH:
            raise too_deep(MAX_PAGE_DEPTH)
