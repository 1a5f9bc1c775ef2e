"""A node of Vue 3's AST without what says only where it is written."""

from typing import Any

_PLACES = ("loc", "nameLoc", "finalized")
_TEXT, _SIMPLE_EXPRESSION = 2, 4


def plain_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """A value or an expression in it becomes its string, and a dynamic argument gets brackets."""
    plain = {name: _plain(value) for name, value in fields.items() if name not in _PLACES}
    if "arg" in fields and not fields["arg"]["isStatic"]:
        plain["arg"] = f"[{plain['arg']}]"
    return plain


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("type") not in (_TEXT, _SIMPLE_EXPRESSION):
        return plain_fields(value)
    return value["content"]
