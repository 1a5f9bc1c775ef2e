"""The text of a script's string expressions, mapped to the file through their escapes."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from tree_sitter import Node

from vuenb.scripts.syntax_tree import arguments_of, is_sum, method_of, parts_of
from vuenb.sources.extract.literals import Piece, string_pieces
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.sources.extract.scopes import Placed, Scopes
from vuenb.syntax.source_map import MapWriter, SourceMap, Span

_CONTINUATION_BYTE = re.compile(rb"[\x80-\xbf]")
# Constants that are used again and again can spell far more text than the script holds.
_MOST_TEXT_PER_BYTE = 32


class Strings:
    """For the script whose UTF-8 is `code`, and which starts at `start` in `text`."""

    def __init__(self, text: str, start: int, code: bytes, scopes: Scopes) -> None:
        self._text = text
        self._start = start
        self._scopes = scopes
        self._continuations = [byte.start() for byte in _CONTINUATION_BYTE.finditer(code)]
        self._allowance = _MOST_TEXT_PER_BYTE * len(code)

    def span_of(self, node: Node) -> Span:
        return Span(self._offset(node.start_byte), self._offset(node.end_byte))

    def _offset(self, byte: int) -> int:
        return self._start + byte - bisect_left(self._continuations, byte)

    def read(self, expression: Placed) -> tuple[str, SourceMap | UnreadableError]:
        """The text as far as it can be read; and all of it, or the reason that it cannot be."""
        writer, end = MapWriter(), self.span_of(expression.node).start
        try:
            for piece in self._pieces(expression):
                writer.write(*piece)
                end = piece.end
        except UnreadableError as error:
            return writer.finish(end).text, error.with_traceback(None)
        whole = writer.finish(end)
        return whole.text, whole

    def _pieces(self, expression: Placed) -> Iterator[Piece]:
        pending = [expression]
        while pending:
            value = self._scopes.value_of(pending.pop())
            node, span = value.node, self.span_of(value.node)
            is_literal = node.type in ("string", "template_string")
            self._allowance -= span.end - span.start if is_literal else 1
            if self._allowance < 0:
                reason = "Its template repeats the script's constants too many times to be read."
                raise UnreadableError(reason, span.start)
            if is_literal:
                yield from self._literal(node, span)
            elif (operands := self._operands(value)) is not None:
                pending += reversed(operands)
            else:
                reason = "Its template is made by code, and vuenb runs none."
                raise UnreadableError(reason, span.start)

    def _literal(self, node: Node, span: Span) -> Iterator[Piece]:
        if node.has_error:
            raise UnreadableError("Its template is a string that is not valid.", span.start)
        for part in node.named_children:
            if part.type == "template_substitution":
                hole = self.span_of(part).start
                yield from string_pieces(self._text, span.start, hole + 1)
                raise UnreadableError("Its template holds ${}, and vuenb runs no code.", hole)
        yield from string_pieces(self._text, *span)

    def _operands(self, value: Placed) -> list[Placed] | None:
        """What `a + b` or `[a, b].join(c)` strings together."""
        if is_sum(value.node):
            return [value.part(operand) for operand in parts_of(value.node)]
        (owner, method), arguments = method_of(value.node), arguments_of(value.node)
        if owner is None or owner.type != "array" or method != "join" or len(arguments) != 1:
            return None
        return [value.part(each) for item in parts_of(owner) for each in (arguments[0], item)][1:]
