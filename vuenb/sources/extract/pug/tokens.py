"""Cuts Pug into tokens. Its lines end in LF, and its first is not indented."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from vuenb.sources.extract.literals import Piece
from vuenb.sources.extract.pug.attributes import Attribute, Value, read_attributes
from vuenb.sources.extract.pug.errors import check_depth, holds_code, not_valid
from vuenb.syntax.javascript import skip_space


class Token(NamedTuple):
    """`kind` is a group of `_TOKEN`, or one of these:

    - `newline`, `indent`, `outdent` and `end`;
    - `lines` and `end_lines`, around the text under a dot or a comment;
    - `inline` and `end_inline`, for `#[` and `]`.
    """

    kind: str
    start: int
    end: int
    pieces: Sequence[Piece] = ()
    attributes: Sequence[Attribute] = ()


# The first that matches wins, so a keyword is never a tag.
_TOKEN = re.compile(
    r"""(?P<blank>\n[ \t]*(?=\n))
    | (?P<line_break>\n)
    | (?P<yield>yield(?:(?=:)|[ \t]*$))
    | doctype\ *(?P<doctype>.*)
    | (?P<code>
        (?:case|when|default|extends?|include|if|unless|else|while|each|for|&attributes)\b
        | mixin(?=\ +[-\w]) | block(?=:|[ \t]*$) | \+\s*[-\w\#]+ | :[-\w]+ | \#\{ | !?= | -)
    | (?P<block>(?:block|append|prepend)\ (?=(?u:[^\S\n]*+(?!//)\S))(?:(?!//).)+)
    | (?P<tag>\w(?:[-:\w]*\w)?)
    | (?P<id>\#[-\w]+)
    | (?P<dot>\.[ \t]*$)
    | (?P<class>\.[-0-9]*+[_a-zA-Z][-\w]*)
    | (?P<attributes>\()
    | (?P<text>\|\ ?|\ )
    | (?P<html>(?=<))
    | (?P<comment>//-?)
    | (?P<slash>/)
    | (?P<colon>:\ +)""",
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_BLANK_LINES = re.compile(r"(?:\n[ \t]*(?=\n))*+")
_INDENT = re.compile(r"\t+| *")
_IN_TEXT = re.compile(r"\\(?:#\[|[#!]\{)|#\[|[#!]\{|\]")


def tokens_of(pug: str) -> list[Token]:
    lexer = _Lexer(pug)
    lexer.run()
    return lexer.tokens


class _Lexer:
    def __init__(self, pug: str) -> None:
        self.tokens: list[Token] = []
        self._pug = pug
        self._indents = [0]
        self._indent_character = ""  # The first indented line decides.

    def run(self) -> None:
        at, stop = 0, len(self._pug)
        while at < stop:
            at = self._token(at, stop, 0)
        self.tokens += [Token("outdent", stop, stop) for _ in self._indents[1:]]
        self.tokens.append(Token("end", stop, stop))

    def _token(self, at: int, stop: int, depth: int) -> int:
        """Inside `#[`, `depth` is above 0 and `stop` is the end of the line."""
        pug = self._pug
        found = _TOKEN.match(pug, at, stop)
        if found is None:
            raise not_valid(f"{pug[at]!r} cannot stand here", at)
        kind, end = found.lastgroup or "", found.end()
        match kind:
            case "blank":
                pass
            case "line_break":
                return self._line_start(end)
            case "code":
                raise holds_code(f"`{found[0][:40]}`", at)
            case "id" | "class":
                value = Value("string", [self._piece(at + 1, end)], at, end)
                shorthand = Attribute(Piece(kind, at, at), value)
                self.tokens.append(Token(kind, at, end, attributes=[shorthand]))
            case "attributes":
                attributes, end = read_attributes(pug, at, stop)
                self.tokens.append(Token(kind, at, end, attributes=attributes))
            case "text" | "html":
                line_end = stop if depth else self._line_end(end)
                # A space that is all that is left of the line is the text itself.
                is_lone_space = end == line_end and pug[end - 1] == " "
                return self._text(kind, end - is_lone_space, line_end, depth)
            case "dot":
                self.tokens.append(Token(kind, at, at + 1))
                return end if depth else self._text_block(end, is_kept=True)
            case "comment":
                line_end = self._line_end(end)
                if is_kept := found[0] == "//":
                    self.tokens.append(Token(kind, at, line_end, [self._piece(end, line_end)]))
                return line_end if depth else self._text_block(line_end, is_kept=is_kept)
            case _:
                self.tokens.append(Token(kind, at, end, [self._piece(*found.span(kind))]))
        return end

    def _piece(self, start: int, end: int) -> Piece:
        return Piece(self._pug[start:end], start, end)

    def _line_end(self, at: int) -> int:
        end = self._pug.find("\n", at)
        return len(self._pug) if end < 0 else end

    def _indent_at(self, at: int) -> int:
        found = _INDENT.match(self._pug, at)
        if not found or not found[0]:
            return 0
        self._indent_character = self._indent_character or found[0][0]
        return len(found[0]) if found[0][0] == self._indent_character else 0

    def _line_start(self, start: int) -> int:
        indent, indents = self._indent_at(start), self._indents
        at = start + indent
        if self._pug.startswith((" ", "\t"), at):
            raise not_valid("it is indented with both tabs and spaces", at)
        if indent == indents[-1]:
            self.tokens.append(Token("newline", start - 1, start))
        elif indent > indents[-1]:
            indents.append(indent)
            self.tokens.append(Token("indent", at, at))
        while indent < indents[-1]:
            indents.pop()
            if indent > indents[-1]:
                raise not_valid("this line's indent is that of no line above it", at)
            self.tokens.append(Token("outdent", at, at))
        return at

    def _text_block(self, at: int, *, is_kept: bool) -> int:
        """Takes the end of the line with the dot or the comment."""
        pug, outer = self._pug, self._indents[-1]
        if blank := _BLANK_LINES.match(pug, at):
            at = blank.end()
        indent = self._indent_at(at + 1)
        if indent <= outer:
            return at
        lines: list[range] = []
        while at < len(pug):
            line = range(at + 1, self._line_end(at + 1))
            if skip_space(pug, line.start, line.stop) < line.stop:
                if (own := self._indent_at(line.start)) <= outer:
                    break
                indent = min(indent, own)
            lines.append(line)
            at = line.stop
        while at == len(pug) and lines and len(lines[-1]) <= indent:
            lines.pop()
        if is_kept:
            self.tokens.append(Token("lines", at, at))
            for number, line in enumerate(lines):
                if number:
                    self.tokens.append(Token("newline", line.start - 1, line.start))
                self._text("text", min(line.start + indent, line.stop), line.stop, 0)
            self.tokens.append(Token("end_lines", at, at))
        return at

    def _text(self, kind: str, at: int, stop: int, depth: int) -> int:
        """Reads to the end of the line or, inside `#[`, up to the `]`."""
        start, pieces, search_from = at, [], at
        while mark := _IN_TEXT.search(self._pug, search_from, stop):
            search_from = mark.end()
            if mark[0] == "]":
                if depth:
                    stop = mark.start()
                    break
            elif mark[0][0] == "\\":
                pieces.append(self._piece(at, mark.start()))
                at = mark.start() + 1
            elif mark[0] == "#[":
                pieces.append(self._piece(at, mark.start()))
                self.tokens.append(Token(kind, start, mark.start(), pieces))
                start = at = search_from = self._inline(mark.start(), stop, depth + 1)
                pieces = []
            else:
                raise holds_code(f"`{mark[0]}`", mark.start())
        if start < stop or not depth:
            self.tokens.append(Token(kind, start, stop, [*pieces, self._piece(at, stop)]))
        return stop

    def _inline(self, start: int, stop: int, depth: int) -> int:
        check_depth(depth)
        at = start + 2
        self.tokens.append(Token("inline", start, at))
        while at < stop and self._pug[at] != "]":
            at = self._token(at, stop, depth)
        if at >= stop:
            raise not_valid("this #[ is not closed on its line", start)
        self.tokens.append(Token("end_inline", at, at + 1))
        return at + 1
