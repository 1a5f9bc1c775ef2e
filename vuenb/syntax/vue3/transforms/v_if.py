"""v-if, v-else-if and v-else."""

from typing import Final

from mypy_extensions import i64

from vuenb.errors import LimitError
from vuenb.syntax.limits import MAX_DEPTH
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Call, Code, Conditional, Expression, Function, VNode, raw
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import (
    Binding,
    BranchNode,
    Children,
    CommentNode,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    is_comment_or_blank,
    sole_node,
)
from vuenb.syntax.vue3.transforms.expression import is_empty, process
from vuenb.syntax.vue3.transforms.keys import inject_key, key_props

_PLACEHOLDER: Final[list[Code]] = [raw('"v-if"'), raw("true")]


def check_chain(branches: i64) -> None:
    """Each branch is indented further, so the code grows with the square of their number."""
    if branches > MAX_DEPTH:
        raise LimitError(f"A v-if has more than {MAX_DEPTH} branches, the limit.")


def make_branch(
    node: ElementNode, directive: Binding, key: Binding | None, context: Context
) -> BranchNode:
    condition = directive.exp
    if directive.kind == parsed.ELSE:
        return BranchNode(node, None, key)
    if condition is None or is_empty(condition):
        context.report_prop("v-if-no-expression", directive)
        condition = raw("true")
    process(condition, context)
    return BranchNode(node, condition, key)


def start_chain(branch: BranchNode, siblings: list[Node]) -> IfNode:
    """Its keys go on from those of the chain before it."""
    for i in range(i64(len(siblings)) - 1, -1, -1):
        before = siblings[i]
        if isinstance(before, IfNode):
            return IfNode(branch, before.first_key + len(before.branches))
    return IfNode(branch, 0)


def report_stray(branch: BranchNode, context: Context) -> None:
    source = branch.source
    context.report("v-else-without-v-if", source.start, source.content_start, source.tag)


def join_chain(
    branch: BranchNode, siblings: list[Node], parent: ElementNode | None, context: Context
) -> IfNode | None:
    """Adds the branch to the chain before it, with the comments between the two."""
    comments: list[Node] = []
    while siblings and is_comment_or_blank(siblings[-1]):
        between = siblings.pop()
        if isinstance(between, CommentNode):
            comments.append(between)
    chain = siblings[-1] if siblings else None
    if not isinstance(chain, IfNode):
        report_stray(branch, context)
        return None
    if chain.branches[-1].condition is None:
        report_stray(branch, context)
    if comments and (parent is None or parent.source.tag not in ("transition", "Transition")):
        branch.children.extend(reversed(comments))
    _check_key(branch, chain, context)
    chain.branches.append(branch)
    chain.end = branch.end
    check_chain(len(chain.branches))
    return chain


def _check_key(branch: BranchNode, chain: IfNode, context: Context) -> None:
    key = branch.user_key
    if key is None or key.exp is None:
        return
    for earlier in chain.branches:
        other = earlier.user_key
        if other is None or other.exp is None or other.kind != key.kind:
            continue
        if not other.exp.is_compound and other.exp.content == key.exp.content:
            context.report_prop("v-if-same-key", key)


def finish_branch(chain: IfNode, branch: BranchNode, context: Context) -> None:
    code = _branch_code(branch, _key(chain.first_key + len(chain.branches) - 1), context)
    before = chain.last_test
    if branch.condition is not None:
        nothing = context.call(helpers.CREATE_COMMENT, _PLACEHOLDER)
        code = chain.last_test = Conditional(branch.condition, code, nothing)
    if before is None:
        chain.code = code
    else:
        before.alternate = code


def finish_replaced(chain: IfNode, branch: BranchNode, context: Context) -> None:
    """A v-if that a later one on its element replaced is not rendered, but still gives a key."""
    _branch_code(branch, _key(chain.first_key), context)


def _key(index: i64) -> Expression:
    return Expression(str(index), False, flags.CAN_CACHE, -1, -1)


def _branch_code(branch: BranchNode, key: Expression, context: Context) -> Code:
    children = branch.children
    only = children[0] if len(children) == 1 else None
    if isinstance(only, ForNode):
        inject_key(only.code, key, context)
        return only
    if isinstance(only, ElementNode):
        code = _without_memo(only.code)
        if isinstance(code, VNode):
            context.set_block(code, True)
        inject_key(code, key, context)
        return only.code or only
    flag: i64 = flags.STABLE_FRAGMENT
    if branch.source.tag_type != parsed.TEMPLATE and sole_node(children) is not None:
        flag |= flags.DEV_ROOT_FRAGMENT
    fragment = context.fragment(Children(children), flag, branch.start, branch.end)
    fragment.props = key_props(key)
    return fragment


def _without_memo(code: Code | None) -> Code | None:
    if isinstance(code, Call) and code.helper == helpers.WITH_MEMO:
        render = code.arguments[1]
        assert isinstance(render, Function)
        return render.result
    return code
