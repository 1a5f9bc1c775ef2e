"""The `vuenb` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import Any, NoReturn

import vuenb
from vuenb.syntax.messages import printable
from vuenb.syntax.vue2.lexing import lexer

_COMMANDS = {
    "lab": "open the notebooks in JupyterLab",
    "explain": "say what Vue lost, moved or made up in a template, and why",
    "trace": "print the lexer's steps for a template",
    "draw": "draw a template's tree or trace as SVG, PNG, PDF or DOT",
    "scan": "summarise a folder's templates, or write its tables",
}
_EXAMPLES = """examples:
  vuenb lab
  echo '<p>1<2</p>' | vuenb trace -
  vuenb draw src/App.vue -o app.svg
  vuenb scan src --report report.html
"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**{"formatter_class": argparse.RawDescriptionHelpFormatter, **settings})

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="vuenb", description=vuenb.__doc__, epilog=_EXAMPLES)
    parser.add_argument("--version", action="store_true", help="print the version and the build")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    arguments = sys.argv[1:] if arguments is None else arguments
    chosen = parser
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name in arguments[:1]:  # The others' imports would only slow it down.
            module = import_module(f"vuenb.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
            chosen = command
    args, unknown = parser.parse_known_args(arguments)
    if "passed_on" in args:
        args.passed_on = unknown
    elif unknown:
        chosen.error(f"unrecognized arguments: {' '.join(unknown)}{_nearest(chosen, unknown)}")
    if "run" in args:
        return _run(args)
    if args.version:
        build = "pure Python" if lexer.__file__.endswith(".py") else "compiled with mypyc"
        print(f"vuenb {vuenb.__version__} ({build})")
    else:
        parser.print_help()
    return 0


def _nearest(parser: argparse.ArgumentParser, unknown: list[str]) -> str:
    flags = [flag for action in parser._actions for flag in action.option_strings]
    for word in unknown:
        if word.startswith("--"):
            for flag in get_close_matches(word.partition("=")[0].lower(), flags, n=1, cutoff=0.7):
                return f". Did you mean {flag}?"
    return ""


def _run(args: argparse.Namespace) -> int:
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # As in `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (vuenb.Error, OSError, ValueError) as error:
        print("vuenb:", printable(" ".join(str(error).splitlines())), file=sys.stderr)
        return 2
    return status
