"""`ParsedScript`: a script's syntax tree, and its place in the file."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from tree_sitter import Node

from vuenb.scripts.syntax_tree import Placed, headed_by, parse_module
from vuenb.syntax.source_map import Span

_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))  # Of UTF-8: all but a character's first.
_BLOCK = 512  # Bytes.


class ParsedScript:
    """`text` starts at `start` in its file. `lang` is a file's suffix, without the dot."""

    def __init__(self, text: str, start: int, lang: str) -> None:
        self.start = start
        self.code = text.encode(errors="replace")
        self.root = parse_module(self.code, lang)
        self._is_ascii = len(self.code) == len(text)

    def headed_by(self, pattern: re.Pattern[bytes], kind: str) -> Iterator[Placed]:
        return headed_by(self.root, self.code, pattern, kind)

    def span_of(self, node: Node) -> Span:
        return Span(self.offset(node.start_byte), self.offset(node.end_byte))

    def offset(self, byte: int) -> int:
        """tree-sitter counts the script's bytes. This counts the whole file's characters."""
        if self._is_ascii:
            return self.start + byte
        block = byte // _BLOCK
        return self._block_offsets[block] + self._characters(block * _BLOCK, byte)

    @cached_property
    def _block_offsets(self) -> list[int]:
        lengths = (self._characters(at, at + _BLOCK) for at in range(0, len(self.code), _BLOCK))
        return list(accumulate(lengths, initial=self.start))

    def _characters(self, start: int, end: int) -> int:
        return len(self.code[start:end].translate(None, _CONTINUATION_BYTES))
