"""The aliases in a bundler's config, as far as its strings tell without running it."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vuenb.scripts.syntax_tree import arguments_of, headed_by, key_of, parts_of, text_of

BUNDLER_CONFIG = re.compile(r"(vite|vue|nuxt|quasar|rsbuild)\.config\.|webpack\.")

_ALIAS = re.compile(rb"alias(?=\s*:)")
_SET = re.compile(rb"set(?=\s*\()")
_STRING = re.compile(r"""["'`}]([^"'`]*?)(?:["'`]|\$\{)""")


def aliases_in(root: Node, code: bytes) -> dict[str, str]:
    """`ui: path.resolve(__dirname, "src", "ui")` points to its strings, joined."""
    places = {key_of(name): _STRING.findall(text_of(place)) for name, place in _pairs(root, code)}
    return {name: "/".join(strings) for name, strings in places.items() if strings}


def _pairs(root: Node, code: bytes) -> Iterator[tuple[Node | None, Node | None]]:
    for holder, _ in headed_by(root, code, _ALIAS, "pair"):
        for entry in parts_of(holder.child_by_field_name("value")):
            if entry.type == "object":  # Vite's `{find, replacement}`.
                fields = {key_of(key): value for key, value in map(_pair, parts_of(entry))}
                yield fields.get("find"), fields.get("replacement")
            else:
                yield _pair(entry)
    for call, _ in headed_by(root, code, _SET, "call_expression"):  # Vue CLI's `chainWebpack`.
        arguments = arguments_of(call)
        if len(arguments) == 2 and code.find(b".alias", call.start_byte, call.end_byte) >= 0:
            yield arguments[0], arguments[1]


def _pair(entry: Node) -> tuple[Node | None, Node | None]:
    return entry.child_by_field_name("key"), entry.child_by_field_name("value")
