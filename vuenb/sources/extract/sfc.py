"""The templates of a `.vue` file: its `<template>` block, and strings in its scripts."""

from typing import NamedTuple

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.extract.entry import Entry, entry_of
from vuenb.sources.extract.overruns import template_end
from vuenb.sources.extract.signs import may_hold_template
from vuenb.syntax.blocks import split_blocks, template_block
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import Tag, find, value_of

PUG_LANGS = ("pug", "jade")


class Block(NamedTuple):
    lang: str
    functional: bool
    src: str | None
    start: int
    stop: int


class Component(NamedTuple):
    block: Block | None
    strings: list[Entry]


def read_component(text: str, dialect: Dialect) -> Component:
    blocks = split_blocks(text, dialect)
    strings: list[Entry] = []
    for script in blocks:
        if script.name == "script" and may_hold_template(
            text, script.content_start, script.content_end
        ):
            strings += _strings_in(text, script)
    tag = template_block(blocks, dialect)
    if tag is None:
        return Component(None, strings)
    block = Block(
        value_of(tag.attributes, "lang") or "html",
        find(tag.attributes, "functional") is not None,
        value_of(tag.attributes, "src") or None,
        tag.content_start,
        template_end(text, tag),
    )
    return Component(block, strings)


def markup_entry(kind: str, text: str, start: int, stop: int, lang: str) -> Entry:
    """A stretch of HTML or Pug."""
    entry = Entry(kind, start, stop, lang)
    if lang == "html":
        return entry
    if lang not in PUG_LANGS:
        words = f"Its template is in {lang!r}, and vuenb reads only HTML and Pug."
        return entry._replace(refusal=NoTemplateError(words))
    from vuenb.sources.extract.pug import compile_pug

    try:
        return entry._replace(map=compile_pug(text, start, stop))
    except Error as error:
        return entry._replace(refusal=error)


def _strings_in(text: str, script: Tag) -> list[Entry]:
    from vuenb.sources.extract.script import script_templates

    lang = value_of(script.attributes, "lang") or "js"
    found = script_templates(text, script.content_start, script.content_end, lang)
    return [entry_of(text, template) for template in found.templates]
