"""Vue 2's warnings, and the wording of any. `{}` is the tag, attribute or text that it is about."""

import re
import unicodedata
from itertools import groupby
from typing import Final

from vuenb.syntax.trace.recording import Problem

_LONGEST_SUBJECT: Final = 40
_BLANKS: Final = " \t\n\r"
_SPACES: Final = re.compile(f"[{_BLANKS}]+")
_SPACE_NAMES: Final = {"\t": "tab", "\n": "line feed", "\r": "carriage return"}
_BLANK_GLYPHS: Final = "\u034f\u115f\u1160\u2800\u3164\uffa0"  # Printable, to Python.

MESSAGES: Final = {
    # The lexer
    "unclosed-tag": "<{0}> is never closed. Add </{0}>.",
    "malformed-tag-at-end": (
        'The template ends in "{}", which is not a whole tag. Finish it, or write &lt; for <.'
    ),
    # The tree builder
    "multiple-roots": (
        "<{}> is a second root, so Vue drops it. Wrap the roots in one element, "
        "or chain them with v-if and v-else."
    ),
    "root-may-be-many": "<{}> can render as several nodes, so it cannot be the root. Wrap it.",
    "v-for-on-root": "v-for on the root would make several roots. Wrap it in another element.",
    "no-root-element": "The template is only text. Put it inside an element.",
    "text-outside-root": 'Vue drops "{}", which is outside the root element. Move it inside.',
    "side-effect-tag": "Vue leaves <{}> out of a template. Move it to a block of its own.",
    "invalid-dynamic-argument": (
        "The name {} holds a space, a quote, <, >, / or =. Move the expression to a computed "
        "property."
    ),
    "duplicate-attribute": "{} is on this element more than once. Keep one.",
    "interpolation-in-attribute": (
        'Interpolation does not work in {0}="…". Bind it instead: :{0}="expression".'
    ),
    "empty-v-bind": "{} has no expression. Give it one, or remove it.",
    "key-on-template": "A <template> renders nothing to key. Move the key to its elements.",
    "key-on-slot": "A <slot> may be many nodes, so its key does nothing. Key a wrapper instead.",
    "index-key-in-transition-group": (
        "An index as the key hides moves from <transition-group>. Use an id of the item."
    ),
    "invalid-v-for": 'This v-for cannot be read. Write v-for="item in items".',
    "v-else-without-v-if": (
        "No v-if comes just before this {}, so Vue drops the element. Put it after one."
    ),
    "text-before-v-else": 'Vue drops "{}", which sits between v-if and v-else. Move it.',
    "scope-attribute": "scope is the name from before Vue 2.5. Write slot-scope or v-slot.",
    "slot-scope-with-v-for": (
        "v-for runs outside the slot-scope on the same element. Put slot-scope on a <template> "
        "around it."
    ),
    "mixed-slot-syntax": "{} is mixed with slot or slot-scope. Use one syntax on an element.",
    "v-slot-outside-component": "<template {}> must be a direct child of a component. Move it.",
    "v-slot-on-element": "{} works only on a component or a <template>. Move it to one.",
    "ambiguous-default-slot": (
        "With named slots inside, the scope of {} is unclear. Use <template v-slot:default>."
    ),
    "v-slot-without-name": "# needs the name of a slot. Write #default.",
    "v-model-on-v-for-alias": (
        "{} writes to the v-for variable, which leaves the list unchanged. Bind list[index], "
        "or a property of the item."
    ),
    "passive-with-prevent": "A passive listener cannot prevent the default. Drop one from {}.",
    # The generator
    "v-model-on-file-input": "Scripts cannot set a file input. Listen with @change, not {}.",
    "v-model-with-value": "v-model binds the value already. Remove {}.",
    "v-on-object-with-modifiers": "Modifiers do nothing on an object of listeners. Write v-on.",
    "v-once-in-unkeyed-v-for": "v-once does nothing in a v-for without a key. Add :key to it.",
    "v-for-without-key": "Components in a v-for may swap their state without keys. Add :key.",
    "inline-template-children": "An inline template must be one element. Wrap what <{}> holds.",
    # `Compiled.syntax_errors`
    "invalid-expression": '"{}" is not valid JavaScript here. Correct it.',
}


def message(problem: Problem) -> str:
    subject = _SPACES.sub(" ", problem.subject.strip(_BLANKS)[: 4 * _LONGEST_SUBJECT])
    if len(subject) > _LONGEST_SUBJECT:
        subject = subject[: _LONGEST_SUBJECT - 1] + "…"
    only_blanks = problem.subject[:_LONGEST_SUBJECT]
    shown = _named(subject, _BLANK_GLYPHS) if subject else _named(only_blanks, _BLANKS)
    return (problem.words or MESSAGES[problem.code]).format(shown)


def _named(text: str, blanks: str) -> str:
    """Puts the name of each character that would not show in its place. So too for `blanks`."""
    if text.isascii() and text.isprintable() and text.strip():
        return text
    pieces = []
    for char, run in groupby(text):
        count = len(list(run))
        name = _SPACE_NAMES.get(char) or unicodedata.name(char, "").lower()
        if name and (char in blanks or not char.isprintable()):
            pieces.append(f"⟨{name}⟩" if count == 1 else f"⟨{name} ×{count}⟩")
        else:
            pieces.append(printable(char * count))
    return "".join(pieces)


def printable(text: str) -> str:
    """Spells out control characters, which could otherwise drive a terminal."""
    if text.isprintable():
        return text
    return "".join([c if c.isprintable() else ascii(c)[1:-1] for c in text])
