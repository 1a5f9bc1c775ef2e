"""`CodeDiff`: the render code of two compiled templates, line by line."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled


class LinePair(NamedTuple):
    kind: str  # same, added, removed or changed
    before: str | None
    after: str | None


class CodeDiff:
    """False when the two have the same code."""

    def __init__(self, a: Compiled, b: Compiled) -> None:
        self.a = a
        self.b = b

    def __bool__(self) -> bool:
        return self.a.whole_code != self.b.whole_code

    @cached_property
    def lines(self) -> list[LinePair]:
        """Both side by side. Lines that differ only in their indent count as the same."""
        from vuenb.results.alignment import matches

        old, new = self.a.whole_code.split("\n"), self.b.whole_code.split("\n")
        pairs: list[LinePair] = []
        i = j = 0
        for next_i, next_j in [*matches(_keys(old), _keys(new)), (len(old), len(new))]:
            for before, after in zip_longest(old[i:next_i], new[j:next_j]):
                kind = "added" if before is None else "removed" if after is None else "changed"
                pairs.append(LinePair(kind, before, after))
            if next_i < len(old):
                pairs.append(LinePair("same", old[next_i], new[next_j]))
            i, j = next_i + 1, next_j + 1
        return pairs

    @property
    def changes(self) -> list[LinePair]:
        """The lines that were added, removed or changed."""
        return [pair for pair in self.lines if pair.kind != "same"]

    def __reduce__(self) -> tuple[Any, ...]:
        return CodeDiff, (self.a, self.b)

    def __repr__(self) -> str:
        from vuenb.results.reprs.code_diff_card import code_diff_text

        return code_diff_text(self)

    def _repr_html_(self) -> str:
        from vuenb.results.reprs.code_diff_card import code_diff_html

        return code_diff_html(self)


def _keys(lines: list[str]) -> list[Hashable]:
    return [line.lstrip(" ") for line in lines]
