"""Vue's `transformElement`: the call that creates an element or a component."""

from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i64

from vuenb.syntax import tags
from vuenb.syntax.vue3 import flags, helpers, parsed, traits
from vuenb.syntax.vue3.code import Array, Call, Code, VNode, raw, write_string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Children, ElementNode, TextNode
from vuenb.syntax.vue3.transforms import assets
from vuenb.syntax.vue3.transforms.props import PropsBuilder
from vuenb.syntax.vue3.transforms.v_slot import SlotsBuilder

_NATIVE_TAGS: Final = {tag: raw(f'"{tag}"') for tag in tags.HTML_3 | tags.SVG_3}


def transform_element(node: ElementNode, context: Context) -> None:
    is_component = node.tag_type == parsed.COMPONENT
    built_in: i64 = helpers.NONE
    tag: Code | None = None
    if not is_component:
        tag = _NATIVE_TAGS.get(node.source.tag) or raw(f'"{node.source.tag}"')
    elif (tag := assets.dynamic_component(node, context)) is None:
        name = assets.component_name(node)
        built_in = assets.BUILT_IN.get(name, helpers.NONE)
        is_own = built_in == helpers.NONE
        tag = raw(assets.component_reference(name, context) if is_own else context.alias(built_in))
    vnode = VNode(tag, is_component, node.start, node.end)
    vnode.is_block = (
        isinstance(tag, Call)
        or built_in == helpers.TELEPORT
        or built_in == helpers.SUSPENSE
        or (not is_component and node.source.traits & traits.OWN_BLOCK != 0)
    )
    if node.props:
        _add_props(vnode, node, context)
    if node.children:
        _add_children(vnode, node, built_in, context)
    if vnode.patch_flag & ~flags.NEED_HYDRATION:
        vnode.needs_patch = False
    context.use_creator(vnode.is_block, is_component)
    if vnode.directives is not None:
        context.use(helpers.WITH_DIRECTIVES)
    node.code = vnode


def _add_props(vnode: VNode, node: ElementNode, context: Context) -> None:
    builder = PropsBuilder(node, isinstance(vnode.tag, Call), context)
    vnode.props = builder.build(node.props)
    vnode.patch_flag = builder.patch_flag
    vnode.needs_patch = builder.needs_patch
    vnode.must_be_block = builder.must_be_block
    vnode.is_block = vnode.is_block or builder.wants_block
    names = builder.dynamic_names
    if names is not None:
        vnode.dynamic_props = names
        vnode.dynamic_props_code = raw(_string_array(names))
    if builder.directives is not None:
        vnode.directives = Array(
            [assets.directive_arguments(d.prop, d.helper, context) for d in builder.directives]
        )


def _add_children(vnode: VNode, node: ElementNode, built_in: i64, context: Context) -> None:
    children = node.children
    first = children[0]
    if built_in == helpers.KEEP_ALIVE:
        vnode.is_block = True
        vnode.patch_flag |= flags.DYNAMIC_SLOTS
        vnode.children = Children(children)
        if len(children) > 1:
            code = "keep-alive-invalid-children"
            context.report(code, first.start, children[-1].end, node.source.tag)
    elif vnode.is_component and built_in != helpers.TELEPORT:
        builder = SlotsBuilder(node, context)
        vnode.children = builder.build()
        if builder.is_dynamic:
            vnode.patch_flag |= flags.DYNAMIC_SLOTS
    elif isinstance(first, TextNode) and not first.is_call:
        vnode.children = first
        if first.constancy == flags.NOT_CONSTANT:
            vnode.patch_flag |= flags.TEXT
    else:
        vnode.children = Children(children)


def _string_array(names: list[str]) -> str:
    out = StringWriter()
    separator = "["
    for name in names:
        out.write(separator)
        write_string(out, name)
        separator = ", "
    out.write("]")
    return out.getvalue()
