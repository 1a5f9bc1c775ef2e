"""<slot>."""

from vuenb.syntax.javascript import camelize
from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.code import Call, Code, Function, raw, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Binding, Children, ElementNode
from vuenb.syntax.vue3.transforms.props import PropsBuilder


def transform_slot_outlet(node: ElementNode, context: Context) -> None:
    """Runs before the children are transformed; the fallback shares the list they go into."""
    name: Code = string("default")
    passed: list[Binding] = []
    for prop in node.props:
        if prop.kind == parsed.ATTRIBUTE and prop.exp is None:
            continue
        arg = prop.arg
        if prop.kind & (parsed.ATTRIBUTE | parsed.BIND) and arg is not None and arg.is_static:
            if arg.content == "name":
                name = prop.exp or name
                continue
            arg.content = camelize(arg.content)
        passed.append(prop)
    slots = raw("_ctx.$slots" if context.settings.prefix_identifiers else "$slots")
    arguments: list[Code] = [slots, name]
    props = _slot_props(node, passed, context)
    # Tells the runtime not to mark the slot's content for a `:slotted` rule, as there is none.
    is_unslotted = bool(context.settings.scope_id) and not context.settings.slotted
    if props is not None or node.has_children or is_unslotted:
        arguments.append(props or raw("{}"))
    if node.has_children:
        arguments.append(Function("", Children(node.children), is_slot=False, has_body=False))
    elif is_unslotted:
        arguments.append(raw("undefined"))
    if is_unslotted:
        arguments.append(raw("true"))
    context.use(helpers.RENDER_SLOT)
    context.has_slot_outlets = True
    node.code = Call(helpers.RENDER_SLOT, arguments, node.start, node.end)


def _slot_props(node: ElementNode, passed: list[Binding], context: Context) -> Code | None:
    builder = PropsBuilder(node, False, context)
    props = builder.build(passed)
    if builder.directives is not None:
        code = "v-slot-unexpected-directive-on-slot-outlet"
        context.report_prop(code, builder.directives[0].prop)
    return props
