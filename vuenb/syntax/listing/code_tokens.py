"""Cuts generated JavaScript into tokens, for layout and colour. Broken code is cut somehow too."""

import re
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_word

# An unclosed string or regex ends with its line, so that broken code is not read again and again.
_OTHER: Final = re.compile(
    r"""
      (?P<string>"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?)
    | (?P<number>\.?\d(?:[eE][-+]\d|[\w.])*+)
    | (?P<comment>//[^\r\n]*+|/\*.*?(?:\*/|\Z))
    | (?P<sign>\.\.\.|\?\.(?!\d)|\+\+|--|=>|[=!]={1,2}|(?:&&|\|\||\?\?|\*\*|<<|>{2,3}|[-+*%&|^<>])=?
        |/=?|\S)
    """,
    re.VERBOSE | re.DOTALL,
)
_REGEX: Final = re.compile(r"(?P<string>/(?:[^/\\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.)*+\]?)*+/?\w*)")
_BEFORE_A_VALUE: Final = frozenset(
    ["return", "typeof", "in", "of", "instanceof", "void", "else", "case"]
)


@final
class CodeToken:
    """`kind` is word, bracket, string, number, comment or sign. A regex counts as a string."""

    def __init__(self, kind: str, code: str, start: i64, end: i64) -> None:
        self.kind: Final = kind
        self.text: Final = code[start:end]
        self.start: Final = start
        self.end: Final = end


def tokens(code: str) -> list[CodeToken]:
    """Whitespace is left out."""
    found: list[CodeToken] = []
    at: i64 = 0
    while at < len(code):
        if code[at].isspace():
            at += 1
        else:
            found.append(_token_at(code, at, found[-1] if found else None))
            at = found[-1].end
    return found


def _token_at(code: str, start: i64, last: CodeToken | None) -> CodeToken:
    """Most tokens are told without a pattern, whose every match costs more than they do."""
    first, end = code[start], start + 1
    if first in "()[]{}":
        return CodeToken("bracket", code, start, end)
    if first in ",:":
        return CodeToken("sign", code, start, end)
    if _is_in_word(ord(first)) and not first.isdecimal():
        while end < len(code) and _is_in_word(ord(code[end])):
            end += 1
        return CodeToken("word", code, start, end)
    found = _OTHER.match(code, start)
    if found and first == "/" and found.lastgroup == "sign" and not ends_a_value(last):
        found = _REGEX.match(code, start)
    assert found is not None
    return CodeToken(found.lastgroup or "", code, start, found.end())


def _is_in_word(c: i64) -> bool:
    return is_word(c) or c == ord("$") or (c > 0x7F and chr(c).isalnum())


def ends_a_value(token: CodeToken | None) -> bool:
    """Whether an operator after this one has something on its left."""
    if token is None:
        return False
    if token.kind in ("sign", "bracket"):
        return token.text in (")", "]", "}", "++", "--")
    return token.text not in _BEFORE_A_VALUE
