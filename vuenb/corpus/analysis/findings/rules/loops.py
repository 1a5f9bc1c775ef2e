"""Rules on v-for, v-if and their keys."""

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.findings.rule import BREAKS, CHANGES, CHECK, Advice, advised, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.findings.variables import references_in
from vuenb.corpus.analysis.rows import at, mask


@rule(
    "ref-in-v-for",
    "Inside v-for, Vue 3 fills a ref's array in no set order, and before 3.2.25 made no array.",
    'Do not index it by position, or collect the elements with :ref="el => items[index] = el".',
    severity=CHECK,
    on_2_7=True,
    in_vue_3=False,
)
def ref_in_v_for(s: Subject) -> pd.DataFrame:
    found = s.pick(s.given("ref") & s.compiled & s.on(s.elements["in_for"]))
    return found[~found["value"].str.contains("=>", regex=False)]


@rule(
    "v-if-with-v-for",
    "Vue 3 tests v-if before it loops, so the condition cannot see the loop's variables.",
    "Filter the list in a computed property, or move v-for to a <template> around this.",
    on_2_7=True,
)
def v_if_with_v_for(s: Subject) -> pd.DataFrame:
    harmless = Advice(
        "Vue 3 tests v-if once, before it loops, so a v-else after this shows once, not per item.",
        "Move v-if to a <template> around this.",
        CHECK,
    )

    def advice(row: int, condition: str, is_3: bool) -> Advice | None:
        names = s.scopes.loop_of(row) & {name for name, _ in references_in(condition, "if")}
        if is_3:
            is_undefined = any(not s.scopes.declares(s.parents[row], name) for name in names)
            return Advice() if is_undefined else None
        return Advice() if names else harmless

    chosen = s.directive("if") & s.on(s.having(s.directive("for")))
    found = s.pick(chosen)
    return advised(found, map(advice, s.owners[chosen], found["value"], s.in_vue_3(found)))


@rule(
    "v-for-template-key-on-child",
    "Vue 3 wants the key on the <template v-for> itself, not on its children.",
    "Move the key to the <template>.",
)
def v_for_template_key_on_child(s: Subject) -> pd.DataFrame:
    loops = s.having(s.directive("for"))
    children = at(loops & s.tagged("template"), s.parents) & ~loops
    # In Vue 3 a branch's key is its own, and the compiler takes it.
    branches = mask(s.elements["branch"].notna())
    chosen = s.given("key") & s.compiled & s.on(children & ~(branches & s.in_vue_3(s.elements)))
    severities = np.where(branches[s.owners[chosen]], CHANGES, BREAKS).tolist()
    return advised(s.pick(chosen), (Advice(severity=each) for each in severities))


@rule(
    "same-key-on-branches",
    "Vue 3 refuses two branches of a v-if with the same key.",
    "Give each branch a key of its own.",
    on_2_7=True,
)
def same_key_on_branches(s: Subject) -> pd.DataFrame:
    rows = np.flatnonzero(s.elements["branch"].notna())
    chain_of, open_chains = dict[int, int](), dict[int, int]()
    for row, branch in zip(rows.tolist(), s.elements["branch"].take(rows).tolist(), strict=True):
        if branch == "if":
            open_chains[s.parents[row]] = row
        chain_of[row] = open_chains.get(s.parents[row], row)
    chosen = s.given("key") & s.compiled & s.on(s.elements["branch"].notna())
    found = s.pick(chosen).assign(chain=[chain_of[row] for row in s.owners[chosen].tolist()])
    return found[found.duplicated(["file", "template", "chain", "kind", "value"])]
