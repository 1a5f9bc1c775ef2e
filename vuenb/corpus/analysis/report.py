"""`Report`: the overview of a corpus, in a notebook or as one HTML file."""

from __future__ import annotations

import posixpath
from functools import cached_property
from importlib.resources import files as package_files
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from vuenb.corpus.analysis import charts
from vuenb.figures.labels import visible
from vuenb.results.display.markup_html import card, escape, fold, html_table, note
from vuenb.sources.output import PageOutput
from vuenb.tables.arrow import well_formed
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.corpus.corpus import Corpus

_BARS = 12
_LISTED = 200


class Report:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._rows = corpus._own_tables
        self._uses = corpus._resolved["uses"]
        self._findings = corpus._findings
        self._gaps = corpus._linked_gaps
        self._title = well_formed(corpus.root.name) or "Templates"

    @property
    def html(self) -> str:
        """A whole page, which loads nothing and runs no script."""
        return (
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self._title)}: Vue templates</title></head>"
            f'<body class="vn-page">{self._card}</body></html>\n'
        )

    def save(self, path: str | PathLike[str]) -> Path:
        """Writes one HTML file. It replaces an earlier report, but no page of the user's."""
        return PageOutput(path).write(self.html.encode())

    def _repr_html_(self) -> str:
        return self._card

    def __repr__(self) -> str:
        facts = ", ".join(f"{number:,} {name}" for number, name, _ in self._facts())
        return "\n".join([f"<Report on {visible(self._title, 200)}: {facts}>", *self._gaps])

    @cached_property
    def _card(self) -> str:
        css = (package_files(__package__) / "report.css").read_text(encoding="utf-8")
        tiles = "".join(
            f'<div><b>{number:,}</b> {escape(name)}<div class="vn-muted">{escape(more)}</div></div>'
            for number, name, more in self._facts()
        )
        sections = [self._components(), self._templates(), self._blockers(), self._files()]
        body = f'<style>{css}</style><div class="vn-report"><div class="vn-tiles">{tiles}</div>'
        body += "".join(f'<p class="vn-gap">{escape(gap)}</p>' for gap in self._gaps)
        return card(self._title, f"{body}{''.join(sections)}</div>", "Vue templates")

    def _facts(self) -> list[tuple[int, str, str]]:
        files, uses, findings = self._rows.files, self._uses, self._findings
        statuses, read = files["status"].value_counts(), files[files["status"] == "ok"]
        versions = read["version"].value_counts()
        named = uses[uses["resolved_by"] != "dynamic"]
        return [
            (
                len(read),
                "files read",
                f"{statuses['skipped']:,} skipped, {statuses['failed']:,} failed",
            ),
            (
                len(self._rows.elements),
                "elements",
                "; ".join(f"Vue {v}: {counted(n, 'file')}" for v, n in versions.items() if n),
            ),
            (
                named["component"].nunique(),
                "components",
                f"{counted(len(named), 'use')}, and {len(uses) - len(named):,} dynamic",
            ),
            (
                len(findings),
                "findings for Vue 3",
                f"in {findings['file'].nunique():,} of {counted(len(read), 'file')} read",
            ),
        ]

    def _components(self) -> str:
        uses = self._uses
        is_dynamic = uses["resolved_by"] == "dynamic"
        unnamed = pd.Series("(unresolved)", uses.index).mask(uses["target"].notna(), "(own files)")
        packages = uses["package"].fillna(unnamed.mask(is_dynamic, "(dynamic)"))
        return _section(
            "Components",
            _ranking("Most used", "uses", uses["component"][~is_dynamic], "purple"),
            _ranking("Package share", "of all uses", packages, "purple", shares=True),
        )

    def _templates(self) -> str:
        read = self._rows.files[self._rows.files["status"] == "ok"]
        directives = "v-" + self._rows.attributes["directive"].dropna()
        shapes = [
            _panel(
                title, f"median {values.median():g}", charts.histogram(title, values, unit, "blue")
            )
            for title, values, unit in (
                ("Depth", read["depth"], "levels of nesting"),
                ("Size", read["lines"], "lines of template"),
            )
            if len(read)
        ]
        ranking = _ranking("Directives", "uses, shorthands too", directives, "blue", most=16)
        return _section("Templates", ranking, f"<div>{''.join(shapes)}</div>")

    def _blockers(self) -> str:
        findings = self._findings
        if findings.empty:
            read = int((self._rows.files["status"] == "ok").sum())
            verdict = f"Nothing was found in the {counted(read, 'template')} that could be read."
            return _section("What blocks Vue 3", note(verdict if read else "No template was read."))
        folders = findings["file"].astype("str").map(lambda file: posixpath.dirname(file) or ".")
        charted = _section(
            "What blocks Vue 3",
            _ranking("By kind", "findings", findings["code"], "red", most=len(findings)),
            _ranking("By folder", "findings", folders + "/", "red"),
        )
        examples = findings.drop_duplicates("code").sort_values("code")
        examples = examples.assign(count=examples["code"].map(findings["code"].value_counts()))
        examples = examples.assign(example=_places(examples))[
            ["code", "count", "example", "message", "fix"]
        ]
        places = findings.assign(place=_places(findings))[["place", "code", "text"]]
        return (
            charted
            + _listing("Each kind, with an example and its fix", examples)
            + _listing(counted(len(places), "finding"), places)
        )

    def _files(self) -> str:
        files = self._rows.files
        unread = files.loc[files["status"] != "ok", ["file", "status", "reason"]]
        body = _listing(f"{counted(len(unread), 'file')} not read", unread, is_open=len(unread) < 6)
        if len(unknown := self._corpus._unknown_users):
            summary = f"{counted(len(unknown), 'file')} that may use any other"
            body += _listing(summary, unknown, is_open=len(unknown) < 6)
        elif self._corpus._has_scripts:
            dead = self._corpus._unused[["file", "lines"]]
            summary = f"{counted(len(dead), 'file')} that nothing here refers to"
            body += _listing(summary, dead, is_open=len(dead) < 6)
        return _section("Files") + body


def _places(table: pd.DataFrame) -> pd.Series[str]:
    return table["file"].astype("str") + ":" + table["line"].astype("str")


def _section(title: str, *panels: str) -> str:
    heading = f'<div class="vn-heading">{escape(title)}</div>'
    return f'{heading}<div class="vn-panels">{"".join(panels)}</div>'


def _panel(title: str, aside: str, body: str) -> str:
    caption = f'<strong>{escape(title)}</strong> <span class="vn-muted">{escape(aside)}</span>'
    return f"<figure><figcaption>{caption}</figcaption>{body}</figure>"


def _ranking(
    title: str,
    unit: str,
    names: pd.Series[str],
    hue: str,
    *,
    most: int = _BARS,
    shares: bool = False,
) -> str:
    counts = names.value_counts()
    if counts.empty:
        return _panel(title, "", note("There are none."))
    top = counts.head(most)
    notes = [f"{n:,} · {n / len(names):.1%}" if shares else f"{n:,}" for n in top]
    aside = unit if len(top) == len(counts) else f"{unit}; the top {most} of {len(counts):,}"
    return _panel(title, aside, charts.bars(title, top, notes, hue))


def _listing(summary: str, table: pd.DataFrame, *, is_open: bool = False) -> str:
    if table.empty:
        return f'<p class="vn-muted">{escape(summary)}</p>'
    rows = [
        [visible(" ".join(cell.split()), 240) if isinstance(cell, str) else cell for cell in row]
        for row in table.head(_LISTED).to_numpy().tolist()
    ]
    rest = note(f"And {len(table) - _LISTED:,} more.") if len(table) > _LISTED else ""
    return fold(summary, html_table(table.columns, rows) + rest, is_open=is_open)
