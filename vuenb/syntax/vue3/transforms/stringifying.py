"""Vue's `stringifyStatic`: a long run of constant nodes becomes one string of HTML.

Vue runs constant expressions to do this. We work out plain literals only, and leave a node with any
other expression as it is.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.expressions.literals import Literal, plain_literal
from vuenb.syntax.javascript import stringify, trim
from vuenb.syntax.vue3 import flags, helpers, known, parsed, traits
from vuenb.syntax.vue3.code import Expression, raw
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import (
    Binding,
    CommentNode,
    ElementNode,
    Node,
    StaticNode,
    TextNode,
)
from vuenb.syntax.vue3.transforms.style import normalized_style

# A run is worth it from either of these.
_NODES: Final = 20
_ELEMENTS_WITH_PROPS: Final = 5


@final
class Size:
    def __init__(self) -> None:
        self.nodes: i64 = 0
        self.with_props: i64 = 0

    def add(self, node: Node) -> None:
        self.nodes += 1
        if isinstance(node, ElementNode):
            if node.props:
                self.with_props += 1
            for child in node.children:
                self.add(child)


def _is_large(nodes: list[Node]) -> bool:
    size = Size()
    for node in nodes:
        size.add(node)
    return size.nodes >= _NODES or size.with_props >= _ELEMENTS_WITH_PROPS


def stringify_static(nodes: list[Node], constant: list[Node], context: Context) -> list[Node]:
    """Replaces long runs in `nodes`, and gives the constant nodes as they are afterwards."""
    if not _is_large(constant):
        return constant
    given = nodes.copy()
    nodes.clear()
    still_constant: list[Node] = []
    run: list[Node] = []
    at: i64 = 0
    for node in given:
        is_constant = at < len(constant) and constant[at] is node
        at += int(is_constant)
        if is_constant and _can_start(node) and _can_write(node, context):
            run.append(node)
            continue
        run = _folded(run, context)
        nodes.extend([*run, node])
        still_constant.extend([*run, node] if is_constant else run)
        run = []
    run = _folded(run, context)
    nodes.extend(run)
    return still_constant + run


def _folded(run: list[Node], context: Context) -> list[Node]:
    if not _is_large(run):
        return run
    html = "".join([_html(node, context.settings.scope_id) for node in run])
    call = context.call(helpers.CREATE_STATIC, [raw(stringify(html)), raw(str(len(run)))])
    return [StaticNode(run, html, call)]


def _can_start(node: Node) -> bool:
    """`innerHTML` drops the parts of a table that stand outside one."""
    return not isinstance(node, ElementNode) or not (
        node.source.traits & traits.TABLE_PART or node.prop_kinds & parsed.ONCE
    )


def _can_write(node: Node, context: Context) -> bool:
    if isinstance(node, TextNode):
        return all(part.is_static or _literal(part) is not None for part in node.content.parts)
    if isinstance(node, ElementNode):
        return all(_can_write_prop(prop, node.source, context) for prop in node.props) and all(
            _can_write(child, context) for child in node.children
        )
    return True


def _can_write_prop(prop: Binding, element: parsed.Element, context: Context) -> bool:
    if prop.kind & (parsed.V_HTML | parsed.V_TEXT):
        return _literal(prop.exp) is not None
    if not prop.kind & (parsed.ATTRIBUTE | parsed.BIND):
        return True
    name = "" if prop.arg is None else prop.arg.content
    if not _is_known(name, element.namespace):
        return False
    if prop.source.kind == parsed.ATTRIBUTE:
        return True
    if _is_boolean(name) and context.settings.is_custom(element.tag):
        return False
    if name == "value" and element.tag == "option" and element.namespace == parsed.HTML:
        return False
    return _literal(prop.exp) is not None


def _is_known(name: str, namespace: i64) -> bool:
    if name.startswith(("data-", "aria-")):
        return True
    if namespace == parsed.HTML:
        return name in known.HTML_ATTRIBUTES
    return name in (known.SVG_ATTRIBUTES if namespace == parsed.SVG else known.MATH_ATTRIBUTES)


def _is_boolean(name: str) -> bool:
    return name in known.BOOLEAN_ATTRIBUTES or name == "hidden"


def _literal(exp: Expression | None) -> Literal | None:
    if exp is None or exp.constancy != flags.CAN_STRINGIFY:
        return None
    return plain_literal(exp.content)


def _displayed(exp: Expression | None) -> str:
    literal = _literal(exp)
    return "" if literal is None or literal.value is None else literal.text


def _html(node: Node, scope_id: str) -> str:
    if isinstance(node, TextNode):
        parts = [
            part.content if part.is_static else _displayed(part) for part in node.content.parts
        ]
        return _escaped("".join(parts))
    if isinstance(node, CommentNode):
        return f"<!--{_escaped(node.content)}-->"
    assert isinstance(node, ElementNode)
    tag = node.source.tag
    attributes = "".join([_attribute(prop) for prop in node.props])
    if scope_id:
        attributes += " " + scope_id
    end_tag = "" if node.source.traits & traits.VOID else f"</{tag}>"
    return f"<{tag}{attributes}>{_content(node, scope_id)}{end_tag}"


def _content(node: ElementNode, scope_id: str) -> str:
    for prop in reversed(node.props):
        if prop.kind == parsed.V_HTML:
            return _displayed(prop.exp)
        if prop.kind == parsed.V_TEXT:
            return _escaped(_displayed(prop.exp))
    return "".join([_html(child, scope_id) for child in node.children])


def _attribute(prop: Binding) -> str:
    if prop.arg is None or not prop.kind & (parsed.ATTRIBUTE | parsed.BIND):
        return ""
    name = prop.arg.content
    value = prop.source.value
    if prop.source.kind == parsed.BIND:
        value = _bound_value(name, _literal(prop.exp))
        if value is None:
            return ""
    elif value is None:
        return " " + name
    elif name == "style":
        value = normalized_style(value)
    return f' {name}="{_escaped(value)}"'


def _bound_value(name: str, literal: Literal | None) -> str | None:
    """None if the attribute is left out."""
    if literal is None or literal.value is None:
        return None
    if isinstance(literal.value, str):
        return trim(literal.text) if name == "class" else literal.text
    if _is_boolean(name) and not literal.value:
        return None
    return "" if name in ("class", "style") else literal.text


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("'", "&#39;")
