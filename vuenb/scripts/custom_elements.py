"""The tags that a project's scripts declare to be custom elements, and so no Vue components."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.syntax_tree import text_of

_MENTION = re.compile(rb"customElements\.define\b|\b(is)?[cC]ustomElement\b|\bignoredElements\b")
_DEFINING = re.compile(r"""(?:customElements\.define|customElement)\(\s*['"`]([\w-]+)['"`]""")
_SETTINGS = ("pair", "assignment_expression", "method_definition", "variable_declarator")
_TEST = re.compile(r"""(?<![!\w])\w+\.(startsWith|endsWith|includes)\(\s*['"`]([\w-]+)['"`]""")
_PREFIXES = re.compile(r"/\^(?:\((?:\?:)?([\w|-]+)\))?([\w-]*)")
_NAME = re.compile(r"""(!==?\s*)?['"`](\w+-[\w-]+)['"`]""")


class CustomElements:
    """From `customElements.define`, Lit's decorator, `isCustomElement` and `ignoredElements`."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._prefixes: set[str] = set()
        self._suffixes: set[str] = set()
        self._parts: set[str] = set()

    def __contains__(self, tag: str) -> bool:
        return (
            tag in self._names
            or tag.startswith(tuple(self._prefixes))
            or tag.endswith(tuple(self._suffixes))
            or any(part in tag for part in self._parts)
        )

    def read(self, script: ParsedScript) -> None:
        root = script.root
        for mention in _MENTION.finditer(script.code):
            node = root.descendant_for_byte_range(*mention.span())
            if node is None or node.byte_range != mention.span():  # In a comment or a string.
                continue
            if mention[0].startswith(b"custom"):
                self._names.update(_DEFINING.findall(text_of(node.parent))[:1])
            else:
                for test in _setting(node, root):
                    self._read_test(test)

    def _read_test(self, test: str) -> None:
        kinds = {"startsWith": self._prefixes, "endsWith": self._suffixes, "includes": self._parts}
        for method, text in _TEST.findall(test):
            kinds[method].add(text)
        for choices, rest in _PREFIXES.findall(test):
            self._prefixes.update(filter(None, (choice + rest for choice in choices.split("|"))))
        self._names.update(name for is_excepted, name in _NAME.findall(test) if not is_excepted)


def _setting(name: Node, root: Node) -> Iterator[str]:
    """The code that gives the setting its value, and the script's constants that it names."""
    node = name.parent
    if node is not None and node.type == "member_expression":
        node = node.parent
    if node is None or node.type not in (*_SETTINGS, "function_declaration"):
        return
    yield text_of(node)
    words = set(re.findall(r"\w+", text_of(node)))
    for statement in root.named_children:
        for declared in statement.named_children if statement.type.endswith("declaration") else ():
            if text_of(declared.child_by_field_name("name")) in words:
                yield text_of(declared)
