"""Counts the copies that a browser may make of formatting tags that were left open.

It opens each `<b>` again in every block that follows, so a few thousand can make millions.
"""

import re
from typing import NamedTuple

from vuenb.errors import LimitError

MAX_COPIES = 2_000_000  # Of elements and attributes.

_NEVER_NESTED = ("a", "nobr")
_NESTED = "b big code em font i s small strike strong tt u"
_FORMATTING = frozenset([*_NEVER_NESTED, *_NESTED.split()])
_CELLS = ("td", "th", "caption")
_ATTRIBUTE = re.compile(r"""[^\s=/]+(?:\s*=\s*(?:"[^"]*"?|'[^']*'?|\S*))?""")
_CHARACTERS_A_COPY = 100  # Long values are copied too.


class _Open(NamedTuple):
    name: str
    size: int


class OpenFormatting:
    def __init__(self) -> None:
        self._open: list[_Open] = []
        self._size = 0
        self._copies = 0
        self._tables: list[int] = []  # How many were open where each table began.

    def meet(self, name: str, is_end: bool, attributes: str) -> None:
        if name not in _FORMATTING:
            self._follow_tables(name, is_end)
            self._reopen()
            return
        if is_end or name in _NEVER_NESTED:
            self._close(name)
        if not is_end:
            size = 1 + _ATTRIBUTE.subn("", attributes)[1] + len(attributes) // _CHARACTERS_A_COPY
            self._open.append(_Open(name, size))
            self._size += size

    def _close(self, name: str) -> None:
        if self._open and self._open[-1].name != name:
            self._reopen()  # Counting this bounds the time of the search below too.
        for at in reversed(range(self._tables[-1] if self._tables else 0, len(self._open))):
            if self._open[at].name == name:
                self._size -= self._open.pop(at).size
                return

    def _follow_tables(self, name: str, is_end: bool) -> None:
        """What a cell leaves open ends with it."""
        if name == "table" and not is_end:
            self._tables.append(len(self._open))
        elif self._tables and (name in _CELLS or name == "table"):
            kept = self._tables.pop() if name == "table" else self._tables[-1]
            while len(self._open) > kept:
                self._size -= self._open.pop().size

    def _reopen(self) -> None:
        self._copies += self._size
        if self._copies > MAX_COPIES:
            raise LimitError(
                "So many formatting tags, such as <b>, are left open that a browser could make "
                f"more than {MAX_COPIES:,} copies of them, the limit. Close them."
            )
