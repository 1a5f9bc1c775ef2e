"""The sentences for the steps of Vue 3's tokenizer."""

from vuenb.syntax.messages import message
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree


class TokenizerNarrator:
    def __init__(self, tree: Tree, steps: Steps) -> None:
        self._steps = steps

    def sentence(self, step: int) -> str:
        site, problem = self._steps.site(step), self._steps.problem(step)
        if problem is not None:
            return message(problem)
        return f"The tokenizer {'enters' if site.kind == 'state' else 'calls'} {site.name}."
