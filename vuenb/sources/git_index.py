"""Which files a Git repository tracks."""

import os
import subprocess
from bisect import bisect_left
from functools import cached_property

# A stranger's repository must run nothing. Reading its index would start the file system monitor
# that its config names and, without --sparse, fetch the trees that a sparse index leaves out.
_LIST = ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "--cached", "--sparse"]
_SECONDS = 30


class Repository:
    """Git is asked once, and only if something in the repository would be left out."""

    def __init__(self, folder: str) -> None:
        self._folder = os.path.join(folder, "")

    def tracks(self, path: str, *, is_folder: bool) -> bool:
        """A folder is tracked if it is a submodule, or if anything in it is."""
        files, name = self._files, path.removeprefix(self._folder).replace(os.sep, "/")
        if _first_from(files, name) == name:
            return True
        return is_folder and _first_from(files, f"{name}/").startswith(f"{name}/")

    @cached_property
    def _files(self) -> list[str]:
        """Empty without Git, or if Git refuses the repository."""
        # In a hook, Git's variables would point at another repository.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
        environment["GIT_CEILING_DIRECTORIES"] = os.path.dirname(os.path.dirname(self._folder))
        try:
            listed = subprocess.run(
                _LIST,
                cwd=self._folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return []
        return sorted(os.fsdecode(listed.stdout).split("\0"))


def _first_from(files: list[str], name: str) -> str:
    index = bisect_left(files, name)
    return files[index] if index < len(files) else ""
