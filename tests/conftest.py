import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import settings

from gistlight.server.app import create_app

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return create_app().test_client()


@contextmanager
def running_server(*arguments, env=None):
    """A real `gistlight serve` on a free port. Yields the process, with `port` set."""
    command = [sys.executable, "-m", "gistlight", "serve", "--port", "0", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=env, **pipes) as process:
        try:
            process.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
            yield process
        finally:
            process.terminate()
