"""The pieces of JavaScript that the transforms make and the generator writes."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i32, i64

from vuenb.syntax.javascript import is_digit, is_word, stringify
from vuenb.syntax.vue3 import flags


class Code:
    """`start` and `end` are the part of the template that it comes from, or -1."""

    start: i64
    end: i64


@final
class Expression(Code):
    """Finished code, or a string yet to be quoted if `is_static`."""

    def __init__(self, content: str, is_static: bool, constancy: i64, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.content = content
        self.is_static: Final = is_static
        self.constancy = constancy
        # Vue would hold it in several pieces. That decides parentheses, line breaks and hoisting.
        self.is_compound = False
        self.is_processed = False
        self.is_handler_key = False
        self.bare_names: list[str] | None = None  # Of a compound: those that got no prefix.
        self.declared: list[str] | None = None  # Of a pattern.


def raw(content: str) -> Expression:
    return Expression(content, False, flags.NOT_CONSTANT, -1, -1)


def string(content: str) -> Expression:
    return Expression(content, True, flags.CAN_STRINGIFY, -1, -1)


def compound(content: str, inner: Expression) -> Expression:
    """New code around `inner`, and as constant as that."""
    outer = Expression(content, False, inner.constancy, inner.start, inner.end)
    outer.is_compound = True
    return outer


def is_identifier(text: str) -> bool:
    """Vue's `isSimpleIdentifier`."""
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        if not (is_word(c) or c == ord("$") or c >= 0xA0):
            return False
    return len(text) > 0 and not is_digit(ord(text[0]))


def write_string(out: StringWriter, text: str) -> None:
    """As a JavaScript string. Most need no escapes, and so no copy."""
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        if c < 0x20 or c == ord('"') or c == ord("\\") or 0xD800 <= c <= 0xDFFF:
            out.write(stringify(text))
            return
    out.append(i32(ord('"')))
    out.write(text)
    out.append(i32(ord('"')))


@final
class Concatenation(Code):
    """Text and interpolations side by side. The static parts are the text."""

    def __init__(self, parts: list[Expression], start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.parts: Final = parts


@final
class Call(Code):
    def __init__(self, helper: i64, arguments: list[Code], start: i64 = -1, end: i64 = -1) -> None:
        self.start = start
        self.end = end
        self.helper: Final = helper
        self.arguments: Final = arguments


@final
class Property:
    def __init__(self, key: Expression, value: Code) -> None:
        self.key: Final = key
        self.value = value


@final
class Object(Code):
    def __init__(self, properties: list[Property]) -> None:
        self.start = -1
        self.end = -1
        self.properties: Final = properties


@final
class Array(Code):
    def __init__(self, items: list[Code]) -> None:
        self.start = -1
        self.end = -1
        self.items: Final = items


@final
class Function(Code):
    def __init__(self, parameters: str, result: Code, *, is_slot: bool, has_body: bool) -> None:
        self.start = -1
        self.end = -1
        self.parameters: Final = parameters
        self.result = result
        self.is_slot: Final = is_slot
        self.has_body: Final = has_body
        # In a v-for with v-memo: what decides whether the last result is used again.
        self.memo: Expression | None = None
        self.memo_key: Expression | None = None


@final
class Conditional(Code):
    def __init__(self, test: Expression, consequent: Code, alternate: Code) -> None:
        self.start = -1
        self.end = -1
        self.test: Final = test
        self.consequent: Final = consequent
        self.alternate = alternate


@final
class Cache(Code):
    def __init__(self, index: i64, value: Code) -> None:
        self.start = -1
        self.end = -1
        self.index = index
        self.value = value
        self.is_once = False
        self.is_spread = False


@final
class VNode(Code):
    """The call that creates an element, a component or a fragment."""

    def __init__(self, tag: Code, is_component: bool, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.tag: Final = tag
        self.is_component: Final = is_component
        self.props: Code | None = None
        self.children: Code | None = None
        self.patch_flag: i64 = 0
        self.dynamic_props: list[str] | None = None
        self.dynamic_props_code: Code | None = None
        self.directives: Array | None = None
        self.is_block = False
        self.is_untracked = False
        self.must_be_block = False
        self.needs_patch = False  # It has a ref, a hook or a directive, and no flag that says so.
