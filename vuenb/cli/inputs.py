"""The INPUT of `draw`, `explain` and `trace`: one template, from a file or standard input."""

import argparse
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from vuenb.cli.flags import add_parser_options, parser_options
from vuenb.errors import Error
from vuenb.results.parse import parse
from vuenb.results.read import read
from vuenb.results.template import Template
from vuenb.sources.mix_ups import looks_like_vue_file
from vuenb.sources.text import DEFAULT_ENCODING, read_text
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.limits import MAX_LENGTH

# The reader's advice is for Python.
_IN_A_SHELL = {
    "Use vuenb.parse for a string.": "Pipe it in, and give - as the INPUT.",
    "use vuenb.scan": "run vuenb scan",
    'encoding="cp1252" or "utf-16"': "--encoding cp1252 or utf-16",
}


def add_input(parser: argparse.ArgumentParser, *, required: bool = True) -> None:
    parser.add_argument(
        "input",
        metavar="INPUT",
        nargs=None if required else "?",
        help="a .vue file, a script, a page or a bare template; - for standard input",
    )
    parser.set_defaults(content=None)  # Bytes to read in place of standard input.
    group = parser.add_argument_group("reading")
    group.add_argument("--encoding", default=DEFAULT_ENCODING, help="default: %(default)s")
    page = group.add_mutually_exclusive_group().add_argument
    page("--el", metavar="SELECTOR", help="in a page, read this element's outer HTML")
    page(
        "--template",
        metavar="WHICH",
        type=lambda which: int(which) if which.isdecimal() else which,
        help="of several, a number from 0 or a name; in a page, also a selector for inner HTML",
    )
    add_parser_options(parser)


def read_input(path: str, args: argparse.Namespace) -> Template:
    settings = {"el": args.el, "template": args.template, "encoding": args.encoding}
    settings |= parser_options(args)
    try:
        if path != "-":
            return read(path, **settings)
        if args.content is not None:
            return _unnamed(_read_bytes(args.content, "template", "the template", settings))
        piped = sys.stdin.buffer.read(MAX_LENGTH + 1)
        return _read_bytes(piped, "stdin", "standard input", settings)
    except (Error, OSError) as error:
        message = str(error)
        for python, shell in _IN_A_SHELL.items():
            message = message.replace(python, shell)
        raise Error(message) from None


def input_file(path: str) -> Path:
    """Standard input may be a file too, as in `< icon.svg`."""
    return Path("/dev/stdin" if path == "-" else path).expanduser()


def step_range(text: str) -> slice:
    """As in Python: `20:60`, `20:` or `:60`."""
    found = re.fullmatch(r"(-?\d+)?:(-?\d+)?", text)
    if found is None:
        raise argparse.ArgumentTypeError(f"write a range such as 20:60, 20: or :60, not {text!r}")
    return slice(*(bound and int(bound) for bound in found.groups()))


def _unnamed(template: Template) -> Template:
    """Without the name of its temporary file, unless it needs the file around it."""
    if template.source != template.text:
        return template
    return parse(template.text, version=template.version, **template.options)


def _read_bytes(content: bytes, stem: str, name: str, settings: dict[str, Any]) -> Template:
    """By way of a file, so that it is decoded, limited and split exactly as a file is."""
    settings = {"version": DEFAULT_VERSION, **settings}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, stem)
        file.write_bytes(content)
        try:
            text = read_text(str(file), settings["encoding"])
            is_page = settings["el"] is not None or isinstance(settings["template"], str)
            if not is_page and looks_like_vue_file(parse(text, version=settings["version"]).tree):
                file = file.rename(file.with_suffix(".vue"))
            return read(file, **settings)
        except Error as error:
            raise type(error)(f"{name}: {str(error).removeprefix(f'{file}: ')}") from None
