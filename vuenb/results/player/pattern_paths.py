"""The way that each attempt took through its pattern. Like attempts are followed only once."""

import re
from collections.abc import Hashable
from typing import Literal, NamedTuple

from vuenb.errors import LimitError
from vuenb.results.pattern import Pattern, PatternMatch, pattern_of
from vuenb.results.player.scope import Scope
from vuenb.results.trace import Step
from vuenb.syntax.trace.journal import Match

# Text on which a pattern fails with no look at what follows. Most failures are of these kinds.
_NO_DECLARATION = re.compile(r"[^<]|<[^!]")
_DECIDING = {
    "comment": _NO_DECLARATION,
    "conditionalComment": _NO_DECLARATION,
    "doctype": _NO_DECLARATION,
    "endTag": re.compile(r"[^<]|<[^/]"),
    "startTagClose": re.compile(r"[ \t\r\n]*[\w:@#]"),
    "dynamicArgAttribute": re.compile(r"[ \t\r\n]*(?:[a-uw-z]|[:@#]\w|v-[a-z-]+(?:[=.]|:\w))"),
}


class Path(NamedTuple):
    number: int  # Where `shared` has the runs that it passed and why it failed.
    refused_at: int  # In the source, or -1.


class _Kind(NamedTuple):
    """Attempts of one kind take one path."""

    pattern: Pattern
    basis: Literal["subject", "match", "refusal", "place"]
    text: str = ""
    offset: int = 0


class _Followed(NamedTuple):
    runs: str
    why_not: str | None
    refused_after: int | None  # How many characters on from where it was tried.


class PatternPaths:
    """A method gives None for a path that takes too long to follow, or that leaves the scope."""

    def __init__(self, scope: Scope, shared: dict[Hashable, int]) -> None:
        self._scope = scope
        self._shared = shared
        tree = scope.data.template.tree
        self._text = tree.text[: tree.stop]
        self._followed: dict[_Kind, _Followed] = {}

    def of_builder(self, step: Step, match: Match) -> Path | None:
        tried, offset = pattern_of(step), match.span[0] if match.span else 0
        found = self._follow(_Kind(tried, "subject", match.subject, offset), match.subject, offset)
        return found and Path(self._shared[found.runs, found.why_not], -1)

    def of_lexer(self, step: Step) -> Path | None:
        steps, tried = step.template.steps, pattern_of(step)
        start, end = steps.start(step.index), steps.end(step.index)
        if end >= 0:  # No pattern of the lexer's looks ahead, so what it took settles its path.
            kind = _Kind(tried, "match", self._text[start:end])
        elif deciding := _deciding_text(tried, self._text, start):
            kind = _Kind(tried, "refusal", deciding)
        else:
            kind = _Kind(tried, "place", offset=start)
        found = self._follow(kind, self._text, start)
        if found is None:
            return None
        at = -1 if found.refused_after is None else start + found.refused_after
        if self._scope.end <= at < len(self._text):
            return None
        return Path(self._shared[found.runs, found.why_not], at)

    def _follow(self, kind: _Kind, subject: str, offset: int) -> _Followed | None:
        if kind not in self._followed:
            try:
                self._followed[kind] = _outcome(kind.pattern.match(subject, offset))
            except LimitError:
                return None
        return self._followed[kind]


def _deciding_text(tried: Pattern, text: str, start: int) -> str | None:
    deciding = _DECIDING.get(tried.name)
    found = deciding.match(text, start) if deciding else None
    return found.group() if found else None


def _outcome(attempt: PatternMatch) -> _Followed:
    refusal = attempt.refusal
    if refusal is None:
        return _Followed(attempt.path, None, None)
    return _Followed(attempt.path, attempt.explanation, refusal["offset"] - attempt.offset)
