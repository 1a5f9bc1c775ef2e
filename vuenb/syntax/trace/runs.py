"""Cuts Vue 3's trace into runs: the stretch of source that goes with each stay in a state."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.syntax.trace import states
from vuenb.syntax.trace.pieces import Piece
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree

_CONTENT = (states.TEXT, states.IN_RCDATA)
_FALSE_STARTS = (states.BEFORE_TAG_NAME, states.INTERPOLATION_OPEN)
_CLOSINGS = (
    (states.INTERPOLATION_OPEN, states.INTERPOLATION),
    (states.IN_ATTR_VALUE_DQ, states.BEFORE_ATTR_NAME),
    (states.IN_ATTR_VALUE_SQ, states.BEFORE_ATTR_NAME),
    (states.IN_DIR_DYNAMIC_ARG, states.IN_DIR_ARG),
    (states.BEFORE_COMMENT, states.IN_COMMENT_LIKE),
    (states.CDATA_SEQUENCE, states.IN_COMMENT_LIKE),
)


class _Run(NamedTuple):
    state: int
    first_step: int  # That of its state. The first Text has none, and starts at step 0.
    stop_step: int
    start: int
    end: int


def state_pieces(tree: Tree, steps: Steps, indices: range) -> Iterator[Piece]:
    """The runs of source that these steps belong to."""
    last_tag_end = int(steps.count) - 1
    while last_tag_end >= 0 and steps.number(last_tag_end) not in states.OPEN_A_TAG:
        last_tag_end -= 1
    for run in _not_empty(_runs(tree, steps)):
        if run.first_step >= indices.stop:
            return
        hooks = range(run.first_step, run.stop_step)
        own = [step for step in hooks or range(1) if step in indices]
        if not own:
            continue
        calls = [steps.name(step) or "" for step in hooks if steps.site(step).kind == "callback"]
        site = states.SITES[run.state]
        in_tag = run.state == states.IN_TAG_NAME or site.branch in ("attribute", "directive")
        dropped = in_tag and run.first_step > last_tag_end
        stack = steps.stack(hooks[-1]) if hooks else []
        name, called = site.name or "", tuple(dict.fromkeys(calls))
        yield Piece(
            own[0], name, run.start, run.end, True, dropped, hooks, stack, called, site.branch
        )


def _runs(tree: Tree, steps: Steps) -> Iterator[_Run]:
    state, first, start = states.TEXT, 0, int(tree.start)
    for step in range(int(steps.count)):
        entered = int(steps.number(step))
        if entered < states.ON_TEXT:
            end = int(steps.start(step)) + int(_closes(steps, step, state, entered))
            end = min(max(end, start), int(tree.stop))
            # A shorthand's sign is reported just before the state that it is drawn in.
            is_shorthand = state != states.IN_DIR_NAME and entered == states.IN_DIR_ARG
            cut = step - int(is_shorthand and steps.number(step - 1) == states.ON_DIR_NAME)
            yield _Run(state, first, cut, start, end)
            state, first, start = entered, cut, end
    yield _Run(state, first, int(steps.count), start, int(tree.stop))


def _closes(steps: Steps, step: int, left: int, entered: int) -> bool:
    """Whether the character that changes the state is the last of what came before, as `>` is."""
    if left == states.IN_ENTITY:
        return steps.number(step - 1) in (states.ON_TEXT_ENTITY, states.ON_ATTRIB_ENTITY)
    return (left, entered) in _CLOSINGS or (entered in _CONTENT and left not in _FALSE_STARTS)


def _not_empty(runs: Iterator[_Run]) -> Iterator[_Run]:
    """The steps of a state that passes its character straight on go to the run before."""
    held: _Run | None = None
    for run in runs:
        if run.start < run.end:
            if held is not None:
                yield held
            held = run
        elif held is not None:
            held = _Run(held.state, held.first_step, run.stop_step, held.start, held.end)
    if held is not None:
        yield held
