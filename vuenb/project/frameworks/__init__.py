"""What frameworks and build plugins add to a project without any import."""

from collections.abc import Collection, Iterator, Mapping

from vuenb.project.folders import Folders
from vuenb.project.frameworks.contribution import DocumentTag, Entry, Provided
from vuenb.project.libraries import library_by_prefix, listed_tags
from vuenb.syntax.javascript import hyphenate

__all__ = ["DocumentTag", "Entry", "Frameworks", "Provided"]


class Frameworks:
    """`paths` are the project's components, scripts and documents: absolute, with `/`."""

    def __init__(self, folders: Folders, paths: Collection[str]) -> None:
        self._folders = folders
        self._paths = paths
        self._listed: dict[str, dict[str, str]] = {}

    def auto_imported(self, file: str, tag: str) -> Provided | None:
        """What the build imports for a tag that the file itself does not import or register."""
        return None

    def library(self, file: str, tag: str) -> Provided | None:
        """The dependency that brings a tag. Ask last: a registration comes before it."""
        package, component = self._folders.package_of(file), hyphenate(tag)
        if package.folder not in self._listed:
            self._listed[package.folder] = listed_tags(self._folders, package)
        if library := self._listed[package.folder].get(component):
            return Provided((), library, "library")
        library = library_by_prefix(package, component)
        return Provided((), library, "prefix") if library else None

    def virtual_export(self, file: str, specifier: str, name: str) -> Provided | None:
        """An export of a module that the build makes, such as `#components` or `~icons/mdi/x`."""
        return None

    def aliases(self, file: str) -> Mapping[str, list[str]]:
        """As a tsconfig's `paths`: `~` and `~/*`, each with its places."""
        return {}

    def entries(self) -> Iterator[Entry]:
        """Pages, layouts and whatever else is loaded for where it is."""
        yield from ()

    def document_tags(self) -> Iterator[DocumentTag]:
        """Each is a use by a page that is an entry. Resolve it as a tag of that file."""
        yield from ()

    def in_doubt(self) -> Collection[str]:
        """Files that a config which cannot be read without running it may load. None is dead."""
        return ()

    def is_generated(self, path: str) -> bool:
        """Whether it only lists components, as `components.d.ts` does. Its imports are no uses."""
        return path.endswith(".d.ts")
