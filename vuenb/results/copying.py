"""Lets nodes be copied and pickled on either build.

A compiled class cannot be made without calling its `__init__`, so a copy starts as a placeholder
whose every field is then overwritten.
"""

import copyreg
from collections.abc import Callable
from typing import Any

from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.names import AttributeName, TagName
from vuenb.syntax.nodes import Binding, Branch, Comment, Element, Expression, Handler, Loop, Text

# Copying recurses. Elements at every so many levels are copied first, which keeps that shallow.
_LEVELS_APART = 16
_ARGUMENTS: dict[type, Callable[[], tuple[object, ...]]] = {
    TagName: lambda: ("a", False, False),
    AttributeName: lambda: ("a",),
    Tag: lambda: (placeholder(TagName), [], 0, 0),
    Attribute: lambda: (placeholder(AttributeName), "", 0, 0),
    Element: lambda: ("", placeholder(Tag), [], 0, 0),
    Branch: lambda: (None, placeholder(Element)),
    Loop: lambda: ("", ""),
    **dict.fromkeys([Binding, Handler], lambda: ("", "", None)),
    **dict.fromkeys([Text, Comment, Expression], lambda: ("", 0, 0, 0, 0)),
}


def placeholder(kind: type, _copied_first: object = None) -> object:
    """Pickles name this function, so it must stay where it is."""
    return kind(*_ARGUMENTS[kind]())


def _reduce(part: Any) -> Any:
    if not isinstance(part, Element):
        return placeholder, (type(part),), part.__getstate__()
    if part.unread is not None:
        part.unread.read(part)
    first = _first_beneath(part) if _is_copied_first(part) else None
    return placeholder, (Element, first), part.__getstate__()


def _is_copied_first(element: Element) -> bool:
    return element.source.depth % _LEVELS_APART == _LEVELS_APART - 1


def _first_beneath(top: Element) -> list[Element]:
    """Deepest first. A copy recurses, but stops at what it has already copied."""
    found: dict[Element, bool] = {}
    pending = [top]
    while pending:
        element = pending.pop()
        if element not in found:
            found[element] = _is_copied_first(element)
            pending += [child for child in element.children if isinstance(child, Element)]
            pending += [branch.block for branch in element.branches or ()]
            pending += (element.scoped_slots or {}).values()
    return [each for each in reversed(found) if found[each] and each is not top]


def register() -> None:
    for kind in _ARGUMENTS:
        copyreg.pickle(kind, _reduce)
