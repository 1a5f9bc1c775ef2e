"""Finds where a TypeScript type ends. Nothing in a type is a variable, so that is all it takes.

Each function is given the index of a token, and returns the index after the type, or NO_TYPE.
"""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.tokens import Token

NO_TYPE: Final = -1

# `a < b < c < ...` is tried as a type from each `<`. This bounds how often a token is read.
_MAX_DEPTH: Final = 32
_PREFIXES: Final = frozenset(["asserts", "infer", "keyof", "readonly", "typeof", "unique"])
_BEFORE_A_BINDING: Final = frozenset([t.BRACKET, t.BRACE, t.COMMA, t.COLON, t.ELLIPSIS])


def skip_type(tokens: list[Token], at: i64, depth: i64 = 0) -> i64:
    if depth > _MAX_DEPTH:
        return NO_TYPE
    if tokens[at].word == "abstract" and tokens[at + 1].kind == t.NEW:
        at += 1
    kind = tokens[at].kind
    if kind == t.NEW or kind == t.LESS or (kind == t.PAREN and _starts_function(tokens, at)):
        return _function(tokens, at + 1 if kind == t.NEW else at, depth + 1)
    at = _union(tokens, at, depth + 1)
    if at < 0 or tokens[at].on_new_line:
        return at
    if tokens[at].word == "is":
        return skip_type(tokens, at + 1, depth + 1)
    if tokens[at].word != "extends":
        return at
    at = skip_type(tokens, at + 1, depth + 1)
    if at < 0 or tokens[at].kind != t.QUESTION:
        return at
    at = skip_type(tokens, at + 1, depth + 1)
    if at < 0 or tokens[at].kind != t.COLON:
        return NO_TYPE
    return skip_type(tokens, at + 1, depth + 1)


def skip_return_type(tokens: list[Token], at: i64) -> i64:
    """That of an arrow function, so the index of its `=>`."""
    end = skip_type(tokens, at)
    return end if end >= 0 and tokens[end].kind == t.ARROW else NO_TYPE


def skip_angle_brackets(tokens: list[Token], at: i64, depth: i64 = 0) -> i64:
    """Type arguments or type parameters, from their `<`."""
    while True:
        is_const = tokens[at + 1].word == "const" and tokens[at + 2].kind == t.NAME
        at = skip_type(tokens, at + 2 if is_const else at + 1, depth)
        if at >= 0 and tokens[at].kind == t.EQUALS:
            at = skip_type(tokens, at + 1, depth)
        if at < 0:
            return NO_TYPE
        if tokens[at].kind == t.GREATER:
            return at + 1
        if tokens[at].kind != t.COMMA:
            return NO_TYPE
        if tokens[at + 1].kind == t.GREATER:
            return at + 2


def _union(tokens: list[Token], at: i64, depth: i64) -> i64:
    if tokens[at].kind != t.TYPE_OPERATOR:
        at = _member(tokens, at, depth)
    while at >= 0 and tokens[at].kind == t.TYPE_OPERATOR:
        at = _member(tokens, at + 1, depth)
    return at


def _member(tokens: list[Token], at: i64, depth: i64) -> i64:
    while tokens[at].word in _PREFIXES and _starts_operand(tokens[at + 1]):
        at += 1
    at = _primary(tokens, at, depth)
    while at >= 0 and tokens[at].kind == t.BRACKET and not tokens[at].on_new_line:
        is_array = tokens[at + 1].kind == t.CLOSE
        at = at + 2 if is_array else _bracketed(tokens, at, depth)
    return at


def _starts_operand(token: Token) -> bool:
    return (
        token.kind >= t.NAME or t.LITERAL <= token.kind <= t.OPEN_TEMPLATE or token.kind == t.SIGN
    )


def _primary(tokens: list[Token], at: i64, depth: i64) -> i64:
    token = tokens[at]
    kind = token.kind
    if kind == t.PAREN:
        return _bracketed(tokens, at, depth)
    if t.BRACKET <= kind <= t.OPEN_TEMPLATE:
        return token.after
    if kind == t.LITERAL or kind == t.TEMPLATE:
        return at + 1
    if kind == t.SIGN:
        return at + 2 if tokens[at + 1].kind == t.LITERAL else NO_TYPE
    if kind == t.IMPORT and tokens[at + 1].kind == t.PAREN:
        return _rest_of_name(tokens, tokens[at + 1].after, depth)
    if kind == t.NAME:
        return _rest_of_name(tokens, at + 1, depth)
    is_type = kind == t.VALUE_WORD or token.word == "void" or token.word == "const"
    return at + 1 if is_type else NO_TYPE


def _starts_function(tokens: list[Token], at: i64) -> bool:
    """In `(): (A | B) => c`, the arrow is not the type's, since `A | B` is no parameter."""
    if tokens[tokens[at].after].kind != t.ARROW:
        return False
    first = tokens[at + 1]
    if first.kind == t.BRACKET or first.kind == t.BRACE:
        if not _is_pattern(tokens, at + 1):
            return False
        following = tokens[first.after].kind
    elif first.kind == t.NAME or first.word == "this":
        following = tokens[at + 2].kind
    else:
        return first.kind == t.CLOSE or first.kind == t.ELLIPSIS
    return following in (t.CLOSE, t.COMMA, t.COLON, t.QUESTION, t.EQUALS)


def _is_pattern(tokens: list[Token], at: i64) -> bool:
    """`[A, B]` and `{a: B}` could destructure. `[A | B]` and `{a?: B}` can only be types."""
    opened = [tokens[at].kind]
    for index in range(at + 1, tokens[at].after - 1):
        kind = tokens[index].kind
        if kind == t.EQUALS:
            return True
        if kind == t.CLOSE:
            opened.pop()
        elif kind == t.COLON and opened[-1] != t.BRACE:
            return False
        elif kind != t.COMMA and kind != t.COLON and kind != t.ELLIPSIS:
            is_bracket = kind == t.BRACKET or kind == t.BRACE
            can_bind = is_bracket or kind == t.NAME or tokens[index + 1].kind == t.COLON
            if not can_bind or tokens[index - 1].kind not in _BEFORE_A_BINDING:
                return False
            if t.PAREN <= kind <= t.OPEN_TEMPLATE:
                opened.append(kind)
    return True


def _rest_of_name(tokens: list[Token], at: i64, depth: i64) -> i64:
    while tokens[at].kind == t.DOT and tokens[at + 1].kind == t.NAME:
        at += 2
    if tokens[at].kind == t.LESS and not tokens[at].on_new_line:
        end = skip_angle_brackets(tokens, at, depth)
        return at if end < 0 else end
    return at


def _bracketed(tokens: list[Token], at: i64, depth: i64) -> i64:
    after = tokens[at].after
    return after if skip_type(tokens, at + 1, depth) == after - 1 else NO_TYPE


def _function(tokens: list[Token], at: i64, depth: i64) -> i64:
    if tokens[at].kind == t.LESS:
        at = skip_angle_brackets(tokens, at, depth)
    if at < 0 or tokens[at].kind != t.PAREN or tokens[tokens[at].after].kind != t.ARROW:
        return NO_TYPE
    return skip_type(tokens, tokens[at].after + 1, depth)
