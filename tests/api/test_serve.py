import subprocess
import sys

import psutil

from tests.conftest import running_server
from tests.loopback import post
from tests.samples import HTML


def test_the_server_listens_on_loopback_and_logs_no_page():
    with running_server() as server:
        sockets = psutil.Process(server.pid).connections()
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
        path = "/v1/summarize?url=https://private.example/"
        assert post(server.port, HTML.encode(), path)[0] == 200
        server.terminate()
        output, errors = server.communicate()
    assert errors == ""
    assert "private.example" not in output


def test_an_oversized_body_is_refused_before_it_is_sent():
    with running_server() as server:
        headers = {"Content-Length": str(101 * 2**20)}
        status, reply = post(server.port, None, headers=headers)
    assert (status, reply["error"]["code"]) == (413, "too_large")


def test_a_taken_port_gives_one_line():
    with running_server() as server:
        command = [sys.executable, "-m", "gistlight", "serve", "--port", str(server.port)]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    [line] = second.stderr.splitlines()
    assert f"Port {server.port} is already in use" in line


def test_an_idle_server_exits_when_asked_to():
    with running_server("--idle-exit", "0.1") as server:
        assert server.wait(timeout=60) == 0
