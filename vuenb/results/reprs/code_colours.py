"""Render code as tinted text."""

from vuenb.results.reprs.code_legend import VUE_2, VUE_3
from vuenb.results.reprs.html_pieces import escape, tinted
from vuenb.syntax.listing.code_tokens import tokens

_BY_KIND = {"comment": "muted", "string": "green", "number": "orange"}
_KEYWORDS = """
    as const else export false from function if import in instanceof let new null of return this
    true typeof undefined var void with
"""
_BY_WORD = dict.fromkeys(_KEYWORDS.split(), "purple") | dict.fromkeys([*VUE_2, *VUE_3], "blue")


def highlight(code: str) -> str:
    """The code as tinted HTML."""
    pieces: list[str] = []
    written = 0
    for token in tokens(code):
        text = token.text
        hue = _BY_KIND.get(token.kind) or _BY_WORD.get(text)
        if hue or text.startswith("_hoisted_"):
            pieces += (escape(code[written : token.start]), tinted(text, hue or "blue"))
            written = token.end
    return "".join(pieces) + escape(code[written:])
