"""From a parsed tree to render code."""

from typing import Final, final

from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.limits import room_to_recurse
from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import Code, VNode
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.generator import Generator, Span
from vuenb.syntax.vue3.listeners import TransformListener
from vuenb.syntax.vue3.parsed import Tree
from vuenb.syntax.vue3.settings import Settings
from vuenb.syntax.vue3.transformed import Children, ElementNode, Node, sole_node
from vuenb.syntax.vue3.transforms.caching import cache_static
from vuenb.syntax.vue3.transforms.traversal import transform_root


@final
class Output:
    def __init__(self, preamble: str, code: str, nodes: list[Node], context: Context) -> None:
        self.preamble: Final = preamble  # The imports and hoists, if the code is inline.
        self.code: Final = code
        self.nodes: Final = nodes  # The transformed tree.
        self.problems: Final = context.problems
        self.spans: list[Span] | None = None


def compile(
    tree: Tree,
    settings: Settings,
    *,
    with_spans: bool = False,
    listener: TransformListener | None = None,
) -> Output:
    """`with_spans` also notes which part of the template each part of the code comes from."""
    depth = tree.recording.depth
    # The trees hold no cycles, and looking for some would take a sixth of the time.
    # One element can hold a branch, a loop and a slot, so it takes twice the usual room.
    with CollectorPause(), room_to_recurse(depth), room_to_recurse(depth):
        return _compile(tree, settings, with_spans, listener)


def _compile(
    tree: Tree, settings: Settings, with_spans: bool, listener: TransformListener | None
) -> Output:
    context = Context(tree, settings)
    context.listener = listener
    if settings.cache_handlers and not settings.prefix_identifiers:
        context.report("cache-handler-not-supported", 0, 0)
    if settings.scope_id and not settings.module:
        context.report("scope-id-not-supported", 0, 0)
    nodes = transform_root(tree.children, context)
    sole = sole_node(nodes)
    has_root_element = isinstance(sole, ElementNode) and sole.tag_type != parsed.SLOT_OUTLET
    if settings.hoist_static:
        if listener is not None:
            listener.meets_all()
        cache_static(nodes, has_root_element, context)
        if listener is not None:
            listener.ran_on_all("cacheStatic")
    root = _root_code(nodes, context)
    spans: list[Span] | None = [] if with_spans else None
    preamble = Generator(context, None).preamble() if settings.inline else ""
    output = Output(preamble, Generator(context, spans).render_function(root), nodes, context)
    output.spans = spans
    return output


def _root_code(nodes: list[Node], context: Context) -> Code | None:
    sole = sole_node(nodes)
    if len(nodes) > 1:
        flag = flags.STABLE_FRAGMENT | (0 if sole is None else flags.DEV_ROOT_FRAGMENT)
        return context.fragment(Children(nodes), flag, -1, -1)
    if isinstance(sole, ElementNode) and isinstance(sole.code, VNode):
        context.met(sole)
        context.set_block(sole.code, True)
        context.ran("createRootCodegen", sole)
    return nodes[0] if nodes else None
