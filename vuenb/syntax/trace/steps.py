"""`Steps`: the one reader of a trace. A subclass for each front end knows what its sites mean."""

from array import array
from collections.abc import Hashable
from typing import Final, NamedTuple, final

from librt.strings import BytesWriter, read_i32_le, write_i32_le
from mypy_extensions import i32, i64

from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.trace.recording import Problem, Recording
from vuenb.syntax.trace.sites import Site

Span = tuple[int, int]

_SITE: Final = 0
_START: Final = 1
_END: Final = 2
_CURSOR: Final = 3
_TOP: Final = 4
_SUBJECT: Final = 5
_FIELDS: Final = 6


class Columns(NamedTuple):
    """Every step's fields at once, for those who would be slow to ask for each."""

    site: "array[int]"  # An index into `Steps.sites`.
    start: "array[int]"
    end: "array[int]"  # -1 for a match that failed.
    cursor: "array[int]"
    top: "array[int]"  # The index of the innermost open tag, or -1.
    subject: "array[int]"  # The index of the step's tag, or of a warning's problem, or -1.


@final
class Token:
    """A stretch of the source, and the step that made something of it."""

    def __init__(
        self,
        role: str,
        start: int,
        end: int,
        step: int,
        tag: Tag | None = None,
        attribute: Attribute | None = None,
    ) -> None:
        self.role: Final = role  # tag, attribute, text, comment, skipped or lost
        self.start = start
        self.end: Final = end
        self.step = step
        self.tag: Final = tag
        self.attribute: Final = attribute


@final
class TableWriter:
    def __init__(self) -> None:
        self.packed: Final = BytesWriter()

    def add(self, site: i64, start: i64, end: i64, cursor: i64, top: i64, subject: i64) -> None:
        write_i32_le(self.packed, i32(site))
        write_i32_le(self.packed, i32(start))
        write_i32_le(self.packed, i32(end))
        write_i32_le(self.packed, i32(cursor))
        write_i32_le(self.packed, i32(top))
        write_i32_le(self.packed, i32(subject))


class Steps:
    """Each method that takes a `step` takes its index. Positions index `source`."""

    def __init__(
        self, source: str, recording: Recording, sites: list[Site], table: TableWriter
    ) -> None:
        self.source: Final = source
        self.sites: Final = sites
        self.tags: Final = recording.tags
        self.count: Final[i64] = len(table.packed) // (4 * _FIELDS)
        self._problems: Final = recording.problems
        self._table: Final = table.packed.getvalue()

    def _field(self, step: i64, field: i64) -> i64:
        return i64(read_i32_le(self._table, (step * _FIELDS + field) * 4))

    def number(self, step: i64) -> i64:
        """The number of its site, or -1 beyond the trace. Only this package gives it a meaning."""
        return self._field(step, _SITE) if 0 <= step < self.count else i64(-1)

    def site(self, step: i64) -> Site:
        return self.sites[self._field(step, _SITE)]

    def start(self, step: i64) -> i64:
        return self._field(step, _START)

    def end(self, step: i64) -> i64:
        """-1 for a match that failed."""
        return self._field(step, _END)

    def cursor(self, step: i64) -> i64:
        return self._field(step, _CURSOR)

    def top(self, step: i64) -> Tag | None:
        """The innermost tag that is open once the step is done."""
        index = self._field(step, _TOP)
        return None if index < 0 else self.tags[index]

    def stack(self, step: i64) -> list[Tag]:
        """The tags that are open once the step is done, outermost first."""
        stack: list[Tag] = []
        index = self._field(step, _TOP)
        while index >= 0:
            stack.append(self.tags[index])
            index = self.tags[index].parent_index
        stack.reverse()
        return stack

    def tag(self, step: i64) -> Tag | None:
        """The tag that the step opens or closes."""
        index = self._field(step, _SUBJECT)
        return None if index < 0 or self.site(step).kind == "warn" else self.tags[index]

    def problem(self, step: i64) -> Problem | None:
        is_warning = self.site(step).kind == "warn"
        return self._problems[self._field(step, _SUBJECT)] if is_warning else None

    def name(self, step: i64) -> str | None:
        """That of the pattern, state, callback or tag, or the warning's code."""
        name = self.site(step).name
        if name is not None:
            return name
        problem, tag = self.problem(step), self.tag(step)
        return problem.code if problem else tag.name if tag else None

    def text(self, step: i64) -> str | None:
        end = self.end(step)
        if end < 0 or self.site(step).kind == "warn":
            return None
        return self.source[self.start(step) : end]

    def pattern(self, step: i64) -> str | None:
        return None

    def group_spans(self, step: i64) -> list[Span | None]:
        """Where each group of a successful match is."""
        return []

    def situation(self, step: i64) -> str:
        """A name for what happened, which takes in what came just before and after."""
        raise NotImplementedError

    def ends_a_token(self, site: int) -> bool:
        """Whether a reader who steps by tokens stops at this one of `sites`."""
        raise NotImplementedError

    def tokens(self) -> list[Token]:
        """The source in pieces, in order."""
        raise NotImplementedError

    def attribute_steps(self) -> dict[int, int]:
        """The step that read each attribute, by the attribute's `match_start`."""
        raise NotImplementedError

    def failures(self) -> list[int]:
        """The steps at which something that began like a tag turned out to be none."""
        raise NotImplementedError

    def rows(self) -> "array[int]":
        """The fields of `Columns`, a step at a time."""
        return array("i", self._table)

    def columns(self) -> Columns:
        rows = self.rows()
        return Columns(*[rows[field::_FIELDS] for field in range(_FIELDS)])

    def event(self, step: i64) -> Hashable:
        """What the step did, without its position, so that different sources can be compared."""
        site, problem, tag = self.site(step), self.problem(step), self.tag(step)
        if problem is not None:
            return site, problem.code
        if tag is not None:
            return site, tag.name, tag.unary, tuple([each.value for each in tag.attributes])
        return site, self.text(step)

    def is_same_as(self, other: "Steps") -> bool:
        """A quick test that all events are equal, which holds only between parses of one text."""
        is_alike = self.sites is other.sites and self._table == other._table
        return is_alike and self.source == other.source and self._subjects() == other._subjects()

    def _subjects(self) -> list[object]:
        tags = [(tag.unary, [each.value for each in tag.attributes]) for tag in self.tags]
        return [tags, [problem.code for problem in self._problems]]
