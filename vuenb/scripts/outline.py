"""A script's imports without a parse, for the many scripts that have them all at the top.

Nothing but comments and other imports stands before such an import, so a pattern reads it exactly.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vuenb.scripts.values import Loaded, Member, Value

_AT_THE_TOP = re.compile(
    r"""\s+|//.*|/\*(?s:.*?)\*/"""
    r"""|import\b(?:(?P<clause>[\w$\s,{}*]{1,4000}?)\bfrom)?\s*"""
    r"""(?P<quote>["'])(?P<specifier>[^"'\\\n]*)(?P=quote);?"""
)
# Each starts with fixed text, which makes it many times faster than one pattern for them all.
_NEEDS_A_PARSE = [
    re.compile(pattern)
    for pattern in (
        r"""import\s*(?:["'(<]|\.meta\.glob)""",
        r"""from\s*["']""",
        r"require\s*(?:[(<]|\.context)",
        r"resolve(?:Dynamic)?Component",
    )
]
_HAS_COMPONENTS = [re.compile(r"""\.vue["']"""), re.compile(r"components\s*:")]
_DECLARES = r"(?:(?:async|abstract) +)?(?:const|let|var|function\*?|class|interface|enum|type) +"
_HAS_CODE = re.compile(
    rf"^(?:export +)?(?:{_DECLARES}|(?:default )?[\w$.]+\(|default [{{\[])", re.M
)
_EXPORTS = re.compile(rf"export +{_DECLARES}([\w$]+)")
_NAMED = re.compile(r"(?:type\s+)?([\w$]+)(?:\s+as\s+[\w$]+)?\s*[,}]")


class Import(NamedTuple):
    value: Value
    offset: int


class Outline(NamedTuple):
    imports: list[Import]
    exports: list[str]  # Those that it declares as it exports them.


def outline_of(script: str) -> Outline | None:
    """None if it loads anything further down, may hand on a component, or only re-exports."""
    if any(pattern.search(script) for pattern in _HAS_COMPONENTS):
        return None
    imports, end = [], 0
    while found := _AT_THE_TOP.match(script, end):
        if found["quote"]:
            values = _imported(found["clause"] or "", Loaded(found["specifier"]))
            imports += [Import(value, end) for value in values]
        end = found.end()
    if any(pattern.search(script, end) for pattern in _NEEDS_A_PARSE):
        return None
    if imports and not _HAS_CODE.search(script, end):
        return None
    return Outline(imports, _EXPORTS.findall(script, end))


def _imported(clause: str, whole: Loaded) -> Iterator[Value]:
    before, brace, inside = clause.partition("{")
    names = _NAMED.findall(inside) if brace else []
    first = re.sub(r"^\s*type\b", "", before).strip()
    if first and not first.startswith("*"):
        names.insert(0, "default")
    yield from (Member(whole, name) for name in names)
    if "*" in before or not names:
        yield whole
