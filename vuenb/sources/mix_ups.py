"""Tells whether a text that was given as a template is a path, or a whole `.vue` file."""

import re

from vuenb.syntax.markup import Tag
from vuenb.syntax.tree import Tree

_BLOCKS = frozenset({"template", "script", "style"})
_BLOCK_ATTRIBUTES = frozenset({"lang", "functional", "src", "comments"})
_PATH = re.compile(
    r"([^<>\n]{1,4096}\.(vue|html?|pug)|[^<>\s]{1,4096}\.[cm]?[jt]sx?)\s{0,8}", re.IGNORECASE
)


def looks_like_path(text: str) -> bool:
    return _PATH.fullmatch(text) is not None


def looks_like_vue_file(tree: Tree) -> bool:
    """Whether what was parsed as one template has a `<template>` block, and no markup beside it."""
    blocks = [tag for tag in tree.recording.tags if tag.depth == 0]
    markup = tree.dialect.html_tags - _BLOCKS
    return any(map(_is_template_block, blocks)) and all(tag.name not in markup for tag in blocks)


def _is_template_block(tag: Tag) -> bool:
    return tag.name == "template" and {each.name for each in tag.attributes} <= _BLOCK_ATTRIBUTES
