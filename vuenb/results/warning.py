"""A warning about a template."""

from typing import NamedTuple

from vuenb.syntax.messages import message
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem


class TemplateWarning(NamedTuple):
    """`start` and `end` index the template's `text`; `line` and `column` count from 1."""

    code: str
    message: str
    start: int
    end: int
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.line}:{self.column} {self.code}: {self.message}"


def describe(problem: Problem, places: Places) -> TemplateWarning:
    span, position = places.span(problem.start, problem.end), places.position(problem.start)
    return TemplateWarning(problem.code, message(problem), *span, *position)
