"""What Vue 2's loader does to a file's template block before it compiles it."""

from bisect import bisect_right
from typing import Final, final

from vuenb.syntax.javascript import is_space, trim


@final
class Deindented:
    """`text[start:stop]` without its common indent, and with LF for CRLF."""

    def __init__(self, text: str, start: int, stop: int) -> None:
        block = text[start:stop]
        lines = block.split("\n")
        indent = _common_indent(lines) if block and is_space(ord(block[0])) else -1
        self._starts: Final = [0]
        self._origins: Final = [start]
        if indent >= 0:
            at = 0
            for i, line in enumerate(lines):
                whole = line if i == len(lines) - 1 else line.removesuffix("\r")
                lines[i] = whole[indent:]
                self._starts.append(at)
                self._origins.append(start + min(indent, len(whole)))
                at += len(lines[i]) + 1
                start += len(line) + 1
        self.text: Final = "\n".join(lines)

    def origin(self, offset: int) -> int:
        """Where an offset into `text` was before."""
        line = bisect_right(self._starts, offset) - 1
        return self._origins[line] + offset - self._starts[line]


def _common_indent(lines: list[str]) -> int:
    """In the character that the first line is indented with; -1 if that line is not indented."""
    filled = [line for line in lines if trim(line)]
    if not filled or filled[0][0] not in " \t":
        return -1
    return min([len(line) - len(line.lstrip(filled[0][0])) for line in filled])
