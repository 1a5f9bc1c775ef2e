"""A page's start tags with their places, which the browser's parser does not keep.

They are found as a browser finds them. Vue's lexer gives up on some, such as `<a href=?b=c>`.
"""

import re
from html import unescape
from typing import NamedTuple

_SPACE = r"\t\n\f\r "
_OPENING = re.compile(rf"<!--(?:-?>|.*?(?:--!?>|\Z))|<([a-zA-Z][^{_SPACE}/>]*)", re.DOTALL)
_ATTRIBUTE = re.compile(
    rf"[{_SPACE}/]*+(?:>|\Z|([^{_SPACE}/>][^{_SPACE}/>=]*)"
    rf"""(?:[{_SPACE}]*+=[{_SPACE}]*+(?:"([^"]*)"?|'([^']*)'?|([^{_SPACE}>]*)))?)"""
)
_RAW_TEXT_ENDS = {
    name: re.compile(rf"</{name}(?=[{_SPACE}/>])", re.IGNORECASE)
    for name in ("script", "style", "textarea", "title", "xmp", "iframe", "noembed", "noframes")
}


class PageAttribute(NamedTuple):
    start: int
    name_end: int
    value_start: int
    value_end: int
    end: int


class PageTag(NamedTuple):
    name: str  # In lower case.
    start: int
    content_start: int
    content_end: int  # Known only for raw text, such as a script's.


def start_tags(text: str) -> list[PageTag]:
    tags, at = [], 0
    while opening := _OPENING.search(text, at):
        at = opening.end()
        if opening[1] is not None:
            name = opening[1].lower()
            while (found := _ATTRIBUTE.match(text, at)) and found[1] is not None:
                at = found.end()
            content_start = at = found.end() if found else len(text)
            is_closed = text.startswith("/>", at - 2) and name == "title"  # As it can be in SVG.
            if name in _RAW_TEXT_ENDS and not is_closed:
                end = _RAW_TEXT_ENDS[name].search(text, at)
                at = end.start() if end else len(text)
            tags.append(PageTag(name, opening.start(), content_start, at))
    return tags


def attributes_of(text: str, tag: PageTag) -> dict[str, PageAttribute]:
    """By name in lower case. Of two, a browser keeps the first."""
    attributes: dict[str, PageAttribute] = {}
    for found in _ATTRIBUTE.finditer(text, name_end(text, tag), tag.content_start):
        if found[1] is not None:
            has_value = found.lastindex != 1
            value = found.span(found.lastindex or 0) if has_value else (found.end(), found.end())
            attribute = PageAttribute(*found.span(1), *value, found.end())
            attributes.setdefault(found[1].lower(), attribute)
    return attributes


def name_end(text: str, tag: PageTag) -> int:
    opening = _OPENING.match(text, tag.start)
    return opening.end() if opening else tag.start


def value_of(text: str, tag: PageTag, name: str) -> str:
    found = attributes_of(text, tag).get(name)
    return "" if found is None else unescape(text[found.value_start : found.value_end])
