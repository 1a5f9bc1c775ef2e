"""The steps that each grain stops at."""

from collections.abc import Iterator
from typing import Final

from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.steps import Steps

GRAINS: Final = ("tokens", "matches", "attempts", "builder")
PLAYER_GRAINS: Final = (*GRAINS, "callbacks", "states")


def stops(steps: Steps, indices: range, grain: str) -> Iterator[int]:
    """The grain "builder" is the tokens, and the builder's own steps but for its failed matches."""
    for step in indices:
        is_act = isinstance(steps, DeepSteps) and steps.act(step) is not None
        if grain == "attempts":
            yield step
        elif grain == "matches" or (grain == "builder" and is_act):
            if steps.end(step) >= 0:
                yield step
        elif steps.ends_a_token(steps.number(step)):
            yield step
