"""Skips a well-formed template block, so that splitting a file need not lex it.

It takes only what every version of Vue reads alike: tags that nest properly, values in quotes,
whole comments, and interpolations without tags in them. Anything else is left to the lexers.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.byte_search import find_either, skip_indent
from vuenb.syntax.javascript import is_html_space, is_letter, is_word
from vuenb.syntax.limits import MAX_DEPTH, MAX_ELEMENTS
from vuenb.syntax.tags import VOID

_UNSURE: Final[i64] = -1
_RAW_TEXT: Final = frozenset({"script", "style", "textarea", "title"})


def skip_content(text: str, codes: bytes, start: i64) -> i64:
    """Where the block's `</template>` starts, or `start` if it takes a lexer to tell."""
    if len(text) > MAX_ELEMENTS:  # It may be past a limit, which the lexers report.
        return start
    end = _Skimmer(text, codes).content(start)
    return start if end == _UNSURE else end


def _opens_markup(c: i64) -> bool:
    """Whether a `<` before this character is more than text to some version."""
    return is_letter(c) or c == ord("/") or c == ord("!") or c == ord("?") or c == ord("_")


def _is_in_attribute_name(c: i64) -> bool:
    """Brackets aside."""
    if c > ord("?"):
        return c != ord("[") and c != ord("]")
    return ord(" ") < c < ord("<") and c != ord('"') and c != ord("'") and c != ord("/")


_IN_ATTRIBUTE_NAME: Final = bytes([_is_in_attribute_name(c) for c in range(128)])


@final
class _Skimmer:
    """Each method takes where something starts, and returns where it ends or `_UNSURE`."""

    def __init__(self, text: str, codes: bytes) -> None:
        self._text: Final = text
        self._codes: Final = codes
        self._stop: Final[i64] = len(codes)
        self._open: Final[list[str]] = []

    def content(self, at: i64) -> i64:
        while 0 <= at < self._stop:
            at = find_either(self._codes, ord("<"), ord("{"), at, self._stop)
            c = self._char(at)
            if c == ord("{") and self._char(at + 1) == ord("{"):
                at = self._interpolation(at)
            elif c != ord("<") or not _opens_markup(self._char(at + 1)):
                at += 1
            elif self._char(at + 1) == ord("!"):
                at = self._comment(at)
            elif self._char(at + 1) != ord("/"):
                at = self._start_tag(at)
            elif self._open:
                at = self._end_tag(at, self._open.pop())
            else:
                return _UNSURE if self._end_tag(at, "template") == _UNSURE else at
        return _UNSURE

    def _char(self, at: i64) -> i64:
        if at < self._stop:
            return self._codes[at]
        return -1

    def _space(self, at: i64) -> i64:
        at = skip_indent(self._codes, at, self._stop)
        while is_html_space(self._char(at)):
            at += 1
        return at

    def _interpolation(self, at: i64) -> i64:
        while at < self._stop:
            at = find_either(self._codes, ord("<"), ord("}"), at, self._stop)
            c = self._char(at)
            if c == ord("}") and self._char(at + 1) == ord("}"):
                return at + 2
            if c == ord("<") and _opens_markup(self._char(at + 1)):
                break
            at += 1
        return _UNSURE

    def _comment(self, at: i64) -> i64:
        if self._char(at + 2) != ord("-") or self._char(at + 3) != ord("-"):
            return _UNSURE
        close: i64 = self._text.find("-->", at)
        return _UNSURE if close < 0 else close + len("-->")

    def _end_tag(self, at: i64, name: str) -> i64:
        at += len("</")
        for i in range(i64(len(name))):
            if self._char(at + i) != ord(name[i]):
                return _UNSURE
        at = self._space(at + len(name))
        return at + 1 if self._char(at) == ord(">") else _UNSURE

    def _start_tag(self, start: i64) -> i64:
        first = self._char(start + 1)
        if not is_letter(first) or len(self._open) >= MAX_DEPTH:
            return _UNSURE
        name_end = start + 2
        while is_word(c := self._char(name_end)) or c == ord("-") or c == ord("."):
            name_end += 1
        at = self._attributes(name_end)
        if at == _UNSURE:
            return _UNSURE
        if self._char(at) == ord("/"):
            return at + 2 if self._char(at + 1) == ord(">") else _UNSURE
        name = self._text[start + 1 : name_end]
        if name not in VOID:
            self._open.append(name)
        if ord("s") <= first | 0x20 <= ord("t") and name.lower() in _RAW_TEXT:
            return self._raw_text(at + 1)
        return at + 1

    def _attributes(self, at: i64) -> i64:
        """They end at a `>` or a `/`."""
        while at != _UNSURE:
            after = self._space(at)
            c = self._char(after)
            if c == ord(">") or c == ord("/"):
                return after
            if after == at:
                break
            at = self._attribute_name(after)
            if at != _UNSURE and self._char(at) == ord("="):
                at = self._quoted(at + 1)
        return _UNSURE

    def _attribute_name(self, start: i64) -> i64:
        """Vue 2 looks beyond the name for the end of a dynamic argument that is open or empty."""
        at = self._plain_name(start)
        if self._char(at) == ord("["):
            closing = self._plain_name(at + 1)
            if closing == at + 1 or self._char(closing) != ord("]"):
                return _UNSURE
            at = self._plain_name(closing + 1)
        return at if at > start else _UNSURE

    def _plain_name(self, at: i64) -> i64:
        codes, stop, allowed = self._codes, self._stop, _IN_ATTRIBUTE_NAME
        while at < stop and allowed[codes[at]]:
            at += 1
        return at

    def _quoted(self, at: i64) -> i64:
        quote = self._char(at)
        if quote != ord('"') and quote != ord("'"):
            return _UNSURE
        at = find_either(self._codes, quote, quote, at + 1, self._stop)
        return at + 1 if at < self._stop else _UNSURE

    def _raw_text(self, at: i64) -> i64:
        """Where text is raw differs by version, which matters only if it holds more than words."""
        while is_html_space(c := self._char(at)) or (c > ord(" ") and c != ord("<")):
            if c == ord("{"):
                return _UNSURE
            at += 1
        return at if c == ord("<") and self._char(at + 1) == ord("/") else _UNSURE
