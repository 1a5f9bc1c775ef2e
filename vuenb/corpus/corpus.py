"""`Corpus`: many parsed files as tables, and the questions that it answers in one line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cached_property
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from vuenb.corpus.analysis import dependents, gaps, usage
from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.analysis.rows import mask
from vuenb.corpus.contents import FileName
from vuenb.corpus.storage.draft import Draft
from vuenb.corpus.storage.layout import write_part
from vuenb.corpus.summary import Summary
from vuenb.errors import ChangedError, Error
from vuenb.figures.choices import suggests_options
from vuenb.tables import schema
from vuenb.tables.frames import frame
from vuenb.tables.notebook_display import as_typed

if TYPE_CHECKING:
    from vuenb.corpus.analysis.report.overview import Report
    from vuenb.figures.choices import ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.results.template import Template

_FILE = re.compile(r"/|\.(vue|[cm]?[jt]sx?)$", re.IGNORECASE)


class Corpus:
    """The templates of many files. Make one with `vuenb.scan` or `vuenb.load`.

    It holds each file's text, so it stays whole when the files change or go.
    `root` is the folder that `file` values are relative to; `options` are those of the scan.
    """

    def __init__(self, answers: Answers) -> None:
        self.answers = answers  # For the command line and `diff`. It warns of no gaps.
        self._contents = answers.contents
        self.root = self._contents.root
        self.options = self._contents.options

    @cached_property
    def files(self) -> pd.DataFrame:
        """A row for each file that was found, with its status, version and counts."""
        return frame(self._contents.checked.files, schema.FILES)

    @cached_property
    def templates(self) -> pd.DataFrame:
        """A row for each template, with its number in its file, its name, kind and counts."""
        return self._contents.checked.frame("templates")

    @cached_property
    def elements(self) -> pd.DataFrame:
        """A row for each element that is written, by file and in source order."""
        return self._contents.frame("elements")

    @cached_property
    def attributes(self) -> pd.DataFrame:
        """A row for each attribute, with its name taken apart."""
        return self._contents.frame("attributes")

    @cached_property
    def captures(self) -> pd.DataFrame:
        """A row for each match of an attribute pattern, with its five groups."""
        return self._contents.frame("captures")

    @cached_property
    def expressions(self) -> pd.DataFrame:
        """A row for each interpolation and directive value, with its filters."""
        return self._contents.frame("expressions")

    @cached_property
    def warnings(self) -> pd.DataFrame:
        """A row for each of the parser's warnings, and in Vue 3 for each of the compiler's."""
        return self._contents.checked.frame("warnings")

    @cached_property
    def text_nodes(self) -> pd.DataFrame:
        """A row for each text that is not blank, with and without its interpolations."""
        return self._answer(self.answers.text_nodes.copy(deep=False))

    def select(self, selector: str) -> pd.DataFrame:
        """The rows of `elements` that match a CSS selector; see `Template.select`."""
        return self._answer(self.answers.select(selector))

    @cached_property
    def findings(self) -> pd.DataFrame:
        """What blocks Vue 3: a row for each place, with a message and its fix."""
        return self._answer(self.answers.findings.copy(deep=False))

    @cached_property
    def uses(self) -> pd.DataFrame:
        """A row for each tag that is a component, with the file or package that it means."""
        return self._linked_answer(self.answers.resolved["uses"].copy(deep=False))

    @cached_property
    def links(self) -> pd.DataFrame:
        """A row for each way in which one file refers to another, scripts included."""
        return self._linked_answer(self.answers.resolved["links"].copy(deep=False))

    @cached_property
    def components(self) -> pd.DataFrame:
        """A row for each component, most used first. `<component :is>` has its own."""
        return self._linked_answer(dependents.count_components(self.answers.resolved["uses"]))

    @cached_property
    def unused(self) -> pd.DataFrame:
        """The `.vue` files that no entry reaches, and why. Empty if a user may be unread."""
        self._need_scripts()
        gaps.warn(self.answers.unused_gaps)
        return as_typed(self.answers.unused)

    @cached_property
    def maybe_unused(self) -> pd.DataFrame:
        """The `.vue` files that no entry reaches, but that something may load, and what."""
        self._need_scripts()
        return self._linked_answer(self.answers.maybe_unused)

    @cached_property
    def declarations(self) -> pd.DataFrame:
        """A row for each prop, event and slot that a component declares."""
        gaps.warn(self.answers.declared_gaps)
        return as_typed(self.answers.declared.declarations.copy(deep=False))

    @cached_property
    def audit(self) -> pd.DataFrame:
        """What is declared and never used, passed and not declared, or required and missing."""
        gaps.warn(self.answers.declared_gaps)
        return as_typed(self.answers.audit.copy(deep=False))

    def usage(self, component: str | os.PathLike[str]) -> pd.DataFrame:
        """The props, events, slots and directives that a component gets, a row for each.

        Name it in any case, or give its file to count it under all its names. Of its
        uses, `uses` give the prop, `left_out` do not, and `hidden` may, through `v-bind="…"`.
        The first rows count all uses, those with a spread, and every `<component :is>`.
        A prop that it declares and no use gives has a row with 0 `uses`.
        """
        if not (isinstance(component, str | os.PathLike) and component):
            raise TypeError(
                f'usage takes a name or a file, as in usage("el-button"), not {component!r}.'
            )
        rows, name = self.answers.rows, os.fspath(component)
        if not _FILE.search(name):
            named, props = usage.named(rows, name), []
            try:
                props = self.answers.declared_props(named)
            except ChangedError as error:
                gaps.warn([f"Props that no use passes are left out. {error}"])
            return self._answer(usage.usage(rows, name, named, props))
        name, uses = self.answers.linked_name(component), self.answers.resolved["uses"]
        chosen = mask(rows.elements.index.isin(rows.element_rows(uses[uses["target"] == name])))
        props = self.answers.declared_props(chosen)
        return self._linked_answer(usage.usage(rows, name, chosen, props))

    def users_of(self, file: str | os.PathLike[str], *, transitive: bool = False) -> pd.DataFrame:
        """The files that use or import this one; with `transitive`, their users too."""
        name = self.answers.linked_name(file)
        return self._linked_answer(
            dependents.users_of(self.answers.resolved["links"], name, transitive=transitive)
        )

    def affected_by(self, *, version: str | float | None = None, **options: Any) -> pd.DataFrame:
        """The templates whose tree or warnings would differ under this version or these options."""
        from vuenb.corpus.analysis.affected import affected_by

        return self._answer(affected_by(self.answers.rows, version, options))

    @suggests_options
    def graph(
        self,
        around: str | os.PathLike[str] | None = None,
        *,
        distance: int = 1,
        max_nodes: int = 40,
        theme: ThemeName = "light",
    ) -> Figure:
        """Which file uses which, grouped by folder. Past `max_nodes`, folders are folded.

        `around` keeps one file, and its users and what it uses up to `distance` steps away.
        `theme` is "light", "dark", "print" or "auto".
        """
        from vuenb.figures.file_graph import draw_structure

        centre = None if around is None else self.answers.linked_name(around)
        files = self.answers.rows.files["file"].tolist()
        gaps.warn(self.answers.linked_gaps)
        dead = set(self.answers.unused["file"]) if self.answers.has_scripts else set()
        figure = draw_structure(
            files, self.answers.resolved["links"], dead, centre, distance, max_nodes, theme
        )
        sources = self.answers.rows.files["src"].dropna().tolist()
        figure.inputs = [self.root / file for file in [*files, *sources]]
        return figure

    def report(self) -> Report:
        """The overview, with charts. It shows in a notebook, and `save` writes one HTML file."""
        from vuenb.corpus.analysis.report.overview import Report

        return Report(self.answers)

    def __getitem__(self, key: FileName | tuple[FileName, int | str]) -> Template:
        """That file's template, as it was scanned. Of several, `c[file, 1]` or `c[file, name]`."""
        if isinstance(key, tuple) and len(key) == 2:
            file, which = key
            return self._contents.template(file, which if isinstance(which, str) else index(which))
        return self._contents.template(key)

    def text(self, file: FileName) -> str:
        """The whole of that file as it was scanned, scripts and all."""
        return self._contents.text(file)

    def __len__(self) -> int:
        return len(self._contents.files)

    def __iter__(self) -> Iterator[str]:
        """The `file` of each row of `files`."""
        return iter(self._contents.rows)

    def __contains__(self, file: object) -> bool:
        return isinstance(file, str | os.PathLike) and self._contents.find(file) is not None

    def save(self, folder: FileName) -> Path:
        """Writes the corpus as Parquet, for `vuenb.load`, pandas or DuckDB.

        The folder must be new, empty, or one that vuenb wrote. If the save fails, an earlier
        one stays whole.
        """
        with Draft(folder) as draft:
            numbered = enumerate(self._contents.checked.parts)
            parts = [write_part(draft.path, number, part) for number, part in numbered]
            draft.commit(
                self.root, self._contents.plain_options(), parts, self.answers.stored_tables()
            )
        return draft.folder

    def _need_scripts(self) -> None:
        if not self.answers.has_scripts:
            raise Error(
                f"{self.answers.missing_scripts} Without them, files in use would look unused."
            )

    def _answer(self, table: pd.DataFrame) -> pd.DataFrame:
        gaps.warn(self.answers.template_gaps)
        return as_typed(table)

    def _linked_answer(self, table: pd.DataFrame) -> pd.DataFrame:
        """One that also rests on the scripts."""
        gaps.warn(self.answers.linked_gaps)
        return as_typed(table)

    def _summary(self) -> Summary:
        summary = Summary(self.root.name)
        summary.add(self._contents.files.to_pydict())
        return summary

    def __repr__(self) -> str:
        return str(self._summary())

    def _repr_html_(self) -> str:
        return self._summary().html()

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)
