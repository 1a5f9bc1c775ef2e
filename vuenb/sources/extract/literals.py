"""The value of a JavaScript string literal, in pieces that know their place."""

import re
from collections.abc import Iterator
from typing import Final, final

from vuenb.sources.extract.refusal import UnreadableError


@final
class Piece:
    """Text, and the span that it stands for: what `MapWriter.write` takes."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text: Final = text
        self.start: Final = start
        self.end: Final = end


_SPECIAL = re.compile(
    r"""\\u(?P<high>[dD][89abAB][0-9a-fA-F]{2})\\u(?P<low>[dD][c-fC-F][0-9a-fA-F]{2})
    | \\(?P<hex>x[0-9a-fA-F]{2} | u[0-9a-fA-F]{4} | u\{0*(?:10|[0-9a-fA-F])?[0-9a-fA-F]{1,4}\})
    | \\(?P<octal>[0-3][0-7]{0,2} | [4-7][0-7]?)
    | \\(?P<continuation>\r\n | [\r\n\u2028\u2029])
    | \\(?P<character>[^xu])
    | (?P<line_break>\r\n?)
    | \\""",
    re.VERBOSE,
)
_CONTROLS = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


def string_pieces(text: str, start: int, end: int) -> Iterator[Piece]:
    """Takes the span of a literal with its quotes or backticks, and with no `${}`."""
    at, stop = start + 1, end - 1
    for special in _SPECIAL.finditer(text, at, stop):
        yield Piece(text[at : special.start()], at, special.start())
        yield Piece(_meaning(special), *special.span())
        at = special.end()
    yield Piece(text[at:stop], at, stop)


def _meaning(special: re.Match[str]) -> str:
    match special.lastgroup:
        case "low":
            return bytes.fromhex(special["high"] + special["low"]).decode("utf-16-be")
        case "hex":
            code = int(special["hex"].strip("xu{}"), 16)
            # Half a surrogate pair cannot be stored in a table or a UTF-8 file.
            return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
        case "octal":
            return chr(int(special["octal"], 8))
        case "continuation":
            return ""
        case "character":
            return _CONTROLS.get(special["character"], special["character"])
        case "line_break":
            return "\n"
    raise UnreadableError("A string in it has an escape that is not valid.", special.start())
