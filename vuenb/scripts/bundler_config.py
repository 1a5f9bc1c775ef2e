"""How a bundler's config resolves imports, as far as its strings tell without running it."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vuenb.scripts.module import Alias, BundlerConfig
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Scopes
from vuenb.scripts.syntax_tree import (
    NAMED_VALUES,
    VARIABLES,
    Property,
    arguments_of,
    is_sum,
    key_of,
    parts_of,
    pieces_of,
    placed,
    regex_of,
    string_of,
    text_of,
    unwrapped,
    values_by_key,
)

BUNDLER_CONFIG = re.compile(
    r"(electron[.-])?(vite|vitest|vue|nuxt|quasar|rsbuild|rspack|rollup|astro)[\w.-]*\.config\."
    r"|webpack[.-]|alias(es)?\."
)

_ALIAS = re.compile(rb"alias")
_SET = re.compile(rb"set(?=\s*\()")
_RESOLVE = re.compile(rb"resolve(?=\s*:)")
_ROOT = re.compile(rb"root(?=\s*:)")
_STARTS = re.compile(rb"(?:entry|input|exposes|pages)(?=\s*:)")
_MOST_STEPS = 200  # For one value, since variables can refer to each other in circles.


def bundler_config(script: ParsedScript) -> BundlerConfig:
    reader = _Reader(script)
    resolve = {
        key_of(key): value
        for holder, _ in script.headed_by(_RESOLVE, "pair")
        for key, value in reader.entries(holder.child_by_field_name("value"))
    }
    roots = (pair.child_by_field_name("value") for pair, _ in script.headed_by(_ROOT, "pair"))
    return BundlerConfig(
        aliases=tuple(reader.aliases()),
        extensions=reader.places(resolve.get("extensions")),
        module_folders=reader.places(resolve.get("modules")),
        roots=tuple(place for value in roots for place in reader.places(value)),
        starts=tuple(reader.starts()),
    )


class _Reader:
    def __init__(self, script: ParsedScript) -> None:
        self._script = script
        self._scopes = Scopes(script)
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
        holders = self._script.headed_by(_STARTS, "pair")
        pending = [holder for holder, _ in holders]
        while pending:
            node = pending.pop()
            if node.type in ("object", "array"):
                pending += parts_of(node)
            elif node.type == "pair":
                pending += parts_of(node)[1:]
            else:
                yield from filter(None, self.places(node))

    def entries(self, written: Node | None) -> list[Property]:
        """Those of an object, or of a list of Vite's `{find, replacement}`."""
        found: list[Property] = []
        pending, seen = [written], set()
        while pending:
            node = pending.pop()
            if node is not None and node.type == "shorthand_property_identifier":
                found.append(Property(node, node))
                continue
            if (node := self._followed(node)) is None or node.id in seen:
                continue
            seen.add(node.id)
            fields = values_by_key(node)
            if node.type == "identifier":
                pending.append(node)
            elif node.type == "pair":
                found.append(Property(node.children[0], parts_of(node)[-1]))
            elif "find" in fields:
                if "replacement" in fields:
                    found.append(Property(fields["find"], fields["replacement"]))
            elif node.type in ("object", "array", "spread_element"):
                pending += reversed(parts_of(node))
        return found

    def places(self, written: Node | None) -> tuple[str, ...]:
        """`path.resolve(__dirname, "src", "ui")` points to its strings, joined."""
        if written is None:
            return ()
        self._steps_left = _MOST_STEPS
        node = self._followed(written) or written
        parts = parts_of(node)
        listed = {"array": parts, "ternary_expression": parts[1:]}.get(node.type, [node])
        return tuple(map(self._place, listed))

    def _followed(self, node: Node | None) -> Node | None:
        """Without casts, and for a variable what it was declared with."""
        node = node and unwrapped(node)
        if node is None or node.type not in VARIABLES:
            return node
        binding = self._scopes.binding(placed(node))
        if binding is None or binding.value is None or binding.key is not None:
            return None
        value = unwrapped(binding.value.node)
        return None if value.type in NAMED_VALUES else value

    def _place(self, node: Node | None) -> str:
        self._steps_left -= 1
        if node is None or self._steps_left < 0:
            return ""
        if (text := string_of(node)) is not None:
            return text
        if node.type == "identifier":
            return self._place(self._followed(node))
        if node.type == "template_string" or is_sum(node):
            return "".join(p if isinstance(p, str) else self._place(p) for p in pieces_of(node))
        if node.type == "member_expression":  # `new URL("./src", import.meta.url).pathname`
            return self._place(node.child_by_field_name("object"))
        is_call = node.type in ("call_expression", "new_expression")
        parts = arguments_of(node) if is_call else parts_of(node)
        return "/".join(filter(None, map(self._place, parts)))

    def _pairs(self) -> Iterator[tuple[Node | None, Node | None]]:
        script = self._script
        for kind in ("pair", "variable_declarator"):
            for holder, _ in script.headed_by(_ALIAS, kind):
                yield from self.entries(holder.child_by_field_name("value"))
        for call, _ in script.headed_by(_ALIAS, "call_expression"):  # Laravel Mix.
            for argument in arguments_of(call):
                yield from self.entries(argument)
        for assignment, _ in script.headed_by(_ALIAS, "assignment_expression"):
            left, right = map(assignment.child_by_field_name, ("left", "right"))
            name = left and left.child_by_field_name("property")
            yield from self.entries(right) if text_of(name) == "alias" else [(name, right)]
        for subscript, above in script.headed_by(_ALIAS, "subscript_expression"):
            yield subscript.child_by_field_name("index"), above[0].child_by_field_name("right")
        for call, _ in script.headed_by(_SET, "call_expression"):  # Vue CLI's `chainWebpack`.
            arguments = arguments_of(call)
            if (
                len(arguments) == 2
                and script.code.find(b".alias", call.start_byte, call.end_byte) >= 0
            ):
                yield arguments[0], arguments[1]
