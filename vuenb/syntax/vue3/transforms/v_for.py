"""v-for."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.errors import LimitError
from vuenb.syntax.expressions.analysis import EXPRESSION, PARAMETERS
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Array, Call, Code, Expression, Function, VNode, raw, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.loops import LoopPart, parse_loop
from vuenb.syntax.vue3.transformed import Binding, Children, ElementNode, ForNode, Iteration
from vuenb.syntax.vue3.transforms.expression import process
from vuenb.syntax.vue3.transforms.keys import inject_key, key_props
from vuenb.syntax.vue3.transforms.scopes import enter_scope, leave_scope

_MAX_LOOPS: Final = 16  # Each looks through all of the element's props and children.


def read_iteration(directive: Binding, context: Context) -> Iteration | None:
    exp = directive.exp
    loop = None if exp is None else parse_loop(exp.content, exp.start)
    if loop is None:
        return None
    source = _processed(loop.source, EXPRESSION, context)
    parts = [loop.value, loop.key, loop.index]
    aliases = [None if part is None else _processed(part, PARAMETERS, context) for part in parts]
    return Iteration(source, aliases)


def _processed(part: LoopPart, goal: i64, context: Context) -> Expression:
    exp = Expression(part.code, False, flags.NOT_CONSTANT, part.start, part.end)
    process(exp, context, goal)
    return exp


def open_loops(node: ElementNode, context: Context) -> list["OpenLoop"]:
    """Removes every v-for from the element. Only the last is rendered, but all declare names."""
    found: list[OpenLoop] = []
    directives = node.take(parsed.FOR)
    if len(directives) > _MAX_LOOPS:
        raise LimitError(f"An element has more than {_MAX_LOOPS} v-fors, the limit.")
    for directive in directives:
        iteration = read_iteration(directive, context)
        if iteration is not None:
            found.append(OpenLoop(node, iteration, context))
        elif directive.exp is None:
            context.report_prop("v-for-no-expression", directive)
        else:
            context.report_prop("invalid-v-for", directive)
    return found


def parameters(aliases: list[Expression | None]) -> str:
    """Underscores stand in for the aliases that are left out."""
    count: i64 = len(aliases)
    while count and aliases[count - 1] is None:
        count -= 1
    names = []
    for i in range(count):
        alias = aliases[i]
        names.append("_" * (i + 1) if alias is None else alias.content)
    return ", ".join(names)


def _script_text(element: parsed.Element) -> Code:
    """Vue drops a <script> or a <style>, but a v-for on it still repeats its text as written.

    In SVG and MathML, that can hold comments and interpolations.
    """
    items: list[Code] = []
    for child in element.children:
        if isinstance(child, parsed.Text):
            items.append(string(child.content))
        elif isinstance(child, parsed.Interpolation):
            items.append(raw(f"_toDisplayString({child.code})"))
        elif isinstance(child, parsed.Comment):
            items.append(Call(helpers.CREATE_COMMENT, [string(child.content)]))
    return Array(items)


@final
class OpenLoop:
    """A v-for from the moment it is met until what it repeats has been transformed."""

    def __init__(self, element: ElementNode, iteration: Iteration, context: Context) -> None:
        self.node: Final = ForNode(element, iteration)
        self._context: Final = context
        self._is_template: Final = element.tag_type == parsed.TEMPLATE
        source = iteration.source
        self._is_stable: Final = not source.is_compound and source.constancy > flags.NOT_CONSTANT
        memo = element.directive_with_value(parsed.MEMO)
        key = element.prop("key", allow_empty=True)
        self._memo: Final = None if memo is None else memo.exp
        self._key: Final = None if key is None else key.exp
        self._list: Final = context.call(helpers.RENDER_LIST, [source])
        self._enter(key is not None)

    def _enter(self, is_keyed: bool) -> None:
        context = self._context
        node = self.node
        context.loop_depth += 1
        for alias in node.iteration.aliases:
            enter_scope(alias, context)
        if self._is_template and self._memo is not None:  # No other transform sees its props.
            process(self._memo, context)
        key = self._key
        if key is not None and not key.is_static and (self._is_template or self._memo is not None):
            process(key, context)
        flag: i64 = flags.KEYED_FRAGMENT if is_keyed else flags.UNKEYED_FRAGMENT
        if self._is_stable:
            flag = flags.STABLE_FRAGMENT
        fragment = context.fragment(self._list, flag, node.start, node.end)
        fragment.is_untracked = not self._is_stable
        node.code = fragment

    def finish(self) -> None:
        context = self._context
        aliases = self.node.iteration.aliases
        context.loop_depth -= 1
        for alias in aliases:
            leave_scope(alias, context)
        if self._is_template:
            self._check_key_placement()
        if self._memo is not None:
            aliases = [*aliases, raw("_cached")]
        render = Function(parameters(aliases), self._item(), is_slot=False, has_body=True)
        self._list.arguments.append(render)
        if self._memo is not None:
            render.memo = self._memo
            render.memo_key = self._key
            context.use(helpers.IS_MEMO_SAME)
            self._list.arguments.extend([raw("_cache"), raw(str(context.next_cache_index()))])

    def _check_key_placement(self) -> None:
        for child in self.node.children:
            key = child.prop("key") if isinstance(child, ElementNode) else None
            if key is not None:
                self._context.report_prop("v-for-template-key-placement", key)
                return

    def _item(self) -> Code:
        node = self.node
        only = node.children[0] if len(node.children) == 1 else None
        if not isinstance(only, ElementNode):
            children = Children(node.children) if self._is_template else _script_text(node.source)
            fragment = self._context.fragment(children, flags.STABLE_FRAGMENT, node.start, node.end)
            if self._key is not None:
                fragment.props = key_props(self._key)
            return fragment
        if self._is_template and self._key is not None:
            inject_key(only.code, self._key, self._context)
        if only.tag_type != parsed.SLOT_OUTLET:
            self._settle_block(only.code)
        return only.code or only

    def _settle_block(self, item: Code | None) -> None:
        """The items of a list that can change are blocks; those of a stable one need not be."""
        context = self._context
        if not isinstance(item, VNode):  # Vue counts helpers as if it were a plain element.
            context.release_creator(False, False)
            context.use_creator(not self._is_stable, False)
            return
        is_block = not self._is_stable or item.must_be_block
        if item.is_block == is_block:
            context.use_creator(is_block, item.is_component)
        context.set_block(item, is_block)
        if not is_block and item.needs_patch:
            item.patch_flag |= flags.NEED_PATCH
