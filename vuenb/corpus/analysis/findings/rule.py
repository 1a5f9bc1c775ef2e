"""`Rule`: one kind of finding, made from a function that picks the rows that have it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pandas as pd

from vuenb.corpus.analysis.findings.subject import Subject

BREAKS, CHANGES, CHECK = SEVERITIES = ("breaks", "changes behaviour", "check")

Finder = Callable[[Subject], pd.DataFrame]


class Advice(NamedTuple):
    """What a finding says. For one row, a field that is None is as its rule has it."""

    message: str | None = None
    fix: str | None = None
    severity: str | None = None
    fixable_on_2_7: bool | None = None
    package: str | None = None


class Rule(NamedTuple):
    """Its own sentences may name columns of the rows that `find` returns, as in `{tag}`."""

    code: str
    advice: Advice
    find: Finder
    in_vue_3: bool  # False for what is right in Vue 3, but means something else there.


def rule(
    code: str,
    message: str | None = None,
    fix: str | None = None,
    *,
    severity: str = BREAKS,
    on_2_7: bool = False,
    in_vue_3: bool = True,
) -> Callable[[Finder], Rule]:
    """`on_2_7` says that the fix works on Vue 2.7 as well."""
    return lambda find: Rule(code, Advice(message, fix, severity, on_2_7), find, in_vue_3)


def advised(found: pd.DataFrame, advice: Iterable[Advice | None]) -> pd.DataFrame:
    """The rows, each with advice of its own. Those with None are no findings after all."""
    if found.empty:
        return found
    found = found.assign(advice=pd.Series(list(advice), found.index, dtype=object).array)
    return found[found["advice"].notna()]
