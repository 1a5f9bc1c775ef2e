"""Matches a selector against all the elements of an outline at once."""

from functools import cached_property
from typing import Any

import numpy as np
from cssselect2 import parser as css
from tinycss2.nth import parse_nth

from vuenb.queries.grammar import parse_selector
from vuenb.queries.kin import Kin, Ranks
from vuenb.queries.outline import Mask, Numbers, Outline
from vuenb.queries.spellings import Test, attribute_test, tag_test, value_test
from vuenb.syntax.javascript import hyphenate

_EDGES = [f"{edge}-{of}" for edge in ("first", "last", "only") for of in ("child", "of-type")]
_NTH = [f"{nth}-{of}" for nth in ("nth", "nth-last") for of in ("child", "of-type")]
_STATES = {
    "checked": "[checked], option[selected]",
    "disabled": "[disabled]",
    "required": "[required]",
    "link": "a[href], area[href]",
    "any-link": "a[href], area[href]",
}


def matching(selector: str, outline: Outline) -> Numbers:
    """The elements that it matches, in order."""
    if not isinstance(selector, str):
        raise TypeError(f'select takes a CSS selector such as "li > a[href]", not {selector!r}.')
    try:
        return np.flatnonzero(_Matcher(outline).any_of(parse_selector(selector)))
    except css.SelectorError as error:
        why = str(error.args[-1]).rstrip(".")
    except RecursionError:
        why = "it nests too deep"
    raise ValueError(f"{selector!r} is not a CSS selector that vuenb can match: {why}.")


class _Matcher:
    """Its methods take the nodes of cssselect2's syntax tree."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._kin = Kin(outline)
        self._all = np.ones(len(outline.parents), dtype=bool)

    def any_of(self, selectors: list[Any]) -> Mask:
        if not selectors:  # cssselect2 drops what it cannot parse within :is() and :has().
            raise css.SelectorError("expected a selector between the parentheses")
        found = ~self._all
        for selector in selectors:
            if selector.pseudo_element is not None:
                raise css.SelectorError(f"::{selector.pseudo_element} is not an element")
            if isinstance(selector, css.RelativeSelector):
                found |= self._having(selector)
            else:
                found |= self._match(selector.parsed_tree)
        return found

    def _having(self, relative: Any) -> Mask:
        """Walks from the selector's last element back to the one that has it."""
        found, node = self._all, relative.selector.parsed_tree
        while isinstance(node, css.CombinedSelector):
            found = self._kin.before(node.combinator, found & self._match(node.right))
            node = node.left
        return self._kin.before(relative.combinator, found & self._match(node))

    def _match(self, node: Any) -> Mask:
        match node:
            case css.CombinedSelector():
                near = self._kin.after(node.combinator, self._match(node.left))
                return near & self._match(node.right)
            case css.CompoundSelector():
                found = self._all
                for simple in node.simple_selectors:
                    found = found & self._match(simple)
                return found
            case css.LocalNameSelector():
                return self._outline.tags.passing(tag_test(node.local_name))
            case css.IDSelector():
                return self._with("id".__eq__, value_test("=", node.ident, any_case=False))
            case css.ClassSelector():
                return self._with("class".__eq__, value_test("~=", node.class_name, any_case=False))
            case css.AttributeSelector():
                any_case = node.case_sensitive is False
                value = node.operator and value_test(node.operator, node.value, any_case=any_case)
                return self._with(attribute_test(node.name), value)
            case css.NegationSelector():
                return ~self.any_of(node.selector_list)
            case (
                css.MatchesAnySelector()
                | css.SpecificityAdjustmentSelector()
                | css.RelationalSelector()
            ):
                return self.any_of(node.selector_list)
            case css.PseudoClassSelector():
                return self._pseudo_class(node.name)
            case css.FunctionalPseudoClassSelector():
                return self._nth(node.name, node.arguments)
        raise css.SelectorError("templates have no namespaces")

    def _with(self, name: Test, value: Test | None) -> Mask:
        rows = np.flatnonzero(self._outline.attributes.passing(name))
        if value is not None:
            rows = rows[np.fromiter(map(value, self._outline.values(rows)), dtype=bool)]
        found = ~self._all
        found[self._outline.owners[rows]] = True
        return found

    def _pseudo_class(self, name: str) -> Mask:
        if name == "root":
            return self._outline.parents < 0
        if name == "empty":
            found = ~self._kin.before(">", self._all)
            leaves = np.flatnonzero(found)
            found[leaves] = ~self._outline.with_text(leaves)
            return found
        if name in _STATES:
            return self.any_of(parse_selector(_STATES[name]))
        if name not in _EDGES:
            raise css.SelectorError(f":{name} is unknown. For an attribute, write [:{name}]")
        ranks = self._ranks(name, self._all)
        first: Mask = ranks.from_first == 1
        last: Mask = ranks.from_last == 1
        return {"first": first, "last": last, "only": first & last}[name.partition("-")[0]]

    def _nth(self, name: str, tokens: list[Any]) -> Mask:
        if name not in _NTH:
            raise css.SelectorError(f":{name}() is unknown")
        words = [token.lower_value if token.type == "ident" else None for token in tokens]
        of = words.index("of") if "of" in words else len(tokens)
        counted = self.any_of(list(css.parse(tokens[of + 1 :]))) if tokens[of:] else self._all
        formula = (
            parse_nth(tokens[:of]) if any(t.type != "whitespace" for t in tokens[:of]) else None
        )
        if formula is None or max(map(abs, formula)) >= 2**31:
            raise css.SelectorError(f":{name}() takes a place such as 2, odd or 3n+1")
        step, first = formula
        ranks = self._ranks(name, counted)
        past = (ranks.from_last if "last" in name else ranks.from_first) - first
        found: Mask = (past % step == 0) & (past // step >= 0) if step else past == 0
        return found & counted

    def _ranks(self, name: str, counted: Mask) -> Ranks:
        return self._kin.ranks(counted, self._types if name.endswith("of-type") else None)

    @cached_property
    def _types(self) -> Numbers:
        tags = self._outline.tags
        _, types = np.unique([hyphenate(tag) for tag in tags.distinct], return_inverse=True)
        return types[tags.codes]
