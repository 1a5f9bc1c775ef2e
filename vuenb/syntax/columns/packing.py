"""Columns packed as 32-bit integers, in which a string is its index in a pool."""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from mypy_extensions import i32, i64

from vuenb.syntax.places import Places

MISSING: Final = -1

INTEGER: Final = "integer"
REFERENCE: Final = "reference"  # An integer that may be missing.
FLAG: Final = "flag"
TEXT: Final = "text"
EXCERPT: Final = "excerpt"  # Text that is left missing where it is the file's, from start to end.
TEXTS: Final = "texts"  # A tuple of strings.

# One of those, or the categories of a closed set. Names are TEXT and not categories, or else
# `value_counts()` after a `query()` would list every name that was filtered out, with a zero.
ColumnType = str | tuple[str, ...]


@final
class Pool:
    """Strings by number, laid out as Arrow does. A string that recurs is stored again, which is
    quicker than looking it up."""

    def __init__(self) -> None:
        self.utf8: Final = BytesWriter()
        self.offsets: Final = BytesWriter()
        self.tuples: Final[dict[tuple[str, ...], int]] = {(): 0}
        self._count: i64 = 0
        write_i64_le(self.offsets, 0)

    def code(self, text: str | None) -> i64:
        if text is None:
            return MISSING
        try:
            self.utf8.write(text.encode())  # Much quicker without arguments.
        except UnicodeEncodeError:
            self.utf8.write(text.encode("utf-8", "backslashreplace"))  # For lone surrogates.
        write_i64_le(self.offsets, len(self.utf8))
        self._count += 1
        return self._count - 1

    def tuple_code(self, texts: tuple[str, ...]) -> i64:
        return self.tuples.setdefault(texts, len(self.tuples))


@final
class Column:
    def __init__(self, column_type: ColumnType) -> None:
        self.type: Final = column_type
        self.packed: Final = BytesWriter()

    def put(self, value: i64) -> None:
        write_i32_le(self.packed, i32(value))

    def put_if(self, is_present: bool, value: i64) -> None:
        write_i32_le(self.packed, i32(value) if is_present else i32(MISSING))

    def flag(self, value: bool) -> None:
        write_i32_le(self.packed, i32(value))


class Table:
    """A subclass declares its columns in order. Every row ends with its position."""

    def __init__(self) -> None:
        self.count: i64 = 0  # Of this template's rows, which come in source order.
        self._own: Final[dict[str, Column]] = {}
        self._last_line: i64 = 1
        self._start: Final = Column(INTEGER)
        self._end: Final = Column(INTEGER)
        self._line: Final = Column(INTEGER)
        self._column: Final = Column(INTEGER)

    def declare(self, name: str, column_type: ColumnType) -> Column:
        column = self._own[name] = Column(column_type)
        return column

    def columns(self) -> dict[str, Column]:
        place = {"start": self._start, "end": self._end, "line": self._line, "column": self._column}
        return self._own | place

    def restart(self) -> None:
        self.count = 0

    def finish_row(self, start: i64, end: i64, places: Places) -> None:
        lines, source_map = places.lines, places.map
        if source_map is not None:
            span = source_map.span_of(start, end)
            start, end = span.start, span.end
        if source_map is None and self.count:
            line = self._last_line = lines.line_from(self._last_line, start)
        else:  # Mapped rows need not be in the file's order: Pug moves `class` to the front.
            line = self._last_line = lines.line(start)
        self._start.put(start)
        self._end.put(end)
        self._line.put(line)
        self._column.put(start - lines.line_start(line) + 1)
        self.count += 1
