"""How Vue 3's browser build, which has no JavaScript parser, tells what shape some code has."""

import re
from typing import Final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_digit, is_word, skip_space, squeeze, trim

_FUNCTION: Final = re.compile(
    r" ?(?:async ?)?(?:\([^)]*+\)|[\w$]++) ?(?::[^=]++)?=>| ?(?:async )?function(?: [\w$]++)? ?\(",
    re.ASCII,
)


def looks_like_function(code: str) -> bool:
    return _FUNCTION.match(squeeze(code, html_only=False)) is not None


def looks_like_member(code: str) -> bool:
    """Names, dots and brackets, as in `a?.b(c)[d]`. A call must not be the last of them."""
    code = trim(code)
    stop: i64 = len(code)
    if not stop or code[0] in ".?" or is_digit(ord(code[0])):
        return False
    at: i64 = 0
    while 0 <= at < stop:
        at = _after_part(code, at)
    return at == stop and not code.endswith(")")


def _after_part(code: str, at: i64) -> i64:
    """-1 where a member cannot go on."""
    first = code[at]
    if first in "[(":
        return _after_brackets(code, at, "]" if first == "[" else ")")
    end = skip_space(code, at, len(code))
    if end == at:
        return at + 1 if first in "$.?" or is_word(ord(first)) or first >= "\xa0" else -1
    # Spaces beyond ASCII pass for letters.
    is_allowed = code[at - 1] == "." or code[end] in ".[" or min(code[at:end]) >= "\xa0"
    return end if is_allowed else -1


def _after_brackets(code: str, at: i64, closer: str) -> i64:
    """Only brackets of the one kind count, and a string has no escapes."""
    opener = code[at]
    depth: i64 = 0
    while at < len(code):
        each = code[at]
        if each in "'\"`":
            at = code.find(each, at + 1)
            if at < 0:
                break
        elif each == opener:
            depth += 1
        elif each == closer:
            depth -= 1
        at += 1
        if not depth:
            return at
    return -1
