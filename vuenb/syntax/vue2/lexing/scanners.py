"""One scanner for each of the lexer's patterns, which `patterns.py` spells out.

A scanner takes a position and returns where the match ends, or FAILED. It gives the same answer
as its pattern but remembers what it has searched for, so no input makes the lexer quadratic.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.byte_search import codes_of, find_either, skip_indent
from vuenb.syntax.javascript import is_letter, is_space, is_word
from vuenb.syntax.markup import DOUBLE_QUOTED, NO_VALUE, SINGLE_QUOTED, UNQUOTED
from vuenb.syntax.options import Options

FAILED: Final[i64] = -1
_IN_TAG_NAME: Final = 1
_IN_ATTRIBUTE_NAME: Final = 2


@final
class Search:
    """Finds one string again and again without reading any text twice."""

    def __init__(self, text: str, stop: i64, wanted: str) -> None:
        self._text = text
        self._stop = stop
        self._wanted = wanted
        self._searched_from: i64 = stop + 1
        self._found: i64 = FAILED

    def next(self, at: i64) -> i64:
        if at < self._searched_from or 0 <= self._found < at:
            self._searched_from = at
            self._found = self._text.find(self._wanted, at, self._stop)
        return self._found


@final
class Scanner:
    """Vue 2's patterns over `text[:stop]`. A match leaves its groups' bounds in the fields."""

    def __init__(self, text: str, stop: i64, options: Options) -> None:
        self.text: Final = text
        self.stop: Final = stop
        self.ascii: Final = codes_of(text[:stop])
        self.name_start: i64 = 0
        self.name_end: i64 = 0
        self.equals: i64 = 0
        self.value_group: i64 = NO_VALUE
        self.value_start: i64 = 0
        self.value_end: i64 = 0
        self.slash: i64 = FAILED
        self.end_tag_start: i64 = 0
        self.space_start: i64 = FAILED
        self.space_end: i64 = FAILED
        self.greater_than: Final = Search(text, stop, ">")
        self._bracket: Final = Search(text, stop, "]")
        self._equals: Final = Search(text, stop, "=")
        self._unicode_names: Final = options.dialect.unicode_names

    def char(self, at: i64) -> i64:
        if at >= self.stop:
            return FAILED
        c: i64 = self.ascii[at]
        if c == ord("?"):
            c = ord(self.text[at])
        return c

    def find(self, wanted: str, at: i64) -> i64:
        return self.text.find(wanted, at, self.stop)

    def find_end(self, wanted: str, at: i64) -> i64:
        found = self.find(wanted, at)
        return FAILED if found < 0 else found + len(wanted)

    def has_word(self, at: i64, word: str) -> bool:
        """Whether the lower-case `word` is at `at`, in any ASCII case."""
        for i in range(i64(len(word))):
            c = self.char(at + i)
            if (c | 0x20 if is_letter(c) else c) != ord(word[i]):
                return False
        return True

    def opens_with(self, at: i64, second: i64) -> bool:
        return self.char(at + 1) == second and self.char(at) == ord("<")

    def next_less_than(self, at: i64) -> i64:
        at = skip_indent(self.ascii, at, self.stop)
        return at if self.char(at) == ord("<") else self.find("<", at)

    def comment(self, at: i64) -> i64:
        return at + 4 if self.opens_with(at, ord("!")) and self.has_word(at + 2, "--") else FAILED

    def conditional_comment(self, at: i64) -> i64:
        return at + 3 if self.opens_with(at, ord("!")) and self.has_word(at + 2, "[") else FAILED

    def doctype(self, at: i64) -> i64:
        if not (self.opens_with(at, ord("!")) and self.has_word(at + 2, "doctype ")):
            return FAILED
        close = self.greater_than.next(at + 10)
        return close + 1 if close > at + 10 else FAILED

    def end_tag(self, at: i64) -> i64:
        if not self.opens_with(at, ord("/")) or self._qualified_name(at + 2) < 0:
            return FAILED
        return self.past_greater_than(self.name_end)

    def past_greater_than(self, at: i64) -> i64:
        close = at if self.char(at) == ord(">") else self.greater_than.next(at)
        return FAILED if close < 0 else close + 1

    def start_tag_open(self, at: i64) -> i64:
        return self._qualified_name(at + 1) if self.char(at) == ord("<") else FAILED

    def start_tag_close(self, at: i64) -> i64:
        at = self._leading_space(at)
        self.slash = FAILED
        if self.char(at) == ord("/"):
            self.slash = at
            at += 1
        return at + 1 if self.char(at) == ord(">") else FAILED

    def dynamic_arg_attribute(self, at: i64) -> i64:
        start = self._leading_space(at)
        opening = self._directive_prefix(start)
        if opening < 0 or self.char(opening) != ord("["):
            return FAILED
        closing = self._bracket.next(opening + 2)
        if closing < 0 or 0 <= self._equals.next(opening) < closing:
            return FAILED
        return self._value(start, self._attribute_name(closing + 1))

    def dynamic_arg_attribute_again(self, at: i64) -> i64:
        """Where it is known to match. This reads nothing beyond the match, in whatever order."""
        start = self._leading_space(at)
        closing = self.find("]", self._directive_prefix(start) + 2)
        return self._value(start, self._attribute_name(closing + 1))

    def attribute(self, at: i64) -> i64:
        start = self._leading_space(at)
        end = self._attribute_name(start)
        return self._value(start, end) if end > start else FAILED

    def stacked_tag(self, at: i64, name: str) -> i64:
        """Plain text up to and including the end tag of `name`."""
        at = self.find("<", at)  # One character is found much faster than two.
        while at >= 0 and not (self.char(at + 1) == ord("/") and self.has_word(at + 2, name)):
            at = self.find("<", at + 1)
        self.end_tag_start = at
        return FAILED if at < 0 else self.past_greater_than(at)

    def first_newline(self, at: i64) -> i64:
        return at + 1 if self.char(at) == ord("\n") else at

    def _leading_space(self, at: i64) -> i64:
        """Three patterns start with this at the same place, so the later ones get it free."""
        if at != self.space_start:
            self.space_start = at
            self.space_end = self._skip_space(skip_indent(self.ascii, at, self.stop))
        return self.space_end

    def _skip_space(self, at: i64) -> i64:
        while is_space(self.char(at)):
            at += 1
        return at

    def _qualified_name(self, at: i64) -> i64:
        end = self._name(at)
        if end == at:
            return FAILED
        if self.char(end) == ord(":"):
            local_end = self._name(end + 1)
            if local_end > end + 1:
                end = local_end
        self.name_start, self.name_end = at, end
        return end

    def _name(self, at: i64) -> i64:
        c = self.char(at)
        if not is_letter(c) and c != ord("_"):
            return at
        codes, stop = self.ascii, self.stop
        while at < stop and (_KINDS[codes[at]] & _IN_TAG_NAME or self._is_wider_name(at)):
            at += 1
        return at

    def _is_wider_name(self, at: i64) -> bool:
        return self._unicode_names and _is_unicode_name(self.char(at))

    def _directive_prefix(self, at: i64) -> i64:
        c = self.char(at)
        if c == ord(":") or c == ord("@") or c == ord("#"):
            return at + 1
        if c != ord("v") or self.char(at + 1) != ord("-"):
            return FAILED
        end = at + 2
        while is_word(self.char(end)) or self.char(end) == ord("-"):
            end += 1
        return end + 1 if end > at + 2 and self.char(end) == ord(":") else FAILED

    def _attribute_name(self, at: i64) -> i64:
        codes, stop = self.ascii, self.stop
        while at < stop and (
            _KINDS[codes[at]] & _IN_ATTRIBUTE_NAME
            or (codes[at] == ord("?") and not _ends_word(self.char(at)))
        ):
            at += 1
        return at

    def _value(self, name_start: i64, name_end: i64) -> i64:
        """The optional `=value`. If it is incomplete, the match ends with the name."""
        self.name_start, self.name_end = name_start, name_end
        self.value_group = NO_VALUE
        self.equals = self._skip_space(name_end)
        if self.char(self.equals) != ord("="):
            return name_end
        start = self._skip_space(self.equals + 1)
        quote = self.char(start)
        if quote == ord('"') or quote == ord("'"):
            end = self.quoted_value(start)
            while end >= 0 and self.char(end) == quote:
                end += 1
            return name_end if end < 0 else end
        end = start
        while not _ends_word(self.char(end)) and self.char(end) != ord("`"):
            end += 1
        if end == start:
            return name_end
        self.value_group, self.value_start, self.value_end = UNQUOTED, start, end
        return end

    def quoted_value(self, at: i64) -> i64:
        quote = self.char(at)
        close = find_either(self.ascii, quote, quote, at + 1, self.stop)
        if close == self.stop:
            return FAILED
        self.value_group = DOUBLE_QUOTED if quote == ord('"') else SINGLE_QUOTED
        self.value_start, self.value_end = at + 1, close
        return close + 1


def _ends_word(c: i64) -> bool:
    if ord(">") < c < 0xA0:
        return False
    return c < 0 or is_space(c) or c == ord('"') or c == ord("'") or ord("<") <= c <= ord(">")


def _is_unicode_name(c: i64) -> bool:
    return (
        c == 0xB7
        or (0xC0 <= c <= 0x1FFF and c != 0xD7 and c != 0xF7 and c != 0x37E)
        or 0x200C <= c <= 0x200D
        or 0x203F <= c <= 0x2040
        or 0x2070 <= c <= 0x218F
        or 0x2C00 <= c <= 0x2FEF
        or 0x3001 <= c <= 0xD7FF
        or 0xF900 <= c <= 0xFDCF
        or 0xFDF0 <= c <= 0xFFFD
    )


def _kind_of(c: i64) -> int:
    """A `?` may stand for any character outside ASCII, so it is of no kind."""
    in_tag_name = is_word(c) or ord("-") <= c <= ord(".")
    in_attribute_name = not (_ends_word(c) or c == ord("/") or c == ord("?"))
    return _IN_TAG_NAME * in_tag_name | _IN_ATTRIBUTE_NAME * in_attribute_name


_KINDS: Final = bytes([_kind_of(c) for c in range(128)])
