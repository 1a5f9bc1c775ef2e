"""Splits a `.vue` file into its top-level blocks, as each version's compiler does."""

from typing import Any, Final

from vuenb.syntax.dialects import DIALECTS, Dialect
from vuenb.syntax.markup import Tag
from vuenb.syntax.options import resolve
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer
from vuenb.syntax.vue3 import parsed, tokenizer
from vuenb.syntax.vue3.settings import settings_of
from vuenb.syntax.vue3.written import tag_of

_BARE_LEXER: Final[dict[str, Any]] = {"expect_html": False, "is_unary_tag": frozenset()}
_BARE_OPTIONS: Final = {version: resolve(each, _BARE_LEXER) for version, each in DIALECTS.items()}


def split_blocks(text: str, dialect: Dialect) -> list[Tag]:
    """A block's content is `text[tag.content_start : tag.content_end]`."""
    if dialect.tokenizer:
        roots = tokenizer.parse(text, settings_of(resolve(dialect, {})), whole_file=True).children
        return [tag_of(root, None, text, 0) for root in roots if isinstance(root, parsed.Element)]
    options = _BARE_OPTIONS[dialect.version]
    recording = Recording()
    Lexer(text, 0, len(text), options, Hooks(), recording, whole_file=True).run()
    return [tag for tag in recording.tags if tag.depth == 0 and not tag.implied]


def template_block(blocks: list[Tag], dialect: Dialect) -> Tag | None:
    """Of several, Vue 2 takes the last and Vue 3 the first."""
    templates = [block for block in blocks if block.name == "template"]
    if not templates:
        return None
    return templates[0] if dialect.tokenizer else templates[-1]
