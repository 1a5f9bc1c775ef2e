"""Indents Vue 2's render code, which Vue writes on one line. Only whitespace changes."""

from bisect import bisect_right
from collections.abc import Container
from typing import Final, final

from vuenb.syntax.listing.code_tokens import CodeToken, ends_a_value, tokens

_DEEPEST: Final = 200  # Levels. Indentation grows with the square of the depth.
_TIGHT: Final = frozenset([".", "?.", "...", "++", "--", "!", "~", ",", ";", "#", "@", "\\"])
_SPACED_KEYWORDS: Final = frozenset(["if", "for", "while", "switch", "catch", "return"])
_NONE: Final = ""
_SPACE: Final = " "
_BREAK: Final = "\n"


@final
class _Bracket:
    def __init__(self, sign: str, level: int) -> None:
        self.sign: Final = sign
        self.level: Final = level  # Of the line that it opens on.
        self.questions = 0  # The `?`s in it that wait for their `:`.


@final
class Layout:
    """`breaks` are offsets at which a line must start. Code that nests too deep stays as it is."""

    def __init__(self, code: str, breaks: Container[int] = ()) -> None:
        self._old, self._new = [0], [0]  # Where each token starts, before and after.
        text = self._laid_out(code, breaks)
        if text is None:
            self._old, self._new = [0], [0]
        self.text = code if text is None else text

    def moved(self, offset: int) -> int:
        """Where the character at that offset is now."""
        token = bisect_right(self._old, offset) - 1
        return self._new[token] + offset - self._old[token]

    def _laid_out(self, code: str, breaks: Container[int]) -> str | None:
        pieces: list[str] = []
        brackets = [_Bracket("", -1)]
        last: CodeToken | None = None
        length = level = end = 0
        wanted = _NONE  # What the last token wants after it.
        for token in tokens(code):
            text, start, inner = token.text, int(token.start), brackets[-1]
            gap, after = _gaps(token, last, inner, wanted)
            if start in breaks or (start > end and "\n" in code[end:start].replace("\r", "\n")):
                gap = _BREAK
            elif start > end:
                gap = gap or _SPACE
            closes = text in ")]}" and len(brackets) > 1
            if gap == _BREAK:
                level = inner.level + (not closes)
                if level > _DEEPEST:
                    return None
                gap += "  " * level
            if closes:
                level = brackets.pop().level
            elif text in "([{":
                brackets.append(_Bracket(text, level))
            self._old.append(start)
            self._new.append(length + len(gap))
            pieces += (gap, text)
            length += len(gap) + len(text)
            last, end, wanted = token, int(token.end), after
        return "".join(pieces)


def _gaps(
    token: CodeToken, last: CodeToken | None, inner: _Bracket, wanted: str
) -> tuple[str, str]:
    """What goes before and after a token."""
    text, kind, previous = token.text, token.kind, last.text if last else ""
    if kind == "bracket":
        if text == "{":
            return wanted or (_SPACE if previous in (")", "else") else _NONE), _BREAK
        if text == "}":
            return _NONE if previous == "{" else _BREAK, _NONE
        return _NONE if text in ")]" else wanted, _NONE
    if kind != "sign":
        is_statement = kind == "word" and previous in (")", "}")
        is_keyword = text in _SPACED_KEYWORDS and previous not in (".", "?.")
        return wanted or (_SPACE if is_statement else _NONE), _SPACE if is_keyword else _NONE
    if text in ",;":
        return _NONE, _BREAK if inner.sign == "{" else _SPACE
    if text == ":" and not inner.questions:
        return _NONE, _SPACE
    if text in _TIGHT or not ends_a_value(last):
        return wanted, _NONE
    inner.questions += (text == "?") - (text == ":")
    return _SPACE, _SPACE
