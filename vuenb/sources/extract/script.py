"""The `template:` strings of a script, and the elements of a page that it points to."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Scopes
from vuenb.scripts.syntax_tree import (
    Placed,
    arguments_of,
    has_spread,
    method_of,
    text_of,
)
from vuenb.sources.extract.components import Components
from vuenb.sources.extract.embedded import Embedded, Pointer
from vuenb.sources.extract.signs import may_use_template
from vuenb.sources.extract.strings import Strings
from vuenb.syntax.limits import check_length
from vuenb.syntax.source_map import SourceMap

_TEMPLATE_KEY = re.compile(rb"""template(?<![-\w$.]template)(?=["']?\s*[:,}/])""")
_MOUNT = re.compile(rb"\$?mount(?=\s*\()")
_LOOKUPS = {"getElementById": "#", "querySelector": ""}


class ScriptTemplates(NamedTuple):
    templates: list[Embedded]
    pointers: list[Pointer]


def script_templates(text: str, start: int, stop: int, lang: str = "js") -> ScriptTemplates:
    """Reads the script in `text[start:stop]`. `lang` is a file's suffix, without the dot."""
    check_length(stop - start)
    if not may_use_template(text, start, stop):
        return ScriptTemplates([], [])
    return _Finder(text, ParsedScript(text[start:stop], start, lang)).read()


def script_file_templates(path: str, text: str) -> ScriptTemplates:
    return script_templates(text, 0, len(text), path.rpartition(".")[2].lower())


class _Finder:
    def __init__(self, file_text: str, script: ParsedScript) -> None:
        self._script = script
        self._scopes = Scopes(script)
        self._strings = Strings(file_text, script, self._scopes)
        self._components = Components(script, self._scopes)
        self._apps: dict[int, Placed | None] = {}
        self._found = ScriptTemplates([], [])

    def read(self) -> ScriptTemplates:
        for candidate in self._objects_with_template():
            self._read_template(candidate)
        for app in self._components.apps:
            options = self._first_argument(app)
            if options and (el := self._components.members_of(options.node).get("el")):
                self._read_mount("el", options.part(el), options)
        for mount in self._script.headed_by(_MOUNT, "call_expression"):
            if (made := self._app_of(mount)) and (target := self._first_argument(mount)):
                is_vue_2 = made.node.type == "new_expression"
                self._read_mount("el" if is_vue_2 else "mount", target, self._first_argument(made))
        self._found.pointers.sort(key=lambda pointer: pointer.start)
        return self._found

    def _objects_with_template(self) -> Iterator[Placed]:
        objects = {}
        # The key is bare, in quotes, or short for `template: template`.
        for kind, levels_up in (("pair", 1), ("string", 2), ("object", 0)):
            for node, above in self._script.headed_by(_TEMPLATE_KEY, kind):
                path = [node, *above][levels_up:]
                if len(path) > 1 and path[0].type == "object":
                    objects[path[0].start_byte] = Placed(path[0], path[1:])
        return (objects[start] for start in sorted(objects))

    def _read_template(self, options: Placed) -> None:
        members = self._components.members_of(options.node)
        value = members.get("template")
        if value is None or "render" in members:  # Vue would not compile it.
            return
        beginning, content = self._strings.read(options.part(value))
        if not self._components.is_component(options, beginning or None):
            return
        name, span = self._components.name_of(options), self._script.span_of(options.node)
        start = self._script.span_of(value).start
        if selector := self._selector(options.part(value), only_ids=True):
            self._found.pointers.append(Pointer("template", selector, name, start, span))
        else:
            self._found.templates.append(Embedded("string", name, start, content, span))

    def _first_argument(self, call: Placed) -> Placed | None:
        arguments = arguments_of(call.node)
        return self._scopes.value_of(call.part(arguments[0])) if arguments else None

    def _app_of(self, mount: Placed) -> Placed | None:
        """The `new Vue()` or `createApp()` that a chain of calls such as `.use()` starts from."""
        call, chain, app = mount, [], None
        while (owner := method_of(call.node).owner) and call.node.id not in self._apps:
            self._apps[call.node.id] = None  # Until it is known, which ends a cycle.
            chain.append(call.node.id)
            call = self._scopes.value_of(call.part(owner))
            constructor = call.node.child_by_field_name("constructor")
            if text_of(constructor) == "Vue" or method_of(call.node).name == "createApp":
                app = call
                break
        app = app or self._apps.get(call.node.id)
        self._apps |= dict.fromkeys(chain, app)
        return app

    def _read_mount(
        self, how: Literal["el", "mount"], target: Placed, options: Placed | None
    ) -> None:
        if options and method_of(options.node).name == "defineComponent":
            options = self._first_argument(options)
        members = self._components.members_of(options.node) if options else {}
        selector = self._selector(target, only_ids=False)
        if selector is None or "template" in members or "render" in members:
            return
        name = span = None
        is_written_out = options and options.node.type == "object" and not has_spread(options.node)
        if options and is_written_out and "extends" not in members:
            name, span = self._components.name_of(options), self._script.span_of(options.node)
        start = self._script.span_of(target.node).start
        self._found.pointers.append(Pointer(how, selector, name, start, span))

    def _selector(self, target: Placed, *, only_ids: bool) -> str | None:
        """From a string, or from a look-up in the document."""
        target = self._scopes.value_of(target)
        prefix = _LOOKUPS.get(method_of(target.node).name)
        string = target if prefix is None else self._first_argument(target)
        content = self._strings.read(string).whole if string else None
        if not isinstance(content, SourceMap):
            return None
        if prefix is None and only_ids and not content.text.startswith("#"):
            return None
        return (prefix or "") + content.text
