"""`Subject`: what the rules for findings look at."""

import re
from functools import cached_property
from typing import Any

import pandas as pd

from vuenb.corpus.analysis.rows import Mask, Rows, mask
from vuenb.corpus.analysis.variables import Scopes


class Subject(Rows):
    """The tables, with the tests that several rules share."""

    def written(self, name: str) -> Mask:
        return mask(self.attributes["raw_name"] == name)

    def directive(self, name: str) -> Mask:
        return mask(self.attributes["directive"] == name)

    def given(self, name: str, *, any_case: bool = False) -> Mask:
        """As a plain attribute, or bound."""
        names = self._lower_names if any_case else self.attributes["raw_name"]
        found = mask(names.str.contains(name, regex=False)).copy()
        candidates = names[found]
        is_bound = mask(candidates.str.match(rf"(:|\.|v-bind:){name}(\.|$)")) & self.compiled[found]
        found[found] = is_bound | mask(candidates == name)
        return found

    def on(self, elements: Any) -> Mask:
        """The attributes of these elements."""
        return mask(elements)[self.owners]

    def words_in_scripts(self, file: str) -> set[str]:
        """An object's key keeps its colon."""
        if file not in self._words:
            scripts = self.corpus.text(file).partition("<script")[2].rpartition("</script")[0]
            self._words[file] = set(re.findall(r"\w+:?", scripts))
        return self._words[file]

    @cached_property
    def _lower_names(self) -> "pd.Series[str]":
        return self.attributes["raw_name"].str.lower()

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        return {}

    @cached_property
    def compiled(self) -> Mask:
        return self.on(~self.elements["in_v_pre"])

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self)

    @cached_property
    def modified(self) -> pd.DataFrame:
        """The attributes that may have modifiers."""
        dotted = mask(self.attributes["raw_name"].str.contains(".", regex=False))
        return self.attributes[dotted & self.compiled]


def with_modifier(attributes: pd.DataFrame, modifier: str) -> pd.DataFrame:
    """A row for each time that it is written, in any case."""
    written = (re.sub(r"\[.*\]", "", name).lower() for name in attributes["raw_name"].tolist())
    counts = [name[1:].split(".")[1:].count(modifier) for name in written]
    return attributes.iloc[[row for row, count in enumerate(counts) for _ in range(count)]]
