"""The tree as an outline in which a node keeps its place from frame to frame."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import chain, filterfalse, pairwise
from typing import NamedTuple

from vuenb.figures.boxes import PADDING, Box, Marks, Painter
from vuenb.figures.canvas import Canvas
from vuenb.figures.labels import Span, visible, width
from vuenb.figures.outline import add_outline, row_height, run_on
from vuenb.figures.palette import Theme
from vuenb.figures.storyboard.growing_tree import Row
from vuenb.figures.storyboard.moments import Moment
from vuenb.figures.style import note
from vuenb.syntax.nodes import Element, Leaf, Node, Text
from vuenb.syntax.parse import Parse
from vuenb.syntax.trace.recording import Problem
from vuenb.wording import counted

_ROOM_FOR_SPACES = 12  # In a tree of more nodes, blank texts would push others out of view.
_INDENT = 20.0
_NARROWEST_BOX = 170.0
_NOTE = 14.0  # The height of the line that counts what is out of view.


@dataclass(eq=False)
class _Seat:
    """A node's place, for as long as it stays in order with its neighbours."""

    row: Row | None = None  # The last one that it was measured for.
    height: float = 0
    top: float = 0
    after: set["_Seat"] = field(default_factory=set)


class _Seated(NamedTuple):
    rows: list[Row]
    seats: list[_Seat]


class TreePane:
    def __init__(
        self,
        parse: Parse,
        moments: list[Moment],
        theme: Theme,
        detail: str,
        spaces: bool | None,
        room: float,
        most_height: float,
    ) -> None:
        self._parse, self._theme, self._detail, self._room = parse, theme, detail, room
        self._problems: defaultdict[int, list[Problem]] = defaultdict(list)
        for problem in parse.problems():
            self._problems[problem.tag_index].append(problem)
        trees = {id(moment.rows): moment.rows for moment in moments}
        if spaces is None:
            spaces = max(map(len, trees.values())) <= _ROOM_FOR_SPACES
        self.hides_blanks = not spaces and any(map(_is_blank, chain(*trees.values())))
        if self.hides_blanks:
            trees = {key: list(filterfalse(_is_blank, rows)) for key, rows in trees.items()}
        deepest = max((row.visit.depth for rows in trees.values() for row in rows), default=0)
        self._indent = min(_INDENT, (room - _NARROWEST_BOX) / max(deepest, 1))
        seated = dict(zip(trees, self._seat(list(trees.values()), moments[-1]), strict=True))
        self._seated = [seated[id(moment.rows)] for moment in moments]
        self._whole = _stack_up({seat for each in seated.values() for seat in each.seats})
        self.height = min(self._whole, most_height)
        self._scrolls = self._whole > most_height
        self._window = self.height - 2 * _NOTE * self._scrolls
        self._tops = list(self._scrolled(moments))

    def draw(self, canvas: Canvas, index: int, moment: Moment, x: float, y: float) -> list[Box]:
        """Returns the boxes that are in view."""
        (rows, seats), top = self._seated[index], self._tops[index]
        muted = self._theme.muted
        if not rows:
            canvas.text(x, y + 8, note("no nodes", muted))
        above = sum(seat.top < top for seat in seats)
        below = sum(seat.top + seat.height > top + self._window + 0.01 for seat in seats[above:])
        shown = range(above, len(rows) - below)
        if shown:  # From here on they count the blank texts too.
            above = moment.unlisted + moment.rows.index(rows[above])
            below = below and len(moment.rows) - 1 - moment.rows.index(rows[shown[-1]])
        if top > 0 and above:
            canvas.text(x, y + 4, note(f"↑ {counted(above, 'node')}", muted))
        if below:
            canvas.text(x, y + self.height - 7, note(f"↓ {counted(below, 'node')}", muted))
        y += _NOTE * (top > 0)
        boxes = [self._box(rows[at], moment, rows[at].visit.node in moment.lit) for at in shown]
        add_outline(canvas, boxes, [y + seats[at].top - top for at in shown], x, self._indent)
        return boxes

    def _box(self, row: Row, moment: Moment, is_lit: bool) -> Box:
        visit, marks = row.visit, Marks()
        if row.text is not None:
            was = visit.node
            visit = visit._replace(node=Text(row.text, was.start, was.end, was.step, -1))
        node = visit.node
        marks.highlighted, marks.open = (
            {node} if is_lit else set(),
            {node} if row.is_open else set(),
        )
        if row.is_dropped or row.in_dropped:
            marks.ghosts = {node, visit.parent} if row.in_dropped and visit.parent else {node}
        room = self._room - visit.depth * self._indent
        limit = int((room - PADDING) / width([Span("m")])) - 2
        if isinstance(node, Element) and not (node.synthetic and visit.relation != "child"):
            marks.warnings[node] = [
                visible(problem.code, limit)
                for problem in self._problems.get(node.source.index, [])
                if 0 <= problem.step <= moment.warned_until
            ]
        return run_on(
            Painter(self._parse, self._theme, self._detail, marks, limit).box(visit), room
        )

    def _seat(self, trees: list[list[Row]], last: Moment) -> Iterator[_Seated]:
        """Each seat is as tall as its box ever gets, and knows those that are ever just above."""
        earlier: dict[Node, tuple[int, _Seat]] = {}
        for rows in trees:
            seats, reached = [], -1
            for row in rows:
                at, seat = earlier.get(row.visit.node, (-1, None))
                if seat is None or at < reached:
                    seat = _Seat()
                reached = max(reached, at)
                if seat.row != row:
                    height = row_height(self._box(row, last, False))
                    seat.row, seat.height = row, max(seat.height, height)
                seats.append(seat)
            for upper, lower in pairwise(seats):
                lower.after.add(upper)
            earlier = {row.visit.node: (at, seats[at]) for at, row in enumerate(rows)}
            yield _Seated(rows, seats)

    def _scrolled(self, moments: list[Moment]) -> Iterator[float]:
        """It follows the end at which the tree grows, half a page at a time."""
        top = 0.0
        for moment, (rows, seats) in zip(moments, self._seated, strict=True):
            if self._scrolls and seats:
                sought = moment.revisited
                found = (at for at, row in enumerate(rows) if row.visit.node is sought)
                focus = seats[next(found, -1) if sought else -1]
                bottom = focus.top + focus.height
                if focus.top < top or bottom > top + self._window:
                    wanted = min(bottom - self._window / 2, self._whole - self._window, focus.top)
                    top = next(seat.top for seat in seats if seat.top >= wanted)
            yield top


def _is_blank(row: Row) -> bool:
    node = row.visit.node
    return isinstance(node, Leaf) and not (row.text or node.text).strip(" \t\r\n\f")


def _stack_up(seats: set[_Seat]) -> float:
    """Nodes that are never there together can share a place. Returns the whole height."""
    for seat in TopologicalSorter({seat: seat.after for seat in seats}).static_order():
        seat.top = max((upper.top + upper.height for upper in seat.after), default=0)
    return max((seat.top + seat.height for seat in seats), default=_NOTE)
