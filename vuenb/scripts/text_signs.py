"""Quick tests of a file's text that spare a parse. A yes may be wrong, and a no never is."""

import re
from collections.abc import Iterable

_REGISTERS = [re.compile(r"component\s*\("), re.compile(r"\.mixin\s*\(")]
_STARTS_AN_APP = [re.compile(r"create(?:SSR)?App\s*\("), re.compile(r"new Vue\s*\(\s*[^)\s]")]
_HAS_OPTIONS = [
    re.compile(pattern)
    for pattern in (
        r"export\s+default",
        "as default",
        "{ default",
        "exports",
        " src=",
        "defineOptions",
    )
]
_GETS_OPTIONS_ELSEWHERE = [
    re.compile(pattern)
    for pattern in (
        r"ixins\b",
        r"extends?\s*[:(]",
        r"@Component|@Options",
        r" src=",
        r"\.\.\.[\w$.]+\s*[,}]",
        r"""components\b(?![/'"-]|\s*:\s*\{[\w\s,:'"$-]*\})""",
        r"default\b(?!\s*:|\s+\{|\s+defineComponent\(\s*\{)",
        r"exports\s*=",
        r"name:\s*[A-Z_]{2,}",
    )
]


def may_register(text: str) -> bool:
    """Whether it may register a component for the whole app."""
    return _finds(_REGISTERS, text)


def may_declare_elements(text: str) -> bool:
    return "ustomElement" in text or "ignoredElements" in text


def may_start_an_app(text: str) -> bool:
    return _finds(_STARTS_AN_APP, text)


def may_define(component: str, names: Iterable[str]) -> bool:
    """Whether the scripts of a `.vue` file may give it a component by one of these names."""
    scripts = component.partition("<script")[2]
    scripts = scripts.rpartition("</script")[0] or scripts
    if any(name in scripts for name in names):
        return True
    return _finds(_HAS_OPTIONS, scripts) and _finds(_GETS_OPTIONS_ELSEWHERE, scripts)


def _finds(patterns: list[re.Pattern[str]], text: str) -> bool:
    return any(pattern.search(text) for pattern in patterns)
