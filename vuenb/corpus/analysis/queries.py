"""What a selector sees of a corpus, and the corpus's texts."""

from collections.abc import Callable
from typing import cast

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.rows import Mask, Rows, cells, file_codes
from vuenb.queries.outline import Names, Outline, text_holders
from vuenb.tables.text_nodes import TextNode, text_frame, text_nodes


def corpus_outline(rows: Rows, with_text: Callable[[], Mask]) -> Outline:
    """From the scan's tables. Only `:empty` asks for the texts."""
    counts = rows.templates["elements"].to_numpy()
    return Outline(
        _names(rows.elements["tag"]),
        rows.parents,
        np.repeat(np.arange(len(counts)), counts),
        _names(rows.attributes["raw_name"]),
        rows.owners,
        lambda chosen: rows.attributes["value"].iloc[chosen].fillna("").tolist(),
        lambda chosen: with_text()[chosen],
    )


def with_text(rows: Rows) -> Mask:
    """The elements that have a text of their own. It parses each template again."""
    found = np.zeros(len(rows.elements), dtype=bool)
    counts = rows.templates["elements"].to_numpy()
    for (file, number, count), end in zip(
        cells(rows.templates, "file", "template", "elements"), np.cumsum(counts), strict=True
    ):
        if count:
            markup = rows.contents.template(file, number).parse.markup()
            found[end - count + text_holders(markup)] = True
    return found


def _names(column: "pd.Series[str]") -> Names:
    codes, distinct = column.factorize()
    return Names(codes, cast("list[str]", distinct.tolist()))


def corpus_texts(rows: Rows) -> pd.DataFrame:
    """Parses each template again, from the text that the corpus holds."""
    read = rows.templates[rows.templates["status"] == "ok"]
    nodes: list[TextNode] = []
    counts: list[int] = []
    for file, number, first in read[["file", "template", "first_element"]].to_numpy().tolist():
        template = rows.contents.template(file, number)
        found = list(text_nodes(template.parse.markup(), template.in_force, template.places, first))
        nodes += found
        counts.append(len(found))
    table = text_frame(nodes)
    codes = np.repeat(file_codes(read), counts)
    files = pd.Categorical.from_codes(codes, dtype=rows.contents.file_dtype)
    table.insert(0, "file", pd.Series(files))
    table.insert(1, "template", np.repeat(read["template"].to_numpy(), counts))
    return table
