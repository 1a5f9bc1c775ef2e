"""The rule on filters, which must tell them from a bitwise or and from a union of types."""

import re

import pandas as pd

from vuenb.corpus.analysis.findings.rule import rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.findings.variables import is_expression, references_in
from vuenb.corpus.analysis.rows import TemplateKey, mask
from vuenb.scripts.syntax_tree import parse_script
from vuenb.syntax.javascript import camelize
from vuenb.syntax.vue2.small_languages import filter_bars, split_filters

_FILTER = re.compile(r"[^(]+(\(.*\))?", re.DOTALL)
_OPERAND = re.compile(r"([a-z][\w-]*)\s*(\(.*\))?", re.DOTALL)
_KEYWORDS = re.findall(
    r"\w+",
    """await break case catch class const continue debugger default delete do else enum export
    extends finally for function if import in instanceof let new package private public return
    static super switch this throw try typeof var void while with yield""",
)


@rule(
    "filter",
    "Vue 3 has no filters, and reads the | as a bitwise or. Each filter must become a method.",
    "Call a method or use a computed property: {call}",
    on_2_7=True,
)
def filter_(s: Subject) -> pd.DataFrame:
    has_bar = mask(s.expressions["expression"].str.contains("|", regex=False))
    found = s.expressions[has_bar & mask(s.expressions["kind"].isin(["interpolation", "bind"]))]
    calls = []
    for code, key, row, is_3 in zip(
        found["expression"],
        map(TemplateKey, found["file"], found["template"]),
        s.element_rows(found),
        s.in_vue_3(found),
        strict=True,
    ):
        value, *filters = split_filters(code)
        # Vue 2 also splits at a bar in a comment, in some regexes and between `?` and `:`.
        is_filter = filters and all(map(_FILTER.fullmatch, filters)) and is_expression(value)
        if is_filter and is_3:
            is_filter = not _is_union(code) and all(_is_leftover(s, key, row, f) for f in filters)
        calls.append(_as_call(code) if is_filter else "")
    return found.assign(call=calls)[mask([bool(call) for call in calls])]


def _as_call(code: str) -> str:
    value, *filters = split_filters(code)
    variables = {name for name, _ in references_in(code, "filtered")}
    heads, tails = [], []
    for each in filters:
        name, _, arguments = each.partition("(")
        method = camelize(name.strip())
        # `date | date` and `a | default` need another name as methods.
        if method in variables or method in _KEYWORDS:
            method += "Filter"
        heads.append(f"{method}(")
        tails.append(f", {arguments}" if arguments.strip() not in ("", ")") else ")")
    return "".join([*reversed(heads), value, *tails])


def _is_union(code: str) -> bool:
    """Whether TypeScript reads the last bar as part of a type."""
    offset = len(code[: filter_bars(code)[-1]].encode()) + 1
    tree = parse_script(f"({code}\n)".encode(), "ts")
    bar = tree.descendant_for_byte_range(offset, offset + 1)
    return bool(bar and bar.parent and bar.parent.type == "union_type")


def _is_leftover(s: Subject, key: TemplateKey, row: int, operand: str) -> bool:
    """In Vue 3, `n | 0` and `flags | mask` are meant. A function, or an unknown name, is not."""
    found = _OPERAND.fullmatch(operand)
    if found is None or s.scopes.declares(row, found[1]):
        return False
    script, name = s.script(*key), re.escape(found[1])
    if re.search(r"\bfilters:", script) or not re.search(rf"\b{name}\b", script):
        return True
    function = (
        rf"\b{name}(\([^()]*\)\s*(:[^{{;\n]*)?\{{|\s*[:=]\s*(function\b|(\([^()]*\)|\w+)\s*=>))"
    )
    is_own_function = bool(re.search(function, script))
    # `flags | bit(3)` may use the result of the component's own function.
    return is_own_function != bool(found[2])
