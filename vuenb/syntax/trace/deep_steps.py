"""Reads the deep trace: a trace with the tree builder's acts in between its steps."""

from bisect import bisect_right
from collections.abc import Hashable
from copy import deepcopy
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.nodes import Element
from vuenb.syntax.trace.journal import Act, Fields, Journal
from vuenb.syntax.trace.lexer_variables import LexerVariables
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.trace.steps import Span, Steps, TableWriter, Token
from vuenb.syntax.trace.variables import Variables
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.export import Exporter
from vuenb.syntax.vue2.patterns import pattern

_CALLS: Final = ("start", "end", "chars", "comment", "callback")
_AT_FIRST: Final[Variables] = {"root": None, "currentParent": None, "inVPre": False, "inPre": False}
# Vue 3 reports these from a callback, and the others from its tokenizer.
_WARNINGS_OF_CALLBACKS: Final = (
    "cdata-in-html-content",
    "duplicate-attribute",
    "invalid-end-tag",
    "missing-attribute-value",
    "missing-directive-name",
    "unclosed-tag",
    "unexpected-question-mark-instead-of-tag-name",
)


@final
class DeepSteps(Steps):
    """A step is one of `plain`'s, which keeps its site, or an act."""

    def __init__(self, tree: Tree, plain: Steps, journal: Journal) -> None:
        self.plain: Final = plain
        self.history: Final = journal.history
        self._tree: Final = tree
        self._noted: Final = journal.variables
        self._lexer: LexerVariables | None = None
        acts: list[Act | None] = [None] * (int(plain.count) + len(journal.acts))
        for act in journal.acts:
            acts[act.index] = act
        self._acts: Final = acts
        self._of_plain: Final = [step for step, each in enumerate(acts) if each is None]
        self._done: Final = journal.acts
        self._edits: Final = [int(act.index) for act in journal.acts if act.match is None]
        self._outer: Final = _outer_steps(plain, acts)
        sites = plain.sites.copy()
        super().__init__(plain.source, tree.recording, sites, _merged(plain, acts, sites))

    def act(self, step: i64) -> Act | None:
        return self._acts[step]

    # Between the two traces

    def from_plain(self, step: i64) -> i64:
        """The index here of a step of `plain`. One past its last gives one past the last here."""
        return self._of_plain[step] if step < self.plain.count else self.count

    def to_plain(self, step: i64) -> i64:
        """The latest step of `plain` by then, which may be this very one."""
        return bisect_right(self._of_plain, step) - 1

    def outer(self, step: i64) -> i64:
        """The index in `plain` of the hook call or callback that it is inside, or -1."""
        return self._outer[step]

    def inside(self, step: i64) -> range:
        """What happens between a hook call or a callback and its return."""
        call = i64(-1) if self.act(step) is not None else self.to_plain(step)
        stop = step + 1
        while call >= 0 and stop < self.count and self._outer[stop] == call:
            stop += 1
        return range(step + 1, stop)

    def over(self, step: i64) -> i64:
        """For a step of `plain`: the step here at which its hook call or callback returns."""
        if step == self.plain.count - 1:
            return self.count - 1
        call = self.outer(self.from_plain(step))
        return self.inside(self.from_plain(step if call < 0 else call)).stop - 1

    def last_edit(self, step: i64) -> i64:
        """The latest step by then that may have changed the tree, or -1."""
        found = bisect_right(self._edits, step)
        return self._edits[found - 1] if found else -1

    # What a step did

    def changes(self, step: i64) -> Fields | None:
        """The keys of Vue's AST that a pass set."""
        act = self.act(step)
        if act is None or act.changes is None:
            return None
        changes = deepcopy(act.changes)
        if act.slots is not None:
            exporter = Exporter(self._tree)
            changes["scopedSlots"] = {name: exporter.whole(s) for name, s in act.slots.items()}
        return changes

    def variables(self, step: i64) -> Variables:
        """Those that are live. At a hook or a callback, it has not run yet."""
        act, plain = self.act(step), int(self.to_plain(step))
        if self._tree.dialect.tokenizer:
            return self._noted[plain] if act is None else act.variables
        if self._lexer is None:
            self._lexer = LexerVariables(self._tree, self.plain)
        done = int(step) - plain
        live = self._lexer.at(plain) | (self._done[done - 1].variables if done else _AT_FIRST)
        if act is not None and isinstance(act.node, Element):
            live["element"] = act.node
        return live

    def text(self, step: i64) -> str | None:
        act = self.act(step)
        if act is None:
            return self.plain.text(self.to_plain(step))
        if act.match is None:
            return super().text(step)
        span = act.match.span
        return None if span is None else act.match.subject[span[0] : span[1]]

    def pattern(self, step: i64) -> str | None:
        act, options = self.act(step), self._tree.options
        if act is None:
            return self.plain.pattern(self.to_plain(step))
        if act.match is None:
            return None
        return pattern(act.site.name or "", options.dialect, delimiters=options.delimiters)

    def group_spans(self, step: i64) -> list[Span | None]:
        act = self.act(step)
        if act is None:
            return self.plain.group_spans(self.to_plain(step))
        return [] if act.match is None else act.match.groups_in_source

    def situation(self, step: i64) -> str:
        act = self.act(step)
        if act is None:
            return self.plain.situation(self.to_plain(step))
        return act.site.act if act.end >= 0 else f"no {act.site.act}"

    def ends_a_token(self, site: int) -> bool:
        return site < len(self.plain.sites) and self.plain.ends_a_token(site)

    def tokens(self) -> list[Token]:
        tokens = self.plain.tokens()
        for token in tokens:
            token.step = self._of_plain[token.step]
        return tokens

    def attribute_steps(self) -> dict[int, int]:
        return {at: self._of_plain[step] for at, step in self.plain.attribute_steps().items()}

    def failures(self) -> list[int]:
        return [self._of_plain[step] for step in self.plain.failures()]

    def event(self, step: i64) -> Hashable:
        if self.act(step) is None:
            return self.plain.event(self.to_plain(step))
        return super().event(step)


def _outer_steps(plain: Steps, acts: list[Act | None]) -> list[int]:
    outer: list[int] = []
    step, call = -1, -1
    for act in acts:
        if act is not None:
            call = call if act.is_in_call else -1
            outer.append(call)
            continue
        step += 1
        site = plain.site(step)
        if site.function == "parse" or (
            site.function == "emitError" and plain.name(step) in _WARNINGS_OF_CALLBACKS
        ):
            outer.append(call)
        else:
            call = step if site.kind in _CALLS else -1
            outer.append(-1)
    return outer


def _merged(plain: Steps, acts: list[Act | None], sites: list[Site]) -> TableWriter:
    """Adds the acts' sites to `sites`."""
    table, columns = TableWriter(), plain.columns()
    numbers: dict[Site, int] = {}
    step, cursor, top = -1, 0, -1
    for act in acts:
        if act is None:
            step += 1
            cursor, top = columns.cursor[step], columns.top[step]
            start, end = columns.start[step], columns.end[step]
            table.add(columns.site[step], start, end, cursor, top, columns.subject[step])
            continue
        if act.site not in numbers:
            numbers[act.site] = len(sites)
            sites.append(act.site)
        table.add(numbers[act.site], act.start, act.end, cursor, top if act.is_in_call else -1, -1)
    return table
