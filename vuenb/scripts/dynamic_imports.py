"""What `import()`, `require()`, `require.context()` and `import.meta.glob()` load."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Scopes
from vuenb.scripts.syntax_tree import (
    Placed,
    arguments_of,
    key_of,
    method_of,
    parameters_of,
    parts_of,
    pieces_of,
    regex_of,
    string_of,
    text_of,
    unwrapped,
    values_by_key,
)
from vuenb.scripts.values import Loaded, Matching, Member, Value
from vuenb.user_patterns import glob_regex

HOLE = "(?:.*)"
_ANY_COMPONENT = Matching("", r"\.vue$", "holes")
# Node itself cannot load a `.vue` file.
_FOR_NODE = re.compile(rb"""(?:from|require\()\s*["'](?:node:[\w/]+|fs|fs/promises|path)["']""")
_MOST_WRAPPERS = 6
_LOADS = re.compile(
    rb"(?:import|require|require\.context|import\.meta\.(?:glob\w*|webpackContext)|define)"
    rb"(?=\s*(?:[(<]|/\*))"
)


class Load(NamedTuple):
    call: Node
    value: Value


def loads_of(script: ParsedScript) -> Iterator[Load]:
    """In source order. A call that names several paths has one for each."""
    scopes = Scopes(script)
    for call in script.headed_by(_LOADS, "call_expression"):
        for loaded in _loaded_by(call, scopes):
            if value := loaded or _any_component(call, scopes, script.code):
                yield Load(call.node, _picked_from(value, call.above))


def _loaded_by(call: Placed, scopes: Scopes) -> list[Value]:
    callee, arguments = text_of(call.node.child_by_field_name("function")), arguments_of(call.node)
    if not arguments:
        return []
    if callee == "define":  # AMD's list may follow the module's own name.
        lists = (parts_of(each) for each in arguments[:2] if each.type == "array")
        return [Loaded(path) for path in map(string_of, next(lists, [])) if path]
    listed = parts_of(arguments[0]) if arguments[0].type == "array" else arguments[:1]
    if callee in ("import", "require", "System.import"):
        return [_specified(path) for node in listed for path in _branches(call.part(node), scopes)]
    if callee.startswith("import.meta.glob"):
        return _globbed(list(filter(None, map(string_of, listed))), arguments[1:])
    if callee == "require.context":
        deep = len(arguments) < 2 or arguments[1].type != "false"
        regex = regex_of(arguments[2]) if len(arguments) > 2 else None
        return [Matching(string_of(arguments[0]) or "", regex or "", "context", deep)]
    if callee == "import.meta.webpackContext":
        settings = _settings(arguments[1:])
        deep = text_of(settings.get("recursive")) != "false"
        regex = regex_of(settings.get("regExp"))
        return [Matching(string_of(arguments[0]) or "", regex or "", "context", deep)]
    return []


def _branches(path: Placed, scopes: Scopes) -> list[Node]:
    """Bundlers load both sides of `a ? b : c`."""
    found, pending = [], [value.node for value in reversed(scopes.possible_values(path))]
    while pending:
        node = unwrapped(pending.pop())
        if node.type == "ternary_expression":
            pending += reversed(parts_of(node)[1:])
        else:
            found.append(node)
    return found


def _settings(options: list[Node]) -> dict[str, Node]:
    return values_by_key(unwrapped(options[0])) if options else {}


def _specified(node: Node) -> Value:
    """A path with a hole in it loads every file that could fill the hole, as bundlers have it."""
    if (specifier := string_of(node)) is not None:
        return Loaded(specifier)
    pieces = [piece if isinstance(piece, str) else None for piece in pieces_of(node)]
    folder = ""
    if pieces and pieces[0] and "/" in pieces[0]:
        folder, _, pieces[0] = pieces[0].rpartition("/")
    elif not (pieces and pieces[-1] and pieces[-1].endswith(".vue")):
        return None
    regex = "".join(HOLE if p is None else re.escape(p.partition("?")[0]) for p in pieces)
    return Matching(folder, rf"^\./{regex}$", "holes")


def _globbed(globs: list[str], options: list[Node]) -> list[Value]:
    """As Vite reads them. A glob that starts with `!` takes files away from all the others."""
    settings = _settings(options)
    has_hidden = text_of(settings.get("exhaustive")) == "true"
    if base := string_of(settings.get("base")):
        globs = [re.sub(r"^(!?)(?=\.)", lambda sign: f"{sign[1]}{base}/", glob) for glob in globs]
    excluded = tuple(_glob(glob[1:], has_hidden=True) for glob in globs if glob[0] == "!")
    return [
        replace(_glob(glob, has_hidden=has_hidden), excluded=excluded)
        for glob in globs
        if glob[0] != "!"
    ]


def _glob(glob: str, *, has_hidden: bool) -> Matching:
    fixed = re.split(r"[*?{(\[]|[!+@]\(", glob)[0]
    folder = fixed.rpartition("/")[0]
    inside = glob[len(folder) :].removeprefix("/")
    # Vite reads a bare `(a|b)` as `@(a|b)`.
    regex = glob_regex("./" + re.sub(r"(?<![?*+@!\\])\(", "@(", inside))
    if not (has_hidden or re.search(r"(^|[/{,(|])[.[!]", inside)):  # Wildcards skip dotfiles.
        regex = rf"^(?!.*/\.)(?:{regex})"
    return Matching(folder or ("/" if glob.startswith(("/", "**")) else "."), regex, "glob")


def _any_component(call: Placed, scopes: Scopes, code: bytes) -> Value:
    """For a path that is not known. It may be any component, unless there is a sign against."""
    if text_of(call.node.child_by_field_name("function")) == "import" and not _FOR_NODE.search(
        code
    ):
        last = pieces_of(scopes.value_of(call.part(arguments_of(call.node)[0])).node)[-1:]
        if not any(isinstance(piece, str) and "." in piece for piece in last):
            return _ANY_COMPONENT
    for node in call.above[:_MOST_WRAPPERS]:
        holder = node.child_by_field_name("key") or node.child_by_field_name("left")
        name = key_of(holder).rpartition(".")[2] if holder else method_of(node).name
        if name in ("component", "defineAsyncComponent"):
            return _ANY_COMPONENT
    return None


def _picked_from(loaded: Value, above: list[Node]) -> Value:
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
