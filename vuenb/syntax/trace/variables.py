"""The values of Vue's variables. Long ones are kept as references, so each step's are small."""

from typing import Any, NamedTuple

Variables = dict[str, Any]


class Stretch(NamedTuple):
    """A string that is a part of the source."""

    start: int
    end: int


class Prefix(NamedTuple):
    """The first strings of a list that many steps share. With `is_joined`, as one string."""

    items: list[str]
    length: int
    is_joined: bool = False


def spelled_out(value: Any, source: str) -> Any:
    if isinstance(value, Stretch):
        return source[value.start : value.end]
    if isinstance(value, Prefix):
        items = value.items[: value.length]
        return "".join(items) if value.is_joined else items
    if isinstance(value, dict):
        return {name: spelled_out(each, source) for name, each in value.items()}
    return value
