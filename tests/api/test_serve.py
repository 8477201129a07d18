import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil

from tests import pdfs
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


def test_sixteen_clients_get_the_same_answers_as_one():
    japanese = (
        "町議会は防潮堤の建設を決めた。漁師は港が砂で埋まることを心配している。工事は来年始まる。"
    )
    bodies = [{"html": HTML, "key_phrases": True}, {"text": japanese, "sentences": 1}, pdfs.paper()]
    with running_server() as server, ThreadPoolExecutor(16) as clients:
        ask = partial(post, server.port)
        alone = list(map(ask, bodies))
        assert [status for status, _ in alone] == [200] * 3
        assert list(clients.map(ask, bodies * 16)) == alone * 16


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
