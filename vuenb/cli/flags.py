"""The parser's options as command-line flags."""

import argparse
import json
from typing import Any

from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import OPTIONS

_ARGUMENTS: dict[str, dict[str, Any]] = {
    "flag": {"action": argparse.BooleanOptionalAction},
    "tags": {"metavar": "A,B", "type": lambda names: names.replace(",", " ").split()},
    "name": {"metavar": "NAME"},
    "names": {"metavar": "A,B", "type": lambda names: names.replace(",", " ").split()},
    "bindings": {"metavar": "JSON", "type": json.loads},
    "delimiters": {"nargs": 2, "metavar": ("OPEN", "CLOSE")},
}


def add_parser_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("Vue's options")
    group.add_argument(
        "--version",
        metavar="VERSION",
        help=f"{', '.join(DIALECTS)}; by default, that of the file's project",
    )
    for option in OPTIONS:
        flag = "--" + option.name.replace("_", "-")
        group.add_argument(
            flag, help=option.help, **_ARGUMENTS.get(option.kind, {"choices": option.choices})
        )


def parser_options(args: argparse.Namespace) -> dict[str, Any]:
    """The flags that were given, as keywords for `parse`, `read` or `scan`."""
    values = {name: getattr(args, name) for name in ["version", *(o.name for o in OPTIONS)]}
    return {name: value for name, value in values.items() if value is not None}
