"""The report's sections on findings: what to do first, and then each one with its fix."""

import posixpath
from collections.abc import Iterator
from functools import lru_cache

import pandas as pd

from vuenb.corpus.analysis.findings.rule import BREAKS, CHANGES, CHECK, SEVERITIES
from vuenb.corpus.analysis.report.panels import panel, ranking, section
from vuenb.corpus.analysis.rows import cells
from vuenb.figures.labels import visible
from vuenb.figures.short_paths import tail_of
from vuenb.results.reprs.html_pieces import escape, html_table, note
from vuenb.wording import counted

_HUES = {BREAKS: "red", CHANGES: "orange", CHECK: "grey"}
_TOP_FILES = 10
_TOP_KINDS = 4
_ALL_OPEN = 10  # With so few findings, no file is folded.


def first_steps(findings: pd.DataFrame, files: pd.DataFrame) -> str:
    title = "What to do first for Vue 3"
    if findings.empty:
        files_read = int((files["status"] == "ok").sum())
        verdict = f"Nothing was found in the {counted(files_read, 'file')} that could be read."
        return section(title, note(verdict if files_read else "No template was read."))
    steps = f'<ol class="vn-steps">{"".join(_steps(findings, files))}</ol>'
    ranked = ranked_files(findings)
    top = ranked[ranked.any(axis=1)].head(_TOP_FILES)
    rows = [[visible(tail_of(str(file)), 240), *counts] for file, *counts in top.itertuples()]
    aside = "leaving out what a library's upgrade fixes" if findings["package"].count() else ""
    table = html_table(["file", "breaks", "changes", "check"], rows)
    worst = panel("Files to start with", aside, table) if rows else ""
    folders = findings["file"].astype("str").map(lambda file: posixpath.dirname(file) or ".")
    return section(
        title,
        steps,
        worst,
        ranking("By kind", "findings", findings["code"], "red", most=len(findings)),
        ranking("By folder", "findings", folders + "/", "red"),
    )


def ranked_files(findings: pd.DataFrame) -> pd.DataFrame:
    """Each file's counts by severity, worst first, without what a library's upgrade fixes."""
    is_own = findings["package"].isna()
    flags = pd.DataFrame({name: is_own & (findings["severity"] == name) for name in SEVERITIES})
    counts = flags.groupby(findings["file"].astype("str")).sum()
    return counts.sort_values(list(SEVERITIES), ascending=False, kind="stable")


def _steps(findings: pd.DataFrame, files: pd.DataFrame) -> Iterator[str]:
    own = findings[findings["package"].isna()]
    sure = own[own["severity"] != CHECK]
    in_vue_3 = sure["owner"].isin(files["file"][files["version"] == "3"])
    yield _step("Fix what is wrong in files that already run on Vue 3.", sure[in_vue_3])
    sure = sure[~in_vue_3]
    yield _step("Fix what works on Vue 2.7 too.", sure[sure["fixable_on_2_7"]])
    for package in findings["package"].value_counts().index:
        of_package = findings[findings["package"] == package]
        yield _step(of_package["fix"].iloc[0], of_package)
    yield _step("Fix the rest as you switch to Vue 3.", sure[~sure["fixable_on_2_7"]])
    yield _step("Check what may be fine as it is.", own[own["severity"] == CHECK])


def _step(title: str, findings: pd.DataFrame) -> str:
    if findings.empty:
        return ""
    kinds = findings["code"].value_counts()
    named = [f"{code} ({count:,})" for code, count in kinds.head(_TOP_KINDS).items()]
    if len(kinds) > _TOP_KINDS:
        named.append(f"and {counted(len(kinds) - _TOP_KINDS, 'other kind')}")
    size = f"{counted(len(findings), 'finding')} in {counted(findings['file'].nunique(), 'file')}"
    return (
        f"<li><strong>{_shown(title)}</strong>"
        f'<div class="vn-muted">{size}: {escape(", ".join(named))}</div></li>'
    )


def every_finding(findings: pd.DataFrame, most: int) -> str:
    """By file, in the order of their rank."""
    if findings.empty:
        return ""
    items: dict[str, list[str]] = {file: [] for file in ranked_files(findings).index}
    rank = findings["file"].astype("str").map({file: n for n, file in enumerate(items)})
    listed = findings.loc[rank.sort_values(kind="stable").index[:most]]
    columns = ["line", "column", "severity", "code", "fixable_on_2_7", "text", "message", "fix"]
    for file, line, column, severity, code, is_early, text, message, fix in cells(
        listed, "file", *columns
    ):
        about = f"line {line}:{column} · {code}{' · can be fixed on 2.7' if is_early else ''}"
        items[file].append(
            f'<li><span class="vn-severity vn-{_HUES[severity]}">{severity}</span> '
            f'<span class="vn-muted">{about}</span><code>{_shown(text, 240)}</code>'
            f"<div>{_shown(message)}</div><div><strong>Fix:</strong> {_shown(fix)}</div></li>"
        )
    state = " open" if len(findings) <= _ALL_OPEN else ""
    files = "".join(
        f'<details class="vn-file"{state}><summary>{escape(visible(file, 240))} '
        f'<span class="vn-muted">({len(own):,})</span></summary>'
        f"<ul>{''.join(own)}</ul></details>"
        for file, own in items.items()
        if own
    )
    rest = len(findings) - len(listed)
    more = note(f"And {rest:,} more, which the saved report lists.") if rest else ""
    return section("Every finding, with its fix") + f'<div class="vn-findings">{files}</div>{more}'


@lru_cache(maxsize=1024)
def _shown(text: str, limit: int = 4_000) -> str:
    return escape(visible(" ".join(text.split()), limit))
