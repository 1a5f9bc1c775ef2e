"""Nuxt Content, whose Markdown uses components."""

import re

from vuenb.project.frameworks.checkout import Checkout, stem_of
from vuenb.project.frameworks.contribution import App
from vuenb.project.frameworks.nuxt_components import Components
from vuenb.project.frameworks.nuxt_layers import Layer
from vuenb.scripts.config_values import Setting, setting, texts
from vuenb.scripts.suffixes import SCRIPT_SUFFIXES

CONTENT_PACKAGES = ("@nuxt/content", "@nuxt/content-edge", "@nuxtjs/mdc", "docus")
_REMOTE = re.compile(rb"\brepository\s*:|\bdriver\s*:|defineCollectionSource")
_ELSEWHERE = re.compile(rb"\b(cwd|base|dir)\s*:")
_PROSE = re.compile(r"Prose[A-Z]|DocumentDriven")


def scan_content_folder(layer: Layer, components: Components, priority: int) -> None:
    """It goes before every other folder, and is no part of a name."""
    for name in ("content", "mdc"):
        folder: Setting = {"path": f"{layer.source}/components/{name}", "pathPrefix": False}
        components.scan_all(folder, {}, layer.source, priority)


def add_content(checkout: Checkout, app: App, layer: Layer, components: Components) -> None:
    config = checkout.file_at(f"{layer.root}/content.config", SCRIPT_SUFFIXES)
    collections = checkout.read(config) if config else b""
    options = setting(layer.settings, "content")
    if _ELSEWHERE.search(collections) or setting(options, "sources") or setting(options, "dir"):
        documents = checkout.beneath(layer.root, ".md")
    else:
        folders = dict.fromkeys([layer.root, layer.source])
        documents = [d for folder in folders for d in checkout.beneath(f"{folder}/content", ".md")]
    app.documents += documents
    own = checkout.matching(layer.source, ["components/{content,mdc}/**"])
    is_remote = _REMOTE.search(collections + (checkout.read(layer.config) if layer.config else b""))
    if is_remote or (layer.root == app.root and not documents):
        app.doubt(own + components.by_string, "offers it to content that is not here")
    # These replace what Markdown's own syntax renders.
    app.entries += [file for file in components.files if _PROSE.match(stem_of(file))]
    for renderer in (setting(options, "renderer", "alias"), setting(options, "markdown", "tags")):
        app.named += texts(list(renderer.values())) if isinstance(renderer, dict) else []
    mapped = setting(layer.settings, "mdc", "components", "map")
    app.named += texts(list(mapped.values())) if isinstance(mapped, dict) else []
