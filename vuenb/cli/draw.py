"""`vuenb draw`: save a figure, or check that a saved one is current."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from vuenb.cli.inputs import add_input, input_file, read_input, step_range
from vuenb.comparison import diff
from vuenb.figures.choices import DETAILS, DIRECTIONS
from vuenb.figures.figure import DEFAULT_DPI, Figure
from vuenb.figures.palette import THEMES
from vuenb.results.compiled import compile
from vuenb.results.drawings import flowchart
from vuenb.results.pattern import Pattern, PatternMatch, pattern
from vuenb.results.step_frames import SECONDS, Frames
from vuenb.results.template import Template
from vuenb.syntax.messages import printable
from vuenb.syntax.trace.grains import GRAINS

_TREES = ("detail", "direction", "depth", "spaces", "max_nodes")
_FLAGS_BY_KIND = {
    "tree": (*_TREES, "subtree", "highlight", "at"),
    "optimized": (*_TREES, "subtree", "highlight"),
    "trace": ("steps", "width", "max_pieces", "at"),
    "frames": ("steps", "grain", "seconds", "detail", "spaces"),
    "match": ("step", "context"),
    "diff": (*_TREES, "against", "set", "headings"),
    "flowchart": ("at",),
    "pattern": ("pattern", "subject", "step"),
}
_EXAMPLES = """examples:
  vuenb draw src/App.vue -o app.svg
  vuenb draw src/App.vue -o app.png --dpi 300 --theme print --highlight '[v-for]'
  vuenb draw src/App.vue -o app.svg --check
  echo '<p id=a>1<2</p>' | vuenb draw - -o trace.pdf --kind trace
  echo '<p id=a>1<2</p>' | vuenb draw - -o match.svg --kind match --step 8
  vuenb draw src/App.vue -o diff.svg --kind diff --set whitespace=condense
  vuenb draw src/App.vue -o talk.pdf --kind frames --grain matches --steps :60
  vuenb draw -o loop.svg --kind flowchart
  vuenb draw -o states.svg --kind flowchart --version 3
  vuenb draw -o for.svg --kind pattern --pattern forAliasRE --subject 'item items'
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Draw a tree, a trace, frames, a match, a diff, the loop or a pattern."
    parser.epilog = _EXAMPLES
    parser.usage = "%(prog)s INPUT -o FILE [--kind KIND] [options]"
    add = parser.add_argument
    add(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help=".svg, .png, .pdf or .dot; - prints SVG. For frames: .pdf, .gif or a folder",
    )
    add("--dpi", type=float, help=f"of a PNG (default: {DEFAULT_DPI}, or as near as fits) or a GIF")
    add("--check", action="store_true", help="write nothing; exit with 1 if the SVG is out of date")
    add_figure_arguments(parser)


def add_figure_arguments(parser: argparse.ArgumentParser, more_kinds: Sequence[str] = ()) -> None:
    """What to draw, and from what. The Sphinx directive takes these too."""
    add = parser.add_argument
    add("--kind", choices=[*_FLAGS_BY_KIND, *more_kinds], default="tree", help="default: tree")
    add("--theme", choices=THEMES, default="light", help="default: %(default)s")

    add = parser.add_argument_group("a tree, optimized tree or diff").add_argument
    add("--detail", choices=DETAILS, help="default: attributes")
    add("--direction", choices=DIRECTIONS, help="default: down if that fits a page, else outline")
    add("--depth", type=int, metavar="N", help="levels to draw beneath the root")
    add("--spaces", action=argparse.BooleanOptionalAction, help="draw text that is one space")
    add("--max-nodes", type=int, metavar="N", help="fold the rest")
    add("--subtree", metavar="SELECTOR", help="draw only these elements and what is in them")
    add("--highlight", metavar="SELECTOR", help="mark these elements")
    add("--at", type=int, metavar="STEP", help="as far as this step; also for a trace or flowchart")
    add("--against", metavar="FILE", help="a diff's second template (default: INPUT)")
    add("--set", action="append", metavar="NAME=VALUE", help="an option for a diff's second parse")
    add("--headings", nargs=2, metavar=("A", "B"), help="over a diff's two trees")

    add = parser.add_argument_group("a trace, frames, a match or a pattern").add_argument
    add("--steps", type=step_range, metavar="A:B", help="draw only these steps of the trace")
    add("--grain", choices=GRAINS, help="what a frame stops at (default: tokens)")
    add("--seconds", type=float, help=f"for each frame of a GIF (default: {SECONDS})")
    add("--width", type=int, metavar="PIXELS", help="where the trace's rows wrap")
    add("--max-pieces", type=int, metavar="N", help="leave out the rest of the trace")
    add("--step", type=int, metavar="STEP", help="the match to draw, as `vuenb trace` numbers it")
    add("--context", type=int, metavar="N", help="characters to show around the match")
    add("--pattern", metavar="NAME", help="the pattern to draw, such as attribute")
    add("--subject", metavar="TEXT", help="light the path that --pattern takes through this")
    add_input(parser, required=False)


def run(args: argparse.Namespace) -> int:
    output = Path(args.output).expanduser()
    of_frames = args.kind == "frames"
    is_folder = of_frames and (output.is_dir() or output.suffix.lower() not in (".pdf", ".gif"))
    if args.check and output.suffix.lower() != ".svg" and not is_folder:
        raise ValueError(f"--check reads the hash in an SVG, and {output} is not one.")
    if of_frames and args.output == "-":
        raise ValueError("Frames cannot be printed. Name a .pdf, a .gif or a folder.")
    given_options(args)  # Before standard input is waited for.
    template = template_of(args)
    figure = frames_of(template, args) if of_frames else figure_of(template, args)
    if args.check:
        if figure.is_saved_in(output):
            return 0
        state = "out of date" if output.exists() else "missing"
        name = printable(str(output))
        print(f"vuenb: {name} is {state}. Run this again without --check.", file=sys.stderr)
        return 1
    named = [input_file(name) for name in (args.input, args.against) if name]
    figure.inputs = [*figure.inputs, *named]
    if isinstance(figure, Frames):
        figure.save(output, dpi=args.dpi, seconds=seconds_of(args))
    elif args.output == "-":
        sys.stdout.buffer.write(figure.svg.encode())
    else:
        figure.save(output, dpi=args.dpi)
    return 0


def template_of(args: argparse.Namespace) -> Template | None:
    try:
        return None if args.input is None else read_input(args.input, args)
    except (TypeError, IndexError) as error:
        raise ValueError(str(error)) from None


def figure_of(template: Template | None, args: argparse.Namespace) -> Figure:
    try:
        return _figure(template, args, given_options(args))
    except (TypeError, IndexError) as error:  # An unknown option, or a step that is not there.
        raise ValueError(str(error)) from None


def frames_of(template: Template | None, args: argparse.Namespace) -> Frames:
    options = given_options(args)
    options.pop("seconds", None)
    return needed(template).frames(**options)


def seconds_of(args: argparse.Namespace) -> float:
    return SECONDS if args.seconds is None else float(args.seconds)


def needed(template: Template | None) -> Template:
    if template is None:
        raise ValueError("Name the INPUT to draw: a file, or - for standard input.")
    return template


def given_options(args: argparse.Namespace) -> dict[str, Any]:
    names = {name: getattr(args, name) for flags in _FLAGS_BY_KIND.values() for name in flags}
    given = {name: value for name, value in names.items() if value is not None}
    for name in given:
        if name not in _FLAGS_BY_KIND.get(args.kind, ()):
            kinds = " or ".join(kind for kind, flags in _FLAGS_BY_KIND.items() if name in flags)
            raise ValueError(f"--{name.replace('_', '-')} goes with --kind {kinds}.")
    return {**given, "theme": args.theme}


def _figure(template: Template | None, args: argparse.Namespace, options: dict[str, Any]) -> Figure:
    if args.kind == "flowchart":
        return flowchart(template, version=args.version, **options)
    if args.kind == "pattern":
        return _pattern(template, args).graph(theme=args.theme)
    template = needed(template)
    match args.kind:
        case "optimized":
            return compile(template).graph(**options)
        case "trace":
            steps: slice = options.pop("steps", slice(None))
            return template.trace[steps].graph(**options)
        case "match":
            if "step" not in options:
                raise ValueError("--kind match needs --step, a number that `vuenb trace` prints.")
            return template.trace[int(options.pop("step"))].graph(**options)
        case "diff":
            other = _second(template, options.pop("against", None), options.pop("set", []), args)
            return diff(template, other).graph(**options)
    return template.graph(**options)


def _pattern(template: Template | None, args: argparse.Namespace) -> Pattern | PatternMatch:
    if args.step is not None and args.pattern is None and args.subject is None:
        return pattern(needed(template).trace[int(args.step)])
    if args.pattern is None or args.step is not None or template is not None:
        raise ValueError("--kind pattern needs --pattern NAME, or else a template and --step.")
    named = pattern(args.pattern, version=args.version, delimiters=args.delimiters)
    return named if args.subject is None else named.match(args.subject)


def _second(
    first: Template, path: str | None, settings: list[str], args: argparse.Namespace
) -> Template:
    if path is None and not settings:
        raise ValueError("--kind diff needs --against FILE, or --set as in --set expectHTML=false.")
    second = first if path in (None, args.input) else read_input(str(path), args)
    return second.reparse(**dict(map(_setting, settings)))


def _setting(text: str) -> tuple[str, Any]:
    """The value is JSON, or else a word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"--set takes NAME=VALUE, such as expectHTML=false, not {text!r}.")
    name = name.replace("-", "_")
    try:
        return name, json.loads(value.lower() if value in ("True", "False") else value)
    except ValueError:
        return name, value
