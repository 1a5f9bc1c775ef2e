"""The components that no entry of a project reaches, and why."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Set

from vuenb.project.links import Links
from vuenb.project.resolver import Project
from vuenb.project.roles import (
    ONLY_DEAD,
    ONLY_STORIES,
    ONLY_TESTS,
    UNREFERENCED,
    is_root_component,
    is_usual_start,
)
from vuenb.project.written_files import WrittenFiles

_VARIANT = re.compile(r"\.(?!(?:old|bak|backup|copy|orig)\.)[\w-]+\.vue$")


def dead_files(
    project: Project, links: Links, entries: Collection[str], other_files: Callable[[], list[str]]
) -> dict[str, str]:
    """Each `.vue` file's reason. Tests and stories are not listed: nothing should use them."""
    graph = _Graph(project, links)
    live = graph.reached([*entries, *graph.entries()])
    live = graph.reached(graph.in_packages_without_entry(live), live)
    live = graph.reached(links.doubts.files, live)
    live = graph.reached(filter(links.doubts.is_named_by_a_tag, graph.components - live), live)
    written = WrittenFiles(project, links, graph.components, other_files)
    while graph.components - live and (
        more := graph.called_without_import(live)
        or graph.variants_of(live)
        or written.named_by(live)
    ):
        live = graph.reached(more, live)
    by_role = {
        reason: graph.reached((path for path in graph.roles if graph.roles[path] == role), live)
        for role, reason in (("test", ONLY_TESTS), ("story", ONLY_STORIES))
    }

    def reason_for(path: str) -> str:
        others = ONLY_DEAD if path in graph.users else UNREFERENCED
        return next((reason for reason, files in by_role.items() if path in files), others)

    return {path: reason_for(path) for path in graph.components - live}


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
        return self._beyond(starts, known).union(known)

    def _beyond(self, starts: Iterable[str], known: Set[str]) -> set[str]:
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

    def in_packages_without_entry(self, live: set[str]) -> list[str]:
        """Where no entry reaches any component, we do not know how the package starts.

        Then only a file that nothing refers to is unused, and what it uses is left alone.
        """
        inside_package = self._project.folders.inside_package
        return [
            path
            for paths in self._project.locator.workspaces.files.values()
            if not any(path in live and path in self.components for path in paths)
            for path in paths
            if path in self.components
            and (is_root_component(inside_package(path)) or self._has_product_user(path))
        ]

    def _has_product_user(self, path: str) -> bool:
        return any(user not in self.roles for user in self.users.get(path, ()))

    def variants_of(self, live: set[str]) -> list[str]:
        """A build for one platform takes `Map.ios.vue` where `Map.vue` is imported."""
        return [path for path in self.components - live if _VARIANT.sub(".vue", path) in live]

    def called_without_import(self, live: set[str]) -> list[str]:
        """Scripts that seem dead, though a live file calls an export, as auto-import allows."""
        modules, found = self._project.modules, []
        suspects = [s for s in self._scripts - live if self._beyond([s], live) & self.components]
        for script in suspects:
            names = [name for name in modules.outline(script).exports if name != "default"]
            call = re.compile("|".join(rf"(?<![\w$.]){re.escape(name)}\(" for name in names))
            for path in self._project.locator.workspaces.files_beside(script) if names else ():
                if path in live and self._calls_unbound(path, names, call):
                    found.append(script)
                    break
        return found

    def _calls_unbound(self, path: str, names: list[str], call: re.Pattern[str]) -> bool:
        modules = self._project.modules
        text = modules.text(path)
        called = call.findall(text) if any(name in text for name in names) else []
        return any(name[:-1] not in modules[path].bindings for name in called)
