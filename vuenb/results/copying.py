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


def placeholder(kind: type) -> object:
    """Pickles name this function, so it must stay where it is."""
    return kind(*_ARGUMENTS[kind]())


def _reduce(part: Any) -> Any:
    if isinstance(part, Element) and part.unread is not None:
        part.unread.read(part)
    return placeholder, (type(part),), part.__getstate__()


def register() -> None:
    for kind in _ARGUMENTS:
        copyreg.pickle(kind, _reduce)
