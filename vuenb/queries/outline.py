"""`Outline`: what a selector can see of one template or of many, as columns."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from vuenb.syntax.markup import Markup

Mask = npt.NDArray[np.bool_]
Numbers = npt.NDArray[np.intp]


class Names(NamedTuple):
    """A column whose cells recur, so that each is tested once."""

    codes: Numbers
    distinct: list[str]

    def passing(self, test: Callable[[str], bool]) -> Mask:
        return np.array([test(name) for name in self.distinct], dtype=bool)[self.codes]


class Outline(NamedTuple):
    """Elements are numbered in source order, through all the templates."""

    tags: Names
    parents: Numbers  # -1 for a root.
    templates: Numbers  # Roots are siblings if this is the same.
    attributes: Names
    owners: Numbers  # For each attribute, its element.
    values: Callable[[Numbers], list[str]]  # Of these attributes.
    with_text: Callable[[Numbers], Mask]  # Whether these elements have a text of their own.


def outline_of(markup: Markup) -> Outline:
    tags = markup.tags
    attributes = [attribute for tag in tags for attribute in tag.attributes]
    return Outline(
        _names(tag.name for tag in tags),
        _numbers(tag.parent_index for tag in tags),
        np.zeros(len(tags), dtype=np.intp),
        _names(attribute.name for attribute in attributes),
        _numbers(tag.index for tag in tags for _ in tag.attributes),
        lambda rows: [attributes[row].value for row in rows.tolist()],
        lambda rows: np.isin(rows, text_holders(markup)),
    )


def text_holders(markup: Markup) -> Numbers:
    return _numbers(text.parent_index for text in markup.texts if text.parent_index >= 0)


def _numbers(numbers: Iterable[int]) -> Numbers:
    return np.fromiter(numbers, dtype=np.intp)


def _names(names: Iterable[str]) -> Names:
    codes: dict[str, int] = {}
    return Names(_numbers(codes.setdefault(name, len(codes)) for name in names), list(codes))
