"""Each answer's CPU time on one copy of a project and on many, to show that it grows linearly.

Usage: python benchmarks/answers.py PROJECT [COPIES]
The copies share one package.json, so that one package grows. Pick a project with relative imports.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from time import process_time

import vuenb

QUESTIONS = {
    "findings": lambda c: c.findings,
    "uses": lambda c: c.uses,
    "components": lambda c: c.components,
    "declarations": lambda c: c.declarations,
    "usage": lambda c: c.usage(c.components["component"][0]),
    "users_of": lambda c: c.users_of(c.links["target"].mode()[0], transitive=True),
    "unused": lambda c: c.unused,
    "audit": lambda c: c.audit,
    "graph": lambda c: c.graph().svg,
    "diff": lambda c: bool(vuenb.diff(c, c)),
    "affected_by": lambda c: c.affected_by(whitespace="preserve"),
    "report": lambda c: c.report().html,
}


def timings(project: Path, copies: int) -> tuple[int, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        left_out = shutil.ignore_patterns("node_modules", ".git", "package.json")
        for copy in range(copies):
            shutil.copytree(project, Path(folder, str(copy)), ignore=left_out)
        if (project / "package.json").exists():
            shutil.copy(project / "package.json", folder)
        corpus, seconds = vuenb.scan(folder), {}
        for name, ask in QUESTIONS.items():
            started = process_time()
            ask(corpus)
            seconds[name] = process_time() - started
        return len(corpus), seconds


def main(project: str, copies: str = "10") -> None:
    timings(vuenb.sample_app_path(), 1)  # Loads every library.
    (few, small), (many, large) = (timings(Path(project), n) for n in (1, int(copies)))
    print(f"{'files':12}{few:>10,}{many:>10,}{many / few:>8.1f}x")
    for name in QUESTIONS:
        cells = f"{small[name] * 1000:>7,.0f} ms{large[name] * 1000:>7,.0f} ms"
        print(f"{name:12}{cells}{large[name] / small[name]:>8.1f}x")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
