"""`%%vue`: opens the explorer on a cell's text."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING, Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand

from vuenb.errors import Error
from vuenb.results.parsing import parse

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from vuenb.widgets.explorer import Explorer

_NAME = re.compile(r"(?:^|[\s,]+)(\w+)\s*=")
_WORDS = {"true": True, "false": False, "null": None}


def load_ipython_extension(shell: InteractiveShell) -> None:
    """What `%load_ext vuenb` calls."""
    # Without no_var_expand, IPython would read `{{` and `${` in delimiters as its own.
    shell.register_magic_function(no_var_expand(vue), "cell")


def vue(line: str, cell: str) -> Explorer:
    """Opens vuenb's explorer on the cell. Options go on the first line:

    %%vue version=2.6 expectHTML=False delimiters=("[[", "]]")
    <p>[[ greeting ]]</p>
    """
    from vuenb.widgets.explorer import Explorer

    try:
        template = parse(cell.removesuffix("\n"), **_options(line))
    except (Error, TypeError, ValueError) as error:
        raise UsageError(str(error)) from None
    return Explorer(template)


def _options(line: str) -> dict[str, Any]:
    stray, *parts = _NAME.split(line.strip())
    if stray:
        raise ValueError(f"Write options as name=value, such as expectHTML=False, not {stray!r}.")
    return dict(zip(parts[::2], map(_value, parts[1::2]), strict=True))


def _value(written: str) -> object:
    """A Python literal, or else a bare word such as condense."""
    written = written.strip().removesuffix(",")
    try:
        return ast.literal_eval(written)
    except (SyntaxError, ValueError):
        return _WORDS.get(written, written)
