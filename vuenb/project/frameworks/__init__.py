"""What frameworks and build plugins add to a project without any import."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from vuenb.project.component_names import pascal, spellings
from vuenb.project.folders import Folders, Package
from vuenb.project.frameworks.auto_imported_scripts import auto_import_apps
from vuenb.project.frameworks.build_plugins import BuildScripts
from vuenb.project.frameworks.checkout import Checkout, is_inside, package_named
from vuenb.project.frameworks.contribution import App, DocumentTag, Entry, Provided
from vuenb.project.frameworks.declarations import DECLARATION_SUFFIXES, USUAL_PLACES, declared_in
from vuenb.project.frameworks.file_routes import file_route_apps
from vuenb.project.frameworks.gridsome import gridsome_apps
from vuenb.project.frameworks.markdown import tags_in
from vuenb.project.frameworks.markdown_plugins import markdown_apps
from vuenb.project.frameworks.nuxt import nuxt_apps
from vuenb.project.frameworks.nuxt_names import words
from vuenb.project.frameworks.quasar import quasar_apps
from vuenb.project.frameworks.uni_app import uni_apps
from vuenb.project.frameworks.unplugin_components import unplugin_apps
from vuenb.project.frameworks.vitepress import vitepress_apps
from vuenb.project.frameworks.vuepress import vuepress_apps
from vuenb.project.libraries import library_by_prefix, listed_tags
from vuenb.project.roles import Doubt
from vuenb.scripts.config_builtins import resolved
from vuenb.syntax.javascript import hyphenate

__all__ = ["DocumentTag", "Entry", "Frameworks", "Provided"]


class Frameworks:
    """`paths` are the project's components, scripts and documents: absolute, with `/`."""

    def __init__(self, folders: Folders, paths: Collection[str]) -> None:
        self._folders = folders
        self._checkout = Checkout(folders, paths)
        self._apps_by_folder: dict[str, list[App]] = {}
        self._aliases: dict[str, dict[str, list[str]]] = {}
        self._declared: dict[str, dict[str, Provided]] = {}
        self._listed: dict[str, dict[str, str]] = {}

    def auto_imported(self, file: str, tag: str) -> Provided | None:
        """What the build imports for a tag that the file itself does not import or register."""
        apps = self._apps_of(file)
        answers = list(filter(None, (_answer(app, file, tag) for app in apps)))
        declared = self._declaration(file, tag, apps)
        # A package may be declared for a name that a newer file has since taken.
        if declared and file not in declared.files and (declared.files or not answers):
            answers.insert(0, declared)
        if not answers:
            return None
        # Builds that share a file may differ on its tags. What any of them imports is in use.
        home = self._folders.package_of(file).folder
        first = next((a for a in answers if a.files and is_inside(a.files[0], home)), answers[0])
        if not first.files:
            return first
        files = dict.fromkeys(path for answer in [first, *answers] for path in answer.files)
        return first._replace(files=tuple(files))

    def library(self, file: str, tag: str) -> Provided | None:
        """The dependency that brings a tag. Ask last: a registration comes before it."""
        apps, component = self._apps_of(file), hyphenate(tag)
        packages = [self._folders.package_of(file)]
        packages += [self._checkout.package_at(app.root) for app in apps]
        names = [component]
        if any(app.framework == "nuxt" for app in apps):
            names.append("-".join(words(tag)).lower().removeprefix("lazy-"))
        for listed in [*map(self._listed_for, packages), *(app.built_in for app in apps)]:
            if library := next(filter(None, map(listed.get, names)), None):
                return Provided((), library, "library")
        for app in apps:
            for start, library in app.prefixes.items():
                if start.match(pascal(tag)):
                    return Provided((), library, "prefix")
        guesses = (library_by_prefix(package, name) for package in packages for name in names)
        library = next(filter(None, guesses), None)
        return Provided((), library, "prefix") if library else None

    def virtual_export(self, file: str, specifier: str, name: str) -> Provided | None:
        """An export of a module that the build makes, such as `#components` or `~icons/mdi/x`."""
        if specifier == "#components":
            return self.auto_imported(file, name) or self.library(file, name)
        if package_named(specifier) == "unplugin-icons":
            return Provided((), "unplugin-icons", "library")
        return None

    def is_own_module(self, file: str, specifier: str) -> bool:
        """Whether it leads into the framework itself, as Nuxt's `#app` does."""
        return any(specifier.partition("/")[0] in app.own_modules for app in self._apps_of(file))

    def aliases(self, file: str) -> Mapping[str, list[str]]:
        """As a tsconfig's `paths`: `~` and `~/*`, each with its places."""
        folder = posixpath.dirname(file)
        if folder not in self._aliases:
            paths = self._aliases[folder] = {}
            for app in self._apps_of(file):
                own = [each for root, each in app.inner_aliases.items() if is_inside(file, root)]
                for aliases in [*own, app.aliases]:
                    for alias, place in aliases.items():
                        paths.setdefault(alias, []).append(place)
                        paths.setdefault(f"{alias}/*", []).append(f"{place}/*")
        return self._aliases[folder]

    def entries(self) -> Iterator[Entry]:
        """Pages, layouts and whatever else is loaded for where it is."""
        for app in self._apps:
            named = (_answer(app, app.config, tag) for tag in app.named)
            files = [*app.entries, *(file for found in named if found for file in found.files)]
            yield from (Entry(app.config, file) for file in dict.fromkeys(files))

    def document_tags(self) -> Iterator[DocumentTag]:
        """Each is a use by a page that is an entry. Resolve it as a tag of that file."""
        has_mdc = {path: app.framework == "nuxt" for app in self._apps for path in app.documents}
        for path in sorted(has_mdc):
            yield from tags_in(path, self._checkout.read(path).decode(), has_mdc[path])

    def in_doubt(self) -> dict[str, Doubt]:
        """Files that only running a build would show to be loaded or not. None is dead."""
        return {
            file: Doubt(app.config, predicate, is_sweeping=True)
            for app in self._apps
            for file, predicate in app.in_doubt.items()
        }

    def is_generated(self, path: str) -> bool:
        """Whether it only lists components, as `components.d.ts` does. Its imports are no uses."""
        return path.endswith(DECLARATION_SUFFIXES) or "/.nuxt/" in path

    @cached_property
    def _apps(self) -> list[App]:
        checkout = self._checkout
        scripts = BuildScripts(checkout)
        return [
            *nuxt_apps(checkout),
            *unplugin_apps(checkout, scripts),
            *file_route_apps(checkout, scripts),
            *auto_import_apps(checkout, scripts),
            *gridsome_apps(checkout),
            *markdown_apps(checkout),
            *quasar_apps(checkout),
            *uni_apps(checkout),
            *vitepress_apps(checkout),
            *vuepress_apps(checkout),
        ]

    @cached_property
    def _reaching(self) -> dict[str, list[App]]:
        """By folder, the apps that start there and then those that reach it."""
        found = defaultdict(list)
        for app in self._apps:
            found[app.root].append(app)
        for app in self._apps:
            for folder in set(app.reach) - {app.root}:
                found[folder].append(app)
        return found

    def _apps_of(self, file: str) -> list[App]:
        """The builds that compile it: of each framework, the nearest within its package."""
        start = posixpath.dirname(file)
        if start not in self._apps_by_folder:
            apps = self._apps_by_folder[start] = []
            folder, top = start, self._folders.package_of(file).folder
            while True:
                nearer = {app.framework for app in apps if is_inside(file, app.root)}
                apps += [
                    app
                    for app in self._reaching.get(folder, ())
                    if app.framework not in nearer and app not in apps
                ]
                if folder == top or folder == (folder := posixpath.dirname(folder)):
                    break
        return self._apps_by_folder[start]

    def _declaration(self, file: str, tag: str, apps: list[App]) -> Provided | None:
        own = self._declarations.get(self._folders.package_of(file).folder, ())
        for path in [*(path for app in apps for path in app.declarations), *own]:
            if path not in self._declared:
                self._declared[path] = declared_in(self._checkout, path)
            if found := next(filter(None, map(self._declared[path].get, spellings(tag))), None):
                return found
        return None

    @cached_property
    def _declarations(self) -> dict[str, list[str]]:
        """By package, those that no app is known to write."""
        checkout, found = self._checkout, defaultdict(list)
        usual = (resolved(p.folder, place) for p in checkout.packages for place in USUAL_PLACES)
        paths = {*filter(checkout.exists, usual)}
        paths.update(path for path in checkout.paths if path.endswith(DECLARATION_SUFFIXES))
        for path in sorted(paths):
            if b"GlobalComponents" in checkout.read(path):
                found[self._folders.package_of(path).folder].append(path)
        return found

    def _listed_for(self, package: Package) -> dict[str, str]:
        if package.folder not in self._listed:
            self._listed[package.folder] = listed_tags(self._folders, package)
        return self._listed[package.folder]


def _answer(app: App, file: str, tag: str) -> Provided | None:
    return next(filter(None, (rule(file, tag) for rule in app.rules)), None)
