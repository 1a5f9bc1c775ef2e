"""The whitespace options that a project's build hands to Vue's compiler."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vuenb.sources.manifests import dependencies, manifest_in, remembered, text_at, upwards
from vuenb.sources.protocols import range_of
from vuenb.sources.reach import is_component_file
from vuenb.sources.releases import ANY, allowed
from vuenb.sources.source import Source

if TYPE_CHECKING:
    from vuenb.scripts.compiler_options import Change

BuildOptions = dict[str, str | bool]

_CONDENSE: BuildOptions = {"whitespace": "condense"}
_DROP: BuildOptions = {"preserve_whitespace": False}
_VUE_CLI = "@vue/cli-service"
_TOOLS: dict[str, BuildOptions] = {
    "nuxt": {},
    "nuxt-edge": {},
    "@quasar/app": _DROP,
    "gridsome": _DROP,
    _VUE_CLI: _CONDENSE,
    "@vitejs/plugin-vue2": _CONDENSE,
    "vite-plugin-vue2": _CONDENSE,
}
_CONFIG = re.compile(
    r"(?:(?:vue|vite|nuxt|quasar|gridsome|rollup|rsbuild|rspack|vue-loader)\.conf(?:ig)?"
    r"|webpack(?:\.(?!test)[\w-]+){1,3})\.[cm]?[jt]s"
)
_CONFIG_FOLDERS = ("build", ".")


def as_built(source: Source, given: dict[str, Any]) -> BuildOptions:
    """What the build of a `.vue` file adds. Nothing if `given` has a say on whitespace."""
    if not given.keys().isdisjoint(("whitespace", "preserve_whitespace")):
        return {}
    for file in source.files:
        if source.is_src or (is_component_file(file.name) and not source.is_string):
            return _build_options(file)
    return {}


def _build_options(file: Path) -> BuildOptions:
    """From the nearest package above the file that has a build of its own."""
    for folder in upwards(os.path.dirname(os.path.abspath(file))):
        manifest = manifest_in(folder)
        if manifest is None:
            continue
        packages, configs = dependencies(manifest), _configs(folder)
        tool = next((name for name in _TOOLS if name in packages), None)
        if tool is None and not configs:
            continue
        is_old_cli = tool == _VUE_CLI and _cli_major(folder, packages[_VUE_CLI]) < 4
        return _configured(_DROP if is_old_cli else _TOOLS.get(tool or "", {}), configs)
    return {}


def _cli_major(folder: str, written: str) -> int:
    installed = text_at(manifest_in(f"{folder}/node_modules/{_VUE_CLI}"), "version")
    wanted = range_of(_VUE_CLI, installed or written, folder) or ANY
    return max(allowed(wanted, (3, 0, 0), (4, 0, 0)), default=(4,))[0]


def _configs(folder: str) -> list[str]:
    found = []
    for below in _CONFIG_FOLDERS:
        with suppress(OSError):
            names = sorted(filter(_CONFIG.fullmatch, os.listdir(f"{folder}/{below}")))
            found += [f"{folder}/{below}/{name}" for name in names]
    return found


def _configured(defaults: BuildOptions, configs: list[str]) -> BuildOptions:
    options = dict(defaults)
    for config in configs:
        for option, value in remembered(_changes, config) or ():
            if option is None:
                options.clear()
            elif value is None:
                options.pop(option, None)
            else:
                options[option] = value
    return options


def _changes(code: bytes) -> list[Change]:
    from vuenb.scripts.compiler_options import whitespace_changes  # It loads tree-sitter.

    return whitespace_changes(code)
