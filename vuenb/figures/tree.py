"""The figure of an AST, and that of two ASTs with their differences."""

from typing import NamedTuple

from vuenb.errors import VersionError
from vuenb.figures.boxes import Box, Marks, Painter
from vuenb.figures.choices import DETAILS, Selection, check_count, choose
from vuenb.figures.figure import Figure
from vuenb.figures.folding import Fold, fold
from vuenb.figures.labels import Line, counted, plain, typed, visible
from vuenb.figures.palette import Theme
from vuenb.figures.selecting import select
from vuenb.figures.style import add_caption, note, theme_named, warning_notes
from vuenb.figures.tree_layouts import Panel, arrange
from vuenb.syntax.nodes import Element, Node, Text
from vuenb.syntax.recording import Problem
from vuenb.syntax.tree import Tree
from vuenb.syntax.walking import Visit, walk

_ROOM_FOR_SPACES = 30  # In a tree of more nodes, those that are one space are only clutter.
_COLUMNS = {"tags": 28, "attributes": 40, "fields": 60}


class View(NamedTuple):
    """The options that both figures have. `Template.graph` explains them."""

    detail: str
    direction: str
    depth: int | None
    spaces: bool | None
    max_nodes: int | None
    theme: str


class Moment(NamedTuple):
    """A step of the trace, and the indices of the tags that are open after it."""

    step: int
    open_tags: set[int]


class Side(NamedTuple):
    """One of a diff's trees. `changes` maps nodes to added, removed or changed."""

    heading: str
    tree: Tree
    changes: dict[Node, str]


def draw_tree(
    tree: Tree,
    view: View,
    subtree: Selection | None = None,
    highlight: Selection | None = None,
    at: Moment | None = None,
) -> Figure:
    theme, visits = theme_named(view.theme), walk(tree.roots)
    problems, marks, caption = tree.recording.problems, Marks(), []
    if highlight is not None:
        marks.highlighted = select("highlight", highlight, visits)
        if not marks.highlighted:
            caption.append(note("Nothing matches the highlight.", theme.muted))
    if subtree is not None:
        visits = _within(select("subtree", subtree, visits), visits)
        if not visits:
            raise ValueError(f"subtree={subtree!r} matches no element of the tree.")
    if at is not None:
        visits = [visit for visit in visits if visit.node.step <= at.step]
        problems = [problem for problem in problems if problem.step <= at.step]
        marks.open = {node for tag, node in _by_tag(visits).items() if tag in at.open_tags}
        last = tree.recording.step_count() - 1
        caption.append(note(f"The tree after step {at.step:,} of {last:,}.", theme.muted))
    elsewhere = _pin_warnings(problems, visits, marks)
    boxes, left_out = _boxes(tree, visits, view, marks, _COLUMNS)
    if subtree is None:
        caption += warning_notes(elsewhere, tree.text, theme)
    caption += _left_out_notes(left_out, theme)

    digraph = arrange([Panel(boxes, [])], view.direction, theme)
    add_caption(digraph, caption)
    elements = sum(isinstance(visit.node, Element) for visit in visits)
    title = f"The syntax tree of a Vue {tree.dialect.version} template"
    return Figure(digraph, f"{title}, with {counted(elements, 'element')}", _told(boxes, caption))


def draw_diff(before: Side, after: Side, view: View) -> Figure:
    theme, panels, left_out = theme_named(view.theme), [], []
    narrow = {detail: min(columns, 34) for detail, columns in _COLUMNS.items()}
    for heading, tree, changes in before, after:
        boxes, missing = _boxes(tree, walk(tree.roots), view, Marks(changes=changes), narrow)
        panels.append(Panel(boxes, typed(heading, theme, limit=52, bold=True)))
        left_out.append(missing)
    caption = _left_out_notes(_LeftOut(*map(sum, zip(*left_out, strict=True))), theme)
    if not before.changes and not after.changes:
        caption.insert(0, note("The two trees are the same.", theme.muted))
    digraph = arrange(panels, view.direction, theme)
    add_caption(digraph, caption)
    told = [f"{plain(heading)}:\n{_told(boxes, [])}" for boxes, heading in panels]
    title = f"Two syntax trees compared: {visible(before.heading)} and {visible(after.heading)}"
    return Figure(digraph, title, "\n".join([*told, *map(plain, caption)]))


class _LeftOut(NamedTuple):
    spaces: int
    folded: int


def _boxes(
    tree: Tree, visits: list[Visit], view: View, marks: Marks, columns: dict[str, int]
) -> tuple[list[Box], _LeftOut]:
    detail = choose("detail", view.detail, DETAILS)
    if detail == "fields" and not tree.dialect.directive_passes:
        raise VersionError("detail=\"fields\" shows Vue 2's AST, and Vue 3's has another shape.")
    check_count("depth", view.depth, 0)
    check_count("max_nodes", view.max_nodes, 1)
    painter = Painter(tree, theme_named(view.theme), detail, marks, columns[detail])
    wanted, kept = marks.nodes(), visits
    if not (len(visits) <= _ROOM_FOR_SPACES if view.spaces is None else view.spaces):
        kept = [visit for visit in visits if not _is_space(visit.node) or visit.node in wanted]
    rows = fold(kept, view.depth, view.max_nodes, wanted)
    boxes = [
        painter.fold(row.depth, _fold_words(row))
        if isinstance(row, Fold)
        else painter.box(row, row.depth)
        for row in rows
    ]
    folded = sum(row.count for row in rows if isinstance(row, Fold))
    return boxes or [painter.fold(0, "no nodes")], _LeftOut(len(visits) - len(kept), folded)


def _is_space(node: Node) -> bool:
    return isinstance(node, Text) and node.text == " "


def _fold_words(row: Fold) -> str:
    return f"… {counted(row.count, 'node')}" + (f", {row.wanted:,} marked" if row.wanted else "")


def _left_out_notes(left_out: _LeftOut, theme: Theme) -> list[Line]:
    parts = []
    if left_out.folded:
        parts.append(counted(left_out.folded, "folded node"))
    if left_out.spaces:
        parts.append(counted(left_out.spaces, "whitespace node"))
    return [note(f"Not drawn: {' and '.join(parts)}.", theme.muted)] if parts else []


def _within(tops: set[Node], visits: list[Visit]) -> list[Visit]:
    """The subtrees at `tops`, each as a tree of its own."""
    inside, base = [], None
    for visit in visits:
        if base is None or visit.depth <= base:
            base = visit.depth if visit.node in tops else None
        if base is not None:
            inside.append(visit._replace(depth=visit.depth - base))
    return inside


def _by_tag(visits: list[Visit]) -> dict[int, Node]:
    """Where Vue made several elements of one tag, the first."""
    return {v.node.source.index: v.node for v in reversed(visits) if isinstance(v.node, Element)}


def _pin_warnings(problems: list[Problem], visits: list[Visit], marks: Marks) -> list[Problem]:
    """Returns those that are about nothing in the tree, such as a second root."""
    elements = _by_tag(visits) if problems else {}
    for problem in problems:
        if problem.tag_index in elements:
            marks.warnings.setdefault(elements[problem.tag_index], []).append(problem.code)
    return [problem for problem in problems if problem.tag_index not in elements]


def _told(boxes: list[Box], caption: list[Line]) -> str:
    lines = [
        f"Level {box.depth + 1}: "
        + " ".join(plain(line) for line in [box.edge_label, *box.lines] if line)
        for box in boxes
    ]
    return "\n".join([*lines, *map(plain, caption)])
