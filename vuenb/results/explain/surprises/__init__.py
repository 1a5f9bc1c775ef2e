"""What a parse did that the template's writer would not expect, with its cause and its remedy."""

from operator import attrgetter

from vuenb.results.explain.surprises import dropped, tags, text
from vuenb.results.explain.surprises.scene import Scene, Surprise
from vuenb.syntax.parse import Parse
from vuenb.syntax.trace.steps import Steps

__all__ = ["Surprise", "find_surprises"]

_FINDERS = (
    tags.cut_attributes,
    tags.lost_tags,
    tags.implied_closes,
    tags.stray_end_tags,
    dropped.dropped_elements,
    dropped.overridden_attributes,
    text.dropped_texts,
    text.swallowed_texts,
    text.interpolations_in_attributes,
    text.lost_spaces,
)


def find_surprises(parse: Parse, steps: Steps) -> list[Surprise]:
    """In the order of their steps, so that a cause comes before what follows from it."""
    scene = Scene(parse, steps)
    return sorted((each for find in _FINDERS for each in find(scene)), key=attrgetter("step"))
