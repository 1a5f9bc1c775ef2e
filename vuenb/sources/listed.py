"""What the walks of one scan have learnt of its folders, so that each is listed and judged once."""

import os
from operator import attrgetter

from vuenb.sources.ignores import Ignores

_NAME = attrgetter("name")


class FolderContents:
    def __init__(self, entries: dict[str, os.DirEntry[str]], ignores: Ignores) -> None:
        self.entries = entries
        self.ignores = ignores  # Those in force inside it.
        self._left_out: dict[str, bool] = {}

    def leaves_out(self, path: str, name: str, *, is_folder: bool) -> bool:
        verdict = self._left_out.get(name)
        if verdict is None:
            verdict = self._left_out[name] = self.ignores.leave_out(path, name, is_folder=is_folder)
        return verdict


class Listed:
    def __init__(self) -> None:
        self._entries: dict[str, dict[str, os.DirEntry[str]]] = {}
        self._contents: dict[tuple[str, Ignores], FolderContents] = {}

    def contents(self, folder: str, outer: Ignores) -> FolderContents:
        """`outer` are the ignores in force around the folder. Entries are sorted by name."""
        contents = self._contents.get((folder, outer))
        if contents is None:
            if folder not in self._entries:
                with os.scandir(folder) as found:
                    self._entries[folder] = {each.name: each for each in sorted(found, key=_NAME)}
            entries = self._entries[folder]
            contents = FolderContents(entries, outer.inside(folder, entries))
            self._contents[folder, outer] = contents
        return contents

    def may_hold(self, folder: str, name: str) -> bool:
        """False only if the folder was listed, and has no such entry."""
        return folder not in self._entries or name in self._entries[folder]
