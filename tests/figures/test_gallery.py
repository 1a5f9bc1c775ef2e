"""The gallery's pictures are what its code draws. Run this file as a script to redraw them."""

import contextlib
import re
import shutil
import tempfile
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "figures.md").read_text(encoding="utf-8")


def draw_gallery(folder):
    with contextlib.chdir(folder):
        exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)), {})
    return sorted(Path(folder, "images").iterdir())


def is_current(drawn):
    kept = DOCS / "images" / drawn.name
    if drawn.suffix == ".gif":  # It has no hash, so it goes by the still of the same template.
        return kept.exists() and is_current(drawn.with_name("frame.svg"))
    dot_hash = re.search(rb'data-dot-sha256="\w{64}"', drawn.read_bytes())[0]
    return kept.exists() and dot_hash in kept.read_bytes()


def test_each_picture_is_shown_and_current(latin_font, tmp_path):
    drawn = draw_gallery(tmp_path)
    assert {file.name for file in drawn} == set(re.findall(r"\]\(images/(.+?)\)", PAGE))
    stale = [file.name for file in drawn if not is_current(file)]
    assert not stale, f"Redraw them: python {__file__}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for picture in [each for each in draw_gallery(scratch) if not is_current(each)]:
            print("Redrew", shutil.copy(picture, DOCS / "images"))
