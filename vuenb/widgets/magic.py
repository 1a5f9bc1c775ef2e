"""`%%vue`: opens the explorer on a cell's text."""

from __future__ import annotations

import ast
import re
from typing import TYPE_CHECKING, Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand

from vuenb.errors import Error
from vuenb.results.parse import parse
from vuenb.syntax.options import BY_SPELLING
from vuenb.widgets.option_values import TYPED_KINDS, typed_value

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

    %%vue version=2.6 expectHTML=False isUnaryTag=br img delimiters=[[ ]]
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
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {name: _value(name, written.strip().removesuffix(",")) for name, written in pairs}


def _value(name: str, written: str) -> object:
    """A Python literal, or else words as the option's control takes them."""
    value, option = _literal(written), BY_SPELLING.get(name)
    if option is None or option.kind not in TYPED_KINDS or value is None:
        return value
    if isinstance(value, str):
        return typed_value(option, value)
    # To Python, [[ ]] is a list in a list.
    is_bare_marks = option.kind == "delimiters" and not re.search("['\"]", written)
    return typed_value(option, written) if is_bare_marks else value


def _literal(written: str) -> object:
    try:
        return ast.literal_eval(written)
    except (SyntaxError, TypeError, ValueError):
        return _WORDS.get(written, written)
