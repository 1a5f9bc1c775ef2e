"""The user's own templates, kept while they look at an example."""

from itertools import count
from typing import NamedTuple

from vuenb.results.template import Template
from vuenb.widgets.examples import EXAMPLES

_TITLES = {example.source: example.title for example in EXAMPLES}
_OWN = "Back to your template"
# To a Dropdown None means that nothing is chosen, and it goes blank.
_NO_EXAMPLE = "Examples…"


class Draft(NamedTuple):
    source: str  # What was in the box, which may have failed to parse.
    template: Template


class Menu(NamedTuple):
    entries: tuple[str, ...]
    chosen: str


class Drafts:
    """An edit of an example is a new draft, so that it replaces none of the others."""

    def __init__(self) -> None:
        self._by_entry: dict[str, Draft] = {}
        self._open: str | None = None  # The entry of the draft on screen.
        self._example = EXAMPLES[0].title  # The last that was on screen.

    def keep(self, draft: Draft) -> None:
        """Notes what is on screen."""
        if title := _TITLES.get(draft.source):
            if self._open is not None:  # The edit has been undone.
                del self._by_entry[self._open]
            self._open, self._example = None, title
        else:
            self._open = self._open or self._new_entry()
            self._by_entry[self._open] = draft

    def choose(self, entry: str) -> Draft | None:
        """Leaves the draft on screen for this entry of the menu. None if that is not a draft."""
        self._open = entry if entry in self._by_entry else None
        return self._by_entry.get(entry)

    def menu(self) -> Menu:
        drafts = [_NO_EXAMPLE if entry == self._open else entry for entry in self._by_entry]
        entries = (*(drafts or [_NO_EXAMPLE]), *_TITLES.values())
        return Menu(entries, _NO_EXAMPLE if self._open else self._example)

    def _new_entry(self) -> str:
        if not self._by_entry:
            return _OWN
        edit = f"Back to your edit of “{self._example}”"
        numbered = (edit if number == 1 else f"{edit} ({number})" for number in count(1))
        return next(entry for entry in numbered if entry not in self._by_entry)
