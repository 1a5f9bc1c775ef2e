"""Template text that was made from a stretch of a file, and the way back to that file."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i64

from vuenb.syntax.bisection import count_up_to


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
        self, text: str, offsets: Iterable[i64], starts: Iterable[i64], ends: Iterable[i64]
    ) -> None:
        self.text: Final = text
        # One entry for each piece, then an empty piece for the end of the text.
        self._offsets: Final = vec[i64](offsets)
        self._starts: Final = vec[i64](starts)
        self._ends: Final = vec[i64](ends)

    def start_of(self, offset: i64) -> i64:
        """The place in the file of something that starts at this offset of `text`."""
        if offset < 0:
            return offset
        piece = count_up_to(self._offsets, offset) - 1
        if self._is_copy(piece):
            return self._starts[piece] + offset - self._offsets[piece]
        return self._starts[piece]

    def end_of(self, offset: i64) -> i64:
        """The place in the file of something that ends at this offset of `text`."""
        if offset <= 0:
            return self.start_of(offset)
        piece = count_up_to(self._offsets, offset - 1) - 1
        if self._is_copy(piece):
            return self._starts[piece] + offset - self._offsets[piece]
        return self._ends[piece]

    def span_of(self, start: i64, end: i64) -> Span:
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
        return list(self._offsets)[:-1]

    def pieces(self) -> list[int]:
        """All but the text, as `from_pieces` takes it."""
        return [*self._offsets, *self._starts, *self._ends]

    def through(self, outer: SourceMap) -> SourceMap:
        """For a text that was made from `outer.text`: the map straight to `outer`'s file."""
        writer = MapWriter()
        for piece in range(i64(len(self._offsets)) - 1):
            start, end = self._starts[piece], self._ends[piece]
            text = self.text[self._offsets[piece] : self._offsets[piece + 1]]
            if self._is_copy(piece):
                outer._write_part(writer, text, start)
            else:
                span = outer.span_of(start, end)
                writer.write(text, span.start, span.end)
        return writer.finish(outer.start_of(self._starts[-1]))

    def _write_part(self, writer: MapWriter, text: str, start: i64) -> None:
        """Writes `text` in place of as many of our characters, cut where our pieces are."""
        at, stop = start, start + len(text)
        piece = count_up_to(self._offsets, start)
        while at < stop:
            cut = min(stop, self._offsets[piece])
            writer.write(text[at - start : cut - start], self.start_of(at), self.end_of(cut))
            at = cut
            piece += 1

    def _is_copy(self, piece: i64) -> bool:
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
        return from_pieces, (self.text, self.pieces())

    def __repr__(self) -> str:
        return f"<SourceMap of {len(self.text)} characters in {len(self._offsets) - 1} pieces>"


@final
class MapWriter:
    """Builds a text piece by piece, and remembers where each came from."""

    def __init__(self) -> None:
        self._texts: Final[list[str]] = []
        self._offsets = vec[i64]()
        self._starts = vec[i64]()
        self._ends = vec[i64]()
        self._length: i64 = 0
        self._copied_to: i64 = -1  # Where the last piece ends in the file, if it is a copy.

    def copy(self, source: str, start: i64, end: i64) -> None:
        self.write(source[start:end], start, end)

    def write(self, text: str, start: i64, end: i64) -> None:
        """Adds text that stands for this span of the file. Made-up text has an empty span."""
        if not text:
            return
        is_copy = len(text) == end - start
        if is_copy and start == self._copied_to:
            self._ends[-1] = end
        else:
            self._add_piece(start, end)
        self._copied_to = end if is_copy else i64(-1)
        self._texts.append(text)
        self._length += len(text)

    def finish(self, end: i64) -> SourceMap:
        """Takes the place in the file that the end of the text stands for. Write no more after."""
        self._add_piece(end, end)
        return SourceMap("".join(self._texts), self._offsets, self._starts, self._ends)

    def _add_piece(self, start: i64, end: i64) -> None:
        self._offsets = append(self._offsets, self._length)
        self._starts = append(self._starts, start)
        self._ends = append(self._ends, end)


def from_pieces(text: str, pieces: list[int]) -> SourceMap:
    count = len(pieces) // 3
    return SourceMap(text, pieces[:count], pieces[count : 2 * count], pieces[2 * count :])


def verbatim(text: str, start: int, stop: int) -> SourceMap:
    """`text[start:stop]`, unchanged."""
    writer = MapWriter()
    writer.copy(text, start, stop)
    return writer.finish(stop)
