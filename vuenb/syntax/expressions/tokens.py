"""The tokens of JavaScript, told apart only as far as the pass needs."""

from typing import Final, final

from mypy_extensions import i64

END: Final = 0
INVALID: Final = 1
LITERAL: Final = 2  # A number, a string or a regular expression.
TEMPLATE: Final = 3  # One without `${}`.
PRIVATE_NAME: Final = 4

# Brackets. A template with `${}` is read as a list: it opens, has commas and closes.
PAREN: Final = 5
BRACKET: Final = 6
BRACE: Final = 7
OPEN_TEMPLATE: Final = 8
CLOSE: Final = 9

# Punctuation
COMMA: Final = 10
SEMICOLON: Final = 11
COLON: Final = 12
QUESTION: Final = 13
DOT: Final = 14
OPTIONAL_DOT: Final = 15
ELLIPSIS: Final = 16
ARROW: Final = 17
EQUALS: Final = 18
COMPOUND_ASSIGNMENT: Final = 19
UPDATE: Final = 20  # `++` and `--`
BANG: Final = 21
TILDE: Final = 22

# Binary operators
SIGN: Final = 23
STAR: Final = 24
LESS: Final = 25
GREATER: Final = 26  # Always one character, since `>>` may close two lists of types.
TYPE_OPERATOR: Final = 27  # `|` and `&`
OTHER_OPERATOR: Final = 28

# Words. All kinds from here on can name a property.
NAME: Final = 29
VALUE_WORD: Final = 30  # `this`, `null`, ...
PREFIX_WORD: Final = 31  # `typeof`, `void`, `delete`
INFIX_WORD: Final = 32  # `in`, `instanceof`
NEW: Final = 33
IMPORT: Final = 34
FUNCTION: Final = 35
CLASS: Final = 36
STATEMENT_WORD: Final = 37  # Any other reserved word.

_STATEMENT_WORDS: Final = """
    break case catch const continue debugger default do else enum export extends finally for if
    return switch throw try var while with
"""
RESERVED: Final[dict[str, int]] = {
    **dict.fromkeys(_STATEMENT_WORDS.split(), STATEMENT_WORD),
    **dict.fromkeys(["false", "null", "super", "this", "true"], VALUE_WORD),
    **dict.fromkeys(["delete", "typeof", "void"], PREFIX_WORD),
    **dict.fromkeys(["in", "instanceof"], INFIX_WORD),
    "new": NEW,
    "import": IMPORT,
    "function": FUNCTION,
    "class": CLASS,
}
_MODIFIERS: Final = "async declare get override private protected public readonly set static"
MODIFIERS: Final = frozenset(_MODIFIERS.split())


@final
class Token:
    def __init__(self) -> None:
        self.kind: i64 = END
        self.start: i64 = 0
        self.end: i64 = 0
        self.word = ""  # Empty unless it is one.
        self.on_new_line = False
        self.after: i64 = 0  # Of an opening bracket: the index of the token after its partner.


def starts_expression(kind: i64) -> bool:
    if kind >= NAME:
        return kind != INFIX_WORD and kind != STATEMENT_WORD
    return LITERAL <= kind <= OPEN_TEMPLATE or UPDATE <= kind <= SIGN or kind == LESS
