"""An option's value as its control spells it, and back."""

from typing import Any

from vuenb.results.file_bindings import goes_into_typescript
from vuenb.results.template import Template
from vuenb.syntax.options import Option, resolve
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS

TYPED_KINDS = ("tags", "name", "names", "delimiters", "bindings")
NOT_SET = "not set"


def default_of(template: Template, option: Option) -> Any:
    if option.name == "is_ts":
        return goes_into_typescript(template)
    return getattr(resolve(template.in_force.dialect, {}), option.name)


def option_value(template: Template, option: Option, shown: Any) -> Any:
    """What a control's value means. A default is None, so that it follows the version."""
    value = None if option.kind == "choice" and shown == NOT_SET else shown
    if option.kind in TYPED_KINDS:
        value = typed_value(option, shown)
    if option.kind == "bindings" and value:  # The control has no way to spell Vue's own facts.
        known = template.in_force.binding_metadata or {}
        value |= {name: fact for name, fact in known.items() if name.startswith("__")}
    return None if value == default_of(template, option) else value


def typed_value(option: Option, text: str) -> Any:
    """An option's value, from words with spaces between."""
    if option.kind == "delimiters":
        marks = tuple(text.split())
        if len(marks) not in (0, 2):
            raise ValueError("delimiters takes two marks with a space between, such as [[ ]].")
        return None if marks in ((), DEFAULT_DELIMITERS) else marks
    if option.kind == "name":
        return text.strip() or None
    words = text.replace(",", " ").split()
    if option.kind != "bindings":
        return frozenset(words)
    bindings = {name: kind for name, _, kind in (word.partition(":") for word in words)}
    if not all([*bindings, *bindings.values()]):
        raise ValueError(f"{option.vue_name} takes name:kind, such as count:setup-ref title:props.")
    return bindings or None


def shown_value(option: Option, value: Any) -> Any:
    if option.kind == "delimiters":
        return " ".join(value or DEFAULT_DELIMITERS)
    if option.kind == "bindings":
        bindings = (value or {}).items()
        return " ".join(f"{name}:{kind}" for name, kind in bindings if not name.startswith("__"))
    if option.kind == "name":
        return value or ""
    if option.kind in TYPED_KINDS:
        return "" if callable(value) else " ".join(sorted(value))
    return NOT_SET if value is None else value
