"""Where TypeScript finds the types of an installed package."""

import os
import re

from vuenb.project.folders import Folders, strings_in
from vuenb.project.package_exports import exports_by_subpath
from vuenb.project.paths import joined, parent

_SPECIFIER = re.compile(r"((?:@[^/]+/)?[^/]+)(.*)")
_BUILT = re.compile(r"\.([cm]?)js$")
_ENDINGS = ("", ".d.ts", ".ts", "/index.d.ts")


def installed_types(folders: Folders, importer: str, specifier: str) -> str | None:
    folder = parent(importer)
    places = [joined(folder, specifier)]
    if not specifier.startswith(".") and (parts := _SPECIFIER.fullmatch(specifier)):
        places = _in_package(folders, folder, parts[1], f".{parts[2]}")
    files = (_BUILT.sub(r".d.\1ts", place) + ending for place in places for ending in _ENDINGS)
    found = next((file for file in files if file.endswith("ts") and folders.is_file(file)), None)
    # pnpm keeps a package's own dependencies beside its real place.
    return found and os.path.realpath(found).replace(os.sep, "/")


def _in_package(folders: Folders, folder: str, name: str, subpath: str) -> list[str]:
    path = folders.installed(folder, name) or folders.installed(folder, f"@types/{name}")
    if path is None:
        return []
    manifest = folders.json(path)
    fields = [manifest.get(key) for key in ("types", "typings", "main") if subpath == "."]
    places = [*strings_in([exports_by_subpath(manifest).get(subpath), fields]), subpath]
    return [joined(parent(path), place) for place in places]
