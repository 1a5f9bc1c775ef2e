import gzip
import json
import os
from pathlib import Path

import pytest

from vuenb import FontError
from vuenb.figures.fonts import check_glyphs


@pytest.fixture(scope="session")
def recorded():
    """Templates with the real compilers' answers; `oracle/record.py` writes them."""
    packed = (Path(__file__).parent / "oracle" / "answers.jsonl.gz").read_bytes()
    return [json.loads(line) for line in gzip.decompress(packed).splitlines()]


@pytest.fixture(scope="module")
def browser():
    """For a module at a time, since Playwright holds the thread's event loop while it lives."""
    pytest.importorskip("playwright", reason="The browser tests need playwright.")
    import browsing

    if browsing.find_chromium() is None:
        pytest.skip("The browser tests need chromium or google-chrome on PATH.")
    with browsing.chromium() as launched:
        yield launched


def _skip_without_glyphs(text):
    try:
        check_glyphs(text)
    except FontError as error:
        pytest.skip(str(error))


@pytest.fixture
def latin_font():
    """For a test that makes a PNG or a PDF, or measures a layout."""
    _skip_without_glyphs("a")


@pytest.fixture
def chinese_font(latin_font):
    _skip_without_glyphs("中")


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
