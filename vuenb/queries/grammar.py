"""Parses a selector with cssselect2, once Vue's attribute names are escaped for it."""

import re
from typing import Any

from cssselect2.parser import parse

# A string, an escape, or the name and any unquoted value of an attribute, as in [@click.stop=go].
_PART = re.compile(
    r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|\\."""
    r"""|\[\s*+(?P<name>(?:\\.|\[[^\][]*+\]|[^\s\][\\=~|^$*"'])++)"""
    r"""(?:(?P<operator>\s*+[~|^$*]?=\s*+)(?P<value>[^\s\]"'\\]++)(?!\\))?"""
)
_SPECIAL = re.compile(r"(\\.)|([^\w-])")


def parse_selector(text: str) -> list[Any]:
    """cssselect2's `Selector` for each part between commas."""
    return list(parse(_PART.sub(_escaped, text)))


def _escaped(part: re.Match[str]) -> str:
    if part["name"] is None:
        return part[0]
    name = _SPECIAL.sub(lambda found: found[1] or f"\\{found[2]}", part["name"])
    return f'[{name}{part["operator"]}"{part["value"]}"' if part["value"] else f"[{name}"
