"""An HTML page as a browser parses it, which is how Vue gets a template that is part of a page."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from vuenb.sources.extract.page_limits import check_page
from vuenb.sources.extract.page_tags import PageTag, name_end, start_tags
from vuenb.sources.extract.serialized import MARK, mapped_back
from vuenb.syntax.source_map import SourceMap

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode


class Page:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tags = start_tags(text)

    def select(self, selector: str) -> Iterator["LexborNode"]:
        """The matches that are not inside another, in the page's order."""
        from selectolax.lexbor import SelectolaxError

        try:
            matches = {node.mem_id: node for node in self._document.css(selector)}
        except SelectolaxError:
            words = f'{selector!r} is not a CSS selector. Write one such as "#app".'
            raise ValueError(words) from None
        for node in matches.values():
            above = node.parent
            while above is not None and above.mem_id not in matches:
                above = above.parent
            if above is None:
                yield node

    def tag_of(self, node: "LexborNode") -> PageTag | None:
        """None for an element that the browser made up, such as a `<tbody>`."""
        mark = node.attributes.get(MARK) or ""
        return self.tags[int(mark)] if mark.isdecimal() and int(mark) < len(self.tags) else None

    def node_of(self, tag: PageTag) -> "LexborNode | None":
        """None for a tag that the browser drops, or keeps out of the document."""
        return self._nodes.get(tag)

    def html_of(self, node: "LexborNode", *, outer: bool) -> SourceMap:
        """Its `outerHTML` or `innerHTML`. selectolax's own `inner_html` misses a `<template>`'s."""
        html, tag = node.html or "", self.tag_of(node)
        if outer:
            return mapped_back(html, self.text, self.tags, tag.start if tag else 0)
        inner = html[html.index(">") + 1 : html.rindex("<")]  # Attribute values have `&gt;`.
        return mapped_back(inner, self.text, self.tags, tag.content_start if tag else 0)

    @cached_property
    def _nodes(self) -> dict[PageTag | None, "LexborNode"]:
        return {self.tag_of(node): node for node in reversed(self._document.css(f"[{MARK}]"))}

    @cached_property
    def _document(self) -> "LexborHTMLParser":
        """selectolax keeps no positions, so each start tag is given its number."""
        from selectolax.lexbor import LexborHTMLParser

        check_page(self.text)
        parts, at = [], 0
        for number, tag in enumerate(self.tags):
            end = name_end(self.text, tag)
            parts += [self.text[at:end], f' {MARK}="{number}"']
            at = end
        return LexborHTMLParser("".join([*parts, self.text[at:]]))
