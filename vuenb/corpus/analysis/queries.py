"""What a selector sees of a corpus, and the corpus's texts."""

from collections.abc import Callable
from typing import cast

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.rows import Rows, file_codes
from vuenb.queries.outline import Names, Outline
from vuenb.tables.text_nodes import TextNode, text_frame, text_nodes


def corpus_outline(rows: Rows, texts: Callable[[], pd.DataFrame]) -> Outline:
    """From the scan's tables. Only `:empty` asks for the texts."""
    counts = rows.templates["elements"].to_numpy()
    return Outline(
        _names(rows.elements["tag"]),
        rows.parents,
        np.repeat(np.arange(len(counts)), counts),
        _names(rows.attributes["raw_name"]),
        rows.owners,
        lambda chosen: rows.attributes["value"].iloc[chosen].fillna("").tolist(),
        lambda chosen: np.isin(chosen, rows.element_rows(texts())),
    )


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
