"""Tells the options of a Vue component from other objects that have a `template` key."""

import re
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Scopes
from vuenb.scripts.syntax_tree import (
    Placed,
    arguments_of,
    has_spread,
    method_of,
    parts_of,
    string_of,
    text_of,
    values_by_key,
)

_FACTORIES = (
    "createApp",
    "createSSRApp",
    "defineComponent",
    "defineCustomElement",
    "defineNuxtComponent",
)
# These are Vue's only in a script that mentions Vue.
_SHARED_NAMES = ("Component", "Options", "mount", "shallowMount")
_CALLS = re.compile(
    rf"(?:{'|'.join(('component', 'extend', *_FACTORIES, *_SHARED_NAMES))})(?=\s*[(<])".encode()
)
_NEW_VUE = re.compile(rb"Vue(?=\s*\()")
_NESTING_KEYS = re.compile(rb"(?:components?|extends|mixins|stubs)(?=\s*:)")
_MENTIONS_VUE = re.compile(rb"\bVue\b|\bvue\b|\bnuxt\b")
_USES_RIVAL = re.compile(
    rb"""["'](?:@angular/|@storybook/angular|(?:angular|ractive|san|regularjs|knockout)["'])"""
    rb"|\b(?:angular|Ractive|san|Regular|ko)\.(?:module|extend|defineComponent|components)\b"
    rb"|\bnew (?:Ractive|Regular)\b"
)
_VUE_KEYS = frozenset(
    {"props", "emits", "setup", "computed", "methods", "watch", "components", "directives"}
    | {"mixins", "inject", "provide", "inheritAttrs", "delimiters", "beforeCreate", "created"}
    | {"beforeMount", "mounted", "beforeDestroy", "beforeUnmount", "destroyed", "unmounted"}
    | {"beforeUpdate", "updated", "activated", "deactivated", "errorCaptured", "serverPrefetch"}
    | {"beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave", "asyncData"}
)
_ANGULAR_KEYS = frozenset(
    {"selector", "templateUrl", "styleUrls", "controller", "controllerAs", "bindings", "restrict"}
)
_DIRECTIVE = re.compile(r"<[a-zA-Z][^<>]*?\s(?:v-[a-z]|@[a-z][-\w.:]*=)")


class Known(NamedTuple):
    """How a script uses an object. A key such as `components` does not make it surely Vue's."""

    name: str | None
    is_certain: bool


class Components:
    """The objects of one script that are handed to Vue."""

    def __init__(self, script: ParsedScript, scopes: Scopes) -> None:
        self._scopes = scopes
        self._mentions_vue = bool(_MENTIONS_VUE.search(script.code))
        self._uses_rival = not self._mentions_vue and bool(_USES_RIVAL.search(script.code))
        self._known: dict[int, Known] = {}
        self._members: dict[int, dict[str, Node]] = {}
        self._lists_read: set[int] = set()
        self.apps = list(script.headed_by(_NEW_VUE, "new_expression"))
        for pair in script.headed_by(_NESTING_KEYS, "pair"):
            self._read_nesting(pair)
        for call in script.headed_by(_CALLS, "call_expression"):
            self._read_call(call)
        for app in self.apps:
            for options in arguments_of(app.node)[:1]:
                self._note(app.part(options), Known(None, True))

    def members_of(self, node: Node) -> dict[str, Node]:
        """An object's values by key, read once."""
        if node.id not in self._members:
            self._members[node.id] = values_by_key(node)
        return self._members[node.id]

    def is_component(self, options: Placed, template: str | None) -> bool:
        """`template` is the start of its text, if any of that can be read."""
        members = self.members_of(options.node)
        if self._uses_rival or not _ANGULAR_KEYS.isdisjoint(members):
            return False
        known = self._known.get(options.node.id)
        if known is not None and known.is_certain:
            return True
        data = members.get("data")
        has_data_function = data is not None and data.type.endswith(
            ("function", "definition", "function_expression")
        )
        vue_keys = len(_VUE_KEYS.intersection(members)) + has_data_function
        if template is None:
            return self._mentions_vue and vue_keys > 0
        if not template.lstrip().startswith(("<", "#", "{{")):
            return False
        is_exported = options.above[0].type == "export_statement"
        is_bare_export = (
            is_exported and set(members) <= {"name", "template"} and not has_spread(options.node)
        )
        return bool(known or vue_keys or is_bare_export or _DIRECTIVE.search(template))

    def name_of(self, options: Placed) -> str | None:
        """The name that it is registered by, or else its own, or else its variable's."""
        known = self._known.get(options.node.id)
        own = string_of(self.members_of(options.node).get("name"))
        return (known and known.name) or own or _declared_name(options.above)

    def _note(self, placed: Placed, known: Known) -> None:
        value = self._scopes.value_of(placed)
        if method_of(value.node).name in ("extend", *_FACTORIES):
            for options in arguments_of(value.node)[:1]:
                value = self._scopes.value_of(value.part(options))
        before = self._known.get(value.node.id, known)
        is_certain = before.is_certain or known.is_certain
        self._known[value.node.id] = Known(before.name or known.name, is_certain)

    def _read_call(self, call: Placed) -> None:
        (owner, method), arguments = method_of(call.node), arguments_of(call.node)
        if method == "component" and len(arguments) == 2:
            name = string_of(self._scopes.value_of(call.part(arguments[0])).node)
            is_certain = self._mentions_vue or text_of(owner) == "app"
            self._note(call.part(arguments[1]), Known(name, is_certain))
        elif arguments and (
            method in _FACTORIES
            or (method == "extend" and text_of(owner).endswith("Vue"))
            or (method in _SHARED_NAMES and self._mentions_vue)
        ):
            self._note(call.part(arguments[0]), Known(None, True))

    def _read_nesting(self, pair: Placed) -> None:
        key, held = (pair.node.child_by_field_name(field) for field in ("key", "value"))
        if held is None:
            return
        value = self._scopes.value_of(pair.part(held))
        if value.node.id in self._lists_read:
            return
        self._lists_read.add(value.node.id)
        if text_of(key) in ("components", "stubs"):
            for name, member in self.members_of(value.node).items():
                self._note(value.part(member), Known(name, False))
        else:
            for item in parts_of(value.node) if value.node.type == "array" else [value.node]:
                self._note(value.part(item), Known(None, False))


def _declared_name(above: list[Node]) -> str | None:
    for node in above:
        declaration = node.child_by_field_name("declaration") or node
        if declaration.type in ("variable_declarator", "class_declaration", "class"):
            return text_of(declaration.child_by_field_name("name")) or None
        if node.type not in ("arguments", "call_expression", "decorator", "as_expression"):
            break
    return None
