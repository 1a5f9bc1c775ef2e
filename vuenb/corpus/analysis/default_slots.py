"""Which elements have content for a default slot."""

from itertools import groupby

import numpy as np

from vuenb.corpus.analysis.rows import Mask, Rows


def with_default_slot(rows: Rows, chosen: Mask, named: Mask) -> Mask:
    """The `chosen` elements that hold text, or an element that is not `named` for another slot."""
    found = np.zeros(len(chosen), dtype=bool)
    found[rows.parents[~named & (rows.parents >= 0)]] = True
    # Text is in no table, so the templates of the rest are parsed again.
    rest = np.flatnonzero(chosen & ~found).tolist()
    for (file, number), uses in groupby(rest, rows.template_of):
        markup = rows.contents.template(file, number).parse.markup()
        with_text = {text.parent_index for text in markup.texts}
        first = rows.first_element_row(file, number)
        found[[use for use in uses if use - first in with_text]] = True
    return found & chosen
