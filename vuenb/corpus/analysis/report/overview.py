"""`Report`: the overview of a corpus, in a notebook or as one HTML file."""

from __future__ import annotations

import sys
from importlib.resources import files as package_files
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from vuenb.corpus.analysis.report import charts, plan
from vuenb.corpus.analysis.report.audit import audit_section
from vuenb.corpus.analysis.report.panels import listing, panel, ranking, section
from vuenb.corpus.analysis.rows import file_codes
from vuenb.figures.labels import visible
from vuenb.results.reprs.html_pieces import card, escape, note
from vuenb.sources.output import PageOutput
from vuenb.tables.arrow import well_formed
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.corpus.analysis.answers import Answers

_IN_NOTEBOOK = 2_000  # Findings or warnings. More would make the notebook slow to open.
_COVERAGE = "This report covers templates. Scripts and styles need a check of their own."


class _Fact(NamedTuple):
    number: int
    name: str
    detail: str


class Report:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._rows = answers.rows
        self._uses = answers.resolved["uses"]
        self._findings = answers.findings
        self._audit = answers.audit
        self._gaps = answers.declared_gaps
        self._title = well_formed(answers.contents.root.name) or "Templates"

    @property
    def html(self) -> str:
        """A whole page, which loads nothing and runs no script."""
        return (
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self._title)}: Vue templates</title></head>"
            f'<body class="vn-page">{self._card(sys.maxsize)}</body></html>\n'
        )

    def save(self, path: str | PathLike[str]) -> Path:
        """Writes one HTML file. It replaces an earlier report, but no page of the user's."""
        return PageOutput(path).write(self.html.encode())

    def _repr_html_(self) -> str:
        return self._card(_IN_NOTEBOOK)

    def __repr__(self) -> str:
        facts = ", ".join(f"{number:,} {name}" for number, name, _ in self._facts())
        return "\n".join([f"<Report on {visible(self._title, 200)}: {facts}>", *self._gaps])

    def _card(self, most: int) -> str:
        css = (package_files(__package__) / "report.css").read_text(encoding="utf-8")
        tiles = "".join(
            f'<div><b>{number:,}</b> {escape(name)}<div class="vn-muted">{escape(more)}</div></div>'
            for number, name, more in self._facts()
        )
        sections = [
            note(_COVERAGE),
            plan.first_steps(self._findings, self._rows.files),
            plan.every_finding(self._findings, most),
            self._warnings(most),
            self._components(),
            audit_section(self._audit, most),
            self._templates(),
            self._files(),
        ]
        body = f'<style>{css}</style><div class="vn-report"><div class="vn-tiles">{tiles}</div>'
        body += "".join(f'<p class="vn-gap">{escape(gap)}</p>' for gap in self._gaps)
        return card(self._title, f"{body}{''.join(sections)}</div>", "Vue templates")

    def _facts(self) -> list[_Fact]:
        files, uses, findings = self._rows.files, self._uses, self._findings
        statuses, read = files["status"].value_counts(), files[files["status"] == "ok"]
        versions = read["version"].value_counts()
        named = uses[uses["resolved_by"] != "dynamic"]
        return [
            _Fact(
                len(read),
                "files read",
                f"{statuses['skipped']:,} skipped, {statuses['failed']:,} failed",
            ),
            _Fact(
                len(self._rows.elements),
                "elements",
                "; ".join(f"Vue {v}: {counted(n, 'file')}" for v, n in versions.items() if n),
            ),
            _Fact(
                named["component"].nunique(),
                "components",
                f"{counted(len(named), 'use')}, and {len(uses) - len(named):,} dynamic",
            ),
            _Fact(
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
        return section(
            "Components",
            ranking("Most used", "uses", uses["component"][~is_dynamic], "purple"),
            ranking("Package share", "of all uses", packages, "purple", shares=True),
        )

    def _templates(self) -> str:
        read = self._rows.templates[self._rows.templates["status"] == "ok"]
        directives = "v-" + self._rows.attributes["directive"].dropna()
        shapes = [
            panel(
                title, f"median {values.median():g}", charts.histogram(title, values, unit, "blue")
            )
            for title, values, unit in (
                ("Depth", read["depth"], "levels of nesting"),
                ("Size", read["lines"], "lines of template"),
            )
            if len(read)
        ]
        ranked = ranking("Directives", "uses, shorthands too", directives, "blue", most=16)
        return section("Templates", ranked, f"<div>{''.join(shapes)}</div>")

    def _warnings(self, most: int) -> str:
        warnings = self._answers.contents.checked.frame("warnings")
        if warnings.empty:
            return section("Vue's warnings") + note("There are none.")
        files = self._rows.files
        linked = files["src"].take(file_codes(warnings)).reset_index(drop=True)
        names = linked.where(warnings["template"] == 0).fillna(warnings["file"].astype("str"))
        places = [f"{file}:{line}" for file, line in zip(names, warnings["line"], strict=True)]
        table = warnings.assign(place=places)[["place", "message"]]
        return section("Vue's warnings") + listing(counted(len(table), "warning"), table, most=most)

    def _files(self) -> str:
        files = self._rows.files
        unread = files.loc[files["reason"].notna(), ["file", "status", "reason"]]
        unread["status"] = unread["status"].astype("str").replace("ok", "partly")
        body = listing(f"{counted(len(unread), 'file')} not read", unread)
        if len(unknown := self._answers.unknown_users):
            summary = f"{counted(len(unknown), 'file')} that may use any other"
            body += listing(summary, unknown)
        elif self._answers.has_scripts:
            dead = self._answers.unused[["file", "lines", "reason"]]
            body += listing(counted(len(dead), "unused file"), dead)
            if len(spared := self._answers.maybe_unused[["file", "lines", "reason"]]):
                summary = f"{counted(len(spared), 'file')} that may be unused"
                body += listing(summary, spared)
        return section("Files") + body
