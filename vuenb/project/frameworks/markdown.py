"""The components that a Markdown page uses: by tag, in MDC's syntax, or as its layout."""

import re
from collections.abc import Iterator

from vuenb.project.frameworks.contribution import DocumentTag
from vuenb.syntax.dialects import DIALECTS

_FENCE = re.compile(r"[ \t>]*(?:(?:[-*+]|\d+\.)[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_CODE_OR_COMMENT = re.compile(
    r"(?<!`)(`{1,3})(?!`)[^\n]{1,2000}?(?<!`)\1(?!`)|<!--[\s\S]*?(?:-->|\Z)"
)
_TAG = re.compile(r"<([A-Za-z][\w.-]*)(?=[\s/>])")
_MDC = re.compile(r"(?:^[ \t>]*:{2,}[ \t]?|(?<![\w:/]):)([A-Za-z][\w-]*)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\r?\n(.*?)\n---", re.DOTALL)
_LAYOUT = re.compile(r"""^(?:layout|component)[ \t]*:[ \t]*["']?([A-Za-z][\w-]*)""", re.MULTILINE)


def tags_in(path: str, text: str, has_mdc: bool) -> Iterator[DocumentTag]:
    """The first use of each name. What is only shown as code is none."""
    prose = _CODE_OR_COMMENT.sub(lambda code: " " * len(code[0]), "".join(_without_fences(text)))
    matches = [tag for tag in _TAG.finditer(prose) if tag[1] not in DIALECTS["3"].html_tags]
    if has_mdc:
        matches += _MDC.finditer(prose)
    if front := _FRONT_MATTER.match(text):
        matches += _LAYOUT.finditer(text, *front.span(1))
    first: dict[str, int] = {}
    for match in sorted(matches, key=re.Match.start):
        first.setdefault(match[1], match.start(1))
    return (DocumentTag(path, tag, offset) for tag, offset in first.items())


def _without_fences(text: str) -> Iterator[str]:
    """Its lines, with blanks for those of fenced code."""
    opening = ""
    for line in text.splitlines(keepends=True):
        fence = _FENCE.match(line)
        yield " " * (len(line) - 1) + "\n" if opening or fence else line
        if fence and not opening:
            opening = fence[1]
        elif fence and fence[1].startswith(opening) and not fence[2].strip():
            opening = ""
