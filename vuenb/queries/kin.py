"""`Kin`: steps between parents, children and siblings, for all elements at once."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vuenb.queries.outline import Mask, Numbers, Outline


class Ranks(NamedTuple):
    """Places among siblings, counted from 1."""

    from_first: Numbers
    from_last: Numbers


class Kin:
    def __init__(self, outline: Outline) -> None:
        self._parents = outline.parents
        self._families = np.where(outline.parents < 0, -1 - outline.templates, outline.parents)

    def after(self, combinator: str, chosen: Mask) -> Mask:
        """The elements `b` in `a b`, `a > b`, `a + b` or `a ~ b`, where `a` is chosen."""
        found = np.zeros(len(chosen) + 1, dtype=bool)  # The last stands for no element.
        sources = np.append(chosen, False)
        for links in self._links(combinator):
            found |= (sources | found)[links]
        return found[:-1]

    def before(self, combinator: str, chosen: Mask) -> Mask:
        """The elements `a`, where `b` is chosen."""
        found = np.zeros(len(chosen) + 1, dtype=bool)
        sources = np.append(chosen, False)
        for links in self._links(combinator):
            found[links[sources | found]] = True
        return found[:-1]

    def ranks(self, counted: Mask, kinds: Numbers | None = None) -> Ranks:
        """Each counted element's place among its counted siblings, or those of its own kind."""
        rows = np.flatnonzero(counted)
        keys = self._families[rows]
        if kinds is not None:
            keys = keys * (kinds.max(initial=0) + 1) + kinds[rows]
        order = np.argsort(keys, kind="stable")
        rows, keys, places = rows[order], keys[order], np.arange(len(rows))
        ranks = Ranks(np.zeros(len(counted), np.intp), np.zeros(len(counted), np.intp))
        ranks.from_first[rows] = places - np.searchsorted(keys, keys, "left") + 1
        ranks.from_last[rows] = np.searchsorted(keys, keys, "right") - places
        return ranks

    def _links(self, combinator: str) -> Iterator[Numbers]:
        """One step, and for ` ` and `~` steps of 2, 4, 8 and so on, until none leads anywhere."""
        links = np.append(self._parents if combinator in " >" else self._previous, -1)
        yield links
        while combinator in " ~" and (links := links[links]).max() >= 0:
            yield links

    @cached_property
    def _previous(self) -> Numbers:
        order = np.argsort(self._families, kind="stable")
        previous = np.full(len(order), -1, dtype=np.intp)
        are_siblings = self._families[order[1:]] == self._families[order[:-1]]
        previous[order[1:]] = np.where(are_siblings, order[:-1], -1)
        return previous
