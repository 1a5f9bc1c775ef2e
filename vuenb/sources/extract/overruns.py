"""A template block that misses its end tag runs on into the blocks after it. This cuts it short.

Vue would take the script for part of the template, and so would every figure and saved page.
"""

import re

from vuenb.syntax.markup import Tag

_KNOWN_BLOCK = re.compile(r"<(?:script|style|i18n|docs|route)(?=[\s>])")
_UNINDENTED_TAG = re.compile(r"(?<=[\r\n])<[a-zA-Z]")
_INDENTED_START = re.compile(r"\s*[\r\n][ \t]+\S")
_RAW_BLOCK_EDGE = re.compile(r"<(/?)(?:script|style)(?=[\s>])")


def template_end(text: str, block: Tag) -> int:
    start, end = block.content_start, block.content_end
    if end < block.end and not _ends_inside_another_block(text, block):
        return end
    signs = (
        [_KNOWN_BLOCK, _UNINDENTED_TAG] if _INDENTED_START.match(text, start) else [_KNOWN_BLOCK]
    )
    found = [sign.search(text, start, end) for sign in signs]
    return min((each.start() for each in found if each), default=end)


def _ends_inside_another_block(text: str, block: Tag) -> bool:
    """As when a comment is left open, and a script has a `-->` and a `</template>` in strings."""
    following = _RAW_BLOCK_EDGE.search(text, block.end)
    if following is None or not following[1]:
        return False
    slashes = _RAW_BLOCK_EDGE.findall(text, block.content_start, block.content_end)
    return slashes[-1:] == [""]
