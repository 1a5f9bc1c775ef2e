"""The markup of a parse: what the lexer and the builder found, at its place in the source."""

from mypy_extensions import i64

from vuenb.syntax.entities import decode_text, decoded_offsets
from vuenb.syntax.javascript import is_html_space
from vuenb.syntax.markup import Interpolation, Markup, TextRun
from vuenb.syntax.nodes import Expression, Leaf
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS


def markup_of(tree: Tree) -> Markup:
    markup = Markup(tree.text, tree.start, tree.stop, tree.dialect, tree.recording.tags)
    markup.abandoned = tree.recording.abandoned
    for leaf in tree.texts:
        parent = tree.parent(leaf)
        tag_index = i64(-1) if parent is None else parent.source.index
        markup.texts.append(TextRun(leaf.text, leaf.tree_start, leaf.tree_end, tag_index))
        if isinstance(leaf, Expression):
            _add_interpolations(markup, tree, leaf, tag_index)
    return markup


def _add_interpolations(markup: Markup, tree: Tree, leaf: Expression, tag_index: i64) -> None:
    """The builder split the text after it had decoded and condensed it."""
    opener, closer = tree.options.delimiters or DEFAULT_DELIMITERS
    offsets: list[int] | None = None
    if len(leaf.text) != leaf.tree_end - leaf.tree_start:
        offsets = text_offsets(tree, leaf)
    parts = leaf.written_parts
    at: i64 = 0
    for i in range(1, i64(len(parts)), 2):
        start = at + len(parts[i - 1]) + len(opener)
        end = start + len(parts[i])
        at = end + len(closer)
        if offsets is not None:
            start, end = offsets[start], offsets[end]
        code = tree.text[leaf.tree_start + start : leaf.tree_start + end]
        if _is_decoded(tree, leaf):
            code = decode_text(code)
        markup.interpolations.append(
            Interpolation(code, leaf.tree_start + start, leaf.tree_start + end, tag_index)
        )


def _is_decoded(tree: Tree, leaf: Leaf) -> bool:
    parent = tree.parent(leaf)
    return parent is None or parent.tag not in ("script", "style")


def text_offsets(tree: Tree, leaf: Leaf) -> list[int]:
    """Where each character of its text is in the written one."""
    written, decoded = tree.text[leaf.tree_start : leaf.tree_end], _is_decoded(tree, leaf)
    text = decode_text(written) if decoded else written
    offsets = decoded_offsets(written) if decoded else list(range(len(written)))
    if len(text) == len(leaf.text):
        return offsets
    blank = [is_html_space(ord(c)) for c in text]
    return [offset for i, offset in enumerate(offsets) if not (i and blank[i - 1] and blank[i])]
