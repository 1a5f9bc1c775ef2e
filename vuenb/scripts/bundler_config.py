"""How a bundler's config resolves imports, as far as its strings tell without running it."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from vuenb.scripts.syntax_tree import (
    arguments_of,
    headed_by,
    is_sum,
    key_of,
    parts_of,
    pieces_of,
    regex_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import Alias, BundlerConfig

BUNDLER_CONFIG = re.compile(
    r"(electron[.-])?(vite|vitest|vue|nuxt|quasar|rsbuild|rspack|rollup|astro)[\w.-]*\.config\."
    r"|webpack[.-]|alias(es)?\."
)

_ALIAS = re.compile(rb"alias")
_SET = re.compile(rb"set(?=\s*\()")
_RESOLVE = re.compile(rb"resolve(?=\s*:)")
_ROOT = re.compile(rb"root(?=\s*:)")
_STARTS = re.compile(rb"(?:entry|input|exposes|pages)(?=\s*:)")
_DECLARES = re.compile(rb"const|let|var")
_MOST_STEPS = 200  # For one value, since variables can refer to each other in circles.


def bundler_config(root: Node, code: bytes) -> BundlerConfig:
    reader = _Reader(root, code)
    resolve = {
        key_of(key): value
        for holder, _ in headed_by(root, code, _RESOLVE, "pair")
        for key, value in reader.entries(holder.child_by_field_name("value"))
    }
    roots = (pair.child_by_field_name("value") for pair, _ in headed_by(root, code, _ROOT, "pair"))
    return BundlerConfig(
        aliases=tuple(reader.aliases()),
        extensions=reader.places(resolve.get("extensions")),
        module_folders=reader.places(resolve.get("modules")),
        roots=tuple(place for value in roots for place in reader.places(value)),
        starts=tuple(reader.starts()),
    )


class _Reader:
    def __init__(self, root: Node, code: bytes) -> None:
        self._root = root
        self._code = code
        self._steps_left = _MOST_STEPS

    def aliases(self) -> Iterator[Alias]:
        for name, value in self._pairs():
            if name is None or value is None:
                continue
            written = string_of(value)
            is_specifier = written is not None and not written.startswith((".", "/"))
            regex = regex_of(name)
            yield Alias(regex or key_of(name), self.places(value), regex is not None, is_specifier)

    def starts(self) -> Iterator[str]:
        """The files that a build starts from, however they are listed or named."""
        holders = headed_by(self._root, self._code, _STARTS, "pair")
        pending = [holder for holder, _ in holders]
        while pending:
            node = pending.pop()
            if node.type in ("object", "array"):
                pending += parts_of(node)
            elif node.type == "pair":
                pending += parts_of(node)[1:]
            else:
                yield from filter(None, self.places(node))

    def entries(self, node: Node | None) -> list[tuple[Node | None, Node | None]]:
        """Of an object, or of a list of Vite's `{find, replacement}`."""
        found: list[tuple[Node | None, Node | None]] = []
        pending, seen = [node], set()
        while pending:
            node = pending.pop()
            if node is None or node.id in seen:
                continue
            seen.add(node.id)
            fields = {key_of(key): value for key, value in map(_pair, parts_of(node))}
            if node.type == "identifier":
                pending.append(self._variables.get(text_of(node)))
            elif node.type == "pair":
                found.append(_pair(node))
            elif node.type == "object" and "find" in fields:
                found.append((fields["find"], fields.get("replacement")))
            elif node.type in ("object", "array", "spread_element", "as_expression"):
                pending += reversed(parts_of(node))
        return found

    def places(self, node: Node | None) -> tuple[str, ...]:
        """`path.resolve(__dirname, "src", "ui")` points to its strings, joined."""
        if node is None:
            return ()
        self._steps_left = _MOST_STEPS
        parts = parts_of(node)
        listed = {"array": parts, "ternary_expression": parts[1:]}.get(node.type, [node])
        return tuple(map(self._place, listed))

    def _place(self, node: Node | None) -> str:
        self._steps_left -= 1
        if node is None or self._steps_left < 0:
            return ""
        if (text := string_of(node)) is not None:
            return text
        if node.type == "identifier":
            return self._place(self._variables.get(text_of(node)))
        if node.type == "template_string" or is_sum(node):
            return "".join(p if isinstance(p, str) else self._place(p) for p in pieces_of(node))
        if node.type == "member_expression":  # `new URL("./src", import.meta.url).pathname`
            return self._place(node.child_by_field_name("object"))
        is_call = node.type in ("call_expression", "new_expression")
        parts = arguments_of(node) if is_call else parts_of(node)
        return "/".join(filter(None, map(self._place, parts)))

    def _pairs(self) -> Iterator[tuple[Node | None, Node | None]]:
        root, code = self._root, self._code
        for kind in ("pair", "variable_declarator"):
            for holder, _ in headed_by(root, code, _ALIAS, kind):
                yield from self.entries(holder.child_by_field_name("value"))
        for call, _ in headed_by(root, code, _ALIAS, "call_expression"):  # Laravel Mix.
            for argument in arguments_of(call):
                yield from self.entries(argument)
        for assignment, _ in headed_by(root, code, _ALIAS, "assignment_expression"):
            left, right = map(assignment.child_by_field_name, ("left", "right"))
            name = left and left.child_by_field_name("property")
            yield from self.entries(right) if text_of(name) == "alias" else [(name, right)]
        for subscript, above in headed_by(root, code, _ALIAS, "subscript_expression"):
            yield subscript.child_by_field_name("index"), above[0].child_by_field_name("right")
        for call, _ in headed_by(root, code, _SET, "call_expression"):  # Vue CLI's `chainWebpack`.
            arguments = arguments_of(call)
            if len(arguments) == 2 and code.find(b".alias", call.start_byte, call.end_byte) >= 0:
                yield arguments[0], arguments[1]

    @cached_property
    def _variables(self) -> dict[str, Node | None]:
        return {
            text_of(each.child_by_field_name("name")): each.child_by_field_name("value")
            for kind in ("lexical_declaration", "variable_declaration")
            for declaration, _ in headed_by(self._root, self._code, _DECLARES, kind)
            for each in parts_of(declaration)
        }


def _pair(entry: Node) -> tuple[Node | None, Node | None]:
    return entry.child_by_field_name("key"), entry.child_by_field_name("value")
