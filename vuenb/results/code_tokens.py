"""Cuts generated JavaScript into tokens, for layout and colour. Broken code is cut somehow too."""

import re
from collections.abc import Iterator

# An unclosed string or regex ends with its line, so that broken code is not read again and again.
_TOKEN = re.compile(
    r"""
      (?P<word>(?:[^\W\d]|\$)[\w$]*+)
    | (?P<bracket>[()\[\]{}])
    | (?P<string>"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?)
    | (?P<number>\.?\d(?:[eE][-+]\d|[\w.])*+)
    | (?P<comment>//[^\r\n]*+|/\*.*?(?:\*/|\Z))
    | (?P<sign>\.\.\.|\?\.(?!\d)|\+\+|--|=>|[=!]={1,2}|(?:&&|\|\||\?\?|\*\*|<<|>{2,3}|[-+*%&|^<>])=?
        |/=?|\S)
    """,
    re.VERBOSE | re.DOTALL,
)
_REGEX = re.compile(r"(?P<string>/(?:[^/\\\[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.)*+\]?)*+/?\w*)")
_BEFORE_A_VALUE = frozenset(["return", "typeof", "in", "of", "instanceof", "void", "else", "case"])


def tokens(code: str) -> Iterator[re.Match[str]]:
    """`lastgroup` is each one's kind. A regex counts as a string. Whitespace is left out."""
    last = None
    found = _TOKEN.search(code)
    while found:
        if found.lastgroup == "sign" and found[0][0] == "/" and not ends_a_value(last):
            found = _REGEX.match(code, found.start()) or found
        yield found
        last = found
        found = _TOKEN.search(code, found.end())


def ends_a_value(token: re.Match[str] | None) -> bool:
    """Whether an operator after this one has something on its left."""
    if token is None:
        return False
    if token.lastgroup in ("sign", "bracket"):
        return token[0] in (")", "]", "}", "++", "--")
    return token[0] not in _BEFORE_A_VALUE
