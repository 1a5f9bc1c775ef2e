"""A pattern's railroad diagram, with the path of one attempt lit."""

from typing import NamedTuple

from vuenb.figures.canvas import Canvas, Point
from vuenb.figures.figure import Figure
from vuenb.figures.labels import CUT, Line, Span, typed, width
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.railroad_tracks import Railroad, Stop
from vuenb.figures.style import PAGE_WIDTH, note, theme_named
from vuenb.syntax.regexes.grammar import Piece, Regex
from vuenb.syntax.regexes.matcher import Walk
from vuenb.syntax.regexes.phrases import outcome

_LEFT = -8.0
_LONGEST_TAKEN = 48
_CONTEXT = 16


class Diagram(NamedTuple):
    name: str
    version: str
    literal: str
    regex: Regex
    group_names: tuple[str, ...]


def draw_pattern(diagram: Diagram, theme_name: str, found: Walk | None, subject: str) -> Figure:
    theme = theme_named(theme_name)
    canvas = Canvas(theme)
    layout = Railroad(
        diagram.regex.root,
        found.visits if found else [],
        lambda piece: width(_words(piece, diagram, theme)) + 14,
        PAGE_WIDTH - 100,
    )
    facts = f"  Vue {diagram.version}" + ", in any case" * diagram.regex.ignores_case
    heading = [Span(diagram.name, theme.text, bold=True), Span(facts, theme.muted)]
    canvas.text(_LEFT, layout.top - 18, heading)
    for track in sorted(layout.tracks, key=lambda track: track.is_lit):
        color = theme.text if track.is_lit else theme.line if found else theme.muted
        canvas.curve(*track.points, color=color, penwidth="2.4" if track.is_lit else "1")
    for stop in layout.stops:
        _add_stop(canvas, stop, _words(stop.piece, diagram, theme), found)
    _add_terminus(canvas, (0, 0), is_reached=True)
    _add_terminus(canvas, layout.end, is_reached=found is None or found.matched)
    title, told = f"Vue's {diagram.name} pattern", diagram.literal
    if found:
        sentence = outcome(found, subject)
        ink = theme.muted if found.matched else theme.red.ink
        canvas.text(_LEFT, layout.bottom + 22, _subject_line(found, subject, theme))
        canvas.text(_LEFT, layout.bottom + 40, [Span(sentence, ink)])
        told += f"\n{sentence}"
    return Figure(canvas.digraph, title, told)


def _hue(piece: Piece, theme: Theme) -> Hue:
    if piece.kind == "capture":
        return theme.groups[(piece.number - 1) % len(theme.groups)]
    return Hue(theme.muted, theme.background)


def _words(piece: Piece, diagram: Diagram, theme: Theme) -> Line:
    match piece.kind:
        case "text":
            return typed(piece.text, theme, theme.text, bold=True)
        case "class":
            return [Span(piece.short_source, theme.text)]
        case "capture":
            words = f"{piece.number} {diagram.group_names[piece.number - 1]}"
        case "part":
            words = piece.text
        case "repeat":
            words = "lazy"
        case "lookahead":
            words = "followed by"
        case _:
            words = piece.kind
    return note(words, _hue(piece, theme).ink)


def _add_stop(canvas: Canvas, stop: Stop, words: Line, found: Walk | None) -> None:
    theme, piece, box = canvas.theme, stop.piece, (stop.x, stop.y, stop.width, stop.height)
    if piece.kind == "repeat":
        canvas.box(*box, words, align="center", shape="none", style="")
        return
    if piece.children:
        style = "rounded" if piece.kind == "capture" else "rounded,dashed"
        canvas.box(*box, style=style, color=_hue(piece, theme).ink)
        canvas.text(stop.x + 4, stop.y - 7, words)
        return
    hue, pen = Hue(theme.line if found else theme.muted, theme.background), "0.8"
    if found and piece in found.refusers:
        hue, pen = theme.red, "2"
        canvas.text(stop.x + stop.width + 1, stop.y + 3, [Span("✗", hue.ink, bold=True)])
    elif stop.progress.done:
        hue, pen = Hue(theme.text, theme.green.fill), "1.6"
    style = "filled" if piece.kind == "class" else "rounded,filled"
    look = {"style": style, "color": hue.ink, "fillcolor": hue.fill, "penwidth": pen}
    canvas.box(stop.x, stop.y, stop.width, stop.height, words, align="center", **look)


def _add_terminus(canvas: Canvas, point: Point, *, is_reached: bool) -> None:
    theme = canvas.theme
    fill = theme.text if is_reached else theme.background
    look = {"shape": "circle", "style": "filled", "color": theme.muted, "fillcolor": fill}
    canvas.box(point[0] - 4, point[1] - 4, 8, 8, align="center", **look)


def _subject_line(found: Walk, subject: str, theme: Theme) -> Line:
    """What was taken, then the refused character in brackets, then a little of the rest."""
    since = found.start if found.matched else max(found.start, found.end - _LONGEST_TAKEN)
    line = [Span(CUT, theme.muted)] * (since > found.start)
    line += typed(subject[since : found.end], theme, theme.green.ink, limit=70, bold=True)
    rest = subject[found.end : found.end + _CONTEXT + 2]
    if not found.matched:
        refused = typed(rest[:1], theme, theme.red.ink, bold=True)
        line += [Span("«", theme.red.ink), *refused, Span("»", theme.red.ink)]
        rest = rest[1:]
    return line + typed(rest, theme, theme.muted, limit=_CONTEXT)
