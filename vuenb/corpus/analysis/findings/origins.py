"""Where a few components come from, without following all of a project's imports."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from vuenb.corpus.analysis import gaps
from vuenb.corpus.analysis.resolution import LookedUp, Meaning, looked_up_names, meaning_of
from vuenb.corpus.analysis.rows import Rows
from vuenb.errors import ChangedError

if TYPE_CHECKING:
    from vuenb.corpus.analysis.answers import Answers


class Origin(NamedTuple):
    file: str = ""
    library: str = ""
    is_custom_element: bool = False


class Origins:
    """By row of `elements`. They are those of `uses`, which it takes if that is at hand."""

    def __init__(self, answers: Answers, rows: Rows) -> None:
        self._answers = answers
        self._rows = rows
        self._known: dict[int, Origin] | None = None
        if answers.is_resolved:
            uses = answers.resolved["uses"]
            meanings = uses[list(Meaning._fields)].fillna("").itertuples(index=False, name=None)
            origins = (_origin(Meaning(*meaning)) for meaning in meanings)
            self._known = dict(zip(rows.element_rows(uses).tolist(), origins, strict=True))

    def of(self, element: int) -> Origin:
        if self._known is None and self._looked_up.is_component[element]:
            with self._unless_changed():
                checkout, tag = self._answers.checkout, self._looked_up.names[element]
                origin = _origin(meaning_of(checkout, *self._rows.template_of(element), tag))
                is_use = origin.is_custom_element or not self._looked_up.is_native[element]
                return origin if is_use else Origin()
        return (self._known or {}).get(element, Origin())

    def is_custom_element(self, element: int) -> bool:
        """Quicker than `of`, since most packages declare none."""
        if self._known is None and self._looked_up.is_component[element]:
            with self._unless_changed():
                checkout, tag = self._answers.checkout, self._looked_up.names[element]
                path = checkout.path(self._rows.template_of(element).file)
                return tag is not None and checkout.project.is_custom_element(path, tag)
        return self.of(element).is_custom_element

    @contextmanager
    def _unless_changed(self) -> Iterator[None]:
        try:
            yield
        except ChangedError as error:
            gaps.warn([f"The findings do not know libraries or custom elements: {error}"])
            self._known = {}

    @cached_property
    def _looked_up(self) -> LookedUp:
        return looked_up_names(self._rows)


def _origin(meaning: Meaning) -> Origin:
    target, package, how = meaning
    return Origin(target or "", "" if target else package or "", how == "custom element")
