"""Which toggles would change a template."""

from collections.abc import Callable, Iterator
from functools import cache

from vuenb.results.diffing import Diff
from vuenb.results.file_bindings import with_language
from vuenb.results.player.diff_tab import AFTER_THE_PARSE
from vuenb.results.player.late_tabs import as_on_screen
from vuenb.results.template import Template
from vuenb.syntax.options import OPTIONS, Option


def marks(template: Template) -> Iterator[tuple[str, bool]]:
    """Each toggle's name, and whether flipping it changes anything. Each costs a parse."""
    code = cache(lambda: as_on_screen(template).whole_code)
    in_force = with_language(template)
    for option in OPTIONS:
        if option.kind in ("flag", "choice"):
            yield option.name, _bites(template, option, getattr(in_force, option.name), code)


def _bites(template: Template, option: Option, value: object, code: Callable[[], str]) -> bool:
    if option.name in template.in_force.dialect.missing_options:
        return False
    others = [not value] if option.kind == "flag" else set(option.choices) - {value}
    for other in others:
        flipped = template.reparse(**{option.name: other})
        if option.name in AFTER_THE_PARSE:
            return as_on_screen(flipped).whole_code != code()
        if Diff(template, flipped):
            return True
    return False
