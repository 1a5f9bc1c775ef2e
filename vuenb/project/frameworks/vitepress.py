"""VitePress, whose Markdown pages are components."""

import re
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout
from vuenb.project.frameworks.contribution import App
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import setting, text_or
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_SNIPPET = re.compile(r"^[ \t]*<<<[ \t]*([^\s#{\[]+)", re.MULTILINE)


def vitepress_apps(checkout: Checkout) -> Iterator[App]:
    for root in site_roots(checkout, ".vitepress"):
        config = checkout.file_at(f"{root}/.vitepress/config", SCRIPT_SUFFIXES)
        settings = checkout.reader(config).default if config else None
        source = resolved(root, text_or(setting(settings, "srcDir"), "."))
        app = App("vitepress", config or f"{root}/.vitepress", root, reach=[source])
        app.built_in = dict.fromkeys(("content", "client-only", "badge"), "vitepress")
        app.aliases = {"@theme": f"{root}/.vitepress/theme"}
        # A page that `srcExclude` leaves out may be included in another.
        app.documents = checkout.beneath(source, ".md")
        app.entries = list(snippets(checkout, app.documents, source))
        if theme := checkout.file_at(f"{root}/.vitepress/theme", SCRIPT_SUFFIXES):
            app.entries.append(theme)
        yield app


def site_roots(checkout: Checkout, name: str) -> list[str]:
    mark = f"/{name}/"
    return sorted({path.partition(mark)[0] for path in checkout.paths if mark in path})


def snippets(checkout: Checkout, pages: list[str], source: str) -> Iterator[str]:
    """`<<< @/Demo.vue` shows a file's code, and the build fails without the file."""
    for page in pages:
        for path in _SNIPPET.findall(checkout.read(page).decode()):
            base = source if path.startswith("@") else f"{page}/.."
            if checkout.exists(file := resolved(base, path.lstrip("@/"))):
                yield file
