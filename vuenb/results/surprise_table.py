"""A template's surprises as a DataFrame."""

import pandas as pd

from vuenb.results.explain.surprises import Surprise
from vuenb.syntax.places import Places
from vuenb.tables.notebook_display import as_typed

_DTYPES = {
    **dict.fromkeys(["kind", "cause", "remedy"], "str"),
    "step": "int32",
    "element": "Int32",
    **dict.fromkeys(["start", "end", "line", "column"], "int32"),
}


def surprise_table(surprises: list[Surprise], places: Places) -> pd.DataFrame:
    rows = []
    for each in surprises:
        (start, end), (line, column) = (
            places.span(each.start, each.end),
            places.position(each.start),
        )
        rows.append(each._asdict() | {"start": start, "end": end, "line": line, "column": column})
    return as_typed(pd.DataFrame(rows, columns=list(_DTYPES)).astype(_DTYPES))
