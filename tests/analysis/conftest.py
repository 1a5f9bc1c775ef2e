import shutil

import pytest

import vuenb


@pytest.fixture(scope="session")
def sample():
    return vuenb.scan(vuenb.sample_app_path())


@pytest.fixture
def app(tmp_path):
    """A copy of the sample app, to change."""
    return shutil.copytree(vuenb.sample_app_path(), tmp_path / "app")


@pytest.fixture
def project(tmp_path):
    """Writes files under a package.json, and scans them."""

    def scan(files, path=".", **options):
        for name, content in ({"package.json": '{"name": "app"}'} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / name).write_bytes(data)
        return vuenb.scan(tmp_path / path, **options)

    return scan
