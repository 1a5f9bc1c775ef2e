"""Walks the markup of templates, and fills the tables with it."""

from typing import Final, NamedTuple, final

from mypy_extensions import i64

from vuenb.syntax.columns import kinds
from vuenb.syntax.columns.codes import Codes, NameCodes
from vuenb.syntax.columns.packing import MISSING, Pool, Table
from vuenb.syntax.columns.tables import (
    Attributes,
    Captures,
    ElementRow,
    Elements,
    Expressions,
    Warnings,
)
from vuenb.syntax.javascript import skip_space, skip_space_back, trim
from vuenb.syntax.markup import Attribute, Markup, Tag
from vuenb.syntax.messages import message
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue2.small_languages import split_filters


class Counts(NamedTuple):
    """A template's lines, its depth, and its rows in each table."""

    lines: int = 0
    depth: int = 0
    elements: int = 0
    attributes: int = 0
    captures: int = 0
    expressions: int = 0
    warnings: int = 0


@final
class Columns:
    """The rows of any number of templates, over one pool of strings."""

    def __init__(self) -> None:
        self.pool: Final = Pool()
        self.codes: Final = Codes(self.pool)
        self.elements: Final = Elements()
        self.attributes: Final = Attributes()
        self.captures: Final = Captures()
        self.expressions: Final = Expressions()
        self.warnings: Final = Warnings()
        self.tables: Final[dict[str, Table]] = {
            "elements": self.elements,
            "attributes": self.attributes,
            "captures": self.captures,
            "expressions": self.expressions,
            "warnings": self.warnings,
        }
        self._in_order: Final = list(self.tables.values())

    def add(self, markup: Markup, problems: list[Problem], places: Places) -> Counts:
        """Adds a template's rows."""
        for table in self._in_order:
            table.restart()
        depth = _Gatherer(self, markup, places).run(problems)
        rows = [table.count for table in self._in_order]
        return Counts(_line_count(markup, places), depth, *rows)


def _line_count(markup: Markup, places: Places) -> int:
    start, stop = markup.start, markup.stop
    if start >= stop:
        return 0
    if places.map is not None:
        start, stop = places.span(start, stop)
    return places.lines.line(stop) - places.lines.line(start) + 1


@final
class _Gatherer:
    def __init__(self, columns: Columns, markup: Markup, places: Places) -> None:
        self._columns: Final = columns
        self._pool: Final = columns.pool
        self._markup: Final = markup
        self._text: Final = markup.text
        self._places: Final = places
        self._outside: Final = ElementRow(MISSING, columns.codes.no_tag, False)
        self._rows: Final[list[ElementRow]] = []
        self._abandoned_done: i64 = 0
        self._interpolations_done: i64 = 0

    def run(self, problems: list[Problem]) -> i64:
        """Returns the template's depth."""
        depth: i64 = 0
        for tag in self._markup.tags:
            self._catch_up(tag.start)
            self._element(tag)
            depth = max(depth, tag.depth + 1)
        self._catch_up(len(self._text) + 1)
        if problems:
            self._warnings(problems)
        return depth

    def _row(self, index: i64) -> ElementRow:
        return self._outside if index < 0 else self._rows[index]

    def _element(self, tag: Tag) -> None:
        columns, places = self._columns, self._places
        codes = columns.codes.of_tag(tag, self._markup.dialect)
        row = ElementRow(tag.index, codes, self._row(tag.parent_index).in_for)
        self._rows.append(row)
        for attribute in tag.attributes:
            name = columns.codes.of_name(attribute.parsed, tag.in_v_pre)
            value = self._pool.code(attribute.value)
            row.take_in(name)
            columns.attributes.add(row, attribute, name, value, places)
            self._capture(tag.index, attribute, name.raw_name, value)
            if name.kind != kinds.STATIC:
                start, end = attribute.value_start, attribute.value_end
                self._expression(row, name, attribute.value, value, start, end)
        columns.elements.add(tag, row, places)

    def _catch_up(self, offset: i64) -> None:
        """Adds the rows for what stands between tags, so that each table is in source order."""
        abandoned, interpolations = self._markup.abandoned, self._markup.interpolations
        while self._abandoned_done < len(abandoned):
            attribute = abandoned[self._abandoned_done]
            if attribute.start >= offset:
                break
            name, value = self._pool.code(attribute.name), self._pool.code(attribute.value)
            self._capture(MISSING, attribute, name, value)
            self._abandoned_done += 1
        while self._interpolations_done < len(interpolations):
            found = interpolations[self._interpolations_done]
            if found.start >= offset:
                break
            row, no_name = self._row(found.parent_index), self._columns.codes.interpolation
            self._expression(row, no_name, found.code, MISSING, found.start, found.end)
            self._interpolations_done += 1

    def _capture(self, element: i64, attribute: Attribute, name: i64, value: i64) -> None:
        written = value
        if attribute.value_end - attribute.value_start != len(attribute.value):  # It was decoded.
            written = self._pool.code(self._text[attribute.value_start : attribute.value_end])
        match: i64 = MISSING
        if self._places.map is not None:
            match = self._pool.code(self._text[attribute.match_start : attribute.end])
        self._columns.captures.put_match(match)
        self._columns.captures.add(element, attribute, name, written, value, self._places)

    def _expression(
        self, element: ElementRow, name: NameCodes, written: str, pooled: i64, start: i64, end: i64
    ) -> None:
        """`pooled` is the pool's code for `written`, if it has one yet."""
        code = trim(written)
        if not code:
            return
        if pooled == MISSING or len(code) != len(written):
            pooled = self._pool.code(code)
        base = pooled
        filters: i64 = 0
        if name.takes_filters and self._markup.dialect.filters and "|" in code:
            parts = split_filters(code)
            base = self._pool.code(parts[0])
            called = [trim(call.partition("(")[0]) for call in parts[1:]]
            filters = self._pool.tuple_code(tuple(called))
        table = self._columns.expressions
        table.begin_row(element, name)
        table.put_code(pooled, base, filters)
        start = skip_space(self._text, start, end)
        table.finish_row(start, skip_space_back(self._text, start, end), self._places)

    def _warnings(self, problems: list[Problem]) -> None:
        table, pool = self._columns.warnings, self._pool
        for problem in sorted(problems, key=_start):
            table.put_words(problem.tag_index, pool.code(problem.code), pool.code(message(problem)))
            table.finish_row(problem.start, problem.end, self._places)


def _start(problem: Problem) -> int:
    return problem.start
