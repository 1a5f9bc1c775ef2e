"""What a package.json says that a package's files are: `exports`, `imports` and `main`."""

import posixpath
import re
from typing import Any

from vuenb.project.folders import Package, strings_in, table_at
from vuenb.project.path_patterns import best_match
from vuenb.project.paths import joined

# Those that a bundler sets for a browser.
_CONDITIONS = ("source", "development", "browser", "module", "import", "default")
_MAIN_FIELDS = ("source", "browser", "module", "main")
_BUILT = re.compile(r"(\./)?(dist|lib|es|esm|build)/")
_NAMED_COMPONENT = re.compile(r"""(?<![^\s="'])[\w./-]+\.vue\b""")
_DECLARATION = re.compile(r"\.d\.[cm]?ts$")


def exported_places(package: Package, subpath: str) -> list[str]:
    """Where `name` + `subpath` leads. A checkout has no build, so its source comes before one."""
    declared = _targets(exports_by_subpath(package.manifest), subpath)
    if subpath == ".":
        fields = (package.manifest.get(field) for field in _MAIN_FIELDS)
        declared += [field for field in fields if isinstance(field, str)]
    built = [path for path in declared if _BUILT.match(path) or _DECLARATION.search(path)]
    guesses = [*map(_source_of, built)]
    guesses += ["src/index", "index"] if subpath == "." else [subpath, f"src/{subpath}"]
    places = [*(path for path in declared if path not in built), *guesses, *built]
    return [joined(package.folder, place) for place in places]


def exports_by_subpath(manifest: dict[str, Any]) -> dict[str, Any]:
    """`exports` that names no subpath is short for that of `.`."""
    exports = manifest.get("exports")
    has_subpaths = any(key.startswith(".") for key in table_at(exports))
    return table_at(exports) if has_subpaths else {".": exports}


def imported_targets(package: Package, specifier: str) -> list[str]:
    """For `#name`. Each is a path that starts with `./`, or a specifier of another package."""
    return _targets(table_at(package.manifest, "imports"), specifier)


def published(package: Package) -> re.Pattern[str]:
    """Matches the paths in the package that others may import or run, and their sources."""
    declared = strings_in([package.manifest.get(key) for key in (*_MAIN_FIELDS, "exports", "bin")])
    for command in strings_in(table_at(package.manifest, "scripts")):
        declared += _NAMED_COMPONENT.findall(command)  # `build --target lib src/Widget.vue`
    # `"./*": "./*"` opens the whole package, and says nothing of any one file.
    paths = [posixpath.normpath(path) for path in declared if path != "./*"]
    paths += [_source_of(path) for path in paths if _BUILT.match(path) and "*" not in path]
    patterns = (re.escape(path).replace(r"\*", ".*", 1) for path in dict.fromkeys(paths))
    return re.compile(rf"(?:{'|'.join(patterns) or '(?!)'})(?:(?:/index)?\.\w+)?$")


def _source_of(built: str) -> str:
    return _BUILT.sub("src/", re.sub(r"(\.d)?\.[cm]?[jt]s$", "", built), count=1)


def _targets(subpaths: dict[str, Any], subpath: str) -> list[str]:
    if (match := best_match(subpaths, subpath)) is None:
        return []
    given = subpaths[match.pattern]
    # A condition that we do not know may be one that the project's config sets.
    targets = dict.fromkeys([*_chosen(given), *strings_in(given)])
    return [target.replace("*", match.star) for target in targets]


def _chosen(target: Any) -> list[str]:
    """In the package.json's order, under the conditions that hold."""
    found, pending = [], [target]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            found.append(item)
        elif isinstance(item, list):
            pending += reversed(item)
        elif isinstance(item, dict):
            pending += [value for key, value in reversed(item.items()) if key in _CONDITIONS]
    return found
