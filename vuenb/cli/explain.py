"""`vuenb explain`: print what went wrong in a template."""

import argparse

from vuenb.cli.inputs import add_input, read_input
from vuenb.cli.terminal import print_line
from vuenb.results.problems import all_problems
from vuenb.results.warning import describe
from vuenb.syntax.messages import printable

_EXAMPLES = """examples:
  vuenb explain src/App.vue
  echo '<p>a<div>b</div></p>' | vuenb explain -
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Print what Vue lost, moved, made up or warns of in a template. Exits with 1 if anything."
    )
    parser.epilog = _EXAMPLES
    add_input(parser)


def run(args: argparse.Namespace) -> int:
    template = read_input(args.input, args)
    file = "" if args.input == "-" else f"{printable(args.input)}:"
    for each in template.found_surprises:
        line, column = template.places.position(each.start)
        print_line(f"{file}{line}:{column}: {each.kind}: {each.cause}")
        print_line(f"    {each.remedy} (step {each.step})")
    told = {each.start for each in template.found_surprises}
    others = [problem for problem in all_problems(template) if problem.start not in told]
    for warning in (describe(problem, template.places) for problem in others):
        print_line(f"{file}{warning.line}:{warning.column}: {warning.code}: {warning.message}")
    if not (told or others):
        print_line(f"No surprises: Vue {template.version} reads this as it is written.")
    return int(bool(told or others))
