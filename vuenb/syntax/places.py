"""From offsets in the text that was parsed to places in the user's file."""

from typing import Final, final

from vuenb.syntax.lines import Lines
from vuenb.syntax.source_map import SourceMap, Span


@final
class Places:
    """`lines` are the file's. Without a map, the text that was parsed is the file itself."""

    def __init__(self, lines: Lines, source_map: SourceMap | None = None) -> None:
        self.lines: Final = lines
        self.map: Final = source_map

    def start(self, offset: int) -> int:
        return offset if self.map is None else self.map.start_of(offset)

    def span(self, start: int, end: int) -> Span:
        return Span(start, end) if self.map is None else self.map.span_of(start, end)

    def position(self, offset: int) -> tuple[int, int]:
        return self.lines.position(self.start(offset))
