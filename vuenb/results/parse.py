"""`parse` and `parse_html`: from a string."""

import os
from collections.abc import Callable
from io import IOBase
from typing import Any

from vuenb.results.template import Template
from vuenb.results.warning import TemplateWarning, describe
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.hook_calls import call_hooks
from vuenb.syntax.lines import Lines
from vuenb.syntax.options import dialect_of, normalize, resolve
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem


def parse(source: str, *, version: str | float = DEFAULT_VERSION, **options: Any) -> Template:
    """Parses a template as that version of Vue does, and records every step.

    `version` is "2.5", "2.6", "2.7" or "3". Options go by Vue's names or in snake_case:

    >>> parse("<p>a<div>b</div></p>", expectHTML=False).warnings
    []
    """
    return Template(source if isinstance(source, str) else text_of(source), version, options)


def parse_html(
    source: str,
    *,
    start: Callable[[str, list[tuple[str, str]], bool, int, int], object] | None = None,
    end: Callable[[str, int, int], object] | None = None,
    chars: Callable[[str, int, int], object] | None = None,
    comment: Callable[[str, int, int], object] | None = None,
    warn: Callable[[TemplateWarning], object] | None = None,
    version: str | float = DEFAULT_VERSION,
    **options: Any,
) -> None:
    """Runs Vue's lexer alone over `source`, untrimmed, calling the hooks that you give.

    They are `start(tag, attrs, unary, start, end)`, `end(tag, start, end)`,
    `chars(text, start, end)`, `comment(text, start, end)` and `warn(warning)`.
    As in Vue, `comment` is called only with `should_keep_comment=True`.
    """
    text = text_of(source)
    in_force = resolve(dialect_of(version), normalize(options))
    places: Places | None = None

    def report(problem: Problem) -> None:
        nonlocal places
        if warn is not None:
            places = places or Places(Lines(text))
            warn(describe(problem, places))

    call_hooks(text, in_force, start, end, chars, comment, report)


def text_of(text: object) -> str:
    if isinstance(text, str):
        return text
    advice = ""
    if isinstance(text, os.PathLike | IOBase):
        advice = " For a file, use vuenb.read(path)."
    elif isinstance(text, bytes | bytearray):
        advice = " Decode it first, or use vuenb.read(path) for a file."
    elif isinstance(text, Template):
        advice = " To parse it with other options, use its reparse()."
    elif isinstance(getattr(text, "template", None), Template):
        advice = " Its Template is its .template."
    elif isinstance(getattr(text, "root", None), os.PathLike):
        advice = ' Pick one file of the corpus, as in c["src/App.vue"].'
    raise TypeError(f"A template is a str, not {type(text).__name__}.{advice}")
