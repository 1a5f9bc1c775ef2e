"""Where a project sets up a plugin of its bundler, and with which options."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from vuenb.project.frameworks.checkout import Checkout, stem_of
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Imported, Setting, setting, text_or
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_BUNDLERS = "vite vue webpack rsbuild rspack rollup nuxt quasar astro electron.vite wxt"
_CONFIG_STEMS = [f"{name}.config" for name in _BUNDLERS.split()]
_BUILD_SCRIPT = re.compile(r"conf|vite|webpack|build|plugin")
_NO_BUILD = re.compile(r"(vitest|cypress)\.|\.(spec|test|d)$")


class PluginUse(NamedTuple):
    config: str
    root: str  # What its paths are relative to.
    options: Setting


class BuildScripts:
    """The scripts that may configure a build. A large config is often split among several."""

    def __init__(self, checkout: Checkout) -> None:
        self._checkout = checkout
        self._configs = {path for stem in _CONFIG_STEMS for path in checkout.configs(stem)}
        paths = set(self._configs)
        for path in checkout.paths:
            if path.endswith(SCRIPT_SUFFIXES) and _BUILD_SCRIPT.search(path):
                package = checkout.folders.package_of(path)
                inside = path[len(posixpath.dirname(package.folder)) :]
                if _BUILD_SCRIPT.search(inside) and not _NO_BUILD.search(stem_of(path)):
                    paths.add(path)
        self._code = {path: checkout.read(path) for path in sorted(paths)}

    def uses(self, specifiers: str, *packages: str) -> Iterator[PluginUse]:
        """A package that depends on one of `packages` and has no config gets the defaults."""
        wanted, hint = re.compile(specifiers), re.compile(specifiers.encode())

        def is_plugin(callee: Imported) -> bool:
            is_helper = callee.name.endswith(("Resolver", "Imports", "RouteName"))
            return bool(wanted.fullmatch(callee.source)) and not is_helper

        configured = {self._checkout.folders.package_of(path).folder for path in self._configs}
        for path, code in self._code.items():
            if hint.search(code):
                reader = self._checkout.reader(path)
                called = [call[0] if call else None for call in reader.calls(is_plugin)]
                for options in [*called, *reader.named_plugins(wanted)]:
                    configured.add(self._checkout.folders.package_of(path).folder)
                    yield from (PluginUse(path, root, options) for root in self._roots(path))
        for package in self._checkout.depending_on(*packages):
            if package.folder not in configured:
                yield PluginUse(f"{package.folder}/package.json", package.folder, None)

    def _roots(self, path: str) -> list[str]:
        checkout, folder = self._checkout, posixpath.dirname(path)
        site, is_site, _ = path.partition("/.vitepress/")
        if is_site:
            return [resolved(site, text_or(setting(checkout.reader(path).default, "srcDir"), "."))]
        if stem_of(path).startswith("electron.vite"):
            return [resolved(folder, "src/renderer"), folder]
        if path in self._configs:
            return [resolved(folder, text_or(setting(checkout.reader(path).default, "root"), "."))]
        package = checkout.folders.package_of(path)
        # A config that packages share applies in each of them.
        sharers = (
            [] if self._has_config(package.folder) else checkout.depending_on(package.name or "")
        )
        return [each.folder for each in [package, *sharers]]

    def _has_config(self, folder: str) -> bool:
        return any(posixpath.dirname(path) == folder for path in self._configs)
