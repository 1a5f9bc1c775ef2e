"""Vue's variables as a debugger would print them, cut short."""

import json
from collections.abc import Hashable
from typing import Any

from vuenb.results.player.scope import Scope
from vuenb.results.player.step_details import quoted
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Element, Leaf
from vuenb.syntax.trace.transitions import ABOUT
from vuenb.syntax.trace.variables import Prefix, Stretch, Variables

_LONGEST = 32
_WITHHELD = "…"
_UNSEEN = object()


class VariableRows:
    """Numbers each name with its text in `shared`. A value is worded only when it changes."""

    def __init__(self, scope: Scope, shared: dict[Hashable, int]) -> None:
        self._scope = scope
        self._shared = shared
        self._values: Variables = {}
        self._numbers: dict[str, int] = {}

    def of(self, live: Variables) -> list[int]:
        values, numbers = self._values, self._numbers
        for name, value in live.items():
            was = values.get(name, _UNSEEN)
            # To Python 0 equals False, but they read differently.
            if value is not was and (value != was or type(value) is not type(was)):
                values[name] = value
                numbers[name] = self._shared[name, variable_text(value, self._scope)]
        return list(map(numbers.__getitem__, live))


def variable_text(value: Any, scope: Scope) -> str:
    if isinstance(value, int):
        return str(value).lower()  # A bool is one too.
    if isinstance(value, Stretch):
        if value.start < scope.start:
            return _WITHHELD
        end = min(value.end, scope.end, value.start + _LONGEST)
        text = scope.data.template.text[value.start : end]
        return quoted(text + _WITHHELD * (end < value.end), _LONGEST)
    if isinstance(value, Prefix):
        if not value.is_joined:
            return f"Array({value.length})"
        value = "".join(item[:_LONGEST] for item in value.items[: min(value.length, _LONGEST)])
    if isinstance(value, dict):
        parts = [f"{name}: {variable_text(each, scope)}" for name, each in value.items()]
        return f"{{{', '.join(parts)}}}"
    if isinstance(value, Element):
        return f"<{excerpt(value.tag)}>" if scope.may_quote(value.tag) else _WITHHELD
    if isinstance(value, Leaf):
        return quoted(value.text, _LONGEST) if scope.has_whole(value) else _WITHHELD
    if isinstance(value, str):
        return quoted(value, _LONGEST) if value in ABOUT or scope.may_quote(value) else _WITHHELD
    return "undefined" if value is None else json.dumps(value)
