"""unplugin-vue-components, which imports a tag's component as the template is compiled."""

import posixpath
from collections.abc import Iterator
from functools import partial

from vuenb.project.component_names import pascal
from vuenb.project.frameworks.build_plugins import BuildScripts, PluginUse
from vuenb.project.frameworks.checkout import Checkout, folders_between, is_inside, stem_of
from vuenb.project.frameworks.contribution import App, Provided, auto_import
from vuenb.project.frameworks.unplugin_resolvers import add_resolvers
from vuenb.scripts.config_builtins import method_result, resolved
from vuenb.scripts.config_values import (
    Pattern,
    Setting,
    has_unknown,
    listed,
    setting,
    text_or,
    texts,
)
from vuenb.syntax.javascript import hyphenate

_PACKAGES = (
    "unplugin-vue-components",
    "vite-plugin-components",
    "@uni-helper/vite-plugin-uni-components",
)
_SPECIFIERS = rf"({'|'.join(_PACKAGES)})(/(vite|webpack|rspack|rollup|rolldown|esbuild))?"
_NAMING = (
    "dirs globs extensions deep prefix directoryAsNamespace globalNamespaces collapseSamePrefixes"
)


def unplugin_apps(checkout: Checkout, scripts: BuildScripts) -> Iterator[App]:
    for use in scripts.uses(_SPECIFIERS, *_PACKAGES):
        options, package = use.options, checkout.package_at(use.root)
        app = App("unplugin-vue-components", use.config, use.root)
        app.declarations = [resolved(use.root, text_or(setting(options, "dts"), "components.d.ts"))]
        components = _components(checkout, use)
        homes = {checkout.folders.package_of(file).folder for file in components.values()}
        app.reach = [*sorted(homes), *checkout.linked_to(package)]
        if use.root != posixpath.dirname(use.config):
            app.reach.append(package.folder)
        app.rules.append(partial(_find, components))
        is_readable = add_resolvers(checkout, app, listed(setting(options, "resolvers")))
        for library in listed(setting(options, "types")):
            names, source = texts(setting(library, "names")), setting(library, "from")
            if isinstance(source, str):
                app.built_in |= dict.fromkeys(map(hyphenate, names), source)
        if not is_readable or has_unknown(*(setting(options, key) for key in _NAMING.split())):
            for folder in dict.fromkeys([package.folder, *app.reach]):
                app.doubt(checkout.beneath(folder, ".vue"))
        yield app


def _find(components: dict[str, str], file: str, tag: str) -> Provided | None:
    """A file is never imported into itself: a wrapper may have the name of what it wraps."""
    found = components.get(pascal(tag))
    return auto_import(found) if found and found != file else None


def _components(checkout: Checkout, use: PluginUse) -> dict[str, str]:
    options, globs = use.options, texts(setting(use.options, "globs"))
    folders: list[str] = []
    if not globs:
        configured = setting(options, "dirs")
        named = texts(configured) if isinstance(configured, str | list) else ["src/components"]
        depth = "*" if setting(options, "deep") is False else "**/*"
        extensions = texts(setting(options, "extensions")) or ["vue"]
        globs = [f"{name.rstrip('/')}/{depth}.{ending}" for name in named for ending in extensions]
        folders = [resolved(use.root, name) for name in named if not name.startswith("!")]
    found: dict[str, str] = {}
    prefix = pascal(text_or(setting(options, "prefix"), ""))
    files = checkout.matching(use.root, globs, texts(setting(options, "globsExclude")))
    for file in sorted(files, key=lambda file: file.count("/")):
        folder = next((folder for folder in folders if is_inside(file, folder)), None)
        name = prefix + pascal(
            _name(file, folders_between(folder, file) if folder else [], options)
        )
        may_take = name not in found or setting(options, "allowOverrides") is True
        if may_take and not _is_excluded(name, setting(options, "excludeNames")):
            found[name] = file
    return found


def _name(file: str, folders: list[str], options: Setting) -> str:
    stem = stem_of(file)
    if setting(options, "directoryAsNamespace") is not True:
        return file.split("/")[-2] if stem == "index" else stem
    left_out = texts(setting(options, "globalNamespaces"))
    parts = [_plain(folder) for folder in folders if folder not in left_out]
    parts.append("" if stem.lower() == "index" else stem)
    if setting(options, "collapseSamePrefixes") is True:
        parts = _collapsed(parts)
    return "-".join(filter(None, parts))


def _plain(folder: str) -> str:
    return "".join(c for c in folder if c == "-" or (c.isascii() and c.isalnum()))


def _collapsed(parts: list[str]) -> list[str]:
    """Each part loses the shortest run of the parts before it with which it starts."""
    kept: list[str] = []
    for part in map(pascal, parts):
        runs = ("".join(kept[start:]) for start in reversed(range(len(kept))))
        kept.append(part.removeprefix(next(filter(part.startswith, runs), "")))
    return kept


def _is_excluded(name: str, excluded: Setting) -> bool:
    return any(
        method_result(each, "test", [name]) if isinstance(each, Pattern) else each == name
        for each in listed(excluded)
    )
