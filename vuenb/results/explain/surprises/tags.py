"""Surprises in how tags and attributes were cut and closed."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import zip_longest
from operator import attrgetter

from vuenb.results.explain.surprises.scene import Scene, Surprise, named
from vuenb.results.explain.surprises.text import swallowed_texts
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.markup import DOUBLE_QUOTED, SINGLE_QUOTED, UNQUOTED, Attribute, Tag
from vuenb.syntax.options import has_tag

_CURLY_QUOTES = ("“", "”", "‘", "’", "„")
_LOOP_WORDS = ("in", "of")
_END_TAG = re.compile(r"</([^\s<>/]+)")
_OPERATORS = tuple("+-*%&|?!=<>,)]}")


def cut_attributes(scene: Scene) -> Iterator[Surprise]:
    groups: list[tuple[int | None, list[Attribute]]] = [(None, scene.tree.recording.abandoned)]
    groups += [(tag.index, tag.attributes) for tag in scene.steps.tags]
    for element, attributes in groups:
        for attribute, following in zip_longest(attributes, attributes[1:]):
            if following is not None and following.match_start != attribute.end:
                following = None  # It is another abandoned tag's.
            if words := _why_cut(scene, attribute, following):
                step = scene.attribute_steps.get(attribute.match_start, scene.steps.count - 1)
                yield Surprise(
                    "cut-attribute", *words, step, attribute.start, attribute.end, element
                )
                if element is not None:
                    break  # The rest of the tag only follows from it.


def _why_cut(
    scene: Scene, attribute: Attribute, following: Attribute | None
) -> tuple[str, str] | None:
    is_quoted = attribute.value_group in (DOUBLE_QUOTED, SINGLE_QUOTED)
    if is_quoted and (_ends_well(scene, attribute) or (following and _is_whole(following))):
        return None
    name, value = excerpt(attribute.name), scene.quote(attribute.value_start, attribute.value_end)
    if is_quoted:
        if "<" in attribute.value and ">" in attribute.value:
            cause = f"The value of {name} runs on to the next quote, and takes in markup: {value}."
            return cause, "Add the quote that should close it."
        other = "single" if attribute.value_group == DOUBLE_QUOTED else "double"
        cause = f"A quote inside the value of {name} ends it early, at {value}."
        return cause, f"Use {other} quotes inside the value."
    if attribute.value_group != UNQUOTED or not attribute.value:
        return None
    if attribute.value.startswith(_CURLY_QUOTES):
        cause = f"Curly quotes are no quotes to Vue, so the value of {name} is {value}."
        return cause, 'Type straight ones: ".'
    if attribute.value.endswith("/") and scene.text.startswith(">", attribute.end):
        return f"The / of /> becomes part of the value of {name}, {value}.", "Quote the value."
    if following and (following.name.startswith(_OPERATORS) or following.name in _LOOP_WORDS):
        return f"Without quotes, the value of {name} stops at a space: {value}.", "Quote the value."
    return None


def _ends_well(scene: Scene, quoted: Attribute) -> bool:
    after = scene.text[quoted.value_end + 1 : min(quoted.value_end + 2, scene.tree.stop)]
    return not after or after.isspace() or after in "/><"


def _is_whole(attribute: Attribute) -> bool:
    """Whether it is well formed, so that all that is wrong is a missing space before it."""
    is_quoted = attribute.value_group in (DOUBLE_QUOTED, SINGLE_QUOTED)
    return is_quoted and not {'"', "'"} & set(attribute.name)


def lost_tags(scene: Scene) -> Iterator[Surprise]:
    for token in scene.tokens:
        if token.role == "lost" and scene.steps.situation(token.step) == "no attribute":
            yield _lost(scene, token.step, token.start, token.end)
    if scene.tree.dialect.tokenizer:
        for problem in scene.parse.problems():
            if problem.code == "malformed-tag-at-end":
                start = scene.text.find(
                    "<", scene.tokens[-1].end if scene.tokens else scene.tree.start
                )
                if 0 <= start < scene.tree.stop:
                    yield _lost(scene, problem.step, start, scene.tree.stop)


def _lost(scene: Scene, step: int, start: int, end: int) -> Surprise:
    obstacle = scene.text[end : min(end + 80, scene.tree.stop)].lstrip()[:1]
    why, remedy = f"“{excerpt(obstacle)}” comes where an attribute or > should", "Remove it."
    if not obstacle:
        has_quotes = any(scene.text.find(quote, start, end) >= 0 for quote in "\"'")
        why = "the template ends inside it"
        remedy = "Close its quotes, and add its >." if has_quotes else "Add its >."
    elif obstacle == "<":
        why, remedy = "another < comes before its >", "Add the >, or write &lt; if it is no tag."
    elif obstacle in "\"'=":
        remedy = "Pair its quotes, with the other kind inside a value."
    return Surprise(
        "lost-tag", f"The tag {scene.quote(start, end)} is lost: {why}.", remedy, step, start, end
    )


def implied_closes(scene: Scene) -> Iterator[Surprise]:
    steps = scene.steps
    unclosed = [t for t in steps.tags if not (t.unary or t.implied) and t.content_end == t.end]
    if not unclosed:
        return
    closers = [step for step in range(steps.count) if _closes(scene, step)]
    starts = [steps.start(step) for step in closers]
    by_tag = {steps.tag(step): step for step in closers}
    swallowed = _swallowed_end_tags(scene)
    for tag in unclosed:
        if tag.end >= scene.tree.stop and tag.name in swallowed:
            continue  # It has its end tag, so the surprise is the text that took it.
        step = by_tag.get(tag)
        if step is None:  # Vue 3 has one callback for all that an end tag closes.
            later = bisect_left(starts, tag.end)
            step = closers[later] if later < len(closers) else steps.count - 1
        cause, remedy = _why_closed(scene, tag, steps.situation(step))
        yield Surprise(
            "implied-close", cause, remedy, step, tag.start, tag.content_start, tag.index
        )


def _swallowed_end_tags(scene: Scene) -> set[str]:
    texts = [each for each in swallowed_texts(scene) if each.kind == "swallowed-text"]
    texts += [each for each in lost_tags(scene) if each.end >= scene.tree.stop]
    return {name for each in texts for name in _END_TAG.findall(scene.text, each.start, each.end)}


def _closes(scene: Scene, step: int) -> bool:
    site = scene.steps.site(step)
    return (site.kind == "end" or site.name == "onclosetag") and scene.steps.tag(step) is not None


def _why_closed(scene: Scene, tag: Tag, situation: str) -> tuple[str, str]:
    add = f"Add </{excerpt(tag.name)}> where it should end."
    if situation in ("end of paragraph", "end of sibling"):
        tags = scene.steps.tags
        following = tags[bisect_left(tags, tag.end, key=attrgetter("start"))]
        if situation == "end of sibling":
            return f"The next {named(following)} closes this one, which has no end tag.", add
        cause = f"{named(following)} may not sit in a <p>, so the <p> is closed before it."
        return cause, f"Make the <p> a <div>, or move {named(following)} out of it."
    if situation == "end of plain text":
        return f"{named(tag)} has no end tag, so it is closed at once, empty.", add
    if tag.end >= scene.tree.stop:
        return f"{named(tag)} has no end tag, so it takes in the rest of the template.", add
    end_tag = scene.quote(tag.end, scene.text.find(">", tag.end, tag.end + 40) + 1 or tag.end + 40)
    return f"{named(tag)} has no end tag, so it takes in all up to {end_tag}.", add


def stray_end_tags(scene: Scene) -> Iterator[Surprise]:
    for token in scene.tokens:
        start, end, step, tag = token.start, token.end, token.step, token.tag
        if tag is not None and tag.implied and scene.steps.situation(step) == "stray start":
            written = scene.quote(start, end)
            made = named(tag) if tag.unary else f"an empty {named(tag)}"
            cause = f"{written} closes nothing, so Vue makes up {made}, as a browser does."
            remedy = "Write <br>." if tag.unary else "Remove it, or see what closed its <p> early."
            yield Surprise("made-up-element", cause, remedy, step, start, end, tag.index)
        elif token.role == "lost" and scene.text.startswith("</", start):
            written = scene.quote(start, end)
            name = "".join(scene.text[start + 2 : end].rstrip(">").split()[:1])
            cause = f"{written} is ignored, since no <{excerpt(name)}> is open."
            remedy = "Remove it, or mend the start tag that it belongs to."
            if has_tag(scene.tree.options.is_unary_tag, name):
                cause, remedy = (
                    f"{written} is ignored: <{name}> never holds anything.",
                    "Remove it.",
                )
            yield Surprise("ignored-end-tag", cause, remedy, step, start, end)
