"""What each node of a tree looks like: its words, its colours and the label on its edge."""

import json
import re
from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from vuenb.figures.labels import (
    CUT,
    SMALL,
    Line,
    Span,
    columns,
    height,
    plain,
    typed,
    visible,
    width,
)
from vuenb.figures.palette import Hue, Theme
from vuenb.figures.style import lit, note
from vuenb.syntax.markup import NO_VALUE, Attribute
from vuenb.syntax.names import STATIC
from vuenb.syntax.nodes import Comment, Element, Expression, Leaf, Node
from vuenb.syntax.parse import Parse
from vuenb.syntax.vue3.plain_fields import plain_fields
from vuenb.syntax.walking import Visit

PADDING = 13.0  # Left and right of a box's text, together.

MOST_ATTRIBUTES = 8
_CONDITIONS = ("v-if", "v-else-if", "v-else")
_INTERPOLATION = 5  # Its `type` in Vue 3.
_PROP_FIELDS = ("type", "name", "value", "arg", "modifiers", "exp")
_OLD_SLOTS = ("slot", ":slot", "v-bind:slot")
_REPEATED_FIELDS = ("tag", "attrsMap", "rawAttrsMap", "text")


@dataclass
class Box:
    """A node of the drawing. Boxes are listed depth first, so `depth` tells whose child it is."""

    depth: int
    lines: list[Line]
    attributes: dict[str, str]
    edge_label: Line = field(default_factory=list)
    edge_attributes: dict[str, str] = field(default_factory=dict)
    runs_on: bool = True  # Whether its lines may be joined where there is room.
    pair: frozenset[Node] | None = None  # In a diff, its node and that node's counterpart.

    @property
    def width(self) -> float:
        return max(map(width, self.lines)) + PADDING + self._corners

    @property
    def height(self) -> float:
        return sum(map(height, self.lines)) + 5 + self._corners

    @property
    def _corners(self) -> float:
        """A tall box has wide round corners, which its text must keep clear of."""
        return 0 if self.runs_on else 7


class Panel(NamedTuple):
    """One tree of a figure."""

    boxes: list[Box]
    heading: Line


@dataclass
class Marks:
    """What a figure says about nodes beyond what they are."""

    highlighted: set[Node] = field(default_factory=set)
    warnings: dict[Node, list[str]] = field(default_factory=dict)
    changes: dict[Node, str] | None = None  # In a diff: added, removed, moved or changed.
    counterparts: dict[Node, Node] = field(default_factory=dict)
    open: set[Node] = field(default_factory=set)
    ghosts: set[Node] = field(default_factory=set)  # Written, but left out of the tree.

    def nodes(self) -> set[Node]:
        return {*self.highlighted, *self.warnings, *(self.changes or ()), *self.open}


class Painter:
    """Whatever a colour says, a shape or a word says too, so that it survives in print."""

    def __init__(self, parse: Parse, theme: Theme, detail: str, marks: Marks, limit: int) -> None:
        self._theme = theme
        self._detail = detail
        self._marks = marks
        self._limit = limit
        self._parse = parse
        self._dialect = parse.tree().dialect
        self._change_looks = {
            "added": ("+ added", theme.green),
            "removed": ("− removed", theme.red),
            "moved": ("→ moved", theme.orange),
            "changed": ("≠ changed", theme.orange),
        }

    def box(self, visit: Visit) -> Box:
        node, hue = visit.node, self._hue(visit.node)
        box = Box(visit.depth, [], {"color": hue.ink, "fillcolor": hue.fill})
        if isinstance(node, Element):
            on_edge = self._label_edge(box, visit, node) if visit.depth else None
            self._element(box, node, hue, on_edge)
        else:
            assert isinstance(node, Leaf)
            self._leaf(box, node, hue)
        if self._detail == "fields":
            box.lines += self._fields(node, hue)
            box.runs_on = False
        if node in self._marks.ghosts:
            self._fade(box, visit)
        self._mark(box, node)
        return box

    def fold(self, depth: int, words: str) -> Box:
        looks = {"style": "rounded,filled,dashed", "class": "fold"}
        return Box(depth, [[Span(words, self._theme.muted)]], looks, [], {"style": "dashed"})

    def _hue(self, node: Node) -> Hue:
        theme, changes = self._theme, self._marks.changes
        if node in self._marks.ghosts:
            return Hue(theme.muted, theme.background)
        if changes is not None:
            plain = Hue(theme.grey.ink, theme.background)
            return self._change_looks[changes[node]][1] if node in changes else plain
        if not isinstance(node, Element):
            return theme.green if isinstance(node, Expression) else theme.grey
        if node.static:
            return Hue(theme.grey.ink, theme.grey.fill)
        if self._dialect.tokenizer:
            return theme.blue if self._parse.fields(node)["tagType"] == 0 else theme.purple
        is_plain = node.source.parsed.reserved and node.tag not in ("slot", "template")
        return theme.blue if is_plain and node.component is None else theme.purple

    def _element(self, box: Box, element: Element, hue: Hue, on_edge: Attribute | None) -> None:
        name = typed(element.tag, self._theme, hue.ink, limit=self._limit, bold=True)
        box.lines.append([Span("<", hue.ink), *name, Span(">", hue.ink)])
        box.attributes["class"] = "element"
        if self._detail == "attributes":
            listed = [attribute for attribute in element.attributes if attribute is not on_edge]
            other = self._marks.counterparts.get(element)
            theirs = (
                {a.name: a.value for a in other.attributes} if isinstance(other, Element) else {}
            )
            if len(listed) > MOST_ATTRIBUTES:
                listed.sort(key=lambda attribute: theirs.get(attribute.name) == attribute.value)
            shown = listed if len(listed) <= MOST_ATTRIBUTES else listed[: MOST_ATTRIBUTES - 1]
            box.lines += [self._attribute(a, hue, theirs.get(a.name)) for a in shown]
            if rest := len(listed) - len(shown):
                box.lines.append([Span(f"… {rest:,} more attributes", self._theme.muted)])
        is_hidden = self._detail == "tags" or (self._detail == "attributes" and element.synthetic)
        if is_hidden and on_edge is not None and on_edge.name == "v-for":
            condition = typed(element.if_ or "", self._theme, limit=self._limit - 5)
            box.lines.append([Span("v-if ", self._theme.orange.ink), *condition])
        if element.source.implied or element.synthetic:
            box.attributes["style"] = "rounded,filled,dashed"
            self._badge(box, "implied")
        if element.static_root:
            box.attributes["penwidth"] = "1.8"
            self._badge(box, "hoisted root", self._theme.text)
        elif element.static:
            self._badge(box, "static")

    def _attribute(self, attribute: Attribute, hue: Hue, theirs: str | None) -> Line:
        theme = self._theme
        is_code = attribute.parsed.role != STATIC
        ink = theme.orange.ink if is_code and self._marks.changes is None else hue.ink
        line = typed(attribute.name, theme, ink, limit=self._limit - 8)
        if attribute.value or attribute.value_group != NO_VALUE:
            room = self._limit - columns(plain(line)) - 3
            value = typed(_from_difference(attribute.value, theirs, room), theme, limit=room)
            line += [Span('="', theme.muted), *value, Span('"', theme.muted)]
        return line

    def _leaf(self, box: Box, leaf: Leaf, hue: Hue) -> None:
        theme = self._theme
        box.attributes.update({"style": "filled", "class": type(leaf).__name__.lower()})
        other = self._marks.counterparts.get(leaf)
        theirs = other.text if isinstance(other, Leaf) else None
        written = _from_difference(leaf.text, theirs, self._limit - 7)
        if isinstance(leaf, Expression):
            box.lines.append(typed(written, theme, hue.ink, limit=self._limit))
        elif isinstance(leaf, Comment):
            text = typed(written, theme, theme.muted, limit=self._limit - 7)
            box.lines.append([Span("<!--", theme.muted), *text, Span("-->", theme.muted)])
            box.attributes.update(shape="note", color=theme.line, fillcolor=theme.background)
        else:
            text = typed(written, theme, limit=self._limit - 2)
            box.lines.append([Span('"', theme.muted), *text, Span('"', theme.muted)])
            box.attributes["color"] = theme.line

    def _fields(self, node: Node, hue: Hue) -> list[Line]:
        fields = self._parse.fields(node)
        if self._dialect.tokenizer:
            fields = _vue_3_fields(plain_fields(fields))
        return [
            [
                Span(f"{name}: ", hue.ink),
                *typed(_as_javascript(value), self._theme, limit=max(8, self._limit - len(name))),
            ]
            for name, value in fields.items()
            if name not in _REPEATED_FIELDS and value != []
        ]

    def _label_edge(self, box: Box, visit: Visit, element: Element) -> Attribute | None:
        """Returns the attribute that the label gives, which the box need not repeat."""
        theme = self._theme
        written = None if element.source.in_v_pre else _structural_attribute(element, visit)
        if self._dialect.tokenizer and written is not None and written.name in _OLD_SLOTS:
            return None  # To Vue 3 it is an attribute like any other.
        if (loop := self._loop_around_condition(element, visit)) is not None:
            written, name, value = loop, loop.name, loop.value
        elif element.synthetic and visit.relation == "branch":
            name, value = "v-else-if" if visit.label else "v-else", visit.label or ""
        elif element.synthetic and element.if_ is not None:
            name, value = "v-if", element.if_
        elif written is not None:
            name, value = written.name, written.value
        elif visit.relation == "slot":
            name, value = "slot", re.sub(r'^"([^"]*)"$', r"\1", visit.label or "")
        else:
            return None
        hue = theme.orange if name in (*_CONDITIONS, "v-for") else theme.purple
        ink = hue.ink if self._marks.changes is None else theme.muted
        box.edge_label = typed(name, theme, ink, limit=self._limit - 8, bold=True, size=SMALL)
        room = self._limit - columns(plain(box.edge_label))
        if value:
            box.edge_label += note(" ", ink)
            box.edge_label += typed(value, theme, ink, limit=room, size=SMALL)
        box.edge_attributes = {"color": ink}
        if visit.relation != "child":  # Vue keeps it elsewhere than in `children`.
            box.edge_attributes["style"] = "dashed"
        is_cut = plain(box.edge_label) != f"{name} {value}".removesuffix(" ")
        other = self._marks.counterparts.get(element)
        if is_cut and isinstance(other, Element) and other.value_of(name) not in (None, value):
            return None  # In a diff, the box shows the part that differs.
        return written if written and written.name == name else None

    def _loop_around_condition(self, element: Element, visit: Visit) -> Attribute | None:
        """Vue 2 tests a v-if inside the element's v-for, but a v-else-if outside it."""
        if not self._dialect.loops_first or visit.relation != "child" or element.if_ is None:
            return None
        loops = [a for a in element.source.attributes if a.name == "v-for"]
        return loops[-1] if loops and element.loop is not None else None

    def _fade(self, box: Box, visit: Visit) -> None:
        style = "rounded,filled,dotted" if isinstance(visit.node, Element) else "filled,dotted"
        box.attributes.update(style=style, color=self._theme.muted, penwidth="1.2")
        box.attributes["class"] += " dropped"
        box.edge_attributes.update(style="dotted", color=self._theme.muted, penwidth="1.2")
        if visit.parent not in self._marks.ghosts:
            self._badge(box, "dropped")

    def _mark(self, box: Box, node: Node) -> None:
        marks, theme = self._marks, self._theme
        if node in marks.counterparts:
            box.pair = frozenset([node, marks.counterparts[node]])
        if node in marks.open:
            self._badge(box, "open")
        if marks.changes is not None and node in marks.changes:
            words, hue = self._change_looks[marks.changes[node]]
            box.attributes.update(color=hue.ink, fillcolor=hue.fill, penwidth="1.8")
            self._badge(box, words, hue.ink)
        elif marks.changes is not None:
            box.attributes["color"] = theme.line
        for code in dict.fromkeys(marks.warnings.get(node, ())):
            box.lines.append(note(f"⚠ {code}", theme.red.ink))
            box.attributes.update(color=theme.red.ink, penwidth="1.4")
        if node in marks.highlighted:
            box.attributes |= lit(theme) | {"class": f"{box.attributes['class']} highlighted"}

    def _badge(self, box: Box, words: str, color: str | None = None) -> None:
        box.lines.append(note(words, color or self._theme.muted))


def _vue_3_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """A line for each prop, and none for the text that the box shows already."""
    props = fields.pop("props", [])
    if fields["type"] != _INTERPOLATION:
        fields.pop("content", None)
    for number, prop in enumerate(props):
        said = {name: prop[name] for name in _PROP_FIELDS if prop.get(name, []) != []}
        fields[f"props[{number}]"] = said
        if loop := prop.get("forParseResult"):
            fields[f"props[{number}].forParseResult"] = loop
    return fields


def _structural_attribute(element: Element, visit: Visit) -> Attribute | None:
    """What puts it in a chain of conditions or in a slot of its parent."""
    for attribute in element.attributes:
        name = attribute.name
        if name in _CONDITIONS and visit.relation != "slot":
            return attribute
        is_v_slot = attribute.parsed.slot is not None
        is_slot = name in _OLD_SLOTS or (is_v_slot and element.tag == "template")
        if is_slot and visit.relation != "branch":
            return attribute
    return None


def _from_difference(ours: str, theirs: str | None, room: int) -> str:
    """Cuts the start of a text if what differs from its counterpart would be cut off its end."""
    if theirs is None or theirs == ours:
        return ours
    same = sum(takewhile(bool, map(eq, ours, theirs)))
    if same <= room // 4 or not visible(ours[:same], room - 4).endswith(CUT):
        return ours
    return CUT + ours[same - room // 4 :]


def _as_javascript(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k}: {_as_javascript(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_javascript, value)) + "]"
    return f"'{value}'" if isinstance(value, str) else json.dumps(value)
