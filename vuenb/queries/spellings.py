"""Which ways to write a tag, an attribute or a value a selector finds."""

import re
from collections.abc import Callable

from vuenb.syntax.columns.kinds import BIND, EVENT, STATIC, Meaning, read_attribute
from vuenb.syntax.javascript import hyphenate
from vuenb.syntax.vue2.name_reader import in_any_version

Test = Callable[[str], bool]

_SPACE = re.compile(r"[ \t\n\r\f]+")
_COMPARISONS: dict[str, Callable[[str, str], bool]] = {
    "=": str.__eq__,
    "~=": lambda value, wanted: wanted in _SPACE.split(value),
    "|=": lambda value, wanted: f"{value}-".startswith(f"{wanted}-"),
    "^=": str.startswith,
    "$=": str.endswith,
    "*=": str.__contains__,
}


def tag_test(wanted: str) -> Test:
    """`el-input` and `ElInput` are one tag, and as in HTML so are `div` and `DIV`."""
    return lambda tag: _letters(tag) == _letters(wanted) and _is_same(tag, wanted)


def attribute_test(wanted: str) -> Test:
    """Shorthand or not, and with any further modifiers. A plain name also finds its binding."""
    asked = _meaning(wanted)
    letters = _letters(asked.name or "") if asked.directive != "slot" else ""
    if wanted == "v-slot":
        asked = asked._replace(name=None)
    return lambda name: letters in _letters(name) and _fits(_meaning(name), asked)


def value_test(operator: str, wanted: str, *, any_case: bool) -> Test:
    if not wanted and operator not in ("=", "|="):
        return lambda value: False
    compare = _COMPARISONS[operator]
    if any_case:
        return lambda value: compare(value.lower(), wanted.lower())
    return lambda value: compare(value, wanted)


def _fits(written: Meaning, asked: Meaning) -> bool:
    is_bound_instead = asked.kind == STATIC and written.kind == BIND
    if written.directive != asked.directive and not is_bound_instead:
        return False
    if not set(asked.modifiers) <= set(written.modifiers):
        return False
    if asked.name is None:  # `v-model` takes any argument, but `v-bind` without one is a spread.
        return written.name is None or asked.kind not in (BIND, EVENT)
    return written.dynamic == asked.dynamic and _letters(written.name or "") == _letters(asked.name)


def _meaning(name: str) -> Meaning:
    return read_attribute(in_any_version(name))


def _is_same(one: str, other: str) -> bool:
    return one.lower() == other.lower() or hyphenate(one) == hyphenate(other)


def _letters(name: str) -> str:
    return name.lower().replace("-", "")
