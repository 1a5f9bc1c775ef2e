"""Quasar's CLI, which starts an app itself and has aliases of its own."""

import posixpath
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout
from vuenb.project.frameworks.contribution import App
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import listed, setting, text_or

_CLI_PACKAGES = ("@quasar/app", "@quasar/app-vite", "@quasar/app-webpack", "quasar-cli")
_ALIASED = ("components", "layouts", "pages", "assets", "boot", "stores")
_SOURCE_FILES = {"rootComponent": "src/App.vue", "router": "src/router", "store": "src/stores"}


def quasar_apps(checkout: Checkout) -> Iterator[App]:
    configs = {p.folder: f"{p.folder}/package.json" for p in checkout.depending_on(*_CLI_PACKAGES)}
    for path in [*checkout.configs("quasar.conf"), *checkout.configs("quasar.config")]:
        configs[posixpath.dirname(path)] = path
    for root, config in configs.items():
        settings = None if config.endswith(".json") else checkout.reader(config).default
        app = App("quasar", config, root)
        app.aliases = {"app": root, "src": f"{root}/src"}
        app.aliases |= {name: f"{root}/src/{name}" for name in _ALIASED}
        places = [
            text_or(setting(settings, "sourceFiles", key), default)
            for key, default in _SOURCE_FILES.items()
        ]
        for boot in listed(setting(settings, "boot")):
            places.append(f"src/boot/{text_or(setting(boot, 'path') or boot, '')}")
        app.entries = list(filter(None, (checkout.file_at(resolved(root, p)) for p in places)))
        if setting(settings, "build", "filenameBasedRouting"):
            app.entries += checkout.beneath(f"{root}/src/pages", ".vue")
        if not isinstance(setting(settings, "sourceFiles", "rootComponent"), str | None):
            app.doubt(checkout.matching(root, ["src/*.vue"]))
        yield app
