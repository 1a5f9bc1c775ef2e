"""The templates of a `.vue` file: its `<template>` block, and strings in its scripts."""

from typing import NamedTuple, final

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.extract.entry import Entry, entry_of
from vuenb.sources.extract.overruns import template_end
from vuenb.sources.extract.signs import may_hold_template
from vuenb.syntax.blocks import split_blocks, template_block
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import Tag, find, value_of

PUG_LANGS = ("pug", "jade")
LANGS = ("html", *PUG_LANGS)


@final
class Block:
    def __init__(self, text: str, tag: Tag) -> None:
        self.lang = value_of(tag.attributes, "lang") or "html"
        self.functional = find(tag.attributes, "functional") is not None
        self.src = value_of(tag.attributes, "src") or None
        self.start = tag.content_start
        self.stop = template_end(text, tag)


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
    return Component(None if tag is None else Block(text, tag), strings)


def markup_entry(kind: str, text: str, start: int, stop: int, lang: str) -> Entry:
    """A stretch of HTML or Pug."""
    entry = Entry(kind, start, stop, lang)
    if lang == "html":
        return entry
    if lang not in LANGS:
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
