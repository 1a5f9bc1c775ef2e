"""What changed between two scans: components, props and findings, gained and lost."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from vuenb.corpus.analysis import gaps
from vuenb.corpus.analysis.gifts import NOT_PROPS, SLOT_SYNTAX
from vuenb.figures.labels import visible
from vuenb.results.reprs.html_pieces import card, fold, html_table, note
from vuenb.tables.notebook_display import as_typed

if TYPE_CHECKING:
    from vuenb.corpus.corpus import Corpus

_SHOWN = 10


def compare(a: Corpus, b: Corpus) -> CorpusDiff:
    compared = CorpusDiff(a, b)
    gaps.warn(compared._gaps)
    return compared


class CorpusDiff:
    """Three tables of what differs between `a` and `b`. False when all three are empty.

    A file whose template either side could not read is left out of both.
    """

    def __init__(self, a: Corpus, b: Corpus) -> None:
        self.a = a
        self.b = b
        self._left_out = sorted(
            {file for side in (a, b) for file in gaps.unread_files(side.answers.rows)["file"]}
        )

    @cached_property
    def _gaps(self) -> list[str]:
        sides = {"Before": self.a, "After": self.b}
        found = [
            f"{when}: {gap}" for when, side in sides.items() for gap in side.answers.template_gaps
        ]
        if self._left_out:
            found.append(f"The comparison leaves out {gaps.some_of(self._left_out)}.")
        return found

    def _sides(self, table: Callable[[Corpus], pd.DataFrame]) -> tuple[pd.DataFrame, pd.DataFrame]:
        before, after = (t[~t["file"].isin(self._left_out)] for t in (table(self.a), table(self.b)))
        return before, after

    @cached_property
    def components(self) -> pd.DataFrame:
        """Each component whose number of uses changed."""
        return _recounted(*self._sides(_components), ["component"])

    @cached_property
    def props(self) -> pd.DataFrame:
        """Each prop that a component is given more or less often."""
        return _recounted(*self._sides(_props), ["component", "name"])

    @cached_property
    def findings(self) -> pd.DataFrame:
        """Those that one side lacks, with their place in the other. A moved one is no change."""
        before, after = self._sides(lambda corpus: corpus.answers.findings.astype({"file": "str"}))
        old, new = _identities(before), _identities(after)
        parts = [
            after[~new.isin(old)].assign(change="gained"),
            before[~old.isin(new)].assign(change="lost"),
        ]
        return as_typed(pd.concat(parts, ignore_index=True)[["change", *before.columns]])

    def __bool__(self) -> bool:
        return any(len(table) for table in self._tables().values())

    def _tables(self) -> dict[str, pd.DataFrame]:
        return {
            "components": self.components.iloc[:, :4],
            "props": self.props.iloc[:, :5],
            "findings": self.findings[["change", "code", "file", "line", "text"]],
        }

    def __repr__(self) -> str:
        lines = [f"<CorpusDiff: {visible(self._title(), 300)}>"]
        for name, table in self._tables().items():
            lines.append(_summary(name, table))
            if len(table):
                shown = table.head(_SHOWN).map(lambda cell: visible(str(cell), 60))
                lines += [f"  {line}" for line in shown.to_string(index=False).splitlines()]
        return "\n".join(lines + self._gaps)

    def _repr_html_(self) -> str:
        sections = [
            fold(_summary(name, table), html_table(table, table.head(_SHOWN).to_numpy().tolist()))
            if len(table)
            else note(_summary(name, table))
            for name, table in self._tables().items()
        ]
        return card("Two corpora", "".join([*sections, *map(note, self._gaps)]), self._title())

    def _title(self) -> str:
        return " → ".join(f"{c.root.name} ({len(c.files):,} files)" for c in (self.a, self.b))


def _summary(name: str, table: pd.DataFrame) -> str:
    counts = ", ".join(f"{n:,} {change}" for change, n in table["change"].value_counts().items())
    more = f" (the first {_SHOWN} are shown)" if len(table) > _SHOWN else ""
    return f"{name}: {counts or 'no change'}{more}"


def _components(corpus: Corpus) -> pd.DataFrame:
    elements = corpus.answers.rows.elements
    return elements[elements["kind"].isin(["component", "dynamic"])]


def _props(corpus: Corpus) -> pd.DataFrame:
    """A spread is a prop named "v-bind", so that props which went behind one are accounted for."""
    rows = corpus.answers.rows
    found = rows.attributes[rows.elements["kind"].eq("component").to_numpy()[rows.owners]]
    is_model = found["directive"] == "model"
    name = found["name"].mask(found["dynamic"]).fillna("v-" + found["directive"])
    is_prop = found["kind"].isin(["static", "bind"]) & ~name.isin([*NOT_PROPS, *SLOT_SYNTAX, "is"])
    return found.assign(name=name)[is_prop | is_model]


def _recounted(before: pd.DataFrame, after: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """The position is of the first use in `b`; for what is lost, in `a`."""
    both = pd.concat(
        side[[*keys, "file", "line", "column"]]
        .astype({"file": "str"})
        .assign(before=b, after=1 - b)
        for side, b in ((after, 0), (before, 1))
    )
    counts = both.groupby(keys, as_index=False).agg(
        before=("before", "sum"),
        after=("after", "sum"),
        first_file=("file", "first"),
        line=("line", "first"),
        column=("column", "first"),
    )
    growth = counts["after"] - counts["before"]
    change = pd.Series("more", counts.index, dtype="str").mask(growth < 0, "fewer")
    change = change.mask(counts["before"] == 0, "gained").mask(counts["after"] == 0, "lost")
    counts.insert(0, "change", change)
    largest_first = growth[growth != 0].abs().sort_values(ascending=False, kind="stable").index
    return as_typed(counts.loc[largest_first].reset_index(drop=True))


def _identities(findings: pd.DataFrame) -> pd.MultiIndex:
    """Not positions, which any edit above shifts, nor the spaces that a formatter changes."""
    text = findings["text"].str.replace(r"\s+", "", regex=True)
    keys = findings[["file", "code", "tag"]].fillna("").assign(text=text)
    return pd.MultiIndex.from_frame(keys.assign(nth=keys.groupby(list(keys)).cumcount()))
