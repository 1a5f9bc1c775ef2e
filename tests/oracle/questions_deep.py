"""vuenb's answers in the shape that deep.js gives Vue's."""

from vuenb.syntax.nodes import Element
from vuenb.syntax.trace.states import SITES

STATE_NUMBERS = {site.name: number for number, site in enumerate(SITES, 1)}


def variables(template):
    """At each step that Vue's lexer or tokenizer takes."""
    steps = [step for step in template.trace if step.function not in ("parse", "emitError")]
    return [{name: _plain(name, value) for name, value in s.locals.items()} for s in steps]


def _plain(name, value):
    if name == "state":
        return STATE_NUMBERS[value]
    return value.tag if isinstance(value, Element) else value


def builder(template):
    done = []
    for step in template.trace.deep:
        if step.kind == "pass":
            keys = None if step.name == "preTransformNode" else sorted(step.changes)
            done.append([step.name, step.node.tag, keys])
        elif step.kind == "regex" and step.outer is not None:
            done.append(
                [step.name, step.subject, [step.text, *step.groups] if step.matched else None]
            )
    return done
