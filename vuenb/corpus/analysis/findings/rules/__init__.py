"""Every rule. Those that eslint-plugin-vue has as `no-deprecated-*` take the rest of that name."""

from vuenb.corpus.analysis.findings.rule import Rule
from vuenb.corpus.analysis.findings.rules import (
    bindings,
    compiler,
    elements,
    events,
    filters,
    instance,
    key_codes,
    loops,
    router,
    slots,
    transitions,
)

_MODULES = (
    slots,
    filters,
    instance,
    bindings,
    events,
    key_codes,
    loops,
    elements,
    transitions,
    router,
    compiler,
)
RULES = [each for module in _MODULES for each in vars(module).values() if isinstance(each, Rule)]
