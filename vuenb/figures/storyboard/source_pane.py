"""The source on a grid of letters, with the cursor and what a step is about."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import wcwidth

from vuenb.figures.canvas import Canvas
from vuenb.figures.labels import Span, columns, visible, width
from vuenb.figures.palette import Theme
from vuenb.figures.storyboard.moments import Moment
from vuenb.figures.style import note
from vuenb.syntax.places import Places
from vuenb.syntax.trace.steps import Steps, Token
from vuenb.syntax.tree import Tree

LINE_HEIGHT = 15.0
PADDING = 7.0

_LETTER = width([Span("m")])
_CONTEXT = 2_000  # Characters that are laid out on either side of those that the steps touch.
_LINES_ABOVE = 3  # That stay in view when the pane scrolls.
_BREAKS = ("\n", "\r", "\r\n")
# Standing alone, Indic scripts, Lao and emoji are set too high, by about so many points.
_SET_HIGH = re.compile("[\u0900-\u0dff\u0e80-\u0eff\ufe0f\U0001f000-\U0001faff]")
_DROP = 2.5
_WITHIN_A_PHRASE = frozenset(",.:;!?-0123456789")
# ASCII (a); a phrase that reads from the right (r); a word of a script whose letters join or stack,
# such as Devanagari or Thai (j); or one other character (x), which alone stays on the grid.
_RUN = re.compile(r"[a,](?:[a, ]*[a,])?|r(?:[r, ]*r)?|j+|x")


class _Cell(NamedTuple):
    """A character as a reader counts them."""

    start: int
    end: int
    shown: str
    column: int

    @property
    def next_column(self) -> int:
        return self.column + max(1, columns(self.shown))


class _Line(NamedTuple):
    start: int
    end: int
    number: int  # In the user's file.
    indent: int  # Columns by which a line that runs on hangs.


class SourcePane:
    """It shows what the lexer read, which for Pug is HTML, beside the file's line numbers."""

    def __init__(
        self,
        tree: Tree,
        steps: Steps,
        places: Places,
        moments: list[Moment],
        room: float,
        most_height: float,
    ) -> None:
        self._text, self._places, self._room = tree.text, places, room
        self._tokens = [token for token in steps.tokens() if token.start < token.end]
        self._gutter = _LETTER * (len(str(places.position(tree.stop)[0])) + 1.5)
        self._columns = int((room - 2 * PADDING - self._gutter) / _LETTER)
        foci = [each.start if each.revisited else each.cursor for each in moments]
        start = max(tree.start, min(foci) - _CONTEXT)
        self._lines = list(self._wrapped(start, min(tree.stop, max(foci) + _CONTEXT)))
        self._shown = min(len(self._lines), int((most_height - 2 * PADDING) / LINE_HEIGHT))
        self._tops = list(self._scrolled(moments))
        self.height = self._shown * LINE_HEIGHT + 2 * PADDING

    def draw(self, canvas: Canvas, index: int, moment: Moment, x: float, y: float) -> None:
        top, left = self._tops[index], x + PADDING + self._gutter
        for at in range(top, top + self._shown):
            line, middle = self._lines[at], y + PADDING + (at - top + 0.5) * LINE_HEIGHT
            cells = list(self._cells(line.start, line.end, line.indent))
            if at == top or line.number != self._lines[at - 1].number:
                canvas.text(left - 8, middle, note(str(line.number), canvas.theme.muted), anchor=1)
            _mark(canvas, cells, moment, left, middle)
            self._write(canvas, cells, moment, left, middle)
            if at == self._line_of_cursor(moment):
                read = (cell.next_column for cell in cells if cell.end <= moment.cursor)
                column = max(read, default=line.indent)
                _cursor(canvas, left + column * _LETTER, middle)

    def _cells(self, start: int, end: int, column: int) -> Iterator[_Cell]:
        for cluster in wcwidth.iter_graphemes(self._text[start:end]):
            yield (cell := _Cell(start, start + len(cluster), _shown(cluster), column))
            start, column = cell.end, cell.next_column

    def _wrapped(self, start: int, stop: int) -> Iterator[_Line]:
        last, hanging = 0, 0
        while True:
            number = self._places.position(start)[0]
            if number != last:
                begins = self._text[start : start + self._columns // 3]
                hanging = len(begins) - len(begins.lstrip(" \t")) + 2
            runs_on = number == last and self._text[start - 1] not in _BREAKS
            end = self._end_of_line(start, stop, hanging * runs_on)
            yield _Line(start, end, number, hanging * runs_on)
            if end >= stop:
                return
            start, last = end, number

    def _end_of_line(self, start: int, stop: int, indent: int) -> int:
        """At a line break of the text or the file, or else between words or tags if it can be."""
        places, end, gap = self._places, start, 0
        number = places.position(start)[0]
        for cell in self._cells(start, min(stop, start + 16 * self._columns), indent):
            is_tag = self._text[cell.start] == "<"
            if is_tag and places.map is not None and places.position(cell.start)[0] != number:
                return cell.start
            gap = cell.start if is_tag and cell.column > self._columns / 2 else gap
            if self._text[cell.start : cell.end] in _BREAKS:  # Its sign fits in the padding.
                return cell.end
            if cell.next_column > self._columns:
                return gap or cell.start
            end = cell.end
            gap = end if cell.shown == " " and cell.column > self._columns / 2 else gap
        return end

    def _line_of(self, offset: int) -> int:
        return max(0, bisect_right(self._lines, offset, key=lambda line: line.start) - 1)

    def _line_of_cursor(self, moment: Moment) -> int:
        """Where a line wraps, the cursor stays with what it has just passed."""
        cursor = moment.cursor
        stays = moment.start < moment.end == cursor and self._text[cursor - 1] not in _BREAKS
        return self._line_of(cursor - stays)

    def _scrolled(self, moments: list[Moment]) -> Iterator[int]:
        """A page at a time, so that the text stands still for as long as it can."""
        top = 0
        for moment in moments:
            line = self._line_of(moment.start) if moment.revisited else self._line_of_cursor(moment)
            if not top <= line < top + self._shown - 1:
                top = max(0, min(line - _LINES_ABOVE, len(self._lines) - self._shown))
            yield top

    def _write(
        self, canvas: Canvas, cells: list[_Cell], moment: Moment, left: float, y: float
    ) -> None:
        for ink, same in groupby(cells, key=lambda cell: self._ink(cell, moment, canvas.theme)):
            for run in _runs(list(same)):
                text = "".join(cell.shown for cell in run)
                drop = _DROP if _SET_HIGH.search(text) else 0
                canvas.text(left + run[0].column * _LETTER, y + drop, [Span(text, ink)])

    def _ink(self, cell: _Cell, moment: Moment, theme: Theme) -> str:
        if self._text[cell.start : cell.end] in (*_BREAKS, "\t"):
            return theme.line
        if cell.start >= moment.cursor:
            return theme.text if cell.start < moment.end else theme.muted
        token = bisect_right(self._tokens, cell.start, key=lambda token: token.start) - 1
        is_in_token = token >= 0 and cell.start < self._tokens[token].end
        return _token_ink(self._tokens[token], theme) if is_in_token else theme.text


@lru_cache(maxsize=1024)
def _shown(cluster: str) -> str:
    return " " if cluster == " " else "↵" if cluster in _BREAKS else visible(cluster, 20)


def _runs(cells: list[_Cell]) -> Iterator[list[_Cell]]:
    """The cells that are drawn as one text. The spaces between runs are left out."""
    for run in _RUN.finditer("".join(_kind(cell.shown) for cell in cells)):
        yield cells[run.start() : run.end()]


@lru_cache(maxsize=1024)
def _kind(shown: str) -> str:
    """The letter that stands for it in `_RUN`. A comma is what may be inside a phrase."""
    if shown.isascii():
        return " " if shown == " " else "," if shown in _WITHIN_A_PHRASE else "a"
    if unicodedata.bidirectional(shown[0]) in ("R", "AL") or "\u0600" <= shown[0] <= "\u06ff":
        return "r"
    return "j" if "\u0590" <= shown[0] < "\u1d00" else "x"


def _token_ink(token: Token, theme: Theme) -> str:
    inks = {"tag": theme.blue, "attribute": theme.orange, "text": theme.green, "lost": theme.red}
    return inks.get(token.role, theme.grey).ink


def _mark(canvas: Canvas, cells: list[_Cell], moment: Moment, left: float, y: float) -> None:
    """A failed match has the character at which it was tried, as has a callback with one offset."""
    end = max(moment.end, moment.start + (moment.end < 0 or moment.kind == "callback"))
    if marked := [cell for cell in cells if cell.end > moment.start and cell.start < end]:
        ink, fill = canvas.theme.red if moment.is_fault else canvas.theme.orange
        x, right = marked[0].column * _LETTER, marked[-1].next_column * _LETTER
        looks = {"style": "filled", "color": ink, "fillcolor": fill, "class": "marked"}
        canvas.box(left + x, y - 6.5, right - x, 13, penwidth="0.5", **looks)


def _cursor(canvas: Canvas, x: float, y: float) -> None:
    looks = {"style": "filled", "fillcolor": canvas.theme.text, "class": "cursor"}
    canvas.box(x - 0.8, y - 8.5, 1.6, 17, penwidth="0", **looks)
