import pytest


@pytest.fixture(scope="package")
def browser():
    pytest.importorskip("playwright", reason="The browser tests need playwright.")
    import browsing

    if browsing.find_chromium() is None:
        pytest.skip("The browser tests need chromium or google-chrome on PATH.")
    with browsing.chromium() as launched:
        yield launched
