"""What a figure's options accept, and what a mistake is told. It loads nothing of Graphviz."""

from collections.abc import Callable, Collection
from difflib import get_close_matches
from functools import wraps
from typing import Literal, ParamSpec, TypeVar, get_args

Detail = Literal["tags", "attributes", "fields"]
Direction = Literal["auto", "down", "right", "outline"]
Grain = Literal["tokens", "matches", "attempts", "builder"]
ThemeName = Literal["light", "dark", "auto", "print"]

DETAILS: tuple[str, ...] = get_args(Detail)
DIRECTIONS: tuple[str, ...] = get_args(Direction)

_P = ParamSpec("_P")
_R = TypeVar("_R")


def suggests_options(draw: Callable[_P, _R]) -> Callable[_P, _R]:
    """Answers a misspelt keyword with the nearest one, and the whole list."""
    code = draw.__code__
    options = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]

    @wraps(draw)
    def checked(*args: _P.args, **keywords: _P.kwargs) -> _R:
        for name in keywords:
            if name not in options and name not in code.co_varnames[: code.co_argcount]:
                known = ", ".join(options)
                raise TypeError(
                    f"Unknown option {name!r}.{_hint(name, options)} This figure takes {known}."
                )
        return draw(*args, **keywords)

    return checked


def choose(option: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    hint = _hint(str(value), choices)
    raise ValueError(f"{option} takes {', '.join(map(repr, choices))}, not {value!r}.{hint}")


def check_count(option: str, value: object, least: int, *, optional: bool = True) -> None:
    if value is None and optional:
        return
    if not hasattr(value, "__index__") or value.__index__() < least:
        none = ", or None" if optional else ""
        raise ValueError(f"{option} takes a whole number from {least}{none}, not {value!r}.")


def check_spaces(spaces: object) -> None:
    if spaces not in (True, False, None):
        raise ValueError(f"spaces takes True, False or None, not {spaces!r}.")


def _hint(given: str, choices: Collection[str]) -> str:
    nearest = get_close_matches(given.lower(), choices, n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
