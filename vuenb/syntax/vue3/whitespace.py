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


def is_indentation(text: str, start: i64, end: i64) -> bool:
    """Whether that part is a line break and then only whitespace."""
    if start < 0 or (ord(text[start]) != 0x0A and ord(text[start]) != 0x0D):
        return False
    while start < end and is_html_space(ord(text[start])):
        start += 1
    return start == end


def condense(text: str) -> str:
    """One space for each run of whitespace. Most texts have nothing to change."""
    after_space = False
    for i in range(i64(len(text))):
        c: i64 = ord(text[i])
        if c <= 0x20 and (after_space or c != 0x20):
            return squeeze(text, html_only=True)
        after_space = c == 0x20
    return text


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
                child.content = child.content if preserve else condense(child.content)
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
