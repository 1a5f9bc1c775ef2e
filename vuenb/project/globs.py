"""The files that `import.meta.glob`, `require.context` and a path with a hole in it load."""

import posixpath
from bisect import bisect_left
from collections.abc import Collection
from functools import cached_property
from itertools import compress

from vuenb.project.folders import Folders
from vuenb.project.paths import folded, inside, parent, upward
from vuenb.project.specifiers import Locator, bare
from vuenb.scripts.dynamic_imports import HOLE
from vuenb.scripts.values import Matching
from vuenb.user_patterns import may_match


class Globs:
    def __init__(self, folders: Folders, paths: Collection[str], locator: Locator) -> None:
        self._folders = folders
        self._paths = paths
        self._locator = locator
        self._matched: dict[tuple[str, Matching, bool], list[str]] = {}

    def matches(self, importer: str, matching: Matching) -> list[str]:
        if (folder := self.folder_of(importer, matching)) is None:
            return []
        found = self._matches_in(folder, matching, importer)
        for excluded in matching.excluded:
            left_out = set(self.matches(importer, excluded))
            if excluded.folder == "/":  # `!**/draft.vue` holds outside the root too.
                left_out.update(self._matches_in(folder, excluded, importer))
            found = [path for path in found if path not in left_out]
        return found

    def folder_of(self, importer: str, matching: Matching) -> str | None:
        if not matching.folder:
            return None
        specifier = bare(matching.folder)
        places = self._locator.places(importer, specifier.removesuffix("/") + "/*")
        folder = next(filter(self._has_files, (p.removesuffix("/*") for p in places)), None)
        guess = folder or self._locator.inferred.place(importer, specifier, is_folder=True)
        return guess if guess and self._has_files(guess) else None

    def could_match(self, importer: str, matching: Matching) -> list[str]:
        """Where its folder is unknown: the matches in any folder of that name in the package."""
        if matching.folder.startswith("."):
            return []
        package, (_, _, rest) = self._folders.package_of(importer), matching.folder.partition("/")
        name = posixpath.basename(rest.rstrip("/"))
        holders = {parent(path) for path in self._beneath(package.folder)}
        folders = {
            at for holder in holders for at in upward(holder) if at.startswith(package.folder)
        }
        named = [folder for folder in folders if posixpath.basename(folder) == name or not name]
        return [path for folder in named for path in self._matches_in(folder, matching, importer)]

    def _matches_in(self, folder: str, matching: Matching, importer: str) -> list[str]:
        is_vite = self._locator.bundlers.of(importer).is_vite
        if (folder, matching, is_vite) not in self._matched:
            start = len(folder.rstrip("/")) + 1
            paths = [p for p in self._beneath(folder) if matching.deep or "/" not in p[start:]]
            names = [_requests(path[start:], matching) for path in paths]
            regex = matching.regex
            if is_vite and matching.kind == "holes" and matching.folder:
                regex = regex.replace(HOLE, "[^/]*")  # Vite fills a hole with one name only.
            owners = [path for path, each in zip(paths, names, strict=True) for _ in each]
            found = may_match(regex, [name for each in names for name in each])
            self._matched[folder, matching, is_vite] = list(dict.fromkeys(compress(owners, found)))
        return self._matched[folder, matching, is_vite]

    def _has_files(self, folder: str) -> bool:
        return bool(self._range(folder))

    def _beneath(self, folder: str) -> list[str]:
        """In any letter case, unless some have the folder's own."""
        paths = [self._sorted[index][1] for index in self._range(folder)]
        return [path for path in paths if inside(folder, path)] or paths

    def _range(self, folder: str) -> range:
        prefix = folded(folder).rstrip("/")
        first, after = (bisect_left(self._sorted, (prefix + end,)) for end in "/0")
        return range(first, after)

    @cached_property
    def _sorted(self) -> list[tuple[str, str]]:
        return sorted((folded(path), path) for path in self._paths)


def _requests(path: str, matching: Matching) -> list[str]:
    """webpack also tests each shorter way to import the file, and passes over hidden ones."""
    if matching.kind == "glob":
        return [f"./{path}"]
    if "/." in f"/{path}":
        return []
    stem = f"./{posixpath.splitext(path)[0]}"
    return list(dict.fromkeys([f"./{path}", stem, stem.removesuffix("/index")]))
