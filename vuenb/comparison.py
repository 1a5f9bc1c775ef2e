"""`diff`, which takes two templates, two compiled templates or two corpora."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from vuenb.results.code_diff import CodeDiff
from vuenb.results.compiled import Compiled
from vuenb.results.diffing import Diff
from vuenb.results.template import Template

if TYPE_CHECKING:
    from vuenb.corpus.corpus import Corpus


@overload
def diff(a: Template, b: Template) -> Diff: ...
@overload
def diff(a: Compiled, b: Compiled) -> CodeDiff: ...
@overload
def diff(a: Corpus, b: Corpus) -> Any: ...
def diff(a: Template | Compiled | Corpus, b: Template | Compiled | Corpus) -> Any:
    """Compares two parses, of any options, versions and sources; their code; or two corpora.

    >>> from vuenb import parse
    >>> t = parse("<p>a<div>b</div></p>")
    >>> bool(diff(t, t.reparse(expect_html=False))), bool(diff(t, t.reparse(is_ie=True)))
    (True, False)
    """
    if isinstance(a, Template) and isinstance(b, Template):
        return Diff(a, b)
    if isinstance(a, Compiled) and isinstance(b, Compiled):
        return CodeDiff(a, b)
    from vuenb.corpus.corpus import Corpus

    if isinstance(a, Corpus) and isinstance(b, Corpus):
        from vuenb.corpus.analysis.corpus_diff import compare

        return compare(a, b)
    raise TypeError(
        "diff compares two compiled templates, two templates or two corpora, not "
        f"{type(a).__name__} and {type(b).__name__}. Make them with vuenb.compile, vuenb.parse, "
        "vuenb.read or vuenb.scan."
    )
