"""Plugins and small frameworks that make a page or a layout of each file in a folder."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vuenb.project.frameworks.build_plugins import BuildScripts, PluginUse
from vuenb.project.frameworks.checkout import COMPONENT_SUFFIXES, Checkout
from vuenb.project.frameworks.contribution import App
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Setting, is_unknown, listed, setting, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES


class _Plugin(NamedTuple):
    package: str
    options: tuple[str, ...]  # Those that name its folders.
    default: str
    subpath: str = r"(/(vite|webpack|rollup|esbuild))?"
    excludes_from_root: bool = False  # Or else from each of its folders.


_PLUGINS = (
    _Plugin("unplugin-vue-router", ("routesFolder",), "src/pages", excludes_from_root=True),
    _Plugin("vue-router", ("routesFolder",), "src/pages", "/(vite|unplugin)", True),
    _Plugin("vite-plugin-pages", ("dirs", "pagesDir"), "src/pages"),
    _Plugin("vite-plugin-voie", ("pagesDir",), "src/pages"),
    _Plugin("vite-plugin-vue-layouts", ("layoutsDirs", "layoutsDir"), "src/layouts"),
    _Plugin("vite-plugin-vue-layouts-next", ("layoutsDirs",), "src/layouts"),
    _Plugin("vite-plugin-vue-meta-layouts", ("target",), "src/layouts"),
    _Plugin("vue-auto-routing", ("pages",), "src/pages", "/lib/webpack-plugin"),
    _Plugin("@uni-helper/vite-plugin-uni-pages", ("dir", "subPackages"), "src/pages"),
    _Plugin("@uni-helper/vite-plugin-uni-layouts", ("layoutDir",), "src/layouts"),
)
_START = re.compile(r"/(main|app|rout\w+)(/index)?\.\w+$")
_GENERATED = re.compile(rb"""["'](vue-router/auto|~pages|virtual:(generated|meta)-)""")
# A dependency alone sets these up.
_CONVENTIONS = {
    "vike": ["**/+*"],
    "vite-plugin-ssr": ["**/*.page.*"],
    "vue-cli-plugin-auto-routing": ["src/{pages,layouts}/**"],
    "vue-router-layout": ["src/layouts/**"],
}


def file_route_apps(checkout: Checkout, scripts: BuildScripts) -> Iterator[App]:
    for plugin in _PLUGINS:
        # Most who depend on Vue Router write their routes out.
        implied_by = () if plugin.package == "vue-router" else (plugin.package,)
        uses = list(scripts.uses(re.escape(plugin.package) + plugin.subpath, *implied_by))
        for use in [*uses, *_through_presets(checkout, plugin, uses)]:
            yield _app(checkout, plugin, use)
    for name, globs in _CONVENTIONS.items():
        for package in checkout.depending_on(name):
            entries = checkout.matching(package.folder, globs)
            yield App(name, f"{package.folder}/package.json", package.folder, entries=entries)


def _through_presets(
    checkout: Checkout, plugin: _Plugin, known: list[PluginUse]
) -> Iterator[PluginUse]:
    """Another package may set the plugin up. Then only an import of what it generates tells."""
    configured = {checkout.package_at(use.root).folder for use in known}
    for package in checkout.depending_on(plugin.package):
        root = package.folder
        if root not in configured and checkout.beneath(resolved(root, plugin.default)):
            starts = filter(_START.search, checkout.beneath(root, SCRIPT_SUFFIXES))
            if any(_GENERATED.search(checkout.read(path)) for path in starts):
                yield PluginUse(f"{root}/package.json", root, None)


def _app(checkout: Checkout, plugin: _Plugin, use: PluginUse) -> App:
    app = App(plugin.package, use.config, use.root)
    named = [setting(use.options, option) for option in plugin.options]
    if named[0] is None and ("subPackages" in plugin.options or not any(named)):
        named.append(plugin.default)
    for folder in listed(named):
        path = _path_of(folder)
        if isinstance(path, str):
            excluded = texts([setting(use.options, "exclude"), setting(folder, "exclude")])
            if not plugin.excludes_from_root:
                excluded = [resolved(path, glob) for glob in excluded]
            pages = checkout.matching(use.root, [f"{path.rstrip('/')}/**"], excluded)
            app.entries += [page for page in pages if page.endswith(COMPONENT_SUFFIXES)]
            if "md" in [end.lstrip(".") for end in texts(setting(use.options, "extensions"))]:
                app.documents += [page for page in pages if page.endswith(".md")]
        elif is_unknown(path):
            app.doubt(checkout.beneath(use.root, ".vue"))
    return app


def _path_of(folder: Setting) -> Setting:
    return setting(folder, "src") or setting(folder, "dir") if isinstance(folder, dict) else folder
