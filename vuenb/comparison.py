"""`diff`, which takes two templates or two corpora."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from vuenb.results.diffing import Diff
from vuenb.results.template import Template

if TYPE_CHECKING:
    from vuenb.corpus.corpus import Corpus


@overload
def diff(a: Template, b: Template) -> Diff: ...
@overload
def diff(a: Corpus, b: Corpus) -> Any: ...
def diff(a: Template | Corpus, b: Template | Corpus) -> Any:
    """Compares two parses, of any options, versions and sources; or two corpora.

    >>> from vuenb import parse
    >>> t = parse("<p>a<div>b</div></p>")
    >>> bool(diff(t, t.reparse(expect_html=False))), bool(diff(t, t.reparse(is_ie=True)))
    (True, False)
    """
    if isinstance(a, Template) and isinstance(b, Template):
        return Diff(a, b)
    from vuenb.corpus.corpus import Corpus

    if isinstance(a, Corpus) and isinstance(b, Corpus):
        from vuenb.corpus.analysis.corpus_diff import compare

        return compare(a, b)
    raise TypeError(
        f"diff compares two templates or two corpora, not {type(a).__name__} and "
        f"{type(b).__name__}. Make them with vuenb.parse, vuenb.read or vuenb.scan."
    )
