"""The tree that the transforms give. Each node has the code that renders it."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import stringify
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Call, Code, Concatenation, Conditional, Expression, Function, raw
from vuenb.syntax.vue3.whitespace import is_blank

UNKNOWN: Final = -1


class Node(Code):
    code: Code | None  # None for a branch, and for a <template> that fills a slot.


@final
class Children(Code):
    """Nodes as an array. It shares their list, so it follows what is stringified later."""

    def __init__(self, nodes: list[Node]) -> None:
        self.start = -1
        self.end = -1
        self.nodes: Final = nodes


@final
class Iteration:
    """A v-for's source, and its value, key and index."""

    def __init__(self, source: Expression, aliases: list[Expression | None]) -> None:
        self.source: Final = source
        self.aliases: Final = aliases


@final
class Binding:
    """A prop as the transforms see it. An attribute's name is its `arg` and its value its `exp`."""

    def __init__(self, source: parsed.Prop, arg: Expression | None, exp: Expression | None) -> None:
        self.source: Final = source
        self.kind = source.kind
        self.arg = arg
        self.exp = exp
        self.iteration: Iteration | None = None  # Of the v-for on a slot's <template>.

    def is_named(self, name: str) -> bool:
        arg = self.arg
        return arg is not None and arg.is_static and arg.content == name


def bind(prop: parsed.Prop) -> Binding:
    arg: Expression | None = None
    exp: Expression | None = None
    is_attribute = prop.kind == parsed.ATTRIBUTE
    if is_attribute:
        arg = _expression(prop.name, True, prop.start, prop.written_name_end)
    elif (written := prop.arg) is not None:
        arg = _expression(written, prop.arg_is_static, prop.arg_start, prop.arg_end)
    if (value := prop.value) is not None:
        exp = _expression(value, is_attribute, prop.value_start, prop.value_end)
    return Binding(prop, arg, exp)


def _expression(content: str, is_static: bool, start: i64, end: i64) -> Expression:
    if is_static:
        return Expression(content, True, flags.CAN_STRINGIFY, start, end)
    return Expression(content, False, flags.NOT_CONSTANT, start, end)


@final
class ElementNode(Node):
    def __init__(self, source: parsed.Element) -> None:
        self.start = source.start
        self.end = source.end
        self.code = None
        self.source: Final = source
        self.tag_type: Final = source.tag_type
        self.props = [bind(prop) for prop in source.props]
        self.prop_kinds = source.prop_kinds
        self.children: list[Node] = []
        self.has_children = len(source.children) > 0
        self.constancy: i64 = UNKNOWN  # Known once the caching has asked.
        # What a component found out about its children, so that those around it need not look.
        self.may_use_scope = True
        self.may_hold_outlet = True
        self.slot_function: Function | None = None  # Of a <template> that always fills its slot.

    def directive(self, kinds: i64) -> Binding | None:
        if self.prop_kinds & kinds:
            for prop in self.props:
                if prop.kind & kinds:
                    return prop
        return None

    def directive_with_value(self, kinds: i64) -> Binding | None:
        if self.prop_kinds & kinds:
            for prop in self.props:
                if prop.kind & kinds and prop.exp is not None:
                    return prop
        return None

    def prop(self, name: str, allow_empty: bool = False) -> Binding | None:
        """The attribute or the v-bind of that name."""
        for prop in self.props:
            if (
                prop.kind & (parsed.ATTRIBUTE | parsed.BIND)
                and (allow_empty or prop.exp is not None)
                and prop.is_named(name)
            ):
                return prop
        return None

    def take(self, kinds: i64) -> list[Binding]:
        """Removes the directives of these kinds."""
        taken = [prop for prop in self.props if prop.kind & kinds]
        self.props = [prop for prop in self.props if not prop.kind & kinds]
        self.prop_kinds &= ~kinds
        return taken


@final
class TextNode(Node):
    """Text and interpolations that follow one another. The static parts are the text."""

    def __init__(self, part: Expression, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.content: Final = Concatenation([part], start, end)
        self.code = self.content
        self.constancy = part.constancy
        self.is_call = False  # It is a node of its own, not the text of its element.

    def plain_text(self) -> str | None:
        parts = self.content.parts
        return parts[0].content if len(parts) == 1 and parts[0].is_static else None


@final
class CommentNode(Node):
    def __init__(self, source: parsed.Comment) -> None:
        self.start = source.start
        self.end = source.end
        self.content: Final = source.content
        self.code = Call(helpers.CREATE_COMMENT, [raw(stringify(source.content))])


@final
class BranchNode(Node):
    def __init__(
        self, element: ElementNode, condition: Expression | None, key: Binding | None
    ) -> None:
        self.start = element.start
        self.end = element.end
        self.code = None
        self.source: Final = element.source
        self.condition: Final = condition
        self.user_key: Final = key
        self.children: list[Node] = []


@final
class IfNode(Node):
    def __init__(self, first: BranchNode, first_key: i64) -> None:
        self.start = first.start
        self.end = first.end
        self.code = None
        self.branches: Final = [first]
        self.first_key: Final = first_key
        self.last_test: Conditional | None = None


@final
class ForNode(Node):
    def __init__(self, element: ElementNode, iteration: Iteration) -> None:
        self.start = element.start
        self.end = element.end
        self.code = None
        self.source: Final = element.source
        self.iteration: Final = iteration
        self.children: Final[list[Node]] = []


@final
class StaticNode(Node):
    """Siblings that became one string of HTML."""

    def __init__(self, nodes: list[Node], html: str, code: Code) -> None:
        self.start = nodes[0].start
        self.end = nodes[-1].end
        self.code = code
        self.nodes: Final = nodes
        self.html: Final = html


def is_blank_text(node: Node) -> bool:
    text = node.plain_text() if isinstance(node, TextNode) else None
    return text is not None and is_blank(text)


def is_comment_or_blank(node: Node) -> bool:
    return isinstance(node, CommentNode) or is_blank_text(node)


def sole_node(nodes: list[Node]) -> Node | None:
    """The only one that is not a comment."""
    found: Node | None = None
    for node in nodes:
        if not isinstance(node, CommentNode):
            if found is not None:
                return None
            found = node
    return found
