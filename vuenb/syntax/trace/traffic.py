"""Counts how often a parse took each way through the lexer's loop."""

from collections import Counter

from vuenb.syntax.trace import sites
from vuenb.syntax.trace.steps import Steps

_PEEKS = range(sites.PEEK_END_TAG, sites.PEEK_CONDITIONAL + 1)
_ENDS_OF_TURNS = (
    sites.ADVANCE_COMMENT,
    sites.ADVANCE_CONDITIONAL,
    sites.ADVANCE_DOCTYPE,
    sites.ADVANCE_END_TAG,
    sites.ADVANCE_START_CLOSE,
    sites.CHARS,
)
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
    "text": [*_PEEKS, sites.ADVANCE_TEXT, sites.CHARS],
    "give-up": [sites.CHARS_REST, sites.WARN_MALFORMED],
    "finish": [sites.END_OF_INPUT],
}
_BOX_OF_SITE = {site: box for box, inside in _BOXES.items() for site in inside}


def box_at(steps: Steps, step: int) -> str:
    """The name of the flowchart's box in which a step happens."""
    while steps.number(step) == sites.WARN_TREE:  # It comes from the hook call before it,
        step -= 1
    if steps.number(step) == sites.WARN_UNCLOSED:  # and this from the loop that closes the tag.
        step += 1
    return _BOX_OF_SITE[int(steps.number(step))]


def traffic(steps: Steps) -> dict[tuple[str, str], int]:
    """By each edge of the flowchart, as the names of its two ends."""
    at, straight_to_text = _count(steps)
    plain, markup, gave_up = at[sites.TRY_STACKED_TAG], at[sites.TRY_COMMENT], at[sites.CHARS_REST]
    opened, closed = at[sites.ADVANCE_START_OPEN], at[sites.ADVANCE_START_CLOSE]
    turns = plain + markup + straight_to_text
    texts = straight_to_text + at[sites.TRY_START_OPEN] - closed
    counts = {
        ("start", "more?"): 1,
        ("more?", "finish"): 1 - gave_up,
        ("more?", "plain?"): turns,
        ("plain?", "less-than?"): turns - plain,
        ("less-than?", "comment?"): markup,
        ("less-than?", "text"): straight_to_text,
        ("comment?", "conditional?"): at[sites.TRY_CONDITIONAL],
        ("conditional?", "doctype?"): at[sites.TRY_DOCTYPE],
        ("doctype?", "end?"): at[sites.TRY_END_TAG],
        ("end?", "open?"): at[sites.TRY_START_OPEN],
        ("open?", "attributes"): opened,
        ("open?", "text"): at[sites.TRY_START_OPEN] - opened,
        ("attributes", "attributes"): at[sites.ADVANCE_ATTRIBUTE],
        ("attributes", "handle"): closed,
        ("attributes", "text"): opened - closed,
        ("handle", "more?"): closed,
        ("plain?", "plain"): plain,
        ("plain", "moved?"): plain,
        ("text", "moved?"): texts,
        ("moved?", "more?"): plain + texts - gave_up,
        ("moved?", "give-up"): gave_up,
    }
    for branch, site in (
        ("comment", sites.ADVANCE_COMMENT),
        ("conditional", sites.ADVANCE_CONDITIONAL),
        ("doctype", sites.ADVANCE_DOCTYPE),
        ("end", sites.ADVANCE_END_TAG),
    ):
        counts[f"{branch}?", branch] = counts[branch, "more?"] = at[site]
    return counts


def _count(steps: Steps) -> tuple[Counter[int], int]:
    """The steps at each site, and the turns that began with text, which have no site."""
    at: Counter[int] = Counter()
    straight_to_text, tried_markup, last_peek = 0, False, -1
    for index in range(steps.count):
        site = steps.number(index)
        at[site] += 1
        if site == sites.TRY_COMMENT:
            tried_markup = True
        elif site in _PEEKS:
            last_peek = steps.start(index)
        elif site in _ENDS_OF_TURNS:
            if site == sites.CHARS:
                # After a broken tag with no `<` beyond it, Vue 2 leaves the text to a new turn.
                new_turn = last_peek == steps.start(index)
                straight_to_text += new_turn or not tried_markup
            tried_markup = False
    return at, straight_to_text
