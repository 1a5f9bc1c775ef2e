"""Nuxt 2 to 4."""

import posixpath
import re
from collections.abc import Iterator

from vuenb.project.folders import Package, table_at
from vuenb.project.frameworks.checkout import COMPONENT_SUFFIXES, Checkout, is_inside
from vuenb.project.frameworks.contribution import App
from vuenb.project.frameworks.nuxt_components import IGNORED, Components
from vuenb.project.frameworks.nuxt_content import (
    CONTENT_PACKAGES,
    add_content,
    scan_content_folder,
)
from vuenb.project.frameworks.nuxt_dynamic import named_at_run_time
from vuenb.project.frameworks.nuxt_ignore import NuxtIgnore
from vuenb.project.frameworks.nuxt_layers import (
    NUXT_PACKAGES,
    Layer,
    Layers,
    aliases_of,
    layers_of,
    major_version,
    nuxt_release,
    place_of,
)
from vuenb.project.frameworks.nuxt_modules import add_module, local_modules, module_names
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Setting, has_unknown, listed, setting, text_or, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_SHARED_TAGS = "nuxt-link client-only router-link router-view "
_NUXT_2_TAGS = _SHARED_TAGS + "nuxt nuxt-child n-link n-child no-ssr"
_TAGS = _SHARED_TAGS + (
    "dev-only nuxt-page nuxt-layout nuxt-welcome nuxt-error-boundary nuxt-loading-indicator "
    "nuxt-time nuxt-route-announcer nuxt-announcer nuxt-client-fallback nuxt-island "
    "server-placeholder no-script link base title meta style head html body"
)
_OWN_MODULES = ("#app", "#imports", "#head", "#vue-router")
_AUTO_LOADED = ("plugins", "middleware", "composables", "utils", "store", "stores")
# Modules that render a folder's components by a name in their data.
_RENDERED_BY_MODULES = {
    "nuxt-og-image": "components/{OgImage,og-image,OgImageTemplate}*{,/**}",
    "@nuxtjs/seo": "components/{OgImage,og-image,OgImageTemplate}*{,/**}",
    "@storyblok/nuxt": "storyblok/**",
    "@nuxtjs/prismic": "slices/**",
}


def nuxt_apps(checkout: Checkout) -> Iterator[App]:
    roots = {posixpath.dirname(config) for config in checkout.configs("nuxt.config")}
    roots.update(package.folder for package in checkout.depending_on(*NUXT_PACKAGES))
    majors = {root: major_version(checkout, root) for root in sorted(roots)}
    stacks = {root: layers_of(checkout, root, major) for root, major in majors.items()}
    # A layer is built with the apps that extend it. Its own playground does not count as one.
    extended = {
        layer.root
        for root, layers in stacks.items()
        for layer in layers.found[1:]
        if not is_inside(root, layer.root)
    }
    for root, layers in stacks.items():
        if root not in extended:
            yield _app(checkout, layers, is_nuxt_2=majors[root] == 2)
    yield from _published_modules(checkout)


def _app(checkout: Checkout, layers: Layers, is_nuxt_2: bool) -> App:
    top = layers.found[0]
    package = checkout.package_at(top.root)
    app = App("nuxt", top.config or f"{package.folder}/package.json", top.root)
    app.built_in = dict.fromkeys((_NUXT_2_TAGS if is_nuxt_2 else _TAGS).split(), "nuxt")
    app.own_modules = _OWN_MODULES
    build = resolved(top.root, text_or(setting(top.settings, "buildDir"), ".nuxt"))
    app.declarations = [f"{build}/components.d.ts", f"{build}/types/components.d.ts"]
    app.reach = checkout.linked_to(package)
    modules = {name for layer in layers.found for name in module_names(layer)}
    for layer in layers.found:
        modules |= checkout.package_at(layer.root).dependencies
    has_content = not modules.isdisjoint(CONTENT_PACKAGES)
    if not layers.is_complete:  # A theme may bring it.
        has_content |= bool(checkout.beneath(f"{top.root}/content", ".md"))
    ignore = NuxtIgnore(checkout, layers.found)
    # Nuxt 2 looks for components without it.
    components = Components(checkout, is_nuxt_2, None if is_nuxt_2 else ignore)
    _add_components(checkout, app, layers.found, components, has_content)
    for layer in reversed(layers.found):
        app.reach += [layer.root, layer.source]
        app.aliases |= aliases_of(layer) | {f"#layers/{posixpath.basename(layer.root)}": layer.root}
        if layer is not top:
            app.inner_aliases[layer.root] = aliases_of(layer)
        app.entries += _entries(checkout, layer, ignore)
        for name in sorted(modules & _RENDERED_BY_MODULES.keys()):
            app.entries += checkout.matching(layer.source, [_RENDERED_BY_MODULES[name]])
        if has_content:
            add_content(checkout, app, layer, components)
        if not components.is_complete or _has_unknown_folders(layer.settings):
            app.doubt(checkout.beneath(layer.root, ".vue"))
    app.rules.append(components.find)
    app.doubt(components.in_doubt)
    is_published = _is_only_a_layer(package) and package.folder == top.root
    if is_published or not layers.is_complete:  # Files that are not here may use any of them.
        app.doubt(components.files, "is built with layers or apps that are not here")
    else:
        named = named_at_run_time(checkout, layers.found, components, is_nuxt_2)
        app.doubt(named, "makes it global, and a dynamic :is may name it")
    return app


def _is_only_a_layer(package: Package) -> bool:
    """One that is started as a server is an app, although others may extend it."""
    is_layer = "nuxt.config" in str(package.manifest.get("main"))
    return is_layer and "start" not in table_at(package.manifest, "scripts")


def _add_components(
    checkout: Checkout, app: App, layers: list[Layer], components: Components, has_content: bool
) -> None:
    is_nuxt_2 = components.is_nuxt_2
    for at, layer in enumerate(layers):
        priority = len(layers) - at
        if has_content and not is_nuxt_2:
            scan_content_folder(layer, components, priority)
        folders = _nuxt_2_folders(layer) if is_nuxt_2 else _folders(layer)
        components.scan_all(folders, aliases_of(layers[0]), layer.source, priority)
    for layer in layers:
        for path in dict.fromkeys(filter(None, [layer.config, *local_modules(checkout, layer)])):
            add_module(checkout, path, layer, components)
            app.reach.append(posixpath.dirname(path))
    release = nuxt_release(checkout, checkout.package_at(layers[0].root))
    if re.match(r"\D*2\.(\d|1[0-4])\b", release):
        components.add_bare_names()


def _folders(layer: Layer) -> Setting:
    option = setting(layer.settings, "components")
    if option is None or option is True:
        islands: Setting = {"path": "components/islands", "island": True}
        return [islands, {"path": "components/global", "global": True}, "components"]
    if isinstance(option, dict) and "path" not in option:
        shared = {"global": option.get("global")}
        return [
            shared | (folder if isinstance(folder, dict) else {"path": folder})
            for folder in listed(setting(option, "dirs"))
        ]
    return option


def _nuxt_2_folders(layer: Layer) -> Setting:
    """Nuxt 2 imports nothing unless it is asked to."""
    option = setting(layer.settings, "components")
    if not option and "@nuxt/components" not in module_names(layer):
        return None
    folders = option if isinstance(option, list) else setting(option, "dirs") or "~/components"
    return [folders, {"path": "~/components/global", "global": True}]


def _entries(checkout: Checkout, layer: Layer, ignore: NuxtIgnore) -> Iterator[str]:
    settings, source = layer.settings, layer.source
    for name in ("pages", "layouts"):
        folder = resolved(source, text_or(setting(settings, "dir", name), name))
        files = checkout.matching(folder, texts(setting(settings, name, "pattern")) or ["**/*"])
        files = ignore.kept(files)
        yield from (f for f in files if f.endswith(COMPONENT_SUFFIXES) and not IGNORED.search(f))
    for name in ("app", "App", "error", *texts(setting(settings, "loading"))):
        if file := checkout.file_at(place_of(aliases_of(layer), source, name)):
            yield file
    for name in (*_AUTO_LOADED, *texts(setting(settings, "imports", "dirs"))):
        folder = place_of(aliases_of(layer), source, name.partition("*")[0])
        scripts = ignore.kept(checkout.beneath(folder, SCRIPT_SUFFIXES))
        yield from (f for f in scripts if not IGNORED.search(f))


def _has_unknown_folders(settings: Setting) -> bool:
    folders = (setting(settings, "dir", name) for name in ("pages", "layouts"))
    return has_unknown(setting(settings, "srcDir"), setting(settings, "rootDir"), *folders)


def _published_modules(checkout: Checkout) -> Iterator[App]:
    """A module's package gives its components to apps that are not here."""
    for package in checkout.depending_on("@nuxt/kit"):
        path = checkout.file_at(f"{package.folder}/src/module", SCRIPT_SUFFIXES)
        if path is not None and not package.manifest.get("private"):
            components = Components(checkout, is_nuxt_2=False)
            add_module(
                checkout, path, Layer(package.folder, package.folder, None, None), components
            )
            app = App("nuxt module", path, posixpath.dirname(path), rules=[components.find])
            app.built_in = dict.fromkeys(_TAGS.split(), "nuxt")
            app.entries, app.own_modules = components.files, _OWN_MODULES
            app.doubt(components.in_doubt)
            yield app
