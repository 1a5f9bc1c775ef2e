"""Surprises in text: what was dropped, what was swallowed, and spaces that vanished."""

from collections.abc import Iterator
from itertools import pairwise

from vuenb.results.explain.surprises.scene import Scene, Surprise, named
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Element, Leaf, Node, Text
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS

_NAMES_OF_INLINE = """
    a abbr b bdi bdo cite code data del dfn em i ins kbd label mark q s samp small span strong
    sub sup time u var
"""
_INLINE = frozenset(_NAMES_OF_INLINE.split())
_TAKES_THE_REST = {
    "missing-interpolation-end": "This interpolation is never closed, so all the rest is text.",
    "eof-in-comment": "This comment is never closed, so it takes in all the rest.",
    "eof-in-cdata": "This CDATA section is never closed, so all the rest is text.",
}
_CLOSERS = {"eof-in-comment": "-->", "eof-in-cdata": "]]>"}  # Vue reports these at the very end.


def dropped_texts(scene: Scene) -> Iterator[Surprise]:
    for leaf in scene.tree.texts:
        parent = scene.tree.parent(leaf)
        if leaf not in scene.kept and (parent is None or parent in scene.kept):
            where = "outside the root" if parent is None else "between a v-if and its v-else"
            start, end = leaf.tree_start, leaf.tree_end
            yield Surprise(
                "dropped-text",
                f"{scene.quote(start, end)} is dropped: it is {where}.",
                "Move it into the root." if parent is None else "Move it into one of the branches.",
                leaf.step,
                start,
                end,
                None if parent is None else parent.source.index,
            )


def swallowed_texts(scene: Scene) -> Iterator[Surprise]:
    opener, closer = scene.tree.options.delimiters or DEFAULT_DELIMITERS
    stop = scene.tree.stop
    for problem in scene.parse.problems():
        if cause := _TAKES_THE_REST.get(problem.code):
            is_at_the_end = problem.code in _CLOSERS
            start = scene.tokens[-1].start if is_at_the_end and scene.tokens else problem.start
            remedy = f"Add {_CLOSERS.get(problem.code, closer)}."
            yield Surprise("swallowed-text", cause, remedy, problem.step, start, stop)
    for leaf in scene.tree.texts:
        parent = scene.tree.parent(leaf)
        if parent is None or parent.source.in_v_pre or parent.tag in ("script", "style"):
            continue
        literal = leaf.text if isinstance(leaf, Text) else leaf.text.rpartition(closer)[2]
        if opener in literal and closer not in literal.partition(opener)[2]:
            start = max(scene.text.rfind(opener, leaf.tree_start, leaf.tree_end), leaf.tree_start)
            yield Surprise(
                "broken-interpolation",
                f"{scene.quote(start, leaf.tree_end)} stays text: a tag comes before its {closer}.",
                f"Add the {closer}, or write &lt; for a < in it.",
                leaf.step,
                start,
                leaf.tree_end,
                parent.source.index,
            )


def interpolations_in_attributes(scene: Scene) -> Iterator[Surprise]:
    """Vue 2 warns of these itself. Vue 3 says nothing."""
    opener, closer = scene.tree.options.delimiters or DEFAULT_DELIMITERS
    for tag in scene.steps.tags if scene.tree.dialect.tokenizer else ():
        for attribute in () if tag.in_v_pre else tag.attributes:
            is_static = not attribute.name.startswith(("v-", ":", "@", "#", "."))
            if is_static and closer in attribute.value.partition(opener)[2]:
                name = excerpt(attribute.name)
                yield Surprise(
                    "broken-interpolation",
                    f"{opener} {closer} does nothing in an attribute, so {name} gets it as text.",
                    f'Bind it: :{name}="…", without the {opener} {closer}.',
                    scene.attribute_steps[attribute.match_start],
                    attribute.start,
                    attribute.end,
                    tag.index,
                )


def lost_spaces(scene: Scene) -> Iterator[Surprise]:
    """Between two inline elements whose texts then touch."""
    steps = {token.start: token.step for token in scene.tokens if token.role == "text"}
    condenses = scene.tree.options.whitespace == "condense"
    why = (
        "it holds a line break, and whitespace is condense"
        if condenses
        else "preserveWhitespace is off"
    )
    for siblings in (scene.tree.roots, *(each.children for each in scene.tree.elements)):
        for left, right in pairwise(siblings):
            if not (isinstance(left, Element) and isinstance(right, Element)):
                continue
            start, end = left.source.end, right.source.start
            is_blank = start in steps and scene.text[start:end].isspace()
            if is_blank and _touches(left, -1) and _touches(right, 0) and not _is_branch(right):
                between = f"{named(left.source)} and {named(right.source)}"
                yield Surprise(
                    "lost-space",
                    f"The space between {between} vanishes: {why}.",
                    "If their words should not touch, put {{ ' ' }} between them.",
                    steps[start],
                    start,
                    end,
                    right.source.index,
                )


def _touches(node: Node, edge: int) -> bool:
    """Whether it is inline, and has no space of its own at its first (0) or last (-1) character."""
    while isinstance(node, Element) and node.tag in _INLINE and node.children:
        node = node.children[edge]
    return isinstance(node, Leaf) and bool(node.text) and not node.text[edge].isspace()


def _is_branch(element: Element) -> bool:
    return element.find("v-else") is not None or element.find("v-else-if") is not None
