"""Vite's plugins that compile Markdown as components, and Slidev, which is built on one."""

import re
from collections.abc import Iterator

from vuenb.project.component_names import letters, name_endings, pascal
from vuenb.project.frameworks.checkout import Checkout, stem_of
from vuenb.project.frameworks.contribution import App, by_spelling
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_PLUGINS = ("unplugin-vue-markdown", "vite-plugin-vue-markdown", "vite-plugin-md")
_SLIDEV_ENTRIES = ["layouts/**", "{global,slide}-{top,bottom}.vue", "custom-nav-controls.vue"]
_QUOTED_NAME = re.compile(r"""["'`]([A-Za-z][\w-]*)["'`]""")


def markdown_apps(checkout: Checkout) -> Iterator[App]:
    for package in checkout.depending_on(*_PLUGINS, "@slidev/cli"):
        root = package.folder
        app = App("markdown", f"{root}/package.json", root, documents=checkout.beneath(root, ".md"))
        if "@slidev/cli" in package.dependencies:
            files = checkout.beneath(f"{root}/components", ".vue")
            app.rules.append(by_spelling({pascal(stem_of(file)): file for file in files}))
            app.entries = checkout.matching(root, _SLIDEV_ENTRIES)
        app.entries += _wrappers(checkout, root)
        yield app


def _wrappers(checkout: Checkout, root: str) -> list[str]:
    """`wrapperComponent` is the name of the component around each page, or a function for it."""
    names: set[str] = set()
    for script in checkout.beneath(root, SCRIPT_SUFFIXES):
        if b"wrapperComponent" in (code := checkout.read(script)):
            for name in _QUOTED_NAME.findall(code.decode()):
                names.update(name_endings(name))
    return [file for file in checkout.beneath(root, ".vue") if letters(stem_of(file)) in names]
