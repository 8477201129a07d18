import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from gistlight.desktop import host
from gistlight.desktop.launch import running_version
from gistlight.desktop.places import Places
from gistlight.version import VERSION
from tests.browser.site import Site
from tests.desktop.backends import backends_of, port_for_backends


def ask(message):
    data = message if isinstance(message, bytes) else host.encode(message)
    command = [sys.executable, "-m", "gistlight.desktop.host"]
    run = subprocess.run(command, input=data, capture_output=True, timeout=60, check=True)
    return host.decode(BytesIO(run.stdout))


def test_windows_that_ask_at_once_get_one_backend_that_outlives_them(home):
    with port_for_backends(home) as port, ThreadPoolExecutor() as windows:
        assert list(windows.map(ask, [{"port": port}] * 3)) == [{"version": VERSION}] * 3
        assert running_version(port) == VERSION
        assert len(backends_of(home)) == 1
        assert Places().log.read_text() == ""


def test_a_port_that_another_program_holds_is_named(home):
    with Site("127.0.0.1") as other:
        assert ask({"port": other.port})["error"]["code"] == "port_taken"
    assert backends_of(home) == []


def test_a_backend_that_cannot_start_is_reported_with_its_log(home, tmp_path, monkeypatch):
    (tmp_path / "waitress.py").write_text("raise ImportError('a broken install')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with port_for_backends(home) as port:
        assert str(Places().log) in ask({"port": port})["error"]["message"]
    assert "a broken install" in Places().log.read_text()


@pytest.mark.parametrize(
    "message", [b"", b"\xff\xff\xff\xff{", [], {"port": "80 x"}, {"port": True}]
)
def test_a_bad_message_gets_an_error(home, message):
    assert ask(message)["error"]["code"] in ("bad_json", "bad_option")
