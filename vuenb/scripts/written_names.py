"""Names and paths in text that is not parsed: documents, and templates outside a corpus."""

import re
from collections.abc import Iterator
from typing import NamedTuple

VUE_PATH = r"""(?<=["'])[.@~/][^"'\s*]{0,400}\.vue(?=["'])"""

_VUE_PATH = re.compile(VUE_PATH)
_BARE_VUE_PATH = re.compile(r"""["'](\w[\w./-]{0,400}\.vue)["']""")
_CALL = re.compile(r"""(?:import|require)\s{0,40}\(?\s{0,40}["']([.@~/#][^"'\s]{0,400})["']""")
_SCRIPT_SOURCE = re.compile(r"""<script\b[^<>]{0,400}?\ssrc=["']([^"'\s:]+)["']""")
_IMPORT = re.compile(r"""from\s*["']([.@~/#][^"'\s]{0,400})["']""")
_TAG = re.compile(r"""<!--(?s:.*?)(?:-->|\Z)|<([A-Za-z][\w.-]*)|[\s:(]is=("[^"]*"|'[^']*')""")
_PUG_TAG = re.compile(
    r"""(?:^[ \t]*|: +|#\[)([A-Za-z][\w-]*)|[\s:(]is=("[^"]*"|'[^']*')""", re.MULTILINE
)
_QUOTED = re.compile(r"""['"`](?:vue:)?([A-Za-z][\w-]*)(?=['"`])""")


class Written(NamedTuple):
    text: str
    offset: int


def paths_in(document: str) -> Iterator[Written]:
    """The components and scripts that a page, or code that does not parse, may load."""
    if ".vue" in document:
        yield from (Written(path[0], path.start()) for path in _VUE_PATH.finditer(document))
        for path in _BARE_VUE_PATH.finditer(document):  # A URL, as http-vue-loader takes.
            yield Written(f"./{path[1]}", path.start(1))
    for pattern in (_SCRIPT_SOURCE, _IMPORT, _CALL):
        yield from (Written(path[1], path.start(1)) for path in pattern.finditer(document))


def loads_in(markup: str) -> Iterator[Written]:
    """As in `:is="defineAsyncComponent(() => import('./Chart.vue'))"`."""
    if "import(" in markup or "require(" in markup:
        yield from (Written(path[1], path.start(1)) for path in _CALL.finditer(markup))


def tags_in(template: str, *, is_pug: bool) -> Iterator[Written]:
    """The tags that a text writes, and the names that `is` gives."""
    for found in (_PUG_TAG if is_pug else _TAG).finditer(template):
        names = [found[1]] if found[1] else quoted_names(found[2] or "")
        yield from (Written(name, found.start(1) if found[1] else found.start()) for name in names)


def quoted_names(code: str) -> list[str]:
    return _QUOTED.findall(code)
