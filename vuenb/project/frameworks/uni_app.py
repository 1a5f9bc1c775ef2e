"""uni-app: the pages in `pages.json`, and the components that easycom imports."""

import os
import posixpath
import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from vuenb.project.frameworks.checkout import Checkout, is_inside, stem_of
from vuenb.project.frameworks.contribution import App, Provided, auto_import
from vuenb.project.frameworks.declarations import imported_from
from vuenb.scripts.config_builtins import resolved
from vuenb.scripts.config_values import Setting, listed, setting, text_or
from vuenb.syntax.javascript import hyphenate
from vuenb.user_patterns import groups_of

_TAGS = (
    "view scroll-view swiper swiper-item match-media movable-area movable-view cover-view "
    "cover-image icon text rich-text progress checkbox checkbox-group editor picker picker-view "
    "picker-view-column radio radio-group slider switch navigator image camera live-player "
    "live-pusher map web-view ad page-meta navigation-bar custom-tab-bar block open-data"
)
_AUTOSCANNED = ("components/*/*", "uni_modules/*/components/*/*")
_NATIVE_TAG = re.compile(r"<([A-Za-z][\w-]*)")
_NATIVE_IMPORT = re.compile(r"""["']((?:@|\.\.?)/[^"'\n]+)["']""")


def uni_apps(checkout: Checkout) -> Iterator[App]:
    roots = {posixpath.dirname(path) for path in checkout.paths if path.endswith("/App.vue")}
    roots.update(resolved(p.folder, source) for p in checkout.packages for source in (".", "src"))
    for root in sorted(roots):
        if checkout.exists(config := resolved(root, "pages.json")):
            # It has comments, some of which are conditions, so it is read as a script.
            settings = checkout.reader(config, before=b"export default ").default
            if setting(settings, "pages") is not None:
                yield _app(checkout, App("uni-app", config, root), settings)


def _app(checkout: Checkout, app: App, settings: Setting) -> App:
    root, easycom = app.root, setting(settings, "easycom")
    app.built_in = dict.fromkeys(_TAGS.split(), "@dcloudio/uni-app")
    # Each of `uni_modules` has a package.json, but is compiled with the app.
    app.reach = [p.folder for p in checkout.packages if is_inside(p.folder, root)]
    app.aliases = {"@": root, "~@": root}
    custom = setting(easycom, "custom") or easycom
    patterns = custom if isinstance(custom, dict) else {}
    if setting(easycom, "autoscan") is not False:
        app.rules.append(partial(_by_name, _scanned(checkout, root, patterns)))
    app.rules.append(partial(_by_pattern, checkout, root, patterns))
    places = [resolved(root, page.lstrip("/")) for page in ("App", *_pages(settings))]
    app.entries = list(filter(None, map(checkout.file_at, places)))
    app.entries += _used_by_native_files(checkout, app)
    if checkout.reader(app.config).has_error:
        app.doubt(checkout.beneath(root, ".vue"))
    return app


def _scanned(checkout: Checkout, root: str, patterns: dict[str, Setting]) -> dict[str, str]:
    """These come before the patterns, unless one is the very name, as in `^x-card$`."""
    found: dict[str, str] = {}
    for glob, suffix in product(_AUTOSCANNED, (".vue", ".jsx", ".tsx")):
        for file in checkout.matching(root, [glob + suffix]):
            name = stem_of(file)
            if file.split("/")[-2] == name and f"^{name}$" not in patterns:
                found.setdefault(name, file)
    return found


def _pages(settings: Setting) -> Iterator[str]:
    groups = listed([setting(settings, key) for key in ("subPackages", "subpackages")])
    for group in [settings, *groups]:
        for page in listed(setting(group, "pages")):
            own = text_or(setting(page, "path") or page, "")
            yield f"{text_or(setting(group, 'root'), '.')}/{own}"
    for side in ("topWindow", "leftWindow", "rightWindow"):
        yield text_or(setting(settings, side, "path"), "App")


def _by_name(scanned: dict[str, str], _file: str, tag: str) -> Provided | None:
    file = scanned.get(tag) or scanned.get(hyphenate(tag))
    return auto_import(file) if file else None


def _by_pattern(
    checkout: Checkout, root: str, custom: dict[str, Setting], _file: str, tag: str
) -> Provided | None:
    for pattern, place in custom.items():
        groups = groups_of(pattern, tag) or groups_of(pattern, hyphenate(tag))
        if groups and isinstance(place, str):
            for number, group in enumerate(groups):
                place = place.replace(f"${number}", group)
            if provided := imported_from(checkout, root, re.sub("^@/", "./", place)):
                return provided
    return None


def _used_by_native_files(checkout: Checkout, app: App) -> Iterator[str]:
    """A scan reads no `.nvue` or `.uvue` file, but they use components as any other does."""
    for path in _native_files(app.root):
        text = checkout.read(path).decode()
        for tag in sorted(set(_NATIVE_TAG.findall(text))):
            yield from (f for rule in app.rules if (got := rule(path, tag)) for f in got.files)
        for specifier in _NATIVE_IMPORT.findall(text):
            base = app.root if specifier.startswith("@") else posixpath.dirname(path)
            if file := checkout.file_at(resolved(base, specifier.removeprefix("@/"))):
                yield file


def _native_files(root: str) -> Iterator[str]:
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(set(inner) - {"node_modules", "unpackage", ".git"})
        native = sorted(name for name in names if name.endswith((".nvue", ".uvue")))
        yield from (Path(folder, name).as_posix() for name in native)
