"""The tree that the parser gives. Nothing changes it afterwards."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import is_at, squeeze, trim
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.vue3.settings import Settings

# Namespaces.
HTML: Final = 0
SVG: Final = 1
MATH_ML: Final = 2

# Vue's `tagType`.
ELEMENT: Final = 0
COMPONENT: Final = 1
SLOT_OUTLET: Final = 2
TEMPLATE: Final = 3

# How a value is written.
NO_VALUE: Final = 0
UNQUOTED: Final = 1
SINGLE_QUOTED: Final = 2
DOUBLE_QUOTED: Final = 3

# What a prop is. Each is a bit, so that an element can hold the set of those that it has.
ATTRIBUTE: Final = 1
BIND: Final = 2
ON: Final = 4
IF: Final = 8
ELSE_IF: Final = 16
ELSE: Final = 32
FOR: Final = 64
SLOT: Final = 128
MODEL: Final = 256
SHOW: Final = 512
V_HTML: Final = 1024
V_TEXT: Final = 2048
ONCE: Final = 4096
MEMO: Final = 8192
CLOAK: Final = 16384
PRE: Final = 32768
CUSTOM: Final = 65536
BRANCH: Final = IF | ELSE_IF | ELSE

DIRECTIVES: Final = {
    "bind": BIND,
    "on": ON,
    "if": IF,
    "else-if": ELSE_IF,
    "else": ELSE,
    "for": FOR,
    "slot": SLOT,
    "model": MODEL,
    "show": SHOW,
    "html": V_HTML,
    "text": V_TEXT,
    "once": ONCE,
    "memo": MEMO,
    "cloak": CLOAK,
    "pre": PRE,
}


@final
class Modifier:
    """The `prop` that a leading dot stands for has -1 for its offsets."""

    def __init__(self, name: str, start: i64, end: i64) -> None:
        self.name: Final = name
        self.start: Final = start
        self.end: Final = end


@final
class Prop:
    """An attribute or a directive. `start` to `written_name_end` is its name as written.

    An attribute's name, an argument and a value are cut from `text` when they are asked for.
    """

    def __init__(self, text: str, kind: i64, name: str, start: i64, end: i64) -> None:
        self._text: Final = text
        self.kind = kind
        self._name = name  # Empty where it is as written.
        self.start = start
        self.end = end
        self.name_end = end  # Where Vue says that an attribute's name ends.
        self.written_name_end = end
        self.has_arg = False
        self.arg_is_static = False
        self.arg_start = end
        self.arg_end = end
        self.own_arg_end = end  # Before any modifiers were joined to it.
        self.modifiers: list[Modifier] | None = None
        self.decoded: str | None = None  # The value, if it has character references.
        self.value_start = end  # Inside the quotes.
        self.value_end = end
        self.has_data = False  # Without any, the value has no offsets.
        self.quote: i64 = NO_VALUE
        self.was_directive = False  # Until a later v-pre on the same tag.

    @property
    def name(self) -> str:
        """Of a directive, without `v-`, argument or modifiers."""
        if self._name or self.kind != ATTRIBUTE:
            return self._name
        return self._text[self.start : self.name_end]

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    def is_attribute(self, name: str) -> bool:
        return self.kind == ATTRIBUTE and is_at(name, self._text, self.start, self.name_end)

    @property
    def arg(self) -> str | None:
        """Without its brackets. A slot's takes in the modifiers."""
        if not self.has_arg:
            return None
        if self.arg_is_static:
            return self._text[self.arg_start : self.arg_end]
        return (
            self._text[self.arg_start + 1 : self.own_arg_end - 1]
            + self._text[self.own_arg_end : self.arg_end]
        )

    @property
    def value(self) -> str | None:
        if self.quote == NO_VALUE:
            return None
        value = self.decoded
        if value is None:
            value = self._text[self.value_start : self.value_end]
        if self.is_attribute("class"):
            return trim(squeeze(value, html_only=True))
        return value

    def has_modifier(self, name: str) -> bool:
        modifiers = self.modifiers
        return modifiers is not None and any(modifier.name == name for modifier in modifiers)


class Node:
    """A node of the parsed tree or of the transformed one."""

    start: i64
    end: i64


_NO_CHILDREN: Final[list[Node]] = []


@final
class Text(Node):
    def __init__(self, content: str, start: i64, end: i64, step: i64) -> None:
        self.start = start
        self.end = end
        self.step: Final = step
        self.content = content
        self.pieces: list[str] | None = None  # Until its parent closes, if it came in several.


@final
class Comment(Node):
    def __init__(self, content: str, start: i64, end: i64, step: i64) -> None:
        self.start = start
        self.end = end
        self.step: Final = step
        self.content: Final = content


@final
class Interpolation(Node):
    def __init__(
        self, code: str, start: i64, end: i64, code_start: i64, code_end: i64, step: i64
    ) -> None:
        self.start = start
        self.end = end
        self.step: Final = step
        self.code: Final = code
        self.code_start: Final = code_start
        self.code_end: Final = code_end


@final
class Element(Node):
    def __init__(self, tag: str, traits: i64, namespace: i64, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.tag: Final = tag
        self.traits = traits  # See `traits.py`.
        self.namespace: Final = namespace
        self.tag_type: i64 = ELEMENT
        self.props: Final[list[Prop]] = []
        self.prop_kinds: i64 = 0
        self.v_pre: Prop | None = None  # Vue leaves it out of `props`.
        self.children = _NO_CHILDREN  # Until it goes on the stack.
        self.index: i64 = 0  # Among the elements, in the order of their start tags.
        self.step: i64 = -1  # That of the callback which ended its start tag.
        self.self_closing = False
        self.is_unary = False  # Self-closing or void.
        self.in_v_pre = False
        self.content_start = end
        self.content_end = end
        self.closed_at = end  # How far the tokenizer had read by then.


def start_of(node: Node) -> i64:
    """Vue has -1 for a text after an unfinished tag, and less for a comment such as `</1>`."""
    if node.start >= 0:
        return node.start
    return node.end - 1 if isinstance(node, Text) else i64(0)


@final
class Tree:
    def __init__(
        self,
        text: str,
        settings: Settings,
        children: list[Node],
        recording: Recording,
        unfinished: Element | None,
    ) -> None:
        self.text: Final = text
        self.settings: Final = settings
        self.children: Final = children
        self.recording: Final = recording
        self.unfinished: Final = unfinished  # A start tag that the text ends in.
