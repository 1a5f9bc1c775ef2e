"""Which files refer to which, and what the references that lead nowhere could mean."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.project.definitions import Follower
from vuenb.project.doubts import Doubts
from vuenb.project.modules import references_on_disk
from vuenb.project.package_exports import published
from vuenb.project.paths import joined
from vuenb.project.resolver import Project
from vuenb.project.roles import Doubt
from vuenb.scripts.module import Mention, Reference
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES, SCRIPT_SUFFIXES
from vuenb.scripts.values import Loaded, Matching, Member, whole_of
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.lines import Lines

_NATIVE_TAGS = DIALECTS["3"].html_tags


class Link(NamedTuple):
    file: str
    target: str
    how: str
    line: int
    column: int


class Links:
    """`mentions` are the tags in a corpus's tables, by file. The modules tell all the rest."""

    def __init__(self, project: Project, mentions: dict[str, list[Mention]]) -> None:
        self._project = project
        self._follower = Follower(project.modules.outlines, project.locator, project.globs)
        self.doubts = Doubts(project)
        self.pages: set[str] = set()  # The documents whose tags count.
        self._unlisted: set[str] = set()
        self.all = list(self._entries())
        for path in project.modules:
            if not project.frameworks.is_generated(path):
                module = project.modules.outline(path)
                for reference in module.references:
                    self._add_reference(path, reference)
                unlisted = (m for m in module.mentions if m.tag not in _NATIVE_TAGS)
                for mention in [*mentions.get(path, ()), *unlisted]:
                    self._add_mention(path, mention)
        self._add_document_tags()

    def _add_mention(self, file: str, mention: Mention) -> None:
        resolution = self._project.resolve(file, mention.tag, mention.options)
        self.doubts.add_tag(file, mention.tag, resolution)
        for target in filter(None, [resolution.target, *resolution.others]):
            self.all.append(Link(file, target, mention.how, mention.line, mention.column))

    def _add_document_tags(self) -> None:
        read, lines = "", Lines("")
        for file, tag, offset in self._project.frameworks.document_tags():
            if file != read and file in self._project.modules:
                read, lines = file, Lines(self._project.modules.text(file))
            self.pages.add(file)
            self._add_mention(file, Mention(tag, "tag", *lines.position(offset)))

    def _add_reference(self, file: str, reference: Reference) -> None:
        for target in dict.fromkeys(self._targets(file, reference)):
            if target is not None and target in self._project.modules:
                self.all.append(Link(file, target, *reference[1:]))
            elif target is not None:
                self._add_unlisted(target)

    def _add_unlisted(self, script: str) -> None:
        """A script that Git ignores, such as generated routes, keeps what it imports in use."""
        pending = [script]
        while pending:
            path = pending.pop()
            if path in self._project.modules:
                self.doubts.add([path], Doubt(script, "is ignored by Git, but leads to it"))
            elif path not in self._unlisted and path.endswith((*SCRIPT_SUFFIXES, ".vue")):
                self._unlisted.add(path)
                for reference in references_on_disk(path):
                    pending += filter(None, self._targets(path, reference))

    def _targets(self, file: str, reference: Reference) -> Iterator[str | None]:
        """An import by name also leads to the file that defines it."""
        project, follower, value = self._project, self._follower, reference.value
        loaded = whole_of(value)
        if isinstance(loaded, Matching):
            if project.globs.folder_of(file, loaded) is None:
                doubt = Doubt(file, "imports by a path that only running tells", is_sweeping=True)
                self.doubts.add(project.globs.could_match(file, loaded), doubt)
            yield from project.globs.matches(file, loaded)
        elif isinstance(loaded, Loaded):
            name = value.key if isinstance(value, Member) else None
            if (target := project.locator.locate(file, loaded.specifier).file) is not None:
                yield target
                if target not in project.modules or project.modules.outline(target).is_outline:
                    return  # It hands on no component.
                if name is not None:
                    yield follower.export(target, name).file
                elif reference.how == "import":
                    whole = follower.follow(file, loaded)
                    yield from (end.file for end in follower.fields(whole).values())
            elif name and (made := project.frameworks.virtual_export(file, loaded.specifier, name)):
                yield from made.files
            elif not file.endswith(DOCUMENT_SUFFIXES):  # Their examples import what never was.
                self.doubts.add_import(file, loaded.specifier, name)

    def _build_entries(self) -> Iterator[Link]:
        """A bundler's config names them from its own folder or from its package's."""
        project = self._project
        for config in project.modules:
            for start in project.modules.outline(config).bundler_config.starts:
                manifest = joined(project.folders.package_of(config).folder, "package.json")
                path = f"./{start.lstrip('/')}"
                for target in {project.locator.locate(at, path).file for at in (config, manifest)}:
                    if target is not None and target in project.modules:
                        yield Link(config, target, "entry", 1, 1)

    def _entries(self) -> Iterator[Link]:
        """What a package.json publishes, and what a framework loads."""
        folders = self._project.folders
        for folder, paths in self._project.locator.workspaces.files.items():
            manifest = joined(folder, "package.json")
            is_published = published(folders.package_of(paths[0])).match
            for path in paths:
                if is_published(folders.inside_package(path)):
                    yield Link(manifest, path, "entry", 1, 1)
        yield from self._build_entries()
        for config, target in self._project.frameworks.entries():
            yield Link(config, target, "entry", 1, 1)
