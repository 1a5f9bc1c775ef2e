"""Runs tree-sitter within limits.

It takes up to 400 bytes a token, and is quadratic on some broken code, such as `a<b,a<b,…`.
"""

import re
from itertools import islice
from time import thread_time

from tree_sitter import Parser, Tree

from vuenb.errors import LimitError

MAX_TOKENS = 2_000_000
MAX_OPEN_ANGLES = 2000

_TOKEN = re.compile(rb"[\w\x80-\xff]+|\S")
_BRACKET = re.compile(rb"=>|<[<=/]|[<>;()[\]{}]")
_TANGLED = "The script is too tangled to parse in linear time."
_ALWAYS_QUICK = 4096  # Bytes.
_CHUNK = 65536
_MOST_SECONDS_BEHIND = 1.0
_SECONDS_A_BYTE = 1e-5  # Some fifty times what it usually takes.


def bounded_parse(parser: Parser, code: bytes) -> Tree:
    if len(code) <= _ALWAYS_QUICK:
        return parser.parse(code)
    if len(code) > MAX_TOKENS and next(islice(_TOKEN.finditer(code), MAX_TOKENS, None), None):
        raise LimitError(f"The script has more than {MAX_TOKENS:,} words and signs, the limit.")
    if code.count(b"<") > MAX_OPEN_ANGLES and _has_too_many_open_angles(code):
        raise LimitError(_TANGLED)
    try:
        tree = parser.parse(
            lambda at, _: code[at : at + _CHUNK], progress_callback=_Pace().is_too_slow
        )
    except ValueError:
        raise LimitError(_TANGLED) from None
    # Only a parse from a callback can be stopped, but its nodes are slow to give their text.
    # Parsing the bytes again reuses that tree.
    return parser.parse(code, tree)


def _has_too_many_open_angles(code: bytes) -> bool:
    """Each may start type arguments. The parser gives them all up in one step that cannot stop."""
    outside, angles = [0], 0  # How many were open at each bracket around, and how many are now.
    for sign in _BRACKET.findall(code):
        if sign == b"<":
            angles += 1
        elif sign == b">":
            angles = max(angles - 1, outside[-1])
        elif sign == b";":
            angles = outside[-1]
        elif sign in b"([{":
            outside.append(angles)
        elif sign in b")]}" and len(outside) > 1:
            angles = outside.pop()
        if angles > MAX_OPEN_ANGLES:
            return True
    return False


class _Pace:
    """Allows the parser so much time for each byte, and to fall a second behind that rate."""

    def __init__(self) -> None:
        self._offset = 0
        self._deadline = thread_time() + _MOST_SECONDS_BEHIND

    def is_too_slow(self, offset: int, has_error: bool) -> bool:
        now, earned = thread_time(), max(offset - self._offset, 0) * _SECONDS_A_BYTE
        self._offset = max(offset, self._offset)
        self._deadline = min(self._deadline + earned, now + _MOST_SECONDS_BEHIND)
        return now > self._deadline
