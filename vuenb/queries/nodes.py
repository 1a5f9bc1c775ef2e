"""The nodes of a tree that a figure's option names."""

from collections.abc import Iterable

from vuenb.queries.matcher import matching
from vuenb.queries.outline import outline_of
from vuenb.syntax.markup import Markup
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.walking import Visit

Selection = str | Node | Iterable[Node]


def matching_nodes(option: str, selector: str, markup: Markup, visits: list[Visit]) -> set[Node]:
    """All that Vue made of each tag that matches, but for a `<template>` that it made up."""
    try:
        tags = set(matching(selector, outline_of(markup)).tolist())
    except ValueError as error:
        raise ValueError(f"{option}={error}") from None
    elements = (visit.node for visit in visits if isinstance(visit.node, Element))
    return {each for each in elements if each.source.index in tags and each.tag == each.source.name}


def given_nodes(option: str, selection: Node | Iterable[Node], visits: list[Visit]) -> set[Node]:
    given = list(selection) if isinstance(selection, Iterable) else [selection]
    if not all(isinstance(node, Node) for node in given):
        raise TypeError(f"{option} takes a CSS selector, a node or nodes, not {selection!r}.")
    if not set(given) <= {visit.node for visit in visits}:
        raise ValueError(f"{option} was given a node that is not in this template's tree.")
    return set(given)
