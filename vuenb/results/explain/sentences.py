"""One plain sentence for each step of a trace: what happened, and why."""

from collections.abc import Callable

from vuenb.results.explain import builder_sentences, parser_sentences
from vuenb.results.explain.act_words import filled
from vuenb.results.explain.lexer_sentences import LexerNarrator
from vuenb.results.explain.tokenizer_sentences import TokenizerNarrator
from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.lexer_steps import LexerSteps
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.trace.tokenizer_steps import TokenizerSteps
from vuenb.syntax.tree import Tree


def narrator(tree: Tree, steps: Steps) -> Callable[[int], str]:
    """Gives the sentence for a step's index."""
    if isinstance(steps, LexerSteps):
        return LexerNarrator(tree, steps).sentence
    assert isinstance(steps, TokenizerSteps)
    return TokenizerNarrator(tree, steps).sentence


def act_sentence(steps: DeepSteps, step: int) -> str | None:
    """None for a step that the plain trace has too."""
    act = steps.act(step)
    told = builder_sentences if isinstance(steps.plain, LexerSteps) else parser_sentences
    return act and filled(told.SENTENCES[steps.situation(step)], act)
