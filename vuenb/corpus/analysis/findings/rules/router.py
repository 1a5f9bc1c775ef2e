"""Rules on Vue Router's tags, as Vue 3 needs its version 4."""

import pandas as pd

from vuenb.corpus.analysis.findings.rule import CHANGES, rule
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import at, mask


@rule(
    "router-link-tag-prop",
    "Vue Router 4 has no tag prop, and always renders an <a>.",
    'Write <{tag} custom v-slot="{{ navigate }}"> around the element that you want, '
    'and give that @click="navigate".',
    severity=CHANGES,
    on_2_7=True,
)
def router_link_tag_prop(s: Subject) -> pd.DataFrame:
    is_link = s.elements["tag"].isin(["router-link", "RouterLink"])
    is_link |= s.elements["component"] == "router-link"
    found = s.pick(s.given("tag", any_case=True) & s.on(is_link))
    return found.drop_duplicates(["file", "element"])


@rule(
    "router-view-in-wrapper",
    "With Vue Router 4, a <keep-alive> or <transition> around <{tag}> has no effect.",
    'Turn it inside out: <{tag} v-slot="{{ Component }}">, the wrapper, then '
    '<component :is="Component" />.',
    severity=CHANGES,
)
def router_view_in_wrapper(s: Subject) -> pd.DataFrame:
    component = s.elements["component"]
    wrapped = at(component.isin(["keep-alive", "transition", "transition-group"]), s.parents)
    wrapped |= at(wrapped & mask(s.elements["tag"] == "template"), s.parents)
    return s.elements[wrapped & mask(component == "router-view")]
