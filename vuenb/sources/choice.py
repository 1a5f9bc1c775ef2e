"""Picks one of a file's templates, for `read` and for a corpus."""

from collections.abc import Sequence
from typing import NamedTuple

from vuenb.errors import NoTemplateError
from vuenb.sources.reach import is_component_file
from vuenb.wording import counted

NO_BLOCK = "It has no <template> block."

_LISTED = 10


class Candidate(NamedTuple):
    kind: str
    name: str | None
    is_read: bool


def choose(file: str, templates: Sequence[Candidate], wanted: int | str | None) -> int:
    """The index of the template with that number or name.

    With neither, that of a component's block, or else of the first template that could be read.
    """
    if wanted is None:
        if not is_component_file(file):
            return next((number for number, each in enumerate(templates) if each.is_read), 0)
        if templates[0].kind == "string":
            raise NoTemplateError(f"{NO_BLOCK} Its script has {listing(templates)}")
        return 0
    if isinstance(wanted, str):
        names = [each.name for each in templates]
        if wanted in names:
            return names.index(wanted)
    elif -len(templates) <= wanted < len(templates):
        return wanted % len(templates)
    raise NoTemplateError(f"It has no template {wanted!r}. It has {listing(templates)}")


def listing(templates: Sequence[Candidate]) -> str:
    each = [f"{n} ({t.name})" if t.name else str(n) for n, t in enumerate(templates[:_LISTED])]
    more = ", …" if len(templates) > _LISTED else ""
    return f"{counted(len(templates), 'template')}, by number or name: {', '.join(each)}{more}."


def label(name: str | None, number: int, count: int) -> str | None:
    if count == 1:
        return name
    return f"{name or f'template {number}'}, one of {count:,}"
