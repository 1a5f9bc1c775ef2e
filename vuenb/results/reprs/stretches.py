"""Which rows of a long diff are shown: its first changes, each among its neighbours."""

from collections.abc import Iterator
from itertools import compress, groupby, islice
from typing import TypeVar

_Row = TypeVar("_Row")
_CONTEXT = 3


def stretches(
    rows: list[_Row], is_changed: list[bool], few: int, most: int
) -> Iterator[tuple[bool, list[_Row]]]:
    """Whether each run of rows is shown, and the run. Up to `few` rows are all shown."""
    numbers = range(len(rows))
    changed = islice(compress(numbers, is_changed), most)
    near = {number + offset for number in changed for offset in range(-_CONTEXT, _CONTEXT + 1)}
    shown = set(numbers if len(rows) <= few else sorted(near.intersection(numbers))[:most])
    for is_shown, run in groupby(numbers, key=shown.__contains__):
        yield is_shown, [rows[number] for number in run]
