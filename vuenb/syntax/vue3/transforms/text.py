"""Joins neighbouring text and interpolations, and makes a text node of each run."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax.vue3 import flags, helpers
from vuenb.syntax.vue3.code import Code, raw
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Node, TextNode

_DYNAMIC: Final = raw(flags.flag_code(flags.TEXT))


def transform_text(children: list[Node], can_hold_text: bool, context: Context) -> None:
    """With `can_hold_text`, an only child is set as the parent's text and needs no node."""
    if not _join_runs(children):
        return
    if can_hold_text and len(children) == 1:
        context.ran("transformText", children[0])
        return
    for child in children:
        if isinstance(child, TextNode):
            arguments: list[Code] = [] if child.plain_text() == " " else [child.content]
            if child.constancy == flags.NOT_CONSTANT:
                arguments.append(_DYNAMIC)
            child.code = context.call(helpers.CREATE_TEXT, arguments)
            child.is_call = True
            context.ran("transformText", child)


def _join_runs(children: list[Node]) -> bool:
    """Whether there is any text."""
    has_text = False
    run: TextNode | None = None
    kept: i64 = 0
    for child in children:
        if not isinstance(child, TextNode):
            run = None
        elif run is None:
            run = child
            has_text = True
        else:
            run.content.parts.append(child.content.parts[0])
            run.end = run.content.end = child.end
            run.constancy = min(run.constancy, child.constancy)
            continue
        children[kept] = child
        kept += 1
    while len(children) > kept:
        children.pop()
    return has_text
