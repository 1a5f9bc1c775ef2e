"""The figure of a trace: the source in pieces, row by row, with the open tags as bars beneath."""

from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from vuenb.figures.canvas import Canvas
from vuenb.figures.choices import check_count
from vuenb.figures.figure import Figure
from vuenb.figures.labels import SMALL, Line, Span, plain, typed, visible, width
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.state_machine import state_hue
from vuenb.figures.style import add_caption, lit, note, theme_named, warning_notes
from vuenb.syntax.markup import Tag
from vuenb.syntax.places import Places
from vuenb.syntax.trace.fates import Fate, Fates
from vuenb.syntax.trace.pieces import Piece, pieces
from vuenb.syntax.trace.runs import state_pieces
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree
from vuenb.wording import counted

_GAP = 3.0
_MARGIN = 42.0  # For the word "stack".
_BAR = 14.0
_FEW_BARS = 3
_MOST_BARS = 5
_CALLS_TOP = 42.0
_LINE = 12.0  # The height of a line of small print under a piece.


class _Cell(NamedTuple):
    piece: Piece
    fate: Fate
    text: Line
    x: float
    width: float


def draw_trace(
    tree: Tree,
    places: Places,
    steps: Steps,
    indices: range,
    pixels: int,
    max_pieces: int | None,
    theme_name: str,
    at: int | None = None,
) -> Figure:
    """The piece of step `at` is lit, and those after it are faded."""
    theme = theme_named(theme_name)
    check_count("width", pixels, 300, optional=False)
    check_count("max_pieces", max_pieces, 1)
    indices = indices if indices.step > 0 else indices[::-1]
    has_states = tree.dialect.tokenizer
    found = state_pieces(tree, steps, indices) if has_states else pieces(steps, indices)
    shown = list(islice(found, max_pieces))
    skipped = 0
    while at is not None and shown and _is_before(shown[-1], at):
        if not (page := list(islice(found, max_pieces))):
            break
        shown, skipped = page, skipped + len(shown)
    following = next(found, None)
    ahead = (piece for piece in shown if at is not None and not _is_before(piece, at))
    now = next(ahead, shown[-1] if shown and at is not None else None)
    last_step = indices.stop if following is None else following.step

    canvas, y, fates = Canvas(theme), 0.0, Fates(tree, steps)
    for row in _rows(shown, fates, tree.text, theme, pixels * 72 / 96 - 20):
        for cell in row:
            is_ahead = now is not None and cell.piece.step > now.step
            _draw_piece(canvas, cell, y, has_states, cell.piece is now, is_ahead)
        lines = max(len(cell.piece.calls) + bool(cell.fate.words) for cell in row)
        y = _draw_stack(canvas, row, y + _CALLS_TOP + _LINE * lines - 2, at) + 18
    if not shown:
        canvas.text(0, 0, [Span("These steps consume nothing.", theme.muted)])

    problems = [p for p in tree.recording.problems if p.step in indices and p.step < last_step]
    problems = [problem for problem in problems if at is None or problem.step <= at]
    caption = warning_notes(problems, tree.text, places, theme)
    if at is not None:
        caption.append(note(f"At step {at:,}. Faded pieces are still to come.", theme.muted))
    if skipped:
        caption.append(note(f"Not drawn: {counted(skipped, 'earlier piece')}.", theme.muted))
    if following is not None:
        rest = counted(len(indices) - indices.index(following.step), "step")
        caption.append(note(f"Not drawn: {rest}, from step {following.step:,} on.", theme.muted))
    add_caption(canvas.digraph, caption)
    told = [_told(piece, fates.of(piece), tree.text) for piece in shown]
    title = f"Vue {tree.dialect.version}'s lexer consumes {counted(len(shown), 'piece')} of source"
    if has_states:
        title = f"Vue 3's tokenizer reads the source in {counted(len(shown), 'run')} of states"
    return Figure(canvas.digraph, title, "\n".join([*told, *map(plain, caption)]))


def _is_before(piece: Piece, step: int) -> bool:
    """Whether all its steps are. In Vue 2, the attempts before a piece count as its own."""
    return max(piece.step, piece.hooks.stop - 1) < step


def _rows(
    shown: list[Piece], fates: Fates, source: str, theme: Theme, right: float
) -> list[list[_Cell]]:
    rows: list[list[_Cell]] = []
    x, limit = right, min(44, int((right - _MARGIN) / 6.5))
    for piece in shown:
        fate = fates.of(piece)
        fate = fate._replace(words=visible(fate.words, 48))
        ink = theme.muted if fate.is_ghost else None
        text = typed(source[piece.start : piece.end], theme, ink, limit=limit)
        captions = [note(words, "") for words in (piece.name, *piece.calls, fate.words)]
        w = max(width(text) + 10, *(width(caption) + 6 for caption in captions))
        if x + w > right:
            rows.append([])
            x = _MARGIN
        rows[-1].append(_Cell(piece, fate, text, x, w))
        x += w + _GAP
    return rows


def _hue(piece: Piece, fate: Fate, theme: Theme, is_state: bool) -> Hue:
    if fate.is_ghost:
        return Hue(theme.red.ink if piece.dropped else theme.muted, theme.background)
    if is_state:
        return state_hue(piece.about, theme)
    hues = {
        "startTagOpen": theme.blue,
        "startTagClose": theme.blue,
        "attribute": theme.orange,
        "dynamicArgAttribute": theme.orange,
        "endTag": theme.purple,
        "text": theme.green,
        "reStackedTag": theme.green,
        "given up as text": theme.red,
    }
    return hues.get(piece.name, theme.grey)


def _draw_piece(
    canvas: Canvas, cell: _Cell, y: float, is_state: bool, is_lit: bool, is_ahead: bool
) -> None:
    piece, fate, text, x, w = cell
    theme = canvas.theme
    if is_ahead:
        faded = [span._replace(color=theme.muted) for span in text]
        canvas.box(x, y + 13, w, 21, faded, style="filled", penwidth="0.5")
        return
    hue = _hue(piece, fate, theme, is_state)
    style = "filled,dotted" if fate.is_ghost else "filled" if piece.advanced else "filled,dashed"
    canvas.text(x + w / 2, y + 5, note(piece.name, hue.ink), anchor=0.5)
    looks = lit(theme) if is_lit else {"color": hue.ink, "fillcolor": hue.fill}
    canvas.box(x, y + 13, w, 21, text, style=style, **looks)
    y += _CALLS_TOP
    for call in piece.calls:
        canvas.text(x + w / 2, y, note(call, theme.muted), anchor=0.5)
        y += _LINE
    if fate.words:
        ink = hue.ink if fate.is_ghost else theme.orange.ink
        canvas.text(x + w / 2, y, [Span(fate.words, ink, True, SMALL)], anchor=0.5)


def _draw_stack(canvas: Canvas, row: list[_Cell], y: float, at: int | None) -> float:
    """A bar runs under the pieces after which its tag is open. Returns where the bars end."""
    theme = canvas.theme
    deepest = max(len(cell.piece.stack) for cell in row)
    outer = _shared_levels([cell.piece.stack for cell in row]) if deepest > _FEW_BARS else 0
    outer = max(outer, deepest - _MOST_BARS + 1) if deepest > _MOST_BARS else outer
    read = [cell for cell in row if at is None or cell.piece.step <= at]
    if read:
        canvas.text(0, y + _BAR / 2, note("stack", theme.muted))
    if not deepest:
        if read:
            canvas.text(_MARGIN + 3, y + _BAR / 2, note("empty", theme.muted))
        return y + _BAR
    for first in [0] * (outer > 0) + list(range(outer, deepest)):
        levels = slice(first, max(first + 1, outer))
        runs = groupby([(cell.piece.stack[levels], cell) for cell in read], key=itemgetter(0))
        for tags, run in runs:
            cells = [cell for _, cell in run]
            if tags:
                x, w = cells[0].x, cells[-1].x + cells[-1].width - cells[0].x
                name = _bar_name([tag.name for tag in tags], theme, int((w - 6) / (SMALL * 0.61)))
                looks = {"style": "filled", "color": theme.line, "fillcolor": theme.grey.fill}
                canvas.box(x, y, w, _BAR, penwidth="0.5", **looks)
                canvas.text(x + 4, y + _BAR / 2, name)
        y += _BAR + 2
    return y


def _shared_levels(stacks: list[list[Tag]]) -> int:
    """How many outer tags stay open throughout. One bar does for them all."""
    return sum(len(set(level)) == 1 for level in zip(*stacks, strict=False))


def _bar_name(names: list[str], theme: Theme, limit: int) -> Line:
    words = " › ".join(names)
    if len(names) > 1 and len(words) > limit:
        words = f"{len(names)} outer tags"
    return typed(words, theme, theme.grey.ink, limit=limit, size=SMALL)


def _told(piece: Piece, fate: Fate, source: str) -> str:
    stack = " ".join(visible(tag.name) for tag in piece.stack[-_MOST_BARS:]) or "empty"
    text = visible(source[piece.start : piece.end])
    about = ", ".join(filter(None, [piece.name, *piece.calls, visible(fate.words, 48)]))
    return f"{about}: {text} Top of the stack: {stack}."
