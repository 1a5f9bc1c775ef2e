"""The table of texts. It is made from a parse when asked for, so a scan does not gather it."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from vuenb.syntax.javascript import skip_space, skip_space_back, trim
from vuenb.syntax.markup import Markup
from vuenb.syntax.options import Options
from vuenb.syntax.places import Places
from vuenb.syntax.vue2.small_languages import split_interpolations
from vuenb.tables import schema
from vuenb.tables.arrow import array
from vuenb.tables.frames import frame


class TextNode(NamedTuple):
    element: int | None
    tag: str | None
    text: str
    literal: str  # Without its interpolations.
    start: int
    end: int
    line: int
    column: int


_TYPES: dict[str, schema.ColumnType] = {
    "element": schema.REFERENCE,
    **dict.fromkeys(["tag", "text", "literal"], schema.TEXT),
    **dict.fromkeys(["start", "end", "line", "column"], schema.INTEGER),
}


def text_nodes(
    markup: Markup, options: Options, places: Places, first_element: int = 0
) -> Iterator[TextNode]:
    interpolated = {found.parent_index for found in markup.interpolations}  # None is under v-pre.
    for run in markup.texts:
        text = literal = trim(run.value)
        if not text:  # Such as `&nbsp;`.
            continue
        if run.parent_index in interpolated and (parts := split_interpolations(text, options)):
            literal = " ".join(filter(None, map(trim, parts[::2])))
        start = skip_space(markup.text, run.start, run.end)
        span = places.span(start, skip_space_back(markup.text, start, run.end))
        tag = None if run.parent_index < 0 else markup.tags[run.parent_index]
        yield TextNode(
            None if tag is None else first_element + tag.index,
            None if tag is None else tag.name,
            text,
            literal,
            span.start,
            span.end,
            *places.lines.position(span.start),
        )


def text_frame(nodes: list[TextNode]) -> pd.DataFrame:
    columns = {
        name: array([getattr(node, name) for node in nodes], column_type)
        for name, column_type in _TYPES.items()
    }
    return frame(pa.table(columns), _TYPES)
