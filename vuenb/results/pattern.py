"""`Pattern` and `PatternMatch`: one of Vue 2's patterns, and one attempt of it, piece by piece."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, overload

from vuenb.errors import VersionError
from vuenb.figures.choices import choose, suggests_options
from vuenb.results.parse import parse
from vuenb.results.pattern_rows import Row, pattern_rows
from vuenb.results.reprs.pattern_card import pattern_html, pattern_text
from vuenb.results.trace import Step
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.regexes.grammar import Regex
from vuenb.syntax.regexes.matcher import Walk, group_spans, walk
from vuenb.syntax.regexes.phrases import outcome
from vuenb.syntax.regexes.runs import runs_of
from vuenb.syntax.vue2 import patterns

if TYPE_CHECKING:
    import pandas as pd

    from vuenb.figures.choices import ThemeName
    from vuenb.figures.figure import Figure

_GROUP_NAMES = patterns.GROUP_NAMES | {"ncname": (), "qnameCapture": ("name",)}


@overload
def pattern(
    name: str, *, version: str | float | None = None, delimiters: tuple[str, str] | None = None
) -> Pattern: ...
@overload
def pattern(name: Step) -> PatternMatch: ...
def pattern(
    name: str | Step,
    *,
    version: str | float | None = None,
    delimiters: tuple[str, str] | None = None,
) -> Pattern | PatternMatch:
    """One of Vue 2's patterns, piece by piece. For a regex step, the path that its attempt took.

    >>> pattern("startTagClose").match(" id>").explanation
    'The piece “>” refuses “i”.'
    """
    if isinstance(name, Step):
        if version is not None or delimiters is not None:
            raise TypeError("A step has its own version and delimiters, so give neither.")
        return _attempt_of(name)
    # An empty parse checks the version and the delimiters, as everywhere else.
    checked = parse("", delimiters=delimiters)
    if version is not None:
        checked = checked.reparse(version=version)
    return Pattern(name, checked.version, delimiters=checked.tree.options.delimiters)


@lru_cache(maxsize=64)
def _shared(name: str, version: str, tag: str, delimiters: tuple[str, str] | None) -> Pattern:
    return Pattern(name, version, tag, delimiters)


def pattern_of(step: Step) -> Pattern:
    if step.kind != "regex" or step.name is None:
        raise ValueError(f"Only a regex step has a pattern, and this one's kind is {step.kind!r}.")
    tree = step.template.tree
    stacked_tag = step.stack[-1].lower() if step.name == "reStackedTag" else "script"
    return _shared(step.name, step.template.version, stacked_tag, tree.options.delimiters)


def _attempt_of(step: Step) -> PatternMatch:
    tried, tree = pattern_of(step), step.template.tree
    match = step._act and step._act.match
    if match:  # One of the tree builder's, which may be a later match in the same subject.
        return tried.match(match.subject, match.span[0] if match.span else 0)
    return tried.match(tree.text[: tree.stop], step._steps.start(step.index))


class Pattern:
    """One of Vue 2's patterns, or a part that they are built from. Get one with `vuenb.pattern`."""

    def __init__(
        self,
        name: str,
        version: str,
        stacked_tag: str = "script",
        delimiters: tuple[str, str] | None = None,
    ) -> None:
        if not version.startswith("2"):
            raise VersionError("Vue 3 reads a template with a state machine, and not by patterns.")
        spelt = patterns.spellings(DIALECTS[version], stacked_tag, delimiters)
        if choose("A pattern's name", name, _GROUP_NAMES) not in spelt:
            raise VersionError(f"Vue {version} has no {name}: it came with 2.6.")
        self.name = name
        self.version = version
        self.literal = patterns.pattern(name, DIALECTS[version], stacked_tag, delimiters)
        self.group_names = _GROUP_NAMES[name]
        self._arguments = (name, version, stacked_tag, delimiters)
        self._regex = Regex(spelt[name], spelt)
        self._rows = pattern_rows(self._regex.root, self.group_names)
        self.runs = runs_of(self._regex.root)

    def match(self, subject: str, offset: int = 0) -> PatternMatch:
        """Tries it as `exec` would on the subject from that offset, which is where `^` holds."""
        if not isinstance(subject, str):
            raise TypeError(f"The subject must be a string, not {type(subject).__name__}.")
        if not 0 <= offset <= len(subject):
            raise ValueError(f"The offset must be from 0 to {len(subject)}, not {offset}.")
        return PatternMatch(self, subject, offset)

    def to_frame(self) -> pd.DataFrame:
        """A row for each piece. Those inside a piece follow it, one `depth` further in."""
        return _frame(self._records())

    @suggests_options
    def graph(self, *, theme: ThemeName = "light") -> Figure:
        """Its railroad diagram. `theme` is "light", "dark", "auto" or "print"."""
        return self._graph(theme, None, "")

    def _graph(self, theme: str, found: Walk | None, subject: str) -> Figure:
        from vuenb.figures.pattern_figure import Diagram, draw_pattern

        diagram = Diagram(self.name, self.version, self.literal, self._regex, self.group_names)
        return draw_pattern(diagram, theme, found, subject)

    def _records(self) -> list[dict[str, Any]]:
        return [
            {"depth": depth, "piece": piece.short_source, "name": name, "matches": meaning}
            for piece, _, depth, name, meaning in self._rows
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return Pattern, self._arguments

    def __repr__(self) -> str:
        return pattern_text(self.name, self.version, self.literal, self._records())

    def _repr_html_(self) -> str:
        return pattern_html(self.name, self.version, self.literal, self._records())


class PatternMatch:
    """One attempt of a pattern. If it failed, the try that got furthest."""

    def __init__(self, pattern: Pattern, subject: str, offset: int) -> None:
        self.pattern = pattern
        self.subject = subject
        self.offset = offset
        self._walk = walk(pattern._regex, subject, offset)
        self.matched = self._walk.matched
        self.start = self._walk.start
        self.end = self._walk.end if self.matched else None
        self.explanation = outcome(self._walk, subject)

    @property
    def groups(self) -> tuple[str | None, ...] | None:
        """What each group captured; None for a group that took no part."""
        if not self.matched:
            return None
        spans = group_spans(self.pattern._regex, self._walk)
        return tuple(span and self.subject[span[0] : span[1]] for span in spans)

    @property
    def path(self) -> str:
        """A sign for each of the pattern's `runs`: `+` if it was passed, `x` if it refused."""
        signs = {visit.piece: "+" for visit in self._walk.visits if visit.is_done}
        signs |= dict.fromkeys(self._walk.refusers, "x")
        return "".join(signs.get(run.piece, " ") for run in self.pattern.runs)

    @property
    def refusal(self) -> dict[str, Any] | None:
        """Which pieces refused which character, ready for JSON. At the text's end it is ""."""
        if self.matched:
            return None
        at = self._walk.end
        return {
            "pieces": [piece.short_source for piece in self._walk.refusers],
            "offset": at,
            "character": self.subject[at : at + 1],
            "sentence": self.explanation,
        }

    def to_frame(self) -> pd.DataFrame:
        """The pattern's table, with what each piece `took`, and the character that it `refused`."""
        return _frame(self._records())

    @suggests_options
    def graph(self, *, theme: ThemeName = "light") -> Figure:
        """The railroad diagram, with this path lit and each piece that refused crossed.

        theme: "light", "dark", "print" or "auto".
        """
        return self.pattern._graph(theme, self._walk, self.subject)

    def _records(self) -> list[dict[str, Any]]:
        rows = zip(self.pattern._records(), self.pattern._rows, strict=True)
        return [
            record | {"took": self._took(row), "refused": self._by(row)} for record, row in rows
        ]

    def _took(self, row: Row) -> str | None:
        visits = [visit for visit in self._walk.visits if visit.piece is row.piece]
        taken = "".join(self.subject[visit.start : visit.end] for visit in visits)
        return taken if taken or any(visit.is_done for visit in visits) else None

    def _by(self, row: Row) -> str | None:
        pieces = [row.core]
        if row.core.kind == "part":  # Its pieces have no rows of their own.
            pieces = row.core.children[0].children
        at = self._walk.end
        return self.subject[at : at + 1] if set(pieces) & set(self._walk.refusers) else None

    def __reduce__(self) -> tuple[Any, ...]:
        return PatternMatch, (self.pattern, self.subject, self.offset)

    def __repr__(self) -> str:
        return pattern_text(*self._shown())

    def _repr_html_(self) -> str:
        return pattern_html(*self._shown())

    def _shown(self) -> tuple[str, str, str, list[dict[str, Any]], str]:
        tried = self.pattern
        return tried.name, tried.version, tried.literal, self._records(), self.explanation


def _frame(records: list[dict[str, Any]]) -> pd.DataFrame:
    import pandas as pd

    from vuenb.tables.notebook_display import as_typed

    return as_typed(pd.DataFrame(records))
