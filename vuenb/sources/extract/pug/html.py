"""Pug's grammar. Each rule writes its HTML as it reads its tokens."""

from collections.abc import Iterable

from vuenb.sources.extract.literals import Piece
from vuenb.sources.extract.pug.attributes import Attribute
from vuenb.sources.extract.pug.errors import check_depth, not_valid
from vuenb.sources.extract.pug.start_tags import attribute_pieces
from vuenb.sources.extract.pug.tokens import Token
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.javascript import trim
from vuenb.syntax.source_map import MapWriter, SourceMap
from vuenb.syntax.tags import VOID

_ENDS_A_TAG_LINE = ("newline", "indent", "outdent", "end", "lines", "end_inline")


def html_of(tokens: list[Token]) -> SourceMap:
    return _Translator(tokens).run()


class _Translator:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens[::-1]
        self._writer = MapWriter()
        self._depth = 0
        self._reached = 0  # The end of the Pug that has been written. End tags map to it.
        self._follows_html = False  # Two lines of inline HTML keep the line break between them.

    def run(self) -> SourceMap:
        self._statements_until("end")
        return self._writer.finish(self._reached)

    @property
    def _next(self) -> str:
        return self._tokens[-1].kind

    def _accept(self, *kinds: str) -> Token | None:
        return self._tokens.pop() if self._tokens[-1].kind in kinds else None

    def _unexpected(self) -> UnreadableError:
        token = self._tokens[-1]
        if token.kind == "indent":
            return not_valid("this line is indented under one that can hold nothing", token.start)
        return not_valid("something is missing or out of place here", token.start)

    def _write(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self._writer.write(piece.text, piece.start, piece.end)
            self._reached = max(self._reached, piece.end)
        self._follows_html = False

    def _append(self, text: str) -> None:
        self._write([Piece(text, self._reached, self._reached)])

    def _statements_until(self, kind: str) -> None:
        while not self._accept(kind):
            if not self._accept("newline"):
                self._statement()

    def _children(self) -> None:
        if self._accept("indent"):
            self._statements_until("outdent")

    def _statement(self) -> None:
        self._depth += 1
        check_depth(self._depth)
        if self._next in ("tag", "id", "class"):
            self._element()
        elif self._next in ("text", "inline"):
            self._text(across_lines=True)
        elif self._next == "html":
            self._inline_html()
        elif comment := self._accept("comment"):
            self._write([Piece("<!--", comment.start, comment.start + 2), *comment.pieces])
            self._text_block()
            self._append("-->")
        elif self._accept("dot"):
            self._text_block()
        elif doctype := self._accept("doctype"):
            self._doctype(doctype)
        elif self._accept("block"):  # With no layout to extend, it stands for its children.
            self._follows_html = False
            self._children()
            self._follows_html = False
        elif self._accept("yield"):
            self._follows_html = False
        else:
            raise self._unexpected()
        self._depth -= 1

    def _doctype(self, token: Token) -> None:
        if token.pieces[0].text.lower() not in ("", "html"):
            reason = "Its Pug sets a doctype other than html, which vuenb does not read."
            raise UnreadableError(reason, token.start)
        self._write([Piece("<!DOCTYPE html>", token.start, token.end)])

    def _element(self) -> None:
        start = end = self._tokens[-1].start
        name = Piece("div", start, start)
        if tag := self._accept("tag"):
            name, end = tag.pieces[0], tag.end
        attributes: list[Attribute] = []
        while token := self._accept("id", "class", "attributes"):
            attributes += token.attributes
            end = token.end
        self._write([Piece("<", start, start), name, *attribute_pieces(attributes)])
        slash = self._accept("slash")
        self._write([Piece("/>", end, slash.end) if slash else Piece(">", end, end)])
        if slash or name.text in VOID:
            self._no_content(name, is_line_over=slash is not None)
        else:
            self._content(is_line_over=False)
            self._append(f"</{name.text}>")

    def _no_content(self, name: Piece, *, is_line_over: bool) -> None:
        """Whitespace is allowed, and dropped."""
        writer, self._writer = self._writer, MapWriter()
        self._content(is_line_over=is_line_over)
        if trim(self._writer.finish(0).text):
            raise not_valid(f"{name.text[:40]!r} closes itself, so it can hold nothing", name.start)
        self._writer = writer

    def _content(self, *, is_line_over: bool) -> None:
        if is_line_over or self._next in _ENDS_A_TAG_LINE:
            pass
        elif self._accept("dot"):
            self._text_block()
        elif self._next == "text":
            self._text(across_lines=False)
        elif self._accept("colon"):
            self._statement()
        else:
            raise self._unexpected()
        while self._accept("newline"):
            pass
        self._children()

    def _text(self, *, across_lines: bool) -> None:
        while True:
            if text := self._accept("text"):
                self._write(text.pieces)
            elif self._accept("inline"):
                self._follows_html = False
                self._statement()
                if not self._accept("end_inline"):
                    raise self._unexpected()
                self._follows_html = False
            elif across_lines and (newline := self._accept("newline")):
                if self._next == "text":
                    self._write([Piece("\n", newline.start, newline.end)])
            else:
                return

    def _text_block(self) -> None:
        if self._accept("lines"):
            self._text(across_lines=True)
            self._accept("end_lines")

    def _inline_html(self) -> None:
        while self._next in ("html", "indent", "newline"):
            if line := self._accept("html"):
                if self._follows_html:
                    self._write([Piece("\n", self._reached, line.start)])
                self._write(line.pieces)
                self._follows_html = True
            elif not self._accept("newline"):
                self._children()
