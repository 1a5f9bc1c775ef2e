"""`Subject`: what the rules for findings look at."""

import re
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.rows import Mask, Rows, mask
from vuenb.corpus.analysis.variables import Scopes


class Subject(Rows):
    """The tables, with the tests that several rules share."""

    def directive(self, name: str) -> Mask:
        codes, names = self._directives
        return codes == names.index(name) if name in names else np.zeros(len(codes), dtype=bool)

    def given(self, name: str, *, any_case: bool = False) -> Mask:
        """As a plain attribute, or bound."""
        fold = str.lower if any_case else str
        bound = re.compile(rf"(:|\.|v-bind:){name}(\.|$)")
        found = self.named(name, lambda raw: bound.match(fold(raw))) & self.compiled
        return found | self.named(name, lambda raw: fold(raw) == name)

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
    def _directives(self) -> tuple[Any, list[Any]]:
        codes, names = self.attributes["directive"].factorize()
        return codes, list(names)

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        return {}

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self)


def with_modifier(attributes: pd.DataFrame, modifier: str, *, once: bool = False) -> pd.DataFrame:
    """A row for each time that it is written, in any case, or just one."""
    written = (re.sub(r"\[.*\]", "", name).lower() for name in attributes["raw_name"].tolist())
    counts = [name[1:].split(".")[1:].count(modifier) for name in written]
    return attributes.iloc[
        [row for row, count in enumerate(counts) for _ in range(count)[: 1 if once else None]]
    ]
