"""Cuts a stretch of the trace into the pieces of source that the lexer consumed."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.syntax.markup import Tag
from vuenb.syntax.trace import sites
from vuenb.syntax.trace.lexer_steps import follows_its_advance
from vuenb.syntax.trace.sites import SITES
from vuenb.syntax.trace.steps import Steps

_NAMES = {sites.ADVANCE_TEXT: "text", sites.ADVANCE_NEWLINE: "first newline"}


class Piece(NamedTuple):
    step: int
    name: str  # The pattern or the state that read it, or else what it is.
    start: int
    end: int
    advanced: bool  # Vue passes over some text without calling `advance()`.
    dropped: bool  # Part of a start tag that never closed, which Vue consumes and forgets.
    hooks: range  # The steps that it set off.
    stack: list[Tag]  # Once those have run.
    calls: tuple[str, ...]  # Its `advance()`, or in Vue 3 the callbacks among its steps.
    about: str  # The kind of markup.


def pieces(steps: Steps, indices: range) -> Iterator[Piece]:
    tag_end = 0
    for index in indices:
        site = steps.number(index)
        name = _name(steps, index, site)
        if name is not None:
            start, end = steps.start(index), steps.end(index)
            last = _last_hook(steps, index)
            hooks, stack = range(index + 1, last + 1), steps.stack(last)
            dropped = False
            if site in (sites.ADVANCE_START_OPEN, sites.ADVANCE_ATTRIBUTE):
                tag_end = _last_of_start_tag(steps, max(index, tag_end))
                dropped = steps.number(tag_end) != sites.ADVANCE_START_CLOSE
            advanced = SITES[site].kind == "advance"
            calls = (f"advance({end - start})" if advanced else "no advance",)
            about = SITES[site].branch
            yield Piece(index, name, start, end, advanced, dropped, hooks, stack, calls, about)


def _last_of_start_tag(steps: Steps, index: int) -> int:
    """The step that consumes its `>`, or the attempt after which the lexer gives it up."""
    while True:
        site = steps.number(index)
        failed = site == sites.TRY_ATTRIBUTE and steps.end(index) < 0
        if failed or site == sites.ADVANCE_START_CLOSE:
            return index
        index += 1


def _name(steps: Steps, index: int, site: int) -> str | None:
    if SITES[site].kind == "advance":
        return _NAMES.get(site) or _pattern_before(steps, index)
    if site == sites.TRY_STACKED_TAG and steps.end(index) >= 0:
        return SITES[site].name
    if site == sites.CHARS_REST:
        return "given up as text"
    if site == sites.CHARS and not follows_its_advance(steps, index):
        return "text"
    return None


def _pattern_before(steps: Steps, index: int) -> str:
    while (pattern := SITES[steps.number(index)].name) is None:
        index -= 1
    return pattern


def _last_hook(steps: Steps, index: int) -> int:
    while index + 1 < steps.count:
        site = steps.number(index + 1)
        if SITES[site].kind in ("regex", "advance") or _starts_anew(steps, index + 1):
            break
        index += 1
    return index


def _starts_anew(steps: Steps, index: int) -> bool:
    """Whether that hook is called for the end of the input, or for the text just before it."""
    site = steps.number(index)
    if site == sites.WARN_UNCLOSED:
        while SITES[site].kind == "warn":
            index += 1
            site = steps.number(index)
    return site == sites.END_OF_INPUT or _name(steps, index, site) is not None
