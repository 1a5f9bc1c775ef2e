"""unplugin-auto-import, whose scripts are in use although only a test may import them."""

from collections.abc import Iterator

from vuenb.project.frameworks.build_plugins import BuildScripts
from vuenb.project.frameworks.checkout import Checkout
from vuenb.project.frameworks.contribution import App
from vuenb.project.frameworks.nuxt_components import IGNORED
from vuenb.scripts.config_values import listed, setting, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES


def auto_import_apps(checkout: Checkout, scripts: BuildScripts) -> Iterator[App]:
    for use in scripts.uses(r"unplugin-auto-import(/\w+)?"):
        named = [setting(each, "glob") or each for each in listed(setting(use.options, "dirs"))]
        globs = [glob.rstrip("/") + end for glob in texts(named) for end in ("", "/*")]
        files = checkout.matching(use.root, globs)
        entries = [f for f in files if f.endswith(SCRIPT_SUFFIXES) and not IGNORED.search(f)]
        yield App("unplugin-auto-import", use.config, use.root, entries=entries)
