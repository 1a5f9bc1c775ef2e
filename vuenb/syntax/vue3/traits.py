"""What Vue 3 knows of a tag from its name, and the namespace that an element is in."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax import tags
from vuenb.syntax.vue3.parsed import ATTRIBUTE, HTML, MATH_ML, SVG, Element

NATIVE: Final = 1
VOID: Final = 2
KEEPS_WHITESPACE: Final = 4
DROPS_FIRST_NEWLINE: Final = 8
SIDE_EFFECT: Final = 16
OWN_BLOCK: Final = 32  # Its namespace must reach the nodes below it when they are patched.
TABLE_PART: Final = 64
TEMPLATE_TAG: Final = 128
SLOT_TAG: Final = 256
FOREIGN_ROOT: Final = 512
HTML_ENCODED: Final = 1024  # Its `encoding` attribute says that it holds HTML.
MAY_HAVE_IS: Final = 2048  # The name of one of its attributes is as long as `is`.

_MATH_TEXT: Final = frozenset(["mi", "mo", "mn", "ms", "mtext"])
_SVG_HOLDING_HTML: Final = frozenset(["foreignObject", "desc", "title"])


def _table() -> dict[str, int]:
    table = dict.fromkeys(tags.HTML_3 | tags.SVG_3 | tags.MATH_3, NATIVE)
    for trait, names in {
        VOID: " ".join(tags.VOID),
        KEEPS_WHITESPACE: "pre",
        DROPS_FIRST_NEWLINE: "pre textarea",
        SIDE_EFFECT: "script style",
        OWN_BLOCK: "svg foreignObject math",
        TABLE_PART: "caption thead tr th tbody td tfoot colgroup col",
        TEMPLATE_TAG: "template",
        SLOT_TAG: "slot",
        FOREIGN_ROOT: "svg math",
    }.items():
        for name in names.split():
            table[name] = table.get(name, 0) | trait
    return table


_TRAITS: Final = _table()


def traits_of(tag: str) -> i64:
    return _TRAITS.get(tag, 0)


def namespace_of(tag: str, traits: i64, parent: Element | None) -> i64:
    if parent is not None and parent.namespace != HTML and not _holds_html(parent, tag):
        return parent.namespace
    if not traits & FOREIGN_ROOT:
        return HTML
    return SVG if tag == "svg" else MATH_ML


def _holds_html(parent: Element, tag: str) -> bool:
    if parent.namespace == SVG:
        return parent.tag in _SVG_HOLDING_HTML
    if parent.tag != "annotation-xml":
        return parent.tag in _MATH_TEXT and tag not in ("mglyph", "malignmark")
    return tag == "svg" or parent.traits & HTML_ENCODED != 0


def is_html_encoded(element: Element) -> bool:
    return any(
        prop.kind == ATTRIBUTE
        and prop.name == "encoding"
        and prop.value in ("text/html", "application/xhtml+xml")
        for prop in element.props
    )
