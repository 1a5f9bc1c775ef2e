"""The global components of a Nuxt app that a dynamic `:is` may name."""

import re

from vuenb.project.frameworks.checkout import COMPONENT_SUFFIXES, Checkout
from vuenb.project.frameworks.nuxt_components import Components
from vuenb.project.frameworks.nuxt_layers import Layer

_DYNAMIC = re.compile(
    r""":is\s*=|resolve(Dynamic)?Component\(\s*[^'"\s]|<(NuxtIsland|nuxt-island)"""
)
_FROM_DATA = re.compile(r""":is\s*=\s*["'][^"'\n]{0,200}?\w\??\.\w""")
# A whole name in quotes, or the start of one to which something is added.
_NAME = re.compile(r"""["'`]([A-Za-z][\w-]{1,100})(?:(\$\{|["'`]\s*\+)|["'`])""")


def named_at_run_time(
    checkout: Checkout, layers: list[Layer], components: Components, is_nuxt_2: bool
) -> list[str]:
    """In Nuxt 2 every component is global, so the strings in its scripts narrow them down."""
    if not (components.files if is_nuxt_2 else components.by_string):
        return []
    files = (f for layer in layers for f in checkout.beneath(layer.source, COMPONENT_SUFFIXES))
    texts = [checkout.read(file).decode() for file in files]
    if not any(map(_DYNAMIC.search, texts)):
        return []
    found = list(components.by_string)
    for text in texts if is_nuxt_2 else ():
        if _FROM_DATA.search(text):
            return components.files
        found += _named_in(text, components)
    return found


def _named_in(text: str, components: Components) -> list[str]:
    found: list[str] = []
    for name, is_start in sorted(set(_NAME.findall(text))):
        if is_start:
            found += components.starting_with(name)
        elif provided := components.find("", name):
            found += provided.files
    return found
