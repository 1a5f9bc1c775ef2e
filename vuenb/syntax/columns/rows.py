"""Rows packed as 32-bit integers, in which a string is its index in a pool."""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from mypy_extensions import i32, i64

from vuenb.syntax.lines import Lines

MISSING: Final = -1


@final
class Pool:
    """Strings by number, laid out as Arrow does. Finding twins costs more than it saves."""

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
class Rows:
    def __init__(self) -> None:
        self.packed: Final = BytesWriter()
        self.count: i64 = 0  # Of this parse's rows, which come in source order.
        self._line: i64 = 1

    def restart(self) -> None:
        self.count, self._line = 0, 1

    def put(self, value: i64) -> None:
        write_i32_le(self.packed, i32(value))

    def put_if(self, is_present: bool, value: i64) -> None:
        write_i32_le(self.packed, i32(value) if is_present else i32(MISSING))

    def flag(self, value: bool) -> None:
        write_i32_le(self.packed, i32(value))

    def finish(self, start: i64, end: i64, lines: Lines) -> None:
        """Every row ends with its position."""
        line = self._line = lines.line_from(self._line, start)
        self.put(start)
        self.put(end)
        self.put(line)
        self.put(start - lines.line_start(line) + 1)
        self.count += 1
