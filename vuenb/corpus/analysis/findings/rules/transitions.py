"""Rules on `<transition>` and `<transition-group>`."""

import numpy as np
import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHANGES, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import at, mask


@rule(
    "transition-group-tag",
    "Without tag, Vue 3 renders no <span> around the group.",
    'Add tag="span".',
    severity=CHANGES,
    on_2_7=True,
    in_vue_3=False,
)
def transition_group_tag(s: Subject) -> pd.DataFrame:
    has_tag = s.having(s.given("tag")) | mask(s.elements["has_spread"])
    return s.elements[mask(s.elements["component"] == "transition-group") & ~has_tag]


@rule(
    "transition-class-prop",
    "Vue 3 has no {name} prop, so the transition starts without this class.",
    "Write {renamed} instead.",
    severity=CHANGES,
)
def transition_class_prop(s: Subject) -> pd.DataFrame:
    on_transition = s.on(s.elements["component"].isin(["transition", "transition-group"]))
    is_old = mask(s.attributes["name"].isin(["enter-class", "leave-class", "appear-class"]))
    found = s.pick(on_transition & is_old)
    return found.assign(renamed=found["name"].str.replace("-class", "-from-class"))


@rule(
    "transition-as-root",
    "Vue 3 runs no root <{tag}> when the parent toggles this component.",
    'Pass a prop such as show, and put v-if="show" on the element inside.',
    severity=CHANGES,
    on_2_7=True,
    in_vue_3=False,
)
def transition_as_root(s: Subject) -> pd.DataFrame:
    roots = mask(s.elements["component"] == "transition") & (s.parents < 0)
    toggles = s.having(s.directive("if") | s.directive("show") | s.given("key") | s.given("is"))
    is_fixed = mask(s.elements["kind"].isin(["html", "svg"])) & ~toggles
    chosen = s.parents[at(roots & ~s.having(s.given("appear")), s.parents) & is_fixed]
    return s.elements.iloc[np.unique(chosen)]
