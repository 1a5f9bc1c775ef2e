"""The components that no entry of a project reaches, and why."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Set
from typing import NamedTuple

from vuenb.project.links import Links
from vuenb.project.paths import joined
from vuenb.project.resolver import Project
from vuenb.project.roles import (
    ONLY_DEAD,
    ONLY_STORIES,
    ONLY_TESTS,
    UNREFERENCED,
    Doubt,
    is_root_component,
    is_usual_start,
)
from vuenb.project.written_files import WrittenFiles

_VARIANT = re.compile(r"\.(?!(?:old|bak|backup|copy|orig)\.)[\w-]+\.vue$")


class Unreached(NamedTuple):
    """The `.vue` files that no entry reaches. Tests and stories are not among them."""

    dead: dict[str, str]  # With the reason.
    spared: dict[str, Doubt]  # Something may load these all the same.


def unreached_files(
    project: Project, links: Links, entries: Collection[str], other_files: Callable[[], list[str]]
) -> Unreached:
    graph = _Graph(project, links)
    live = graph.reached([*entries, *graph.entries()])
    spared: dict[str, Doubt] = {}

    def spare(doubts: dict[str, Doubt]) -> None:
        """These files, and all that they use."""
        own = {path: doubt for path, doubt in doubts.items() if path not in live}
        for start, doubt in sorted(own.items(), key=lambda pair: (pair[1].is_sweeping, pair[0])):
            used = graph.beyond([start], live)
            live.update(used)
            handed_on = Doubt(start, "leads to it, and may be in use", doubt.is_sweeping)
            for path in used & graph.components:
                spared[path] = own.get(path, doubt if doubt.is_sweeping else handed_on)

    spare(graph.in_packages_without_entry(live))
    spare(links.doubts.files)
    spare({p: doubt for p in graph.components - live if (doubt := links.doubts.tag_naming(p))})
    written = WrittenFiles(project, links, graph.components, other_files)
    while graph.components - live and (
        more := graph.called_without_import(live)
        or graph.variants_of(live)
        or written.named_by(live)
    ):
        spare(more)
    by_role = {
        reason: graph.reached((path for path in graph.roles if graph.roles[path] == role), live)
        for role, reason in (("test", ONLY_TESTS), ("story", ONLY_STORIES))
    }

    def reason_for(path: str) -> str:
        others = ONLY_DEAD if path in graph.users else UNREFERENCED
        return next((reason for reason, files in by_role.items() if path in files), others)

    return Unreached({path: reason_for(path) for path in graph.components - live}, spared)


class _Graph:
    def __init__(self, project: Project, links: Links) -> None:
        self._project = project
        self._links = links
        self._targets: dict[str, set[str]] = defaultdict(set)
        self.users: dict[str, set[str]] = {}
        for file, target, *_ in links.all:
            if file != target:
                self._targets[file].add(target)
                self.users.setdefault(target, set()).add(file)
        roles = {path: project.role_of(path) for path in project.modules}
        self.roles = {path: role for path, role in roles.items() if role}
        product = {path for path in roles if path not in self.roles}
        self.components = {path for path in product if path.lower().endswith(".vue")}
        self._scripts = product - self.components

    def reached(self, starts: Iterable[str], known: Set[str] = frozenset()) -> set[str]:
        """What is known, and all that these lead to."""
        return self.beyond(starts, known).union(known)

    def beyond(self, starts: Iterable[str], known: Set[str]) -> set[str]:
        pending = [start for start in starts if start not in known]
        found = set(pending)
        while pending:
            fresh = [
                t for t in self._targets.get(pending.pop(), ()) if t not in found and t not in known
            ]
            found.update(fresh)
            pending += fresh
        return found

    def entries(self) -> list[str]:
        """A script that starts the app is one even if its test, or a page, imports it."""
        project = self._project
        return [link.target for link in self._links.all if link.how == "entry"] + [
            script
            for script in self._scripts
            if script not in self.users
            or is_usual_start(project.folders.inside_package(script))
            or project.modules.signs(script).starts_an_app
        ]

    def in_packages_without_entry(self, live: set[str]) -> dict[str, Doubt]:
        """Where no entry reaches any component, we do not know how the package starts.

        Then only a file that nothing refers to is unused, and what it uses is left alone.
        """
        inside_package = self._project.folders.inside_package
        unknown = "has no known entry, and something refers to it"
        return {
            path: Doubt(joined(folder, "package.json"), unknown, is_sweeping=True)
            for folder, paths in self._project.locator.workspaces.files.items()
            if not any(path in live and path in self.components for path in paths)
            for path in paths
            if path in self.components
            and (is_root_component(inside_package(path)) or self._has_product_user(path))
        }

    def _has_product_user(self, path: str) -> bool:
        return any(user not in self.roles for user in self.users.get(path, ()))

    def variants_of(self, live: set[str]) -> dict[str, Doubt]:
        """A build for one platform takes `Map.ios.vue` where `Map.vue` is imported."""
        return {
            path: Doubt(plain, "is in use, and a build may take this variant")
            for path in self.components - live
            if (plain := _VARIANT.sub(".vue", path)) in live
        }

    def called_without_import(self, live: set[str]) -> dict[str, Doubt]:
        """Scripts that seem dead, though a live file calls an export, as auto-import allows."""
        modules, found = self._project.modules, {}
        suspects = [s for s in self._scripts - live if self.beyond([s], live) & self.components]
        for script in suspects:
            names = [name for name in modules.outline(script).exports if name != "default"]
            call = re.compile("|".join(rf"(?<![\w$.]){re.escape(name)}\(" for name in names))
            for path in self._project.locator.workspaces.files_beside(script) if names else ():
                if path in live and self._calls_unbound(path, names, call):
                    found[script] = Doubt(path, "may call it without an import")
                    break
        return found

    def _calls_unbound(self, path: str, names: list[str], call: re.Pattern[str]) -> bool:
        modules = self._project.modules
        text = modules.text(path)
        called = call.findall(text) if any(name in text for name in names) else []
        return any(name[:-1] not in modules[path].bindings for name in called)
