"""What differs in one node between Vue 2 and Vue 3, in how it is read or in what it means."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from vuenb.results.units import Unit, texts_of
from vuenb.syntax import names
from vuenb.syntax.javascript import trim
from vuenb.syntax.nodes import Comment, Element, Expression
from vuenb.syntax.vue2.small_languages import split_filters

if TYPE_CHECKING:
    from vuenb.results.diffing import Change

# The same markup, with another meaning.
MEANINGS = {
    "precedence": "Vue 2 runs v-for around v-if, and Vue 3 runs v-if around v-for.",
    "filters": "| applies a filter in Vue 2, and is a bitwise or in Vue 3.",
    "slot": "slot and slot-scope fill a slot in Vue 2, and are plain attributes in Vue 3.",
    "modifiers": ".sync and .native work only in Vue 2.",
    "template": "A <template> without a directive vanishes in Vue 2, and is an element in Vue 3.",
}
_OLD_MODIFIERS = ("sync", "native")
_STRUCTURAL = ("if", "else-if", "else", "for", "slot")


def differing_across(in_2: Unit, in_3: Unit) -> tuple[str, ...]:
    """Some of tag, attributes, text and whitespace, and of `MEANINGS`."""
    old, new = in_2.visit.node, in_3.visit.node
    if isinstance(old, Element) and isinstance(new, Element):
        return tuple(_in_elements(old, new))
    if isinstance(old, Comment) and isinstance(new, Comment):
        return () if old.text == new.text else ("text",)
    written = _parts(in_2)
    has_filters = any(_has_filter(code) for code in written[1::2])
    return (*_in_texts(written, _parts(in_3)), *["filters"] * has_filters)


def notes_on(changes: list[Change]) -> list[str]:
    fields = {field for change in changes for field in change.fields}
    return [f"{field}: {words}" for field, words in MEANINGS.items() if field in fields]


def _in_elements(old: Element, new: Element) -> Iterator[str]:
    attributes = old.source.attributes
    if old.tag != new.tag:
        yield "tag"
    ours, theirs = ({a.name: a.value for a in each.source.attributes} for each in (old, new))
    if ours != theirs:
        yield "attributes"
    if old.source.in_v_pre or old.pre:
        return
    if "v-for" in ours and "v-if" in ours:
        yield "precedence"
    if any(a.parsed.role == names.BINDING and _has_filter(a.value) for a in attributes):
        yield "filters"
    has_old_slot = any(_is_old_slot(a.parsed, old.tag) for a in attributes)
    if has_old_slot:
        yield "slot"
    if any(a.parsed.role != names.STATIC and _has_old_modifier(a.parsed) for a in attributes):
        yield "modifiers"
    is_structural = any(a.parsed.directive in _STRUCTURAL for a in new.source.attributes)
    if old.tag == "template" and not (is_structural or has_old_slot):
        yield "template"


def _in_texts(old: list[str], new: list[str]) -> list[str]:
    if old == new:
        return []
    is_alike = [part.split() for part in old] == [part.split() for part in new]
    return ["whitespace" if is_alike else "text"]


def _is_old_slot(name: names.AttributeName, tag: str) -> bool:
    """Only a `<template>` takes `scope`, which on a `<th>` is HTML's own."""
    return bool(name.passes & names.OLD_SLOT) and (name.key != "scope" or tag == "template")


def _has_old_modifier(name: names.AttributeName) -> bool:
    return any(modifier in name.written_modifiers for modifier in _OLD_MODIFIERS)


def _has_filter(code: str) -> bool:
    return "|" in code and len(split_filters(code)) > 1


def _parts(unit: Unit) -> list[str]:
    """Text and code by turns, starting and ending with text."""
    parts = [""]
    for node in texts_of(unit):
        own = (node.written_parts or node.parts) if isinstance(node, Expression) else [node.text]
        parts[-1] += own[0]
        parts += [part if number % 2 else trim(part) for number, part in enumerate(own[1:])]
    return parts
