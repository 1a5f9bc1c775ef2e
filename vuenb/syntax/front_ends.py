"""Hands a template to the compiler of its version."""

from mypy_extensions import i64

from vuenb.syntax.options import Options
from vuenb.syntax.parse import Parse
from vuenb.syntax.vue2.front_end import Vue2Parse
from vuenb.syntax.vue3.front_end import Vue3Parse


def parse(text: str, start: i64, stop: i64, options: Options) -> Parse:
    """Parses `text[start:stop]`. Positions are those in `text`."""
    if options.dialect.tokenizer:
        return Vue3Parse(text, start, stop, options)
    return Vue2Parse(text, start, stop, options)
