"""Which toggles would change a template."""

from collections.abc import Iterator

from vuenb.results.diffing import Diff
from vuenb.results.player.late_tabs import as_on_screen
from vuenb.results.template import Template
from vuenb.syntax.options import OPTIONS, Option

_IN_3 = ("prefix_identifiers", "hoist_static", "cache_handlers")


def marks(template: Template) -> Iterator[tuple[str, bool]]:
    """Each toggle's name, and whether it bites. Each takes a parse, so they come one by one."""
    for option in OPTIONS:
        if option.name == "whitespace" or (option.kind == "flag" and option.name not in _IN_3):
            yield option.name, _bites(template, option)


def _bites(template: Template, option: Option) -> bool:
    if option.name in template.tree.dialect.missing_options:
        return False
    value = getattr(template.tree.options, option.name)
    others = [not value] if option.kind == "flag" else {"preserve", "condense"} - {value}
    for other in others:
        flipped = template.reparse(**{option.name: other})
        if option.name == "optimize":  # It acts after the parse.
            return as_on_screen(flipped).render != as_on_screen(template).render
        if Diff(template, flipped):
            return True
    return False
