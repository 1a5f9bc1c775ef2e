"""Character references, decoded as each part of Vue decodes them."""

import html
import re
from html.entities import html5
from typing import Final

_REFERENCE: Final = re.compile(r"&(?:#([0-9]+);?|#[xX]([0-9a-fA-F]+);?|([0-9a-zA-Z]+;?))")
_LONGEST_BARE_NAME: Final = 6  # Of the old names that need no semicolon, such as `&frac12`.
_REPLACEMENT: Final = "\ufffd"


def decode_few(value: str, *, apostrophe: bool, newlines: bool) -> str:
    """Vue 2's `decodeAttr`, which knows a handful of references."""
    value = value.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"')
    if apostrophe:
        value = value.replace("&#39;", "'")
    if newlines:
        value = value.replace("&#10;", "\n").replace("&#9;", "\t")
    return value.replace("&amp;", "&")  # Last, so that nothing is decoded twice.


def decode_text(text: str) -> str:
    """As the `he` package does. `html.unescape` drops control characters, which Vue keeps."""
    return _REFERENCE.sub(_in_text, text) if "&" in text else text


def decoded_offsets(text: str) -> list[int]:
    """For each character of `decode_text(text)`, where it starts in `text`."""
    offsets: list[int] = []
    done = 0
    for match in _REFERENCE.finditer(text):
        offsets += range(done, match.start() + 1)
        done = match.end() - len(_in_text(match)) + 1  # What follows `&amp` in `&ampx` is kept.
    return offsets + list(range(done, len(text)))


def _in_text(match: re.Match[str]) -> str:
    name: str | None = match[3]
    if name is None:
        return _numeric(match)
    if name in html5:
        return html5[name]
    for length in range(_LONGEST_BARE_NAME, 1, -1):
        if name[:length] in html5:
            return html5[name[:length]] + name[length:]
    return match[0]


def _numeric(match: re.Match[str]) -> str:
    decimal: str | None = match[1]
    digits = (decimal or match[2]).lstrip("0")
    if not 0 < len(digits) <= 7:
        return _REPLACEMENT
    return numeric_character(int(digits, 10 if decimal else 16))


def numeric_character(code: int) -> str:
    """What `&#code;` stands for."""
    if not 0 < code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return _REPLACEMENT
    return html.unescape(f"&#{code};") if 0x80 <= code <= 0x9F else chr(code)
