"""Lines and columns, both from 1. LF, CRLF and a lone CR each end a line."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from vuenb.syntax.bisection import count_up_to
from vuenb.syntax.byte_search import codes_of, find_either

_LF: Final = 0x0A
_CR: Final = 0x0D


@final
class Lines:
    def __init__(self, text: str) -> None:
        codes = codes_of(text)
        stop: i64 = len(codes)
        starts = vec[i64]([0])
        at: i64 = 0
        while (at := find_either(codes, _LF, _CR, at, stop) + 1) <= stop:
            if codes[at - 1] == _LF or at == stop or codes[at] != _LF:
                starts = append(starts, at)
        self._starts: Final = starts

    def line(self, offset: i64) -> i64:
        return count_up_to(self._starts, offset) if offset > 0 else i64(1)

    def line_from(self, line: i64, offset: i64) -> i64:
        """As `line`, for an offset on that line or a little after it."""
        while line < len(self._starts) and self._starts[line] <= offset:
            line += 1
        return line

    def line_start(self, line: i64) -> i64:
        return self._starts[line - 1]

    def position(self, offset: i64) -> tuple[int, int]:
        offset = max(offset, 0)  # Vue 3 has -1 for what follows an unfinished tag.
        line = self.line(offset)
        return line, offset - self.line_start(line) + 1
