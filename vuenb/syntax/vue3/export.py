"""The parsed tree as plain data, in the shape of Vue's AST."""

from bisect import bisect_left
from typing import Final, final

from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.javascript import code_units
from vuenb.syntax.limits import room_to_recurse
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.loops import Loop, parse_loop
from vuenb.syntax.vue3.parsed import Comment, Element, Interpolation, Node, Prop, Text, Tree

Data = dict[str, object]

_ROOT_LISTS: Final = ("helpers", "components", "directives", "hoists", "imports", "cached")


def to_dict(tree: Tree) -> Data:
    exporter = Exporter(tree.text)
    with CollectorPause(), room_to_recurse(tree.recording.depth):
        children = [exporter.node(child) for child in tree.children]
    data: Data = {"type": 0, "source": tree.text, "children": children}
    for name in _ROOT_LISTS:
        data[name] = []
    data["temps"] = 0
    data["loc"] = exporter.location(0, len(tree.text))
    return data


@final
class Exporter:
    def __init__(self, text: str, *, quotes_source: bool = True) -> None:
        self._quotes_source: Final = quotes_source  # In each `loc`, which is costly for a parent.
        self._text: Final = text
        self._newlines: Final[list[int]] = []  # To Vue, a lone CR ends no line.
        at = text.find("\n")
        while at >= 0:
            self._newlines.append(at)
            at = text.find("\n", at + 1)

    def node(self, node: Node) -> Data:
        data = self.fields(node)
        if isinstance(node, Element):
            data["children"] = [self.node(child) for child in node.children]
        return data

    def fields(self, node: Node) -> Data:
        """A node without the nodes beneath it."""
        if isinstance(node, Element):
            return self._element(node)
        if isinstance(node, Comment):
            return {"type": 3, "content": node.content, "loc": self._comment_location(node)}
        location = self.location(node.start, node.end)
        if isinstance(node, Text):
            return {"type": 2, "content": node.content, "loc": location}
        assert isinstance(node, Interpolation)
        content = self._expression(node.code, False, node.code_start, node.code_end)
        return {"type": 5, "content": content, "loc": location}

    def _comment_location(self, node: Comment) -> Data:
        """Vue allows for `<!--` and `-->` even around `</1>`, and so can cut an emoji in half."""
        text, start, end = self._text, node.start, node.end
        source = text[start:end]
        first = start + len("<!--")
        if start >= 0 and source[:1] > "\uffff":
            if source[2:3] == "<":
                start, source = start + 1, code_units(source[0])[1] + source[1:]
            else:
                first -= 1
        if end == first + len(node.content) + len("-->") <= len(text) and source[-1:] > "\uffff":
            source = source[:-1] + code_units(source[-1])[0]
        return {
            "start": self._position(start, start),
            "end": self._position(end, end - len("->")),
            "source": source if self._quotes_source else "",
        }

    def location(self, start: int, end: int) -> Data:
        return {
            "start": self._position(start, start),
            "end": self._position(end, end),
            "source": self._text[start:end] if self._quotes_source else "",
        }

    def _position(self, offset: int, read: int) -> Data:
        """Vue counts only the newlines that it has read, which are those before `read`."""
        line = bisect_left(self._newlines, min(offset, read))
        column = offset - self._newlines[line - 1] if line else offset + 1
        return {"column": column, "line": line + 1, "offset": offset}

    def _element(self, element: Element) -> Data:
        location = self.location(element.start, element.end)
        location["end"] = self._position(element.end, element.closed_at + 1)
        data: Data = {
            "type": 1,
            "tag": element.tag,
            "ns": element.namespace,
            "tagType": element.tag_type,
            "props": [self.prop(prop) for prop in element.props],
            "loc": location,
        }
        if element.self_closing:
            data["isSelfClosing"] = True
        return data

    def prop(self, prop: Prop) -> Data:
        data = self._attribute(prop) if prop.kind == parsed.ATTRIBUTE else self._directive(prop)
        if prop.arg is not None:
            data["arg"] = self._expression(
                prop.arg, prop.arg_is_static, prop.arg_start, prop.arg_end
            )
        data["loc"] = self.location(prop.start, prop.end)
        return data

    def _attribute(self, prop: Prop) -> Data:
        name_location = self.location(prop.start, prop.name_end)
        data: Data = {"type": 6, "name": prop.name, "nameLoc": name_location}
        if prop.value is not None:
            quote = int(prop.quote != parsed.UNQUOTED)
            location = self.location(prop.value_start - quote, prop.value_end + quote)
            if prop.was_directive:
                location["source"] = self._text[prop.value_start : prop.value_end]
            data["value"] = {"type": 2, "content": prop.value, "loc": location}
        return data

    def _directive(self, prop: Prop) -> Data:
        written = self._text[prop.start : prop.written_name_end]
        data: Data = {"type": 7, "name": prop.name, "rawName": written}
        if prop.value is not None:
            data["exp"] = self._expression(prop.value, False, prop.value_start, prop.value_end)
            if prop.kind == parsed.FOR and (loop := parse_loop(prop.value, prop.value_start)):
                data["forParseResult"] = self._loop(loop)
        data["modifiers"] = [
            self._expression(each.name, each.start >= 0, max(each.start, 0), max(each.end, 0))
            for each in prop.modifiers or []
        ]
        return data

    def _loop(self, loop: Loop) -> Data:
        parts = {"source": loop.source, "value": loop.value, "key": loop.key, "index": loop.index}
        data: Data = {
            name: self._expression(part.code, False, part.start, part.end)
            for name, part in parts.items()
            if part is not None
        }
        data["finalized"] = False
        return data

    def _expression(self, content: str, is_static: bool, start: int, end: int) -> Data:
        return {
            "type": 4,
            "loc": self.location(start, end),
            "content": content,
            "isStatic": is_static,
            "constType": 3 if is_static else 0,
        }
