"""An alias that no config defines stands for the folder in which most of its uses exist."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Mapping

from vuenb.project.folders import Folders, Package
from vuenb.project.paths import joined
from vuenb.project.workspaces import PACKAGE_NAME, Workspaces
from vuenb.scripts.module import Module
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES
from vuenb.scripts.values import Loaded, whole_of

_SUFFIXES = (*SCRIPT_SUFFIXES, ".vue")
_MOST_VOTES = 200


class InferredAliases:
    def __init__(
        self, folders: Folders, workspaces: Workspaces, outlines: Mapping[str, Module]
    ) -> None:
        self._folders = folders
        self._workspaces = workspaces
        self._outlines = outlines
        self._inferred: dict[tuple[str, str], str | None] = {}
        self._stems: dict[str, dict[str, list[str]]] = {}
        self._uses: dict[str, dict[str, set[str]]] = {}

    def place(self, importer: str, specifier: str, *, is_folder: bool = False) -> str | None:
        package = self._folders.package_of(importer)
        alias, rest = _split(specifier)
        if specifier.startswith(".") or self.is_package(package, specifier):
            return None
        if not (is_folder or self._roots(package, rest)) and PACKAGE_NAME.match(specifier):
            return None  # No vote could find it, and a vote reads the whole package.
        if (package.folder, alias) not in self._inferred:
            self._inferred[package.folder, alias] = self._elected(package, alias)
        inferred = self._inferred[package.folder, alias]
        return inferred and joined(inferred, rest)

    def is_package(self, user: Package, specifier: str) -> bool:
        """Whether it names one that is declared, installed or in the checkout."""
        name = PACKAGE_NAME.match(specifier)
        return name is not None and bool(
            name[0] in user.dependencies
            or self._workspaces.linked(user, name[0])
            or self._folders.installed(user.folder, name[0])
        )

    def _elected(self, package: Package, alias: str) -> str | None:
        rests = sorted(self._uses_in(package).get(alias, ()))[:_MOST_VOTES]
        votes = Counter(root for rest in rests for root in self._roots(package, rest))
        (root, most), (_, second) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
        return root if most > second and most * 3 > len(rests) else None

    def _roots(self, package: Package, rest: str) -> set[str]:
        """The folders that have a file at this path."""
        if package.folder not in self._stems:
            stems = self._stems[package.folder] = defaultdict(list)
            for stem in map(without_ending, self._workspaces.files.get(package.folder, ())):
                stems[posixpath.basename(stem)].append(stem)
        ending = f"/{without_ending(rest)}"
        namesakes = self._stems[package.folder].get(posixpath.basename(ending), [])
        return {n.removesuffix(ending) for n in namesakes[:_MOST_VOTES] if n.endswith(ending)}

    def _uses_in(self, package: Package) -> dict[str, set[str]]:
        """For each first segment, the rest of the specifiers that start with it."""
        if package.folder not in self._uses:
            uses = self._uses[package.folder] = defaultdict(set)
            for path in self._workspaces.files.get(package.folder, ()):
                for value, *_ in self._outlines[path].references:
                    loaded = whole_of(value)
                    if isinstance(loaded, Loaded):
                        alias, rest = _split(loaded.specifier)
                        if rest and posixpath.splitext(rest)[1] in ("", *_SUFFIXES):
                            uses[alias].add(rest)
        return self._uses[package.folder]


def without_ending(path: str) -> str:
    stem, suffix = posixpath.splitext(path)
    return (stem if suffix in _SUFFIXES else path).removesuffix("/index")


def _split(specifier: str) -> tuple[str, str]:
    """The alias and the rest. An alias may start with a slash, as `/@/` does."""
    alias, _, rest = specifier[1:].partition("/")
    return specifier[:1] + alias, rest
