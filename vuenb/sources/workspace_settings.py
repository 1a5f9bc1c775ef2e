"""What the root of a workspace sets for its packages: catalogs and overrides."""

import os
from collections.abc import Iterator
from typing import Any

from vuenb.sources.manifests import at, manifest_in, text_at, upwards, yaml_file


def in_catalog(folder: str, catalog: str, package: str) -> str | None:
    """What `catalog:NAME` stands for. pnpm, Yarn and Bun each keep theirs in another place."""
    for root in upwards(folder):
        manifest = manifest_in(root)
        yarn = yaml_file(f"{root}/.yarnrc.yml")
        for holder in (_pnpm(root), yarn, at(manifest, "workspaces"), manifest):
            wanted = text_at(holder, "catalogs", catalog or "default", package)
            if wanted is None and catalog in ("", "default"):
                wanted = text_at(holder, "catalog", package)
            if wanted is not None:
                return wanted
    return None


def override(folder: str, package: str) -> str | None:
    """What is installed in place of whatever range the package in this folder asks for."""
    for root in _roots(folder):
        manifest = manifest_in(root)
        for overrides in (
            at(_pnpm(root), "overrides"),
            at(manifest, "pnpm", "overrides"),
            at(manifest, "overrides"),
            at(manifest, "resolutions"),
        ):
            for keys in ([package], [package, "."], [f"**/{package}"]):
                wanted = text_at(overrides, *keys)
                if wanted and not wanted.startswith("$"):  # `$vue` is the range as it stands.
                    return wanted
    return None


def member_release(folder: str, package: str) -> str | None:
    """What `workspace:` leads to: the version of the workspace's own package of that name."""
    from vuenb.user_patterns import paths_named

    for root in _roots(folder):
        for pattern in _member_patterns(root):
            for member in paths_named(pattern, root):
                manifest = manifest_in(f"{root}/{member}")
                if text_at(manifest, "name") == package:
                    return text_at(manifest, "version")
    return None


def _roots(folder: str) -> Iterator[str]:
    """The folder, then each workspace that lists it."""
    for root in upwards(folder):
        path = folder[len(root) :].replace(os.sep, "/").lstrip("/")
        matching = [p for p in _member_patterns(root) if _lists(p.removeprefix("!"), path)]
        if root == folder or (matching and not any(p.startswith("!") for p in matching)):
            yield root


def _lists(pattern: str, member: str) -> bool:
    """Package managers look for the package.json, so `a/**` also lists `a` itself."""
    from vuenb.user_patterns import glob_regex, may_match  # Slow to load, and only for workspaces.

    return all(may_match(glob_regex(f"{pattern}/package.json"), [f"{member}/package.json"]))


def _member_patterns(root: str) -> list[str]:
    listed = at(manifest_in(root), "workspaces")
    patterns = at(_pnpm(root), "packages") or at(listed, "packages") or listed
    if not isinstance(patterns, list):
        return []
    return [each.removeprefix("./").rstrip("/") for each in patterns if isinstance(each, str)]


def _pnpm(root: str) -> Any:
    return yaml_file(f"{root}/pnpm-workspace.yaml")


def is_workspace_root(folder: str) -> bool:
    marks = (os.path.join(folder, name) for name in ("pnpm-workspace.yaml", "lerna.json"))
    return any(map(os.path.isfile, marks)) or bool(at(manifest_in(folder), "workspaces"))
