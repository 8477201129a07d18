"""Finding out whether the backend runs, and starting it once."""

import json
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import IO

from filelock import FileLock

from gistlight.desktop.places import Places
from gistlight.errors import GistlightError

IDLE_SECONDS = 30 * 60
_START_SECONDS = 30
_ANSWER_SECONDS = 10


def running_version(port: int) -> str | None:
    """None if nothing listens. An error if something else does."""
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=_ANSWER_SECONDS)) as connection:
            connection.request("GET", "/v1/health")
            health = json.loads(connection.getresponse().read(4096))
    except ConnectionRefusedError:
        return None
    except (OSError, HTTPException, ValueError):
        health = None
    if isinstance(health, dict) and health.get("name") == "gistlight":
        return str(health.get("version"))
    message = (
        f"Whatever answers on port {port} is not Gistlight. "
        "Stop it, or choose another port in the extension's settings."
    )
    raise GistlightError("port_taken", message)


def ensure_running(port: int) -> None:
    places = Places()
    places.folder.mkdir(parents=True, exist_ok=True)
    # A second window waits here, then finds the first one's backend.
    with FileLock(places.lock):
        if running_version(port):
            return
        with places.log.open("wb") as log:
            server = _spawn(port, log)
        deadline = time.monotonic() + _START_SECONDS
        while not running_version(port):
            if server.poll() is not None or time.monotonic() > deadline:
                server.kill()
                message = f"The backend did not start on port {port}. See {places.log}."
                raise GistlightError("start_failed", message)
            time.sleep(0.02)


def _spawn(port: int, log: IO[bytes]) -> subprocess.Popen[bytes]:
    """Detached, since the browser ends its host as soon as that has answered."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.CREATE_BREAKAWAY_FROM_JOB
    options = ["--port", str(port), "--idle-exit", str(IDLE_SECONDS)]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "gistlight", "serve", *options],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=log,
        start_new_session=True,
        creationflags=flags,
        cwd=Places().folder,
    )
