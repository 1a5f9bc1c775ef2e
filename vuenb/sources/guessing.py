"""Tells what kind of file a text came from, where there is no name to go by."""

from vuenb.syntax.markup import Tag
from vuenb.syntax.tree import Tree

_BLOCKS = frozenset({"template", "script", "style"})
_BLOCK_ATTRIBUTES = frozenset({"lang", "functional", "src", "comments"})


def looks_like_vue_file(tree: Tree) -> bool:
    """Whether what was parsed as one template has a `<template>` block, and no markup beside it."""
    blocks = [tag for tag in tree.recording.tags if tag.depth == 0]
    markup = tree.dialect.html_tags - _BLOCKS
    return any(map(_is_template_block, blocks)) and all(tag.name not in markup for tag in blocks)


def _is_template_block(tag: Tag) -> bool:
    return tag.name == "template" and {each.name for each in tag.attributes} <= _BLOCK_ATTRIBUTES
