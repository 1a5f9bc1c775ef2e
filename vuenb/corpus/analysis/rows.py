"""Joins between a corpus's tables, by row number, which is many times faster than a merge."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np
import numpy.typing as npt
import pandas as pd

from vuenb.tables import schema
from vuenb.tables.frames import frame

if TYPE_CHECKING:
    from vuenb.corpus.contents import Contents

Mask = npt.NDArray[np.bool_]
Numbers = npt.NDArray[np.intp]
POSITION = ["start", "end", "line", "column"]


def mask(test: Any) -> Mask:
    return np.asarray(test, dtype=bool)


def file_codes(table: pd.DataFrame) -> Numbers:
    """Each row's row in `files`."""
    return np.asarray(table["file"].cat.codes, dtype=np.intp)


def cells(table: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    """These columns, row by row."""
    return zip(*(table[name].tolist() for name in columns), strict=True)


def typed_frame(rows: Iterable[Iterable[Any]], types: dict[str, Any]) -> pd.DataFrame:
    """Without rows, it keeps its columns and dtypes."""
    columns = list(zip(*rows, strict=True)) or [()] * len(types)
    typed = zip(types.items(), columns, strict=True)
    return pd.DataFrame({name: pd.array(list(cells), dtype) for (name, dtype), cells in typed})


class TemplateKey(NamedTuple):
    file: str
    template: int


class Rows:
    """Copies of the scan's tables, which a user may have sorted or changed in place."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.files = frame(contents.files, schema.FILES)
        self.elements = contents.frame("elements")

    @cached_property
    def templates(self) -> pd.DataFrame:
        return self.contents.frame("templates")

    @cached_property
    def attributes(self) -> pd.DataFrame:
        return self.contents.frame("attributes")

    @cached_property
    def expressions(self) -> pd.DataFrame:
        return self.contents.frame("expressions")

    @cached_property
    def parents(self) -> Numbers:
        """For each element, the row of its parent, or -1."""
        return self.element_rows(self.elements, "parent")

    @cached_property
    def owners(self) -> Numbers:
        """For each attribute, the row of its element."""
        return self.element_rows(self.attributes)

    @cached_property
    def compiled(self) -> Mask:
        """The attributes that are not under v-pre."""
        return ~mask(self.elements["in_v_pre"])[self.owners]

    def element_rows(self, table: pd.DataFrame, column: str = "element") -> Numbers:
        ids = table[column].to_numpy(dtype=np.intp, na_value=-1)
        return np.where(ids < 0, -1, self._first_elements[file_codes(table)] + ids)

    def named(self, part: str, test: Callable[[str], object] = bool) -> Mask:
        """The attributes whose name holds `part`, in any case, and passes the test as written."""
        codes, names = self._names
        passing = np.zeros(len(names), dtype=bool)
        passing[[i for i, (raw, lower) in enumerate(names) if part in lower and test(raw)]] = True
        return passing[codes]

    def written(self, name: str) -> Mask:
        return self.named(name, name.__eq__)

    def pick(self, chosen: Any) -> pd.DataFrame:
        """These attributes. Most tests find none, and pandas is slow to select even those."""
        found = mask(chosen)
        return self.attributes[found] if found.any() else self._no_attributes

    def having(self, attributes: Any) -> Mask:
        """The elements that have one of these attributes."""
        found = np.zeros(len(self.elements), dtype=bool)
        found[self.owners[mask(attributes)]] = True
        return found

    def indexed_text(self, file: str, template: int) -> str:
        """What that template's rows index: its file's text, unless it is in another."""
        return self.contents.indexed_text(self.contents.rows[file], template)

    def template_of(self, element: int) -> TemplateKey:
        """The template that this row of `elements` is in."""
        files, templates = self._keys
        return TemplateKey(self._file_names[files[element]], int(templates[element]))

    def first_element_row(self, file: str, template: int) -> int:
        row = self.contents.rows[file]
        in_file: int = self.contents.template_row(row, template)["first_element"]
        return int(self._first_elements[row]) + in_file

    def in_vue_3(self, table: pd.DataFrame) -> Mask:
        return mask(self.files["version"] == "3")[file_codes(table)]

    @cached_property
    def _keys(self) -> tuple[Numbers, Numbers]:
        return file_codes(self.elements), self.elements["template"].to_numpy(dtype=np.intp)

    @cached_property
    def _file_names(self) -> list[str]:
        return list(self.contents.rows)

    @cached_property
    def _names(self) -> tuple[Numbers, list[tuple[str, str]]]:
        """Each distinct name, as written and in lower case, and which one each attribute has."""
        codes, names = self.attributes["raw_name"].factorize()
        return codes, [(name, name.lower()) for name in cast("list[str]", names.tolist())]

    @cached_property
    def _no_attributes(self) -> pd.DataFrame:
        return self.attributes.iloc[:0]

    @cached_property
    def _first_elements(self) -> Numbers:
        counts = self.files["elements"].to_numpy(dtype=np.intp)
        firsts: Numbers = np.cumsum(counts) - counts
        return firsts


def at(test: Any, rows: Numbers) -> Mask:
    """The test's result at these rows; False at -1."""
    return np.append(mask(test), False)[rows]
