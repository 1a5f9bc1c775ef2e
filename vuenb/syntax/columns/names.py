"""What the tables say about a name. The tree follows Vue's quirks; these say what was meant."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from vuenb.syntax import names, tags
from vuenb.syntax.dialects import DIALECTS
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
_BUILT_IN: Final = frozenset(["transition", "transition-group", "keep-alive"])
_BUILT_IN_3: Final = _BUILT_IN | {"teleport", "suspense", "base-transition"}
_SHORTHANDS: Final = {":": "bind", ".": "bind", "@": "on", "#": "slot"}
_KINDS: Final = {"bind": BIND, "on": EVENT, "slot": SLOT}
_DIRECTIVE: Final = re.compile(r"(?:v-([^:.]*):?|(.))((\[.*\]|[^.]*)(.*))", re.DOTALL)


class Meaning(NamedTuple):
    kind: int
    name: str | None
    directive: str | None = None
    modifiers: tuple[str, ...] = ()
    dynamic: bool = False


@lru_cache(maxsize=_CACHE_SIZE)
def read_tag(name: TagName, version: str) -> tuple[int, str | None]:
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
    is_built_in = component in (_BUILT_IN_3 if DIALECTS[version].html5 else _BUILT_IN)
    return BUILT_IN if is_built_in else COMPONENT, component


def is_native_in(namespace: str, tag: str) -> bool:
    """Vue 2 lists only some of SVG's names and none of MathML's, and renders the rest anyway."""
    return tag in (tags.SVG_3 if namespace == "svg" else tags.MATH_3)


@lru_cache(maxsize=_CACHE_SIZE)
def read_attribute(name: AttributeName, version: str) -> Meaning:
    dialect = DIALECTS[version]
    parts = None if name.role == names.STATIC else _DIRECTIVE.fullmatch(name.text)
    if parts is None:
        return read_as_static(name)
    directive: str = _SHORTHANDS[parts[2]] if parts[2] else parts[1]
    kind = _KINDS.get(directive, DIRECTIVE)
    argument: str = parts[4]
    modifiers = [modifier for modifier in parts[5].split(".") if modifier]
    if kind == SLOT and not dialect.v_slot:
        kind = DIRECTIVE
    elif kind == SLOT:  # Slots take no modifiers: `#cell.name` fills the slot "cell.name".
        argument, modifiers = parts[3] or "default", []
    elif parts[2] == ".":
        modifiers.append("prop")
    dynamic = dialect.dynamic_arguments and argument.startswith("[") and argument.endswith("]")
    if dynamic:
        argument = argument[1:-1]
    elif kind != SLOT:
        argument = hyphenate(argument)
    return Meaning(kind, argument or None, directive, tuple(modifiers), dynamic)


def read_as_static(name: AttributeName) -> Meaning:
    return Meaning(STATIC, hyphenate(name.text))
