"""The lexer alone, calling a user's functions."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Tag
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer, comment_text

Hook = Callable[..., object] | None


def lex(tree: Tree, start: Hook, end: Hook, chars: Hook, comment: Hook, warn: Hook) -> None:
    """Fills the tree's recording, and builds no nodes."""
    hooks = _Callbacks(tree.text, start, end, chars, comment, warn)
    Lexer(tree.text, tree.start, tree.stop, tree.options, hooks, tree.recording).run()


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

    def chars(self, start: i64, end: i64, site: i64) -> None:
        if self._on_chars is not None:
            self._on_chars(self._text[start:end], start, end)

    def comment(self, start: i64, end: i64) -> None:
        if self._on_comment is not None:
            self._on_comment(comment_text(self._text, start, end), start, end)

    def warn(self, problem: Problem) -> None:
        if self._on_warn is not None:
            self._on_warn(problem)
