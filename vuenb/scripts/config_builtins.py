"""The few functions of Node and JavaScript with which configs spell paths and test names."""

import posixpath
import re

from vuenb.scripts.config_values import (
    UNKNOWN,
    Called,
    Function,
    Imported,
    Pattern,
    Setting,
    has_unknown,
    is_unknown,
    texts,
)
from vuenb.user_patterns import may_match

_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
_WRAPPER = re.compile(r"define\w*Config\w*|configure|with[A-Z]\w+")
_UNCHANGED = ("fileURLToPath", "normalizePath", "normalize", "slash", "freeze")


def resolved(*parts: str) -> str:
    """As `path.resolve`, but what is relative stays so."""
    start = max((i for i, part in enumerate(parts) if _ABSOLUTE.match(part)), default=0)
    whole = "/".join(part.removesuffix("/") for part in parts[start:] if part)
    return posixpath.normpath(whole or ("/" if "/" in parts else "."))


def function_result(callee: Imported, arguments: list[Setting]) -> Setting:
    name, strings = callee.name, texts(arguments)
    if _WRAPPER.fullmatch(name) and arguments:
        config = arguments[0]
        return config.result([UNKNOWN]) if isinstance(config, Function) else config
    if name in _UNCHANGED and arguments:
        return arguments[0]
    if name == "cwd":
        return "."
    if strings and len(strings) == len(arguments):
        if name == "resolve":
            return resolved(*strings)
        if name == "join":
            return resolved(strings[0], *(part.lstrip("/") for part in strings[1:]))
        if name in ("dirname", "getDirname"):
            return posixpath.dirname(strings[0])
        if name == "URL" and len(strings) == 2:
            return resolved(posixpath.dirname(strings[1]), strings[0])
        if name == "createResolver":
            return _resolver(strings[0])
    return Called(callee, arguments)


def _resolver(base: str) -> Setting:
    """Nuxt's, which is given a module's URL or its folder."""
    folder = posixpath.dirname(base) if re.search(r"\.[cm]?[jt]s$", base) else base
    resolve = Function(lambda parts: function_result(Imported("", "resolve"), [folder, *parts]))
    return {"resolve": resolve, "resolvePath": resolve}


def method_result(owner: Setting, name: str, arguments: list[Setting]) -> Setting:
    first = arguments[0] if arguments else None
    if isinstance(owner, list):
        return _list_method(owner, name, first)
    if isinstance(owner, Pattern) and name == "test":
        return method_result(first, "match", [owner])
    if not isinstance(owner, str):
        return UNKNOWN
    if name == "match" and isinstance(first, Pattern):
        return may_match(first.source, [owner])[0]
    if isinstance(first, str):
        tests = {"startsWith": owner.startswith, "endsWith": owner.endswith}
        if name in tests:
            return tests[name](first)
        if name == "replace" and isinstance(arguments[-1], str):
            return owner.replace(first, arguments[-1], 1)
    bounds = [bound for bound in arguments if isinstance(bound, int)]
    if name in ("slice", "substring") and bounds and bounds == arguments:
        return owner[bounds[0] : bounds[1] if len(bounds) > 1 else None]
    return owner.lower() if name == "toLowerCase" else UNKNOWN


def _list_method(items: list[Setting], name: str, first: Setting) -> Setting:
    if name == "includes" and not has_unknown(items, first):
        return first in items
    if name == "map" and isinstance(first, Function):
        return [UNKNOWN if is_unknown(item) else first.result([item]) for item in items]
    if name == "filter" and first == Imported("", "Boolean"):
        return [item for item in items if item]
    return UNKNOWN
