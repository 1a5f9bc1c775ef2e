"""The sample app that the docs, the notebooks and the tests use."""

from pathlib import Path


def sample_app_path() -> Path:
    """The folder of a small Vue 2.7 project, with a Vue 3 package inside it."""
    return Path(__file__).with_name("sample_app")
