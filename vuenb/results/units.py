"""What a diff pairs up: nodes, or between Vue 2 and 3, what is written as one thing."""

from typing import NamedTuple

from vuenb.results.template import Template
from vuenb.syntax.javascript import skip_space
from vuenb.syntax.nodes import Element, Expression, Node, Text
from vuenb.syntax.walking import Visit


class Unit(NamedTuple):
    visit: Visit
    parent: Node | None
    relation: str
    place: int  # Where it is in the text.
    rest: list[Visit]  # The other nodes that Vue made of the same thing.


def units(template: Template, as_written: bool) -> list[Unit]:
    """`as_written` undoes what only one of Vue 2 and Vue 3 does to its tree.

    Vue 2 hangs a v-else from its v-if and makes up elements. Vue 3 cuts text at each interpolation.
    """
    visits = template.walk()
    if not as_written:
        return [Unit(v, v.parent, v.relation, v.node.start, []) for v in visits]
    found: list[Unit] = []
    by_tag: dict[int, Unit] = {}
    joins_text = template.in_force.dialect.tokenizer
    for visit in visits:
        node = visit.node
        around = None if visit.parent is None else by_tag[visit.parent.source.index]
        parent = around and (around.parent if visit.relation == "branch" else around.visit.node)
        is_made_up = isinstance(node, Element) and node.source.index in by_tag
        if is_made_up or (joins_text and found and _continues(found[-1], visit)):
            found[-1].rest.append(visit)
        else:
            found.append(Unit(visit, parent, "child", node.start, []))
            if isinstance(node, Element):
                by_tag[node.source.index] = found[-1]
    return [_placed(unit, template.tree.text) for unit in found]


def texts_of(unit: Unit) -> list[Text | Expression]:
    nodes = [visit.node for visit in (unit.visit, *unit.rest)]
    return [node for node in nodes if isinstance(node, Text | Expression)]


def _continues(unit: Unit, visit: Visit) -> bool:
    are_texts = all(isinstance(v.node, Text | Expression) for v in (unit.visit, visit))
    return are_texts and unit.visit.parent is visit.parent


def _placed(unit: Unit, text: str) -> Unit:
    """Text is known by its first visible character, since the two drop different whitespace."""
    start = unit.visit.node.tree_start
    if texts := texts_of(unit):
        visible = skip_space(text, start, texts[-1].tree_end)
        start = visible if visible < texts[-1].tree_end else start
    return unit._replace(place=start)
