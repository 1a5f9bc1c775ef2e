"""All that Vue finds wrong with a template, for the views that must not make it look healthy."""

from vuenb.results.template import Template
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3.front_end import Vue3Parse


def all_problems(template: Template) -> list[Problem]:
    """The parser's first. Vue 3 finds many only as it compiles, which its parse does not show."""
    parse = template.parse
    if not isinstance(parse, Vue3Parse):
        return parse.problems()
    from vuenb.scripts.syntax_errors_3 import compiler_problems

    return parse.problems() + compiler_problems(parse)
