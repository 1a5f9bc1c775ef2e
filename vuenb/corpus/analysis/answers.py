"""`Answers`: the questions that a `Corpus` answers in one line.

Each imports what it needs when it is asked, so that a plain scan loads no parser or plotter.
"""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from vuenb.corpus.analysis import dependents, gaps, usage
from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.corpus.snapshot_tables import snapshot_from, snapshot_tables
from vuenb.errors import ChangedError, Error
from vuenb.figures.choices import suggests_options
from vuenb.tables.showing import as_typed

if TYPE_CHECKING:
    from vuenb.corpus.analysis.report import Report
    from vuenb.corpus.corpus import Corpus
    from vuenb.figures.choices import ThemeName
    from vuenb.figures.figure import Figure

_FILE = re.compile(r"/|\.(vue|[cm]?[jt]sx?)$", re.IGNORECASE)


class Answers:
    _kept: dict[str, pd.DataFrame] | None = None  # What `resolve` gave, once scripts were read.

    @cached_property
    def findings(self) -> pd.DataFrame:
        """What blocks Vue 3: a row for each place, with a message and its fix."""
        return self._answer(self._findings.copy(deep=False))

    @cached_property
    def uses(self) -> pd.DataFrame:
        """A row for each tag that is a component, with the file or package that it means."""
        return self._linked_answer(self._resolved["uses"].copy(deep=False))

    @cached_property
    def links(self) -> pd.DataFrame:
        """A row for each way in which one file refers to another, scripts included."""
        return self._linked_answer(self._resolved["links"].copy(deep=False))

    @cached_property
    def components(self) -> pd.DataFrame:
        """A row for each component, most used first. `<component :is>` has its own."""
        return self._linked_answer(dependents.count_components(self._resolved["uses"]))

    @cached_property
    def unused(self) -> pd.DataFrame:
        """The `.vue` files that no other file refers to. Empty if a user may be unread."""
        if not self._has_scripts:
            raise Error(f"{self._lack} Without them, files in use would look unused.")
        return self._linked_answer(self._unused)

    def usage(self, component: str | os.PathLike[str]) -> pd.DataFrame:
        """The props, events, slots and directives that a component gets, a row for each.

        Name it in any case, or give its file to count it under all its names. Of its
        uses, `uses` give the prop, `left_out` do not, and `hidden` may, through `v-bind="…"`.
        The first rows count all uses, those with a spread, and every `<component :is>`.
        """
        if not (isinstance(component, str | os.PathLike) and component):
            raise TypeError(
                f'usage takes a name or a file, as in usage("el-button"), not {component!r}.'
            )
        rows, name = self._own_tables, os.fspath(component)
        if not _FILE.search(name):
            return self._answer(usage.usage(rows, name, usage.named(rows, name)))
        name, uses = self._linked_name(component), self._resolved["uses"]
        chosen = rows.element_rows(uses[uses["target"] == name])
        return self._linked_answer(usage.usage(rows, name, mask(rows.elements.index.isin(chosen))))

    def users_of(self, file: str | os.PathLike[str], *, transitive: bool = False) -> pd.DataFrame:
        """The files that use or import this one; with `transitive`, their users too."""
        name = self._linked_name(file)
        return self._linked_answer(
            dependents.users_of(self._resolved["links"], name, transitive=transitive)
        )

    def affected_by(self, *, version: str | float | None = None, **options: Any) -> pd.DataFrame:
        """The files whose tree or warnings would differ under this version or these options."""
        from vuenb.corpus.analysis.affected import affected_by

        return self._answer(affected_by(self._own_tables, version, options))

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
        """
        from vuenb.corpus.analysis.structure import draw_structure

        centre = None if around is None else self._linked_name(around)
        files = self._own_tables.files["file"].tolist()
        gaps.warn(self._linked_gaps)
        figure = draw_structure(files, self._resolved["links"], centre, distance, max_nodes, theme)
        sources = self._own_tables.files["src"].dropna().tolist()
        figure.inputs = [self._corpus.root / file for file in [*files, *sources]]
        return figure

    def report(self) -> Report:
        """The overview, with charts. It shows in a notebook, and `save` writes one HTML file."""
        from vuenb.corpus.analysis.report import Report

        return Report(self._corpus)

    def _answer(self, table: pd.DataFrame) -> pd.DataFrame:
        gaps.warn(self._template_gaps)
        return as_typed(table)

    def _linked_answer(self, table: pd.DataFrame) -> pd.DataFrame:
        """One that also rests on the scripts."""
        gaps.warn(self._linked_gaps)
        return as_typed(table)

    @cached_property
    def _template_gaps(self) -> list[str]:
        return gaps.template_gaps(self._own_tables)

    @cached_property
    def _linked_gaps(self) -> list[str]:
        found = [*self._template_gaps, *gaps.user_gaps(self._unknown_users)]
        return (
            found
            if self._has_scripts
            else [*found, f"{self._lack} Only what .vue files say is known."]
        )

    @cached_property
    def _unknown_users(self) -> pd.DataFrame:
        return gaps.unknown_users(self._own_tables, self._resolved.get("unread"))

    @cached_property
    def _unused(self) -> pd.DataFrame:
        files, links = self._own_tables.files, self._resolved["links"]
        return dependents.unused(files, links, self._unknown_users)

    def _stored_tables(self) -> dict[str, pd.DataFrame]:
        """What scripts tell, and none of their text. All else comes from the scan's tables."""
        try:
            if self._has_scripts:
                return {name: t.astype({"file": "str"}) for name, t in self._resolved.items()}
        except ChangedError as error:
            gaps.warn([f"The corpus is saved without uses and links. {error}"])
        return snapshot_tables(self._corpus._snapshot)

    def _restore_tables(self, tables: dict[str, pd.DataFrame]) -> None:
        if "uses" in tables:
            uses = tables["uses"].astype({"file": self._corpus._file_dtype})
            self._kept = tables | {"uses": uses, "links": tables["links"]}
        else:
            self._corpus._snapshot = snapshot_from(tables)

    @property
    def _corpus(self) -> Corpus:
        return cast("Corpus", self)

    @cached_property
    def _own_tables(self) -> Rows:
        return Rows(self._corpus)

    @cached_property
    def _findings(self) -> pd.DataFrame:
        from vuenb.corpus.analysis.findings import find_all

        return find_all(self._corpus)

    @property
    def _has_scripts(self) -> bool:
        if "_resolved" in vars(self):  # A folder that came back since changes nothing.
            return self._kept is not None
        return self._kept is not None or self._corpus.root.is_dir()

    @property
    def _lack(self) -> str:
        return f"{self._corpus.root} has gone, and its scripts were never read."

    @cached_property
    def _resolved(self) -> dict[str, pd.DataFrame]:
        if self._kept is not None:
            return self._kept
        from vuenb.corpus.analysis.resolving import resolve

        had_scripts = self._has_scripts
        tables = resolve(self._own_tables)._asdict()
        if had_scripts and self._has_scripts:
            self._kept = tables
        return tables

    def _linked_name(self, file: str | os.PathLike[str]) -> str:
        """A file of the corpus, or a script beside it, as `links` names it."""
        corpus = self._corpus
        if file not in corpus and isinstance(file, str | os.PathLike):
            links = self._resolved["links"]
            for path in (corpus.root / file, os.path.realpath(file)):
                name = os.path.relpath(path, corpus.root).replace(os.sep, "/")
                if links["target"].eq(name).any() or links["file"].eq(name).any():
                    return name
        return str(self._own_tables.files["file"].iat[corpus._row(file)])
