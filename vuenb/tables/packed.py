"""Gathered rows as plain data, which a worker can make and send without loading pandas."""

from typing import NamedTuple

from vuenb.syntax.columns.gathering import Columns


class Packed(NamedTuple):
    rows: dict[str, dict[str, bytes]]  # By table, then by column.
    utf8: bytes
    offsets: bytes
    tuples: list[tuple[str, ...]]


def pack(columns: Columns) -> Packed:
    rows = {
        name: {key: column.packed.getvalue() for key, column in table.columns().items()}
        for name, table in columns.tables.items()
    }
    pool = columns.pool
    return Packed(rows, pool.utf8.getvalue(), pool.offsets.getvalue(), list(pool.tuples))
