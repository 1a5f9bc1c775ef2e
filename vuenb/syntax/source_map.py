"""Template text that was made from a stretch of a file, and the way back to that file."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from typing import Any, Final, NamedTuple, final


class Span(NamedTuple):
    start: int
    end: int


@final
class SourceMap:
    """`text`, in pieces that each stand for a span of the file. Make one with a `MapWriter`.

    A piece as long as its span maps character by character. Any other, such as an escape or a
    made-up end tag, maps as a whole. Pieces may come in any order in the file. A negative
    offset means "nowhere", and is passed on.
    """

    def __init__(
        self, text: str, offsets: array[int], starts: array[int], ends: array[int]
    ) -> None:
        self.text: Final = text
        # One entry for each piece, then an empty piece for the end of the text.
        self._offsets: Final = offsets
        self._starts: Final = starts
        self._ends: Final = ends

    def start_of(self, offset: int) -> int:
        """The place in the file of something that starts at this offset of `text`."""
        if offset < 0:
            return offset
        piece = bisect_right(self._offsets, offset) - 1
        inside = offset - self._offsets[piece] if self._is_copy(piece) else 0
        return self._starts[piece] + inside

    def end_of(self, offset: int) -> int:
        """The place in the file of something that ends at this offset of `text`."""
        if offset <= 0:
            return self.start_of(offset)
        piece = bisect_left(self._offsets, offset) - 1
        if self._is_copy(piece):
            return self._starts[piece] + offset - self._offsets[piece]
        return self._ends[piece]

    def span_of(self, start: int, end: int) -> Span:
        """Never backwards, even if the span is empty or its pieces were reordered."""
        first = self.start_of(start)
        return Span(first, first if end <= start else max(first, self.end_of(end)))

    def extent(self) -> Span:
        """The stretch of the file that holds every piece."""
        return Span(min(self._starts), max(self._ends))

    def is_copy_of(self, file: str) -> bool:
        """Whether `text` is one stretch of that file, unchanged."""
        start, end = self.extent()
        return len(self._offsets) <= 2 and file[start:end] == self.text

    def piece_offsets(self) -> list[int]:
        """Where each piece starts in `text`."""
        return list(self._offsets[:-1])

    def pieces(self) -> list[int]:
        """All but the text, as `from_pieces` takes it."""
        return [*self._offsets, *self._starts, *self._ends]

    def through(self, outer: SourceMap) -> SourceMap:
        """For a text that was made from `outer.text`: the map straight to `outer`'s file."""
        writer = MapWriter()
        for piece in range(len(self._offsets) - 1):
            start, end = self._starts[piece], self._ends[piece]
            text = self.text[self._offsets[piece] : self._offsets[piece + 1]]
            if self._is_copy(piece):
                outer._write_part(writer, text, start)
            else:
                span = outer.span_of(start, end)
                writer.write(text, span.start, span.end)
        return writer.finish(outer.start_of(self._starts[-1]))

    def _write_part(self, writer: MapWriter, text: str, start: int) -> None:
        """Writes `text` in place of as many of our characters, cut where our pieces are."""
        at, stop = start, start + len(text)
        piece = bisect_right(self._offsets, start)
        while at < stop:
            cut = min(stop, self._offsets[piece])
            writer.write(text[at - start : cut - start], self.start_of(at), self.end_of(cut))
            at = cut
            piece += 1

    def _is_copy(self, piece: int) -> bool:
        if piece + 1 == len(self._offsets):
            return False
        length = self._offsets[piece + 1] - self._offsets[piece]
        return length == self._ends[piece] - self._starts[piece]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SourceMap):
            return False
        return self is other or (self.text == other.text and self.pieces() == other.pieces())

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return SourceMap, (self.text, self._offsets, self._starts, self._ends)

    def __repr__(self) -> str:
        return f"<SourceMap of {len(self.text)} characters in {len(self._offsets) - 1} pieces>"


@final
class MapWriter:
    """Builds a text piece by piece, and remembers where each came from."""

    def __init__(self) -> None:
        self._texts: Final[list[str]] = []
        self._offsets: Final[list[int]] = []
        self._starts: Final[list[int]] = []
        self._ends: Final[list[int]] = []
        self._length = 0
        self._copied_to = -1  # Where the last piece ends in the file, if it is a copy.

    def copy(self, source: str, start: int, end: int) -> None:
        self.write(source[start:end], start, end)

    def write(self, text: str, start: int, end: int) -> None:
        """Adds text that stands for this span of the file. Made-up text has an empty span."""
        if not text:
            return
        is_copy = len(text) == end - start
        if is_copy and start == self._copied_to:
            self._ends[-1] = end
        else:
            self._offsets.append(self._length)
            self._starts.append(start)
            self._ends.append(end)
        self._copied_to = end if is_copy else -1
        self._texts.append(text)
        self._length += len(text)

    def finish(self, end: int) -> SourceMap:
        """Takes the place in the file that the end of the text stands for."""
        return SourceMap(
            "".join(self._texts),
            array("i", [*self._offsets, self._length]),
            array("i", [*self._starts, end]),
            array("i", [*self._ends, end]),
        )


def from_pieces(text: str, pieces: list[int]) -> SourceMap:
    count = len(pieces) // 3
    offsets, starts, ends = pieces[:count], pieces[count : 2 * count], pieces[2 * count :]
    return SourceMap(text, array("i", offsets), array("i", starts), array("i", ends))


def verbatim(text: str, start: int, stop: int) -> SourceMap:
    """`text[start:stop]`, unchanged."""
    writer = MapWriter()
    writer.copy(text, start, stop)
    return writer.finish(stop)
