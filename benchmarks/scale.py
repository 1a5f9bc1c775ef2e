"""Time and peak memory of a scan on 1, 10 and 100 copies of a corpus, in memory and with --out.

    python benchmarks/scale.py CORPUS [COPIES ...]

Peak memory is the most that the process and its workers held together. Prints Markdown.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

IN_MEMORY = """
import sys, vuenb
c = vuenb.scan(sys.argv[1])
tables = [c.files, c.elements, c.attributes, c.captures, c.expressions, c.warnings]
print(sum(table.memory_usage().sum() for table in tables))
"""
TO_FOLDER = "from vuenb.cli import main; raise SystemExit(main())"
MB = 1e6


def measure(*arguments: object) -> tuple[str, float, str]:
    """Time, peak megabytes and output of a fresh Python."""
    before, peak = os.times(), 0
    command = [sys.executable, "-P", "-c", *map(str, arguments)]  # Not the checkout's source.
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [run, *run.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.05)
        output, errors = run.communicate()
    if run.returncode:
        raise SystemExit(errors)
    *_, user, system, wall = (now - then for now, then in zip(os.times(), before, strict=True))
    return f"{wall:.1f} s ({user + system:.1f} s of CPU)", peak / MB, output


def main(corpus: Path, sizes: list[int]) -> None:
    files = [*corpus.rglob("*.vue"), *corpus.rglob("package.json")]
    _, base, _ = measure(IN_MEMORY, files[0])
    print(f"A scan of one file peaks at {base:.0f} MB.\n")
    print("| Copies | Files | In memory | Peak | Tables | With `--out` | Peak |")
    print("|--:" * 7 + "|")
    with tempfile.TemporaryDirectory() as temporary:
        copies, made = Path(temporary, "copies"), 0
        for size in sizes:
            for copy in range(made, size):
                for file in files:
                    target = copies / str(copy) / file.relative_to(corpus)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, target)
            made = size
            took, peak, output = measure(IN_MEMORY, copies)
            count = size * sum(file.suffix == ".vue" for file in files)
            in_memory = f"{took} | {peak:,.0f} MB | {int(output) / MB:,.0f} MB"
            took, peak, _ = measure(TO_FOLDER, "scan", copies, "--out", f"{copies}.out")
            print(f"| {size} | {count:,} | {in_memory} | {took} | {peak:,.0f} MB |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sorted(map(int, sys.argv[2:])) or [1, 10, 100])
