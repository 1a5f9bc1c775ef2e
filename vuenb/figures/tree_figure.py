"""The figure of an AST, and that of two ASTs with their differences."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

import graphviz

from vuenb.figures.boxes import Marks, Painter, Panel
from vuenb.figures.choices import DETAILS, check_count, check_spaces, choose
from vuenb.figures.figure import Figure
from vuenb.figures.folds import Fold, fold, with_ancestors, worth_drawing
from vuenb.figures.ghosts import with_ghosts
from vuenb.figures.labels import Line, plain, typed, visible
from vuenb.figures.palette import Theme
from vuenb.figures.style import add_caption, note, theme_named, warning_notes
from vuenb.figures.tree_layouts import arrange, settle
from vuenb.queries.nodes import Selection, given_nodes, matching_nodes
from vuenb.syntax.nodes import Element, Node, Text
from vuenb.syntax.parse import Parse
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.walking import Visit, walk
from vuenb.wording import counted

_ROOM_FOR_SPACES = 30  # In a tree of more nodes, those that are one space are only clutter.
_COLUMNS = {"tags": 28, "attributes": 40, "fields": 76}
_OUTLINE_COLUMNS = 64
_DIFF_COLUMNS = 32


class View(NamedTuple):
    """The options that both figures have. `Template.graph` explains them."""

    detail: str
    direction: str
    depth: int | None
    spaces: bool | None
    max_nodes: int | None
    theme: str


class Side(NamedTuple):
    """One of a diff's trees. `changes` maps nodes to added, removed, moved or changed."""

    heading: str
    parse: Parse
    problems: list[Problem]
    changes: dict[Node, str]


class _Drawing(NamedTuple):
    digraph: graphviz.Digraph
    panels: list[Panel]
    left_out: list[Line]  # A note of what is not drawn.


class Subject(NamedTuple):
    """One tree to draw."""

    heading: str
    parse: Parse
    visits: list[Visit]
    marks: Marks
    painter: Callable[..., Painter] = Painter


def draw_tree(
    parse: Parse,
    problems: list[Problem],
    places: Places,
    view: View,
    subtree: Selection | None = None,
    highlight: Selection | None = None,
    at: int | None = None,
    deep: bool = False,
) -> Figure:
    """`at` is the index of a step, which with `deep` counts in the deep trace."""
    tree = parse.tree()
    theme, finished = theme_named(view.theme), walk(tree.roots)
    visits, marks, caption = finished, Marks(), []
    last = (parse.deep_steps().count if deep else parse.step_count()) - 1
    if at is not None:
        noun = "deep step" if deep else "step"
        caption.append(note(f"The tree after {noun} {at:,} of {last:,}.", theme.muted))
    if at is not None and at < last:
        tree, open_elements = parse.after_deep_step(at) if deep else parse.after_step(at)
        if places.map is not None:
            tree.place_in_file(places.map)
        visits, marks.open = walk(tree.roots), set(open_elements)
        reached = parse.deep_steps().to_plain(at) if deep else at
        problems = [problem for problem in problems if 0 <= problem.step <= reached]
    visits, marks.ghosts = with_ghosts(tree)
    if highlight is not None:
        marks.highlighted = select("highlight", highlight, parse, finished, visits)
    tops = None if subtree is None else select("subtree", subtree, parse, finished, visits)
    subject = Subject("", parse, visits, marks)
    title = f"The syntax tree of a Vue {tree.dialect.version} template"
    return draw_subject(subject, problems, places, view, title, caption, subtree, tops, highlight)


def draw_subject(
    subject: Subject,
    problems: list[Problem],
    places: Places,
    view: View,
    title: str,
    caption: list[Line],
    subtree: Selection | None,
    tops: set[Node] | None,
    highlight: Selection | None,
) -> Figure:
    """`tops` are the nodes that `subtree` selects, and the subject has those of `highlight`."""
    theme, marks = theme_named(view.theme), subject.marks
    if highlight is not None and not marks.highlighted:
        caption.append(note("Nothing matches the highlight.", theme.muted))
    if tops is not None:
        if not tops:
            raise ValueError(f"subtree={subtree!r} matches no element of the tree.")
        subject = subject._replace(visits=_within(tops, subject.visits))
    elsewhere = _pin_warnings(problems, subject.visits, marks)
    digraph, panels, left_out = _draw([subject], view, theme)
    if tops is None:
        caption += warning_notes(elsewhere, subject.parse.tree().text, places, theme)
    caption += left_out
    add_caption(digraph, caption)
    drawn = [v.node for v in subject.visits if v.node not in marks.ghosts]
    count = sum(isinstance(node, Element) and bool(node.tag) for node in drawn)
    return Figure(digraph, f"{title}, with {counted(count, 'element')}", _told(panels, caption))


def draw_diff(
    before: Side, after: Side, counterparts: dict[Node, Node], notes: list[str], view: View
) -> Figure:
    """`counterparts` leads from the nodes of either tree to those of the other."""
    theme, subjects = theme_named(view.theme), []
    for heading, parse, problems, changes in before, after:
        visits, marks = walk(parse.tree().roots), Marks(changes=changes, counterparts=counterparts)
        _pin_warnings(problems, visits, marks)
        subjects.append(Subject(heading, parse, visits, marks))
    digraph, panels, caption = _draw(subjects, view, theme)
    caption[:0] = [note(words, theme.muted) for words in notes]
    if not before.changes and not after.changes:
        caption.insert(0, note("The two trees are the same.", theme.muted))
    add_caption(digraph, caption)
    title = f"Two syntax trees compared: {visible(before.heading)} and {visible(after.heading)}"
    return Figure(digraph, title, _told(panels, caption))


def select(
    option: str, selection: Selection, parse: Parse, finished: list[Visit], drawn: list[Visit]
) -> set[Node]:
    """The whole template decides, so that a choice holds from step to step."""
    if isinstance(selection, str):
        return matching_nodes(option, selection, parse.markup(), finished + drawn)
    found = given_nodes(option, selection, finished)
    chosen = set(map(_identity, found))
    return found | {visit.node for visit in drawn if _identity(visit.node) in chosen}


def _identity(node: Node) -> tuple[int, int]:
    """A key for a node that is the same in every build of one parse."""
    return node.step, node.index if isinstance(node, Element) else -1


def _draw(subjects: list[Subject], view: View, theme: Theme) -> _Drawing:
    _check(view)
    rows = _rows(subjects, view)

    def paint(columns: int) -> list[Panel]:
        return [
            _panel(*each, view.detail, theme, columns) for each in zip(subjects, rows, strict=True)
        ]

    columns = _COLUMNS[view.detail] if len(subjects) == 1 else _DIFF_COLUMNS
    panels = paint(columns)
    is_vue_3 = subjects[0].parse.tree().dialect.tokenizer  # Its props need the room.
    direction = settle(view.direction, panels)
    if direction == "outline" and len(subjects) == 1:
        panels = paint(max(_OUTLINE_COLUMNS, columns if is_vue_3 else 0))

    folds = [row.count for row in chain(*rows) if isinstance(row, Fold)]
    drawn = sum(map(len, rows)) - len(folds)
    spaces = sum(len(subject.visits) for subject in subjects) - drawn - sum(folds)
    counts = (sum(folds), "folded node"), (spaces, "whitespace node")
    left_out = " and ".join(counted(*count) for count in counts if count[0])
    notes = [note(f"Not drawn: {left_out}.", theme.muted)] if left_out else []
    return _Drawing(arrange(panels, direction, theme), panels, notes)


def _check(view: View) -> None:
    choose("detail", view.detail, DETAILS)
    check_count("depth", view.depth, 0)
    check_count("max_nodes", view.max_nodes, 1)
    check_spaces(view.spaces)


def _rows(subjects: list[Subject], view: View) -> list[list[Visit | Fold]]:
    is_small = all(len(subject.visits) <= _ROOM_FOR_SPACES for subject in subjects)
    spaces = is_small if view.spaces is None else view.spaces
    wanted = {node for subject in subjects for node in subject.marks.nodes()}
    trees = [
        [
            visit
            for visit in subject.visits
            if spaces or not _is_space(visit.node) or visit.node in wanted
        ]
        for subject in subjects
    ]
    kept = {
        node for tree in trees for node in worth_drawing(tree, view.depth, view.max_nodes, wanted)
    }
    if len(trees) > 1:  # A node that is folded on one side only would look removed.
        counterparts = subjects[0].marks.counterparts
        kept |= {counterparts[node] for node in kept if node in counterparts}
        within = [v for v in chain(*trees) if view.depth is None or v.depth <= view.depth]
        kept = with_ancestors(kept & {visit.node for visit in within}, within)
    return [fold(tree, kept, wanted) for tree in trees]


def _panel(
    subject: Subject, rows: list[Visit | Fold], detail: str, theme: Theme, columns: int
) -> Panel:
    painter = subject.painter(subject.parse, theme, detail, subject.marks, columns)
    boxes = [
        painter.fold(row.depth, _fold_words(row)) if isinstance(row, Fold) else painter.box(row)
        for row in rows
    ]
    heading = typed(subject.heading, theme, limit=52, bold=True)
    return Panel(boxes or [painter.fold(0, "no nodes")], heading)


def _is_space(node: Node) -> bool:
    return isinstance(node, Text) and node.text == " "


def _fold_words(row: Fold) -> str:
    return f"… {counted(row.count, 'node')}" + (f", {row.wanted:,} marked" if row.wanted else "")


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
    """Where Vue made several elements of one tag, the first that is no mere v-if or v-for."""
    elements = [visit.node for visit in reversed(visits) if isinstance(visit.node, Element)]
    return {
        node.source.index: node
        for node in sorted(elements, key=lambda node: bool(node.tag))
        if node.step >= 0
    }


def _pin_warnings(problems: list[Problem], visits: list[Visit], marks: Marks) -> list[Problem]:
    """Returns those that are about nothing in the tree, such as text outside the root."""
    elements = _by_tag(visits) if problems else {}
    for problem in problems:
        if problem.tag_index in elements:
            marks.warnings.setdefault(elements[problem.tag_index], []).append(problem.code)
    return [problem for problem in problems if problem.tag_index not in elements]


def _told(panels: list[Panel], caption: list[Line]) -> str:
    told = []
    for boxes, heading in panels:
        told += [plain(heading)] if heading else []
        for box in boxes:
            words = " ".join(plain(line) for line in [box.edge_label, *box.lines] if line)
            told.append(f"Level {box.depth + 1}: {words}")
    return "\n".join([*told, *map(plain, caption)])
