"""The range behind a dependency, however its package manager lets it be written."""

import os
import re
from urllib.parse import unquote

from vuenb.sources.manifests import manifest_in, text_at
from vuenb.sources.releases import ANY, is_range
from vuenb.sources.workspace_settings import in_catalog, member_release

_MOST_STEPS = 8  # A patch of an alias in a catalog takes three; a catalog may name itself.
_VUE_2_TAGS = {"legacy": "2.6", "v2-latest": "2.7", "csp": "1"}  # The rest point at Vue 3.
_PACKAGE = re.compile(r"^@?[^@:]+@")
_TARBALL = re.compile(r"(?<![\d.])(\d+\.\d+\.\d+)(?:-[\w.]{1,40})?\.(?:tgz|tar\.gz)\b")
_GIT_TAG = re.compile(r"#(?:semver:(.+)|(?:tag=|head=)?(v?\d+\.\d[\w.-]*)$)")
_VUE_2_REPOSITORY = re.compile(r"\bvuejs/vue(?:\.git)?(?:[#/]|$)")


def range_of(package: str, written: str, folder: str) -> str | None:
    """None where the text does not tell, as for a tag or a commit. `folder` is the manifest's."""
    wanted: str | None = written
    for _ in range(_MOST_STEPS):
        if wanted is None:
            break
        if is_range(wanted or ANY):
            return wanted or ANY
        wanted = _unwrapped(package, wanted, folder)
    return None


def _unwrapped(package: str, wanted: str, folder: str) -> str | None:
    protocol, _, rest = wanted.partition(":")
    if protocol == "catalog":
        return in_catalog(folder, rest.strip(), package)
    if protocol == "npm":  # An alias, such as npm:@vue/compat@^3, or Yarn's npm:^3.
        return _PACKAGE.sub("", rest)
    if protocol == "patch":
        return _PACKAGE.sub("", unquote(rest.partition("#")[0]))
    if protocol == "workspace" and not rest.startswith("."):
        return member_release(folder, package) or _PACKAGE.sub("", rest).lstrip("*") or None
    if tarball := _TARBALL.search(wanted):
        return tarball[1]
    if protocol in ("file", "link", "portal", "workspace") or wanted.startswith((".", "/")):
        path = rest if protocol != wanted else wanted
        return text_at(manifest_in(os.path.join(folder, path.replace("\0", ""))), "version")
    if tag := _GIT_TAG.search(wanted):
        return tag[1] or tag[2]
    if _VUE_2_REPOSITORY.search(wanted):
        return "2"
    return _VUE_2_TAGS.get(wanted) if package == "vue" else None
