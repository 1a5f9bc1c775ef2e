"""Reads a tag's `(name="value" ...)`, where every value must be a literal."""

import re
from decimal import Decimal
from typing import NamedTuple

from vuenb.sources.extract.literals import Piece, string_pieces
from vuenb.sources.extract.pug.errors import holds_code, not_valid


class Value(NamedTuple):
    """`start` and `end` take in the quotes. A bare name has `true`, with an empty span."""

    kind: str  # string, number, true, false or null
    pieces: list[Piece]
    start: int
    end: int


class Attribute(NamedTuple):
    name: Piece
    value: Value
    is_escaped: bool = True  # `=` rather than `!=`.


class AttributeList(NamedTuple):
    attributes: list[Attribute]
    end: int


_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPERATORS = ".(;,{}[]:?~%&*+-/<>^|!="
# Pug reads the list as JavaScript to find its end, so a bracket in a string or comment is none.
_BRACKET_OR_LITERAL = re.compile(
    r"""[][(){}] | //[^\n]* | /\*.*?(?:\*/|\Z) | /
    | "(?:[^"\\]++|\\.)*+"? | '(?:[^'\\]++|\\.)*+'? | `(?:[^`\\]++|\\.)*+`?""",
    re.VERBOSE | re.DOTALL,
)
_REST_OF_REGEX = re.compile(r"(?:[^/\\]++|\\.)*+/?", re.DOTALL)
_SPACE = re.compile(r"[ \t\n]*")
_SEPARATOR = re.compile(r"[ \t\n]*,?[ \t\n]*")
_NAME = re.compile(r""""([^"]*)"?|'([^']*)'?|([^ \t\n!=,]*)""")
_EQUALS = re.compile(r"[ \t\n]*(!?=)[ \t\n]*")
_AFTER_BARE_NAME = re.compile(r"[ \t\n]++(?!!)|,|\Z")
_STRING = re.compile(
    r""" "(?:[^"\\\n]++|\\.)*+" | '(?:[^'\\\n]++|\\.)*+' | `(?:[^`\\$]++|\\.|\$(?!\{))*+` """,
    re.VERBOSE | re.DOTALL,
)
_PLUS = re.compile(r"[ \t\n]*\+[ \t\n]*")
_WORD = re.compile(r"true|false|null|undefined")
# The numbers that JavaScript prints without an exponent.
_NUMBER = re.compile(r"-?(?!0\.0{6})(?:0|[1-9][0-9]{0,19})(?:\.[0-9]+)?")
# After a space, an operator goes on with the value. Anything else starts the next name.
_AFTER_VALUE = re.compile(
    rf"[ \t\n]*+(?:,|\Z)|[ \t\n]++(?::|\.\.\.|[^{re.escape(_OPERATORS + ')')}])"
)


def read_attributes(text: str, start: int, stop: int) -> AttributeList:
    """Takes the offset of the `(`."""
    close = _closing_bracket(text, start, stop)
    attributes = []
    at = _end_of(_SPACE, text, start + 1, close)
    while at < close:
        written = _NAME.match(text, at, close)
        assert written and written.lastindex  # It matches the empty name too.
        name = Piece(written[written.lastindex], *written.span(written.lastindex))
        at = written.end()
        if equals := _EQUALS.match(text, at, close):
            value = _value(text, equals.end(), close, name.text)
            attributes.append(Attribute(name, value, equals[1] == "="))
            at = value.end
        elif _AFTER_BARE_NAME.match(text, at, close):
            attributes.append(Attribute(name, Value("true", [Piece("true", at, at)], at, at)))
        else:
            raise not_valid("an attribute's name must be followed by =, a space or a comma", at)
        at = _end_of(_SEPARATOR, text, at, close)
    return AttributeList(attributes, close + 1)


def _end_of(pattern: re.Pattern[str], text: str, at: int, stop: int) -> int:
    match = pattern.match(text, at, stop)
    return at if match is None else match.end()


def _closing_bracket(text: str, start: int, stop: int) -> int:
    expected: list[str] = []
    at = start
    while found := _BRACKET_OR_LITERAL.search(text, at, stop):
        mark, at = found[0], found.end()
        if mark in _CLOSERS:
            expected.append(_CLOSERS[mark])
        elif mark in (")", "]", "}"):
            if mark != expected.pop():
                raise not_valid(f"this {mark} matches no bracket", found.start())
            if not expected:
                return found.start()
        elif mark == "/" and _follows_operator(text, found.start()):
            at = _end_of(_REST_OF_REGEX, text, at, stop)
    raise not_valid("this ( is never closed", start)


def _follows_operator(text: str, at: int) -> bool:
    while text[at - 1].isspace():
        at -= 1
    return text[at - 1] in _OPERATORS


def _value(text: str, start: int, stop: int, name: str) -> Value:
    value = _literal(text, start, stop)
    if value is not None and _AFTER_VALUE.match(text, value.end, stop):
        return value
    if start == stop:
        raise not_valid(f"{name[:40]!r} has no value after its =", start)
    if value is None and text[start] in "\"'":
        raise not_valid("only a string in backticks may go on past the end of its line", start)
    raise holds_code(f"the value of {name[:40]!r} is not a plain literal", start)


def _literal(text: str, start: int, stop: int) -> Value | None:
    if string := _STRING.match(text, start, stop):
        pieces = list(string_pieces(text, *string.span()))
        while (plus := _PLUS.match(text, string.end(), stop)) and (
            following := _STRING.match(text, plus.end(), stop)
        ):
            string = following
            pieces += string_pieces(text, *string.span())
        return Value("string", pieces, start, string.end())
    if word := _WORD.match(text, start, stop):
        return Value(
            word[0].replace("undefined", "null"), [Piece(word[0], *word.span())], *word.span()
        )
    if number := _NUMBER.match(text, start, stop):
        printed = f"{Decimal(repr(float(number[0]) or 0.0)):f}".removesuffix(".0")
        return Value("number", [Piece(printed, *number.span())], *number.span())
    return None
