"""What `import()`, `require()`, `require.context()` and `import.meta.glob()` load."""

import re

from tree_sitter import Node

from vuenb.scripts.syntax_tree import (
    arguments_of,
    key_of,
    parameters_of,
    parts_of,
    pieces_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import Loaded, Matching, Member, Value
from vuenb.user_patterns import glob_regex


def loaded_by(call: Node) -> list[Value]:
    callee, arguments = text_of(call.child_by_field_name("function")), arguments_of(call)
    if not arguments:
        return []
    listed = parts_of(arguments[0]) if arguments[0].type == "array" else arguments[:1]
    if callee in ("import", "require"):
        return [_specified(node) for node in listed]
    if callee.startswith("import.meta.glob"):
        return [_globbed(glob) for glob in map(string_of, listed) if glob and glob[0] != "!"]
    if callee == "require.context" and (folder := string_of(arguments[0])):
        deep = len(arguments) < 2 or arguments[1].type != "false"
        regex = ""
        if len(arguments) > 2 and arguments[2].type == "regex":
            flags = "(?i)" if "i" in text_of(arguments[2].child_by_field_name("flags")) else ""
            regex = flags + text_of(arguments[2].child_by_field_name("pattern"))
        return [Matching(folder, regex, deep)]
    return []


def _specified(node: Node) -> Value:
    """A path with a hole in it loads every file that could fill the hole, as bundlers have it."""
    if (specifier := string_of(node)) is not None:
        return Loaded(specifier)
    pieces = [piece if isinstance(piece, str) else None for piece in pieces_of(node)]
    if not pieces or not pieces[0] or "/" not in pieces[0]:
        return None
    folder, _, pieces[0] = pieces[0].rpartition("/")
    regex = "".join(".*" if piece is None else re.escape(piece) for piece in pieces)
    return Matching(folder, rf"^\./{regex}(\.\w+|/index\.\w+)?$")


def _globbed(glob: str) -> Matching:
    fixed = re.split(r"[*?{(\[]", glob)[0]
    folder = fixed.rpartition("/")[0]
    inside = glob[len(folder) :].removeprefix("/")
    # Vite reads a bare `(a|b)` as `@(a|b)`.
    regex = glob_regex("./" + re.sub(r"(?<![?*+@!\\])\(", "@(", inside))
    return Matching(folder or ("/" if glob.startswith("/") else "."), regex)


def picked_from(loaded: Value, above: list[Node]) -> Value:
    """`import("x").then(m => m.Button)` and `(await import("x")).Button` are that export."""
    around = [n for n in above if n.type not in ("await_expression", "parenthesized_expression")]
    if not (isinstance(loaded, Loaded) and around and around[0].type == "member_expression"):
        return loaded
    key = text_of(around[0].child_by_field_name("property"))
    if key not in ("then", "catch", "finally"):
        return Member(loaded, key)
    callbacks = arguments_of(around[1]) if key == "then" and len(around) > 1 else []
    body = callbacks[0].child_by_field_name("body") if callbacks else None
    if body is not None and body.type == "member_expression":
        return Member(loaded, text_of(body.child_by_field_name("property")))
    for pattern in parameters_of(callbacks[0]) if body else ():  # `({Button}) => Button`
        for part in parts_of(pattern):
            if text_of(part.child_by_field_name("value") or part) == text_of(body):
                return Member(loaded, key_of(part.child_by_field_name("key") or part))
    return loaded
