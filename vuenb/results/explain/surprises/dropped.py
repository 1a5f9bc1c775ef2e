"""Elements and attributes that were read whole, and that Vue then leaves out."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter

from vuenb.results.explain.surprises.scene import Scene, Surprise, named
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Element

_SECOND_ROOT = ("it is a second root, and Vue 2 takes one", "Wrap the roots in one element.")
_NO_V_IF = ("no v-if comes just before it", "Put it straight after the v-if or v-else-if.")
_SIDE_EFFECT = ("a template may hold no script or style", "Move it to a block of its own.")
_SAME_SLOT = ("a later element fills the same slot", "Merge the two, or rename one.")
_BY_VUE_3_ERROR = {
    "side-effect-tag": _SIDE_EFFECT,
    "v-slot-extraneous-default-slot-children": (
        "a <template> beside it fills the default slot",
        "Move it into that <template>.",
    ),
}


def dropped_elements(scene: Scene) -> Iterator[Surprise]:
    """Only the outermost: what is inside goes with it."""
    for element, (why, remedy) in (*_dropped_by_builder(scene), *_dropped_by_transforms(scene)):
        tag = element.source
        cause = f"{named(tag)} is dropped: {why}."
        yield Surprise(
            "dropped-element", cause, remedy, element.step, tag.start, tag.end, tag.index
        )


def _dropped_by_builder(scene: Scene) -> Iterator[tuple[Element, tuple[str, str]]]:
    kept = {node.source for node in scene.kept if isinstance(node, Element)}
    first_of_each_tag = {each.source: each for each in reversed(scene.tree.elements)}
    for tag, element in first_of_each_tag.items():
        parent = scene.parent(tag)
        if tag in kept or tag.implied or not (parent is None or parent in kept):
            continue
        if element.forbidden:
            yield element, _SIDE_EFFECT
        elif element.is_else():
            yield element, _NO_V_IF
        else:
            yield element, _SECOND_ROOT if parent is None else _SAME_SLOT


def _dropped_by_transforms(scene: Scene) -> Iterator[tuple[Element, tuple[str, str]]]:
    elements = scene.tree.elements
    for problem in scene.transform_problems:
        before = bisect_right(elements, problem.start, key=attrgetter("source.start")) - 1
        if problem.code in _BY_VUE_3_ERROR and before >= 0:
            element = elements[before]
            if problem.start < element.source.content_start:
                yield element, _BY_VUE_3_ERROR[problem.code]


def overridden_attributes(scene: Scene) -> Iterator[Surprise]:
    for tag in scene.steps.tags:
        seen: set[str] = set()
        for attribute in tag.attributes:
            if attribute.name in seen:
                name = excerpt(attribute.name)
                yield Surprise(
                    "repeated-attribute",
                    f"{name} is on {named(tag)} twice, so one of its values may be lost.",
                    "Keep one.",
                    scene.attribute_steps[attribute.match_start],
                    attribute.start,
                    attribute.end,
                    tag.index,
                )
            seen.add(attribute.name)
