"""The last check before a component is called unused: whether some text of the project names it.

Menus and routes are kept as data, and a server or a build script may load a file by its path.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from functools import cached_property
from itertools import compress

from vuenb.project.component_names import file_name, letters
from vuenb.project.file_words import Words, data_text, only_lists, words_in
from vuenb.project.inferred_aliases import without_ending
from vuenb.project.links import Links
from vuenb.project.paths import folded, inside, joined, parent
from vuenb.project.resolver import Project
from vuenb.project.roles import Doubt
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES
from vuenb.user_patterns import glob_regex, may_match

_START = re.compile(r"^(?:[.@~]*/|[@~$]\w+/)+")  # The way up, or an alias.
_PROSE_SUFFIXES = (".md", ".rst")


class WrittenFiles:
    def __init__(
        self,
        project: Project,
        links: Links,
        components: Set[str],
        other_files: Callable[[], list[str]],
    ) -> None:
        self._project = project
        self._components = components
        self._other_files = other_files
        self._pages = links.pages | {link.target for link in links.all if link.how == "entry"}
        self._read: set[str] = set()

    def named_by(self, live: set[str]) -> dict[str, Doubt]:
        """What is not live, though a live module or any other file names it. Each is read once."""
        suspects, found = sorted(self._components - live), dict[str, Doubt]()
        globbed: dict[str, Doubt] = {}
        for file in [*sorted(live), *self._others]:
            if file not in self._read:
                self._read.add(file)
                if words := self._words_in(file):
                    globbed |= self._globbed(file, words, suspects)
                    found |= dict.fromkeys(self._meant(file, words), Doubt(file, "names it"))
        return {path: doubt for path, doubt in (globbed | found).items() if path not in live}

    @cached_property
    def _others(self) -> list[str]:
        return [file for file in self._other_files() if not self._project.role_of(file)]

    def _words_in(self, file: str) -> Words | None:
        modules, name = self._project.modules, self._project.folders.inside_package(file)
        is_code = file in modules and not file.endswith(DOCUMENT_SUFFIXES)
        is_no_use = only_lists(name) or file.endswith(_PROSE_SUFFIXES)
        if is_no_use and not (is_code or file in self._pages):
            return None
        if file not in modules:
            return words_in(name, data_text(file), is_code=False, with_names=True)
        return words_in(name, modules.text(file), is_code=is_code, with_names=False)

    def _meant(self, file: str, words: Words) -> Iterator[str]:
        """A path may lead into another package, unless it fits a file of its own."""
        package = self._project.folders.package_of(file).folder
        for path in words.paths:
            if path.startswith(".") and (exact := joined(parent(file), path)) in self._components:
                yield exact
            elif "/" in path.strip("./") or path.endswith(".vue"):
                fitting = self._by_ending.get(folded(without_ending(_START.sub("", path))), [])
                yield from [each for each in fitting if inside(package, each)] or fitting
        for name in words.names:
            yield from (f for f in self._by_name.get(letters(name), ()) if inside(package, f))

    def _globbed(self, file: str, words: Words, suspects: list[str]) -> dict[str, Doubt]:
        package, found = self._project.folders.package_of(file).folder, dict[str, Doubt]()
        near = [path for path in suspects if inside(package, path)] if words.globs else []
        for glob in sorted(words.globs):
            regex = glob_regex("**/" + _START.sub("", glob))
            matches = compress(near, may_match(regex, [path.lstrip("/") for path in near]))
            found |= dict.fromkeys(matches, Doubt(file, f"has the glob {glob}", is_sweeping=True))
        return found

    @cached_property
    def _by_ending(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self._components:
            names = folded(without_ending(path)).split("/")
            for start in range(len(names)):
                found["/".join(names[start:])].append(path)
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self._components:
            found[letters(file_name(path))].append(path)
        return found
