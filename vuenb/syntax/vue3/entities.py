"""Character references, as Vue 3's tokenizer reads them."""

from html.entities import html5
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.entities import numeric_character
from vuenb.syntax.javascript import is_digit, is_letter

_PREFIXES: Final = frozenset([name[:n] for name in html5 for n in range(1, len(name) + 1)])
_BEYOND_UNICODE: Final = 0x110000
# In an attribute, Vue's decoder should leave `&lt` alone when a letter follows. It forgets to
# when the text strays from one of these longer names after the colon, as `&ltime=1` does.
_UNCHECKED_ENDINGS: Final = """
    divideo:ntimes gtl:Par gtq:uest gtreql:ess gtrl:ess lti:mes ltl:arr ltq:uest
"""
_UNCHECKED: Final = frozenset(
    [
        name.replace(":", "")[:n]
        for name in _UNCHECKED_ENDINGS.split()
        for n in range(name.index(":"), len(name) - 1)
    ]
)


@final
class Reference:
    def __init__(self, text: str, length: i64, callbacks: i64, is_cut_off: bool) -> None:
        self.text = text  # Empty if the `&` begins no reference.
        self.length = length  # With the `&`; 0 if it begins no reference.
        # How often Vue calls `ontextentity` or `onattribentity`, each time with the same offsets.
        self.callbacks = callbacks
        # The source ended first. Vue stays in InEntity to the end, and decodes this in `finish`.
        self.is_cut_off = is_cut_off


def read_reference(source: str, start: i64, in_attribute: bool) -> Reference:
    """The reference that the `&` at `start` begins."""
    if start + 1 < len(source) and ord(source[start + 1]) == ord("#"):
        return _numeric(source, start)
    return _named(source, start, in_attribute)


def _numeric(source: str, start: i64) -> Reference:
    stop: i64 = len(source)
    first = start + 2
    base: i64 = 10
    if first < stop and (ord(source[first]) | 0x20) == ord("x"):
        first += 1
        base = 16
    at = first
    code: i64 = 0
    while at < stop:
        c: i64 = ord(source[at])
        if is_digit(c):
            code = code * base + c - ord("0")
        elif base == 16 and ord("a") <= (c | 0x20) <= ord("f"):
            code = code * base + (c | 0x20) - ord("a") + 10
        else:
            break
        if code > _BEYOND_UNICODE:
            code = _BEYOND_UNICODE
        at += 1
    if at == first:
        return Reference("", 0, 0, at == stop)
    end = at + 1 if at < stop and ord(source[at]) == ord(";") else at
    return Reference(numeric_character(code), end - start, 1, at == stop)


def _named(source: str, start: i64, in_attribute: bool) -> Reference:
    stop: i64 = len(source)
    first = at = start + 1
    name = ""  # The longest so far.
    while at < stop and not name.endswith(";") and source[first : at + 1] in _PREFIXES:
        at += 1
        if source[first:at] in html5:
            name = source[first:at]
    is_whole = name.endswith(";")
    is_cut_off = at == stop and not is_whole
    if not name or (in_attribute and not is_whole and _stays_as_written(source, first, at, name)):
        return Reference("", 0, 0, is_cut_off)
    text = html5[name]
    return Reference(text, len(name) + 1, 2 if ord(text[0]) > 0xFFFF else len(text), is_cut_off)


def _stays_as_written(source: str, first: i64, at: i64, name: str) -> bool:
    """Whether a name without its semicolon is part of something else, as in `?a&copy=1`."""
    went_on = at > first + len(name)
    if at == len(source):
        return went_on
    read = source[first:at]
    if read in _UNCHECKED:
        return False
    if went_on and read + ";" not in html5:
        return True
    c: i64 = ord(source[at])
    return c == ord("=") or is_letter(c) or is_digit(c)
