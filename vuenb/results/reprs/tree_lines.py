"""The tree as lines of tinted text: how the reprs, a diff and the player all show it."""

from collections.abc import Container, Iterator, Sequence

from vuenb.figures.ghosts import with_ghosts
from vuenb.results.reprs.excerpts import differing_excerpt, excerpt
from vuenb.results.reprs.html_pieces import escape, tinted
from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.names import STATIC
from vuenb.syntax.nodes import Comment, Element, Expression, Leaf, Node
from vuenb.syntax.tree import Tree
from vuenb.syntax.walking import Visit

Piece = tuple[str, str]  # Text, and its hue in the palette.

_MOST_ATTRIBUTES = 8
_FEW_ATTRIBUTES = 3  # Of more, a diff shows only those that differ.


def label(visit: Visit, other: Node | None = None) -> list[Piece]:
    """A node, and how it hangs from its parent if it is not among the `children`.

    In a diff, `other` is its counterpart, and what differs from that is never cut.
    """
    pieces = node_label(visit.node, other)
    if visit.relation == "branch":
        pieces.insert(0, ("ifConditions: ", "muted"))
    elif visit.relation == "slot":
        pieces.insert(0, (f"scopedSlots[{excerpt(visit.label or '')}]: ", "muted"))
    return pieces


def node_label(node: Node, other: Node | None = None) -> list[Piece]:
    if isinstance(node, Element):
        return _element_label(node, other if isinstance(other, Element) else None)
    assert isinstance(node, Leaf)
    text = differing_excerpt(node.text, other.text if isinstance(other, Leaf) else None, 60)
    if isinstance(node, Comment):
        return [(f"<!--{text}-->", "muted")]
    return [(f'"{text}"', "green" if isinstance(node, Expression) else "grey")]


def _element_label(element: Element, other: Element | None) -> list[Piece]:
    hue = "blue" if element.synthetic else tag_hue(element.source)
    pieces = [(f"<{excerpt(element.tag)}", hue)]
    shown = element.attributes
    theirs = {} if other is None else {each.name: each.value for each in other.attributes}
    if other is not None and max(len(shown), len(theirs)) > _FEW_ATTRIBUTES:
        ours = {each.name: each.value for each in shown}
        if ours != theirs:
            shown = [each for each in shown if theirs.get(each.name) != each.value]
    shown = shown[:_MOST_ATTRIBUTES]
    pieces += (_attribute_label(each, theirs.get(each.name)) for each in shown)
    if len(element.attributes) > len(shown):
        pieces.append((" …", "muted"))
    pieces.append((">", hue))
    if element.synthetic or element.source.implied:
        pieces.append((" made up by Vue", "muted"))
    return pieces


def _attribute_label(attribute: Attribute, theirs: str | None) -> Piece:
    value = f'="{differing_excerpt(attribute.value, theirs)}"' if attribute.value else ""
    return f" {excerpt(attribute.name)}{value}", attribute_hue(attribute)


def tag_hue(tag: Tag) -> str:
    return "blue" if tag.parsed.reserved else "purple"


def attribute_hue(attribute: Attribute) -> str:
    return "grey" if attribute.parsed.role == STATIC else "orange"


def with_dropped(tree: Tree) -> tuple[list[Visit], list[int]]:
    """The tree with the elements that Vue leaves out of it put back, and the rows of those."""
    visits, ghosts = with_ghosts(tree)
    return visits, [row for row, visit in enumerate(visits) if visit.node in ghosts]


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


def lines(
    visits: Sequence[Visit], start: int, stop: int, ghosts: Container[Node] = ()
) -> Iterator[list[Piece]]:
    """The lines of `visits[start:stop]`, then a count of those that are left out."""
    shown = visits[start:stop]
    if start:
        yield [(f"… {start:,} before", "muted")]
    for guide, visit in zip(guides(shown), shown, strict=True):
        pieces = label(visit)
        if visit.node in ghosts:
            pieces = [(f"{as_text(pieces)} (dropped)", "muted")]
        yield [(guide, "muted"), *pieces]
    if len(visits) > stop:
        yield [(f"… {len(visits) - stop:,} more", "muted")]


def as_text(pieces: list[Piece]) -> str:
    return "".join([text for text, _ in pieces])


def as_html(pieces: list[Piece]) -> str:
    return "".join(tinted(text, hue) if text.strip() else escape(text) for text, hue in pieces)
