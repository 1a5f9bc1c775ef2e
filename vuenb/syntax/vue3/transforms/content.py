"""v-html and v-text, which replace what an element holds."""

from vuenb.syntax.vue3 import flags, helpers
from vuenb.syntax.vue3.code import Property, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Binding, ElementNode


def transform_html(prop: Binding, node: ElementNode, context: Context) -> Property:
    if prop.exp is None:
        context.report_prop("v-html-no-expression", prop)
    _drop_children("v-html-with-children", prop, node, context)
    return Property(string("innerHTML"), prop.exp or string(""))


def transform_text_content(prop: Binding, node: ElementNode, context: Context) -> Property:
    exp = prop.exp
    if exp is None:
        context.report_prop("v-text-no-expression", prop)
        exp = string("")
    _drop_children("v-text-with-children", prop, node, context)
    if exp.constancy > flags.NOT_CONSTANT:
        return Property(string("textContent"), exp)
    return Property(string("textContent"), context.call(helpers.TO_DISPLAY_STRING, [exp]))


def _drop_children(code: str, prop: Binding, node: ElementNode, context: Context) -> None:
    if node.has_children:
        context.report_prop(code, prop)
        node.children.clear()
        node.has_children = False
