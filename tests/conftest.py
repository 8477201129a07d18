import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import settings

from gistlight.server.app import create_app

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_model_server():
    """Point at a port that we hold and that refuses, so no test reaches a developer's Ollama."""
    with socket.socket() as held, pytest.MonkeyPatch.context() as patch:
        held.bind(("127.0.0.1", 0))
        patch.setenv("GISTLIGHT_LLM_URL", f"http://127.0.0.1:{held.getsockname()[1]}/v1")
        yield


@pytest.fixture
def client():
    return create_app().test_client()


@contextmanager
def running_server(*arguments, env=None, python=sys.executable):
    """A real `gistlight serve` on a free port. Yields the process, with `port` set."""
    command = [python, "-m", "gistlight", "serve", "--port", "0", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=env, **pipes) as process:
        try:
            process.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
            yield process
        finally:
            process.terminate()
