"""`vuenb trace`: print the steps of a parse."""

import argparse

from vuenb.cli.inputs import add_input, read_input, step_range
from vuenb.cli.terminal import print_line
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.trace import Step
from vuenb.syntax.messages import printable

_MOST_OPEN_TAGS = 3
_EXAMPLES = """examples:
  echo '<p>1<2</p>' | vuenb trace -
  vuenb trace src/App.vue --hide-failed --steps :80
  echo '<li v-for="x in xs"/>' | vuenb trace - --deep --hide-failed --explain
  vuenb trace index.html --el '#app' --version 2.6 --explain
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print each step of Vue 2's lexer, or of Vue 3's tokenizer."
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("--steps", type=step_range, default=slice(None), metavar="A:B", help="only these steps")
    add("--deep", action="store_true", help="step into the tree builder; this counts steps anew")
    add("--hide-failed", action="store_true", help="leave out patterns that did not match")
    add("--explain", action="store_true", help="say under each step what happened, and why")
    add_input(parser)


def run(args: argparse.Namespace) -> int:
    template = read_input(args.input, args)
    print_line(_row("step", "at", "kind", "name", "stack", "text"))
    trace = template.trace.deep if args.deep else template.trace
    for step in trace[args.steps]:
        if args.hide_failed and step.matched is False:
            continue
        line, column = template.position(step.start)
        name = "  " * (args.deep and step.outer is not None) + excerpt(step.name or "", 40)
        print_line(_row(step.index, f"{line}:{column}", step.kind, name, _stack(step), _text(step)))
        if args.explain:
            print_line(f"{'':15}{printable(step.explanation)}")
    return 0


def _row(index: object, at: str, kind: str, name: str, stack: str, text: str) -> str:
    return f"{index:>5}  {at:<7} {kind:<8} {name:<23} {stack:<24} {text}".rstrip()


def _stack(step: Step) -> str:
    """The innermost tags, as many as fit."""
    stack = step.stack
    names = " ".join(excerpt(name, 20) for name in stack[-_MOST_OPEN_TAGS:])
    return names if len(names) <= 24 and len(stack) <= _MOST_OPEN_TAGS else "…" + names[-23:]


def _text(step: Step) -> str:
    if step.matched is False:
        return "no match"
    if step.changes:
        return "sets " + ", ".join(step.changes)
    text = step.text
    return f'"{excerpt(text, 60)}"' if text else ""
