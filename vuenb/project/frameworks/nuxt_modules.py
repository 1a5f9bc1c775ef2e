"""What the Nuxt modules in a checkout add: folders of components, single ones, and pages."""

import posixpath
import re
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout, package_named
from vuenb.project.frameworks.nuxt_components import Components
from vuenb.project.frameworks.nuxt_layers import Layer, aliases_of, place_of
from vuenb.project.frameworks.nuxt_names import pascal_name
from vuenb.scripts.config_values import Setting, setting, text_or, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

_ADDS_PAGES = re.compile(rb"extendPages|extendRoutes|pages:extend|addLayout")
_ADDS_COMPONENTS = re.compile(rb"addComponent|components:")


def module_names(layer: Layer) -> list[str]:
    return texts([setting(layer.settings, key) for key in ("modules", "buildModules")])


def local_modules(checkout: Checkout, layer: Layer) -> Iterator[str]:
    """Those in `modules/`, and those that the config names by path or as a workspace's package."""
    folder = text_or(setting(layer.settings, "dir", "modules"), "modules")
    for base in dict.fromkeys([layer.root, layer.source]):
        found = checkout.matching(f"{base}/{folder}", ["*", "*/index.*"])
        yield from (path for path in found if path.endswith(SCRIPT_SUFFIXES))
    for name in module_names(layer):
        package = checkout.workspace.get(package_named(name) or "")
        if package is None:
            places = [place_of(aliases_of(layer), layer.root, name)]
        else:
            inside = name.removeprefix(package.name or "")
            ends = [inside, f"/src{inside}"] if inside else ["/src/module", "/module", "/src", ""]
            places = [package.folder + end for end in ends]
        files = (checkout.file_at(place, SCRIPT_SUFFIXES) for place in places)
        if file := next(filter(None, files), None):
            yield file


def add_module(checkout: Checkout, path: str, layer: Layer, components: Components) -> None:
    """Whatever cannot be read of a module puts the components beside it in doubt."""
    code, beside = checkout.read(path), checkout.beneath(posixpath.dirname(path), ".vue")
    if _ADDS_PAGES.search(code) and path != layer.config:
        components.in_doubt += [file for file in beside if "/components/" not in file]
    if not _ADDS_COMPONENTS.search(code):
        return
    reader, aliases = checkout.reader(path), aliases_of(layer)
    was_complete, components.is_complete = components.is_complete, True
    added = [call[0] for call in reader.calls(lambda f: f.name == "addComponentsDir") if call]
    for folder in [*added, *reader.pushed_in("components:dirs")]:
        components.scan_all(folder, aliases, layer.source, 0)
    singles = [call[0] for call in reader.calls(lambda f: f.name == "addComponent") if call]
    for options in [*singles, *reader.pushed_in("components:extend")]:
        _add_single(checkout, options, layer, components)
    # A module without components of its own can only mean the app's.
    if not components.is_complete and beside:
        components.in_doubt += beside
        components.is_complete = True
    components.is_complete &= was_complete


def _add_single(checkout: Checkout, options: Setting, layer: Layer, components: Components) -> None:
    name = setting(options, "name") or setting(options, "pascalName")
    path = setting(options, "filePath")
    if not isinstance(path, str):
        components.is_complete = False
    elif file := checkout.file_at(place_of(aliases_of(layer), layer.source, path)):
        if isinstance(name, str):
            mode = text_or(setting(options, "mode"), "all")
            components.add(pascal_name(name), file, 0, None if mode == "all" else mode)
        if setting(options, "global") or not isinstance(name, str):
            components.in_doubt.append(file)
