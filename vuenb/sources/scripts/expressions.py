"""Reduces a JavaScript expression to a `Value`."""

import re
from bisect import bisect_left
from functools import cache

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from vuenb.sources.scripts.values import Items, Loaded, Matching, Member, Name, Record, Text, Value

_GRAMMARS = {
    "ts": tree_sitter_typescript.language_typescript,
    "mts": tree_sitter_typescript.language_typescript,
    "cts": tree_sitter_typescript.language_typescript,
    "tsx": tree_sitter_typescript.language_tsx,
}
FUNCTIONS = frozenset(
    {"arrow_function", "function_expression", "function_declaration", "method_definition"}
)
_WRAPPERS = frozenset(
    {
        "parenthesized_expression",
        "as_expression",
        "satisfies_expression",
        "non_null_expression",
        "await_expression",
        "computed_property_name",
        "spread_element",
        "decorator",
    }
)
_DEEPEST = 12  # Components are registered near the top; data can nest without end.
_GLOB_PARTS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}


def parse_script(code: bytes, lang: str) -> Node:
    return Parser(_language(lang)).parse(code).root_node


@cache
def _language(lang: str) -> Language:
    return Language(_GRAMMARS.get(lang, tree_sitter_javascript.language)())


def text_of(node: Node | None) -> str:
    return "" if node is None or node.text is None else node.text.decode()


def parts_of(node: Node | None) -> list[Node]:
    return [] if node is None else [c for c in node.named_children if c.type != "comment"]


def arguments_of(call: Node) -> list[Node]:
    return parts_of(call.child_by_field_name("arguments"))


def string_of(node: Node | None) -> str | None:
    if node is None or node.type not in ("string", "template_string"):
        return None
    if any(part.type == "template_substitution" for part in node.named_children):
        return None
    return text_of(node)[1:-1]


def key_of(node: Node | None) -> str:
    """A name that may be written bare or in quotes."""
    return string_of(node) or text_of(node)


def loaded_by(call: Node) -> list[Value]:
    """What `import()`, `require()`, `require.context()` or `import.meta.glob()` loads."""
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
    pieces: list[str | None] = []
    if node.type == "template_string":
        pieces = [text_of(p) if p.type == "string_fragment" else None for p in node.named_children]
    elif node.type == "binary_expression":
        left: Node | None = node
        while left is not None and left.type == "binary_expression":
            pieces.append(string_of(left.child_by_field_name("right")))
            left = left.child_by_field_name("left")
        pieces = [string_of(left), *reversed(pieces)]
    if not pieces or not pieces[0] or "/" not in pieces[0]:
        return None
    folder, _, pieces[0] = pieces[0].rpartition("/")
    regex = "".join(".*" if piece is None else re.escape(piece) for piece in pieces)
    return Matching(folder, rf"^\./{regex}(\.\w+|/index\.\w+)?$")


def _globbed(glob: str) -> Matching:
    fixed = re.split(r"[*?{(\[]", glob)[0]
    folder = fixed.rpartition("/")[0]
    tokens = re.findall(r"\*\*/?|.", glob[len(folder) :].removeprefix("/"))
    plain = {",": "|"} if "{" in glob else {}
    plain |= {mark: mark for mark in "()|[]-"}
    regex = "".join(_GLOB_PARTS.get(t) or plain.get(t) or re.escape(t) for t in tokens)
    return Matching(folder or ("/" if glob.startswith("/") else "."), rf"^\./{regex}$")


class Reducer:
    """Reduces the expressions of one script, given its loading calls in source order."""

    def __init__(self, loads: list[tuple[Node, Value]]) -> None:
        self._loads = loads
        self._starts = [call.start_byte for call, _ in loads]

    def value(self, node: Node | None, depth: int = 0) -> Value:
        if node is None or depth > _DEEPEST:
            return None
        kind, depth = node.type, depth + 1
        if kind in ("identifier", "shorthand_property_identifier"):
            return Name(text_of(node))
        if kind in ("string", "template_string"):
            text = string_of(node)
            return None if text is None else Text(text)
        if kind in _WRAPPERS:
            return self.value(next(iter(parts_of(node)), None), depth)
        if kind == "member_expression":
            owner = self.value(node.child_by_field_name("object"), depth)
            return owner and Member(owner, text_of(node.child_by_field_name("property")))
        if kind == "binary_expression":  # `module.default || module`
            return self.value(node.child_by_field_name("left"), depth)
        if kind == "object":
            return Record(tuple(self._entry(entry, depth) for entry in parts_of(node)))
        if kind == "array":
            items = [part for part in parts_of(node) if part.type not in ("object", "array")]
            return Items(tuple(self.value(item, depth) for item in items))
        if kind == "call_expression":
            return self._call(node, depth)
        if kind in FUNCTIONS:
            return self._first_load(node)
        if kind in ("class", "class_declaration"):
            return self._decorated(node, depth)
        return None

    def _entry(self, entry: Node, depth: int) -> tuple[Value, Value]:
        if entry.type == "spread_element":
            return None, self.value(entry, depth)
        if entry.type == "shorthand_property_identifier":
            return Text(text_of(entry)), Name(text_of(entry))
        is_pair = entry.type == "pair"
        key = entry.child_by_field_name("key" if is_pair else "name")
        value = self.value(entry.child_by_field_name("value") if is_pair else entry, depth)
        if key is not None and key.type == "computed_property_name":
            return self.value(key, depth) or Text(""), value
        return Text(key_of(key)), value

    def _call(self, call: Node, depth: int) -> Value:
        """`defineComponent(x)`, `Vue.extend(x)`, `withInstall(x)` and their like stand for x."""
        callee, arguments = call.child_by_field_name("function"), arguments_of(call)
        at = bisect_left(self._starts, call.start_byte)
        if at < len(self._loads) and self._starts[at] == call.start_byte:
            return self._loads[at][1]
        first = self.value(arguments[0], depth) if arguments else None
        if callee is None or callee.type != "member_expression":
            return first
        owner = self.value(callee.child_by_field_name("object"), depth)
        method = text_of(callee.child_by_field_name("property"))
        if method == "extend":
            return Record(((Text("extends"), owner), (None, first)))
        if method == "assign" and isinstance(first, Record) and not first.entries:
            return Record(tuple((None, self.value(part, depth)) for part in arguments))
        return first if owner == Name("Object") or method == "component" else owner

    def _first_load(self, function: Node) -> Value:
        """An async component is a function that loads one."""
        at = bisect_left(self._starts, function.start_byte)
        if at == len(self._loads) or self._starts[at] >= function.end_byte:
            return None
        return self._loads[at][1]

    def _decorated(self, node: Node, depth: int) -> Value:
        """A class component's options are its decorator's argument."""
        decorators = node.children_by_field_name("decorator")
        if node.parent is not None:
            decorators += node.parent.children_by_field_name("decorator")
        return self.value(decorators[0], depth) if decorators else None


def picked_from(call: Node, loaded: Value) -> Value:
    """`import("x").then(m => m.Button)` is that export."""
    member = call.parent
    then = member.parent if member is not None and member.type == "member_expression" else None
    if then is None or then.type != "call_expression" or not isinstance(loaded, Loaded):
        return loaded
    callbacks = arguments_of(then)
    body = callbacks[0].child_by_field_name("body") if callbacks else None
    if body is None or body.type != "member_expression":
        return loaded
    return Member(loaded, text_of(body.child_by_field_name("property")))
