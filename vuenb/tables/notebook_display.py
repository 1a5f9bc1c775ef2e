"""Makes a notebook show the code in our DataFrames as it was typed.

Left alone, Jupyter typesets what lies between two `$`, and pandas cuts a cell at 50 characters.
Our frames carry a mark in `attrs`, which pandas hands on to what is derived from them. Where it
does not, as in `value_counts` and a merge, only a cell of Vue's code is kept from MathJax.
"""

import re
import sys
from functools import cache
from typing import Any

import pandas as pd

_NO_MATH = "mathjax_ignore tex2jax_ignore"
_MARK = "vuenb"
_PANDAS_CELL = 50  # Characters. Any other `display.max_colwidth` is the user's choice.
_LONGEST_CELL = 1000
_LONG_CELL = re.compile(r"<td>(?=[^<]{50})")
_CELL_WITH_DOLLAR = re.compile(r"(?<=>)[^<>$]*+\$[^<>]*+(?=</t[dh]>)")
_END_OF_FORMULA = re.compile(r"\$(?![\w{]|\.\.\.)")  # In code, a name follows, unless it was cut.
# One of Vue's own names, `$name.member`, `$t("key")`, or `${` in backticks.
_VUE_CODE = re.compile(
    r"\$(?:event|emit|attrs|props|slots|refs|listeners|route|router|store)\b"
    r"""|\$[a-z]\w+\??\.[a-zA-Z]|\$\w+\(['"`]|`[^`<]*\$\{"""
)
_NO_ROWS = '<p style="opacity: 0.7">No rows.</p>'
_WRAPPED = "min-width: 26em; white-space: normal; overflow-wrap: anywhere"
_STYLE = (
    "<style>div.vn-frame table.dataframe :is(th, td) { text-align: left; white-space: nowrap }"
    "</style>"
)


def as_typed(table: pd.DataFrame) -> pd.DataFrame:
    """Marks the table, and returns it. Every table that a user gets goes through this."""
    table.attrs[_MARK] = True
    ipython = sys.modules.get("IPython")  # Slow to import, and already there in a notebook.
    if ipython is not None and (shell := ipython.get_ipython()) is not None:
        _register(shell.display_formatter.formatters["text/html"])
    return table


@cache
def _register(formatter: Any) -> None:
    usual = formatter.for_type(pd.DataFrame) or (lambda table: table._repr_html_())

    def show(table: pd.DataFrame) -> Any:
        if _MARK not in table.attrs:
            plain = usual(table)
            return _CELL_WITH_DOLLAR.sub(_shielded, plain) if isinstance(plain, str) else plain
        limit = pd.get_option("display.max_colwidth")
        limit = _LONGEST_CELL if limit == _PANDAS_CELL else limit
        with pd.option_context("display.max_colwidth", limit):
            html = usual(table)
        if not isinstance(html, str):
            return html
        return _dressed(html if len(table) else html + _NO_ROWS)

    formatter.for_type(pd.DataFrame, show)


def _shielded(cell: re.Match[str]) -> str:
    text = cell[0]
    is_code = text.count("$") > 1 and _VUE_CODE.search(text) and not _END_OF_FORMULA.search(text)
    return f'<span class="{_NO_MATH}">{text}</span>' if is_code else text


def _dressed(html: str) -> str:
    # Without a least width, a sentence among many columns gets that of its longest word.
    roomy = _LONG_CELL.sub(f'<td style="{_WRAPPED}">', html)
    return f'<div class="vn-frame {_NO_MATH}">{_STYLE}{roomy}</div>'
