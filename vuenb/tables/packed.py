"""Gathered rows as plain data, which a worker can make and send without loading pandas."""

from typing import NamedTuple

from vuenb.syntax.columns import Columns


class Packed(NamedTuple):
    rows: dict[str, bytes]
    strings: list[str]
    tuples: list[tuple[str, ...]]


def pack(columns: Columns) -> Packed:
    rows = {name: table.packed.getvalue() for name, table in columns.tables().items()}
    return Packed(rows, list(columns.pool.strings), list(columns.pool.tuples))
