"""A transformed node's own fields, under Vue's names, with its code as short strings."""

from typing import Any, Final, final

from vuenb.syntax.trace.journal import Fields
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Cache, Call, Code, Function, Object, VNode
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.generator import Generator
from vuenb.syntax.vue3.transformed import (
    Binding,
    BranchNode,
    Children,
    CommentNode,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    StaticNode,
    TextNode,
)

_ALIASES: Final = ("valueAlias", "keyAlias", "objectIndexAlias")


@final
class Summaries:
    """The nodes beneath a node are only named, so that all summaries together stay linear."""

    def __init__(self, context: Context) -> None:
        self._context: Final = context

    def of(self, node: Node) -> Fields:
        fields: Fields = {}
        code = node.code
        if isinstance(node, ElementNode):
            fields["props"] = [self._prop(prop) for prop in node.props]
        elif isinstance(node, TextNode):
            fields["content"] = self._written(node.content)
            code = code if node.is_call else None
        elif isinstance(node, BranchNode):
            fields["type"] = 10
            if node.condition is not None:
                fields["condition"] = node.condition.content
        elif isinstance(node, ForNode):
            fields = {"type": 11, "source": node.iteration.source.content}
            for name, alias in zip(_ALIASES, node.iteration.aliases, strict=False):
                if alias is not None:
                    fields[name] = alias.content
        if code is not None:
            fields["codegenNode"] = self._code(code)
        return fields

    def _prop(self, prop: Binding) -> Fields:
        source, is_attribute = prop.source, prop.kind == parsed.ATTRIBUTE
        name = self._context.text[source.start : source.written_name_end] or source.name
        if source.kind == parsed.ATTRIBUTE and not is_attribute:
            name = ":" + name
        elif is_attribute and prop.arg is not None:
            name = prop.arg.content  # A <slot> puts it in camelCase.
        fields: Fields = {"name" if is_attribute else "rawName": name}
        if prop.arg is not None and not prop.arg.is_static:
            fields["arg"] = prop.arg.content
        if prop.exp is not None:
            fields["value" if is_attribute else "exp"] = prop.exp.content
        return fields

    def _code(self, code: Code) -> Any:
        if isinstance(code, VNode):
            return self._vnode(code)
        if isinstance(code, Cache):
            inner = self._code(code.value)
            return {"cacheIndex": code.index} | (
                inner if isinstance(inner, dict) else {"value": inner}
            )
        if isinstance(code, Call):
            return (
                f"{helpers.ALIASES[code.helper]}({', '.join(map(self._argument, code.arguments))})"
            )
        if isinstance(code, Children):
            return [self._name(node) for node in code.nodes]
        if isinstance(code, Object):  # Of slots.
            return [each.key.content for each in code.properties]
        return self._name(code) if isinstance(code, Node) else "…"

    def _argument(self, code: Code) -> str:
        return f"({code.parameters}) => …" if isinstance(code, Function) else self._written(code)

    def _vnode(self, vnode: VNode) -> Fields:
        fields: Fields = {"tag": self._written(vnode.tag)}
        if vnode.props is not None:
            fields["props"] = self._written(vnode.props)
        children = vnode.children
        if isinstance(children, Call) and children.helper == helpers.CREATE_SLOTS:
            fields["children"] = helpers.ALIASES[children.helper] + "(…)"
        elif children is not None:
            fields["children"] = self._code(children)
        if vnode.patch_flag:
            fields["patchFlag"] = flags.flag_code(vnode.patch_flag)
        if vnode.dynamic_props_code is not None:
            fields["dynamicProps"] = self._written(vnode.dynamic_props_code)
        if vnode.directives is not None:
            fields["directives"] = self._written(vnode.directives)
        fields["isBlock"] = vnode.is_block
        return fields

    def _name(self, node: Node) -> str:
        if isinstance(node, ElementNode):
            return f"<{node.source.tag}>"
        if isinstance(node, TextNode):
            return self._written(node.content)
        if isinstance(node, StaticNode):
            return "static HTML"
        if isinstance(node, CommentNode):
            return "comment"
        return "v-if" if isinstance(node, IfNode) else "v-for"

    def _written(self, code: Code) -> str:
        lines = Generator(self._context, None).snippet(code).split("\n")
        return " ".join([line.strip() for line in lines])
