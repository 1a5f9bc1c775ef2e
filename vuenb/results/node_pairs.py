"""Finds each node's counterpart in another tree."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from vuenb.results.alignment import matches
from vuenb.results.template import Template
from vuenb.results.units import Unit, units
from vuenb.syntax.nodes import Comment, Element, Leaf
from vuenb.syntax.walking import Visit

Pair = tuple[Visit | None, Visit | None]
Key = Callable[[Unit], Hashable]


class Match(NamedTuple):
    old: Unit | None
    new: Unit | None


def match_units(a: Template, b: Template) -> list[Match]:
    """In one text a node is known by its place. Otherwise by its content, then by its kind."""
    keys: list[Key] = [_place] if a.text == b.text else [_content, _kind]
    across = a.in_force.dialect.tokenizer != b.in_force.dialect.tokenizer
    return list(_align(units(a, across), units(b, across), keys))


def pair_nodes(matched: list[Match]) -> Iterator[Pair]:
    """What a unit has besides its first node stands alone."""
    for old, new in matched:
        yield old and old.visit, new and new.visit
        yield from zip_longest(old.rest if old else (), ())
        yield from zip_longest((), new.rest if new else ())


def _kind(unit: Unit) -> Hashable:
    node = unit.visit.node
    return node.tag if isinstance(node, Element) else isinstance(node, Comment)


def _place(unit: Unit) -> Hashable:
    return unit.place, _kind(unit)


def _content(unit: Unit) -> Hashable:
    node = unit.visit.node
    if isinstance(node, Element):
        return node.tag, tuple([(each.name, each.value) for each in node.attributes])
    leaves = [visit.node for visit in (unit.visit, *unit.rest)]
    return "".join([leaf.text for leaf in leaves if isinstance(leaf, Leaf)]), _kind(unit)


def _align(old: Sequence[Unit], new: Sequence[Unit], keys: list[Key]) -> Iterator[Match]:
    """Pairs by the first key, and what that leaves over by the next."""
    if not (keys and old and new):
        yield from (Match(unit, None) for unit in old)
        yield from (Match(None, unit) for unit in new)
        return
    old_keys, new_keys = [keys[0](unit) for unit in old], [keys[0](unit) for unit in new]
    i = j = 0
    for next_i, next_j in matches(old_keys, new_keys):
        if next_i > i or next_j > j:
            yield from _align(old[i:next_i], new[j:next_j], keys[1:])
        yield Match(old[next_i], new[next_j])
        i, j = next_i + 1, next_j + 1
    yield from _align(old[i:], new[j:], keys[1:])
