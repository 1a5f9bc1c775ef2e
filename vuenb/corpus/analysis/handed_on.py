"""The components that code may render, where no tag shows what they are given."""

import re
from collections import defaultdict
from collections.abc import Callable

import pandas as pd

from vuenb.corpus.analysis.rows import cells
from vuenb.project.component_names import spellings
from vuenb.project.roles import support_role

_REGISTERS = re.compile(r"\.component\s*\(")
# All that may name a component without rendering it: imports, registrations, types and tags.
_NO_USE = re.compile(
    r"""\bimport\s[^;'"()]{0,2000}|\bcomponents\s*:\s*\{[^{}]*|\btypeof\s+\w+|</?[\w.-]+"""
    r"""|\bconst\s+\w+|'[^'\n]*'|"[\w@~./-]*\.vue"|//.*|<!--[^>]*"""
)
_NAME = re.compile(r"(?<![\w$.-])[A-Za-z_$][\w$]*(?![\w$-])")


def handed_on(resolved: dict[str, pd.DataFrame], text_of: Callable[[str], str | None]) -> set[str]:
    """Such as a route, a dialog that a function opens, or a tag in a file that was not scanned.

    What a test does with a component is no use of it.
    """
    tags: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for file, target, tag in cells(
        resolved["uses"].dropna(subset="target"), "file", "target", "tag"
    ):
        tags[file][target].add(tag)
    used = {target for targets in tags.values() for target in targets}
    links: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for file, target, how in cells(resolved["links"], "file", "target", "how"):
        if how == "re-export" and file.lower().endswith(".vue"):  # Its script only imports.
            how = "import"
        is_seen = how == "tag" and target in tags.get(file, ())  # Else it is outside the scan.
        if not is_seen and how != "re-export" and target in used and not support_role(file):
            links[file].append((target, how))
    found = set()
    for file, targets in links.items():
        text = text_of(file) or ""
        names = set(_NAME.findall(_NO_USE.sub(" ", text))) if file in tags else set()
        registers = file not in tags and _REGISTERS.search(text)
        for target, how in targets:
            written = {
                name for tag in tags.get(file, {}).get(target, ()) for name in spellings(tag)
            }
            is_only_tag = (
                how == "import" and written and not any(n[0].isupper() for n in written & names)
            )
            if not (is_only_tag or (registers and how in ("import", "pattern"))):
                found.add(target)
    return found
