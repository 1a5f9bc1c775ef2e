"""The fields of the node that an act of the tree builder is about, with what it changed."""

from collections.abc import Hashable
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from vuenb.figures.pass_figure import field_rows
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Node
from vuenb.syntax.trace.journal import Act, Fields

Items = tuple[str, ...]

_LONGEST = 160


class _Signed(NamedTuple):
    item: str
    sign: str


class _Worded(NamedTuple):
    value: Any  # Held, so that no other value gets its `id`.
    items: Items


class ActFields:
    """Numbers each row in `shared`, as key, item and sign. Acts share most of their values."""

    def __init__(self, shared: dict[Hashable, int]) -> None:
        self._shared = shared
        self._latest: dict[Node | None, Fields] = {}
        self._worded: dict[tuple[str, int], _Worded] = {}
        self._rows: dict[tuple[str, Items, Items], list[int]] = {}

    def of(self, act: Act, changes: Fields | None) -> list[int]:
        """An act that only tries a pattern has no fields, so it shows the node's latest."""
        before, after = act.before, act.after | (changes or {})
        if not after:
            before = after = self._latest.get(act.node, {})
        elif act.heading is None:
            self._latest[act.node] = act.after
        numbers = [] if act.heading is None else [self._number("", act.heading, "")]
        for key in after | before:
            change = key, self._items(key, before), self._items(key, after)
            if change not in self._rows:
                self._rows[change] = self._numbers(*change)
            numbers += self._rows[change]
        return numbers

    def _items(self, key: str, fields: Fields) -> Items:
        if key not in fields:
            return ()
        value = fields[key]
        worded = self._worded.get((key, id(value)))
        if worded is None:
            items = tuple(row.item for row in field_rows({key: value}) if row.item != "[]")
            worded = self._worded[key, id(value)] = _Worded(value, items)
        return worded.items

    def _numbers(self, key: str, old: Items, new: Items) -> list[int]:
        signed = [_Signed(item, "−") for item in old if item not in new]
        signed += [_Signed(item, "" if item in old else "+") for item in new]
        numbers = []
        for sign, same in groupby(signed, attrgetter("sign")):
            items = [each.item for each in same]  # Unchanged items share one row.
            for item in items if sign else [", ".join(items)]:
                numbers.append(self._number(key, item, sign))
        return numbers

    def _number(self, key: str, item: str, sign: str) -> int:
        return self._shared[key, excerpt(item, _LONGEST), sign]
