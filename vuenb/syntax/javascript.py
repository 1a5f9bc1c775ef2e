"""JavaScript's string and object behaviour, where Python's differs."""

import re
from collections.abc import Iterable
from json.encoder import encode_basestring
from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i32, i64

_escape: Final = encode_basestring
_lower: Final = str.lower
_LONE_SURROGATE: Final = re.compile(
    r"[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]"
)
_DASHED_LETTER: Final = re.compile(r"-(\w)", re.ASCII)
_MAX_ARRAY_INDEX: Final = 2**32 - 2


def is_space(c: i64) -> bool:
    r"""JavaScript's `\s`: it has U+FEFF, and lacks U+001C to U+001F and U+0085."""
    if c < 0xA0:
        return c == 0x20 or 0x09 <= c <= 0x0D
    return (
        c == 0xA0
        or c == 0x1680
        or 0x2000 <= c <= 0x200A
        or 0x2028 <= c <= 0x2029
        or c == 0x202F
        or c == 0x205F
        or c == 0x3000
        or c == 0xFEFF
    )


def is_html_space(c: i64) -> bool:
    return c == 0x20 or (0x09 <= c <= 0x0D and c != 0x0B)


def is_line_break(c: i64) -> bool:
    """What JavaScript's `.` does not match."""
    return c == 0x0A or c == 0x0D or 0x2028 <= c <= 0x2029


def is_letter(c: i64) -> bool:
    return ord("a") <= (c | 0x20) <= ord("z")


def is_digit(c: i64) -> bool:
    return ord("0") <= c <= ord("9")


def is_word(c: i64) -> bool:
    return is_letter(c) or is_digit(c) or c == ord("_")


def skip_space(text: str, at: i64, stop: i64) -> i64:
    while at < stop and is_space(ord(text[at])):
        at += 1
    return at


def skip_space_back(text: str, start: i64, at: i64) -> i64:
    while at > start and is_space(ord(text[at - 1])):
        at -= 1
    return at


def trim_slice(text: str, start: i64, stop: i64) -> str:
    start = skip_space(text, start, stop)
    return text[start : skip_space_back(text, start, stop)]


def trim(text: str) -> str:
    return trim_slice(text, 0, len(text))


def is_at(name: str, text: str, start: i64, end: i64) -> bool:
    """`text[start:end] == name`, without making that string."""
    if len(name) != end - start:
        return False
    i: i64 = 0
    while start + i < end and ord(name[i]) == ord(text[start + i]):
        i += 1
    return start + i == end


def line_end(text: str, at: i64, stop: i64) -> i64:
    while at < stop and not is_line_break(ord(text[at])):
        at += 1
    return at


def squeeze(text: str, *, html_only: bool) -> str:
    """Replaces each run of whitespace with one space."""
    if not _needs_squeezing(text):
        return text
    out = StringWriter()
    in_run = False
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        blank = is_html_space(c) if html_only else is_space(c)
        if not blank:
            out.append(i32(c))
        elif not in_run:
            out.append(i32(ord(" ")))
        in_run = blank
    return out.getvalue()


def _needs_squeezing(text: str) -> bool:
    """False only where it surely does not, as for most texts."""
    previous: i64 = 0
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        if (c <= 0x20 and (c != 0x20 or previous == 0x20)) or (c >= 0xA0 and is_space(c)):
            return True
        previous = c
    return False


def stringify(text: str) -> str:
    """`JSON.stringify` of a string."""
    plain = True
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        if 0xD800 <= c <= 0xDFFF:
            return _LONE_SURROGATE.sub(_escape_code_unit, _escape(text))
        if c < 0x20 or c == ord('"') or c == ord("\\"):
            plain = False
    return f'"{text}"' if plain else _escape(text)


def _escape_code_unit(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def escape_separators(code: str) -> str:
    """U+2028 and U+2029 are fine in JSON, but end a line in older JavaScript."""
    return code.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def code_units(text: str) -> str:
    """With each character beyond U+FFFF as its two halves, which a slice in JavaScript can part."""
    return "".join([each if each <= "\uffff" else _halves(ord(each)) for each in text])


def _halves(c: i64) -> str:
    return chr(0xD7C0 + (c >> 10)) + chr(0xDC00 + (c & 0x3FF))


def string_hash(text: str) -> i64:
    """Vue's djb2 hash, over UTF-16 code units from the last to the first."""
    value: i64 = 5381
    for i in range(i64(len(text)) - 1, -1, -1):
        c: i64 = ord(text[i])
        if c > 0xFFFF:
            value = (value * 33 ^ (0xDC00 + (c & 0x3FF))) & 0xFFFFFFFF
            c = 0xD7C0 + (c >> 10)
        value = (value * 33 ^ c) & 0xFFFFFFFF
    return value


def camelize(name: str) -> str:
    return _DASHED_LETTER.sub(_upper_letter, name) if "-" in name else name


def _upper_letter(match: re.Match[str]) -> str:
    return match[1].upper()


def hyphenate(name: str) -> str:
    if to_lower(name) == name:
        return name
    out = StringWriter()
    previous: i64 = 0
    for i in range(i64(len(name))):
        c: i64 = ord(name[i])
        if ord("A") <= c <= ord("Z") and is_word(previous):
            out.append(ord("-"))
        out.append(c)
        previous = c
    return to_lower(out.getvalue())


def to_lower(text: str) -> str:
    """Python's own method: mypyc's version of it does not know that a last Σ becomes ς."""
    return _lower(text)


def in_key_order(keys: Iterable[str]) -> list[str]:
    """Keys as an object lists them: array indices first, rising, then the rest as given."""
    given = list(keys)
    if not any(_is_array_index(key) for key in given):
        return given
    indices = sorted([key for key in given if _is_array_index(key)], key=int)
    return indices + [key for key in given if not _is_array_index(key)]


def _is_array_index(key: str) -> bool:
    if not 0 < len(key) <= 10 or not is_digit(ord(key[0])):
        return False
    return key.isascii() and key.isdigit() and str(int(key)) == key and int(key) <= _MAX_ARRAY_INDEX
