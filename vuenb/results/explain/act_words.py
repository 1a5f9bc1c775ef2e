"""Fills in the sentence for an act of the deep trace."""

import json
from typing import Any

from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Comment, Element, Leaf, Node
from vuenb.syntax.trace.journal import Act

Words = dict[str, str]  # A sentence for each situation, with blanks such as {node}.

_MOST_CHANGES = 4
_LONGEST_VALUE = 40


def filled(sentence: str, act: Act) -> str:
    blanks = {"node": named(act.node), "other": named(act.other)}
    if "{changes}" in sentence:
        blanks["changes"] = written(act)
    if act.match is not None:
        subject = act.match.subject
        spans = {"subject": (0, len(subject)), "text": act.match.span}
        spans |= {f"group{number}": span for number, span in enumerate(act.match.groups, 1)}
        for name, span in spans.items():
            start, end = span or (0, 0)
            blanks[name] = excerpt(subject[start : min(end, start + 2 * _LONGEST_VALUE)].strip())
    said = sentence.format_map(blanks)
    return said[0].upper() + said[1:] if sentence.startswith("{") else said


def named(node: Node | None) -> str:
    if isinstance(node, Element):
        return f"<{excerpt(node.tag)}>"
    if not isinstance(node, Leaf):
        return "the root"
    if isinstance(node, Comment):
        return "the comment"
    if len(node.text) < _LONGEST_VALUE and node.text.isspace():
        return "a space" if node.text == " " else "the whitespace"
    return f"the text “{excerpt(node.text, 24)}”"


def written(act: Act) -> str:
    """What a pass wrote, such as `for: "items", alias: "item"`."""
    parts = [_field(key, value) for key, value in (act.changes or {}).items()]
    parts += ["scopedSlots"] * (act.slots is not None)
    if len(parts) > _MOST_CHANGES:
        parts[_MOST_CHANGES - 1 :] = [f"{len(parts) - _MOST_CHANGES + 1} more fields"]
    return ", ".join(parts)


def outlined(changes: dict[str, Any]) -> dict[str, Any]:
    """With each scoped slot as its tag alone, since it can hold most of the tree."""
    slots = {name: f"<{slot['tag']}>" for name, slot in changes.get("scopedSlots", {}).items()}
    return changes | {"scopedSlots": slots} if slots else changes


def _field(key: str, value: Any) -> str:
    if isinstance(value, dict | list):
        return key
    shown = f"“{excerpt(value, _LONGEST_VALUE)}”" if isinstance(value, str) else json.dumps(value)
    return f"{key}: {shown}"
