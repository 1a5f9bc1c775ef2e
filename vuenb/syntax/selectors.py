"""Finds a tree's nodes by CSS selector."""

import re
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from vuenb.syntax.javascript import hyphenate
from vuenb.syntax.nodes import Comment, Element, Leaf, Node
from vuenb.syntax.walking import Visit

Selection = str | Node | Iterable[Node]

_TOP = "vuenb-template"  # Holds the roots, of which Vue 3 can have several.
# Strings stay as they are. Vue's attribute names need escaping, as in [@click.stop].
_TO_TRANSLATE = re.compile(r""""[^"]*"|'[^']*'|:root\b|(?<=\[)[^\]\\=~|^$*\s]+(?!\\)""")


def select(option: str, selection: Selection, visits: list[Visit]) -> set[Node]:
    """The nodes that a selector matches; or the nodes themselves, once checked."""
    if isinstance(selection, str):
        try:
            return _match(_TO_TRANSLATE.sub(_translate, selection), visits)
        except SelectolaxError:
            raise ValueError(f"{option}={selection!r} is not a CSS selector.") from None
    given = list(selection) if isinstance(selection, Iterable) else [selection]
    if not all(isinstance(node, Node) for node in given):
        raise TypeError(f"{option} takes a CSS selector, a node or nodes, not {selection!r}.")
    if not set(given) <= {visit.node for visit in visits}:
        raise ValueError(f"{option} was given a node that is not in this template's tree.")
    return set(given)


def _translate(found: re.Match[str]) -> str:
    if found[0] == ":root" and found.string[found.start() - 1 : found.start()] != "[":
        return f":is({_TOP} > *)"
    return found[0] if found[0][0] in "\"'" else re.sub(r"[:@#.]", r"\\\g<0>", found[0])


def _match(selector: str, visits: list[Visit]) -> set[Node]:
    """A second pass lets `el-button` find `<ElButton>`."""
    found = _match_in_copy(selector, visits, kebab=False)
    return found | _match_in_copy(selector, visits, kebab=True)


def _match_in_copy(selector: str, visits: list[Visit], *, kebab: bool) -> set[Node]:
    """The copy is made node by node, since an HTML parser would rearrange the tree."""
    document = LexborHTMLParser("")
    top = document.create_node(_TOP)
    copies: dict[Node | None, LexborNode] = {None: top}
    containers: dict[Node | None, LexborNode] = {}
    originals: dict[int, Node] = {}
    for node, parent, _, relation, _ in visits:
        # A v-else hangs from its v-if, but it was written beside it.
        container = containers[node] = (containers if relation == "branch" else copies)[parent]
        if isinstance(node, Element):
            copy = document.create_node(_encodable(hyphenate(node.tag) if kebab else node.tag))
            for attribute in node.attributes:
                copy.attrs[_encodable(attribute.name)] = _encodable(attribute.value)
            container.insert_child(copy)
            inserted = container.last_child  # Inserting copies it again.
            assert inserted is not None
            copies[node] = inserted
            originals[inserted.mem_id] = node
        elif isinstance(node, Leaf) and not isinstance(node, Comment):
            container.insert_child(_encodable(node.text))
    return {originals[hit.mem_id] for hit in top.css(selector) if hit.mem_id in originals}


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
