"""The names by which a component goes."""

import posixpath
import re

from vuenb.syntax.javascript import camelize, hyphenate

_MOST_WORDS = 12


def pascal(name: str) -> str:
    camel = camelize(name)
    return camel[:1].upper() + camel[1:]


def spellings(tag: str) -> tuple[str, ...]:
    """The names under which Vue looks a tag up, in its order."""
    return tag, camelize(tag), pascal(tag)


def own_name(path: str) -> str:
    """What Vue's compiler calls the component in a file. That of `card/index.vue` is `Index`."""
    return pascal(posixpath.splitext(posixpath.basename(path))[0])


def file_name(path: str) -> str:
    """A file's name as people would write it in a tag. That of `card/index.vue` is `card`."""
    stem = re.sub(r"(\.(client|server|global))*\.\w+$", "", path)
    return hyphenate(posixpath.basename(re.sub(r"(?i)/(src/)?(index|main)$", "", stem)))


def letters(name: str) -> str:
    """A name's letters and digits in lower case, which all its spellings share."""
    return re.sub(r"[\W_]", "", name).lower()


def name_endings(tag: str) -> list[str]:
    """The letters of a name, and of what is left as each word is taken from its front."""
    words = re.split(r"[-_.:]", hyphenate(tag))[-_MOST_WORDS:]
    return [letters(tag), *(letters("".join(words[start:])) for start in range(1, len(words)))]
