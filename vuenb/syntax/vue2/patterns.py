"""Vue 2's patterns as JavaScript spells them, for showing. Scanners do the matching."""

import re
from typing import Final

from vuenb.syntax.dialects import Dialect

_UNICODE_LETTERS: Final = (
    r"a-zA-Z\u00B7\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u037D\u037F-\u1FFF\u200C-\u200D\u203F-\u2040"
    r"\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD"
)
_VALUE: Final = r"""(?:\s*(=)\s*(?:"([^"]*)"+|'([^']*)'+|([^\s"'=<>`]+)))?"""
_ATTRIBUTE_GROUPS: Final = ("name", "equals", "double_quoted", "single_quoted", "unquoted")
_PART: Final = re.compile(r"\$\{(\w+)\}")
_SPECIAL: Final = re.compile(r"[-.*+?^${}()|[\]/\\]")

LEXER_PATTERNS: Final[dict[str, tuple[str, ...]]] = {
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
BUILDER_PATTERNS: Final[dict[str, tuple[str, ...]]] = {
    "forAliasRE": ("alias", "source"),
    "forIteratorRE": ("iterator1", "iterator2"),
    "tagRE": ("expression",),
    "dirRE": (),
    "bindRE": (),
    "onRE": (),
    "argRE": ("argument",),
    "modifierRE": (),
    "slotRE": ("colon",),
    "dynamicArgRE": (),
}
GROUP_NAMES: Final = LEXER_PATTERNS | BUILDER_PATTERNS

# As in a template literal, `${name}` is a part that Vue builds the pattern from.
_VUE_2_5: Final = {
    "ncname": r"[a-zA-Z_][\w\-\.]*",
    "qnameCapture": r"((?:${ncname}\:)?${ncname})",
    "comment": r"/^<!\--/",
    "conditionalComment": r"/^<!\[/",
    "doctype": r"/^<!DOCTYPE [^>]+>/i",
    "endTag": r"/^<\/${qnameCapture}[^>]*>/",
    "startTagOpen": "/^<${qnameCapture}/",
    "startTagClose": r"/^\s*(\/?)>/",
    "attribute": r"""/^\s*([^\s"'<>\/=]+)""" + _VALUE + "/",
    "forAliasRE": r"/([^]*?)\s+(?:in|of)\s+([^]*)/",
    "forIteratorRE": r"/,([^,\}\]]*)(?:,([^,\}\]]*))?$/",
    "tagRE": r"/\{\{((?:.|\n)+?)\}\}/g",
    "dirRE": "/^v-|^@|^:/",
    "bindRE": "/^:|^v-bind:/",
    "onRE": "/^@|^v-on:/",
    "argRE": "/:(.*)$/",
    "modifierRE": r"/\.[^.]+/g",
}
_SINCE_2_6: Final = _VUE_2_5 | {
    "ncname": r"[a-zA-Z_][\-\.0-9_a-zA-Z" + _UNICODE_LETTERS + "]*",
    "dynamicArgAttribute": (
        r"""/^\s*((?:v-[\w-]+:|@|:|#)\[[^=]+?\][^\s"'<>\/=]*)""" + _VALUE + "/"
    ),
    "forAliasRE": r"/([\s\S]*?)\s+(?:in|of)\s+([\s\S]*)/",
    "tagRE": r"/\{\{((?:.|\r?\n)+?)\}\}/g",
    "dirRE": "/^v-|^@|^:|^#/",
    "bindRE": r"/^:|^\.|^v-bind:/",
    "modifierRE": r"/\.[^.\]]+(?=[^\]]*$)/g",
    "slotRE": "/^v-slot(:|$)|^#/",
    "dynamicArgRE": r"/^\[.*\]$/",
}


def spellings(
    dialect: Dialect, stacked_tag: str = "script", delimiters: tuple[str, str] | None = None
) -> dict[str, str]:
    """This version's patterns and their parts, each with the parts in it still as `${name}`."""
    spelt = dict(_VUE_2_5 if dialect.version == "2.5" else _SINCE_2_6)
    spelt["reStackedTag"] = r"/([\s\S]*?)(<\/" + stacked_tag + "[^>]*>)/i"
    if delimiters is not None:
        spelt["tagRE"] = f"/{_escaped(delimiters[0])}((?:.|\\n)+?){_escaped(delimiters[1])}/g"
    return spelt


def pattern(
    name: str,
    dialect: Dialect,
    stacked_tag: str = "script",
    delimiters: tuple[str, str] | None = None,
) -> str:
    """The literal, such as `/^<!DOCTYPE [^>]+>/i`."""
    spelt = spellings(dialect, stacked_tag, delimiters)
    literal = spelt[name]
    while _PART.search(literal):
        literal = _PART.sub(lambda part: spelt[part[1]], literal)
    return literal


def _escaped(delimiter: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", delimiter)
    for line_break in "\n\r\u2028\u2029":
        escaped = escaped.replace(line_break, line_break.encode("unicode_escape").decode())
    return escaped
