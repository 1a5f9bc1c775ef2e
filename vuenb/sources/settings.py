"""How to read files, as opposed to how to parse them."""

import codecs
from typing import Any, NamedTuple

from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.options import dialect_of


class Settings(NamedTuple):
    version: str | None = None
    encoding: str = DEFAULT_ENCODING
    el: str | None = None
    template: str | None = None

    def changed(self) -> dict[str, str]:
        return {name: v for name, v in self._asdict().items() if v != self._field_defaults[name]}


def check_settings(version: str | float | None, encoding: str, el: Any, template: Any) -> Settings:
    _check_encoding(encoding)
    if el is not None and template is not None:
        raise TypeError("Give el or template, not both.")
    for selector in (el, template):
        if selector is not None and not isinstance(selector, str):
            raise TypeError(f'el and template take a selector such as "#app", not {selector!r}.')
    return Settings(
        None if version is None else dialect_of(version).version, encoding, el, template
    )


def _check_encoding(encoding: str) -> None:
    try:
        codecs.lookup(encoding)
        "a".encode(encoding)
    except LookupError:
        raise ValueError(
            f'Unknown encoding {encoding!r}. Name one such as "utf-16", "cp1252" or "gbk".'
        ) from None
