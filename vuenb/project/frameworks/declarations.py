"""Generated declarations of global components, which say what file or package a tag is."""

import posixpath
import re

from vuenb.project.frameworks.checkout import Checkout, package_named
from vuenb.project.frameworks.contribution import Provided
from vuenb.scripts.config_builtins import resolved

DECLARATION_SUFFIXES = (".d.ts", ".d.mts", ".d.cts")
# Looked for by name, since Git often ignores them.
USUAL_PLACES = [f"{folder}/components.d.ts" for folder in (".", "src", "types", "src/types")]

_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)(?:\*/|\Z))", re.MULTILINE)
_INTERFACE = re.compile(r"\binterface\s+_?GlobalComponents\b[^{}]{0,200}\{([^}]*)")
_MEMBER = re.compile(
    r"""(?<![\w$.-])([\w$.-]+)["']?\??\s*:\s*(?:\w+<|\(){0,3}typeof\s+import\(\s*["']([^"'\n]+)"""
)


def declared_in(checkout: Checkout, path: str) -> dict[str, Provided]:
    """A line whose file is gone is out of date, and says nothing."""
    code = checkout.read(path)
    if b"GlobalComponents" not in code:
        return {}
    members = "\n".join(_INTERFACE.findall(_COMMENT.sub("", code.decode())))
    found = {}
    for name, specifier in _MEMBER.findall(members):
        if provided := imported_from(checkout, posixpath.dirname(path), specifier):
            found[name] = provided._replace(how="declaration")
    return found


def imported_from(checkout: Checkout, folder: str, specifier: str) -> Provided | None:
    """What a generated import means. Such imports are relative, or else start at the sources."""
    head, _, rest = specifier.partition("/")
    if head in ("@", "~"):
        root = checkout.package_at(folder).folder
        places = [resolved(root, "src", rest), resolved(root, rest)]
    elif "/node_modules/" not in specifier and package_named(specifier) is None:
        places = [resolved(folder, specifier)]
    else:
        package = package_named(specifier)
        return Provided((), package, "auto-import") if package else None
    file = next(filter(None, map(checkout.file_at, places)), None)
    return Provided((file,), None, "auto-import") if file else None
