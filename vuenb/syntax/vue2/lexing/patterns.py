"""The lexer's patterns as JavaScript spells them, for showing. `scanners.py` does the matching."""

from typing import Final

from vuenb.syntax.dialects import Dialect

_UNICODE_LETTERS: Final = (
    r"a-zA-Z\u00B7\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u037D\u037F-\u1FFF\u200C-\u200D\u203F-\u2040"
    r"\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD"
)
_VALUE: Final = r"""(?:\s*(=)\s*(?:"([^"]*)"+|'([^']*)'+|([^\s"'=<>`]+)))?"""
_ATTRIBUTE_GROUPS: Final = ("name", "equals", "double_quoted", "single_quoted", "unquoted")

GROUP_NAMES: Final[dict[str, tuple[str, ...]]] = {
    "comment": (),
    "conditionalComment": (),
    "doctype": (),
    "endTag": ("name",),
    "startTagOpen": ("name",),
    "startTagClose": ("slash",),
    "dynamicArgAttribute": _ATTRIBUTE_GROUPS,
    "attribute": _ATTRIBUTE_GROUPS,
    "reStackedTag": ("text", "end_tag"),
}


def pattern(name: str, dialect: Dialect, stacked_tag: str = "script") -> str:
    """The literal, such as `/^<!DOCTYPE [^>]+>/i`."""
    ncname = r"[a-zA-Z_][\w\-\.]*"
    if dialect.unicode_names:
        ncname = r"[a-zA-Z_][\-\.0-9_a-zA-Z" + _UNICODE_LETTERS + "]*"
    qname = "((?:" + ncname + r"\:)?" + ncname + ")"
    literals = {
        "comment": r"/^<!\--/",
        "conditionalComment": r"/^<!\[/",
        "doctype": r"/^<!DOCTYPE [^>]+>/i",
        "endTag": r"/^<\/" + qname + "[^>]*>/",
        "startTagOpen": "/^<" + qname + "/",
        "startTagClose": r"/^\s*(\/?)>/",
        "dynamicArgAttribute": (
            r"""/^\s*((?:v-[\w-]+:|@|:|#)\[[^=]+?\][^\s"'<>\/=]*)""" + _VALUE + "/"
        ),
        "attribute": r"""/^\s*([^\s"'<>\/=]+)""" + _VALUE + "/",
        "reStackedTag": r"/([\s\S]*?)(<\/" + stacked_tag + "[^>]*>)/i",
    }
    if dialect.html5:
        literals.update(_html5_literals(stacked_tag))
    return literals[name]


def _html5_literals(stacked_tag: str) -> dict[str, str]:
    r"""Vue 3 has no patterns; these describe our scanners, with `\s` as HTML's whitespace."""
    return {
        "conditionalComment": r"/^<(?:[!?]|\/(?!\s*[a-zA-Z]))/",
        "endTag": r"/^<\/\s*([a-zA-Z][^\s>]*)[^>]*>/",
        "startTagOpen": r"/^<([a-zA-Z][^\s\/>]*)/",
        "startTagClose": r"/^[\s\/]*?(\/?)\s*>/",
        "attribute": (
            r"""/^[\s\/]*([^\s\/>][^\s\/>=]*)(?:\s*(=)\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/"""
        ),
        "reStackedTag": r"/([\s\S]*?)(<\/" + stacked_tag + r"(?:\s[^>]*)?>)/i",
    }
