"""The kinds of element and attribute in the tables, and which one each is."""

from functools import lru_cache
from typing import Final, NamedTuple

from vuenb.syntax import names, tags
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.javascript import hyphenate
from vuenb.syntax.names import AttributeName, TagName

ELEMENT_KINDS: Final = ("html", "svg", "component", "built-in", "dynamic")
HTML: Final = 0
SVG: Final = 1
COMPONENT: Final = 2
BUILT_IN: Final = 3
DYNAMIC: Final = 4

ATTRIBUTE_KINDS: Final = ("static", "bind", "event", "slot", "directive")
EXPRESSION_KINDS: Final = ("interpolation", *ATTRIBUTE_KINDS[1:])
STATIC: Final = 0
INTERPOLATION: Final = 0
BIND: Final = 1
EVENT: Final = 2
SLOT: Final = 3
DIRECTIVE: Final = 4

BRANCHES: Final = ("if", "else-if", "else")

_CACHE_SIZE: Final = 8192
_KINDS: Final = {"bind": BIND, "on": EVENT}


class Meaning(NamedTuple):
    kind: int
    name: str | None
    directive: str | None = None
    modifiers: tuple[str, ...] = ()
    dynamic: bool = False


def read_tag(name: TagName, dialect: Dialect) -> tuple[int, str | None]:
    """Its kind, and its name as a component."""
    if name.text == "template":
        return BUILT_IN, None
    if name.text == "slot":  # `<Slot>` is an ordinary component, which some libraries have.
        return BUILT_IN, "slot"
    if name.reserved:
        return SVG if name.svg else HTML, None
    component = hyphenate(name.text)
    if component == "component":
        return DYNAMIC, component
    return BUILT_IN if component in dialect.built_in_components else COMPONENT, component


def is_native_in(namespace: str, tag: str) -> bool:
    """Vue 2 lists only some of SVG's names and none of MathML's, and renders the rest anyway."""
    return tag in (tags.SVG_3 if namespace == "svg" else tags.MATH_3)


@lru_cache(maxsize=_CACHE_SIZE)
def read_attribute(name: AttributeName) -> Meaning:
    if name.role == names.STATIC:
        return read_as_static(name)
    if name.slot is not None:
        return Meaning(SLOT, name.slot or "default", "slot", (), name.dynamic_slot)
    argument = name.argument if name.dynamic else hyphenate(name.argument or "")
    kind = _KINDS.get(name.directive, DIRECTIVE)
    return Meaning(kind, argument or None, name.directive, name.written_modifiers, name.dynamic)


def read_as_static(name: AttributeName) -> Meaning:
    return Meaning(STATIC, hyphenate(name.text))
