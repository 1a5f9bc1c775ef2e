"""What `vuenb scan --select` prints: the place of each element, and how it begins."""

from collections.abc import Iterator

from vuenb.cli.faults import place_line
from vuenb.corpus.corpus import Corpus

_LONGEST_EXCERPT = 100


def match_lines(corpus: Corpus, selector: str) -> Iterator[str]:
    rows = corpus.answers.rows
    sources = dict(rows.files[["file", "src"]].dropna().to_numpy().tolist())
    columns = ["file", "template", "start", "end", "line", "column"]
    found = corpus.answers.select(selector)[columns].to_numpy().tolist()
    for file, template, start, end, line, column in found:
        in_src = rows.contents.template_row(rows.contents.rows[file], template)["in_src"]
        text = rows.indexed_text(file, template)
        excerpt = text[start : min(end, start + _LONGEST_EXCERPT)]
        more = "…" if end - start > _LONGEST_EXCERPT else ""
        yield place_line(
            corpus, sources[file] if in_src else file, f"{line}:{column}: {excerpt}{more}"
        )
