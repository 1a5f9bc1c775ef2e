"""Writes the render function, laid out as Vue lays it out."""

from typing import Final, NamedTuple, final

from librt.strings import StringWriter
from mypy_extensions import i64

from vuenb.syntax.javascript import stringify
from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.code import (
    Array,
    Cache,
    Call,
    Code,
    Concatenation,
    Conditional,
    Expression,
    Function,
    Object,
    VNode,
    is_identifier,
    write_string,
)
from vuenb.syntax.vue3.context import Context, creator
from vuenb.syntax.vue3.flags import flag_code
from vuenb.syntax.vue3.transformed import Children, ElementNode, Node

_MAX_ITEMS_ON_A_LINE: Final = 3
_LINE_STARTS: Final = ["\n" + "  " * level for level in range(64)]
_IMPORTED: Final = [f"{name} as _{name}" for name in helpers.NAMES]
_DESTRUCTURED: Final = [f"{name}: _{name}" for name in helpers.NAMES]
_NEEDED_BY_HOISTS: Final = range(helpers.CREATE_VNODE, helpers.CREATE_STATIC + 1)
_PARAMETERS: Final = "_ctx, _cache"
_WITH_BINDINGS: Final = "_ctx, _cache, $props, $setup, $data, $options"


class Span(NamedTuple):
    """`code[start:end]` is what `origin` became. Inner spans come before those around them."""

    start: int
    end: int
    origin: Code


def _signature(parameters: str, is_ts: bool) -> str:
    return parameters.replace(", ", ": any,") + ": any" if is_ts else parameters


def _resolved(assets: dict[str, str], resolver: i64, is_ts: bool) -> list[str]:
    lines = []
    for name, variable in assets.items():
        argument = stringify(name.removesuffix("__self"))
        maybe_self = ", true" if name.endswith("__self") else ""
        line = f"const {variable} = {helpers.ALIASES[resolver]}({argument}{maybe_self})"
        lines.append(line + "!" if is_ts else line)
    return lines


@final
class Generator:
    def __init__(self, context: Context, spans: list[Span] | None) -> None:
        self._context: Final = context
        self._spans: Final = spans
        self._out: Final = StringWriter()
        self._level: i64 = 0
        self._in_hoists = False

    def preamble(self) -> str:
        self._preamble()
        return self._out.getvalue()

    def render_function(self, root: Code | None) -> str:
        context = self._context
        settings = context.settings
        if settings.inline:
            self._write(f"({_signature(_PARAMETERS, settings.is_ts)}) => {{")
        else:
            self._preamble()
            self._write("export function render(" if settings.module else "function render(")
            names = _WITH_BINDINGS if settings.has_bindings else _PARAMETERS
            self._write(_signature(names, settings.is_ts))
            self._write(") {")
        self._indent()
        if not settings.prefix_identifiers:
            self._write("with (_ctx) {")
            self._indent()
            if context.helpers:
                self._destructure(context.helpers, "_Vue")
                self._newline()
        self._assets()
        self._write("return ")
        self._optional(root)
        while self._level:
            self._dedent()
            self._write("}")
        return self._out.getvalue()

    def snippet(self, code: Code) -> str:
        self._code(code)
        return self._out.getvalue()

    def _preamble(self) -> None:
        self._imports()
        self._hoists()
        self._write("\n" if self._context.settings.module else "\nreturn ")

    def _imports(self) -> None:
        context = self._context
        used = context.helpers
        if not used:
            return
        if context.settings.module:
            names = ", ".join([_IMPORTED[helper] for helper in used])
            self._write(f'import {{ {names} }} from "vue"\n')
        elif context.settings.prefix_identifiers:
            self._destructure(used, "Vue")
        else:
            self._write("const _Vue = Vue\n")
            if context.hoists:
                self._destructure([each for each in _NEEDED_BY_HOISTS if each in used], "_Vue")

    def _destructure(self, used: list[int], source: str) -> None:
        names = ", ".join([_DESTRUCTURED[helper] for helper in used])
        self._write(f"const {{ {names} }} = {source}\n")

    def _hoists(self) -> None:
        hoists = self._context.hoists
        if not hoists:
            return
        self._in_hoists = True
        for number, hoisted in enumerate(hoists):
            self._write(f"\nconst _hoisted_{number + 1} = ")
            self._code(hoisted)
        self._write("\n")
        self._in_hoists = False

    def _assets(self) -> None:
        context = self._context
        is_ts = context.settings.is_ts
        lines = _resolved(context.components, helpers.RESOLVE_COMPONENT, is_ts)
        lines += _resolved(context.directives, helpers.RESOLVE_DIRECTIVE, is_ts)
        if lines:
            self._write(_LINE_STARTS[self._level].join(lines))
            self._write("\n")
            self._newline()

    # Layout

    def _write(self, text: str) -> None:
        self._out.write(text)

    def _newline(self) -> None:
        level = self._level
        self._write(_LINE_STARTS[level] if level < len(_LINE_STARTS) else "\n" + "  " * level)

    def _indent(self) -> None:
        self._level += 1
        self._newline()

    def _dedent(self) -> None:
        self._level -= 1
        self._newline()

    # Code

    def _optional(self, code: Code | None) -> None:
        if code is None:
            self._write("null")
        else:
            self._code(code)

    def _code(self, code: Code) -> None:
        start: i64 = len(self._out)
        if isinstance(code, Expression):
            if code.is_static:
                write_string(self._out, code.content)
            else:
                self._write(code.content)
        elif isinstance(code, VNode):
            self._vnode(code)
        elif isinstance(code, Object):
            self._object(code)
        elif isinstance(code, Children):
            self._children(code.nodes)
        elif isinstance(code, Call):
            self._call(code)
        elif isinstance(code, Concatenation):
            self._concatenation(code)
        elif isinstance(code, Function):
            self._function(code)
        elif isinstance(code, Cache):
            self._cache(code)
        elif isinstance(code, Array):
            self._array(code.items)
        elif isinstance(code, Conditional):
            self._conditional(code)
        else:
            assert isinstance(code, Node)
            self._node(code)
        self._note(start, code)

    def _note(self, start: i64, origin: Code) -> None:
        spans = self._spans
        if spans is not None and origin.start >= 0:
            spans.append(Span(start, len(self._out), origin))

    def _node(self, node: Node) -> None:
        code = node.code
        if code is not None:
            self._code(code)
            return
        # A <template> whose directive had no effect. Vue throws here; we render what it holds.
        assert isinstance(node, ElementNode)
        slot = node.directive(parsed.SLOT)
        if slot is not None:
            self._context.report_prop("v-slot-misplaced", slot)
        self._children(node.children)

    def _children(self, nodes: list[Node]) -> None:
        if not nodes:
            self._write("[]")
            return
        self._level += 1
        separator = "["
        for node in nodes:
            self._write(separator)
            self._newline()
            start: i64 = len(self._out)
            self._node(node)
            self._note(start, node)
            separator = ","
        self._dedent()
        self._write("]")

    def _array(self, items: list[Code]) -> None:
        if len(items) <= _MAX_ITEMS_ON_A_LINE and all(isinstance(i, Expression) for i in items):
            self._write("[")
            self._list(items)
        else:
            self._level += 1
            separator = "["
            for item in items:
                self._write(separator)
                self._newline()
                self._code(item)
                separator = ","
            self._dedent()
        self._write("]")

    def _list(self, items: list[Code]) -> None:
        for i in range(i64(len(items))):
            if i:
                self._write(", ")
            self._code(items[i])

    def _concatenation(self, text: Concatenation) -> None:
        for i in range(i64(len(text.parts))):
            part = text.parts[i]
            if i:
                self._write(" + ")
            if part.is_static:
                self._code(part)
            else:
                self._write("_toDisplayString(")
                self._code(part)
                self._write(")")

    def _call(self, call: Call) -> None:
        if self._in_hoists:
            self._write("/*@__PURE__*/")
        self._write(helpers.ALIASES[call.helper])
        self._write("(")
        self._list(call.arguments)
        self._write(")")

    def _vnode(self, vnode: VNode) -> None:
        directives = vnode.directives
        if directives is not None:
            self._write("_withDirectives(")
        if vnode.is_block:
            self._write("(_openBlock(true), " if vnode.is_untracked else "(_openBlock(), ")
        self._write(helpers.ALIASES[creator(vnode.is_block, vnode.is_component)])
        self._write("(")
        self._vnode_arguments(vnode)
        self._write("))" if vnode.is_block else ")")
        if directives is not None:
            self._write(", ")
            self._code(directives)
            self._write(")")

    def _vnode_arguments(self, vnode: VNode) -> None:
        dynamic_props = vnode.dynamic_props_code
        has_flag = vnode.patch_flag != 0 or dynamic_props is not None
        has_children = has_flag or vnode.children is not None
        self._code(vnode.tag)
        if has_children or vnode.props is not None:
            self._write(", ")
            self._optional(vnode.props)
        if has_children:
            self._write(", ")
            self._optional(vnode.children)
        if has_flag:
            self._write(", ")
            self._write(flag_code(vnode.patch_flag) if vnode.patch_flag else "null")
        if dynamic_props is not None:
            self._write(", ")
            self._code(dynamic_props)

    def _object(self, code: Object) -> None:
        properties = code.properties
        first = properties[0].value
        if len(properties) == 1 and isinstance(first, Expression) and not first.is_compound:
            self._write("{ ")
            self._key(properties[0].key)
            self._code(first)
            self._write(" }")
            return
        self._level += 1
        separator = "{"
        for each in properties:
            self._write(separator)
            self._newline()
            self._key(each.key)
            self._code(each.value)
            separator = ","
        self._dedent()
        self._write("}")

    def _key(self, key: Expression) -> None:
        start: i64 = len(self._out)
        if not key.is_static:
            self._write(f"[{key.content}]")
        elif is_identifier(key.content):
            self._write(key.content)
        else:
            write_string(self._out, key.content)
        self._note(start, key)
        self._write(": ")

    def _function(self, function: Function) -> None:
        self._write("_withCtx((" if function.is_slot else "(")
        self._write(function.parameters)
        self._write(") => ")
        if function.has_body:
            self._write("{")
            self._indent()
            self._body(function)
            self._dedent()
            self._write("}")
        else:
            self._code(function.result)
        if function.is_slot:
            self._write(")")

    def _body(self, function: Function) -> None:
        memo = function.memo
        if memo is None:
            self._write("return ")
            self._code(function.result)
            return
        self._write("const _memo = (")
        self._code(memo)
        self._write(")")
        self._newline()
        self._write("if (_cached && _cached.el")
        if function.memo_key is not None:
            self._write(" && _cached.key === (")
            self._code(function.memo_key)
            self._write(")")
        self._write(" && _isMemoSame(_cached, _memo)) return _cached")
        self._newline()
        self._write("const _item = ")
        self._code(function.result)
        self._newline()
        self._write("_item.memo = _memo")
        self._newline()
        self._write("return _item")

    def _conditional(self, first: Conditional) -> None:
        level = self._level
        rest: Code = first
        while isinstance(rest, Conditional):
            bare = not rest.test.is_compound and is_identifier(rest.test.content)
            self._write("" if bare else "(")
            self._code(rest.test)
            self._write("" if bare else ")")
            self._indent()
            self._write("? ")
            self._level += 1
            self._code(rest.consequent)
            self._dedent()
            self._write(": ")
            rest = rest.alternate
        self._level += 1
        self._code(rest)
        self._level = level

    def _cache(self, cache: Cache) -> None:
        entry = f"_cache[{cache.index}]"
        if cache.is_spread:
            self._write("[...(")
        self._write(entry)
        self._write(" || (")
        if cache.is_once:
            self._once(cache, entry)
        else:
            self._write(entry)
            self._write(" = ")
            self._code(cache.value)
        self._write("))]" if cache.is_spread else ")")

    def _once(self, cache: Cache, entry: str) -> None:
        self._indent()
        self._write("_setBlockTracking(-1, true),")
        self._newline()
        self._write(f"({entry} = ")
        self._code(cache.value)
        self._write(f").cacheIndex = {cache.index},")
        self._newline()
        self._write("_setBlockTracking(1),")
        self._newline()
        self._write(entry)
        self._dedent()
