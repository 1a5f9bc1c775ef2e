"""The figure of Vue 3's transformed tree: if and for nodes, blocks, patch flags and caching."""

from bisect import bisect_left
from functools import partial

from vuenb.figures.boxes import MOST_ATTRIBUTES, Box, Marks, Painter
from vuenb.figures.figure import Figure
from vuenb.figures.labels import SMALL, Line, Span, typed
from vuenb.figures.palette import Theme
from vuenb.figures.style import note, theme_named
from vuenb.figures.tree_figure import Subject, View, draw_subject, select
from vuenb.queries.nodes import Selection
from vuenb.syntax import names, nodes
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.code import Expression
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.outline import (
    CACHED,
    ONCE,
    STRINGIFIED,
    Entry,
    flags_of,
    hoisted_props,
    outline,
)
from vuenb.syntax.vue3.transformed import (
    BranchNode,
    CommentNode,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    StaticNode,
    TextNode,
)
from vuenb.syntax.walking import Visit, walk

_REUSES = {CACHED: "cached", ONCE: "rendered once", STRINGIFIED: "stringified, cached"}
_WRAPPING = ("v-if", "v-else-if", "v-else", "v-for")


def draw_transformed(
    parse: Vue3Parse,
    roots: list[Node],
    problems: list[Problem],
    places: Places,
    view: View,
    subtree: Selection | None,
    highlight: Selection | None,
) -> Figure:
    """`roots` is the transformed tree. Selections are made in the tree as it is written."""
    written, stand_ins = walk(parse.tree().roots), _StandIns(parse, outline(roots))
    marks = Marks()
    tops = None
    if highlight is not None:
        chosen = select("highlight", highlight, parse, written, [])
        marks.highlighted = stand_ins.of(chosen, outer=False)
    if subtree is not None:
        tops = stand_ins.of(select("subtree", subtree, parse, written, []))
    painter = partial(_TransformedPainter, stand_ins.entries)
    subject = Subject("", parse, stand_ins.visits, marks, painter)
    muted = theme_named(view.theme).muted
    caption = [note("The roots are in a fragment, which is a block.", muted)] * (len(roots) > 1)
    title = "The transformed tree of a Vue 3 template"
    return draw_subject(subject, problems, places, view, title, caption, subtree, tops, highlight)


class _StandIns:
    """The transformed tree as the nodes that figures know how to choose, fold and lay out."""

    def __init__(self, parse: Vue3Parse, entries: list[Entry]) -> None:
        self._parse = parse
        self._leaves = [v.node for v in walk(parse.tree().roots) if isinstance(v.node, nodes.Leaf)]
        self._starts = [leaf.tree_start - parse.start for leaf in self._leaves]
        self.visits: list[Visit] = []
        self.entries: dict[nodes.Node, Entry] = {}
        self.written: dict[nodes.Node, list[nodes.Node]] = {}  # What each stands for.
        parents: dict[Node | None, nodes.Element] = {}
        for entry in entries:
            node, parent = self._make(entry.node), parents.get(entry.parent)
            if isinstance(node, nodes.Element):
                parents[entry.node] = node
            self.entries[node] = entry
            self.visits.append(
                Visit(node, parent, entry.depth, "child" if parent else "root", None)
            )

    def of(self, chosen: set[nodes.Node], *, outer: bool = True) -> set[nodes.Node]:
        """With `outer`, also the branch and the loop that are written on a chosen element."""
        found = [node for node, written in self.written.items() if chosen.intersection(written)]
        if outer:
            return set(found)
        return set({self.written[node][0]: node for node in found}.values())

    def _make(self, node: Node) -> nodes.Node:
        if isinstance(node, TextNode | CommentNode):
            return self._leaf(node)
        elements = self._parse.tree().elements
        if not isinstance(node, ElementNode | BranchNode | ForNode):
            # A chain or a string of HTML is written on no one element, so any tag will do.
            return (
                nodes.Element("", elements[0].source, [], -1, -1) if elements else self._leaf(node)
            )
        written = elements[node.source.index]
        attributes = written.attributes
        if isinstance(node, ElementNode) and not (written.source.in_v_pre or _fills_slot(node)):
            attributes = [each for each in attributes if each.name not in _WRAPPING]
        if len(attributes) > MOST_ATTRIBUTES:  # The directives explain the flags, so they stay.
            attributes = sorted(attributes, key=lambda each: each.parsed.role == names.STATIC)
        tag = written.tag if isinstance(node, ElementNode) else ""
        made = nodes.Element(tag, written.source, attributes, written.step, -1)
        self.written[made] = [written]
        return made

    def _leaf(self, node: Node) -> nodes.Node:
        first = bisect_left(self._starts, max(node.start, 0))
        joined = self._leaves[first : max(first + 1, bisect_left(self._starts, node.end))]
        text = "".join(leaf.text for leaf in joined if isinstance(leaf, nodes.Leaf))
        made: nodes.Leaf = nodes.Text(text, node.start, node.end, joined[0].step, -1)
        if isinstance(node, CommentNode):
            made = nodes.Comment(node.content, node.start, node.end, made.step, -1)
        elif any(isinstance(leaf, nodes.Expression) for leaf in joined):
            made = nodes.Expression(text, node.start, node.end, made.step, -1)
        self.written[made] = list(joined)
        return made


class _TransformedPainter(Painter):
    def __init__(
        self,
        entries: dict[nodes.Node, Entry],
        parse: Vue3Parse,
        theme: Theme,
        detail: str,
        marks: Marks,
        limit: int,
    ) -> None:
        super().__init__(parse, theme, detail, marks, limit)
        self._entries = entries
        self._text = parse.ast.text

    def box(self, visit: Visit) -> Box:
        theme, entry = self._theme, self._entries[visit.node]
        node = entry.node
        if entry.reuse:
            hue = theme.grey
        elif isinstance(node, IfNode | BranchNode | ForNode):
            hue = theme.orange
        else:
            hue = self._hue(visit.node)
        box = Box(visit.depth, [], {"color": hue.ink, "fillcolor": hue.fill})
        if isinstance(visit.node, nodes.Leaf):
            self._leaf(box, visit.node, hue)
        elif isinstance(node, ElementNode) and isinstance(visit.node, nodes.Element):
            self._element(box, visit.node, hue, None)
        else:
            box.lines.append(self._heading(node, hue.ink))
            box.attributes.update({"style": "filled", "class": "structure"})
        if self._detail == "fields" and isinstance(node, ElementNode):
            box.lines += self._fields(visit.node, hue)
            box.runs_on = False
        self._describe(box, entry)
        self._mark(box, visit.node)
        return box

    def _heading(self, node: Node, ink: str) -> Line:
        name, code = "if", ""
        if isinstance(node, StaticNode):
            name = "static HTML"
        elif isinstance(node, BranchNode):
            directive = next(p for p in node.source.props if p.kind & parsed.BRANCH)
            name = f"v-{directive.name}"
            code = "" if node.condition is None else self._written(node.condition)
        elif isinstance(node, ForNode):
            name = "for"
            code = [p.value for p in node.source.props if p.kind == parsed.FOR and p.value][-1]
        heading = [Span(name, ink, bold=True)]
        words = typed(code.strip(), self._theme, limit=self._limit - len(name))
        return [*heading, Span(" "), *words] if words else heading

    def _written(self, code: Expression) -> str:
        return self._text[code.start : code.end] if code.start >= 0 else ""

    def _describe(self, box: Box, entry: Entry) -> None:
        theme, node, vnode = self._theme, entry.node, entry.vnode
        words = []
        if entry.reuse and not entry.is_inside:
            words.append(_REUSES[entry.reuse])
        if vnode is not None and vnode.is_block:
            words.append("block")
            box.attributes["penwidth"] = "1.8"
        if isinstance(node, ElementNode) and node.directive_with_value(parsed.MEMO):
            words.append("memo")
        if vnode is not None and hoisted_props(vnode):
            words.append("props hoisted")
        if words:
            box.lines.append(note(", ".join(words), theme.muted))
        flags = [] if entry.reuse else flags_of(entry)
        if flags:
            box.lines.append([Span(" ".join(flags), theme.green.ink, True, SMALL)])
        if vnode is not None and vnode.dynamic_props and "PROPS" in flags:
            listed = f"[{', '.join(vnode.dynamic_props)}]"
            box.lines.append(typed(listed, theme, theme.green.ink, limit=self._limit, size=SMALL))


def _fills_slot(node: ElementNode) -> bool:
    return node.tag_type == parsed.TEMPLATE and node.directive(parsed.SLOT) is not None
