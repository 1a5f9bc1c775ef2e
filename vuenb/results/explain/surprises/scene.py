"""A surprise, and the facts about a parse that each finder of them reads."""

from functools import cached_property
from typing import NamedTuple

from vuenb.results.reprs.excerpts import excerpt, excerpt_at
from vuenb.syntax.markup import Tag
from vuenb.syntax.nodes import Node
from vuenb.syntax.parse import Parse
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.trace.steps import Steps, Token
from vuenb.syntax.vue3.checking import transform_problems
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.walking import walk


class Surprise(NamedTuple):
    """`start` and `end` index the text that was parsed."""

    kind: str
    cause: str
    remedy: str
    step: int
    start: int
    end: int
    element: int | None = None


class Scene:
    def __init__(self, parse: Parse, steps: Steps) -> None:
        self.parse = parse
        self.steps = steps
        self.tree = parse.tree()
        self.text = self.tree.text

    @cached_property
    def tokens(self) -> list[Token]:
        return self.steps.tokens()

    @cached_property
    def attribute_steps(self) -> dict[int, int]:
        return self.steps.attribute_steps()

    @cached_property
    def kept(self) -> set[Node]:
        return {visit.node for visit in walk(self.tree.roots)}

    @cached_property
    def transform_problems(self) -> list[Problem]:
        """Vue 3 drops nodes only once it transforms them."""
        return transform_problems(self.parse) if isinstance(self.parse, Vue3Parse) else []

    def parent(self, tag: Tag) -> Tag | None:
        return None if tag.parent_index < 0 else self.steps.tags[tag.parent_index]

    def quote(self, start: int, end: int) -> str:
        return f"“{excerpt_at(self.text, start, end)}”"


def named(tag: Tag) -> str:
    return f"<{excerpt(tag.name)}>"
