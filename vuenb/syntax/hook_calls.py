"""Calls a user's functions as Vue 2's lexer calls its hooks, in every version."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Tag
from vuenb.syntax.options import Options
from vuenb.syntax.trace.recording import Problem, Recording
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer, comment_text
from vuenb.syntax.vue3.front_end import Vue3Parse

Hook = Callable[..., object] | None


def call_hooks(
    text: str, options: Options, start: Hook, end: Hook, chars: Hook, comment: Hook, warn: Hook
) -> None:
    hooks = _Callbacks(text, start, end, chars, comment, warn)
    if options.dialect.tokenizer:
        _tell(Vue3Parse(text, 0, len(text), options).steps(), hooks, options.should_keep_comment)
    else:
        Lexer(text, 0, len(text), options, hooks, Recording()).run()


def _tell(steps: Steps, hooks: "_Callbacks", comments: bool) -> None:
    """Vue 3 has finer callbacks. Its texts and interpolations are joined into one call."""
    stack: list[Tag] = []
    text_start: i64 = -1
    text_end: i64 = -1
    for token in steps.tokens():
        if token.role == "text":
            text_start = token.start if text_start < 0 else text_start
            text_end = token.end
            continue
        if text_start >= 0:
            hooks.chars(text_start, text_end, True)
            text_start = -1
        tag = token.tag
        if token.role == "comment" and comments:
            hooks.tell_comment(steps.text(token.step) or "", token.start, token.end)
        elif tag is not None and token.start == tag.start:
            hooks.start(tag)
            stack += [] if tag.unary else [tag]
        elif tag is not None and token.start >= tag.content_start:
            while len(stack) > tag.depth:
                hooks.end(stack.pop(), token.start, token.end)
    if text_start >= 0:
        hooks.chars(text_start, text_end, True)
    for unclosed in reversed(stack):
        hooks.end(unclosed, unclosed.end, unclosed.end)
    for step in range(steps.count):
        problem = steps.problem(step)
        if problem is not None:
            hooks.warn(problem)


@final
class _Callbacks(Hooks):
    def __init__(
        self, text: str, start: Hook, end: Hook, chars: Hook, comment: Hook, warn: Hook
    ) -> None:
        self._text: Final = text
        self._on_start: Final = start
        self._on_end: Final = end
        self._on_chars: Final = chars
        self._on_comment: Final = comment
        self._on_warn: Final = warn

    def start(self, tag: Tag) -> None:
        if self._on_start is not None:
            attrs = [(attribute.name, attribute.value) for attribute in tag.attributes]
            self._on_start(tag.name, attrs, tag.unary, tag.start, tag.content_start)

    def end(self, tag: Tag, start: i64, end: i64) -> None:
        if self._on_end is not None:
            self._on_end(tag.name, start, end)

    def chars(self, start: i64, end: i64, ranged: bool) -> None:
        if self._on_chars is not None:
            self._on_chars(self._text[start:end], start, end)

    def comment(self, start: i64, end: i64) -> None:
        self.tell_comment(comment_text(self._text, start, end), start, end)

    def tell_comment(self, text: str, start: i64, end: i64) -> None:
        if self._on_comment is not None:
            self._on_comment(text, start, end)

    def warn(self, problem: Problem) -> None:
        if self._on_warn is not None:
            self._on_warn(problem)
