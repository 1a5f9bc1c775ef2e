"""Pug that needs no JavaScript run, as the HTML that a Vue build makes of it."""

import re

from vuenb.sources.extract.pug.html import html_of
from vuenb.sources.extract.pug.tokens import tokens_of
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.limits import MAX_DEPTH, check_length, room_to_recurse
from vuenb.syntax.source_map import MapWriter, SourceMap

_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")


def compile_pug(text: str, start: int, stop: int) -> SourceMap:
    """The HTML for `text[start:stop]`, as Pug 3 writes it with `doctype: "html"`.

    Raises `UnreadableError` if the Pug holds code or is not valid, and `LimitError` if it is
    too long or too deep.
    """
    check_length(stop - start)
    pug = _flush_left(text, start + text.startswith("\ufeff", start, stop), stop)
    try:
        with room_to_recurse(MAX_DEPTH):
            return html_of(tokens_of(pug.text)).through(pug)
    except UnreadableError as error:
        raise UnreadableError(error.reason, pug.start_of(error.offset)) from None


def _flush_left(text: str, start: int, stop: int) -> SourceMap:
    """Without the common indent, which Vue's loaders strip, and with LF to end each line."""
    lines = list(_LINE.finditer(text, start, stop))
    indents = (
        first - line.start()
        for line in lines
        if (first := skip_space(text, *line.span(1))) < line.end(1)
    )
    indent = min(indents, default=stop - start)
    writer = MapWriter()
    for line in lines:
        writer.copy(text, line.start() + indent, line.end(1))
        if line[2]:
            writer.write("\n", *line.span(2))
    return writer.finish(stop)
