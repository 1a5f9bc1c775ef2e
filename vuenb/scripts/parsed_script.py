"""`ParsedScript`: a script's syntax tree, and its place in the file."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter

from tree_sitter import Node

from vuenb.scripts.line_ends import with_line_feeds
from vuenb.scripts.syntax_tree import Placed, parse_module
from vuenb.syntax.source_map import Span

_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))  # Of UTF-8: all but a character's first.
_MOST_ANCESTORS = 32
_BLOCK = 512  # Bytes.
_LONGEST_REMEMBERED = 250_000  # Bytes. A syntax tree is many times the size of its code.

# Each compile of a file reads its scripts, and the explorer compiles it with each option flipped.
_remembered = lru_cache(maxsize=8)(parse_module)


class ParsedScript:
    """`text` starts at `start` in its file. `lang` is a file's suffix, without the dot."""

    def __init__(self, text: str, start: int, lang: str) -> None:
        self.start = start
        self.code = with_line_feeds(text).encode(errors="replace")
        parse = _remembered if len(self.code) <= _LONGEST_REMEMBERED else parse_module
        self.root = parse(self.code, lang)
        self._is_ascii = len(self.code) == len(text)

    def headed_by(self, pattern: re.Pattern[bytes], kind: str) -> Iterator[Placed]:
        """Each node of this kind whose key, callee or target is a match.

        A regex proposes places and the tree confirms them, which is many times faster than a query
        that visits every node. The path is kept, since `Node.parent` walks down from the root.
        """
        path = [self.root]
        for match in pattern.finditer(self.code):
            while len(path) > 1 and path[-1].end_byte < match.end():
                path.pop()
            while children := path[-1].children:
                at = bisect_right(children, match.start(), key=attrgetter("start_byte")) - 1
                if at < 0 or children[at].end_byte < match.end():
                    break
                path.append(children[at])
            if path[-1].byte_range == match.span():  # Else it is part of a name, string or comment.
                above = path[-2:-_MOST_ANCESTORS:-1]
                while above and above[0].type in ("import", "member_expression"):
                    del above[0]
                if above and above[0].type == kind:
                    yield Placed(above[0], above[1:])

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
