"""What becomes of the whitespace among an element's children."""

from mypy_extensions import i64

from vuenb.syntax.javascript import is_html_space, squeeze
from vuenb.syntax.vue3.parsed import Comment, Element, Node, Text


def is_blank(text: str) -> bool:
    at: i64 = 0
    stop: i64 = len(text)
    while at < stop and is_html_space(ord(text[at])):
        at += 1
    return at == stop


def join_pieces(children: list[Node]) -> None:
    for child in children:
        if isinstance(child, Text) and child.pieces is not None:
            child.content = "".join(child.pieces)
            child.pieces = None


def unify_newlines(children: list[Node]) -> None:
    for child in children:
        if isinstance(child, Text):
            child.content = child.content.replace("\r\n", "\n")


def drop_first_newline(children: list[Node]) -> None:
    first = children[0] if children else None
    if isinstance(first, Text):
        text = first.content
        first.content = text[2:] if text.startswith("\r\n") else text.removeprefix("\n")


def tidy(children: list[Node], preserve: bool) -> None:
    kept: i64 = 0
    for i in range(i64(len(children))):
        child = children[i]
        if isinstance(child, Text):
            if not is_blank(child.content):
                child.content = (
                    child.content if preserve else squeeze(child.content, html_only=True)
                )
            elif _is_dropped(children, i, child.content, preserve):
                continue
            else:
                child.content = " "
        if kept < i:
            children[kept] = child
        kept += 1
    while len(children) > kept:
        children.pop()


def _is_dropped(children: list[Node], at: i64, blank: str, preserve: bool) -> bool:
    if at == 0 or at == len(children) - 1:
        return True
    return not preserve and _is_layout(children[at - 1], blank, children[at + 1])


def _is_layout(before: Node, blank: str, after: Node) -> bool:
    if isinstance(before, Element) and isinstance(after, Element):
        return "\n" in blank or "\r" in blank
    return isinstance(before, (Element, Comment)) and isinstance(after, (Element, Comment))
