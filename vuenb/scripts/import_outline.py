"""A script's imports without a parse, for the many scripts that have them all at the top.

Nothing but comments and other imports stands before such an import, so a pattern reads it exactly.
"""

import re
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
        r"""import\s*(?:["'][\w.@~#/$!-]|[(<]|/\*|\.meta\.(?:glob|webpackContext))""",
        r"""from\s*["'][\w.@~#/$!-]""",
        r"""\.vue["']""",
        r"require\s*(?:[(<]|/\*|\.context)",
        r"""define\s*\(\s*["'\[]""",
        r"resolve(?:Dynamic)?Component",
    )
]
_DECLARES = r"(?:(?:async|abstract) +)?(?:const|let|var|function\*?|class|interface|enum|type) +"
_HAS_CODE = re.compile(
    rf"^(?:export +)?(?:{_DECLARES}|(?:default )?[\w$.]+\(|default [{{\[])", re.M
)
_EXPORTS = re.compile(rf"export +{_DECLARES}([\w$]+)")
_WORD = re.compile(r"[\w$]+|\*")
_NAMED = re.compile(r"(type\s+)?([\w$]+)(?:\s+as\s+([\w$]+))?\s*[,}]")


class Import(NamedTuple):
    value: Value
    variable: str  # Empty for a type, or if it binds none.
    offset: int


class Outline(NamedTuple):
    imports: list[Import]
    exports: list[str]  # Those that it declares as it exports them.


def outline_of(script: str) -> Outline | None:
    """None if it loads anything further down, or only re-exports."""
    imports, end = [], 0
    while found := _AT_THE_TOP.match(script, end):
        if found["quote"]:
            imports += _imported(found["clause"] or "", Loaded(found["specifier"]), end)
        end = found.end()
    if any(pattern.search(script, end) for pattern in _NEEDS_A_PARSE):
        return None
    if imports and not _HAS_CODE.search(script, end):
        return None
    return Outline(imports, _EXPORTS.findall(script, end))


def _imported(clause: str, whole: Loaded, offset: int) -> list[Import]:
    before, _, inside = clause.partition("{")
    words = _WORD.findall(before)
    is_type = words[:1] == ["type"] and (len(words) > 1 or bool(inside))
    words = words[is_type:]
    found = []
    if words and words[0] != "*":
        found.append(Import(Member(whole, "default"), words[0], offset))
    if "*" in words:
        found.append(Import(whole, words[-1], offset))
    for own_type, name, local in _NAMED.findall(inside):
        found.append(Import(Member(whole, name), "" if own_type else local or name, offset))
    if is_type:
        found = [each._replace(variable="") for each in found]
    return found or [Import(whole, "", offset)]
