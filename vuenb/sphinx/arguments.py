"""A directive's options are the flags of `vuenb draw`, so the two cannot drift apart."""

import argparse
import shlex
from collections.abc import Callable, Mapping
from typing import NoReturn

from docutils.parsers.rst import directives

from vuenb.cli import draw


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


_PARSER = _Parser(add_help=False)
draw.add_figure_arguments(_PARSER, more_kinds=("code", "player"))
_ACTIONS = {flag[2:]: action for action in _PARSER._actions for flag in action.option_strings}

OPTIONS: dict[str, Callable[[str], object]] = {
    name: directives.flag if action.nargs == 0 else directives.unchanged_required
    for name, action in _ACTIONS.items()
}


def arguments_of(options: Mapping[str, str]) -> argparse.Namespace:
    """Options that `vuenb draw` lacks are left out."""
    words = []
    for name, value in options.items():
        if name not in _ACTIONS:
            continue
        if _ACTIONS[name].nargs == 0:
            words.append(f"--{name}")
        elif _ACTIONS[name].nargs:
            words += [f"--{name}", *shlex.split(value)]
        else:  # An option can be given only once, so those that repeat take a line each.
            lines = value.splitlines() if name == "set" else [value]
            words += [f"--{name}={line.strip()}" for line in lines]
    return _PARSER.parse_args(words)
