"""Gridsome: its pages, its templates, and the components that its configs make pages of."""

import re
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout
from vuenb.project.frameworks.contribution import App

_LOADED = ("src/{pages,templates}/**", "src/App.vue")
_CONFIGS = ("gridsome.config.js", "gridsome.server.js")
_COMPONENT_PATH = re.compile(r"""["'`]([\w./-]+\.vue)["'`]""")


def gridsome_apps(checkout: Checkout) -> Iterator[App]:
    for package in checkout.depending_on("gridsome"):
        root = package.folder
        app = App("gridsome", f"{root}/package.json", root)
        app.aliases = dict.fromkeys("~@", f"{root}/src")
        code = "\n".join(checkout.read(f"{root}/{name}").decode() for name in _CONFIGS)
        app.entries = checkout.matching(root, [*_LOADED, *_COMPONENT_PATH.findall(code)])
        yield app
