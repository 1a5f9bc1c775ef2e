"""An app's `.nuxtignore`, which hides files of every layer from Nuxt."""

from collections.abc import Iterable
from itertools import accumulate

from vuenb.project.frameworks.checkout import Checkout, folders_between, is_inside
from vuenb.project.frameworks.nuxt_layers import Layer
from vuenb.sources.gitignore import Gitignore


class NuxtIgnore:
    """Its lines are those of a `.gitignore`, and count from the root of a file's own layer."""

    def __init__(self, checkout: Checkout, layers: list[Layer]) -> None:
        content = checkout.read(f"{layers[0].root}/.nuxtignore")
        self._lines = Gitignore(content) if content else None
        self._roots = sorted((layer.root for layer in layers), key=len, reverse=True)

    def kept(self, files: Iterable[str]) -> list[str]:
        return [file for file in files if not self._hides(file)]

    def _hides(self, file: str) -> bool:
        lines = self._lines
        root = next((root for root in self._roots if is_inside(file, root)), None)
        if lines is None or root is None:
            return False
        folders = accumulate(folders_between(root, file), "{}/{}".format)
        if any(lines.verdict(folder, is_folder=True) for folder in folders):
            return True
        return bool(lines.verdict(file[len(root) :].lstrip("/"), is_folder=False))
