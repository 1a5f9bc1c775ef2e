"""`Answers`: what has been worked out about a corpus, each part once and when first needed.

A part imports what it needs when it is asked, so that a plain scan loads no parser or plotter.
"""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from vuenb.corpus.analysis import gaps
from vuenb.corpus.analysis.rows import Mask, Rows
from vuenb.corpus.analysis.unused import maybe_unused, unused
from vuenb.corpus.contents import Contents
from vuenb.corpus.storage.snapshot_tables import snapshot_tables
from vuenb.errors import ChangedError

if TYPE_CHECKING:
    from vuenb.corpus.analysis.declarations import Declared
    from vuenb.corpus.analysis.scanned_checkout import ScannedCheckout


class Answers:
    """`stored` is what `stored_tables` gave when the corpus was saved."""

    def __init__(
        self,
        contents: Contents,
        stored: dict[str, pd.DataFrame] | None = None,
        progress: bool | None = None,
    ) -> None:
        self.contents = contents
        self._progress = progress
        self._kept: dict[str, pd.DataFrame] | None = None  # Once the scripts were read.
        self._was_stored = bool(stored and "uses" in stored)
        if stored and self._was_stored:
            uses = stored["uses"].astype({"file": contents.file_dtype})
            self._kept = stored | {"uses": uses, "links": stored["links"]}

    @cached_property
    def template_gaps(self) -> list[str]:
        return gaps.template_gaps(self.rows)

    @cached_property
    def linked_gaps(self) -> list[str]:
        found = [*self.template_gaps, *gaps.user_gaps(self.unknown_users)]
        return (
            found
            if self.has_scripts
            else [*found, f"{self.missing_scripts} Only what .vue files say is known."]
        )

    @cached_property
    def unknown_users(self) -> pd.DataFrame:
        return gaps.unknown_users(self.rows, self.resolved.get("unread"))

    @cached_property
    def unused(self) -> pd.DataFrame:
        return unused(self.rows, self.resolved, self.unknown_users)

    @cached_property
    def unused_gaps(self) -> list[str]:
        return [*self.linked_gaps, *gaps.sweeping_gaps(self.rows, self.resolved.get("spared"))]

    @cached_property
    def maybe_unused(self) -> pd.DataFrame:
        return maybe_unused(self.rows, self.resolved, self.unknown_users)

    def stored_tables(self) -> dict[str, pd.DataFrame]:
        """What scripts tell. Of their text, only declared types and defaults.

        All else comes from the scan's tables.
        """
        stamps = snapshot_tables(self.contents.snapshot)
        try:
            if self.has_scripts:
                tables = self.resolved | self.declared._asdict()
                told = {n: t.astype({"file": "str"}) for n, t in tables.items() if n not in stamps}
                return told | stamps
        except ChangedError as error:
            gaps.warn([f"The corpus is saved without uses and links. {error}"])
        return stamps

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.contents)

    @cached_property
    def text_nodes(self) -> pd.DataFrame:
        from vuenb.corpus.analysis.queries import corpus_texts

        return corpus_texts(self.rows)

    def select(self, selector: str) -> pd.DataFrame:
        from vuenb.corpus.analysis.queries import corpus_outline
        from vuenb.queries.matcher import matching

        outline = corpus_outline(self.rows, lambda: self._with_text)
        return self.rows.elements.iloc[matching(selector, outline)]

    @cached_property
    def _with_text(self) -> Mask:
        from vuenb.corpus.analysis.queries import with_text

        return with_text(self.rows)

    @cached_property
    def findings(self) -> pd.DataFrame:
        from vuenb.corpus.analysis.findings import find_all

        return find_all(self)

    @property
    def has_scripts(self) -> bool:
        if "resolved" in vars(self):  # A folder that came back since changes nothing.
            return self._kept is not None
        return self._kept is not None or self.contents.root.is_dir()

    @property
    def is_resolved(self) -> bool:
        """Whether `resolved` would read nothing more."""
        return self._kept is not None or "resolved" in vars(self)

    @property
    def missing_scripts(self) -> str:
        return f"{self.contents.root} has gone, and its scripts were never read."

    @cached_property
    def resolved(self) -> dict[str, pd.DataFrame]:
        if self._kept is not None:
            return self._kept
        from vuenb.corpus.analysis.resolution import resolve

        had_scripts = self.has_scripts
        tables = resolve(self.rows, self._progress)._asdict()
        if had_scripts and self.has_scripts:
            self._kept = tables
        return tables

    @cached_property
    def declared(self) -> Declared:
        """Scripts that changed or went after `resolved` read them are left out."""
        from vuenb.corpus.analysis.declarations import Declared, declared

        resolved = self.resolved
        if "declarations" in resolved:
            return Declared(*(resolved[name] for name in Declared._fields))
        if not self._was_stored and self.contents.root.is_dir():
            with suppress(ChangedError):
                return declared(self.rows, resolved, from_disk=True)
        return declared(self.rows, resolved, from_disk=False)

    @cached_property
    def declared_gaps(self) -> list[str]:
        if self._knows_scripts or not self.has_scripts:
            return self.linked_gaps
        return [*self.linked_gaps, gaps.DECLARED_WITHOUT_SCRIPTS]

    @property
    def _knows_scripts(self) -> bool:
        return bool(self.declared.interfaces["had_scripts"].all())

    @cached_property
    def audit(self) -> pd.DataFrame:
        from vuenb.corpus.analysis.audit import audit

        knows_users = self._knows_scripts and self.unknown_users.empty
        return audit(self.rows, self.resolved, self.declared, knows_users=knows_users)

    def declared_props(self, chosen: Mask) -> list[str]:
        """Those of the file that these elements mean, if they all mean the same."""
        if not chosen.any():
            return []
        if self.has_scripts and not self.is_resolved:
            return self._props_from_disk(chosen)
        uses, table = self.resolved["uses"], self.declared.declarations
        target = _sole_target(uses[chosen[self.rows.element_rows(uses)]])
        return table.loc[(table["file"] == target) & (table["kind"] == "prop"), "name"].tolist()

    def _props_from_disk(self, chosen: Mask) -> list[str]:
        """Follows only the imports that these elements take, and reads only their component."""
        from vuenb.corpus.analysis.declarations import props_of
        from vuenb.corpus.analysis.resolution import resolved_uses

        target = _sole_target(resolved_uses(self.rows, self.checkout, chosen))
        props = props_of(self.checkout, target) if target else []
        self.checkout.unchanged_surroundings()
        return props

    @cached_property
    def checkout(self) -> ScannedCheckout:
        """For the answers that need only a few of the scripts."""
        from vuenb.corpus.analysis.scanned_checkout import ScannedCheckout

        return ScannedCheckout(self.contents)

    def linked_name(self, file: str | os.PathLike[str]) -> str:
        """A file of the corpus, or a script beside it, as `links` names it."""
        contents = self.contents
        if isinstance(file, str | os.PathLike) and contents.find(file) is None:
            links = self.resolved["links"]
            for path in (contents.root / file, os.path.realpath(file)):
                name = os.path.relpath(path, contents.root).replace(os.sep, "/")
                if links["target"].eq(name).any() or links["file"].eq(name).any():
                    return name
        return str(self.rows.files["file"].iat[contents.row(file)])


def _sole_target(uses: pd.DataFrame) -> str | None:
    targets = uses["target"].unique()
    return targets[0] if len(targets) == 1 and isinstance(targets[0], str) else None
