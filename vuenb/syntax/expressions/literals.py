"""The value of a plain literal, found without running anything."""

from typing import Final, final

from vuenb.syntax.javascript import trim

_MAX_DIGITS: Final = 15  # Up to here, JavaScript prints an integer as it was written.


@final
class Literal:
    def __init__(self, value: str | int | bool | None, text: str) -> None:
        self.value = value  # Truthy in Python exactly when it is in JavaScript.
        self.text = text  # `String(value)`.


def plain_literal(code: str) -> Literal | None:
    """A string without escapes, a decimal integer, `true`, `false` or `null`. Otherwise None."""
    code = trim(code)
    if code == "true" or code == "false":
        return Literal(code == "true", code)
    if code == "null":
        return Literal(None, code)
    if len(code) >= 2 and code[0] in "'\"`":
        return _string(code)
    digits = code.removeprefix("-")
    if len(digits) > _MAX_DIGITS or not (digits.isascii() and digits.isdigit()):
        return None
    return Literal(int(code), str(int(code))) if digits == str(int(digits)) else None


def _string(code: str) -> Literal | None:
    quote, text = code[0], code[1:-1]
    if code[-1] != quote or quote in text or "\\" in text:
        return None
    if quote != "`":
        return None if "\n" in text or "\r" in text else Literal(text, text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return None if "${" in text else Literal(text, text)
