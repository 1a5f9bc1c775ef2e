"""Maps the HTML that a browser writes out back to the page that it read.

A browser lowers names, requotes values, respells entities, and adds, drops and moves tags. Start
tags carry their number as a mark, and what follows each is matched with the page.
"""

import re
from html import unescape

from vuenb.sources.extract.page_tags import PageTag, attributes_of, name_end
from vuenb.syntax.source_map import MapWriter, SourceMap

MARK = "data-vuenb-tag"

_MARK = re.compile(rf' {MARK}="\d+"')
_MARKED_TAG = re.compile(rf'(<[^\s<>]+) {MARK}="(\d+)"([^<>]*)>')
_ATTRIBUTE = re.compile(r' ([^\s"]+?)="([^"]*)"')
_TOKEN = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w{1,32};?|\r\n?|.", re.DOTALL)
_BARE_TAG = re.compile(r"</?[a-zA-Z][^\s<>]*>")


def mapped_back(html: str, page: str, tags: list[PageTag], start: int) -> SourceMap:
    """`html` without its marks. Until the first mark, it stands for the page from `start` on."""
    mapper, at = _Mapper(page, start), 0
    for found in _MARKED_TAG.finditer(html):
        if int(found[2]) < len(tags):
            tag = tags[int(found[2])]
            mapper.text(html[at : found.start()], tag.start)
            mapper.start_tag(found[1], found[3], tag)
            at = found.end()
    mapper.text(html[at:], len(page))
    return mapper.writer.finish(mapper.at)


class _Mapper:
    def __init__(self, page: str, start: int) -> None:
        self._page = page
        self.writer = MapWriter()
        self.at = start

    def start_tag(self, opening: str, attributes: str, tag: PageTag) -> None:
        written = attributes_of(self._page, tag)
        self.at, done = tag.start, 0
        self._put(opening, name_end(self._page, tag))
        for found in _ATTRIBUTE.finditer(attributes):
            attribute = written.get(found[1].lower())
            if attribute is not None and attribute.start >= self.at:
                self._put(attributes[done : found.start(1)], attribute.start)
                self._put(found[1], attribute.name_end)
                self._put('="', attribute.value_start)
                self.text(found[2], attribute.value_end)
                self._put('"', attribute.end)
                done = found.end()
        self._put(attributes[done:] + ">", tag.content_start)

    def text(self, html: str, limit: int) -> None:
        """Text, comments and unmarked tags, which stand for the page up to `limit` at most."""
        html = _MARK.sub("", html)  # Where the browser took a tag for text.
        if self._page.startswith(html, self.at, limit):
            self._put(html, self.at + len(html))
            return
        for token in _TOKEN.findall(html):
            if not _BARE_TAG.fullmatch(token):
                self._character(token, limit)
            elif (written := self._next(limit)).lower().replace(" ", "") == token.lower():
                self._put(token, self.at + len(written))
            else:
                self._put(token, self.at)

    def _character(self, token: str, limit: int) -> None:
        written = self._next(limit)
        while written != token and _is_dropped(written, token):
            self.at += len(written)
            written = self._next(limit)
        if written.startswith("&") and _meaning(written) != _meaning(token):
            written = "&"  # No entity, so the browser wrote `&amp;` and then the rest.
        elif written.startswith("<") and len(written) > 1 and len(_meaning(token)) == 1:
            written = "<"
        self._put(token, self.at + len(written))

    def _next(self, limit: int) -> str:
        found = _TOKEN.match(self._page, self.at, limit)
        return found[0] if found else ""

    def _put(self, html: str, end: int) -> None:
        end = max(end, self.at)
        self.writer.write(html, self.at, end)
        self.at = end


def _meaning(token: str) -> str:
    return "\n" if token.startswith("\r") else unescape(token)


def _is_dropped(written: str, token: str) -> bool:
    """A stray tag, or the line break after `<pre>`."""
    if written.startswith("<") and len(written) > 1:
        return not _meaning(token).startswith("<")
    return _meaning(written) == "\n" and token != "\n"
