"""What `vuenb scan --check` prints: `file:line:column: message`, which editors and CI link."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from vuenb.corpus.corpus import Corpus
from vuenb.figures.labels import visible


def fault_lines(corpus: Corpus) -> Iterator[str]:
    """A file that could not be read is a fault too, as it may hide findings."""
    files, templates = corpus.files, corpus.templates
    for file, reason in files.loc[files["status"] == "failed", ["file", "reason"]].to_numpy():
        yield place_line(corpus, file, f"1:1: not read: {reason}")
    in_others = templates["file"].isin(files.loc[files["status"] != "failed", "file"])
    failed = templates[in_others & (templates["status"] == "failed")]
    for file, line, column, reason in failed[["file", "line", "column", "reason"]].to_numpy():
        yield place_line(corpus, file, f"{line}:{column}: not read: {reason}")
    columns = ["file", "line", "column", "severity", "message", "fix", "code"]
    findings = corpus.answers.findings[columns].drop_duplicates()  # Components may share one `src`.
    for file, line, column, severity, message, fix, code in findings.to_numpy():
        yield place_line(corpus, file, f"{line}:{column}: {severity}: {message} {fix} [{code}]")


def place_line(corpus: Corpus, file: str, rest: str) -> str:
    path = str(corpus.root / file)
    with suppress(ValueError):  # On Windows, it may be on another drive.
        path = os.path.relpath(path)
    return visible(f"{path}:{' '.join(rest.split())}", sys.maxsize)
