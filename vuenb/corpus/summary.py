"""What a scan found, in a few lines."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vuenb.corpus.analysis.gaps import guessed_versions
from vuenb.results.reprs.html_pieces import card, fold, html_table, note
from vuenb.syntax.messages import printable
from vuenb.tables import schema
from vuenb.wording import counted

_EXAMPLES = 5


class _Unread(NamedTuple):
    status: str
    file: str
    reason: str


@dataclass
class Summary:
    """Takes the `files` table a part at a time, and stays small."""

    folder: str  # Its name alone: a path would tell of the machine in a shared notebook.
    statuses: Counter[str] = field(default_factory=Counter)
    versions: Counter[str] = field(default_factory=Counter)
    rows: Counter[str] = field(default_factory=Counter)
    guessed: int = 0
    templates: int = 0
    partly: int = 0  # Files with a template that was read and one that was not.
    unread: list[_Unread] = field(default_factory=list)

    def add(self, files: dict[str, list[Any]]) -> None:
        self.statuses.update(files["status"])
        self.rows.update({name: sum(files[name]) for name in schema.ROWS})
        self.templates += sum(files["templates"])
        for row, (status, reason) in enumerate(zip(files["status"], files["reason"], strict=True)):
            if status == "ok":
                self.versions[files["version"][row]] += 1
                self.guessed += files["version_from"][row] == "default"
                self.partly += reason is not None
            if reason is not None:
                word = "partly" if status == "ok" else status
                self.unread.append(_Unread(word, files["file"][row], reason))
        self.unread = sorted(self.unread)[:_EXAMPLES]

    def _title(self) -> str:
        return f"Corpus of {counted(self.statuses.total(), 'file')}"

    def _facts(self) -> list[tuple[str, str]]:
        statuses = [f"{self.statuses[status]:,} {status}" for status in schema.STATUSES]
        versions = ", ".join(f"{n:,} Vue {version}" for version, n in sorted(self.versions.items()))
        return [
            ("files", ", ".join(statuses) + f"; {counted(self.templates, 'template')}"),
            ("versions", f"{versions or 'none'}; {self.guessed:,} guessed"),
            ("tables", ", ".join(counted(self.rows[name], name[:-1]) for name in schema.ROWS)),
        ]

    def _notes(self) -> list[str]:
        return [guessed_versions(self.guessed)] if self.guessed else []

    def _unread_count(self) -> int:
        return self.statuses.total() - self.statuses["ok"] + self.partly

    def __str__(self) -> str:
        lines = [f"{self._title()} in {self.folder}"]
        lines += [f"  {label:<10}{fact}" for label, fact in self._facts()]
        lines += [f"  {status:<10}{file}: {reason}" for status, file, reason in self.unread]
        if more := self._unread_count() - len(self.unread):
            lines.append(f"  {'':<10}and {more:,} more, with their reasons in the files table")
        return "\n".join(map(printable, lines + self._notes()))

    def html(self) -> str:
        body = html_table(["", ""], self._facts()) + "".join(map(note, self._notes()))
        if self.unread:
            table = html_table(["status", "file", "reason"], self.unread)
            if self._unread_count() > len(self.unread):
                table += note('For them all: c.files.dropna(subset="reason")')
            title = f"{counted(self._unread_count(), 'file')} not read"
            body += fold(title, table, is_open=self.statuses["failed"] > 0)
        return card(self._title(), body, self.folder)
