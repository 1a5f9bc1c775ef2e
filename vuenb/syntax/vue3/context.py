"""What the transforms share while they work through one template."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3 import flags, helpers
from vuenb.syntax.vue3.code import Cache, Call, Code, Expression, VNode, raw
from vuenb.syntax.vue3.listeners import TransformListener
from vuenb.syntax.vue3.parsed import Tree
from vuenb.syntax.vue3.settings import Settings
from vuenb.syntax.vue3.transformed import Binding, Node


@final
class Context:
    def __init__(self, tree: Tree, settings: Settings) -> None:
        self.text: Final = tree.text
        self.settings: Final = settings
        self.problems: Final[list[Problem]] = []
        self.helpers: Final[list[int]] = []  # In the order in which the code imports them.
        self._helper_uses: Final = [0] * len(helpers.NAMES)
        self.components: Final[dict[str, str]] = {}  # Each with the variable that holds it.
        self.directives: Final[dict[str, str]] = {}
        self.hoists: Final[list[Code]] = []
        self.cache_size: i64 = 0
        self.scope: Final[dict[str, int]] = {}  # How many v-fors and slots declare each name.
        self.loop_depth: i64 = 0
        self.slot_depth: i64 = 0
        self.in_v_once = False
        self.has_slot_outlets = False
        self.listener: TransformListener | None = None

    def met(self, node: Node) -> None:
        if self.listener is not None:
            self.listener.met(node)

    def ran(self, transform: str, node: Node) -> None:
        if self.listener is not None:
            self.listener.ran(transform, node)

    def report(self, code: str, start: i64, end: i64, subject: str = "") -> None:
        self.problems.append(Problem(code, start, end, subject, -1))

    def report_prop(self, code: str, prop: Binding) -> None:
        source = prop.source
        name = self.text[source.start : source.written_name_end]
        self.report(code, source.start, source.end, name)

    def use(self, helper: i64) -> None:
        uses = self._helper_uses[helper]
        if not uses:
            self.helpers.append(helper)
        self._helper_uses[helper] = uses + 1

    def release(self, helper: i64) -> None:
        uses = self._helper_uses[helper]
        if uses == 1:
            self.helpers.remove(helper)
        if uses:
            self._helper_uses[helper] = uses - 1

    def alias(self, helper: i64) -> str:
        self.use(helper)
        return helpers.ALIASES[helper]

    def call(self, helper: i64, arguments: list[Code]) -> Call:
        self.use(helper)
        return Call(helper, arguments)

    def use_creator(self, is_block: bool, is_component: bool) -> None:
        if is_block:
            self.use(helpers.OPEN_BLOCK)
        self.use(creator(is_block, is_component))

    def release_creator(self, is_block: bool, is_component: bool) -> None:
        if is_block:
            self.release(helpers.OPEN_BLOCK)
        self.release(creator(is_block, is_component))

    def set_block(self, vnode: VNode, is_block: bool) -> None:
        if vnode.is_block != is_block:
            self.release_creator(vnode.is_block, vnode.is_component)
            self.use_creator(is_block, vnode.is_component)
            vnode.is_block = is_block

    def fragment(self, children: Code, patch_flag: i64, start: i64, end: i64) -> VNode:
        vnode = VNode(raw(self.alias(helpers.FRAGMENT)), False, start, end)
        vnode.children = children
        vnode.patch_flag = patch_flag
        vnode.is_block = True
        self.use_creator(True, False)
        return vnode

    def next_cache_index(self) -> i64:
        self.cache_size += 1
        return self.cache_size - 1

    def cache(self, value: Code) -> Cache:
        return Cache(self.next_cache_index(), value)

    def hoist(self, value: Code) -> Expression:
        self.hoists.append(value)
        return Expression(f"_hoisted_{len(self.hoists)}", False, flags.CAN_CACHE, -1, -1)

    def declare(self, name: str) -> None:
        self.scope[name] = self.scope.get(name, 0) + 1

    def undeclare(self, name: str) -> None:
        count = self.scope.pop(name)
        if count > 1:
            self.scope[name] = count - 1


def creator(is_block: bool, is_component: bool) -> i64:
    if is_block:
        return helpers.CREATE_BLOCK if is_component else helpers.CREATE_ELEMENT_BLOCK
    return helpers.CREATE_VNODE if is_component else helpers.CREATE_ELEMENT_VNODE
