"""Vue's variables as a debugger would print them, cut short."""

import json
from typing import Any

from vuenb.results.player.scope import Scope
from vuenb.results.player.step_details import quoted
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Element, Leaf
from vuenb.syntax.trace.transitions import ABOUT
from vuenb.syntax.trace.variables import Prefix, Stretch

_LONGEST = 32
_WITHHELD = "…"


def variable_text(value: Any, scope: Scope) -> str:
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
