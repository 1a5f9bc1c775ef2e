"""The places where JavaScript shows only later what a token begins."""

from mypy_extensions import i64

from vuenb.syntax.expressions import tokens as t
from vuenb.syntax.expressions.annotations import NO_TYPE, skip_angle_brackets, skip_return_type
from vuenb.syntax.expressions.tokens import Token, starts_expression


def starts_arrow(tokens: list[Token], at: i64, typescript: bool, in_consequent: bool) -> bool:
    """Whether an arrow function's parameters begin here."""
    if tokens[at].kind == t.NAME:
        return tokens[at + 1].kind == t.ARROW
    if typescript and tokens[at].kind == t.LESS:
        at = skip_angle_brackets(tokens, at)
    if at < 0 or tokens[at].kind != t.PAREN:
        return False
    at = tokens[at].after
    if not typescript or tokens[at].kind != t.COLON:
        return tokens[at].kind == t.ARROW
    at = skip_return_type(tokens, at + 1)
    if at < 0:
        return False
    # In `a ? (b) : c => d`, the conditional needs that colon.
    return not in_consequent or _has_spare_colon(tokens, at)


def _has_spare_colon(tokens: list[Token], at: i64) -> bool:
    questions: i64 = 0
    while questions >= 0:
        kind = tokens[at].kind
        if kind == t.END or t.CLOSE <= kind <= t.SEMICOLON:
            return False
        if kind == t.QUESTION:
            questions += 1
        elif kind == t.COLON:
            questions -= 1
        elif kind == t.LESS:  # The commas between types do not end the expression.
            end = skip_angle_brackets(tokens, at)
            at = at if end < 0 else end - 1
        at = tokens[at].after if t.PAREN <= kind <= t.OPEN_TEMPLATE else at + 1
    return True


def skip_type_arguments(tokens: list[Token], at: i64) -> i64:
    """The index after `<T>` in an expression, or NO_TYPE if this `<` compares."""
    end = skip_angle_brackets(tokens, at)
    if end < 0:
        return NO_TYPE
    following = tokens[end]
    kind = following.kind
    if kind == t.PAREN or kind == t.TEMPLATE or kind == t.OPEN_TEMPLATE:
        return end
    if kind == t.GREATER or (kind == t.EQUALS and following.start == tokens[end - 1].end):
        return NO_TYPE
    return NO_TYPE if starts_expression(kind) and not following.on_new_line else end


def operator_end(tokens: list[Token], at: i64) -> i64:
    """The index after the operator that a `>` begins, such as `>=` or `>>>=`."""
    at += 1
    while tokens[at].kind == t.GREATER and tokens[at].start == tokens[at - 1].end:
        at += 1
    return at + 1 if tokens[at].kind == t.EQUALS and tokens[at].start == tokens[at - 1].end else at


def is_modifier(tokens: list[Token], at: i64) -> bool:
    """Whether a word such as `get` or `static` stands before a member's name, and is not it."""
    following = tokens[at + 1]
    kind = following.kind
    if tokens[at].kind != t.NAME or tokens[at].word not in t.MODIFIERS:
        return False
    return kind >= t.NAME or kind in (t.LITERAL, t.PRIVATE_NAME, t.BRACKET, t.STAR)
