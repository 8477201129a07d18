import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home folder, on a machine whose PATH holds no browser."""
    folder = tmp_path / "a user's home"
    folder.mkdir()
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", str(tmp_path))
    return folder
