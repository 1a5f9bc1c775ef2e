"""Fetches the packages that the benchmarks run on. They are other people's: keep them out of git.

    python benchmarks/fetch_corpus.py FOLDER

FOLDER/corpus has those that vuenb was tuned on, and FOLDER/other five more.
"""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

PACKAGES = {
    "corpus/vue2": [
        "element-ui@2.15.14",
        "vux@2.11.2",
        "@vue/cli-ui@5.0.9",
        "cube-ui@1.12.56",
        "@gitlab/ui@137.2.6",
    ],
    "corpus/vue3": ["@nuxt/ui@4.12.2", "@slidev/client@52.20.1", "@rancher/shell@3.0.8"],
    "other/vue2": ["view-design@4.7.0", "buefy@0.9.29", "vue-material@1.0.0-beta-15"],
    "other/vue3": ["view-ui-plus@1.3.19", "primevue@4.2.5"],
}


def fetch(package: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        subprocess.run(["npm", "pack", "--silent", package], cwd=work, check=True)
        with tarfile.open(next(Path(work).iterdir())) as archive:
            for member in archive:
                name = member.name.partition("/")[2]
                if name.endswith(".vue") or name == "package.json":
                    archive.extract(member.replace(name=name), folder, filter="data")


if __name__ == "__main__":
    for group, packages in PACKAGES.items():
        for package in packages:
            name = package.lstrip("@").partition("@")[0].replace("/", "-")
            fetch(package, Path(sys.argv[1], group, name))
