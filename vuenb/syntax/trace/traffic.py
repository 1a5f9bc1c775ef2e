"""Counts how often a parse took each way through the lexer's loop."""

from functools import cache
from itertools import pairwise

from vuenb.syntax.trace import sites
from vuenb.syntax.trace.steps import Steps

_BOXES = {
    "comment?": [sites.TRY_COMMENT],
    "comment": [sites.COMMENT, sites.ADVANCE_COMMENT],
    "conditional?": [sites.TRY_CONDITIONAL],
    "conditional": [sites.ADVANCE_CONDITIONAL],
    "doctype?": [sites.TRY_DOCTYPE],
    "doctype": [sites.ADVANCE_DOCTYPE],
    "end?": [sites.TRY_END_TAG],
    "end": [
        *(sites.ADVANCE_END_TAG, sites.END, sites.END_UNCLOSED),
        *(sites.START_STRAY, sites.END_STRAY),
    ],
    "open?": [sites.TRY_START_OPEN],
    "attributes": [
        *(sites.TRY_START_CLOSE, sites.TRY_DYNAMIC_ATTRIBUTE, sites.TRY_ATTRIBUTE),
        *(sites.ADVANCE_START_OPEN, sites.ADVANCE_ATTRIBUTE, sites.ADVANCE_START_CLOSE),
    ],
    "handle": [sites.START, sites.END_PARAGRAPH, sites.END_SIBLING, sites.ADVANCE_NEWLINE],
    "plain": [sites.TRY_STACKED_TAG, sites.CHARS_PLAIN_TEXT, sites.END_PLAIN_TEXT],
    "text": [*sites.PEEKS, sites.ADVANCE_TEXT, sites.CHARS],
    "give-up": [sites.CHARS_REST, sites.WARN_MALFORMED],
    "finish": [sites.END_OF_INPUT],
}
_BOX_OF_SITE = {site: box for box, inside in _BOXES.items() for site in inside}
_EXITS = {
    "start": ["more?"],
    "more?": ["finish", "plain?"],
    "plain?": ["plain", "less-than?"],
    "less-than?": ["comment?", "text"],
    "comment?": ["comment", "conditional?"],
    "conditional?": ["conditional", "doctype?"],
    "doctype?": ["doctype", "end?"],
    "end?": ["end", "open?"],
    "open?": ["attributes", "text"],
    "attributes": ["attributes", "handle", "text"],
    "plain": ["moved?"],
    "text": ["moved?"],
    "moved?": ["more?", "give-up"],
    **{box: ["more?"] for box in ("comment", "conditional", "doctype", "end", "handle")},
}
_SILENT = ("more?", "plain?", "less-than?", "moved?", "text")  # These can be passed with no step.


def box_at(steps: Steps, step: int) -> str:
    """The name of the flowchart's box in which a step happens."""
    while steps.number(step) == sites.WARN_TREE:  # It comes from the hook call before it,
        step -= 1
    if steps.number(step) == sites.WARN_UNCLOSED:  # and this from the loop that closes the tag.
        step += 1
    return _BOX_OF_SITE[int(steps.number(step))]


def traffic(steps: Steps, last: int | None = None) -> dict[tuple[str, str], int]:
    """By each edge of the flowchart, as the names of its two ends. It counts up to step `last`."""
    counts = {(tail, head): 0 for tail, heads in _EXITS.items() for head in heads}
    here, stop = "start", int(steps.count) if last is None else last + 1
    for step in range(stop):
        box = box_at(steps, step)
        if box != here or _enters_again(steps, step):
            for way in _route(here, box):
                counts[way] += 1
        here = box
    if stop == steps.count:
        for way in _route(here, "finish"):
            counts[way] += 1
    return counts


def _enters_again(steps: Steps, step: int) -> bool:
    """Whether a step has left the box of the one before it, and come back."""
    site, before = steps.number(step), step - 1
    if site in (sites.ADVANCE_ATTRIBUTE, sites.TRY_STACKED_TAG, sites.TRY_COMMENT):
        return True
    while steps.number(before) == sites.WARN_TREE:
        before -= 1
    if steps.number(before) == sites.CHARS:
        return site != sites.WARN_TREE
    # After a broken tag with no `<` beyond it, Vue 2 leaves the text to a new turn.
    start = steps.start(step)
    if site not in (sites.ADVANCE_TEXT, sites.CHARS) or steps.end(step) == start:
        return False
    if steps.number(before) == sites.ADVANCE_TEXT:
        return steps.end(before) == steps.start(before) == start  # Vue 2.5's `advance(0)`.
    return steps.number(before) in sites.PEEKS and steps.start(before) == start


@cache
def _route(tail: str, head: str) -> list[tuple[str, str]]:
    """The shortest way between two boxes that takes no step. Empty if there is none."""
    paths = [[tail]]
    for path in paths:
        for box in _EXITS.get(path[-1], []):
            if box == head:
                return list(pairwise([*path, box]))
            if box in _SILENT and box not in path:
                paths.append([*path, box])
    return []
