"""For figures whose layout is their point: boxes and lines at given places, as a Graphviz graph."""

from itertools import pairwise

from vuenb.figures.labels import SIZE, Line, height, label, width
from vuenb.figures.palette import Theme
from vuenb.figures.style import new_digraph

Point = tuple[float, float]

_ARROW = 6.0


class Canvas:
    """Lengths are in points, and y grows downward."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.digraph = new_digraph(theme, layout="nop2")
        self.digraph.node_attr.update(margin="0", fixedsize="shape")
        self.digraph.edge_attr["arrowhead"] = "none"
        self._count = 0

    def box(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        *lines: Line,
        align: str = "left",
        **attributes: str,
    ) -> str:
        """`x` and `y` are of its top left corner. Returns the node's name."""
        name = f"n{self._count}"
        self._count += 1
        size = max((span.size for line in lines for span in line), default=SIZE)
        if size != SIZE:
            attributes["fontsize"] = f"{size:g}"
        self.digraph.node(
            name,
            label(*lines, align=align, size=size) if lines else "",
            pos=_point((x + w / 2, y + h / 2)),
            width=f"{w / 72:.4f}",
            height=f"{h / 72:.4f}",
            **attributes,
        )
        return name

    def text(self, x: float, y: float, line: Line, anchor: float = 0) -> None:
        """`y` is of its middle. `anchor` is 0 if `x` is of its left end, and 1 if of its right."""
        w, h = width(line), height(line)
        self.box(x - anchor * w, y - h / 2, w, h, line, shape="none", style="")

    def line(self, *points: Point, arrow: bool = False, **attributes: str) -> None:
        tail, head = self._ends(points)
        self.edge(tail, head, *points, arrow=arrow, **attributes)

    def curve(self, *points: Point, **attributes: str) -> None:
        """A start, and then two control points and an end for each cubic Bézier curve."""
        self.digraph.edge(*self._ends(points), pos=" ".join(map(_point, points)), **attributes)

    def _ends(self, points: tuple[Point, ...]) -> list[str]:
        return [self.point(*points[0]), self.point(*points[-1])]

    def point(self, x: float, y: float) -> str:
        """An unseen node for an edge to end at."""
        return self.box(x, y, 1, 1, shape="point", style="invis")

    def edge(
        self, tail: str, head: str, *points: Point, arrow: bool = False, **attributes: str
    ) -> None:
        """Straight from point to point."""
        tip = ""
        if arrow:
            (x0, y0), (x1, y1) = points[-2:]
            back = _ARROW / max(abs(x1 - x0), abs(y1 - y0))
            tip = f"e,{_point(points[-1])} "
            points = (*points[:-1], (x1 - (x1 - x0) * back, y1 - (y1 - y0) * back))
            attributes["arrowhead"] = "normal"
        spline = [points[0], *(p for a, b in pairwise(points) for p in (a, b, b))]
        self.digraph.edge(tail, head, pos=tip + " ".join(map(_point, spline)), **attributes)


def _point(point: Point) -> str:
    return f"{point[0]:.1f},{-point[1]:.1f}"
