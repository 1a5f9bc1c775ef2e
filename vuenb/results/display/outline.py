"""The tree as lines of tinted text: how the reprs, a diff and the player all show it."""

from collections.abc import Iterator, Sequence
from heapq import merge

from vuenb.results.display.excerpts import excerpt
from vuenb.results.display.markup_html import escape, tinted
from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.nodes import Comment, Element, Expression, Leaf, Node
from vuenb.syntax.tree import Tree
from vuenb.syntax.walking import Visit, walk

Piece = tuple[str, str]  # Text, and its hue in the palette.

_MOST_ATTRIBUTES = 8


def label(visit: Visit) -> list[Piece]:
    """A node, and how it hangs from its parent if it is not among the `children`."""
    pieces = node_label(visit.node)
    if visit.relation == "branch":
        pieces.insert(0, ("ifConditions: ", "muted"))
    elif visit.relation == "slot":
        pieces.insert(0, (f"scopedSlots[{excerpt(visit.label or '')}]: ", "muted"))
    return pieces


def node_label(node: Node) -> list[Piece]:
    if isinstance(node, Element):
        return _element_label(node)
    assert isinstance(node, Leaf)
    text = excerpt(node.text, 60)
    if isinstance(node, Comment):
        return [(f"<!--{text}-->", "muted")]
    return [(f'"{text}"', "green" if isinstance(node, Expression) else "grey")]


def _element_label(element: Element) -> list[Piece]:
    hue = "blue" if element.synthetic else tag_hue(element.source)
    pieces = [(f"<{excerpt(element.tag)}", hue)]
    pieces += map(_attribute_label, element.attributes[:_MOST_ATTRIBUTES])
    if len(element.attributes) > _MOST_ATTRIBUTES:
        pieces.append((" …", "muted"))
    pieces.append((">", hue))
    if element.synthetic or element.source.implied:
        pieces.append((" made up by Vue", "muted"))
    return pieces


def _attribute_label(attribute: Attribute) -> Piece:
    value = f'="{excerpt(attribute.value)}"' if attribute.value else ""
    return f" {excerpt(attribute.name)}{value}", attribute_hue(attribute)


def tag_hue(tag: Tag) -> str:
    return "blue" if tag.parsed.reserved else "purple"


def attribute_hue(attribute: Attribute) -> str:
    return "orange" if attribute.name.startswith(("v-", ":", "@", "#")) else "grey"


def with_dropped(tree: Tree) -> tuple[list[Visit], list[int]]:
    """The tree with the elements that Vue leaves out of it put back, and the rows of those."""
    kept = walk(tree.roots)
    depths = {id(visit.node): visit.depth for visit in kept}
    placed = {visit.node.source.index for visit in kept if isinstance(visit.node, Element)}
    dropped: list[Visit] = []
    for element in tree.elements:
        if element.source.index not in placed:
            depth = depths.get(id(tree.parent(element)), -1) + 1
            for visit in walk([element]):
                dropped.append(visit._replace(depth=visit.depth + depth))
                depths[id(visit.node)] = visit.depth + depth
                if isinstance(visit.node, Element):
                    placed.add(visit.node.source.index)
    dropped.sort(key=_start)
    visits = list(merge(kept, dropped, key=_start))
    out = {id(visit.node) for visit in dropped}
    return visits, [row for row, visit in enumerate(visits) if id(visit.node) in out]


def _start(visit: Visit) -> int:
    return visit.node.start


def guides(visits: Sequence[Visit]) -> list[str]:
    """The box-drawing lines before each node."""
    drawn: list[str] = []
    continues: list[bool] = []  # At each depth: is there a later node under the same parent?
    for visit in reversed(visits):
        depth = visit.depth
        continues = (continues + [False] * (depth + 1))[: depth + 1]
        trunk = "".join("│ " if more else "  " for more in continues[1:depth])
        drawn.append(trunk + ("├ " if continues[depth] else "└ ") if depth else "")
        continues[depth] = True
    return drawn[::-1]


def lines(visits: Sequence[Visit], start: int, stop: int) -> Iterator[list[Piece]]:
    """The lines of `visits[start:stop]`, then a count of those that are left out."""
    shown = visits[start:stop]
    if start:
        yield [(f"… {start:,} before", "muted")]
    for guide, visit in zip(guides(shown), shown, strict=True):
        yield [(guide, "muted"), *label(visit)]
    if len(visits) > stop:
        yield [(f"… {len(visits) - stop:,} more", "muted")]


def as_text(pieces: list[Piece]) -> str:
    return "".join([text for text, _ in pieces])


def as_html(pieces: list[Piece]) -> str:
    return "".join(tinted(text, hue) if text.strip() else escape(text) for text, hue in pieces)
