"""Lays a pattern out with railroad-diagrams, and reads back its tracks and boxes."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import railroad

from vuenb.figures.canvas import Point
from vuenb.syntax.regexes.grammar import Piece
from vuenb.syntax.regexes.matcher import Visit

_COMMAND = re.compile(r"([Mhva])([^Mhva]*)")
_ROUND = 0.5523  # How far along its tangents a circle's control points lie.


class Progress(NamedTuple):
    entered: bool = False
    done: bool = False


class Track(NamedTuple):
    points: list[Point]  # Of a Bézier spline.
    is_lit: bool


class Stop(NamedTuple):
    """The box of a piece, or the frame around a capture, a part or a lookahead."""

    piece: Piece
    x: float
    y: float
    width: float
    height: float
    progress: Progress


class Railroad:
    """It starts at (0, 0). `measure` gives the width of a piece's box, or of its frame's name."""

    def __init__(
        self, root: Piece, visits: list[Visit], measure: Callable[[Piece], float], room: float
    ) -> None:
        self.tracks: list[Track] = []
        self.stops: list[Stop] = []
        self._measure = measure
        self._room = room
        self._visits: dict[Piece, list[Visit]] = {}
        for visit in visits:
            self._visits.setdefault(visit.piece, []).append(visit)
        self._progress: dict[Any, Progress] = {}
        self._pieces: dict[Any, Piece] = {}
        whole = self._rows(root.children if root.kind == "sequence" else [root])
        self._read(whole.format(0, 0, whole.width + 20))
        self.tracks = _joined(self.tracks)
        self.end: Point = (whole.width + 20, whole.height)
        self.top: float = -whole.up
        self.bottom: float = whole.height + whole.down

    def _rows(self, pieces: list[Piece]) -> Any:
        rows: list[list[Any]] = [[]]
        for item in map(self._item, pieces):
            if rows[-1] and railroad.Sequence(*rows[-1], item).width > self._room:
                rows.append([])
            rows[-1].append(item)
        lines = [self._row(railroad.Sequence, row) for row in rows]
        return self._row(railroad.Stack, lines) if len(lines) > 1 else lines[0]

    def _row(self, kind: Any, items: list[Any]) -> Any:
        progress = Progress(self._progress[items[0]].entered, self._progress[items[-1]].done)
        return self._noted(kind(*items), progress)

    def _noted(self, item: Any, progress: Progress) -> Any:
        self._progress[item] = progress
        return item

    def _item(self, piece: Piece) -> Any:
        if piece.kind == "sequence":
            return self._rows(piece.children)
        visits = self._visits.get(piece, [])
        inner = [self._item(child) for child in piece.children]
        match piece.kind:
            case "choice":
                item = railroad.Choice(0, *inner)
            case "group":
                item = inner[0]
            case "repeat":
                item = self._repeat(piece, inner[0], visits)
            case "capture" | "part" | "lookahead":
                name = railroad.Comment("")
                name.width = self._measure(piece)
                item = railroad.Group(inner[0], name)
                self._pieces[item] = piece
            case _:
                item = railroad.Terminal("")
                item.width = self._measure(piece)
                self._pieces[item] = piece
        return self._noted(item, Progress(bool(visits), any(visit.is_done for visit in visits)))

    def _repeat(self, piece: Piece, item: Any, visits: list[Visit]) -> Any:
        sign, is_lazy = piece.text[0], len(piece.text) == 2
        if sign != "?":
            loops = any(visit.turns > 1 for visit in visits)
            back = railroad.Skip()
            if is_lazy:
                back = railroad.Comment("")
                back.width = self._measure(piece)
                self._pieces[back] = piece
            progress = self._progress[item]
            item = railroad.OneOrMore(item, self._noted(back, Progress(loops, loops)))
            self._noted(item, progress._replace(done=any(v.is_done and v.turns for v in visits)))
        if sign == "+":
            return item
        skips = any(visit.is_done and not visit.turns for visit in visits)
        return railroad.Choice(1, self._noted(railroad.Skip(), Progress(skips, skips)), item)

    def _read(self, item: Any) -> None:
        progress = self._progress.get(item)
        if progress is None:  # A rectangle, a text or a frame's name.
            return
        for path, is_lit in self._own_paths(item, progress):
            points = _points(path.attrs["d"])
            if len(set(points)) > 1:
                self.tracks.append(Track(points, is_lit))
        if item in self._pieces:
            self.stops.append(Stop(self._pieces[item], *_box(item), progress))
        for child in item.children:
            self._read(child)

    def _own_paths(self, item: Any, progress: Progress) -> Iterator[tuple[Any, bool]]:
        """The library adds the track in, the track out, and then the rest in running order."""
        children = item.children
        if not isinstance(item, railroad.Stack | railroad.Skip):
            yield from zip(children[:2], progress, strict=True)
            children = children[2:]
        if isinstance(item, railroad.Choice | railroad.OneOrMore):
            for start in range(0, len(children), 3):
                before, branch, after = children[start : start + 3]
                yield from zip((before, after), self._progress[branch], strict=True)
            return
        is_lit = progress.entered
        for child in children:
            if isinstance(child, railroad.Path):
                yield child, is_lit
            elif child in self._progress:
                is_lit = self._progress[child].done


def _box(item: Any) -> tuple[float, float, float, float]:
    shape = item.children[2].attrs
    if isinstance(item, railroad.Comment):  # Its text is centred, a little below the track.
        return shape["x"] - item.width / 2, shape["y"] - 13, item.width, 16
    return shape["x"], shape["y"], shape["width"], shape["height"]


def _points(path: str) -> list[Point]:
    points: list[Point] = []
    for command, arguments in _COMMAND.findall(path):
        numbers = [float(number) for number in arguments.split()]
        if command == "M":
            points.append((numbers[0], numbers[1]))
            continue
        x, y = points[-1]
        if command == "a":
            points += _quarter_circle(x, y, numbers[5], numbers[6], clockwise=bool(numbers[4]))
        elif numbers[0]:
            end = (x + numbers[0], y) if command == "h" else (x, y + numbers[0])
            points += [(x, y), end, end]
    return [(round(x, 2), round(y, 2)) for x, y in points]


def _quarter_circle(x: float, y: float, dx: float, dy: float, *, clockwise: bool) -> list[Point]:
    end_x, end_y = x + dx, y + dy
    if clockwise == (dx * dy > 0):  # It starts level.
        return [(x + dx * _ROUND, y), (end_x, end_y - dy * _ROUND), (end_x, end_y)]
    return [(x, y + dy * _ROUND), (end_x - dx * _ROUND, end_y), (end_x, end_y)]


def _joined(tracks: list[Track]) -> list[Track]:
    """Tracks that run on into each other become one, for a smaller SVG."""
    joined: list[Track] = []
    for track in sorted(tracks, key=lambda track: track.points[0]):
        for earlier in joined:
            if (earlier.points[-1], earlier.is_lit) == (track.points[0], track.is_lit):
                earlier.points.extend(track.points[1:])
                break
        else:
            joined.append(track)
    return joined
