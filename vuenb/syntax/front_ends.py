"""Hands a template to the compiler of its version."""

from typing import Any

from mypy_extensions import i64

from vuenb.syntax.options import Options, dialect_of, resolve
from vuenb.syntax.parse import Parse
from vuenb.syntax.vue2.front_end import Vue2Parse
from vuenb.syntax.vue3.front_end import Vue3Parse


def parse(text: str, start: i64, stop: i64, options: Options) -> Parse:
    """Parses `text[start:stop]`. Positions are those in `text`."""
    if options.dialect.tokenizer:
        return Vue3Parse(text, start, stop, options)
    return Vue2Parse(text, start, stop, options)


def parse_text(text: str, version: object, given: dict[str, Any]) -> Parse:
    """Parses all of a text. `given` are normalized options."""
    return parse(text, 0, len(text), resolve(dialect_of(version), given))
