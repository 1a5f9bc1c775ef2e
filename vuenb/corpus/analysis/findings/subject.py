"""`Subject`: what the rules for findings look at."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.analysis.findings.origins import Origin, Origins
from vuenb.corpus.analysis.findings.variables import NEAR, Scopes
from vuenb.corpus.analysis.rows import Mask, Rows, cells, mask
from vuenb.sources.reach import is_script_file
from vuenb.syntax.names import BINDING
from vuenb.syntax.vue2.name_reader import in_any_version


class Surroundings(NamedTuple):
    before: str
    after: str


class Subject(Rows):
    """The tables, with the tests that several rules share."""

    def __init__(self, answers: Answers) -> None:
        super().__init__(answers.contents)
        self._answers = answers

    def directive(self, name: str) -> Mask:
        codes, names = self._directives
        return codes == names.index(name) if name in names else np.zeros(len(codes), dtype=bool)

    def given(self, name: str, *, any_case: bool = False) -> Mask:
        """The attributes that give this name, plain or bound."""
        fold = str.lower if any_case else str
        found = self.named(name, lambda raw: fold(_bound_name(raw)) == name) & self.compiled
        return found | self.named(name, lambda raw: fold(raw) == name)

    def on(self, elements: Any) -> Mask:
        """The attributes of these elements."""
        return mask(elements)[self.owners]

    def tagged(self, *tags: str) -> Mask:
        return mask(self.elements["tag"].isin(tags))

    def values(self, attributes: Mask) -> dict[int, str]:
        """Their values, by the row of their element."""
        values = self.attributes["value"].array[attributes].tolist()
        return dict(zip(self.owners[attributes].tolist(), values, strict=True))

    def script(self, file: str, template: int) -> str:
        """The code of that template's component, as nearly as that is known."""
        if (file, template) not in self._scripts:
            text = self.contents.text(file)
            if options := self.contents.options_of(file, template):
                text = text[options.start : options.end]
            elif not is_script_file(file):
                text = text.partition("<script")[2].rpartition("</script")[0]
            self._scripts[file, template] = text
        return self._scripts[file, template]

    def surroundings(self, found: pd.DataFrame) -> Iterator[Surroundings]:
        """For each row of `Scopes.references_to`, the text before it and the code after it."""
        for file, template, start, after in cells(found, "file", "template", "start", "after"):
            text = self.indexed_text(file, template)
            yield Surroundings(text[max(0, start - NEAR) : start], after)

    def origin(self, element: int) -> Origin:
        """Where a component comes from. It reads the scripts that this takes."""
        return self._origins.of(element)

    def is_custom_element(self, element: int) -> bool:
        return self._origins.is_custom_element(element)

    @cached_property
    def is_native(self) -> Mask:
        """The elements that are the browser's own."""
        return mask(self.elements["kind"].isin(["html", "svg"])) & ~self.having(self.given("is"))

    @cached_property
    def _origins(self) -> Origins:
        return Origins(self._answers, self)

    @cached_property
    def _directives(self) -> tuple[Any, list[Any]]:
        codes, names = self.attributes["directive"].factorize()
        return codes, list(names)

    @cached_property
    def _scripts(self) -> dict[tuple[str, int], str]:
        return {}

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self)


def _bound_name(written: str) -> str:
    """The `a` of `:a.b`, `.a` or `v-bind:a`, and nothing for any other attribute."""
    name = in_any_version(written)
    return name.argument or "" if name.role == BINDING and not name.dynamic else ""


def with_modifier(attributes: pd.DataFrame, modifier: str) -> pd.DataFrame:
    """Those that have it, in any case."""
    written = (in_any_version(name).written_modifiers for name in attributes["raw_name"])
    return attributes[mask([modifier in map(str.lower, each) for each in written])]
