"""The names by which a component goes."""

import posixpath
import re

from vuenb.syntax.javascript import camelize, hyphenate


def pascal(name: str) -> str:
    camel = camelize(name)
    return camel[:1].upper() + camel[1:]


def spellings(tag: str) -> tuple[str, ...]:
    """Those that Vue tries, in its order."""
    return tag, camelize(tag), pascal(tag)


def file_names(path: str) -> list[str]:
    """A file's name as a tag; then Nuxt's, for which `components/base/Card.vue` is `base-card`."""
    stem = re.sub(r"(\.(client|server|global))*\.\w+$", "", path).removesuffix("/index")
    names = [hyphenate(posixpath.basename(stem))]
    _, is_inside, inside = stem.rpartition("/components/")
    if is_inside and "/" in inside:
        folders, own = re.split("[/-]", hyphenate(posixpath.dirname(inside))), names[0].split("-")
        repeats = (i for i in range(len(folders)) if folders[i:] == own[: len(folders) - i])
        names.append("-".join(folders[: next(repeats, None)] + own))
    return names
