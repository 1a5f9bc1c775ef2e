"""What Vue 3 finds wrong with a template only as it compiles it."""

from bisect import bisect_right

from vuenb.errors import LimitError
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3 import compiler
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.messages import placed

# Vue builds a template in spite of these. Any other problem stops the build.
TOLERATED = frozenset(["invalid-html-nesting"])


def transform_problems(parse: Vue3Parse) -> list[Problem]:
    """Empty past a limit of our compiler: `compile` says so, and the parse is still of use."""
    try:
        found = compiler.compile(parse.ast, parse.ast.settings).problems
    except LimitError:
        return []
    return placed(found, parse.start, parse.start + len(parse.ast.text))


def with_elements(problems: list[Problem], parse: Vue3Parse) -> list[Problem]:
    """Gives each the innermost element that it starts in."""
    tags = parse.markup().tags if problems else []
    starts = [tag.start for tag in tags]
    for problem in problems:
        index = bisect_right(starts, problem.start) - 1
        while index >= 0 and tags[index].end <= problem.start:
            index = tags[index].parent_index
        problem.tag_index = index
    return problems
