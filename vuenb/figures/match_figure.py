"""The figure of one regex attempt: the text, with a bracket under each capture group."""

import re
from typing import NamedTuple

from vuenb.figures.canvas import Canvas
from vuenb.figures.choices import check_count
from vuenb.figures.figure import Figure
from vuenb.figures.labels import CUT, Line, Span, plain, typed, visible, width
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.style import add_caption, note, theme_named
from vuenb.syntax.regexes.grammar import shortened
from vuenb.syntax.vue2.patterns import GROUP_NAMES

_LARGE = 12.5
_TOP = 52.0  # Of the row of text.
_PATTERN_COLUMNS = 84
_BETWEEN_NAMES = 16.0
_HEIGHT = 24.0
_PATTERN_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|\(\?|.", re.DOTALL)


class Attempt(NamedTuple):
    name: str
    pattern: str
    text: str
    bounds: tuple[int, int]  # Of the template in `text`.
    start: int
    end: int | None
    groups: list[tuple[int, int] | None]


class _Bracket(NamedTuple):
    left: float
    right: float
    words: Line
    ink: str


def draw_match(attempt: Attempt, context: int, theme_name: str) -> Figure:
    theme = theme_named(theme_name)
    check_count("context", context, 0, optional=False)
    canvas, (first, last), text = Canvas(theme), attempt.bounds, attempt.text
    _add_pattern(canvas, attempt)

    since = max(first, attempt.start - context)
    before = typed(text[since : attempt.start], theme, theme.muted, limit=10_000, size=_LARGE)
    x = _add_text(canvas, 0, [Span(CUT, theme.muted, size=_LARGE)] * (since > first) + before)
    if attempt.end is None:
        ahead = typed(text[attempt.start : last], theme, limit=context + 24, size=_LARGE)
        canvas.line((x + 2, _TOP - 5), (x + 2, _TOP + _HEIGHT), color=theme.red.ink, penwidth="2")
        canvas.text(x, _TOP - 13, note("no match here", theme.red.ink))
        _add_text(canvas, x + 4, ahead or note("the end of the input", theme.muted))
        told = [f"{attempt.name} does not match at: {plain(ahead)}"]
    else:
        x = _add_match(canvas, x, attempt, attempt.end)
        if context:
            after = text[attempt.end : last]
            _add_text(canvas, x, typed(after, theme, theme.muted, limit=context + 1, size=_LARGE))
        told = _told(attempt, attempt.end)
        names = GROUP_NAMES[attempt.name]
        absent = [f"{i + 1} {names[i]}" for i, span in enumerate(attempt.groups) if span is None]
        if absent:
            add_caption(canvas.digraph, [note(f"undefined: {', '.join(absent)}", theme.muted)])
    outcome = "fails" if attempt.end is None else "matches"
    return Figure(canvas.digraph, f"Vue's {attempt.name} pattern {outcome}", "\n".join(told))


def _add_pattern(canvas: Canvas, attempt: Attempt) -> None:
    """Its last line is always in one place, and the others are above it."""
    lines: list[Line] = [[]]
    for token in _coloured_pattern(attempt.pattern, canvas.theme):
        if len(plain(lines[-1]) + token.text) > _PATTERN_COLUMNS:
            lines.append([])
        lines[-1].append(token)
    lines.insert(0, [Span(attempt.name, canvas.theme.text, bold=True, size=_LARGE)])
    for number, line in enumerate(lines, 1):
        canvas.text(0, 10 - 19 * (len(lines) - number), line)


def _add_text(canvas: Canvas, x: float, line: Line) -> float:
    if line:
        canvas.text(x + 2, _TOP + _HEIGHT / 2, line)
    return x + width(line) + 4 if line else x


def _add_match(canvas: Canvas, left: float, attempt: Attempt, end: int) -> float:
    theme, x, at, brackets = canvas.theme, left, attempt.start, []
    names = GROUP_NAMES[attempt.name]
    for index, span in enumerate(attempt.groups):
        if span is not None:
            hue = theme.groups[index]
            x = _add_text(canvas, x, _large(attempt.text[at : span[0]], theme, 10))
            right = _add_group(canvas, x, _large(attempt.text[span[0] : span[1]], theme, 26), hue)
            words = f"{index + 1} {names[index]}" + (" (empty)" if span[0] == span[1] else "")
            brackets.append(_Bracket(x, right, note(words, hue.ink), hue.ink))
            x, at = right, span[1]
    x = _add_text(canvas, x, _large(attempt.text[at:end], theme, 20 if brackets else 50))
    over = (left, _TOP - 2), (left, _TOP - 6), (x, _TOP - 6), (x, _TOP - 2)
    canvas.line(*over, color=theme.muted, penwidth="0.8")
    canvas.text(left, _TOP - 13, note("match", theme.muted))
    _add_brackets(canvas, brackets)
    return x


def _large(text: str, theme: Theme, limit: int) -> Line:
    return typed(text, theme, limit=limit, size=_LARGE)


def _add_group(canvas: Canvas, x: float, line: Line, hue: Hue) -> float:
    w = width(line) + 7
    lines = [line] if line else []
    canvas.box(x + 1, _TOP, w, _HEIGHT, *lines, style="filled", color=hue.fill, fillcolor=hue.fill)
    return x + w + 2


def _add_brackets(canvas: Canvas, brackets: list[_Bracket]) -> None:
    """A name starts under its bracket, and drops a level if it would run into the next."""
    y, level, taken_from = _TOP + _HEIGHT + 6, 0, float("inf")
    for left, right, words, ink in reversed(brackets):
        middle = (left + right) / 2
        x = max(left + 3, middle - width(words) / 2)
        level = level + 1 if x + width(words) + _BETWEEN_NAMES > taken_from else 0
        taken_from = x
        corners = (left + 1, y - 4), (left + 1, y), (right - 1, y), (right - 1, y - 4)
        canvas.line(*corners, color=ink)
        canvas.line((middle, y), (middle, y + 5 + level * 15), color=ink)
        canvas.text(x, y + 12 + level * 15, words)


def _coloured_pattern(pattern: str, theme: Theme) -> Line:
    """Each group has the colour of what it captures."""
    colours, opened, line = [theme.muted], 0, []
    for token in _PATTERN_TOKEN.findall(shortened(pattern)):
        if token == "(":
            colours.append(theme.groups[opened % len(theme.groups)].ink)
            opened += 1
        elif token == "(?":
            colours.append(colours[-1])
        line.append(
            Span(token, colours[-1], len(colours) > 1 and colours[-1] != theme.muted, _LARGE)
        )
        if token == ")" and len(colours) > 1:
            colours.pop()
    return line


def _told(attempt: Attempt, end: int) -> list[str]:
    told = [f"{attempt.name} matches: {visible(attempt.text[attempt.start : end], 120)}"]
    for index, span in enumerate(attempt.groups):
        value = "undefined" if span is None else f'"{visible(attempt.text[slice(*span)], 120)}"'
        told.append(f"Group {index + 1}, {GROUP_NAMES[attempt.name][index]}: {value}")
    return told
