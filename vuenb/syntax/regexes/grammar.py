"""Reads a pattern into a tree of pieces. It knows as much of the syntax as Vue's patterns use."""

import re
from typing import Final

from vuenb.syntax.javascript import is_line_break, is_space, is_word

_TOKEN: Final = re.compile(r"\$\{\w+\}|\[(?:\\.|[^\]\\])*\]|\\u....|\\.|\(\?[:=]|[*+?]\??|.", re.S)
_MEMBER: Final = re.compile(r"(\\u....|\\.|.)(?:-(\\u....|\\.|.))?", re.S)
_UNICODE_RANGES: Final = re.compile(r"(?:\\u[0-9A-F]{4}-?){4,}")
_SHORTHANDS: Final = (r"\s", r"\S", r"\w")
_ESCAPES: Final = {r"\n": "\n", r"\r": "\r"}
_BRACKETS: Final = {"(": "capture", "(?:": "group", "(?=": "lookahead"}


class Piece:
    """`kind` is one of

    text, class, start, end: these have no children;
    sequence, choice: these have several;
    repeat, capture, group, lookahead, part: these have one.
    """

    def __init__(self, kind: str, source: str, children: list["Piece"] | None = None) -> None:
        self.kind = kind
        self.source = source
        self.children: list[Piece] = children or []
        self.text = ""  # What a text spells, a repeat's quantifier, or a part's name.
        self.number = 0  # Of a capture.

    @property
    def short_source(self) -> str:
        return shortened(self.source)


class CharacterClass:
    """`[…]`, a dot, or a shorthand such as `\\s`."""

    def __init__(self, source: str) -> None:
        self.is_dot = source == "."
        self.is_negated = source.startswith("[^")
        self.shorthands: list[str] = []
        self.ranges: list[tuple[str, str]] = []
        inside = source[1 + self.is_negated : -1] if source.startswith("[") else source
        for first, last in _MEMBER.findall(inside):
            if first in _SHORTHANDS:
                self.shorthands.append(first)
            else:
                self.ranges.append((_character(first), _character(last or first)))

    def accepts(self, character: str) -> bool:
        code = ord(character)
        if self.is_dot:
            return not is_line_break(code)
        is_member = (
            (r"\s" if is_space(code) else r"\S") in self.shorthands
            or (r"\w" in self.shorthands and is_word(code))
            or any(first <= character <= last for first, last in self.ranges)
        )
        return is_member != self.is_negated


class Regex:
    """`spelling` is a literal, or the bare source of a part. `parts` fills in each `${name}`."""

    def __init__(self, spelling: str, parts: dict[str, str]) -> None:
        source, flags = spelling, ""
        if spelling.startswith("/"):
            source, _, flags = spelling[1:].rpartition("/")
        self.ignores_case = "i" in flags
        self.group_count = 0
        self._parts = parts
        self._unread: list[str] = []
        self.root = self._read(source)

    @property
    def is_anchored(self) -> bool:
        """Whether it can match only at the front."""
        options = self.root.children if self.root.kind == "choice" else [self.root]
        return all(option.source.startswith("^") for option in options)

    def _read(self, source: str) -> Piece:
        self._unread += [")", *reversed(_TOKEN.findall(source))]
        return self._choice()

    def _choice(self) -> Piece:
        options = [self._sequence()]
        while self._unread.pop() == "|":
            options.append(self._sequence())
        return _joined("choice", "|", options)

    def _sequence(self) -> Piece:
        pieces: list[Piece] = []
        while self._unread[-1] not in ("|", ")"):
            piece = self._atom(self._unread.pop())
            if self._unread[-1][0] in "*+?":
                quantifier = self._unread.pop()
                piece = Piece("repeat", piece.source + quantifier, [piece])
                piece.text = quantifier
            if pieces and pieces[-1].kind == "text" and piece.kind == "text":
                pieces[-1].source += piece.source
                pieces[-1].text += piece.text
            else:
                pieces.append(piece)
        return _joined("sequence", "", pieces)

    def _atom(self, token: str) -> Piece:
        if token in _BRACKETS:
            self.group_count += token == "("
            number = self.group_count
            inner = self._choice()
            piece = Piece(_BRACKETS[token], f"{token}{inner.source})", [inner])
            piece.number = number if token == "(" else 0
        elif token.startswith("${"):
            piece = Piece("part", token, [self._read(self._parts[token[2:-1]])])
            piece.text = token[2:-1]
        elif token in ("^", "$"):
            piece = Piece("start" if token == "^" else "end", token)
        elif token == "." or token in _SHORTHANDS or token.startswith("["):
            piece = Piece("class", token)
        else:
            piece = Piece("text", token)
            piece.text = _character(token)
        return piece


def shortened(source: str) -> str:
    """With `…` for Vue's long list of Unicode letters."""
    return _UNICODE_RANGES.sub("…", source)


def _joined(kind: str, separator: str, pieces: list[Piece]) -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    return Piece(kind, separator.join([piece.source for piece in pieces]), pieces)


def _character(token: str) -> str:
    return chr(int(token[2:], 16)) if token.startswith(r"\u") else _ESCAPES.get(token, token[-1])
