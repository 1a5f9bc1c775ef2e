"""Cuts a stretch of the trace into the pieces of source that the lexer consumed."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.syntax.markup import Tag
from vuenb.syntax.trace import replay, sites
from vuenb.syntax.trace.replay import Replay
from vuenb.syntax.trace.sites import SITES

_NAMES = {sites.ADVANCE_TEXT: "text", sites.ADVANCE_NEWLINE: "first newline"}


class Piece(NamedTuple):
    step: int
    name: str  # The pattern that matched it, or else what it is.
    start: int
    end: int
    advanced: bool  # Vue passes over some text without calling `advance()`.
    dropped: bool  # Part of a start tag that never closed, which Vue consumes and forgets.
    hooks: range  # The steps that it set off.
    stack: list[Tag]  # Once those have run.


def pieces(steps: Replay, indices: range, step_count: int) -> Iterator[Piece]:
    tag_end = 0
    for index in indices:
        site = steps.field(index, replay.SITE)
        name = _name(steps, index, site)
        if name is not None:
            start, end = steps.field(index, replay.START), steps.field(index, replay.END)
            last = _last_hook(steps, index, step_count)
            hooks, stack = range(index + 1, last + 1), steps.stack(steps.field(last, replay.TOP))
            dropped = False
            if site in (sites.ADVANCE_START_OPEN, sites.ADVANCE_ATTRIBUTE):
                tag_end = _last_of_start_tag(steps, max(index, tag_end))
                dropped = steps.field(tag_end, replay.SITE) != sites.ADVANCE_START_CLOSE
            advanced = SITES[site].kind == "advance"
            yield Piece(index, name, start, end, advanced, dropped, hooks, stack)


def _last_of_start_tag(steps: Replay, index: int) -> int:
    """The step that consumes its `>`, or the attempt after which the lexer gives it up."""
    while True:
        site = steps.field(index, replay.SITE)
        failed = site == sites.TRY_ATTRIBUTE and steps.field(index, replay.END) < 0
        if failed or site == sites.ADVANCE_START_CLOSE:
            return index
        index += 1


def _name(steps: Replay, index: int, site: int) -> str | None:
    if SITES[site].kind == "advance":
        return _NAMES.get(site) or _pattern_before(steps, index)
    if site == sites.TRY_STACKED_TAG and steps.field(index, replay.END) >= 0:
        return SITES[site].pattern
    if site == sites.CHARS_REST:
        return "given up as text"
    if site == sites.CHARS and not _follows_its_advance(steps, index):
        return "text"
    return None


def _follows_its_advance(steps: Replay, index: int) -> bool:
    """Vue 2.5 takes the last text without one."""
    if index == 0 or steps.field(index - 1, replay.SITE) != sites.ADVANCE_TEXT:
        return False
    return steps.field(index - 1, replay.END) == steps.field(index, replay.END)


def _pattern_before(steps: Replay, index: int) -> str:
    while (pattern := SITES[steps.field(index, replay.SITE)].pattern) is None:
        index -= 1
    return pattern


def _last_hook(steps: Replay, index: int, step_count: int) -> int:
    while index + 1 < step_count:
        site = steps.field(index + 1, replay.SITE)
        if SITES[site].kind in ("regex", "advance") or _starts_anew(steps, index + 1):
            break
        index += 1
    return index


def _starts_anew(steps: Replay, index: int) -> bool:
    """Whether that hook is called for the end of the input, or for the text just before it."""
    site = steps.field(index, replay.SITE)
    if site == sites.WARN_UNCLOSED:
        while SITES[site].kind == "warn":
            index += 1
            site = steps.field(index, replay.SITE)
    return site == sites.END_OF_INPUT or _name(steps, index, site) is not None
