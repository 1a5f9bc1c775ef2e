"""A Nuxt app's layers: itself, those in `layers/`, and what each extends."""

import re
from typing import NamedTuple

from vuenb.project.folders import Package, table_at
from vuenb.project.frameworks.checkout import Checkout, folders_between, package_named, stem_of
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Setting, listed, setting, text_or
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

NUXT_PACKAGES = ("nuxt", "nuxt3", "nuxt-nightly", "nuxt-edge", "nuxt-ts", "nuxt-start")
_SOURCES = ("app.vue", "App.vue", "assets", "layouts", "middleware", "pages", "plugins")


class Layer(NamedTuple):
    root: str
    source: str  # Its `srcDir`.
    config: str | None
    settings: Setting


class Layers(NamedTuple):
    found: list[Layer]  # The strongest first.
    is_complete: bool  # False if one is a dependency, remote, or named by code.


def major_version(checkout: Checkout, root: str) -> int | None:
    """None for a Nuxt after 2 whose version nothing here tells."""
    package = checkout.package_at(root)
    if version := re.match(r"\D{0,3}([1-9])\b", nuxt_release(checkout, package)):
        return max(int(version[1]), 2)
    config = config_at(checkout, root)
    is_old = config is not None and b"buildModules" in checkout.read(config)
    return 2 if is_old or "nuxt-edge" in package.dependencies else None


def nuxt_release(checkout: Checkout, package: Package) -> str:
    """The declared range if it has a number, or else the installed version."""
    for key in ("dependencies", "devDependencies"):
        if re.search(r"\d", wanted := str(table_at(package.manifest, key).get("nuxt", ""))):
            return wanted
    installed = checkout.folders.installed(package.folder, "nuxt")
    return str(checkout.folders.json(installed).get("version", "")) if installed else ""


def config_at(checkout: Checkout, root: str) -> str | None:
    places = (resolved(root, name) for name in ("nuxt.config", ".config/nuxt"))
    return next(filter(None, (checkout.file_at(place, SCRIPT_SUFFIXES) for place in places)), None)


def layers_of(checkout: Checkout, root: str, major: int | None) -> Layers:
    found: dict[str, Layer] = {}
    pending, is_complete = [root], True
    while pending:
        if (folder := pending.pop()) in found:
            continue
        layer = found[folder] = _layer(checkout, folder, major)
        extended = [_extended(checkout, layer, name) for name in _extends(layer.settings)]
        is_complete = is_complete and None not in extended
        local = _local_layers(checkout, root) if folder == root and major != 2 else []
        pending += reversed([*local, *filter(None, extended)])
    return Layers(list(found.values()), is_complete)


def aliases_of(layer: Layer) -> dict[str, str]:
    aliases = {"~": layer.source, "@": layer.source, "~~": layer.root, "@@": layer.root}
    aliases |= {"assets": f"{layer.source}/assets", "#shared": f"{layer.root}/shared"}
    configured = setting(layer.settings, "alias")
    for name, place in configured.items() if isinstance(configured, dict) else ():
        if isinstance(place, str) and package_named(place) is None:
            aliases[name] = place_of(aliases, layer.root, place)
    return aliases


def place_of(aliases: dict[str, str], folder: str, path: str) -> str:
    head, _, rest = path.partition("/")
    return resolved(aliases[head], rest) if head in aliases else resolved(folder, path)


def _layer(checkout: Checkout, folder: str, major: int | None) -> Layer:
    config = config_at(checkout, folder)
    settings = checkout.reader(config).default if config else None
    root = resolved(folder, text_or(setting(settings, "rootDir"), "."))
    if setting(settings, "future", "compatibilityVersion") == 4:
        major = 4
    source = text_or(setting(settings, "srcDir"), "") or _default_source(checkout, root, major)
    return Layer(root, resolved(root, source), config, settings)


def _default_source(checkout: Checkout, root: str, major: int | None) -> str:
    """Nuxt 4 prefers `app/`. Before that, a layer may do so by a flag of the app above it."""
    inside = [path for path in checkout.beneath(f"{root}/app") if not _is_old_app_file(path)]
    if major == 2 or not inside:
        return "."
    if major is not None and major >= 4:
        return "app"
    places = (resolved(root, name) for name in (*_SOURCES, "components"))
    is_at_root = any(checkout.exists(place) or checkout.beneath(place) for place in places)
    has_components = any(path.endswith(".vue") for path in inside)
    return "app" if has_components and not (is_at_root and major == 3) else "."


def _is_old_app_file(path: str) -> bool:
    return stem_of(path) in ("router.options", "spa-loading-template")


def _extends(settings: Setting) -> list[Setting]:
    """`["name", options]` names one layer too."""
    named = listed([setting(settings, "extends")])
    return [name for name in named if name and not isinstance(name, dict)]


def _extended(checkout: Checkout, layer: Layer, name: Setting) -> str | None:
    if not isinstance(name, str):
        return None
    if package := checkout.workspace.get(package_named(name) or ""):
        folder = package.folder + name.removeprefix(package.name or "")
    else:
        folder = place_of(aliases_of(layer), layer.root, name)
    folder = re.sub(r"/nuxt\.config(\.\w+)?$", "", folder)
    return folder if checkout.beneath(folder) else None


def _local_layers(checkout: Checkout, root: str) -> list[str]:
    """A later name overrides an earlier one."""
    folder = resolved(root, "layers")
    names = {
        name for path in checkout.beneath(folder) for name in folders_between(folder, path)[:1]
    }
    return [f"{folder}/{name}" for name in sorted(names, key=str.lower, reverse=True)]
