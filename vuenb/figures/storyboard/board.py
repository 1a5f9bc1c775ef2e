"""`Board`: the page that all the frames of a parse share."""

import textwrap

from vuenb.figures.canvas import Canvas
from vuenb.figures.choices import check_spaces, choose
from vuenb.figures.figure import Figure
from vuenb.figures.labels import CUT, SMALL, Line, Span, columns, plain, typed, visible, width
from vuenb.figures.storyboard.moments import Moment
from vuenb.figures.storyboard.source_pane import SourcePane
from vuenb.figures.storyboard.tree_pane import TreePane
from vuenb.figures.style import PAGE_WIDTH, note, theme_named
from vuenb.syntax.parse import Parse
from vuenb.syntax.places import Places

_SOURCE_WIDTH = 340.0
_TREE_X = _SOURCE_WIDTH + 22
_MOST_HEIGHT = 372.0  # Of the panes. With the rest, the page is then about four by three.
_HEADING = 17.0
_STACK = 50.0  # From the source's lower edge to the stack's.
_CHIP = 19.0
_CHIP_GAP = 4.0
_SENTENCE_TOP = 36.0
_SENTENCE_SIZE = 12.5
_SENTENCE_LINE = 17.0
_SENTENCE_COLUMNS = 87
_MOST_SENTENCE_LINES = 4


class Board:
    """Everything is measured and placed here, once. A frame only fills it in."""

    def __init__(
        self,
        parse: Parse,
        places: Places,
        moments: list[Moment],
        is_deep: bool,
        detail: str,
        spaces: bool | None,
        theme: str,
    ) -> None:
        self.theme = theme_named(theme)
        choose("detail", detail, ("tags", "attributes"))
        check_spaces(spaces)
        tree, deep = parse.tree(), parse.deep_steps()
        self._moments, self._version = moments, tree.dialect.version
        self._noun = "Deep step" if is_deep else "Step"
        self._last = (deep if is_deep else deep.plain).count - 1
        self._sentences = [_wrapped(moment.sentence) for moment in moments]
        self._top = _SENTENCE_TOP + max(map(len, self._sentences)) * _SENTENCE_LINE + 12 + _HEADING
        self._source = SourcePane(
            tree, deep.plain, places, moments, _SOURCE_WIDTH, _MOST_HEIGHT - _STACK
        )
        self._tree = TreePane(
            parse, moments, self.theme, detail, spaces, PAGE_WIDTH - _TREE_X, _MOST_HEIGHT
        )
        self._height = self._top + max(self._source.height + _STACK, self._tree.height)

    def figure(self, index: int) -> Figure:
        moment, theme, top = self._moments[index], self.theme, self._top
        canvas = Canvas(theme)
        canvas.box(-3, -4, PAGE_WIDTH + 6, self._height + 8, shape="none", style="")
        self._draw_head(canvas, index, moment)
        canvas.text(0, top - _HEADING + 6, self._heading("Source"))
        canvas.box(0, top, _SOURCE_WIDTH, self._source.height, style="filled", penwidth="0.6")
        self._source.draw(canvas, index, moment, 0, top)
        self._draw_stack(canvas, moment.stack, top + self._source.height + _STACK - _CHIP)
        canvas.text(_TREE_X, top - _HEADING + 6, self._heading("Tree"))
        if self._tree.hides_blanks:
            aside = note("without blank texts", theme.muted)
            canvas.text(PAGE_WIDTH, top - _HEADING + 6, aside, anchor=1)
        boxes = self._tree.draw(canvas, index, moment, _TREE_X, top)
        told = [
            moment.sentence,
            f"Stack: {' '.join(map(visible, moment.stack)) or 'empty'}.",
            *(f"Level {box.depth + 1}: {' '.join(map(plain, box.lines))}" for box in boxes),
        ]
        title = f"Vue {self._version} parses a template: {self._noun.lower()} {moment.number:,}"
        return Figure(canvas.digraph, title, "\n".join(told))

    def _heading(self, words: str) -> Line:
        return [Span(words, self.theme.muted, True, SMALL)]

    def _draw_head(self, canvas: Canvas, index: int, moment: Moment) -> None:
        """The step's name, a bar of how far the frames have come, and the sentence."""
        theme = self.theme
        ink = theme.red.ink if moment.is_fault else theme.blue.ink
        what = [Span(moment.kind, ink, True)]
        if moment.name is not None:
            what += [Span(" ", ink), *typed(moment.name, theme, ink, limit=56)]
        canvas.text(0, 7, what + [Span(" fails", ink)] * (moment.end < 0))
        place = f"Vue {self._version} · {self._noun} {moment.number:,} of {self._last:,}"
        canvas.text(PAGE_WIDTH, 7, note(place, theme.muted), anchor=1)
        done = max(2, PAGE_WIDTH * (index + 1) / len(self._moments))
        canvas.line((0, 22), (PAGE_WIDTH, 22), penwidth="0.6")
        canvas.box(0, 21, done, 2, style="filled", penwidth="0", fillcolor=theme.blue.ink)
        for number, line in enumerate(self._sentences[index]):
            y = _SENTENCE_TOP + (number + 0.3) * _SENTENCE_LINE
            canvas.text(0, y, [Span(line, size=_SENTENCE_SIZE)])

    def _draw_stack(self, canvas: Canvas, names: list[str], y: float) -> None:
        """Outermost first. Those that do not fit are counted."""
        theme = self.theme
        canvas.text(0, y - _HEADING + 6, self._heading("Stack"))
        if not names:
            canvas.text(0, y + _CHIP / 2, note("empty", theme.muted))
        chips: list[Line] = []
        room = _SOURCE_WIDTH
        for left, name in reversed(list(enumerate(names))):
            chip = typed(name, theme, theme.blue.ink, limit=32, bold=not chips)
            room -= width(chip) + 12 + _CHIP_GAP
            if room < (66 if left else 0):
                chips.append([Span(f"{left + 1} more", theme.muted)])
                break
            chips.append(chip)
        x = 0.0
        for chip in reversed(chips):
            looks = {"fillcolor": theme.blue.fill, "color": theme.blue.ink}
            looks = looks if chip is chips[0] else {}
            canvas.box(x, y, width(chip) + 12, _CHIP, chip, **looks, **{"class": "stack"})
            x += width(chip) + 12 + _CHIP_GAP


def _wrapped(sentence: str) -> list[str]:
    """Wide letters make for fewer to a line."""
    shown = visible(sentence, _SENTENCE_COLUMNS * _MOST_SENTENCE_LINES)
    letters = _SENTENCE_COLUMNS
    while True:
        lines = textwrap.wrap(shown, letters, max_lines=_MOST_SENTENCE_LINES, placeholder=CUT)
        if all(columns(line) <= _SENTENCE_COLUMNS for line in lines):
            return lines
        letters -= 4
