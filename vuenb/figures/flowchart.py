"""The figure of the lexer's loop, with the ways that one template took through it."""

import math
from itertools import pairwise
from typing import NamedTuple

from vuenb.figures.canvas import Canvas, Point
from vuenb.figures.figure import Figure
from vuenb.figures.labels import Span
from vuenb.figures.style import add_caption, lit, note, theme_named, way_looks
from vuenb.wording import counted

Traffic = dict[tuple[str, str], int]

_PITCH = 58.0
_HEIGHT = 34.0
_COLUMNS = ((152.0, 160.0), (382.0, 176.0), (563.0, 102.0))  # The middle and the width of each.
_LOOP_X, _TEXT_X, _CONTINUE_X, _JOIN_X = 0.0, 18.0, 625.0, 638.0  # Where the long lines run.
_CONTINUE_Y = 25.0
_CONTINUING = ("comment", "conditional", "doctype", "end", "handle")


class _Place(NamedTuple):
    """A question, if its name in `PLACES` ends as one, or else an action."""

    column: int
    row: int
    title: str
    detail: str
    hue: str = "grey"

    def side(self, across: int, down: int) -> Point:
        middle, width = _COLUMNS[self.column]
        return middle + across * width / 2, self.row * _PITCH + down * _HEIGHT / 2


PLACES = {
    "start": _Place(0, 0, "parseHTML(html)", ""),
    "more?": _Place(0, 1, "while (html)", "is any input left?"),
    "finish": _Place(1, 1, "parseEndTag()", "close what is open, and stop"),
    "plain?": _Place(0, 2, "isPlainTextElement", "in script, style, textarea?"),
    "plain": _Place(1, 2, "reStackedTag", "chars up to its end tag; end", "green"),
    "less-than?": _Place(0, 3, "textEnd === 0", "does it start with < ?"),
    "comment?": _Place(0, 4, "comment", "<!-- … -->"),
    "comment": _Place(1, 4, "advance", "the comment hook, if it is kept"),
    "conditional?": _Place(0, 5, "conditionalComment", "<![ … ]>"),
    "conditional": _Place(1, 5, "advance", "no hook: it is dropped"),
    "doctype?": _Place(0, 6, "doctype", "<!DOCTYPE … >"),
    "doctype": _Place(1, 6, "advance", "no hook: it is dropped"),
    "end?": _Place(0, 7, "endTag", "</name>"),
    "end": _Place(1, 7, "parseEndTag", "pop the stack; the end hook", "purple"),
    "open?": _Place(0, 8, "startTagOpen", "<name"),
    "attributes": _Place(1, 8, "parseStartTag", "attributes, then startTagClose", "orange"),
    "handle": _Place(2, 8, "handleStartTag", "push; start hook", "blue"),
    "text": _Place(1, 9, "text", "chars up to the next markup", "green"),
    "moved?": _Place(0, 10, "html !== last", "was anything consumed?"),
    "give-up": _Place(1, 11, "give up", "the rest is chars; close, stop", "red"),
}
_QUESTIONS = [name for name in PLACES if name.endswith("?") and name != "moved?"]


class Now(NamedTuple):
    """The step up to which a chart counts, and the box or state in which it happens."""

    step: int
    box: str


class _Way(NamedTuple):
    tail: str
    head: str
    answer: str
    points: list[Point]


def draw_flowchart(
    counts: Traffic | None, version: str, theme_name: str, now: Now | None = None
) -> Figure:
    theme = theme_named(theme_name)
    canvas, ways = Canvas(theme), all_ways()
    reached = {name for ends, count in (counts or {}).items() if count for name in ends}
    # Edges are drawn in the order of their tails, and a dashed one must not cover a solid one.
    names = sorted(PLACES, key=reached.__contains__)
    here = now and now.box
    nodes = {n: _add_place(canvas, n, counts is None or n in reached, n == here) for n in names}
    for way in ways:
        _add_way(canvas, way, nodes, None if counts is None else counts[way.tail, way.head])
    continued = sum(counts[name, "more?"] for name in _CONTINUING) if counts else 0
    words = f"continue ×{continued:,}" if continued else "continue"
    ink = theme.blue.ink if continued else theme.muted
    canvas.text(_CONTINUE_X, _CONTINUE_Y - 8, note(words, ink), anchor=1)
    told = []
    for tail, head, answer, _ in ways:
        count = "" if counts is None else f", {counted(counts[tail, head], 'time')}"
        told.append(f"From {PLACES[tail].title} to {PLACES[head].title} {answer}".strip() + count)
    title = "The loop of Vue's lexer"
    if counts is not None:
        turns = counted(counts["more?", "plain?"], "turn")
        title += f", and the {turns} that this template took"
        caption = f"{turns} of the loop in Vue {version}. Dashed ways were not taken."
        if now is not None:
            title += f" up to step {now.step:,}"
            caption = f"Up to step {now.step:,}, in {PLACES[now.box].title}: {caption}"
        add_caption(canvas.digraph, [note(caption, theme.muted)])
    return Figure(canvas.digraph, title, "\n".join(told))


def _add_place(canvas: Canvas, name: str, reached: bool, is_lit: bool) -> str:
    theme, place = canvas.theme, PLACES[name]
    ink, fill = getattr(theme, place.hue)
    looks = {"color": ink, "fillcolor": fill, "style": "filled"}
    if name.endswith("?"):
        looks.update(style="rounded,filled", fillcolor=theme.background)
        ink = theme.text
    if not reached:
        looks.update(color=theme.line, fillcolor=theme.background)
    if is_lit:
        looks.update(lit(theme))
    lines = [[Span(place.title, ink if reached else theme.muted, bold=reached)]]
    if place.detail:
        lines.append(note(place.detail, theme.muted))
    size = _COLUMNS[place.column][1], _HEIGHT
    return canvas.box(*place.side(-1, -1), *size, *lines, align="center", **looks)


def _add_way(canvas: Canvas, way: _Way, nodes: dict[str, str], count: int | None) -> None:
    ink, looks = way_looks(count, canvas.theme)
    canvas.edge(nodes[way.tail], nodes[way.head], *way.points, arrow=True, **looks)

    words = way.answer
    if count and (words or way.tail in ("attributes", "text")):
        words = f"{words} ×{count:,}".strip()
    if words:
        line = note(words, ink)
        (x, y), (next_x, next_y) = way.points[:2]
        if way.tail == way.head:
            canvas.text(way.points[2][0] + 5, next_y + 3, line)
        elif next_x == x:
            canvas.text(x + 7, y + 11, line)
        else:
            canvas.text(x + math.copysign(4, next_x - x), y - 8, line, anchor=next_x < x)


def all_ways() -> list[_Way]:
    def left(name: str) -> Point:
        return PLACES[name].side(-1, 0)

    def right(name: str) -> Point:
        return PLACES[name].side(1, 0)

    def down(tail: str, head: str, answer: str) -> _Way:
        return _Way(tail, head, answer, [PLACES[tail].side(0, 1), PLACES[head].side(0, -1)])

    def across(tail: str, head: str, answer: str) -> _Way:
        return _Way(tail, head, answer, [right(tail), left(head)])

    def around(tail: str, head: str, answer: str, start: Point, x: float, end: Point) -> _Way:
        return _Way(tail, head, answer, [start, (x, start[1]), (x, end[1]), end])

    def corner(tail: str, head: str, answer: str, rise: float = 0) -> _Way:
        start, (x, y) = PLACES[tail].side(0, 1), left(head)
        return _Way(tail, head, answer, [start, (start[0], y - rise), (x, y - rise)])

    ways = [down("start", "more?", ""), across("more?", "finish", "no")]
    for tail, head in pairwise(_QUESTIONS):
        ways.append(down(tail, head, "yes" if tail in ("more?", "less-than?") else "no"))
        if tail[:-1] in PLACES:
            ways.append(across(tail, tail[:-1], "yes"))
    text_x, text_y = left("text")
    x, top = PLACES["attributes"].side(0, -1)
    loop = [(x - 14, top), (x - 14, top - 14), (x + 14, top - 14), (x + 14, top)]
    ways += [
        around("less-than?", "text", "no", left("less-than?"), _TEXT_X, (text_x, text_y + 7)),
        across("open?", "attributes", "yes"),
        corner("open?", "text", "no", rise=7),
        _Way("attributes", "attributes", "attribute", loop),
        across("attributes", "handle", ""),
        down("attributes", "text", "never closed"),
        around("moved?", "more?", "yes", left("moved?"), _LOOP_X, left("more?")),
        corner("moved?", "give-up", "no"),
    ]
    top_x, top_y = PLACES["more?"].side(0, -1)
    back = [(_CONTINUE_X, _CONTINUE_Y), (top_x + 56, _CONTINUE_Y), (top_x + 56, top_y)]
    for name in _CONTINUING:
        ways.append(_Way(name, "more?", "", [right(name), (_CONTINUE_X, right(name)[1]), *back]))
    for name in ("plain", "text"):
        ways.append(around(name, "moved?", "", right(name), _JOIN_X, right("moved?")))
    return ways
