"""VuePress 1 and 2: Markdown pages, the components that it registers, and a theme's layouts."""

import re
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout, stem_of
from vuenb.project.frameworks.contribution import App, by_spelling
from vuenb.project.frameworks.vitepress import site_roots, snippets
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Setting, has_unknown, setting, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_TAGS = "content client-only outbound-link badge code-group code-block router-link route-link"
_LAYOUTS = ("theme/layouts/*", "theme/{Layout,NotFound,404}.vue", "components/GlobalLayout.vue")
_OF_VERSION_2 = ("@vuepress/bundler-vite", "@vuepress/bundler-webpack", "@vuepress/client")
_REGISTERING = re.compile(r"(@vuepress/)?(plugin-)?register-components")


def vuepress_apps(checkout: Checkout) -> Iterator[App]:
    for root in site_roots(checkout, ".vuepress"):
        own, package = f"{root}/.vuepress", checkout.package_at(root)
        config = checkout.file_at(f"{own}/config", SCRIPT_SUFFIXES)
        app = App("vuepress", config or own, root)
        app.built_in = dict.fromkeys(_TAGS.split(), "vuepress")
        theme_folder = f"{own}/theme"
        app.aliases = {"@theme": theme_folder, "@current-theme": theme_folder, "@source": root}
        app.documents = checkout.beneath(root, ".md")
        if package.dependencies.isdisjoint(_OF_VERSION_2):  # In VuePress 1, these are pages too.
            app.entries = checkout.matching(root, ["**/*.vue"], ["**/.*"])
        app.entries += checkout.matching(own, _LAYOUTS)
        app.entries += snippets(checkout, app.documents, package.folder)
        folders = [f"{own}/components", f"{own}/theme/global-components"]
        # A page may name any of these as its layout.
        components = {stem_of(f): f for f in checkout.matching(theme_folder, ["*.vue"])}
        components |= _registered(checkout, folders)
        for options in _plugin_options(checkout, config) if config else ():
            named = setting(options, "componentsDir")
            components |= _registered(checkout, [resolved(package.folder, f) for f in texts(named)])
            if has_unknown(named) or setting(options, "getComponentName"):
                app.doubt(checkout.beneath(package.folder, ".vue"))
            components |= _named(setting(options, "components"))
        app.rules.append(by_spelling(components))
        app.reach = sorted({file.rpartition("/")[0] for file in components.values()})
        if config:
            app.named = texts(setting(checkout.reader(config).default, "globalUIComponents"))
        theme = checkout.file_at(theme_folder, SCRIPT_SUFFIXES)
        for script in filter(None, [config, theme]):
            for layout in texts(setting(checkout.reader(script).default, "globalLayout")):
                app.entries += checkout.matching(own, [layout])
        if theme and setting(checkout.reader(theme).default, "extend"):
            replacing = checkout.beneath(theme_folder, ".vue")
            app.doubt(replacing, "has a parent theme, whose component it may replace")
        yield app


def _plugin_options(checkout: Checkout, config: str) -> Iterator[Setting]:
    reader = checkout.reader(config)
    yield from reader.named_plugins(_REGISTERING)
    for arguments in reader.calls(lambda callee: bool(_REGISTERING.fullmatch(callee.source))):
        yield from arguments[:1]
    plugins = setting(reader.default, "plugins")
    if isinstance(plugins, dict):
        yield from (options for name, options in plugins.items() if _REGISTERING.fullmatch(name))


def _registered(checkout: Checkout, folders: list[str]) -> dict[str, str]:
    """`Foo/Bar.vue` is `Foo-Bar`."""
    return {
        file[len(folder) + 1 : -len(".vue")].replace("/", "-"): file
        for folder in folders
        for file in checkout.beneath(folder, ".vue")
    }


def _named(components: Setting) -> dict[str, str]:
    """VuePress 2 maps names to files, and VuePress 1 lists `{name, path}`."""
    if isinstance(components, list):
        pairs = [(setting(each, "name"), setting(each, "path")) for each in components]
    else:
        pairs = list(components.items()) if isinstance(components, dict) else []
    return {name: file for name, file in pairs if isinstance(name, str) and isinstance(file, str)}
