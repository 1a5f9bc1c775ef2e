"""The text of a script's string expressions, mapped to the file through their escapes."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Scopes
from vuenb.scripts.syntax_tree import Placed, arguments_of, is_sum, method_of, parts_of
from vuenb.sources.extract.literals import Piece, string_pieces
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.source_map import MapWriter, SourceMap, Span

# Constants that are used again and again can spell far more text than the script holds.
_MOST_TEXT_PER_BYTE = 32


class Reading(NamedTuple):
    beginning: str  # The text as far as it can be read.
    whole: SourceMap | UnreadableError


class Strings:
    """Those of one script. `text` is the whole file."""

    def __init__(self, text: str, script: ParsedScript, scopes: Scopes) -> None:
        self._text = text
        self._script = script
        self._scopes = scopes
        self._allowance = _MOST_TEXT_PER_BYTE * len(script.code)

    def read(self, expression: Placed) -> Reading:
        writer, end = MapWriter(), self._script.span_of(expression.node).start
        try:
            for piece in self._pieces(expression):
                writer.write(piece.text, piece.start, piece.end)
                end = piece.end
        except UnreadableError as error:
            return Reading(writer.finish(end).text, error.with_traceback(None))
        whole = writer.finish(end)
        return Reading(whole.text, whole)

    def _pieces(self, expression: Placed) -> Iterator[Piece]:
        pending = [expression]
        while pending:
            value = self._scopes.value_of(pending.pop())
            node, span = value.node, self._script.span_of(value.node)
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
                hole = self._script.span_of(part).start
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
