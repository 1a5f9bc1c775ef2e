"""Vite's plugins that compile Markdown as components, and Slidev, which is built on one."""

from collections.abc import Iterator

from vuenb.project.component_names import pascal
from vuenb.project.frameworks.checkout import Checkout, stem_of
from vuenb.project.frameworks.contribution import App, by_spelling

_PLUGINS = ("unplugin-vue-markdown", "vite-plugin-vue-markdown", "vite-plugin-md")
_SLIDEV_ENTRIES = ["layouts/**", "{global,slide}-{top,bottom}.vue", "custom-nav-controls.vue"]


def markdown_apps(checkout: Checkout) -> Iterator[App]:
    for package in checkout.depending_on(*_PLUGINS, "@slidev/cli"):
        root = package.folder
        app = App("markdown", f"{root}/package.json", root, documents=checkout.beneath(root, ".md"))
        if "@slidev/cli" in package.dependencies:
            files = checkout.beneath(f"{root}/components", ".vue")
            app.rules.append(by_spelling({pascal(stem_of(file)): file for file in files}))
            app.entries = checkout.matching(root, _SLIDEV_ENTRIES)
        yield app
