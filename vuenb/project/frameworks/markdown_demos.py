"""The demos that a site's pages name by path, as in `<Demo dir="alert/basic">` or `::: demo`."""

import posixpath
import re
from collections.abc import Iterator

from vuenb.project.frameworks.checkout import Checkout
from vuenb.project.frameworks.markdown import prose_of

_PATH = re.compile(r"""(?<![^\s"'=])[./@~]{0,12}([\w-][\w.-]*(?:/[\w.-]+)+)""")


def demos(checkout: Checkout, root: str, pages: list[str]) -> Iterator[str]:
    """Each site has its own plugin for these, so a path may start at any folder."""
    prose = (prose_of(checkout.read(page).decode()) for page in pages)
    named = {path.removesuffix(".vue") for text in prose for path in _PATH.findall(text)}
    for file in checkout.beneath(checkout.package_at(root).folder, ".vue"):
        for place in (file.removesuffix(".vue"), posixpath.dirname(file)):
            parts = place.split("/")
            if any("/".join(parts[start:]) in named for start in range(len(parts))):
                yield file
